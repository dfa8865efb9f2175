import { DAY } from './time.ts';

/**
 * klog and journal lines carry no year, and the collection time is not known while they are read. Their times are
 * placed in this leap year, long before any real log, and moved to the right year later.
 */
export const NO_YEAR = 1972;
const [NO_YEAR_BEGINS, NO_YEAR_ENDS] = [Date.UTC(NO_YEAR, 0), Date.UTC(NO_YEAR + 1, 0)];

export function hasYear(time: number): boolean {
  return !(time >= NO_YEAR_BEGINS && time < NO_YEAR_ENDS);
}

/** Supplies a missing year: the latest that leaves the line at most a day after collection, which takes a while. */
export function withYear(time: number | null, collectedAt: number | null): number | null {
  if (time === null || hasYear(time)) return time;
  if (collectedAt === null) return null;
  const year = new Date(collectedAt + DAY).getUTCFullYear();
  const candidate = new Date(time).setUTCFullYear(year);
  return candidate <= collectedAt + DAY ? candidate : new Date(time).setUTCFullYear(year - 1);
}
