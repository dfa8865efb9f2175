import { readLine } from '../logs/line.ts';
import type { LogOrigin } from '../snapshot/log-origin.ts';
import { hasYear } from '../text/log-time.ts';
import { HOUR, MINUTE, SECOND } from '../text/time.ts';
import { compareText } from '../text/words.ts';

/** What etcd logs when it is slow, in the words of 3.3 and of later releases. */
export const DELAYS = [
  {
    id: 'request',
    title: 'Slow requests',
    pattern: /apply request took too long|took too long \(.{1,30}\) to execute/,
  },
  { id: 'disk', title: 'Slow disk syncs', pattern: /slow fdatasync|sync duration of / },
  { id: 'heartbeat', title: 'Late heartbeats', pattern: /failed to send out heartbeat on time/ },
  {
    id: 'read',
    title: 'Slow read indexes',
    pattern: /ReadIndex response took too long|timed out waiting for read index/,
  },
] as const;
export type DelayKind = (typeof DELAYS)[number]['id'];

const ELECTION = /(?:elected leader|changed leader from \w+ to) (\w+) at term (\d+)/;
const QUOTA = /"quota-size-bytes":(\d+)/;
const DURATION =
  /(?:"(?:took|exceeded-duration)":"|took too long \(|sync duration of |timeout for )((?:[\d.]+(?:ms|[µu]s|ns|[hms]))+)/;
const UNITS: Record<string, number> = { h: HOUR, m: MINUTE, s: SECOND, ms: 1 };

/** Matches every line that `DelayTally` can use. */
export const ETCD_LINES = [...DELAYS.map(({ pattern }) => pattern), ELECTION, QUOTA]
  .map(({ source }) => source)
  .join('|');

export interface LinePlace {
  source: string;
  line: number;
}

/** The delays of one kind that one member logged in one minute, and where the longest is. */
export interface DelayMinute extends LinePlace {
  kind: DelayKind;
  time: number;
  count: number;
  longest: number | null;
}

export interface MemberLog {
  name: string;
  sources: string[];
  /** The spans of time that its logs cover. Outside them nothing is known. */
  covered: [from: number, to: number][];
  minutes: DelayMinute[];
  /** Delays on lines without a date, which no chart can show. */
  undated: number;
  quota: number | null;
}

export interface Election extends LinePlace {
  term: number;
  leaderId: string;
  time: number | null;
}

export function memberOfLog(origin: LogOrigin | null): string | null {
  const isEtcd = origin?.program === 'etcd' || origin?.program === 'etcd-member';
  return isEtcd ? (origin.pod?.replace(/^etcd-(?:member-)?/, '') ?? origin.node ?? 'etcd') : null;
}

export class DelayTally {
  private readonly collectedAt: number | null;
  private readonly members = new Map<string, Omit<MemberLog, 'minutes'> & { minutes: Map<string, DelayMinute> }>();
  private readonly elections = new Map<number, Election>();

  constructor(collectedAt: number | null) {
    this.collectedAt = collectedAt;
  }

  /** False for a log that repeats another of that member, as `current.insecure.log` can. */
  addLog(name: string, source: string, from: number | null, to: number | null): boolean {
    const member = this.member(name);
    if (member.covered.some(([first, last]) => first === from && last >= (to ?? first))) return false;
    member.sources.push(source);
    if (from !== null && to !== null && hasYear(from)) member.covered.push([from, to]);
    return true;
  }

  addLine(name: string, text: string, place: LinePlace): void {
    const member = this.member(name);
    const stated = readLine(text, this.collectedAt).time;
    const time = stated !== null && hasYear(stated) ? stated : null;
    const kind = DELAYS.find(({ pattern }) => pattern.test(text))?.id;
    if (!kind) {
      const [, leaderId, term] = ELECTION.exec(text) ?? [];
      const known = this.elections.get(Number(term));
      // A member that starts later logs the leader of the running term too.
      if (leaderId && (!known || (time ?? Infinity) < (known.time ?? Infinity)))
        this.elections.set(Number(term), { ...place, term: Number(term), leaderId, time });
      member.quota = Number(QUOTA.exec(text)?.[1]) || member.quota;
    } else if (time === null) member.undated++;
    else {
      const start = time - (time % MINUTE);
      const minute = member.minutes.get(`${kind} ${start}`) ?? { ...place, kind, time: start, count: 0, longest: null };
      const duration = durationIn(text);
      if (duration !== null && duration > (minute.longest ?? -1)) Object.assign(minute, place, { longest: duration });
      minute.count++;
      member.minutes.set(`${kind} ${start}`, minute);
    }
  }

  result(): { logs: MemberLog[]; elections: Election[] } {
    return {
      logs: [...this.members.values()]
        .map((member) => ({ ...member, minutes: [...member.minutes.values()].sort((a, b) => a.time - b.time) }))
        .sort((a, b) => compareText(a.name, b.name)),
      elections: [...this.elections.values()].sort((a, b) => b.term - a.term),
    };
  }

  private member(name: string): NonNullable<ReturnType<DelayTally['members']['get']>> {
    const empty = { name, sources: [], covered: [], minutes: new Map<string, DelayMinute>(), undated: 0, quota: null };
    const member = this.members.get(name) ?? empty;
    this.members.set(name, member);
    return member;
  }
}

function durationIn(text: string): number | null {
  const duration = DURATION.exec(text)?.[1];
  return duration === undefined ? null : goDuration(duration);
}

/** Milliseconds in Go's `1m2.5s` or `850µs`. */
export function goDuration(text: string): number {
  return [...text.matchAll(/([\d.]+)(ms|[µu]s|ns|[hms])/g)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? (unit === 'ns' ? 1e-6 : 1e-3)),
    0,
  );
}

export function formatMilliseconds(time: number): string {
  return time < SECOND ? `${time < 10 ? time.toFixed(1) : Math.round(time)} ms` : `${(time / SECOND).toFixed(1)} s`;
}

const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 360, 720, 1440].map((minutes) => minutes * MINUTE);

interface DelayChart {
  from: number;
  to: number;
  step: number;
  highest: number;
  /** For each member, the bars that are not empty. */
  bars: DelayMinute[][];
}

/** One axis for all members, cut into at most `most` bars. Null if no log has a date. */
export function chartDelays(logs: MemberLog[], kind: DelayKind, most: number): DelayChart | null {
  const times = logs.flatMap(({ covered, minutes }) => [...covered.flat(), ...minutes.map(({ time }) => time)]);
  if (times.length === 0) return null;
  const [first, last] = [times.reduce((a, b) => Math.min(a, b)), times.reduce((a, b) => Math.max(a, b))];
  const day = 24 * HOUR;
  const step = STEPS.find((size) => (last - first) / size < most) ?? Math.ceil((last - first) / most / day) * day;
  const bars = logs.map(({ minutes }) => {
    const groups = Map.groupBy(
      minutes.filter((minute) => minute.kind === kind),
      ({ time }) => time - (time % step),
    );
    return [...groups].map(([time, group]) => ({ ...sumOf(group), time }) as DelayMinute);
  });
  const highest = bars.flat().reduce((top, { count }) => Math.max(top, count), 0);
  return { from: first - (first % step), to: last - (last % step) + step, step, highest, bars };
}

/** The minute with the longest delay, carrying the count of all. */
export function sumOf(minutes: DelayMinute[]): DelayMinute | undefined {
  const count = minutes.reduce((sum, minute) => sum + minute.count, 0);
  const worst = minutes.reduce((a, b) => ((b.longest ?? -1) > (a?.longest ?? -1) ? b : a), minutes[0]);
  return worst && { ...worst, count };
}
