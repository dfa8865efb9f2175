import { auditTrailOf } from '../audit/trail.ts';
import { KINDS } from '../manifests/refs.ts';
import { EVENT_KINDS } from '../objects/events.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { DAY, latest, MINUTE, SECOND } from '../text/time.ts';
import { counted, listed, shortened } from '../text/words.ts';
import { changeEntries, installedAt, type Changes } from './change-entries.ts';
import { clusterEntries } from './cluster-entries.ts';
import { LANE_IDS, type NewEntry, type Timeline, type TimelineEntry } from './entry.ts';
import { eventEntries } from './event-entries.ts';
import { pastedErrorEntries } from './pasted-entries.ts';
import { bootEntries, restartEntries } from './restart-entries.ts';
import { linkSequels } from './sequels.ts';
import type { TimelineSource } from './source.ts';

const LONGEST_DETAIL = 600;
/** No cluster is older, so an earlier time is the stand-in for a missing date. */
const FIRST_REAL_TIME = Date.UTC(2010, 0);

/** `undated` counts the findings that have no entry, for want of a known start. */
export function buildTimeline(source: TimelineSource, ofFindings: NewEntry[], undated: number): Timeline {
  const { collected } = source.graph.cluster;
  const changes = changeEntries(source);
  const stated = [...clusterEntries(source), ...bootEntries(source)];
  const others = [
    ...changes.entries,
    ...stated,
    ...withoutEchoes(eventEntries(source), stated),
    ...restartEntries(source),
    ...pastedErrorEntries(source),
  ];
  // A finding is dated by what it rests on.
  const ages = new Set(others.flatMap(({ approximate, at }) => (approximate ? at : [])));
  const findings = ofFindings.map((entry): NewEntry => (ages.has(entry.at) ? { ...entry, approximate: true } : entry));
  const all = [...findings, ...others];
  const { kept, isDated } = collected?.basis === 'relative' ? onOneClock(all) : { kept: all, isDated: true };

  const end = collected?.at ?? latest(kept.map(({ until }) => until));
  const entries = numbered(
    withEnds(
      kept.sort((a, b) => a.at - b.at || rankOf(a) - rankOf(b)),
      end ?? 0,
    ),
  );
  linkSequels(entries, installedAt(source), source.graph);
  const timeline = { entries, end, isDated };
  return { ...timeline, gaps: gapsOf(source, timeline, changes, all.length - kept.length, undated) };
}

/** Collection takes minutes, so an event may tell that a condition had ended by the time that it was done. */
function withEnds(entries: NewEntry[], end: number): NewEntry[] {
  const conditionOf = ({ title }: NewEntry): string => title.replace(/=\w+$/, '');
  const told = Map.groupBy(
    entries.filter(({ lane, shape }) => lane === 'operators' && shape === 'moment'),
    conditionOf,
  );
  return entries.map((entry) => {
    if (entry.shape !== 'ongoing') return entry;
    const next = told.get(conditionOf(entry))?.find(({ at, title }) => at > entry.at && title !== entry.title);
    return next ? { ...entry, shape: 'span', until: next.at } : { ...entry, until: Math.max(entry.at, end) };
  });
}

/** Gives entries their ids, and makes their text fit to show. */
export function numbered(entries: NewEntry[]): TimelineEntry[] {
  // Events repeat their messages many times over.
  const masked = new Map<string, string>();
  const shown = (text: string): string => {
    const result = masked.get(text) ?? shortened(maskSecrets(text.trim()), LONGEST_DETAIL);
    masked.set(text, result);
    return result;
  };
  return entries.map((entry, id) => ({ ...entry, id, detail: shown(entry.detail) }));
}

/** Within one second, a change comes before what may follow from it, and a finding after what it rests on. */
function rankOf({ lane }: NewEntry): number {
  return lane === 'findings' ? LANE_IDS.length : LANE_IDS.indexOf(lane);
}

/** Leaves out the events that only repeat a condition's last transition or a known boot. */
function withoutEchoes(events: NewEntry[], stated: NewEntry[]): NewEntry[] {
  const byRow = Map.groupBy(stated, ({ lane, row }) => `${lane} ${row}`);
  const echoes = (event: NewEntry, { title, at }: NewEntry): boolean => {
    const after = event.at - at;
    if (event.lane === 'reboots') return event.health === 'warn' && after >= 0 && after < 5 * MINUTE;
    const said = event.title.replace(' became Ready', ': Ready=True').replace(' became NotReady', ': Ready=');
    return Math.abs(after) <= 5 * SECOND && title.startsWith(said);
  };
  return events.filter(
    (event) =>
      event.lane === 'events' ||
      event.shape === 'repeated' ||
      !byRow.get(`${event.lane} ${event.row}`)?.some((entry) => echoes(event, entry)),
  );
}

/** In a paste without a date, ages and dates cannot be placed against each other. The more numerous are kept. */
function onOneClock(entries: NewEntry[]): { kept: NewEntry[]; isDated: boolean } {
  const dated = entries.filter(({ approximate, at }) => !approximate && at >= FIRST_REAL_TIME);
  if (dated.length === 0) return { kept: entries, isDated: false };
  if (dated.length * 2 >= entries.length) return { kept: dated, isDated: true };
  const leftOut = new Set(dated);
  return { kept: entries.filter((entry) => !leftOut.has(entry)), isDated: false };
}

function gapsOf(
  source: TimelineSource,
  { entries, end, isDated }: Omit<Timeline, 'gaps'>,
  { recorded, unrecorded }: Changes,
  unplaced: number,
  undated: number,
): string[] {
  const future = entries.filter(({ at }) => at > (end ?? Infinity) + DAY).length;
  const { reader, graph } = source;
  const kinds = { operators: KINDS.operator, nodes: KINDS.node, pools: KINDS.pool, pods: KINDS.pod };
  const lacking = [
    ...(graph.cluster.version?.history.length ? [] : ['upgrade history']),
    ...Object.entries(kinds).flatMap(([noun, kind]) => (reader.count(kind) === 0 ? noun : [])),
    ...(EVENT_KINDS.some((kind) => reader.count(kind) > 0) ? [] : ['events']),
  ];
  return [
    !isDated && entries.length > 0 && 'The paste has no date, so times count back from its latest moment.',
    unplaced > 0 &&
      `Left out: ${counted(unplaced, 'entry', 'entries')} with ${isDated ? 'an age' : 'a date'}, because nothing says when the commands were run.`,
    undated > 0 && `${counted(undated, 'finding has', 'findings have')} no known start.`,
    lacking.length > 0 && `This snapshot has no ${listed(lacking, 'or')}.`,
    future > 0 &&
      `${counted(future, 'entry is', 'entries are')} dated more than a day after collection, so a clock may be wrong.`,
    auditTrailOf(graph).isCut &&
      'The audit logs hold too many writes to list. Those of service accounts, and the oldest, are left out.',
    recorded.length <= unrecorded.length &&
      `${recorded.length === 0 ? 'No object has' : `Only ${counted(recorded.length, 'kind of object has', 'kinds of object have')}`} managedFields, so edits may be missing. oc get prints them with --show-managed-fields.`,
  ].filter((gap) => gap !== false);
}
