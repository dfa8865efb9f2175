import { isKind, KINDS, refTo, type Kind, type KubeObject, type Located, type ObjectRef } from '../manifests/refs.ts';
import { objectAt, textAt, type FieldPath, type JsonObject } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { groupOf, KNOWN_KINDS, NEWER_EVENT } from './names.ts';

export const EVENT_KINDS: Kind[] = [KINDS.event, NEWER_EVENT];

/** Events often name these with the namespace that the event itself is in. */
const CLUSTER_SCOPED =
  /^(?:Node|Namespace|PersistentVolume|CertificateSigningRequest|MachineConfig(?:Pool)?|Cluster(?:Operator|Version|Role|RoleBinding))$/;

const KINDS_BY_WORD = Map.groupBy(KNOWN_KINDS, ({ kind }) => kind.toLowerCase());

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

/** A table reads each event once for every column. Remembering all of them costs more than reading one again. */
let lastRead: { body: JsonObject; event: EventDetail } | undefined;

/** Reads the events of both API groups. */
export function readEvent({ ref, source, body }: KubeObject): EventDetail {
  if (lastRead?.body === body) return lastRead.event;
  const subject = objectAt(body, 'regarding' in body ? 'regarding' : 'involvedObject');
  const about = subjectOf(subject, ref.namespace);
  const [reporter, series] = [objectAt(body, 'source'), objectAt(body, 'series')];
  const text = (field: string, within = body): string => (field in within ? textAt(within, field) : '');
  const time = (field: string, within = body): number | null =>
    field in within ? parseTime(textAt(within, field)) : null;
  const component = text('component', reporter) || text('reportingComponent') || text('reportingController');
  const instance = text('host', reporter) || text('reportingInstance');
  const host =
    text('host', reporter) || textAt(body, 'deprecatedSource', 'host') || (component === 'kubelet' ? instance : '');
  const began = time('firstTimestamp') ?? time('deprecatedFirstTimestamp') ?? time('eventTime');
  const ended = time('lastObservedTime', series) ?? time('lastTimestamp') ?? time('deprecatedLastTimestamp');
  const created = began === null ? time('creationTimestamp', objectAt(body, 'metadata')) : null;
  const event: EventDetail = {
    ref,
    source,
    about,
    type: text('type'),
    reason: text('reason'),
    message: (text('message') || text('note')).trim(),
    reporter: component && instance ? `${component}, ${instance}` : component || instance,
    count: Number(text('count', series) || text('count') || text('deprecatedCount')) || null,
    first: began ?? created ?? ended,
    last: ended ?? began ?? created,
    uid: textAt(subject, 'uid'),
    container: /\{(.+)\}/.exec(textAt(subject, 'fieldPath'))?.[1] ?? '',
    node: isKind(about, KINDS.node) ? about.name : host,
    messageField: ['note' in body ? 'note' : 'message'],
  };
  lastRead = { body, event };
  return event;
}

/** As Go writes an event: by itself, and as an item of a list. */
const SUBJECT_NAMES = ['', '  '].map(
  (margin) =>
    new RegExp(
      `\\n${margin}(?:involvedObject|regarding):\\n(?:${margin}  \\w+: .*\\n)*?${margin}  name: ([a-z][\\w.:-]*)\\n(?!${margin}   )`,
    ),
);

/** The name of what an event is about, without parsing it. Undefined if its text does not make that plain. */
export function subjectNameIn(text: string): string | undefined {
  return SUBJECT_NAMES[Number(text.startsWith('- '))]?.exec(text)?.[1];
}

/** Some reporters leave out its group or its namespace, or write its kind in lower case. */
function subjectOf(subject: JsonObject, eventNamespace: string): ObjectRef {
  const [word, group] = [textAt(subject, 'kind'), groupOf(textAt(subject, 'apiVersion'))];
  const known = KINDS_BY_WORD.get(word.toLowerCase())?.find((kind) => group === '' || kind.group === group);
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
