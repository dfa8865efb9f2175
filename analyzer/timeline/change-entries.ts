import { isKind, KINDS, MCO, refKey, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { describeManager, writerOf } from '../objects/managers.ts';
import { listAt, objectAt, textAt, type JsonObject } from '../text/json.ts';
import { parseTime, SECOND } from '../text/time.ts';
import { listed } from '../text/words.ts';
import { moment, type NewEntry } from './entry.ts';
import { precisionOf, type TimelineSource } from './source.ts';

/** Numerous, short-lived, and made by controllers. */
const NEVER_EDITED = new Set(['Event', 'Pod', 'ReplicaSet', 'Lease', 'EndpointSlice', 'APIRequestCount']);
const SETTINGS_GROUPS = new Set([
  'config.openshift.io',
  'operator.openshift.io',
  'imageregistry.operator.openshift.io',
  'admissionregistration.k8s.io',
  MCO,
]);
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
const MANAGER = /manager"?: ?"?([^\n",]+)/g;
const FIELDS_SHOWN = 6;

export interface Changes {
  entries: NewEntry[];
  /** The kinds whose objects say who wrote them. `oc get` leaves `managedFields` out unless it is asked. */
  recorded: string[];
  unrecorded: string[];
}

/**
 * Writes from outside the cluster. An object remembers, for each client, the time of its last write and the fields
 * that it owns. A client that is neither a known tool nor part of the cluster counts on the cluster's settings only,
 * because elsewhere it is most likely an add-on's controller.
 */
export function changeEntries(source: TimelineSource): Changes {
  const { reader, analysis } = source;
  const nodeNames = new Set(analysis.cluster.nodes.map(({ name }) => name));
  const entries: NewEntry[] = [];
  const recorded = new Set<string>();
  const kinds = source.kinds.filter(({ kind }) => !NEVER_EDITED.has(kind));

  for (const kind of kinds) {
    const mayMatter = (text: string): boolean => {
      if (!text.includes('managedFields')) return false;
      recorded.add(kind.kind);
      const mayBeSetting = SETTINGS_GROUPS.has(kind.group) || isKind(kind, KINDS.node) || isSettingText(text);
      return [...text.matchAll(MANAGER)].some(([, manager = '']) => {
        const writer = manager.startsWith('{') ? 'machinery' : writerOf(manager.trim(), nodeNames);
        return writer === 'client' || (writer === 'unknown' && mayBeSetting);
      });
    };
    for (const object of reader.siftedObjects(kind, mayMatter)) {
      const records = listAt(object.body, 'metadata', 'managedFields');
      if (records.length > 0) recorded.add(kind.kind);
      entries.push(...records.flatMap((record) => writeEntry(object, record, nodeNames) ?? []));
    }
  }
  const told = new Set(entries.flatMap(({ object, at }) => (object ? `${refKey(object)} ${at}` : [])));
  const arrivals = arrivalEntries(source).filter(({ object, at }) => !object || !told.has(`${refKey(object)} ${at}`));
  const unrecorded = kinds.map(({ kind }) => kind).filter((kind) => !recorded.has(kind));
  return { entries: [...entries, ...arrivals], recorded: [...recorded], unrecorded };
}

function isSettingText(text: string): boolean {
  return /namespace"?: ?"?openshift-config\b|monitoring-config\b/.test(text);
}

function isSetting({ group, kind, namespace, name }: ObjectRef): boolean {
  if (SETTINGS_GROUPS.has(group) || kind === 'Node') return true;
  return namespace === 'openshift-config' || (kind === 'ConfigMap' && name.endsWith('monitoring-config'));
}

function writeEntry({ ref, body }: KubeObject, record: unknown, nodeNames: Set<string>): NewEntry | null {
  const [manager, at] = [textAt(record, 'manager'), parseTime(textAt(record, 'time'))];
  const writer = writerOf(manager, nodeNames);
  if (at === null || !manager || writer === 'machinery' || (writer === 'unknown' && !isSetting(ref))) return null;
  const owned = objectAt(record, 'fieldsV1');
  // Reporting a status is what controllers do.
  if (writer === 'unknown' && ('f:status' in owned || textAt(record, 'subresource') === 'status')) return null;
  const fields = ownedFields(owned);
  const createdAt = parseTime(textAt(body, 'metadata', 'creationTimestamp'));
  const verb = createdAt !== null && Math.abs(at - createdAt) <= SECOND ? 'created' : 'changed';
  const shown = fields.length > FIELDS_SHOWN ? [...fields.slice(0, FIELDS_SHOWN), 'more'] : fields;
  return {
    ...changeOf(ref, at),
    title: `${ref.kind} ${nameOf(ref)} ${verb} by ${describeManager(manager)}`,
    // The record does not say which of its fields the last write touched.
    detail: fields.length === 0 ? '' : `It has set ${listed(shown)}.`,
    change: { by: manager, fields },
  };
}

/** `spec.encryption`, `data.config.yaml`, `metadata.labels.zone`; the spec first. */
function ownedFields(owned: JsonObject): string[] {
  const below = (tree: JsonObject, path: string[]): string[] => {
    const keys = Object.keys(tree).filter((key) => key.startsWith('f:'));
    const isDeepEnough = path.length >= (path[0] === 'metadata' ? 3 : 2);
    if (isDeepEnough || keys.length === 0) return path.length > 0 ? [path.join('.')] : [];
    return keys.flatMap((key) => below(objectAt(tree, key), [...path, key.slice(2)]));
  };
  const isMetadata = (field: string): number => Number(field.startsWith('metadata'));
  return below(owned, [])
    .filter((field) => !field.endsWith('/last-applied-configuration'))
    .sort((a, b) => isMetadata(a) - isMetadata(b));
}

/** Settings that were added after the installation. Their creation time is there even without `managedFields`. */
function arrivalEntries(source: TimelineSource): NewEntry[] {
  const { reader, analysis } = source;
  const installed = installedAt(source);
  const fragments = analysis.cluster.configs
    .filter(({ rendered, controllerVersion, createdAt }) => !rendered && !controllerVersion && createdAt !== null)
    .flatMap(({ ref }) => reader.object(ref) ?? []);
  const others = source.kinds.filter(({ kind }: Kind) => TAKE_EFFECT.has(kind)).flatMap((kind) => reader.objects(kind));
  return [...fragments, ...others].flatMap((object): NewEntry[] => {
    const { ref, body } = object;
    const at = parseTime(textAt(body, 'metadata', 'creationTimestamp'));
    if (at === null || at <= installed || isInstalledWithCluster(ref)) return [];
    const creator = listAt(body, 'metadata', 'managedFields').find(
      (record) => parseTime(textAt(record, 'time')) === at,
    );
    const by = textAt(creator, 'manager') || null;
    return [
      {
        ...changeOf(ref, at),
        ...precisionOf(source, object, ['metadata', 'creationTimestamp']),
        title: `${ref.kind} ${nameOf(ref)} created${by ? ` by ${describeManager(by)}` : ''}`,
        detail: by ? '' : 'It does not record who created it.',
        change: { by, fields: [] },
      },
    ];
  });
}

function isInstalledWithCluster({ kind, name }: ObjectRef): boolean {
  if (kind === KINDS.pool.kind) return name === 'master' || name === 'worker';
  return kind === KINDS.config.kind && /^99-(?:master|worker)-ssh$/.test(name);
}

/** When the installation completed, as far as the snapshot tells. */
export function installedAt({ analysis }: TimelineSource): number {
  return analysis.cluster.version?.history.at(-1)?.completedAt ?? -Infinity;
}

function changeOf(ref: ObjectRef, at: number): Omit<NewEntry, 'title' | 'detail'> {
  return { lane: 'changes', row: ref.kind, ...moment(at), health: 'busy', object: ref };
}

function nameOf({ namespace, name }: ObjectRef): string {
  return namespace ? `${namespace}/${name}` : name;
}
