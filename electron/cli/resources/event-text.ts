import type { ClusterEvent } from '#analyzer/objects/events.ts';
import { cellText } from '#analyzer/objects/tables/age.ts';

/** `5m`, or `5m (x12 over 47m)` for an event that was repeated. */
export function eventInterval({ first, last, count }: ClusterEvent, now: number | null): string {
  const repeats = count !== null && count > 1 ? ` (x${count} over ${cellText(first, now)})` : '';
  return cellText(last, now) + repeats;
}
