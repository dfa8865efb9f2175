import { KINDS, refTo } from '../manifests/refs.ts';
import { withoutNodeCopies } from '../snapshot/layout.ts';
import type { CollectionTime, SnapshotReader } from '../snapshot/reader.ts';
import { textAt, textsAt } from '../text/json.ts';
import { formatTime } from '../text/time.ts';
import { readCollectionTime } from './collection-time.ts';
import { readConfigSummary, type ConfigSummary } from './configs.ts';
import { readLayering } from './layering.ts';
import { readNode, type ClusterNode } from './nodes.ts';
import { readOperator, type Operator } from './operators.ts';
import { readPool, type Pool } from './pools.ts';
import { readClusterVersion, type ClusterVersion } from './version.ts';

/** The parts of a cluster that every view and every diagnosis needs. Plain data, so it can be cached and sent. */
export interface Cluster {
  version: ClusterVersion | null;
  platform: string | null;
  collected: CollectionTime | null;
  serviceNetworks: string[];
  operators: Operator[];
  nodes: ClusterNode[];
  pools: Pool[];
  configs: ConfigSummary[];
}

const PLATFORM_BY_PROVIDER = new Map([
  ['aws', 'AWS'],
  ['azure', 'Azure'],
  ['gce', 'GCP'],
  ['vsphere', 'VSphere'],
  ['openstack', 'OpenStack'],
  ['baremetalhost', 'BareMetal'],
  ['ovirt', 'oVirt'],
  ['ibm', 'IBMCloud'],
  ['nutanix', 'Nutanix'],
]);

export function readCluster(reader: SnapshotReader): Cluster {
  const [version = null] = reader.objects(KINDS.clusterVersion).map(readClusterVersion);
  const operators = reader.objects(KINDS.operator).map(readOperator);
  const pools = reader
    .objects(KINDS.pool)
    .map(readPool)
    .map((pool) => ({ ...pool, layering: readLayering(reader, pool) }));
  const nodes = reader.objects(KINDS.node).map((node) => readNode(node, pools));
  const conditions = [version, ...operators, ...pools, ...nodes].flatMap((owner) => owner?.conditions ?? []);
  return {
    version,
    platform: readPlatform(reader, nodes),
    collected: readCollectionTime(reader, nodes, conditions),
    serviceNetworks: textsAt(reader.object(refTo(KINDS.network, 'cluster'))?.body, 'spec', 'serviceNetwork'),
    operators,
    nodes,
    pools,
    configs: withoutNodeCopies(reader.objects(KINDS.config)).map(readConfigSummary),
  };
}

function readPlatform(reader: SnapshotReader, nodes: ClusterNode[]): string | null {
  const infrastructure = reader.object(refTo(KINDS.infrastructure, 'cluster'))?.body;
  const stated =
    textAt(infrastructure, 'status', 'platformStatus', 'type') || textAt(infrastructure, 'status', 'platform');
  const provider = nodes.find((node) => node.providerId)?.providerId.split(':')[0];
  return stated || PLATFORM_BY_PROVIDER.get(provider ?? '') || null;
}

/** The cluster's version, or failing that the one that most operators report. */
export function versionOf(cluster: Cluster): string | null {
  if (cluster.version?.version) return cluster.version.version;
  const groups = Map.groupBy(
    cluster.operators.filter((operator) => operator.version),
    (operator) => operator.version,
  );
  return [...groups].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? null;
}

export function nodeNamed(cluster: Cluster, name: string | undefined): ClusterNode | undefined {
  if (name === undefined) return undefined;
  const exact = cluster.nodes.find((node) => node.name === name);
  // Journals and some operators use a node's short host name.
  return exact ?? (name.includes('.') ? undefined : cluster.nodes.find((node) => node.name.startsWith(`${name}.`)));
}

export function describeCollectionTime({ collected }: Cluster): string {
  if (!collected || collected.basis === 'relative') return 'unknown';
  const notes = {
    recorded: '',
    chosen: ' (set by hand)',
    inferred: ' (inferred)',
    'lower-bound': ' or later (inferred)',
  };
  return formatTime(collected.at) + notes[collected.basis];
}

/** Such as `v1.31.1`. The masters' kubelets are the nearest that every collector has to the API server's own word. */
export function kubernetesVersionOf({ nodes }: Cluster): string | null {
  const stated = nodes.filter(({ kubeletVersion }) => /^v\d+\.\d+\.\d+/.test(kubeletVersion));
  return (stated.find(({ isMaster }) => isMaster) ?? stated[0])?.kubeletVersion ?? null;
}
