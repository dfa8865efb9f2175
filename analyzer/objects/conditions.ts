import { listAt, textAt, type JsonObject } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { capitalised } from '../text/words.ts';

export interface Condition {
  type: string;
  status: string;
  reason: string;
  message: string;
  since: number | null;
  /** Its position in `status.conditions`. */
  index: number;
}

/** How a row or badge is coloured and sorted. */
export type Health = 'bad' | 'warn' | 'busy' | 'unknown' | 'ok';

export const HEALTH_ORDER: Record<Health, number> = { bad: 0, warn: 1, unknown: 2, busy: 3, ok: 4 };

export function readConditions(body: JsonObject): Condition[] {
  return listAt(body, 'status', 'conditions').map((condition, index) => ({
    type: textAt(condition, 'type'),
    // An unquoted True in hand-edited YAML arrives as a boolean.
    status: capitalised(textAt(condition, 'status')),
    reason: textAt(condition, 'reason'),
    // Copying from a web page turns spaces into non-breaking ones.
    message: textAt(condition, 'message').replaceAll('\u00a0', ' '),
    since: parseTime(textAt(condition, 'lastTransitionTime')),
    index,
  }));
}

export function conditionOf(owner: { conditions: Condition[] }, type: string): Condition | undefined {
  return owner.conditions.find((condition) => condition.type === type);
}

/** `True`, `False`, `Unknown`, or '' if the condition is absent. */
export function statusOf(owner: { conditions: Condition[] }, type: string): string {
  return conditionOf(owner, type)?.status ?? '';
}

export function conditionHealth({ type, status }: Condition): Health {
  if (type === 'Ready') return status === 'True' ? 'ok' : 'bad';
  if (status !== 'True' && status !== 'False') return 'unknown';
  const holds = status === 'True';
  if (/(?:Degraded|Failing|Failure|Pressure|Unavailable)$/.test(type)) return holds ? 'bad' : 'ok';
  if (type === 'Available' || type === 'ReleaseAccepted') return holds ? 'ok' : 'bad';
  if (type === 'Upgradeable') return holds ? 'ok' : 'warn';
  return holds && (type === 'Progressing' || type === 'Updating') ? 'busy' : 'ok';
}

export function failingConditions(owner: { conditions: Condition[] }): Condition[] {
  return owner.conditions.filter((condition) => conditionHealth(condition) === 'bad');
}
