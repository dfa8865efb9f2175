import type { KubeObject } from '../manifests/refs.ts';
import { listAt, textAt, type FieldPath, type JsonObject } from '../text/json.ts';
import { earliest, latest, MINUTE, parseTime } from '../text/time.ts';
import {
  conditionField,
  conditionOf,
  readConditions,
  SOUND,
  statusOf,
  type Complaint,
  type Condition,
  type Health,
  type Standing,
} from './conditions.ts';
import { readContainers, type Container, type ContainerState } from './containers.ts';

export interface Pod extends KubeObject {
  node: string;
  phase: string;
  /** What `oc get pods` prints under STATUS; '' if it is not known. */
  word: string;
  ready: number;
  total: number;
  restarts: number;
  lastRestart: number | null;
  createdAt: number | null;
  /** When it should have been gone. */
  deletionDue: number | null;
  conditions: Condition[];
  unscheduled: Condition | null;
  containers: Container[];
  /** Those that should be running and ready, and are not. While an init container fails, only that one. */
  failing: Container[];
}

const STARTING = /^(?:Pending|ContainerCreating|PodInitializing|SchedulingGated|Terminating|Init(?::\d+\/\d+)?|)$/;
/** A pod that restarts this often may have been ready a moment ago, so that its conditions understate the trouble. */
export const HABITUAL_RESTARTS = 5;
const FEW_RESTARTS = 3;
/** The kubelet waits up to five minutes between runs, and forgets the failures of a container that lasts ten. */
const BETWEEN_RESTARTS = 10 * MINUTE;
/** In a rollout, a new pod may rightly wait for the old one's place. */
const USUAL_WAIT = 5 * MINUTE;

const pods = new WeakMap<JsonObject, Pod>();

export function readPod(object: KubeObject): Pod {
  const pod = pods.get(object.body) ?? parsePod(object);
  pods.set(object.body, pod);
  return pod;
}

function parsePod(object: KubeObject): Pod {
  const { body } = object;
  const owner = { conditions: readConditions(body) };
  const containers = readContainers(body);
  const withRole = (role: Container['role']): Container[] => containers.filter((container) => container.role === role);
  const [inits, mains] = [withRole('init'), withRole('main')];
  const isReported = ({ statusField }: Container): boolean => statusField.at(-1) !== -1;
  const waitedFor = inits.find((init) => isReported(init) && !hasSucceeded(init) && !(init.isSidecar && init.started));
  const reached = waitedFor ? inits.slice(0, inits.indexOf(waitedFor) + 1) : inits;
  const isPastInit = !waitedFor || statusOf(owner, 'Initialized') === 'True';
  const sidecars = reached.filter(({ isSidecar }) => isSidecar);
  const counted = isPastInit ? [...sidecars, ...mains] : reached;
  const running = isPastInit ? mains.filter((main) => main.ready && !haltOf(main)) : [];
  const scheduling = conditionOf(owner, 'PodScheduled');
  const [phase, reason] = [textAt(body, 'status', 'phase'), textAt(body, 'status', 'reason')];
  const deletionDue = parseTime(textAt(body, 'metadata', 'deletionTimestamp'));

  let word =
    (isPastInit && mains.map(haltOf).find(Boolean)) ||
    (waitedFor && initWord(waitedFor, inits)) ||
    (scheduling?.reason === 'SchedulingGated' ? scheduling.reason : reason || phase);
  if (word === 'Completed' && running.length > 0) word = statusOf(owner, 'Ready') === 'True' ? 'Running' : 'NotReady';
  if (deletionDue !== null && reason === 'NodeLost') word = 'Unknown';
  else if (deletionDue !== null && phase !== 'Succeeded' && phase !== 'Failed') word = 'Terminating';
  return {
    ...object,
    ...owner,
    node: textAt(body, 'spec', 'nodeName'),
    phase,
    word,
    ready: running.length + sidecars.filter(({ ready }) => ready).length,
    total: mains.length + inits.filter(({ isSidecar }) => isSidecar).length,
    restarts: counted.reduce((sum, { restarts }) => sum + (restarts ?? 0), 0),
    lastRestart: latest(counted.map(({ lastState }) => lastState?.finishedAt ?? null)),
    createdAt: parseTime(textAt(body, 'metadata', 'creationTimestamp')),
    deletionDue,
    unscheduled: scheduling && scheduling.status !== 'True' ? scheduling : null,
    containers,
    failing: counted.filter(
      (container) => !hasSucceeded(container) && (container.ready === false || haltOf(container)),
    ),
  };
}

