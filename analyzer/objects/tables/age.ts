import { DAY, HOUR, MINUTE, SECOND } from '../../text/time.ts';
import { UNKNOWN, type Cell } from '../fields.ts';

const YEAR = 365 * DAY;
const STEPS: [below: number, unit: number, name: string, minor?: [unit: number, name: string]][] = [
  [2 * MINUTE, SECOND, 's'],
  [10 * MINUTE, MINUTE, 'm', [SECOND, 's']],
  [3 * HOUR, MINUTE, 'm'],
  [8 * HOUR, HOUR, 'h', [MINUTE, 'm']],
  [2 * DAY, HOUR, 'h'],
  [8 * DAY, DAY, 'd', [HOUR, 'h']],
  [2 * YEAR, DAY, 'd'],
  [8 * YEAR, YEAR, 'y', [DAY, 'd']],
];

/** Two or three significant digits, as kubectl rounds them. */
export function formatAge(duration: number): string {
  const age = Math.max(0, duration);
  const [, unit, name, minor] = STEPS.find(([below]) => age < below) ?? [Infinity, YEAR, 'y'];
  const rest = minor ? Math.floor((age % unit) / minor[0]) : 0;
  return `${Math.floor(age / unit)}${name}${rest > 0 ? `${rest}${minor?.[1]}` : ''}`;
}

/** Ages count from the collection time, `now`. */
export function cellText(cell: Cell | null, now: number | null): string {
  if (typeof cell === 'string') return cell;
  return now === null || cell === null ? UNKNOWN : formatAge(now - cell);
}
