import type { Cell, Line } from './lines.ts';
import { MAX_DEPTH } from './tree.ts';

/** A `key: value` line of YAML or `oc describe`. A YAML list item is an entry with the key `-`. */
export interface Entry {
  key: string;
  value: Cell;
  indent: number;
  line: Line;
  /** The lines that continue its value. */
  more: Line[];
  /** True if lines were left out just before it. */
  afterGap: boolean;
  children: Entry[];
}

export const ITEM = '-';

/** Nests entries by their indentation. A fragment may start deep, so the roots need not be level with each other. */
export function nestByIndent(entries: Entry[]): Entry[] {
  const roots: Entry[] = [];
  const open: Entry[] = [];
  // YAML lets a list stand level with its key.
  const depth = (entry: Entry): number => entry.indent + (entry.key === ITEM ? 0.5 : 0);
  for (const entry of entries) {
    for (let top = open.at(-1); top && (depth(top) >= depth(entry) || top.value.text); top = open.at(-1)) open.pop();
    (open.at(-1)?.children ?? roots).push(entry);
    if (open.length < MAX_DEPTH) open.push(entry);
  }
  return roots;
}

const words = (list: string): Set<string> => new Set(list.split(' '));

/** The fields of the mappings that matter, by which a field is placed when its indentation says nothing. */
const FIELDS = new Map(
  Object.entries({
    metadata:
      'annotations labels creationTimestamp deletionTimestamp finalizers generateName generation managedFields name namespace ownerReferences resourceVersion selfLink uid',
    managedFields: 'apiVersion fieldsType fieldsV1 manager operation subresource time',
    ownerReferences: 'apiVersion blockOwnerDeletion controller kind name uid',
    spec: 'channel clusterID configuration desiredUpdate machineConfigSelector maxUnavailable nodeName nodeSelector paused providerID taints unschedulable upstream httpProxy httpsProxy noProxy trustedCA platformSpec',
    status:
      'addresses allocatable availableUpdates capacity conditions configuration containerStatuses degradedMachineCount desired extension history images machineCount nodeInfo observedGeneration phase platform platformStatus readyMachineCount relatedObjects unavailableMachineCount updatedMachineCount versionHash versions',
    conditions: 'lastHeartbeatTime lastProbeTime lastTransitionTime lastUpdateTime message reason status type',
    relatedObjects: 'group name namespace resource',
    versions: 'name version',
    history: 'acceptedRisks completionTime image startedTime state verified version',
    desired: 'channels image url version',
    configuration: 'name source',
    source: 'apiVersion kind name',
    addresses: 'address type hostname internalIP externalIP internalDNS externalDNS',
    taints: 'effect key timeAdded value',
    nodeSelector: 'matchExpressions matchLabels',
    machineConfigSelector: 'matchExpressions matchLabels',
  }).map(([parent, fields]) => [parent, words(fields)]),
);

export function isFieldOf(parent: string, key: string): boolean {
  return FIELDS.get(parent)?.has(key) ?? false;
}

/** True if entries that must have been indented are not. */
export function isFlat(entries: Entry[]): boolean {
  return entries.some((entry, at) => {
    const next = entries[at + 1];
    const isParent = /^(?:metadata|status|conditions)$/.test(entry.key) && !entry.value.text;
    if (!isParent || !next || next.afterGap || next.indent !== entry.indent) return false;
    return isFieldOf(entry.key, next.key);
  });
}

/** Nests entries that lost their indentation: each goes to the innermost open mapping that has such a field. */
export function nestByMeaning(
  entries: Entry[],
  isRoot: (entry: Entry, section: Entry | undefined) => boolean,
): Entry[] {
  const roots: Entry[] = [];
  const open: Entry[] = [];
  let dash: Entry | undefined;
  for (const entry of entries) {
    if (entry.key === ITEM && !entry.value.text) {
      dash = entry;
      continue;
    }
    const isSection = entry.key === 'status' && !entry.value.text;
    const owner = isSection ? -1 : open.findLastIndex((parent) => isFieldOf(parent.key, entry.key));
    if (owner !== -1) open.length = owner + 1;
    else if (isRoot(entry, open[0])) open.length = 0;
    else if (entry.key !== ITEM) while (isClosed(open.at(-1))) open.pop();

    const siblings = open.at(-1)?.children ?? roots;
    if (dash) siblings.push(dash);
    const item = siblings.at(-1);
    (item?.key === ITEM && entry.key !== ITEM && !item.value.text ? item.children : siblings).push(entry);
    dash = undefined;
    const isEmptyField = owner !== -1 && !FIELDS.has(entry.key) && isClosed(open.at(-1)) && !OPEN_ENDED.test(entry.key);
    if (!entry.value.text && !isEmptyField && open.length < MAX_DEPTH / 2) open.push(entry);
  }
  return roots;
}

const OPEN_ENDED = /^(?:fieldsV1|matchLabels|matchExpressions|channels)$/;

/** True for a mapping whose fields are all listed. */
function isClosed(entry: Entry | undefined): boolean {
  return entry !== undefined && FIELDS.has(entry.key) && !/^(?:metadata|spec|status)$/.test(entry.key);
}
