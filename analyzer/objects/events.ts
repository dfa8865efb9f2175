import { isKind, KINDS, refTo, type Kind, type KubeObject, type Located, type ObjectRef } from '../manifests/refs.ts';
import { objectAt, textAt, type FieldPath, type JsonObject } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { groupOf, KNOWN_KINDS, NEWER_EVENT } from './names.ts';

export const EVENT_KINDS: Kind[] = [KINDS.event, NEWER_EVENT];

/** Events often name these with the namespace that the event itself is in. */
const CLUSTER_SCOPED =
  /^(?:Node|Namespace|PersistentVolume|CertificateSigningRequest|MachineConfig(?:Pool)?|Cluster(?:Operator|Version|Role|RoleBinding))$/;

export function isEventKind(kind: Kind): boolean {
  return EVENT_KINDS.some((other) => isKind(other, kind));
}

/** The API serves each event in both groups, and a snapshot may hold either or both. */
export function* withoutTwins<Event extends { ref: ObjectRef }>(groups: Iterable<Event>[]): Generator<Event> {
  const seen = new Set<string>();
  for (const events of groups) {
    for (const event of events) {
      const key = `${event.ref.namespace}/${event.ref.name}`;
      if (!seen.has(key)) yield event;
      seen.add(key);
    }
  }
}

export interface ClusterEvent {
  ref: ObjectRef;
  about: ObjectRef;
  type: string;
  reason: string;
  message: string;
  /** The component, and the host if it names one. */
  reporter: string;
  count: number | null;
  first: number | null;
  last: number | null;
}

export interface EventDetail extends ClusterEvent, Located {
  /** Of the object that it is about, which tells that from a later one of the same name. */
  uid: string;
  container: string;
  /** The node that it is about, or was reported from. */
  node: string;
  messageField: FieldPath;
}

const events = new WeakMap<JsonObject, EventDetail>();

/** Reads the events of both API groups. */
export function readEvent({ ref, source, body }: KubeObject): EventDetail {
  const known = events.get(body);
  if (known) return known;
  const text = (...paths: string[]): string =>
    paths.reduce((found, path) => found || textAt(body, ...path.split('.')), '');
  const time = (...paths: string[]): number | null =>
    paths.reduce<number | null>((found, path) => found ?? parseTime(text(path)), null);
  const subject = objectAt(body, 'regarding' in body ? 'regarding' : 'involvedObject');
  const about = subjectOf(subject, ref.namespace);
  const component = text('source.component', 'reportingComponent', 'reportingController');
  const host = text('source.host', 'deprecatedSource.host', ...(component === 'kubelet' ? ['reportingInstance'] : []));
  const began = time('firstTimestamp', 'deprecatedFirstTimestamp', 'eventTime');
  const ended = time('series.lastObservedTime', 'lastTimestamp', 'deprecatedLastTimestamp');
  const created = time('metadata.creationTimestamp');
  const event: EventDetail = {
    ref,
    source,
    about,
    type: text('type'),
    reason: text('reason'),
    message: text('message', 'note').trim(),
    reporter: [component, text('source.host', 'reportingInstance')].filter(Boolean).join(', '),
    count: Number(text('series.count', 'count', 'deprecatedCount')) || null,
    first: began ?? created ?? ended,
    last: ended ?? began ?? created,
    uid: textAt(subject, 'uid'),
    container: /\{(.+)\}/.exec(textAt(subject, 'fieldPath'))?.[1] ?? '',
    node: isKind(about, KINDS.node) ? about.name : host,
    messageField: ['note' in body ? 'note' : 'message'],
  };
  events.set(body, event);
  return event;
}

/** Some reporters leave out its group or its namespace, or write its kind in lower case. */
function subjectOf(subject: JsonObject, eventNamespace: string): ObjectRef {
  const [word, group] = [textAt(subject, 'kind'), groupOf(textAt(subject, 'apiVersion'))];
  const known = KNOWN_KINDS.find(
    (kind) => (group === '' || kind.group === group) && kind.kind.toLowerCase() === word.toLowerCase(),
  );
  const kind = known ?? { group, kind: word };
  // Events about what has no namespace are in `default`.
  const namespace = textAt(subject, 'namespace') || (eventNamespace === 'default' ? '' : eventNamespace);
  return refTo(kind, textAt(subject, 'name'), CLUSTER_SCOPED.test(kind.kind) ? '' : namespace);
}

export function isAbout(subject: ObjectRef, ref: ObjectRef): boolean {
  return (
    subject.name === ref.name &&
    subject.kind.toLowerCase() === ref.kind.toLowerCase() &&
    (subject.group === ref.group || subject.group === '') &&
    (subject.namespace === ref.namespace || ref.namespace === '')
  );
}
