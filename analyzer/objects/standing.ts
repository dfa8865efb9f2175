import { conditionHealth, readConditions, type Condition, type Health } from './conditions.ts';
import type { Fields } from './fields.ts';

const PHASES: [RegExp, Health][] = [
  [/^(?:Failed|Error|Lost)$/, 'bad'],
  [/^(?:Pending|Provisioning|Provisioned|Installing|Replacing|Deleting|Terminating|RequiresApproval)$/, 'busy'],
];

/** As `conditionHealth`, but a pod that has done its work is rightly not ready. */
export function healthOfCondition(condition: Condition): Health {
  if (condition.reason === 'PodCompleted') return 'ok';
  if (/^(?:PodScheduled|Initialized|ContainersReady)$/.test(condition.type))
    return condition.status === 'False' ? 'warn' : 'ok';
  // A workload stays Progressing once its rollout is complete.
  if (condition.type === 'Progressing' && /^NewRepl\w+Available$/.test(condition.reason)) return 'ok';
  if (condition.reason === 'ProgressDeadlineExceeded') return 'bad';
  return condition.type === 'Failed' && condition.status === 'True' ? 'bad' : conditionHealth(condition);
}

/** What phase and conditions say of an object of any kind. */
export function standingOf(fields: Fields): { text: string; health: Health } {
  const phase = fields.text('status.phase');
  const conditions = readConditions(fields.body);
  const failing = conditions.find((condition) => healthOfCondition(condition) === 'bad');
  if (failing) return { text: `${failing.type}=${failing.status}`, health: 'bad' };
  if (fields.has('metadata.deletionTimestamp')) return { text: 'Terminating', health: 'busy' };
  if (phase) return { text: phase, health: PHASES.find(([pattern]) => pattern.test(phase))?.[1] ?? 'ok' };
  const busy = conditions.find((condition) => healthOfCondition(condition) === 'busy');
  const sound = conditions.find(({ type }) => type === 'Ready' || type === 'Available');
  return { text: busy?.type ?? (sound?.status === 'True' ? sound.type : ''), health: busy ? 'busy' : 'ok' };
}
