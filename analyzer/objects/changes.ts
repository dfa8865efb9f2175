import { MCO, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { listAt, objectAt, textAt, valueAt, type FieldPath, type JsonObject } from '../text/json.ts';
import { parseTime, SECOND } from '../text/time.ts';
import { writerOf } from './managers.ts';

/** An object remembers, for each client, the time of its last write and the fields that it owns. */
export interface Change {
  object: KubeObject;
  at: number;
  /** Null if the object does not record who made it. */
  by: string | null;
  isCreation: boolean;
  /** All that this client has set. The record does not say which of them its last write touched. */
  fields: FieldPath[];
}

const SETTINGS_GROUPS = new Set([
  'config.openshift.io',
  'operator.openshift.io',
  'imageregistry.operator.openshift.io',
  'samples.operator.openshift.io',
  'admissionregistration.k8s.io',
  MCO,
]);
const MANAGER = /manager"?: ?"?([^\n",]+)/g;

export function isSetting({ group, kind, namespace, name }: ObjectRef): boolean {
  if (SETTINGS_GROUPS.has(group) || kind === 'Node') return true;
  return namespace === 'openshift-config' || (kind === 'ConfigMap' && name.endsWith('monitoring-config'));
}

/** A client that is neither a known tool nor part of the cluster is, on anything but settings, most likely a controller. */
function isOutsider(manager: string, ref: ObjectRef, nodeNames: Set<string>): boolean {
  const writer = manager === '' || manager.startsWith('{') ? 'machinery' : writerOf(manager, nodeNames);
  return writer === 'client' || (writer === 'unknown' && isSetting(ref));
}

/** Spares parsing an object that `changesTo` would find nothing in. */
export function mayHaveChanges(text: string, ref: ObjectRef, nodeNames: Set<string>): boolean {
  return [...text.matchAll(MANAGER)].some(([, manager = '']) => isOutsider(manager.trim(), ref, nodeNames));
}

/** Whether the text of an object records its writers, and all are parts of the cluster or of an add-on. */
export function isOnlyByMachinery(text: string, nodeNames: Set<string>): boolean {
  const writers = [...text.matchAll(MANAGER)].map(([, manager = '']) => writerOf(manager.trim(), nodeNames));
  return writers.length > 0 && writers.every((writer) => writer === 'machinery');
}

/** Writes from outside the cluster, by `managedFields`. */
export function changesTo(object: KubeObject, nodeNames: Set<string>): Change[] {
  const { ref, body } = object;
  const createdAt = createdAtOf(object);
  return listAt(body, 'metadata', 'managedFields').flatMap((record): Change[] => {
    const [by, at, owned] = [
      textAt(record, 'manager'),
      parseTime(textAt(record, 'time')),
      objectAt(record, 'fieldsV1'),
    ];
    if (at === null || !isOutsider(by, ref, nodeNames)) return [];
    // Reporting a status is what controllers do.
    const isReport = 'f:status' in owned || textAt(record, 'subresource') === 'status';
    if (isReport && writerOf(by, nodeNames) === 'unknown') return [];
    const isMetadata = (field: FieldPath): number => Number(field[0] === 'metadata');
    const fields = leavesOf(owned, body, [])
      .filter((field) => !String(field.at(-1)).endsWith('/last-applied-configuration'))
      .sort((a, b) => isMetadata(a) - isMetadata(b));
    return [{ object, at, by, isCreation: createdAt !== null && Math.abs(at - createdAt) <= SECOND, fields }];
  });
}

const overlap = (a: FieldPath, b: FieldPath): boolean => a.every((step, at) => at >= b.length || step === b[at]);

/** The last change from outside that could have set this field. */
export function lastChangeOf(object: KubeObject, field: FieldPath, nodeNames: Set<string>): Change | null {
  const changes = changesTo(object, nodeNames).filter(({ fields }) => fields.some((own) => overlap(own, field)));
  return changes.sort((a, b) => b.at - a.at)[0] ?? null;
}

/** The creation time is there even without `managedFields`. */
export function creationOf(object: KubeObject): Change | null {
  const at = createdAtOf(object);
  const creator = listAt(object.body, 'metadata', 'managedFields').find(
    (record) => parseTime(textAt(record, 'time')) === at,
  );
  return at === null ? null : { object, at, by: textAt(creator, 'manager') || null, isCreation: true, fields: [] };
}

/** All who have written to it, the cluster's own parts included. */
export function managersOf({ body }: KubeObject): string[] {
  return listAt(body, 'metadata', 'managedFields').map((record) => textAt(record, 'manager'));
}

export function createdAtOf({ body }: Pick<KubeObject, 'body'>): number | null {
  return parseTime(textAt(body, 'metadata', 'creationTimestamp'));
}

/** `f:name` is a field, and `k:{"name":"a"}` the item of a list that has those values. */
function leavesOf(owned: JsonObject, value: unknown, path: FieldPath): FieldPath[] {
  const below = Object.keys(owned).flatMap((key) => {
    const step = key.startsWith('f:') ? key.slice(2) : key.startsWith('k:') ? itemWith(key, value) : -1;
    return step === -1 ? [] : leavesOf(objectAt(owned, key), valueAt(value, step), [...path, step]);
  });
  return below.length > 0 || path.length === 0 ? below : [path];
}

function itemWith(key: string, list: unknown): number {
  const wanted = [...key.matchAll(/"(\w+)":"?([^",}]*)/g)];
  return listAt(list).findIndex((item) =>
    wanted.every(([, field = '', text]) => [text, ''].includes(textAt(item, field))),
  );
}
