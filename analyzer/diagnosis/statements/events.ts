import { KINDS, refKey, refTo, type KubeObject, type ObjectRef } from '../../manifests/refs.ts';
import { nodeNamed, type Cluster } from '../../objects/cluster.ts';
import type { TroubledPod } from '../../objects/pod-trouble.ts';
import type { SnapshotReader } from '../../snapshot/reader.ts';
import { textAt } from '../../text/json.ts';
import { isoTime, MINUTE, parseTime } from '../../text/time.ts';
import { valuesOfPod } from './pods.ts';
import { valuesOfRef, type Statement } from './statement.ts';

/** So few that all can be read, as in a paste. */
const FEW_EVENTS = 300;
/** The kubelet stops repeating an event long before the failure ends. */
const POD_WINDOW = 180 * MINUTE;
const RECENT = 10 * MINUTE;
const TIMES = /\d{4}-\d\d-\d\dT[\d:]{8}/g;

interface Event extends KubeObject {
  about: ObjectRef;
  text: string;
  first: number | null;
  last: number | null;
}

/** Events are history. A warning counts only if its object is still in trouble, or it is still being repeated. */
export function eventStatements(cluster: Cluster, reader: SnapshotReader, pods: TroubledPod[]): Statement[] {
  const troubled = new Map(pods.map((pod) => [refKey(pod.ref), pod]));
  const now = cluster.collected?.at ?? null;
  const holdsPods = reader.count(KINDS.pod) > 0;

  const stillHolds = ({ ref, body, about, first, last }: Event): boolean => {
    const isPasted = reader.pastedField(ref, ['message']) !== null;
    // Some failures are announced as normal events, such as a claim that finds no volume.
    if (!isPasted && textAt(body, 'type') === 'Normal') return false;
    const pod = troubled.get(refKey(about));
    // What was said before the present trouble began is about an earlier one.
    if (pod) return isPasted || (last ?? Infinity) >= (pod.since ?? 0);
    if (about.kind === 'Pod' && (reader.object(about) || (holdsPods && !isPasted))) return false;
    if (isPasted) return true;
    if (about.kind === 'Node' && nodeNamed(cluster, about.name)?.health === 'ok') return false;
    return now !== null && first !== null && last !== null && now - last < RECENT && last - first > RECENT;
  };

  const events = candidates(reader, pods, now).map(readEvent);
  return [...Map.groupBy(events, ({ about }) => refKey(about))].flatMap(([key, ofObject]) => {
    const pod = troubled.get(key);
    return ofObject.filter(stillHolds).map((event) => ({
      place: 'event',
      owner: event,
      field: ['message'],
      text: event.text,
      since: pod?.since ?? event.first,
      values: pod ? valuesOfPod(pod) : valuesOfRef(event.about),
      ceiling: event.about.kind === 'Node' ? undefined : 'warning',
      sequel: ofObject
        .filter((other) => other !== event && (other.last ?? 0) >= (event.last ?? Infinity))
        .map(({ text }) => text),
    }));
  });
}

function candidates(reader: SnapshotReader, pods: TroubledPod[], now: number | null): KubeObject[] {
  if (reader.count(KINDS.event) <= FEW_EVENTS || now === null) return reader.objects(KINDS.event);
  const names = new Set(pods.map(({ ref }) => ref.name));
  const [podStart, otherStart] = [isoTime(now - POD_WINDOW), isoTime(now - RECENT)];
  return reader.siftedObjects(KINDS.event, (text) => {
    if (!text.includes('Warning')) return false;
    const pod = /kind"?: ?"?Pod"?,?\s+(?:"namespace":[^,]*,\s*)?"?name"?: ?"?([\w.-]+)/.exec(text)?.[1];
    if (pod !== undefined && !names.has(pod)) return false;
    return (text.match(TIMES) ?? []).some((time) => time >= (pod === undefined ? otherStart : podStart));
  });
}

function readEvent(event: KubeObject): Event {
  const { body } = event;
  const timeAt = (...path: string[]): number | null => parseTime(textAt(body, ...path));
  const involved = (field: string): string => textAt(body, 'involvedObject', field);
  const kind = involved('kind');
  const created = timeAt('eventTime') ?? timeAt('metadata', 'creationTimestamp');
  return {
    ...event,
    about: refTo(
      { group: '', kind },
      involved('name'),
      kind === 'Node' ? '' : involved('namespace') || event.ref.namespace,
    ),
    text: [textAt(body, 'reason'), textAt(body, 'message')].filter(Boolean).join(': '),
    first: timeAt('firstTimestamp') ?? created,
    last: timeAt('series', 'lastObservedTime') ?? timeAt('lastTimestamp') ?? created,
  };
}
