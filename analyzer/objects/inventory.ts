import { KINDS, type Kind } from '../manifests/refs.ts';
import { JOURNAL, type LogOrigin } from '../snapshot/log-origin.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { ALERTS_PATH } from './alerts.ts';
import { EVENT_KINDS } from './events.ts';

const hasFile = (reader: SnapshotReader, test: (source: string) => boolean): boolean =>
  reader.files().some(({ source, size }) => size > 0 && test(source));

const hasLog = (test: (origin: LogOrigin) => boolean) => (reader: SnapshotReader) =>
  reader.files().some(({ origin, size }) => size > 0 && origin !== null && test(origin));

const hasLogOf = (...programs: string[]): ((reader: SnapshotReader) => boolean) =>
  hasLog(({ program }) => programs.includes(program));

const hasAny = (kind: Kind) => (reader: SnapshotReader) => reader.count(kind) > 0;

interface InventoryItem {
  label: string;
  /** Left out of the short list of what a snapshot holds. */
  isMinor?: true;
  /** Collected only on request, so its lack goes without saying. */
  isExtra?: true;
  isHeld: (reader: SnapshotReader) => boolean;
}

/** Kinds of evidence that a snapshot may hold. */
const INVENTORY = {
  version: { label: 'version', isHeld: hasAny(KINDS.clusterVersion) },
  operators: { label: 'operators', isHeld: hasAny(KINDS.operator) },
  nodes: { label: 'nodes', isHeld: hasAny(KINDS.node) },
  pools: { label: 'pools', isHeld: hasAny(KINDS.pool) },
  configs: { label: 'MachineConfigs', isHeld: hasAny(KINDS.config) },
  'pod-logs': {
    label: 'pod logs',
    isHeld: hasLog(({ pod }) => pod !== undefined),
  },
  events: { label: 'events', isHeld: (reader) => EVENT_KINDS.some((kind) => reader.count(kind) > 0) },
  journals: { label: 'journals', isHeld: hasLogOf('kubelet', JOURNAL) },
  etcd: { label: 'etcd data', isHeld: (reader) => hasFile(reader, (source) => source.includes('etcd_info/')) },
  audit: { label: 'audit logs', isExtra: true, isHeld: (reader) => Boolean(reader.auditTrail?.().logs.length) },
  proxy: { label: 'proxy settings', isMinor: true, isHeld: hasAny(KINDS.proxy) },
  pods: { label: 'pods', isMinor: true, isHeld: hasAny(KINDS.pod) },
  routes: { label: 'Routes', isMinor: true, isHeld: hasAny(KINDS.route) },
  claims: { label: 'claims', isMinor: true, isHeld: hasAny(KINDS.claim) },
  machines: { label: 'machines', isMinor: true, isHeld: hasAny(KINDS.machine) },
  csrs: { label: 'CSRs', isMinor: true, isHeld: hasAny(KINDS.csr) },
  secrets: { label: 'certificates', isMinor: true, isHeld: hasAny(KINDS.secret) },
  budgets: { label: 'PDBs', isMinor: true, isHeld: hasAny(KINDS.budget) },
  webhooks: { label: 'webhooks', isMinor: true, isHeld: hasAny(KINDS.validatingWebhook) },
  alerts: { label: 'alerts', isMinor: true, isHeld: (reader) => hasFile(reader, (source) => ALERTS_PATH.test(source)) },
  'controller-config': { label: 'controller config', isMinor: true, isHeld: hasAny(KINDS.controllerConfig) },
  'controller-log': { label: 'controller log', isMinor: true, isHeld: hasLogOf('machine-config-controller') },
  'daemon-logs': { label: 'daemon logs', isMinor: true, isHeld: hasLogOf('machine-config-daemon') },
  'bootstrap-diff': {
    label: 'bootstrap config diff',
    isMinor: true,
    isHeld: (reader) => hasFile(reader, (source) => source.endsWith('/bootstrapconfigdiff')),
  },
  'ceph-logs': { label: 'Ceph logs', isMinor: true, isHeld: hasLogOf('rook-ceph-operator') },
  'virtualization-logs': { label: 'virtualization logs', isMinor: true, isHeld: hasLogOf('virt-handler') },
  'first-boot-config': {
    label: 'first-boot config',
    isMinor: true,
    isHeld: (reader) => hasFile(reader, (source) => source.endsWith('mcs-machine-config-content.json')),
  },
} satisfies Record<string, InventoryItem>;

export type InventoryId = keyof typeof INVENTORY;
export const INVENTORY_IDS = Object.keys(INVENTORY) as InventoryId[];

export function readInventory(reader: SnapshotReader): InventoryId[] {
  return INVENTORY_IDS.filter((id) => INVENTORY[id].isHeld(reader));
}

export function nounOfInventory(id: InventoryId): string {
  return INVENTORY[id].label;
}

export function describeInventory(held: InventoryId[]): { holds: string[]; lacks: string[] } {
  const labels = (ids: InventoryId[]): string[] =>
    ids.filter((id) => !('isMinor' in INVENTORY[id])).map(nounOfInventory);
  return {
    holds: labels(held),
    lacks: labels(INVENTORY_IDS.filter((id) => !held.includes(id) && !('isExtra' in INVENTORY[id]))),
  };
}
