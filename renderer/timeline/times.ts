import type { Timeline } from '#analyzer/timeline/entry.ts';
import { formatOffset } from '#analyzer/timeline/wording.ts';
import { showTime } from '../state/clock.svelte.ts';

export type Dating = Pick<Timeline, 'isDated' | 'end'>;

/** A time as the timeline may show it. One that comes from a pasted age is only roughly known. */
export function timeText({ isDated, end }: Dating, time: number, isApproximate = false): string {
  const text = isDated ? showTime(time, isApproximate ? 'minute' : 'second') : formatOffset(time, end ?? 0);
  return isApproximate ? `≈ ${text}` : text;
}
