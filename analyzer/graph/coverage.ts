import { indexManifest } from '../manifests/index-manifest.ts';
import { isKind, isPlatformNamespace, KINDS, refTo, type Kind } from '../manifests/refs.ts';
import { isMachineWritten } from '../snapshot/file-role.ts';
import { encodeText } from '../text/decode.ts';
import { textAt } from '../text/json.ts';
import { compareText, unique } from '../text/words.ts';
import type { ObjectIndex } from './object-index.ts';

/** How much of a namespaced kind a snapshot holds. */
export interface Coverage {
  /** Whether it holds those of every namespace. A default must-gather takes only the platform's, and names no others. */
  isWhole: boolean;
  /** The namespaces that are known to exist, and were left out. There may be more. */
  missing: string[];
}

/** One file with objects of this many namespaces, the platform's among them, is the output of `get -A`. */
const SPANNED = 3;
/** A dump puts the namespaces that it was asked for into one file. */
const DUMP = /(?:^|\/)dumped-objects\.json$/;

export function coverageOf(index: ObjectIndex, kind: Kind): Coverage {
  const held = index.objects(kind).filter(({ partial }) => !partial);
  const lists = [...Map.groupBy(held, ({ source }) => source)].flatMap(([source, objects]) =>
    DUMP.test(source) ? [] : [objects.map(({ ref }) => ref.namespace)],
  );
  const isGathered = held.some(({ source }) => isMachineWritten(source));
  if (lists.some(spansCluster) || (isGathered && listsBeside(index, kind).some(spansCluster)))
    return { isWhole: true, missing: [] };
  const seen = new Set(held.map(({ ref }) => ref.namespace));
  const missing = knownNamespaces(index).filter((name) => !seen.has(name) && !index.holdsAll(kind, name));
  // No collector of single namespaces takes this one, which is empty in every cluster.
  const areAllKnown = index.refs(KINDS.namespace).some(({ name }) => name === 'kube-public');
  return { isWhole: areAllKnown && missing.length === 0, missing };
}

function spansCluster(namespaces: string[]): boolean {
  return new Set(namespaces).size >= SPANNED && namespaces.some(isPlatformNamespace);
}

/** The namespaces in each list that was added to a gather. What both hold is filed under the gather's copy. */
function listsBeside({ reader }: ObjectIndex, kind: Kind): string[][] {
  const mark = new RegExp(`kind"?: ?"?${kind.kind}\\b`);
  return reader.files().flatMap(({ source, role }) => {
    const text = role === 'manifest' && !isMachineWritten(source) && !DUMP.test(source) ? reader.readText(source) : '';
    if (!text || !mark.test(text)) return [];
    const { occurrences } = indexManifest(encodeText(text), { machineWritten: false });
    return [occurrences.flatMap((occurrence) => (isKind(occurrence, kind) ? occurrence.namespace : []))];
  });
}

function knownNamespaces(index: ObjectIndex): string[] {
  return index.once('known namespaces', () =>
    unique([
      ...index.refs(KINDS.namespace).map(({ name }) => name),
      ...index.reader.files().flatMap(({ source }) => /(?:^|\/)namespaces\/([^/]+)\//.exec(source)?.[1] ?? []),
      ...index.objects(KINDS.volume).flatMap(({ body }) => textAt(body, 'spec', 'claimRef', 'namespace') || []),
    ]).sort(compareText),
  );
}

/** Every cluster has these, also one whose control plane is hosted. */
const USUAL_OPERATORS = ['dns', 'kube-apiserver', 'network', 'openshift-apiserver'];

/** A list that was filtered, as for the unhealthy ones, lacks some of the usual operators. */
export function holdsEveryOperator({ cluster }: ObjectIndex): boolean {
  return USUAL_OPERATORS.every((usual) => cluster.operators.some(({ name }) => name === usual));
}

/** The pools count their nodes. Without pools, only a list from a file is taken to be whole. */
export function holdsEveryNode(index: ObjectIndex): boolean {
  const { nodes, pools } = index.cluster;
  const counted = pools.reduce((sum, { counts }) => sum + counts.machines, 0);
  return counted > 0 ? nodes.length >= counted : index.holdsAll(KINDS.node);
}

/**
 * Every cluster has the package server's CSV. A collector also takes that one along with OLM itself, and has asked all
 * namespaces only if it has the OperatorGroup of another.
 */
export function holdsEveryCsv(index: ObjectIndex): boolean {
  const own = index.object(refTo(KINDS.csv, 'packageserver', 'openshift-operator-lifecycle-manager'));
  const groups = index.refs({ group: KINDS.csv.group, kind: 'OperatorGroup' }, 'openshift-operators');
  return own !== null && !own.partial && (!isMachineWritten(own.source) || groups.length > 0);
}

/** The node of a single-node cluster reboots without a drain. */
export function isSingleNode(index: ObjectIndex): boolean {
  const infrastructure = index.object(refTo(KINDS.infrastructure, 'cluster'));
  const topology = textAt(infrastructure?.body, 'status', 'controlPlaneTopology');
  const [only, ...others] = index.cluster.nodes;
  if (others.length > 0) return false;
  return topology ? topology === 'SingleReplica' : only?.isMaster === true && only.pool !== '' && holdsEveryNode(index);
}