/** The run that ended last, and the field of the status that tells of it. */
export function lastRunOf({
  state,
  lastState,
  statusField,
}: Container): (ContainerState & { field: FieldPath }) | null {
  if (state?.phase === 'Terminated') return { ...state, field: [...statusField, 'state', 'terminated'] };
  return lastState?.phase === 'Terminated'
    ? { ...lastState, field: [...statusField, 'lastState', 'terminated'] }
    : null;
}

/** Whether it has died again and again, and did so lately. Between two deaths it may read Running, and even ready. */
export function keepsRestarting(container: Container, now: number | null): boolean {
  if (container.state?.reason === 'CrashLoopBackOff') return true;
  const ended = lastRunOf(container)?.finishedAt ?? null;
  const isLately = now !== null && ended !== null && now - ended < BETWEEN_RESTARTS;
  return (container.restarts ?? 0) >= FEW_RESTARTS && !hasSucceeded(container) && isLately;
}

export function podStanding(object: KubeObject, now: number | null): Standing {
  const pod = readPod(object);
  const { word, phase, createdAt, failing } = pod;
  if (!word) return { ...SOUND, health: 'unknown' };
  const isHeld = pod.deletionDue !== null && listAt(pod.body, 'metadata', 'finalizers').length > 0;
  if (isHeld && /^(?:Succeeded|Failed)$/.test(phase))
    return { health: 'busy', state: 'Terminating', since: pod.deletionDue, complaints: [] };
  if (phase === 'Succeeded') return { ...SOUND, state: word };
  if (phase === 'Failed') {
    const since = latest(pod.containers.map(({ state }) => state?.finishedAt ?? null)) ?? createdAt;
    const text = textAt(pod.body, 'status', 'message');
    const complaints = text ? [{ field: ['status', 'message'], text, since }] : [];
    return { health: 'warn', state: word, since, complaints, hasEnded: true };
  }
  const isLooping = failing.some(
    ({ restarts, state }) => (restarts ?? 0) >= HABITUAL_RESTARTS && state?.reason === 'CrashLoopBackOff',
  );
  const unready = conditionOf(pod, 'Ready')?.since ?? createdAt;
  // A pod that was ready a moment ago has been dying for longer than that.
  const wasJustReady = isLooping && now !== null && now - (unready ?? now) < BETWEEN_RESTARTS;
  const since = pod.deletionDue ?? (wasJustReady ? earliest([unready, now - BETWEEN_RESTARTS]) : unready);
  const unhealthy = (health: Health, state = word): Standing => ({
    health,
    state,
    since,
    complaints: complaintsOf(pod, since),
  });
  if (pod.unscheduled?.reason === 'Unschedulable')
    return unhealthy(now !== null && createdAt !== null && now - createdAt < USUAL_WAIT ? 'busy' : 'bad');
  if (word !== 'Running') return unhealthy(STARTING.test(word) ? 'busy' : 'bad');
  // On a node that is lost, containers stay ready and only the condition changes.
  if (pod.ready < pod.total || statusOf(pod, 'Ready') === 'False') return unhealthy('warn', 'Not ready');
  if (!pod.containers.some((container) => keepsRestarting(container, now))) return { ...SOUND, state: word };
  return { health: 'warn', state: 'Restarting', since: pod.lastRestart, complaints: [] };
}

function complaintsOf({ unscheduled, failing }: Pod, since: number | null): Complaint[] {
  const ofContainers = failing.flatMap((container): Complaint[] => {
    const { name, state, statusField } = container;
    if (state?.phase !== 'Waiting' || STARTING.test(state.reason)) return [];
    const text = [state.reason, state.message].filter(Boolean).join(': ');
    const run = state.reason === 'CrashLoopBackOff' ? lastRunOf(container) : null;
    return [
      { field: [...statusField, 'state', 'waiting', 'reason'], text, since, container: name },
      ...(run?.message ? [{ field: [...run.field, 'message'], text: run.message, since, container: name }] : []),
    ];
  });
  return [...(unscheduled ? [{ ...conditionField(unscheduled), since }] : []), ...ofContainers];
}

function hasSucceeded({ state }: Container): boolean {
  return state?.phase === 'Terminated' && (state.exitCode === 0 || state.reason === 'Completed');
}

/** Why a container is not running, or '' if it is or does not say. */
function haltOf({ state }: Container): string {
  if (state?.phase !== 'Terminated') return state?.reason ?? '';
  return state.reason || (state.signal ? `Signal:${state.signal}` : `ExitCode:${state.exitCode ?? 0}`);
}

function initWord(waitedFor: Container, inits: Container[]): string {
  const halt = haltOf(waitedFor);
  if (halt && halt !== 'PodInitializing') return `Init:${halt}`;
  return waitedFor.specField.at(-1) === -1 ? 'Init' : `Init:${inits.indexOf(waitedFor)}/${inits.length}`;
}
