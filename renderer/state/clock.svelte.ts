import { TimeZone } from '#analyzer/text/time-zone.ts';
import { preferences } from './preferences.svelte.ts';

const chosenZone = $derived(preferences.current.timeZone);
const zone = $derived(new TimeZone(chosenZone));

/** A time in the user's zone: "19 Aug 2025 22:20 UTC", or "20 Aug 2025 00:20:05 UTC+2" to the second. */
export function showTime(time: number, precision: 'minute' | 'second' = 'minute'): string {
  return zone.show(time, precision);
}

/** Milliseconds that the user's zone is ahead of UTC at that time, for axes and other formats of a view's own. */
export function zoneOffset(time: number): number {
  return zone.offsetAt(time);
}

/** "UTC", or a name such as "Europe/Prague". */
export function zoneName(): string {
  return zone.name;
}
