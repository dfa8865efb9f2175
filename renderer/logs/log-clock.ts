import { hasYear } from '#analyzer/text/log-time.ts';
import { MONTHS } from '#analyzer/text/time.ts';
import { zoneOffset } from '../state/clock.svelte.ts';

const inZone = (time: number): Date => new Date(time + zoneOffset(time));

/** "13:05:10" or "13:05:10.123", in the user's zone. */
export function clockOf(time: number, withMilliseconds = false): string {
  return inZone(time)
    .toISOString()
    .slice(11, withMilliseconds ? 23 : 19);
}

/** "24 Oct 2024". Nothing may tell the year of a loose klog file. */
export function dayOf(time: number, withYear = true): string {
  const date = inZone(time);
  const day = `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;
  return withYear && hasYear(time) ? `${day} ${date.getUTCFullYear()}` : day;
}

/** "24 Oct 13:05:10" */
export function briefTime(time: number | null): string {
  return time === null ? '' : `${dayOf(time, false)} ${clockOf(time)}`;
}
