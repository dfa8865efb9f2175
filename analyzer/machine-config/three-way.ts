import type { Cluster } from '../objects/cluster.ts';
import { isInCluster } from '../objects/configs.ts';
import type { ClusterNode } from '../objects/nodes.ts';
import { unique } from '../text/words.ts';
import type { ConfigAddress } from './address.ts';
import type { LooseConfig } from './config-file.ts';
import { compareEntry } from './diff.ts';
import { entriesOf, labelOf, type DecodedConfig, type Entry, type EntryLabel } from './entry.ts';
import { configNotFound } from './waiting.ts';

/** Nodes that ask for a config which the cluster does not have. */
interface Mismatch {
  nodes: string[];
  askedName: string;
  asked: ConfigAddress;
  /** Null if the snapshot has no copy of what they were served. */
  served: ConfigAddress | null;
  rendered: string;
}

export interface ThreeWay {
  /** Null for one that is not to be had. */
  configs: ({ name: string; controllerVersion: string } | null)[];
  /** Only entries that differ. In each, equal states share a letter. */
  rows: (EntryLabel & { states: ('A' | 'B' | 'C' | 'absent' | 'unknown')[] })[];
  sameCount: number;
  controllersDiffer: boolean;
}

const LETTERS = ['A', 'B', 'C'] as const;

export const MISMATCH_ROLES = ['What the node asks for', 'What it was served on day 1', 'What the cluster rendered'];

/** The config that a node names and the snapshot lacks. A node that never started names it only in its error. */
export function missingConfigOf(node: ClusterNode, cluster: Pick<Cluster, 'configs'>): string | undefined {
  return [configNotFound(node), node.update.currentConfig, node.update.desiredConfig].find(
    (name) => name && !isInCluster(name, cluster),
  );
}

export function findMismatches(cluster: Cluster, loose: LooseConfig[]): Mismatch[] {
  const found = cluster.nodes.flatMap((node) => {
    const askedName = missingConfigOf(node, cluster);
    const rendered = cluster.pools.find(({ name }) => name === node.pool)?.targetConfig ?? '';
    // Where the target is absent too, the configs were simply not collected.
    if (!askedName || !isInCluster(rendered, cluster)) return [];
    const own = loose.filter((file) => file.node === node.name || file.node === null);
    const servedFiles = own.filter(
      (file) => file.served && (file.node !== null || file.name.startsWith(`rendered-${node.pool}-`)),
    );
    const served = servedFiles.find((file) => file.node !== null) ?? servedFiles[0];
    const asked = [...own, ...loose].find(({ name }) => name === askedName);
    return [{ node: node.name, askedName, asked, served, rendered }];
  });
  const addressOf = (file?: LooseConfig): ConfigAddress | null =>
    file ? { in: 'snapshot-file', source: file.source } : null;
  const groups = Map.groupBy(found, ({ askedName, served, rendered }) => `${askedName} ${served?.name} ${rendered}`);
  return [...groups.values()]
    .flatMap((group) =>
      group.slice(0, 1).map(({ askedName, asked, served, rendered }) => ({
        nodes: group.map(({ node }) => node),
        askedName,
        asked: addressOf(asked) ?? askedName,
        served: addressOf(served),
        rendered,
      })),
    )
    .sort((a, b) => Number(b.served !== null) - Number(a.served !== null));
}

export function compareThree(configs: (DecodedConfig | null)[]): ThreeWay {
  const held = configs.filter((config) => config !== null);
  const all = entriesOf(...held).map((entry): ThreeWay['rows'][number] => {
    const label = labelOf(entry);
    const variants: Entry[] = [];
    const states = configs.map((config) => {
      const own = config?.entries.get(label.key);
      if (!config || config.withheld.has(entry.kind) || own?.fingerprint === null) return 'unknown';
      if (!own) return 'absent';
      // Another encoding counts too, since it gives the rendered config another name.
      const known = variants.findIndex((other) => compareEntry(other, own) === 'unchanged');
      return LETTERS[known === -1 ? variants.push(own) - 1 : known] ?? 'unknown';
    });
    return { ...label, states };
  });
  const known = ({ states }: ThreeWay['rows'][number]): string[] => states.filter((state) => state !== 'unknown');
  const rows = all.filter((row) => unique(known(row)).length > 1);
  return {
    configs: configs.map((config) => config && { name: config.name, controllerVersion: config.controllerVersion }),
    rows,
    sameCount: all.filter((row) => !rows.includes(row) && known(row).length === held.length).length,
    controllersDiffer: unique(held.map((config) => config.controllerVersion).filter(Boolean)).length > 1,
  };
}
