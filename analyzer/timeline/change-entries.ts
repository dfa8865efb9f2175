import { actBehind, type Act } from '../audit/trail.ts';
import { isPlatformNamespace, KINDS, refKey, type Kind, type ObjectRef } from '../manifests/refs.ts';
import { changesTo, creationOf, mayHaveChanges, type Change } from '../objects/changes.ts';
import { describeManager, writerOf } from '../objects/managers.ts';
import { listAt, objectAt, type FieldPath } from '../text/json.ts';
import { listed } from '../text/words.ts';
import { auditEntries } from './audit-entries.ts';
import { moment, type NewEntry } from './entry.ts';
import { precisionOf, type TimelineSource } from './source.ts';

/** Numerous, short-lived, and made by controllers. */
const NEVER_EDITED = new Set(['Event', 'Pod', 'ReplicaSet', 'Lease', 'EndpointSlice', 'APIRequestCount']);
/** Kinds whose mere arrival changes how the cluster behaves, whoever made them. */
const TAKE_EFFECT = new Set([
  'KubeletConfig',
  'ContainerRuntimeConfig',
  'MachineConfigPool',
  'ImageContentSourcePolicy',
  'ImageDigestMirrorSet',
  'ImageTagMirrorSet',
  'MutatingWebhookConfiguration',
  'ValidatingWebhookConfiguration',
  'NodeNetworkConfigurationPolicy',
  'PerformanceProfile',
  'SecurityContextConstraints',
  'ValidatingAdmissionPolicy',
  'ValidatingAdmissionPolicyBinding',
  'MutatingAdmissionPolicy',
  'MutatingAdmissionPolicyBinding',
  'NetworkPolicy',
  'MultiNetworkPolicy',
  'AdminNetworkPolicy',
  'BaselineAdminNetworkPolicy',
  'EgressFirewall',
  'EgressNetworkPolicy',
  'ClusterImagePolicy',
  'ImagePolicy',
  'ResourceQuota',
  'ClusterResourceQuota',
  'LimitRange',
]);
const OF_A_RELEASE = 'include.release.openshift.io/';
const FIELDS_SHOWN = 6;

export interface Changes {
  entries: NewEntry[];
  /** The kinds whose objects say who wrote them. `oc get` leaves `managedFields` out unless it is asked. */
  recorded: string[];
  unrecorded: string[];
}

/** Writes from outside the cluster, and settings that arrived. */
export function changeEntries(source: TimelineSource): Changes {
  const { reader, graph } = source;
  const changes: Change[] = [];
  const recorded = new Set<string>();
  const kinds = graph.kinds().filter(({ kind }) => !NEVER_EDITED.has(kind));

  for (const kind of kinds) {
    const mayMatter = (text: string, ref: ObjectRef): boolean => {
      if (!text.includes('managedFields')) return false;
      recorded.add(kind.kind);
      return mayHaveChanges(text, ref, graph.nodeNames);
    };
    for (const object of reader.filteredObjects(kind, mayMatter)) {
      if (listAt(object.body, 'metadata', 'managedFields').length > 0) recorded.add(kind.kind);
      changes.push(...changesTo(object, graph.nodeNames));
    }
  }
  const told = new Set(changes.map(({ object, at }) => `${refKey(object.ref)} ${at}`));
  const arrived = arrivals(source).filter(({ object, at }) => !told.has(`${refKey(object.ref)} ${at}`));
  const acts = new Map([...changes, ...arrived].map((change) => [change, actBehind(change, graph)]));
  const entries = [
    ...changes.map((change) => entryOf(change, acts.get(change))),
    ...arrived.map((change) => ({
      ...entryOf(change, acts.get(change)),
      ...precisionOf(source, change.object, ['metadata', 'creationTimestamp']),
    })),
    ...auditEntries(source, new Set([...acts.values()].flatMap((act) => act ?? []))),
  ];
  const unrecorded = kinds.map(({ kind }) => kind).filter((kind) => !recorded.has(kind));
  return { entries, recorded: [...recorded], unrecorded };
}

function entryOf(change: Change, act: Act | undefined): NewEntry {
  const { object, at, by, isCreation, fields: owned } = change;
  const { ref, source } = object;
  const outlines = Map.groupBy(owned, outlineOf);
  const fields = [...outlines.keys()];
  const shown = fields.length > FIELDS_SHOWN ? [...fields.slice(0, FIELDS_SHOWN), 'more'] : fields;
  const actor = [act?.user, by && describeManager(by)].filter(Boolean).join(' with ');
  return {
    lane: 'changes',
    row: ref.kind,
    ...moment(at),
    health: 'busy',
    object: ref,
    title: `${ref.kind} ${nameOf(ref)} ${isCreation ? 'created' : 'changed'}${actor && ` by ${actor}`}`,
    detail: fields.length > 0 ? `It has set ${listed(shown)}.` : actor ? '' : 'It does not record who created it.',
    place: { source },
    change: {
      by,
      user: act?.user ?? null,
      fields,
      paths: [...outlines.values()].slice(0, FIELDS_SHOWN).map(sharedStart),
    },
    ...(act && { request: { source: act.source, line: act.line } }),
  };
}

/** The deepest field that holds all of these. */
function sharedStart([first = [], ...others]: FieldPath[]): FieldPath {
  const parting = first.findIndex((step, at) => others.some((other) => other[at] !== step));
  return parting === -1 ? first : first.slice(0, parting);
}

/** `spec.encryption`, `data.config.yaml`, `metadata.labels.zone` */
function outlineOf(field: FieldPath): string {
  const steps = field.slice(0, field[0] === 'metadata' ? 3 : 2);
  return steps.filter((step) => typeof step === 'string').join('.');
}

/** Settings that were added after the installation. */
function arrivals(source: TimelineSource): Change[] {
  const { reader, graph } = source;
  const installed = installedAt(source);
  const fragments = graph.cluster.configs
    .filter(({ rendered, controllerVersion, createdAt }) => !rendered && !controllerVersion && createdAt !== null)
    .flatMap(({ ref }) => reader.object(ref) ?? []);
  const others = graph
    .kinds()
    .filter(({ kind }: Kind) => TAKE_EFFECT.has(kind))
    .flatMap((kind) => reader.objects(kind));
  return [...fragments, ...others].flatMap((object) => {
    const creation = creationOf(object);
    return creation && creation.at > installed && !comesWithCluster(creation) ? [creation] : [];
  });
}

function comesWithCluster({ object: { ref, body }, by }: Change): boolean {
  const { kind, name, namespace } = ref;
  if (kind === KINDS.pool.kind) return name === 'master' || name === 'worker';
  if (kind === KINDS.config.kind) return /^99-(?:master|worker)-ssh$/.test(name);
  // An upgrade brings SCCs and policies of its own.
  const isShipped = Object.keys(objectAt(body, 'metadata', 'annotations')).some((key) => key.startsWith(OF_A_RELEASE));
  return by === null
    ? isShipped
    : by === 'cluster-version-operator' || (isPlatformNamespace(namespace) && writerOf(by, new Set()) === 'machinery');
}

/** When the installation completed, as far as the snapshot tells. */
export function installedAt({ graph }: TimelineSource): number {
  return graph.cluster.version?.history.at(-1)?.completedAt ?? -Infinity;
}

function nameOf({ namespace, name }: ObjectRef): string {
  return namespace ? `${namespace}/${name}` : name;
}
