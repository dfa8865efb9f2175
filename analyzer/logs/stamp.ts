import { NO_YEAR } from '../text/log-time.ts';
import { DAY, MINUTE, MONTHS } from '../text/time.ts';

// Every line of a gigabyte passes through here, so digits are read by hand: Date.parse would take most of the time.

interface Stamp {
  time: number;
  /** The position after it. */
  end: number;
}

const DATED = /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,12})?/y;
const ZONE = /Z|[+-]\d\d:?\d\d| [+-]\d{4}(?: [A-Z]{3,5})?(?: m=\+[\d.]+)?| UTC/y;
const KLOG = /[01]\d[0-3]\d \d\d:\d\d:\d\d(?:\.\d{1,9})?/y;
const BRACKETED = /\[[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]\d [\d:.]{8,18} \d{4}\]/y;
const SYSLOG = /[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d(?:\.\d{1,9})?/y;

/** The position after what a sticky pattern matches at `at`, or -1. */
export function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** `2024-10-24T13:00:11.5Z`, `2024/10/24 13:00:11` and their like. Without a zone it is UTC. */
export function datedStamp(text: string, at: number): Stamp | null {
  const clockEnd = endOf(DATED, text, at);
  if (clockEnd === -1) return null;
  const year = pair(text, at) * 100 + pair(text, at + 2);
  const [month, day] = [pair(text, at + 5), pair(text, at + 8)];
  if (year < 1970 || !isDate(month, day)) return null;
  const time = startOfDay(year, month, day) + clock(text, at + 11, clockEnd);
  if (text[clockEnd] === 'Z') return { time, end: clockEnd + 1 };
  const end = endOf(ZONE, text, clockEnd);
  const sign = text[clockEnd] === ' ' ? clockEnd + 1 : clockEnd;
  if (end === -1 || text[sign] === 'U') return { time, end: Math.max(end, clockEnd) };
  const offset = (pair(text, sign + 1) * 60 + pair(text, text[sign + 3] === ':' ? sign + 4 : sign + 3)) * MINUTE;
  return { time: text[sign] === '-' ? time + offset : time - offset, end };
}

/** `1024 13:00:11.679593`, as it follows klog's severity. */
export function klogStamp(text: string, at: number, collectedAt: number | null): Stamp | null {
  const end = endOf(KLOG, text, at);
  return end === -1 ? null : undated(pair(text, at), pair(text, at + 2), clock(text, at + 5, end), end, collectedAt);
}

/** `Oct 24 13:00:11.679593` */
export function syslogStamp(text: string, at: number, collectedAt: number | null): Stamp | null {
  const end = endOf(SYSLOG, text, at);
  if (end === -1) return null;
  const month = MONTHS.indexOf(text.slice(at, at + 3)) + 1;
  const clockAt = text[at + 5] === ' ' ? at + 6 : at + 7;
  const day = clockAt === at + 7 && text[at + 4] !== ' ' ? pair(text, at + 4) : text.charCodeAt(clockAt - 2) - 48;
  return undated(month, day, clock(text, clockAt, end), end, collectedAt);
}

/** `[Thu Oct 24 13:00:11 2024]`, as `dmesg -T` and Apache write it. */
export function bracketedStamp(text: string, at: number): Stamp | null {
  const end = endOf(BRACKETED, text, at);
  const stamp = end === -1 ? null : syslogStamp(text, at + 5, null);
  return stamp && { time: new Date(stamp.time).setUTCFullYear(Number(text.slice(end - 5, end - 1))), end };
}

let latest = { limit: NaN, year: NO_YEAR };

/** Chooses the year as `withYear` does. */
function undated(month: number, day: number, ofDay: number, end: number, collectedAt: number | null): Stamp | null {
  if (!isDate(month, day)) return null;
  if (collectedAt === null) return { time: startOfDay(NO_YEAR, month, day) + ofDay, end };
  const limit = collectedAt + DAY;
  if (latest.limit !== limit) latest = { limit, year: new Date(limit).getUTCFullYear() };
  const time = startOfDay(latest.year, month, day) + ofDay;
  return { time: time <= limit ? time : startOfDay(latest.year - 1, month, day) + ofDay, end };
}

let lastDay = { key: 0, time: 0 };

function startOfDay(year: number, month: number, day: number): number {
  const key = (year * 16 + month) * 32 + day;
  if (lastDay.key !== key) lastDay = { key, time: Date.UTC(year, month - 1, day) };
  return lastDay.time;
}

function isDate(month: number, day: number): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

function pair(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

/** Milliseconds since midnight. */
function clock(text: string, at: number, end: number): number {
  let time = ((pair(text, at) * 60 + pair(text, at + 3)) * 60 + pair(text, at + 6)) * 1000;
  for (let digit = at + 9, worth = 100; digit < end && worth >= 1; digit++, worth /= 10)
    time += (text.charCodeAt(digit) - 48) * worth;
  return time;
}
