import { coverageOf } from '../graph/coverage.ts';
import type { Graph } from '../graph/graph.ts';
import { readAddOns } from '../health/add-ons.ts';
import {
  describeRef,
  isAnyKind,
  isKind,
  isPlatformNamespace,
  KINDS,
  pluralOf,
  refKey,
  refTo,
} from '../manifests/refs.ts';
import type { Kind, ObjectRef } from '../manifests/refs.ts';
import { managersOf, mayHaveChanges } from '../objects/changes.ts';
import { realTime } from '../objects/collection-time.ts';
import { listAt, textAt } from '../text/json.ts';
import { compareText, counted, listed } from '../text/words.ts';
import { ADDED_KINDS, editOf, readAdditions } from './additions.ts';
import { AREAS, type Customization } from './customization.ts';
import { readFacts, type Fact } from './facts.ts';
import { laterChangesTo } from './origin.ts';
import { CLUSTER_SETTINGS, isSettingsKind, readSettings, SETTINGS_MAPS } from './settings.ts';

/** What a cluster is, and what is not default about it. Secrets are masked. */
export interface Profile {
  facts: Fact[];
  changes: Customization[];
  /** What the list of changes may lack, in sentences. */
  notCollected: string[];
  /** The kinds of which the snapshot holds all that the cluster had. */
  wholeKinds: Kind[];
}

/** What controllers make by the hundred, and what users make as a matter of course. */
const NO_EDITS =
  /^(?:Event|Pod|ReplicaSet|Lease|Endpoint\w+|APIRequestCount|PersistentVolume|CertificateSigningRequest|CustomResourceDefinition|ClusterServiceVersion|InstallPlan|User|Identity|Project)$/;
/** The kinds that someone who asks what is not default expects to have been looked at. */
const EXPECTED: [Kind, noun: string][] = [
  [KINDS.config, 'MachineConfigs'],
  [KINDS.pool, 'MachineConfigPools'],
  [KINDS.kubeletConfig, 'KubeletConfigs'],
  [KINDS.runtimeConfig, 'ContainerRuntimeConfigs'],
  [KINDS.scc, 'SCCs'],
  [KINDS.validatingWebhook, 'validating webhooks'],
  [KINDS.mutatingWebhook, 'mutating webhooks'],
  [KINDS.admissionPolicy, 'admission policies'],
  [KINDS.ingressController, 'IngressControllers'],
  [KINDS.clusterVersion, 'the ClusterVersion'],
  [{ group: 'operator.openshift.io', kind: 'KubeAPIServer' }, 'the operators’ settings'],
];

/** `isExhaustive` says that a collector took all that it was asked for. */
export function readProfile(graph: Graph, isExhaustive: boolean): Profile {
  const isCollected = (kind: Kind): boolean => holdsKind(kind, graph, isExhaustive);
  const { addOns } = readAddOns(graph.reader, graph.refs(KINDS.csv));
  const { changes: additions, untold } = readAdditions(graph);
  const isAdded = new Set(additions.flatMap(({ ref, action }) => (action === 'added' ? refKey(ref) : [])));
  const settings = readSettings(graph).filter(({ ref }) => !isAdded.has(refKey(ref)) || !isKind(ref, KINDS.pool));
  const areas = Object.keys(AREAS);
  const changes = [...settings, ...additions, ...otherEdits(graph)]
    .map((change) => ({ ...change, at: realTime(change.at, graph.cluster.collected) }))
    .sort(
      (a, b) => areas.indexOf(a.area) - areas.indexOf(b.area) || compareText(describeRef(a.ref), describeRef(b.ref)),
    );

  const lacking = [
    ...EXPECTED.flatMap(([kind, noun]) => (isCollected(kind) ? [] : noun)),
    ...CLUSTER_SETTINGS.flatMap((kind) => (isCollected(kind) ? [] : `the ${kind.kind} settings`)),
  ];
  const witnesses = [refTo(KINDS.clusterVersion, 'version'), ...graph.refs(KINDS.node).slice(0, 1)];
  const recordsManagers =
    changes.some(({ by }) => by) ||
    witnesses.flatMap((ref) => graph.object(ref) ?? []).some((object) => managersOf(object).length > 0);
  const notCollected = [
    lacking.length > 0 && `Not collected, or only in part: ${listed(lacking)}.`,
    !coverageOf(graph, KINDS.networkPolicy).isWhole &&
      'Network policies and quotas are known only for the namespaces that were collected.',
    untold.length > 0 && `Of ${counted(untold.length, 'object')} in tables, too little is shown to tell who made them.`,
    !recordsManagers && 'The objects have no managedFields, so who changed them is not known, and edits may be missed.',
  ].filter((gap) => gap !== false);
  return {
    facts: readFacts({ graph, addOns, isCollected }),
    changes,
    notCollected,
    wholeKinds: ADDED_KINDS.filter(isCollected).map(({ group, kind }) => ({ group, kind })),
  };
}

function holdsKind(kind: Kind, graph: Graph, isExhaustive: boolean): boolean {
  if (graph.holdsAll(kind)) return true;
  const held = graph.refs(kind);
  const [first] = held;
  if (first && (isSettingsKind(kind) || isExhaustive)) return !graph.object(first)?.partial;
  // Insights takes a few SCCs by name, and every one of the other kinds.
  if (first) return !isKind(kind, KINDS.scc) && !graph.reader.pastedField(first, []);
  const isAlwaysThere = ADDED_KINDS.some((added) => isKind(added, kind) && added.isShipped);
  if (!isExhaustive || isAlwaysThere || isAnyKind(kind, KINDS.config, KINDS.pool)) return false;
  // A gather takes every kind that an operator lists without a name, and writes nothing if there is none of it.
  return graph
    .objects(KINDS.operator)
    .flatMap(({ body }) => listAt(body, 'status', 'relatedObjects'))
    .some(
      (related) =>
        textAt(related, 'group') === kind.group &&
        textAt(related, 'resource') === pluralOf(kind.kind) &&
        textAt(related, 'name') === '',
    );
}

/** What clients wrote to any other object of the cluster or of the platform's namespaces. */
function otherEdits(graph: Graph): Customization[] {
  const isOfPlatform = (ref: ObjectRef): boolean =>
    isKind(ref, KINDS.namespace) ? isPlatformNamespace(ref.name) : !ref.namespace || isPlatformNamespace(ref.namespace);
  const isToldElsewhere = ({ namespace, name }: ObjectRef): boolean =>
    SETTINGS_MAPS.some((map) => map[0] === namespace && map[1] === name);
  return graph
    .kinds()
    .filter((kind) => !NO_EDITS.test(kind.kind) && !isSettingsKind(kind) && !isAnyKind(kind, ...ADDED_KINDS))
    .flatMap((kind) =>
      graph.filtered(kind, (text, ref) => isOfPlatform(ref) && mayHaveChanges(text, ref, graph.nodeNames)),
    )
    .filter(({ ref }) => isOfPlatform(ref) && !isToldElsewhere(ref))
    .flatMap((object) => laterChangesTo(object, graph))
    .map((change) => editOf(change, /RoleBinding$|^Group$/.test(change.object.ref.kind) ? 'security' : 'edits'));
}
