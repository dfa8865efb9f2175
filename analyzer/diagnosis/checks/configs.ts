import { KINDS, MCO, refTo } from '../../manifests/refs.ts';
import type { ClusterNode } from '../../objects/nodes.ts';
import { textAt } from '../../text/json.ts';
import type { Context } from '../context.ts';
import { verdictOn } from '../facts.ts';
import { fieldEvidence, type Sign } from '../sign.ts';

/** The controller renders a pool's target anew at once, so if only that is absent, the archive has lost a file. */
export function renderedConfigMissing(context: Context): Sign[] {
  const isAbsent = (config: string): boolean => verdictOn('config-is-absent', context, { config }) === 'met';
  const isStray = (node: ClusterNode, key: 'currentConfig' | 'desiredConfig'): boolean => {
    // A rollout that has just begun may be newer than the list of configs.
    if (key === 'desiredConfig' && node.update.state === 'Working') return false;
    const config = node.update[key];
    const pool = context.cluster.pools.find(({ name }) => name === node.pool);
    return (
      pool !== undefined &&
      pool.targetConfig !== config &&
      context.graph.presence(refTo(KINDS.config, pool.targetConfig)) === 'present'
    );
  };
  const ofNodes = context.cluster.nodes.flatMap((node) =>
    (['currentConfig', 'desiredConfig'] as const)
      .filter((key) => isAbsent(node.update[key]) && (node.update.phase === 'Degraded' || isStray(node, key)))
      .map((key) => ({
        values: { node: node.name, config: node.update[key] },
        evidence: [
          fieldEvidence(node, ['metadata', 'annotations', `${MCO}/${key}`], node.update[key], node.update[key]),
        ],
        since: null,
        isPlain: true,
        ...(node.update.phase === 'Degraded' ? {} : { severity: 'warning' as const }),
      })),
  );
  const ofPools = context.cluster.pools
    .filter(
      (pool) => pool.health === 'bad' && pool.counts.updated < pool.counts.machines && isAbsent(pool.currentConfig),
    )
    .map((pool) => ({
      values: { pool: pool.name, config: pool.currentConfig },
      evidence: [fieldEvidence(pool, ['status', 'configuration', 'name'], pool.currentConfig, pool.currentConfig)],
      since: null,
    }));
  return [...ofNodes, ...ofPools];
}

export function bootstrapConfigMissing(context: Context): Sign[] {
  if (context.cluster.version?.activity !== 'installing') return [];
  return renderedConfigMissing(context).filter(({ values }) => values.config?.startsWith('rendered-master-'));
}

export function noProxyEmptyEtcdDomain({ reader }: Context): Sign[] {
  const proxy = reader.object(refTo(KINDS.proxy, 'cluster'));
  const noProxy = textAt(proxy?.body, 'status', 'noProxy');
  const entries = noProxy
    .split(',')
    .filter((entry) => /^etcd-\d+\.$/.test(entry))
    .join(',');
  if (!proxy || !entries) return [];
  return [
    { values: { entries }, evidence: [fieldEvidence(proxy, ['status', 'noProxy'], noProxy, entries)], since: null },
  ];
}
