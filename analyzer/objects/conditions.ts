import { listAt, textAt, type FieldPath, type JsonObject } from '../text/json.ts';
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

const BAD_IF_TRUE =
  /(?:Degraded|Failing|Failure|Failed|Pressure|Unavailable|Unhealthy|Errors?|Stalled|Deadlock|ReadonlyFilesystem)$|^(?:Invalid|Namespace\w+Remaining)/;
/** These sum up an object. */
const BAD_IF_FALSE =
  /^(?:Ready|Available|Healthy|Synced|Reconciled|ReconcileSuccess|Succeeded|Valid|(?:Release)?Accepted|Admitted|Established|Programmed|ResolvedRefs|Installed|Applied|AbleToScale|ScalingActive)$/;
/** These tell of one part or step. */
const DOUBTFUL_IF_FALSE = /^(?:Upgradeable|PodScheduled|Initialized)$|\w(?:Ready|Available|Healthy)$/;
/** What has done its work, or was switched off, is rightly not ready. */
const AT_REST =
  /^(?:Pod)?Completed$|Disabled$|^(?:Paused|Suspended|Stopped|Hibernat\w+|Removed|NotRequired|VMINotExists|ConfigurationAborted)$/;

export function conditionHealth({ type, status, reason }: Pick<Condition, 'type' | 'status' | 'reason'>): Health {
  if (status === 'False' && AT_REST.test(reason)) return 'ok';
  if (type === 'Ready') return status === 'True' ? 'ok' : 'bad';
  if (reason === 'ProgressDeadlineExceeded' || reason === 'ReplicaSetCreateError') return 'bad';
  // Argo CD lists only the conditions that hold, and gives them no status.
  if (status === '' && type.endsWith('Error')) return 'bad';
  if (status !== 'True' && status !== 'False') return 'unknown';
  if (type === 'NotReady') return status === 'True' ? 'bad' : 'ok';
  const holds = status === 'True';
  // Some operators never call themselves Degraded while they retry.
  if (type === 'Progressing' && holds && /(?:Error|Failed)(?:::|$)/.test(reason)) return 'bad';
  if (BAD_IF_TRUE.test(type) && !/^Not?[A-Z]/.test(type)) return holds ? 'bad' : 'ok';
  if (BAD_IF_FALSE.test(type)) return holds ? 'ok' : 'bad';
  if (DOUBTFUL_IF_FALSE.test(type)) return holds ? 'ok' : 'warn';
  // A workload stays Progressing once its rollout is complete.
  const isMoving = (type === 'Progressing' && !/^NewRepl\w+Available$/.test(reason)) || type === 'Updating';
  return holds && isMoving ? 'busy' : 'ok';
}

/** Of a type that is not known, only the reason can show that False is bad. */
export function tellsOfFailure(condition: Pick<Condition, 'type' | 'status' | 'reason'>): boolean {
  const { type, status, reason } = condition;
  const isUnmet = status === 'False' && !BAD_IF_TRUE.test(type) && !/^(?:Not?[A-Z]|Upgradeable$)/.test(type);
  return (
    conditionHealth(condition) === 'bad' ||
    (isUnmet && /Error|Fail|Invalid|^Err[A-Z]/.test(reason) && !/^No[A-Z]/.test(reason))
  );
}

export function failingConditions(owner: { conditions: Condition[] }): Condition[] {
  return owner.conditions.filter((condition) => conditionHealth(condition) === 'bad');
}

/** What an object says is wrong with it, and the field that says so. */
export interface Complaint {
  field: FieldPath;
  text: string;
  since: number | null;
  /** For a pod: the container that it is about. */
  container?: string;
}

/** Early releases put the whole text in `reason`. */
export function conditionField({ index, type, status, reason, message }: Condition): Pick<Complaint, 'field' | 'text'> {
  return {
    field: ['status', 'conditions', index, message ? 'message' : reason ? 'reason' : 'status'],
    text: message || reason || `${type}=${status}`,
  };
}

export function complaintOf(condition: Condition): Complaint {
  const { field, text } = conditionField(condition);
  const { reason, message, since } = condition;
  return { field, text: reason && message ? `${reason}: ${text}` : text, since };
}

export interface Standing {
  health: Health;
  /** In a word or two, such as `CrashLoopBackOff` or `1 of 3 ready`; '' if there is nothing to say. */
  state: string;
  /** Since when it has not been healthy. */
  since: number | null;
  complaints: Complaint[];
  /** Set for a run that is over, such as a failed pod, Job or Build, which stays around as a record. */
  hasEnded?: true;
}

export const SOUND: Standing = { health: 'ok', state: '', since: null, complaints: [] };
