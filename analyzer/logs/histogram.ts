import { DAY, HOUR, MINUTE, SECOND } from '../text/time.ts';
import { LEVELS } from './line.ts';

export interface Counts {
  lines: number;
  warnings: number;
  errors: number;
}

export interface Histogram {
  /** The start of the first bar, and the time that each stands for. */
  from: number;
  step: number;
  bars: Counts[];
}

const MOST_BARS = 120;
const STEPS = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[SECOND, MINUTE].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
];
const SAMPLES = 1000;
const [WARNING, ERROR] = [LEVELS.indexOf('warning'), LEVELS.indexOf('error')];

/** `times` holds NaN for a line without one, and `levels` positions in LEVELS. Null if no line has a time. */
export function histogramOf(times: Float64Array, levels: Int8Array, from?: number, until?: number): Histogram | null {
  const histogram = emptyHistogram(times, 0, from, until);
  for (let at = 0; histogram && at < times.length; at++) {
    const bar = barAt(histogram, times[at] ?? NaN);
    const level = levels[at] ?? -1;
    if (!bar) continue;
    bar.lines++;
    if (level >= ERROR) bar.errors++;
    else if (level === WARNING) bar.warnings++;
  }
  return histogram;
}

/** The same for what is already counted by spans of `grain`, each under the time at which it starts. */
export function histogramOfCounts(
  counts: Map<number, Counts>,
  grain: number,
  from?: number,
  until?: number,
): Histogram | null {
  const histogram = counts.size > 0 ? emptyHistogram(Float64Array.from(counts.keys()), grain, from, until) : null;
  for (const [time, more] of counts) {
    const bar = histogram && barAt(histogram, time);
    if (bar) for (const key of ['lines', 'warnings', 'errors'] as const) bar[key] += more[key];
  }
  return histogram;
}

function emptyHistogram(times: Float64Array, grain: number, from?: number, until?: number): Histogram | null {
  const range = from !== undefined && until !== undefined ? { first: from, last: until - 1 } : rangeOf(times);
  if (!range || range.last < range.first) return null;
  const least = Math.max(grain, (range.last - range.first) / MOST_BARS);
  const step = STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY;
  const start = Math.floor(range.first / step) * step;
  const length = Math.floor((range.last - start) / step) + 1;
  return { from: start, step, bars: Array.from({ length }, () => ({ lines: 0, warnings: 0, errors: 0 })) };
}

function barAt({ from, step, bars }: Histogram, time: number): Counts | undefined {
  return bars[Math.floor((time - from) / step)];
}

/** Leaves out a few lines that are a year from all others, as those written before a host has set its clock. */
function rangeOf(times: Float64Array): { first: number; last: number } | null {
  const stride = Math.ceil(times.length / SAMPLES);
  const sample = times.filter((time, at) => at % stride === 0 && !Number.isNaN(time)).sort();
  const few = Math.floor(sample.length / 50);
  const [low, high] = [(sample[few] ?? -Infinity) - 300 * DAY, (sample.at(-1 - few) ?? Infinity) + 300 * DAY];
  let [first, last] = [Infinity, -Infinity];
  for (const time of times) {
    if (time < first && time > low) first = time;
    if (time > last && time < high) last = time;
  }
  return first <= last ? { first, last } : null;
}
