import { HEALTH_ORDER, type Health } from '../objects/conditions.ts';
import { DAY, HOUR, MINUTE } from '../text/time.ts';
import { LANE_IDS, type Lane, type Timeline, type TimelineEntry, type TimeRange } from './entry.ts';

/** The gravest first. */
export const HEALTHS: Health[] = ['bad', 'warn', 'busy', 'unknown', 'ok'];
export const SHAPES: TimelineEntry['shape'][] = ['moment', 'span', 'ongoing', 'repeated'];

interface MarkRow {
  lane: Lane;
  name: string;
  /** Stands in place of the name, for a row whose mark carries that. */
  caption?: string;
  /** Set if something in it was not sound at collection, or is a change that something followed. */
  isTroubled: boolean;
}

/** All that is needed to draw entries, in columns, so that a hundred thousand cross to the window at once. */
export interface Marks {
  /** By lane, and within it the most telling first. */
  rows: MarkRow[];
  id: Uint32Array;
  at: Float64Array;
  until: Float64Array;
  /** Positions in `rows`, `HEALTHS` and `SHAPES`. */
  row: Uint32Array;
  health: Uint8Array;
  shape: Uint8Array;
  /** By id, the words to write on the few marks that have room for them. */
  labels: Map<number, string>;
}

/** Keeps the entries that hold every word of the filter. */
export function matchingEntries(entries: TimelineEntry[], filter: string): TimelineEntry[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  return entries.filter(({ title, detail, row, object }) => {
    const text = `${title} ${detail} ${row} ${object?.namespace ?? ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export function marksOf(entries: TimelineEntry[]): Marks {
  const byLane = Map.groupBy(entries, ({ lane }) => lane);
  const rows: MarkRow[] = [];
  const rowOf = new Uint32Array((entries.at(-1)?.id ?? 0) + 1);
  for (const lane of LANE_IDS) {
    const groups = [...Map.groupBy(byLane.get(lane) ?? [], ({ row }) => row)]
      .map(([name, members]) => ({ name, members, gravity: gravityOf(members) }))
      .sort((a, b) =>
        lane === 'findings'
          ? (a.members[0]?.rank ?? 0) - (b.members[0]?.rank ?? 0)
          : a.gravity - b.gravity || orderWithin(lane, a, b),
      );
    for (const { name, members, gravity } of groups) {
      for (const { id } of members) rowOf[id] = rows.length;
      rows.push({ lane, name, caption: members[0]?.caption, isTroubled: gravity < HEALTH_ORDER.ok });
    }
  }
  const column = (value: (entry: TimelineEntry) => number): number[] => entries.map(value);
  return {
    rows,
    id: Uint32Array.from(column(({ id }) => id)),
    at: Float64Array.from(column(({ at }) => at)),
    until: Float64Array.from(column(({ until }) => until)),
    row: Uint32Array.from(column(({ id }) => rowOf[id] ?? 0)),
    health: Uint8Array.from(column(({ health }) => HEALTHS.indexOf(health))),
    shape: Uint8Array.from(column(({ shape }) => SHAPES.indexOf(shape))),
    labels: new Map(entries.filter(isLabelled).map((entry) => [entry.id, labelOf(entry)])),
  };
}

const LEAD_UP_FACTOR = 5;
const BY_COUNT = new Set<Lane>(['events', 'restarts', 'logs']);
const collator = new Intl.Collator('en', { numeric: true });

interface Group {
  name: string;
  members: TimelineEntry[];
}

function orderWithin(lane: Lane, a: Group, b: Group): number {
  if (lane === 'changes') return (b.members.at(-1)?.at ?? 0) - (a.members.at(-1)?.at ?? 0);
  return BY_COUNT.has(lane) ? b.members.length - a.members.length : collator.compare(a.name, b.name);
}

function gravityOf(entries: TimelineEntry[]): number {
  return entries.reduce(
    (gravest, { lane, shape, health, followedBy }) =>
      shape === 'ongoing' || (shape === 'span' && lane !== 'upgrade') || followedBy
        ? Math.min(gravest, HEALTH_ORDER[health])
        : gravest,
    HEALTH_ORDER.ok,
  );
}

function isLabelled({ lane, shape }: TimelineEntry): boolean {
  return lane === 'findings' || lane === 'changes' || shape === 'span' || shape === 'ongoing';
}

/** The row's name stands beside the mark already. */
function labelOf({ lane, title, row }: TimelineEntry): string {
  const isNamedByRow = lane === 'pools' || lane === 'operators' || lane === 'nodes' || row === 'Cluster version';
  return isNamedByRow && title.startsWith(row) ? title.slice(row.length).replace(/^:? (?:is )?/, '') : title;
}

/** From the first entry to the last, or to collection. */
export function wholeRange({ entries, end }: Timeline): TimeRange | null {
  const [first] = entries;
  if (!first) return null;
  return { from: first.at, to: entries.reduce((last, { until }) => Math.max(last, until), end ?? first.at) };
}

/** Where to look first: from the start of the present trouble to collection, or else the last day. */
export function openingRange(timeline: Timeline): TimeRange | null {
  const whole = wholeRange(timeline);
  if (!whole) return null;
  const { entries } = timeline;
  const end = timeline.end ?? whole.to;
  // Collection takes a while, but a time far beyond it comes from a wrong clock.
  const to = entries.reduce((last, { until }) => (until <= end + DAY ? Math.max(last, until) : last), end);
  const past = entries.filter(({ at }) => at <= to);
  const start = troubleStart(past, to);
  const from =
    start === undefined ? Math.min(to - DAY, past.at(-1)?.at ?? to) : Math.min(start - 10 * MINUTE, to - HOUR);
  return { from: Math.min(Math.max(whole.from, from), to), to };
}

/** The failures, and what led up to them. A warning that has stood for far longer must not squeeze them into a sliver. */
function troubleStart(entries: TimelineEntry[], end: number): number | undefined {
  const onsets = entries.filter(({ shape, isOnset }) => shape === 'ongoing' && isOnset);
  const failures = onsets.filter(({ health }) => health === 'bad');
  const gravest = failures.length > 0 ? failures : onsets;
  const first = gravest.find(({ at }) => at >= end - 7 * DAY) ?? gravest.at(-1);
  return first && onsets.find(({ at }) => end - at <= Math.max(end - first.at, 0) * LEAD_UP_FACTOR)?.at;
}
