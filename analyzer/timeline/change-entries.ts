import { KINDS, refKey, type Kind, type ObjectRef } from '../manifests/refs.ts';
import { changesTo, creationOf, mayHaveChanges, type Change } from '../objects/changes.ts';
import { describeManager } from '../objects/managers.ts';
import { listAt, type FieldPath } from '../text/json.ts';
import { listed, unique } from '../text/words.ts';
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
]);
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
  const entries: NewEntry[] = [];
  const recorded = new Set<string>();
  const kinds = graph.kinds().filter(({ kind }) => !NEVER_EDITED.has(kind));

  for (const kind of kinds) {
    const mayMatter = (text: string, ref: ObjectRef): boolean => {
      if (!text.includes('managedFields')) return false;
      recorded.add(kind.kind);
      return mayHaveChanges(text, ref, graph.nodeNames);
    };
    for (const object of reader.siftedObjects(kind, mayMatter)) {
      if (listAt(object.body, 'metadata', 'managedFields').length > 0) recorded.add(kind.kind);
      entries.push(...changesTo(object, graph.nodeNames).map(entryOf));
    }
  }
  const told = new Set(entries.flatMap(({ object, at }) => (object ? `${refKey(object)} ${at}` : [])));
  const arrivals = arrivalEntries(source).filter(({ object, at }) => !object || !told.has(`${refKey(object)} ${at}`));
  const unrecorded = kinds.map(({ kind }) => kind).filter((kind) => !recorded.has(kind));
  return { entries: [...entries, ...arrivals], recorded: [...recorded], unrecorded };
}

function entryOf({ object: { ref }, at, by, isCreation, fields: owned }: Change): NewEntry {
  const fields = unique(owned.map(outlineOf));
  const shown = fields.length > FIELDS_SHOWN ? [...fields.slice(0, FIELDS_SHOWN), 'more'] : fields;
  const actor = by ? ` by ${describeManager(by)}` : '';
  return {
    lane: 'changes',
    row: ref.kind,
    ...moment(at),
    health: 'busy',
    object: ref,
    title: `${ref.kind} ${nameOf(ref)} ${isCreation ? 'created' : 'changed'}${actor}`,
    detail: fields.length > 0 ? `It has set ${listed(shown)}.` : by ? '' : 'It does not record who created it.',
    change: { by, fields },
  };
}

/** `spec.encryption`, `data.config.yaml`, `metadata.labels.zone` */
function outlineOf(field: FieldPath): string {
  const steps = field.slice(0, field[0] === 'metadata' ? 3 : 2);
  return steps.filter((step) => typeof step === 'string').join('.');
}

/** Settings that were added after the installation. */
function arrivalEntries(source: TimelineSource): NewEntry[] {
  const { reader, graph } = source;
  const installed = installedAt(source);
  const fragments = graph.cluster.configs
    .filter(({ rendered, controllerVersion, createdAt }) => !rendered && !controllerVersion && createdAt !== null)
    .flatMap(({ ref }) => reader.object(ref) ?? []);
  const others = graph
    .kinds()
    .filter(({ kind }: Kind) => TAKE_EFFECT.has(kind))
    .flatMap((kind) => reader.objects(kind));
  return [...fragments, ...others].flatMap((object): NewEntry[] => {
    const creation = creationOf(object);
    if (!creation || creation.at <= installed || isInstalledWithCluster(object.ref)) return [];
    return [{ ...entryOf(creation), ...precisionOf(source, object, ['metadata', 'creationTimestamp']) }];
  });
}

function isInstalledWithCluster({ kind, name }: ObjectRef): boolean {
  if (kind === KINDS.pool.kind) return name === 'master' || name === 'worker';
  return kind === KINDS.config.kind && /^99-(?:master|worker)-ssh$/.test(name);
}

/** When the installation completed, as far as the snapshot tells. */
export function installedAt({ graph }: TimelineSource): number {
  return graph.cluster.version?.history.at(-1)?.completedAt ?? -Infinity;
}

function nameOf({ namespace, name }: ObjectRef): string {
  return namespace ? `${namespace}/${name}` : name;
}
