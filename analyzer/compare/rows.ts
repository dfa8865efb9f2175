import type { ObjectRef } from '../manifests/refs.ts';
import { versionOf, type Cluster } from '../objects/cluster.ts';
import type { Health } from '../objects/conditions.ts';
import { configHash, type ConfigPair } from '../objects/configs.ts';
import type { ClusterNode } from '../objects/nodes.ts';
import { sharedNodePrefix } from '../objects/short-names.ts';
import { compareText, unique } from '../text/words.ts';
import type { Pair } from './side.ts';

/** The most notable first. `only-…` does not say why the other snapshot lacks it. */
const TRENDS = ['worse', 'better', 'changed', 'only-before', 'only-after', 'same'] as const;
export type Trend = (typeof TRENDS)[number];

interface Standing {
  ref: ObjectRef;
  state: string;
  health: Health;
}

export interface Difference extends Pair<string> {
  field: string;
}

/** An operator, a node or a pool in both snapshots. */
export interface ComparedRow extends Pair<Standing | null> {
  name: string;
  trend: Trend;
  /** Of the fields that both snapshots show, other than the state. */
  differences: Difference[];
  /** The rendered config on each side, if they differ and both snapshots hold theirs. */
  configs: ConfigPair | null;
}

interface Item extends Standing {
  fields: Record<string, string>;
  config?: string;
}

/** '' stands for what a snapshot does not show. */
export function compareVersions({ before, after }: Pair<Cluster>): Difference[] {
  const [earlier, later] = [versionFacts(before), versionFacts(after)];
  return Object.keys(earlier)
    .map((field) => ({ field, before: earlier[field] ?? '', after: later[field] ?? '' }))
    .filter((fact) => fact.before || fact.after);
}

function versionFacts(cluster: Cluster): Record<string, string> {
  const { version, nodes, platform } = cluster;
  const ofNodes = (value: (node: ClusterNode) => string): string =>
    unique(nodes.map(value)).filter(Boolean).sort().join(', ');
  return {
    Version: versionOf(cluster) ?? '',
    Activity: version?.history.length ? version.activity : '',
    Channel: version?.channel ?? '',
    Platform: platform ?? '',
    'Cluster ID': version?.clusterId ?? '',
    Nodes: nodes.length > 0 ? `${nodes.filter(({ ready }) => ready).length} of ${nodes.length} ready` : '',
    Kubelet: ofNodes(({ kubeletVersion }) => kubeletVersion),
    'Operating system': ofNodes(({ osImage }) => osImage),
    Kernel: ofNodes(({ kernelVersion }) => kernelVersion),
    'Container runtime': ofNodes(({ containerRuntime }) => containerRuntime),
  };
}

export function compareOperators(clusters: Pair<Cluster>): ComparedRow[] {
  return compareItems(clusters, ({ operators }) =>
    operators.map(({ name, ref, state, health, version }) => [name, { ref, state, health, fields: { version } }]),
  );
}

export function comparePools(clusters: Pair<Cluster>): ComparedRow[] {
  return compareItems(clusters, ({ pools }) =>
    pools.map(({ name, ref, state, health, targetConfig, currentConfig, counts }) => {
      const updated = counts.machines > 0 ? `${counts.updated} of ${counts.machines}` : '';
      const fields = {
        'target config': configHash(targetConfig),
        'current config': configHash(currentConfig),
        updated,
      };
      return [name, { ref, state, health, fields, config: targetConfig }];
    }),
  );
}

/** The nodes of two clusters are paired by their names without the cluster's prefix. */
export function compareNodes(clusters: Pair<Cluster>, areDifferentClusters: boolean): ComparedRow[] {
  const showsUpdates = [clusters.before, clusters.after].every(({ nodes }) => nodes.some(({ update }) => update.state));
  return compareItems(clusters, ({ nodes }) => {
    const prefix = areDifferentClusters ? sharedNodePrefix(nodes.map(({ name }) => name)) : '';
    return nodes.map((node) => {
      const { ref, status, update } = node;
      // A table shows no update state, and must not make a node whose update failed look mended.
      const isFailed = update.phase === 'Degraded';
      const isHidden = !showsUpdates && node.ready && (isFailed || node.health === 'busy');
      const fields = {
        update: update.phase === 'Unknown' ? '' : update.phase,
        config: configHash(update.currentConfig),
        kubelet: node.kubeletVersion,
        OS: node.osImage,
        kernel: node.kernelVersion,
        runtime: node.containerRuntime,
        roles: node.roles.join(','),
      };
      const state = isFailed && showsUpdates ? `${status}, update failed` : status;
      const health = isHidden ? 'unknown' : node.health;
      return [node.name.slice(prefix.length), { ref, state, health, fields, config: update.currentConfig }];
    });
  });
}

function compareItems(clusters: Pair<Cluster>, itemsOf: (cluster: Cluster) => [string, Item][]): ComparedRow[] {
  const [earlier, later] = [new Map(itemsOf(clusters.before)), new Map(itemsOf(clusters.after))];
  const heldBy = ({ configs }: Cluster): Set<string> => new Set(configs.flatMap((c) => (c.hasSpec ? c.name : [])));
  const [heldBefore, heldAfter] = [heldBy(clusters.before), heldBy(clusters.after)];
  const standing = (item?: Item): Standing | null =>
    item ? { ref: item.ref, state: item.state, health: item.health } : null;

  return unique([...earlier.keys(), ...later.keys()])
    .map((name): ComparedRow => {
      const [before, after] = [earlier.get(name), later.get(name)];
      const differences = Object.entries(before?.fields ?? {}).flatMap(([field, value]) => {
        const other = after?.fields[field];
        return value && other && value !== other ? { field, before: value, after: other } : [];
      });
      const [from = '', to = ''] = [before?.config, after?.config];
      return {
        name,
        before: standing(before),
        after: standing(after),
        trend: trendOf(before, after, differences),
        differences,
        configs: from !== to && heldBefore.has(from) && heldAfter.has(to) ? { from, to } : null,
      };
    })
    .sort(
      (a, b) =>
        TRENDS.indexOf(a.trend) - TRENDS.indexOf(b.trend) ||
        Number(isTroubled(b)) - Number(isTroubled(a)) ||
        compareText(a.name, b.name),
    );
}

function trendOf(before: Item | undefined, after: Item | undefined, differences: Difference[]): Trend {
  if (!before || !after) return before ? 'only-before' : 'only-after';
  const gravity = { bad: 2, warn: 1, busy: 0, ok: 0, unknown: NaN };
  const rise = gravity[after.health] - gravity[before.health];
  if (rise > 0) return 'worse';
  if (rise < 0) return 'better';
  return before.state !== after.state || differences.length > 0 ? 'changed' : 'same';
}

function isTroubled({ before, after }: ComparedRow): boolean {
  const health = (after ?? before)?.health;
  return health === 'bad' || health === 'warn';
}

/** What is broken on both sides has not changed, but is part of the answer. */
export function isNotable(row: ComparedRow): boolean {
  return row.trend !== 'same' || isTroubled(row);
}
