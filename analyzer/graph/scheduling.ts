import { isKind, KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { conditionOf } from '../objects/conditions.ts';
import { readPod, type Pod } from '../objects/pod.ts';
import { parseQuantity } from '../objects/quantity.ts';
import { labelsOf, matchesSelector, readSelector, type Requirement } from '../objects/selectors.ts';
import { taintsOf, type Taint } from '../objects/taints.ts';
import { containersOf, podLabelsOf, templateField } from '../objects/workload.ts';
import { fieldsAt, flagAt, listAt, textAt, textMapAt, textsAt, valueAt, type FieldPath } from '../text/json.ts';
import { Graph } from './graph.ts';

export const PROJECT_SELECTOR = ['metadata', 'annotations', 'openshift.io/node-selector'];

/** Why the scheduler passes a node over, in the order in which an engineer would look. */
export type Objection =
  | { filter: 'selector'; requirement: Requirement; field: FieldPath }
  | { filter: 'taint'; taint: Taint }
  | { filter: 'cordon' }
  | { filter: 'volume'; volume: KubeObject; requirement: Requirement }
  | { filter: 'size'; resource: string; field: FieldPath }
  | { filter: 'anti-affinity' | 'affinity'; field: FieldPath };

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';

function tolerates(spec: unknown, { key, value, effect }: Omit<Taint, 'field'>): boolean {
  return listAt(spec, 'tolerations').some((toleration) => {
    const own = (field: string): string => textAt(toleration, field);
    const isAnyValue = own('operator') === 'Exists';
    return (
      [effect, ''].includes(own('effect')) &&
      (own('key') === key ? isAnyValue || own('value') === value : own('key') === '' && isAnyValue)
    );
  });
}

/** The first requirement that the node fails, in the term that it comes nearest to meeting. Any one term is enough. */
function unmetIn(terms: unknown[], node: KubeObject): Requirement | undefined {
  const labels = { ...labelsOf(node), 'metadata.name': node.ref.name };
  const unmet = terms.map((term) =>
    readSelector({ matchExpressions: [...listAt(term, 'matchExpressions'), ...listAt(term, 'matchFields')] }).filter(
      (requirement) => !matchesSelector([requirement], labels),
    ),
  );
  return unmet.sort((a, b) => a.length - b.length)[0]?.[0];
}

/** What a pod asks for in all, in cores or bytes. A missing request defaults to the limit. */
export function requestOf(object: KubeObject, resource: string): number {
  return totalOf(object, resource, 'requests') + overheadOf(object, resource);
}

/** The sum of the limits that are set, as `oc describe node` gives it. */
export function limitOf(object: KubeObject, resource: string): number {
  const total = totalOf(object, resource, 'limits');
  return total > 0 ? total + overheadOf(object, resource) : 0;
}

function overheadOf({ body }: KubeObject, resource: string): number {
  return parseQuantity(textAt(body, 'spec', 'overhead', resource)) ?? 0;
}

/** The scheduler's rule: init containers run one at a time before the others, and a figure for the whole pod wins. */
function totalOf(object: KubeObject, resource: string, part: 'requests' | 'limits'): number {
  const { ref, body } = object;
  const amountAt = (...field: FieldPath): number | null =>
    parseQuantity(textAt(body, ...field, 'resources', part, resource));
  const ofPod = amountAt(...(templateField(ref) ?? []), 'spec');
  // `oc describe node` leaves this out up to 4.20, so its sums may differ.
  if (ofPod !== null) return ofPod;
  const isPod = isKind(ref, KINDS.pod);
  const isRefused = isPod && conditionOf(readPod(object), 'PodResizePending')?.reason === 'Infeasible';
  let [lasting, peak] = [0, 0];
  for (const container of isPod ? readPod(object).containers : containersOf(object)) {
    const stated = parseQuantity(container[part][resource] ?? container.limits[resource] ?? '') ?? 0;
    if (container.role === 'main' || container.isSidecar) {
      // While it is resized in place, it holds the greater of what it has and what it is to get.
      const granted = amountAt(...container.statusField);
      lasting += isRefused ? (granted ?? stated) : Math.max(stated, granted ?? 0);
    } else if (container.role === 'init') peak = Math.max(peak, lasting + stated);
  }
  return Math.max(peak, lasting);
}

/** A pod keeps its share of a node until it has ended, also while it terminates. */
export function holdsRoom({ phase }: Pod): boolean {
  return phase !== 'Succeeded' && phase !== 'Failed';
}

/** The scheduler's filters that the snapshot can answer, for a pod or a template. What else runs on the node it cannot. */
export function objectionsTo(object: KubeObject, node: KubeObject, graph: Graph): Objection[] {
  const at = [...(templateField(object.ref) ?? []), 'spec'];
  const spec = valueAt(object.body, ...at);
  const labels = labelsOf(node);
  const terms = [...at, 'affinity', 'nodeAffinity', REQUIRED];
  const byAffinity = unmetIn(listAt(object.body, ...terms, 'nodeSelectorTerms'), node);
  const bySelector = readSelector({ matchLabels: valueAt(spec, 'nodeSelector') }).filter(
    (requirement) => !matchesSelector([requirement], labels),
  );
  const cordon = { key: 'node.kubernetes.io/unschedulable', value: '', effect: 'NoSchedule' };
  const taints = taintsOf(node).filter(
    (taint) => taint.effect !== 'PreferNoSchedule' && taint.key !== cordon.key && !tolerates(spec, taint),
  );
  const volumes = graph
    .from(object.ref, 'references')
    .flatMap(({ to }) => (isKind(to, KINDS.claim) ? graph.from(to, 'references') : []))
    .flatMap(({ to }) => (isKind(to, KINDS.volume) ? (graph.object(to) ?? []) : []));
  const asked = containersOf(object).flatMap(({ requests, limits, specField }) =>
    Object.keys({ ...limits, ...requests }).map((resource) => ({
      resource,
      field: [...specField, 'resources', resource in requests ? 'requests' : 'limits', resource],
    })),
  );
  const allocatable = textMapAt(node.body, 'status', 'allocatable');
  const isTooBig = ({ resource }: { resource: string }): boolean =>
    'cpu' in allocatable &&
    (resource !== 'ephemeral-storage' || resource in allocatable) &&
    requestOf(object, resource) > (parseQuantity(allocatable[resource] ?? '') ?? 0);
  return [
    ...bySelector.map((requirement): Objection => ({
      filter: 'selector',
      requirement,
      field: [...at, 'nodeSelector'],
    })),
    ...(byAffinity ? [{ filter: 'selector', requirement: byAffinity, field: terms } as const] : []),
    ...volumes.flatMap((volume): Objection[] => {
      const requirement = unmetIn(listAt(volume.body, 'spec', 'nodeAffinity', 'required', 'nodeSelectorTerms'), node);
      return requirement ? [{ filter: 'volume', volume, requirement }] : [];
    }),
    ...asked.filter(isTooBig).map((request): Objection => ({ filter: 'size', ...request })),
    ...neighbourObjections(object, node, at, graph),
    ...taints.map((taint): Objection => ({ filter: 'taint', taint })),
    ...(flagAt(node.body, 'spec', 'unschedulable') && !tolerates(spec, cordon) ? [{ filter: 'cordon' } as const] : []),
  ];
}

/** Rules about other pods, as far as those are in the pod's own namespace. */
function neighbourObjections(object: KubeObject, node: KubeObject, at: FieldPath, graph: Graph): Objection[] {
  const { ref, body } = object;
  return (['podAntiAffinity', 'podAffinity'] as const).flatMap((kind) =>
    fieldsAt(body, [...at, 'affinity', kind], `${REQUIRED}.*`).flatMap((field): Objection[] => {
      const term = valueAt(body, ...field);
      const [key, selector] = [textAt(term, 'topologyKey'), readSelector(valueAt(term, 'labelSelector'))];
      if (valueAt(term, 'namespaceSelector') || textsAt(term, 'namespaces').some((other) => other !== ref.namespace))
        return [];
      const occupied = graph.once(`domains ${ref.namespace} ${JSON.stringify(term)}`, () => {
        const placed = graph
          .matching(KINDS.pod, ref.namespace, selector)
          .map(readPod)
          .filter((pod) => pod.node && holdsRoom(pod));
        return new Set(
          placed.flatMap(
            (pod) => textAt(graph.object(refTo(KINDS.node, pod.node))?.body, 'metadata', 'labels', key) || [],
          ),
        );
      });
      const isTaken = occupied.has(labelsOf(node)[key] ?? '');
      if (kind === 'podAntiAffinity') return isTaken ? [{ filter: 'anti-affinity', field }] : [];
      // The first of a group that wants to be together may go anywhere.
      const isFirst = occupied.size === 0 && matchesSelector(selector, podLabelsOf(object));
      return isTaken || isFirst || !graph.holdsAll(KINDS.pod, ref.namespace) ? [] : [{ filter: 'affinity', field }];
    }),
  );
}

/** Masters are tainted by design, so that is no reason why a pod has no place. */
export function isReserved(objection: Objection): boolean {
  return (
    objection.filter === 'taint' && /^node-role\.kubernetes\.io\/(?:master|control-plane)$/.test(objection.taint.key)
  );
}

export function isOfNode({ filter }: Objection): boolean {
  return filter === 'taint' || filter === 'cordon';
}

/** Whether a node would take the pod but for its own state. */
export function isWithheld(objections: Objection[]): boolean {
  return objections.length > 0 && objections.every((objection) => isOfNode(objection) && !isReserved(objection));
}
