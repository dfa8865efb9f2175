import { flagAt, isObject, numberAt, textAt, valueAt } from '../text/json.ts';
import { latest, MINUTE, parseTime } from '../text/time.ts';
import type { Health } from './conditions.ts';
import { UNKNOWN, type Fields } from './fields.ts';

/** What `oc get pods` makes of a pod's status. */
export interface PodStatus {
  ready: number;
  total: number;
  word: string;
  restarts: number;
  lastRestart: number | null;
}

const STARTING = /^(?:Pending|ContainerCreating|PodInitializing|SchedulingGated|Terminating|Init(?::\d+\/\d+)?)$/;

export function readPodStatus(pod: Fields): PodStatus {
  const sidecarNames = pod
    .list('spec.initContainers')
    .flatMap((spec) => (textAt(spec, 'restartPolicy') === 'Always' ? [textAt(spec, 'name')] : []));
  const isSidecar = (status: unknown): boolean => sidecarNames.includes(textAt(status, 'name'));
  const inits = pod.list('status.initContainerStatuses');
  const mains = pod.list('status.containerStatuses');
  const waitedFor = inits.findIndex(
    (status) => !hasSucceeded(status) && !(isSidecar(status) && flagAt(status, 'started')),
  );
  const reached = waitedFor < 0 ? inits : inits.slice(0, waitedFor + 1);
  const isPastInit = waitedFor < 0 || pod.holds('Initialized');
  const counted = isPastInit ? [...reached.filter(isSidecar), ...mains] : reached;
  const running = isPastInit ? mains.filter((status) => flagAt(status, 'ready') && !haltOf(status)) : [];

  const [initHalt, mainHalt] = [initWord(pod, inits[waitedFor], waitedFor), mains.map(haltOf).find(Boolean)];
  const isGated = textAt(pod.condition('PodScheduled'), 'reason') === 'SchedulingGated';
  const phase = pod.text('status.phase');
  let word = (isPastInit && mainHalt) || initHalt || (isGated ? 'SchedulingGated' : pod.text('status.reason') || phase);
  if (word === 'Completed' && running.length > 0) word = pod.holds('Ready') ? 'Running' : 'NotReady';
  if (pod.has('metadata.deletionTimestamp')) {
    if (pod.text('status.reason') === 'NodeLost') word = 'Unknown';
    else if (phase !== 'Succeeded' && phase !== 'Failed') word = 'Terminating';
  }
  return {
    ready: running.length + reached.filter((status) => isSidecar(status) && flagAt(status, 'ready')).length,
    total: Math.max(pod.list('spec.containers').length, mains.length) + sidecarNames.length,
    word: word || UNKNOWN,
    restarts: counted.reduce<number>((sum, status) => sum + (numberAt(status, 'restartCount') ?? 0), 0),
    lastRestart: latest(counted.map((status) => parseTime(textAt(status, 'lastState', 'terminated', 'finishedAt')))),
  };
}

export function podHealth(pod: Fields): Health {
  const { word, ready, total } = readPodStatus(pod);
  if (word === UNKNOWN) return 'unknown';
  if (pod.text('status.phase') === 'Succeeded') return 'ok';
  // A pod that has ended is history; its controller makes another.
  if (pod.text('status.phase') === 'Failed') return 'warn';
  if (textAt(pod.condition('PodScheduled'), 'reason') === 'Unschedulable') return isYoung(pod) ? 'busy' : 'bad';
  if (word !== 'Running') return STARTING.test(word) ? 'busy' : 'bad';
  // On a node that is lost, containers stay ready and only the condition changes.
  return ready < total || textAt(pod.condition('Ready'), 'status') === 'False' ? 'warn' : 'ok';
}

/** In a rollout, a new pod may rightly wait for the old one's place. */
function isYoung(pod: Fields): boolean {
  const created = pod.time('metadata.creationTimestamp');
  return pod.now !== null && typeof created === 'number' && pod.now - created < 5 * MINUTE;
}

function hasSucceeded(status: unknown): boolean {
  const ended = valueAt(status, 'state', 'terminated');
  return numberAt(ended, 'exitCode') === 0 || textAt(ended, 'reason') === 'Completed';
}

/** Why a container is not running, or '' if it is or does not say. */
function haltOf(status: unknown): string {
  const ended = valueAt(status, 'state', 'terminated');
  if (!isObject(ended)) return textAt(status, 'state', 'waiting', 'reason');
  const signal = numberAt(ended, 'signal');
  return textAt(ended, 'reason') || (signal ? `Signal:${signal}` : `ExitCode:${numberAt(ended, 'exitCode') ?? 0}`);
}

function initWord(pod: Fields, status: unknown, position: number): string {
  if (position < 0) return '';
  const halt = haltOf(status);
  if (halt && halt !== 'PodInitializing') return `Init:${halt}`;
  const total = pod.list('spec.initContainers').length;
  return total > 0 ? `Init:${position}/${total}` : 'Init';
}
