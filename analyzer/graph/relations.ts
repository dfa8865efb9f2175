import { isAnyKind, isKind, KINDS, refTo, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { isEventKind } from '../objects/events.ts';
import { groupOf } from '../objects/names.ts';
import { nodeOf } from '../objects/node-of.ts';
import { readSelector, type Requirement } from '../objects/selectors.ts';
import { TOP_WORKLOAD_KINDS } from '../objects/workload.ts';
import { isObject, listAt, textAt, valueAt, type FieldPath } from '../text/json.ts';
import { servicesUsedBy } from './addresses.ts';
import { admittersOf } from './admission.ts';
import type { EdgeType, Target } from './edge.ts';
import { ObjectIndex } from './object-index.ts';
import { managedBy, needsOf } from './operators.ts';
import { referencesOf } from './references.ts';

interface Relation {
  targets(object: KubeObject, index: ObjectIndex): Target[];
  /** The kinds that may have such an edge to an object. */
  holders(ref: ObjectRef, index: ObjectIndex): Kind[];
  /** What the holder is to the target. */
  inverse: string;
}

const SELECTORS_OF_PODS: Kind[] = [KINDS.service, KINDS.budget, KINDS.networkPolicy];
/** Numerous or large, and of no interest as what a cluster-wide object owns. */
const BULK = /^(?:ConfigMap|Secret|CustomResourceDefinition|APIRequestCount|ImageStream|Template|\w*Role(?:Binding)?)$/;
/** Operands that cannot have an owner reference, because their owner is in another namespace. */
const OWNER_LABELS: [label: string, kind: Kind, namespace: string][] = [
  [
    'ingresscontroller.operator.openshift.io/owning-ingresscontroller',
    KINDS.ingressController,
    'openshift-ingress-operator',
  ],
];

/** Every relation between objects. Nothing else in Casebook works one out. */
export const RELATIONS: Record<EdgeType, Relation> = {
  'owned-by': {
    targets: ownersOf,
    holders: (ref, index) =>
      index.kinds().filter((kind) => !isEventKind(kind) && (ref.namespace || !BULK.test(kind.kind))),
    inverse: 'Owns',
  },
  selects: {
    targets: selectedBy,
    holders: (ref) =>
      isKind(ref, KINDS.pod) ? SELECTORS_OF_PODS : isAnyKind(ref, KINDS.node, KINDS.config) ? [KINDS.pool] : [],
    inverse: 'Selected by',
  },
  references: {
    targets: referencesOf,
    holders: (ref, index) => (isKind(ref, KINDS.config) ? [KINDS.node, KINDS.pool] : referrersOf(ref, index)),
    inverse: 'Used by',
  },
  'runs-on': {
    targets: hostOf,
    holders: (ref) => (isKind(ref, KINDS.node) ? [KINDS.pod, KINDS.machine, KINDS.csr] : []),
    inverse: 'Runs',
  },
  manages: {
    targets: (object, index) => (isKind(object.ref, KINDS.operator) ? managedBy(object, index) : []),
    holders: () => [KINDS.operator],
    inverse: 'Managed by',
  },
  'admitted-by': {
    targets: admittersOf,
    holders: (ref) => (isAnyKind(ref, KINDS.scc, KINDS.quota, KINDS.limitRange) ? [KINDS.pod] : []),
    inverse: 'Admits',
  },
  needs: {
    targets: (object, index) =>
      isKind(object.ref, KINDS.operator)
        ? needsOf(object.ref.name)
            .filter(({ by }) => by)
            .map(({ operator }) => ({ role: 'Needs', to: refTo(KINDS.operator, operator), field: null }))
        : servicesUsedBy(object, index),
    holders: (ref) =>
      isKind(ref, KINDS.operator) ? [KINDS.operator] : isKind(ref, KINDS.service) ? TOP_WORKLOAD_KINDS : [],
    inverse: 'Needed by',
  },
};

function ownersOf({ ref, body }: KubeObject, index: ObjectIndex): Target[] {
  const stated = listAt(body, 'metadata', 'ownerReferences').map((owner, position): Target => {
    const kind = { group: groupOf(textAt(owner, 'apiVersion')), kind: textAt(owner, 'kind') };
    const isClusterWide =
      index.kinds().some((held) => isKind(held, kind) && !held.namespaced) || isKind(kind, KINDS.node);
    const to = refTo(kind, textAt(owner, 'name'), isClusterWide ? '' : ref.namespace);
    return { role: 'Owner', to, field: ['metadata', 'ownerReferences', position] };
  });
  const labelled = OWNER_LABELS.flatMap(([label, kind, namespace]): Target[] => {
    const field = ['metadata', 'labels', label];
    const name = textAt(body, ...field);
    return name ? [{ role: 'Owner', to: refTo(kind, name, namespace), field }] : [];
  });
  return (stated.length > 0 ? stated : labelled).filter(({ to }) => to.name);
}

/** Null if it selects no pods by label. An empty selector selects all, except in a Service. */
export function podSelectorOf({
  ref,
  body,
  partial,
}: KubeObject): { selector: Requirement[]; field: FieldPath } | null {
  if (!isAnyKind(ref, ...SELECTORS_OF_PODS)) return null;
  const field = ['spec', isKind(ref, KINDS.networkPolicy) ? 'podSelector' : 'selector'];
  const [stated, isService] = [valueAt(body, ...field), isKind(ref, KINDS.service)];
  const selector = readSelector(isService ? { matchLabels: stated } : stated);
  return selector.length > 0 || (!isService && (!partial || isKind(ref, KINDS.networkPolicy)) && isObject(stated))
    ? { selector, field }
    : null;
}

function selectedBy(object: KubeObject, index: ObjectIndex): Target[] {
  const { ref } = object;
  if (isKind(ref, KINDS.pool)) {
    const { nodes, pools } = index.cluster;
    const fragments = pools.find(({ name }) => name === ref.name)?.fragments ?? [];
    return [
      ...nodes
        .filter(({ pool }) => pool === ref.name)
        .map((node) => ({ role: 'Node', to: node.ref, field: ['spec', 'nodeSelector'] })),
      ...fragments.map((name) => ({
        role: 'MachineConfig',
        to: refTo(KINDS.config, name),
        field: ['spec', 'machineConfigSelector'],
      })),
    ];
  }
  const { selector, field } = podSelectorOf(object) ?? {};
  if (!selector || !field) return [];
  return index.matching(KINDS.pod, ref.namespace, selector).map((pod) => ({ role: 'Pod', to: pod.ref, field }));
}

function referrersOf(ref: ObjectRef, index: ObjectIndex): Kind[] {
  if (
    !isAnyKind(
      ref,
      KINDS.secret,
      KINDS.configMap,
      KINDS.claim,
      KINDS.service,
      KINDS.serviceAccount,
      KINDS.storageClass,
      KINDS.catalogSource,
    )
  )
    return [];
  return index
    .kinds()
    .filter(
      (kind) =>
        !isEventKind(kind) &&
        !BULK.test(kind.kind) &&
        !isAnyKind(kind, KINDS.replicaSet, KINDS.endpoints, KINDS.config),
    );
}

function hostOf(object: KubeObject): Target[] {
  const { ref, body } = object;
  if (isKind(ref, KINDS.node)) {
    const field = ['metadata', 'annotations', 'machine.openshift.io/machine'];
    const [namespace, name] = textAt(body, ...field).split('/');
    return name ? [{ role: 'Machine', to: refTo(KINDS.machine, name, namespace), field }] : [];
  }
  const node = nodeOf(object);
  return node
    ? [{ role: 'Node', to: refTo(KINDS.node, node), field: isKind(ref, KINDS.pod) ? ['spec', 'nodeName'] : null }]
    : [];
}
