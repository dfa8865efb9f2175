import { DAY, HOUR, MINUTE, MONTHS, SECOND } from '../text/time.ts';
import type { TimeRange } from './entry.ts';
import { formatOffset } from './wording.ts';

/** Times are known to the second. */
const NARROWEST = 10 * SECOND;
const STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 14].map((count) => count * DAY),
];
const MONTH = 30.5 * DAY;
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120, 600, 12_000];

interface Tick {
  time: number;
  label: string;
}

/** With a margin, so that nothing sits on the edge. A single moment gets a minute on either side. */
export function padded({ from, to }: TimeRange): TimeRange {
  const margin = to > from ? Math.max((to - from) * 0.03, NARROWEST / 2) : MINUTE;
  return { from: from - margin, to: to + margin };
}

/** Moves and narrows a range as little as it takes to stay within bounds. */
export function confined(range: TimeRange, bounds: TimeRange): TimeRange {
  const length = Math.min(Math.max(range.to - range.from, NARROWEST), bounds.to - bounds.from);
  const from = Math.min(Math.max((range.from + range.to - length) / 2, bounds.from), bounds.to - length);
  return { from, to: from + length };
}

/** A factor below 1 zooms in. `pivot` stays where it is. */
export function zoomed({ from, to }: TimeRange, factor: number, pivot: number): TimeRange {
  const scale = Math.max(factor, NARROWEST / (to - from));
  return { from: pivot - (pivot - from) * scale, to: pivot + (to - pivot) * scale };
}

export function shifted({ from, to }: TimeRange, by: number): TimeRange {
  return { from: from + by, to: to + by };
}

/** At most `most` round times, in a zone that is `offset` ahead of UTC. */
export function datedTicks({ from, to }: TimeRange, most: number, offset: number): Tick[] {
  const least = (to - from) / Math.max(1, most);
  const step = STEPS.find((candidate) => candidate >= least);
  const local = { from: from + offset, to: to + offset };
  const times = step ? multiples(local, step) : firstsOfMonths(local, least);
  return times.map((time) => {
    const date = new Date(time);
    const month = MONTHS[date.getUTCMonth()];
    const label = !step
      ? `${month} ${date.getUTCFullYear()}`
      : time % DAY === 0
        ? `${date.getUTCDate()} ${month}`
        : date.toISOString().slice(11, step < MINUTE ? 19 : 16);
    return { time: time - offset, label };
  });
}

/** For a paste without a date: round distances from its end. */
export function undatedTicks({ from, to }: TimeRange, most: number, end: number): Tick[] {
  const least = (to - from) / Math.max(1, most);
  const step = STEPS.find((candidate) => candidate >= least) ?? Math.ceil(least / (30 * DAY)) * 30 * DAY;
  return multiples({ from: from - end, to: to - end }, step).map((distance) => ({
    time: end + distance,
    label: formatOffset(end + distance, end),
  }));
}

function multiples({ from, to }: TimeRange, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, position) => (first + position) * step);
}

function firstsOfMonths({ from, to }: TimeRange, least: number): number[] {
  const step = MONTH_STEPS.find((months) => months * MONTH >= least) ?? Infinity;
  const monthOf = (time: number): number => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth();
  return multiples({ from: monthOf(from), to: monthOf(to) }, step)
    .map((month) => Date.UTC(Math.floor(month / 12), month % 12))
    .filter((time) => time >= from);
}
