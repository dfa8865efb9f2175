export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/**
 * Milliseconds since the epoch. Other YAML writers put a space for the T, and a time without a zone is UTC. Go's zero
 * time, which stands for "never", is null like anything unreadable.
 */
export function parseTime(text: string): number | null {
  const time = Date.parse(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.test(text) ? text : inIsoForm(text));
  return time > 0 ? time : null;
}

function inIsoForm(text: string): string {
  const [, day, clock, zone = 'Z'] = /^(\d{4}-\d\d-\d\d)[T ](\d\d:[\d:.]+) ?(Z|[+-]\d\d:?\d\d)?/.exec(text) ?? [];
  return day ? `${day}T${clock}${zone}` : '';
}

export function isoTime(time: number): string {
  return new Date(time).toISOString().slice(0, -5) + 'Z';
}

/** "19 Aug 2025 22:20 UTC" */
export function formatTime(time: number): string {
  const date = new Date(time);
  const day = `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
  return `${day} ${date.toISOString().slice(11, 16)} UTC`;
}

/** "45 s", "26 min", "2 h 3 min", "12 d" */
export function formatDuration(duration: number): string {
  const whole = (unit: number, of = duration): number => Math.floor(Math.max(0, of) / unit);
  if (duration < MINUTE) return `${whole(SECOND)} s`;
  if (duration < HOUR) return `${whole(MINUTE)} min`;
  if (duration >= 2 * DAY) return `${whole(DAY)} d`;
  const minutes = whole(MINUTE, duration % HOUR);
  return minutes === 0 || duration >= 10 * HOUR ? `${whole(HOUR)} h` : `${whole(HOUR)} h ${minutes} min`;
}

export function earliest(times: (number | null)[]): number | null {
  return times.reduce((best, time) => (best === null || (time !== null && time < best) ? time : best), null);
}

export function latest(times: (number | null)[]): number | null {
  return times.reduce((best, time) => (best === null || (time !== null && time > best) ? time : best), null);
}
