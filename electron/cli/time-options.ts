import { InvalidArgumentError } from 'commander';
import { parseTypedTime } from '#analyzer/logs/typed-time.ts';
import { DAY, HOUR, MINUTE, SECOND } from '#analyzer/text/time.ts';
import { UsageError } from './usage-error.ts';

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** Null unless it is written like `1h30m`. */
export function parseDuration(text: string): number | null {
  if (!/^(?:\d+[smhd])+$/.test(text)) return null;
  return [...text.matchAll(/(\d+)(\w)/g)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (UNITS[unit] ?? 0),
    0,
  );
}

export function durationArgument(text: string): number {
  const duration = parseDuration(text);
  if (duration === null) throw new InvalidArgumentError('Write it like 30s, 10m or 1h30m.');
  return duration;
}

export function typedTime(text: string, near: number | null): number {
  const time = parseTypedTime(text, near);
  if (time !== null) return time;
  throw new UsageError(`"${text}" is not a time here. Write it like 2024-10-24T13:05:00Z, 13:05 or "E1024 13:05".`);
}

export function tailArgument(text: string): number {
  if (!/^(?:\d+|-1)$/.test(text)) throw new InvalidArgumentError('Give a number of lines, or -1 for all.');
  return text === '-1' ? Infinity : Number(text);
}
