import { MCO, type KubeObject, type Located } from '../manifests/refs.ts';
import { isNodeCopy } from '../snapshot/layout.ts';
import { textAt, valueAt } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import type { ClusterNode } from './nodes.ts';
import type { Pool } from './pools.ts';

/** A MachineConfig without its contents. */
export interface ConfigSummary extends Located {
  name: string;
  createdAt: number | null;
  rendered: boolean;
  /** The pool of a rendered config, or the role label of a fragment. */
  role: string;
  controllerVersion: string;
  releaseVersion: string;
  ignitionVersion: string;
  hasSpec: boolean;
}

export interface ConfigPair {
  from: string;
  to: string;
}

/** The parts of a `Cluster` that say who uses which config. */
interface Rollout {
  nodes: ClusterNode[];
  pools: Pool[];
  configs: ConfigSummary[];
}

const RENDERED_NAME = /^rendered-(.+)-([0-9a-f]{32})$/;

export function readConfigSummary({ ref, source, body }: KubeObject): ConfigSummary {
  const annotation = (key: string): string => textAt(body, 'metadata', 'annotations', `${MCO}/${key}`);
  return {
    ref,
    source,
    name: ref.name,
    createdAt: parseTime(textAt(body, 'metadata', 'creationTimestamp')),
    rendered: ref.name.startsWith('rendered-'),
    role: poolInConfigName(ref.name) || textAt(body, 'metadata', 'labels', `${MCO}/role`),
    controllerVersion: annotation('generated-by-controller-version'),
    releaseVersion: annotation('release-image-version'),
    ignitionVersion: textAt(body, 'spec', 'config', 'ignition', 'version'),
    hasSpec: Boolean(valueAt(body, 'spec')),
  };
}

export function poolInConfigName(name: string): string {
  return RENDERED_NAME.exec(name)?.[1] ?? '';
}

/** A node's own copy of a config says nothing about what the cluster has. */
export function isInCluster(name: string, { configs }: Pick<Rollout, 'configs'>): boolean {
  return configs.some((config) => config.name === name && !isNodeCopy(config.source));
}

/** The first digits of a rendered config's hash; any other name in full. */
export function configHash(name: string): string {
  return RENDERED_NAME.exec(name)?.[2]?.slice(0, 8) ?? name;
}

/** The step that a node is taking, or is waiting to take. */
export function pendingStepOfNode(node: ClusterNode, cluster: Pick<Rollout, 'pools'>): ConfigPair | null {
  const { currentConfig, desiredConfig } = node.update;
  const target = cluster.pools.find((pool) => pool.name === node.pool)?.targetConfig ?? '';
  return pairOf(currentConfig, desiredConfig) ?? pairOf(currentConfig, target);
}

export function pendingStepOfPool(pool: Pool): ConfigPair | null {
  return pairOf(pool.currentConfig, pool.targetConfig);
}

/** The comparison most likely wanted: a failing node's step, any pending step, or else the latest change. */
export function likeliestPair(cluster: Rollout, poolName?: string): ConfigPair | null {
  const inPool = (name: string): boolean => poolName === undefined || name === poolName;
  const nodes = cluster.nodes.filter((node) => inPool(node.pool));
  const held = new Set(cluster.configs.map((config) => config.name));
  const pending = [
    ...nodes.filter((node) => node.update.phase === 'Degraded').map((node) => pendingStepOfNode(node, cluster)),
    ...nodes.map((node) => pendingStepOfNode(node, cluster)),
    ...cluster.pools.filter((pool) => inPool(pool.name)).map(pendingStepOfPool),
  ].find((pair) => pair && held.has(pair.from) && held.has(pair.to));
  if (pending) return pending;

  const newestFirst = cluster.configs
    .filter((config) => config.rendered && inPool(config.role))
    .sort((a, b) => (b.createdAt ?? 0) - (a.createdAt ?? 0));
  for (const to of newestFirst) {
    const from = newestFirst.find((config) => config !== to && config.role === to.role);
    if (from) return { from: from.name, to: to.name };
  }
  // Two unrelated configs of a cluster would read as a change that nobody made.
  const steady = poolName === undefined && cluster.pools.findLast(({ targetConfig }) => held.has(targetConfig));
  if (steady) return { from: steady.targetConfig, to: steady.targetConfig };
  const [first, second] = poolName === undefined ? cluster.configs : [];
  return first && second ? { from: first.name, to: second.name } : null;
}

/** "current on 2 nodes", "pool target" and the like. */
export function usesOfConfig(name: string, cluster: Pick<Rollout, 'nodes' | 'pools'>): string[] {
  const nodes = cluster.nodes.filter((node) => node.update.currentConfig === name).length;
  return [
    ...(cluster.pools.some((pool) => pool.targetConfig === name) ? ['pool target'] : []),
    ...(nodes > 0 ? [`current on ${nodes} ${nodes === 1 ? 'node' : 'nodes'}`] : []),
  ];
}

function pairOf(from: string, to: string): ConfigPair | null {
  return from && to && from !== to ? { from, to } : null;
}
