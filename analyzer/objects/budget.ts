import type { KubeObject } from '../manifests/refs.ts';
import { numberAt, textAt } from '../text/json.ts';
import { conditionOf, readConditions } from './conditions.ts';

/** A PodDisruptionBudget. Counts are null where a table or an unapplied manifest does not show them. */
interface Budget {
  /** `maxUnavailable: 0`, `minAvailable: 50%` */
  rule: string;
  ruleField: ['spec', string];
  expected: number | null;
  healthy: number | null;
  desired: number | null;
  allowed: number | null;
  /** Since when it has allowed, or refused, evictions. */
  since: number | null;
  /** Whether it refuses every eviction even when all its pods are healthy. */
  forbidsAll: boolean;
}

export function readBudget({ body }: KubeObject): Budget {
  const count = (field: string): number | null => numberAt(body, 'status', field);
  const [expected, desired] = [count('expectedPods'), count('desiredHealthy')];
  const key = textAt(body, 'spec', 'maxUnavailable') ? 'maxUnavailable' : 'minAvailable';
  const rule = `${key}: ${textAt(body, 'spec', key)}`;
  return {
    rule,
    ruleField: ['spec', key],
    expected,
    healthy: count('currentHealthy'),
    desired,
    allowed: count('disruptionsAllowed'),
    since: conditionOf({ conditions: readConditions(body) }, 'DisruptionAllowed')?.since ?? null,
    forbidsAll:
      /^(?:maxUnavailable: 0%?|minAvailable: 100%)$/.test(rule) ||
      (expected !== null && desired !== null && expected > 0 && desired >= expected),
  };
}
