import type { KubeObject, Located } from '../manifests/refs.ts';
import { listAt, textAt } from '../text/json.ts';
import { conditionHealth, conditionOf, readConditions, statusOf, type Condition, type Health } from './conditions.ts';

export interface Operator extends Located {
  name: string;
  version: string;
  conditions: Condition[];
  health: Health;
  state: 'Unavailable' | 'Degraded' | 'Progressing' | 'Available' | 'Unknown';
  /** When it entered that state, and what it says about it. */
  since: number | null;
  message: string;
}

const STATES = [
  { type: 'Available', status: 'False', state: 'Unavailable' },
  { type: 'Degraded', status: 'True', state: 'Degraded' },
  { type: 'Progressing', status: 'True', state: 'Progressing' },
  { type: 'Available', status: 'True', state: 'Available' },
] as const;

export function readOperator({ ref, source, body }: KubeObject): Operator {
  const owner = { conditions: readConditions(body) };
  const found = STATES.find(({ type, status }) => statusOf(owner, type) === status);
  const condition = conditionOf(owner, found?.type ?? 'Available');
  const own = listAt(body, 'status', 'versions').find((version) => textAt(version, 'name') === 'operator');
  return {
    ref,
    source,
    name: ref.name,
    version: textAt(own, 'version'),
    conditions: owner.conditions,
    health: found && condition ? conditionHealth(condition) : 'unknown',
    state: found?.state ?? 'Unknown',
    since: condition?.since ?? null,
    message: found?.state === 'Available' ? '' : condition?.message || condition?.reason || '',
  };
}
