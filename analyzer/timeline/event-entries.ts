import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { conditionHealth, type Health } from '../objects/conditions.ts';
import { EVENT_KINDS, readEvent, withoutTwins } from '../objects/events.ts';
import { isoTime, SECOND } from '../text/time.ts';
import { moment, overlaps, type NewEntry, type TimeRange } from './entry.ts';
import { precisionOf, type TimelineSource } from './source.ts';

/** What events say of a node, which its conditions have forgotten. */
const NODE_EVENTS = new Map<string, { says: string; health: Health; lane?: 'reboots' }>([
  ['Rebooted', { says: 'came back from a reboot', health: 'warn', lane: 'reboots' }],
  ['Reboot', { says: 'was told to reboot', health: 'busy', lane: 'reboots' }],
  ['NodeNotReady', { says: 'became NotReady', health: 'bad' }],
  ['NodeReady', { says: 'became Ready', health: 'ok' }],
  ['NodeNotSchedulable', { says: 'was cordoned', health: 'warn' }],
  ['NodeSchedulable', { says: 'was uncordoned', health: 'ok' }],
  ['Drain', { says: 'began to drain', health: 'busy' }],
  ['OSUpdateStarted', { says: 'began to update its OS', health: 'busy' }],
  ['NodeDone', { says: 'reached its config', health: 'ok' }],
  ['RemovingNode', { says: 'was removed', health: 'warn' }],
]);

const NODE_REASON = new RegExp(String.raw`reason"?: ?"?(?:${[...NODE_EVENTS.keys()].join('|')})\b`);
const STATUS_CHANGE = /changed\s+from\s+(?:True|False|Unknown)\s/;
/** Operators built on library-go report each change of their conditions so. */
const OPERATOR_STATUS = /^Status for (?:cluster)?operator[/ ](\S+) changed: /;
const TRANSITION =
  /(?:: |,)(Available|Progressing|Degraded|Upgradeable) changed from (?:True|False|Unknown) to (True|False|Unknown)(?: \("((?:[^"\\]|\\.){0,600}))?/g;
const TIMES = /\d{4}-\d\d-\d\dT[\d:]{8}(?:\.\d+)?Z?/g;

/** Warnings, and the normal events that tell the earlier states of nodes and operators. */
export function eventEntries(source: TimelineSource): NewEntry[] {
  const entries: NewEntry[] = [];
  for (const event of events(source, mayMatter)) {
    const entry = plainEntry(source, event);
    if (!entry) continue;
    const told = [...nodeEntries(entry), ...operatorEntries(entry)];
    entries.push(...(told.length === 0 && entry.health === 'warn' ? [entry] : told));
  }
  return entries;
}

/** Most events hold none of the three words, and looking for a word is several times quicker than a pattern. */
function mayMatter(text: string): boolean {
  return (
    text.includes('Warning') ||
    (text.includes('Node') && NODE_REASON.test(text)) ||
    (text.includes('Status') && STATUS_CHANGE.test(text))
  );
}

/** Every event of a span, the normal ones too, oldest first. */
export function eventsWithin(source: TimelineSource, range: TimeRange): NewEntry[] {
  const [from, to] = [isoTime(range.from).slice(0, -1), isoTime(range.to + SECOND)];
  const mayOverlap = (text: string): boolean => {
    const times: string[] = text.match(TIMES) ?? [];
    // Only times in UTC can be compared as text.
    if (times.length === 0 || times.some((time) => !time.endsWith('Z'))) return true;
    return times.some((time) => time >= from) && times.some((time) => time <= to);
  };
  const entries: NewEntry[] = [];
  for (const event of events(source, mayOverlap)) {
    const entry = plainEntry(source, event);
    if (entry && overlaps(entry, range)) entries.push(entry);
  }
  return entries.sort((a, b) => a.at - b.at);
}

function events(source: TimelineSource, mayMatter: (text: string) => boolean): Iterable<KubeObject> {
  return withoutTwins(EVENT_KINDS.map((kind) => source.leanObjects(kind, mayMatter)));
}

function plainEntry(source: TimelineSource, event: KubeObject): NewEntry | null {
  const [{ namespace }, told] = [event.ref, readEvent(event)];
  const at = told.first;
  if (at === null) return null;
  const [until, count, reason] = [Math.max(at, told.last ?? at), told.count ?? 1, told.reason || 'Event'];
  const object = told.about.kind && told.about.name ? told.about : null;
  return {
    lane: 'events',
    row: reason,
    shape: until > at ? 'repeated' : 'moment',
    at,
    until,
    health: told.type === 'Warning' ? 'warn' : 'unknown',
    title: object ? `${reason}: ${object.kind} ${object.name}` : namespace ? `${reason} in ${namespace}` : reason,
    detail: told.message,
    ...(object ? { object } : {}),
    ...(count > 1 ? { count } : {}),
    event: event.ref,
    ...precisionOf(source, event, ['lastTimestamp']),
  };
}

function nodeEntries(entry: NewEntry): NewEntry[] {
  const known = entry.object?.kind === 'Node' ? NODE_EVENTS.get(entry.row) : undefined;
  if (!known || !entry.object) return [];
  const { lane = 'nodes', health, says } = known;
  const node = entry.object.name;
  return [{ ...entry, lane, row: node, health, title: `${node} ${says}`, ...onset(health) }];
}

function operatorEntries({ detail, at, until, event, approximate }: NewEntry): NewEntry[] {
  const name = OPERATOR_STATUS.exec(detail)?.[1];
  if (!name) return [];
  return [...detail.matchAll(TRANSITION)].flatMap(([, type = '', status = '', message = '']) => {
    const health = conditionHealth({ type, status, reason: '' });
    // An event that was repeated knows its first and its last time.
    return [...new Set([at, until])].map((time): NewEntry => ({
      lane: 'operators',
      row: name,
      ...moment(time),
      health,
      title: `${name}: ${type}=${status}`,
      detail: message.replaceAll('\\n', '\n').replaceAll('\\"', '"'),
      object: refTo(KINDS.operator, name),
      ...(event ? { event } : {}),
      ...(approximate ? { approximate } : {}),
      ...onset(health),
    }));
  });
}

function onset(health: Health): { isOnset?: true } {
  return health === 'bad' || health === 'busy' ? { isOnset: true } : {};
}
