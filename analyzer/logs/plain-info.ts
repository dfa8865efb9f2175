import { MONTHS } from '../text/time.ts';
import { endOf } from './stamp.ts';

const [MONTH, DAY] = ['(?:0[1-9]|1[0-2])', String.raw`(?:0[1-9]|[12]\d|3[01])`];
const CLOCK = String.raw`\d\d:\d\d:\d\d\.\d{1,9}`;
const KUBELET = String.raw`20\d\d-${MONTH}-${DAY}T${CLOCK}(?:Z|\+00:00) `;
/** systemd's failures have no level of their own. */
const JOURNAL = String.raw`(?:${MONTHS.join('|')}) ${DAY} ${CLOCK} [\w.-]{1,253} (?!systemd)[\w.-]{1,80}\[\d{1,9}\]: `;
const INFO_HEADER = String.raw`I${MONTH}${DAY} ${CLOCK} |\{"level":"info"|(?:time="[\d :.TZ-]{1,40}" |ts=[\d:.TZ-]{1,40} caller=[\w.:/]{1,80} )?level=info `;
const PLAIN_INFO = new RegExp(`(?:${KUBELET}|${JOURNAL})(?:${INFO_HEADER})`, 'y');

/**
 * True only if `readLine` would give the line at this position a time, a header and the level `info`. It knows just the
 * commonest forms, and spares a look for errors the reading of most lines.
 */
export function isPlainInfo(text: string, at: number): boolean {
  return endOf(PLAIN_INFO, text, at) !== -1;
}
