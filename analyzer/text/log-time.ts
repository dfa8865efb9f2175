import { DAY, MONTHS, parseTime } from './time.ts';

/**
 * klog and journal lines carry no year, and the collection time is not known while they are read. Their times are
 * placed in this leap year, long before any real log, and moved to the right year later.
 */
export const NO_YEAR = 1972;

const ISO =
  /^(?:time="|ts=|\{"level":"\w+","ts":"|\[|[A-Z][a-z]{2} )?(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?: (?=[+-]\d{4} ))?(Z|[+-]\d\d:?\d\d)?/;
const KLOG = /^[IWEF](\d\d)(\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?)/;
const JOURNAL = /^([A-Z][a-z]{2}) ([ \d]\d) (\d\d:\d\d:\d\d(?:\.\d+)?) /;
const DMESG = /^\[[A-Z][a-z]{2} ([A-Z][a-z]{2}) ([ \d]\d) (\d\d:\d\d:\d\d) (\d{4})\]/;

/** The time at the start of a log line. */
export function timeOfLine(line: string): number | null {
  const iso = ISO.exec(line);
  if (iso) return parseTime(`${iso[1]}-${iso[2]}-${iso[3]}T${iso[4]}${iso[5] ?? 'Z'}`);
  const klog = KLOG.exec(line);
  if (klog) return parseTime(`${NO_YEAR}-${klog[1]}-${klog[2]}T${klog[3]}Z`);
  const journal = JOURNAL.exec(line) ?? DMESG.exec(line);
  if (!journal) return null;
  const month = String(MONTHS.indexOf(journal[1] ?? '') + 1).padStart(2, '0');
  return parseTime(`${journal[4] ?? NO_YEAR}-${month}-${journal[2]?.replace(' ', '0')}T${journal[3]}Z`);
}

export function hasYear(time: number): boolean {
  return new Date(time).getUTCFullYear() !== NO_YEAR;
}

/** Supplies a missing year: the latest that leaves the line at most a day after collection, which takes a while. */
export function withYear(time: number | null, collectedAt: number | null): number | null {
  if (time === null || hasYear(time)) return time;
  if (collectedAt === null) return null;
  const year = new Date(collectedAt + DAY).getUTCFullYear();
  const candidate = new Date(time).setUTCFullYear(year);
  return candidate <= collectedAt + DAY ? candidate : new Date(time).setUTCFullYear(year - 1);
}
