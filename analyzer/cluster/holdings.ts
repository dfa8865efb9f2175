import { originOfLog } from '../logs/log-origin.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { KINDS } from './objects.ts';

const hasFile = (reader: SnapshotReader, test: (source: string) => boolean): boolean =>
  reader.files().some(({ source, size }) => size > 0 && test(source));

const hasLogOf = (program: string) => (reader: SnapshotReader) =>
  hasFile(reader, (source) => originOfLog(source)?.program === program);

/** Kinds of evidence that a snapshot may hold. Those with a label are listed for the user. */
const HOLDINGS = {
  version: { label: 'version', isHeld: (reader) => reader.count(KINDS.clusterVersion) > 0 },
  operators: { label: 'operators', isHeld: (reader) => reader.count(KINDS.operator) > 0 },
  nodes: { label: 'nodes', isHeld: (reader) => reader.count(KINDS.node) > 0 },
  pools: { label: 'pools', isHeld: (reader) => reader.count(KINDS.pool) > 0 },
  configs: { label: 'configs', isHeld: (reader) => reader.count(KINDS.config) > 0 },
  'pod-logs': {
    label: 'pod logs',
    isHeld: (reader) => hasFile(reader, (source) => originOfLog(source)?.pod !== undefined),
  },
  events: { label: 'events', isHeld: (reader) => reader.count(KINDS.event) > 0 },
  journals: { label: 'journals', isHeld: hasLogOf('kubelet') },
  etcd: { label: 'etcd data', isHeld: (reader) => hasFile(reader, (source) => source.includes('etcd_info/')) },
  proxy: { label: null, isHeld: (reader) => reader.count(KINDS.proxy) > 0 },
  'controller-config': { label: null, isHeld: (reader) => reader.count(KINDS.controllerConfig) > 0 },
  'controller-log': { label: null, isHeld: hasLogOf('machine-config-controller') },
  'daemon-logs': { label: null, isHeld: hasLogOf('machine-config-daemon') },
  'first-boot-config': {
    label: null,
    isHeld: (reader) => hasFile(reader, (source) => source.endsWith('mcs-machine-config-content.json')),
  },
} satisfies Record<string, { label: string | null; isHeld: (reader: SnapshotReader) => boolean }>;

export type HoldingId = keyof typeof HOLDINGS;
export const HOLDING_IDS = Object.keys(HOLDINGS) as HoldingId[];

export function readHoldings(reader: SnapshotReader): HoldingId[] {
  return HOLDING_IDS.filter((id) => HOLDINGS[id].isHeld(reader));
}

export function describeHoldings(held: HoldingId[]): { holds: string[]; lacks: string[] } {
  const labels = (ids: HoldingId[]): string[] => ids.flatMap((id) => HOLDINGS[id].label ?? []);
  return { holds: labels(held), lacks: labels(HOLDING_IDS.filter((id) => !held.includes(id))) };
}
