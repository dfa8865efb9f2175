import { flagAt, isObject, listAt, numberAt, textAt, textMapAt, valueAt, type JsonObject } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import type { Health } from './conditions.ts';
import { formatLabels } from './selectors.ts';

export interface ContainerState {
  phase: 'Running' | 'Waiting' | 'Terminated';
  reason: string;
  message: string;
  exitCode: number | null;
  startedAt: number | null;
  finishedAt: number | null;
}

export interface Container {
  /** '' if a pasted table only counted it. */
  name: string;
  role: 'init' | 'main' | 'ephemeral';
  image: string;
  ready: boolean | null;
  restarts: number | null;
  state: ContainerState | null;
  /** How the run before this one ended. */
  lastState: ContainerState | null;
  requests: string;
  limits: string;
  health: Health;
}

const LISTS = [
  { role: 'init', specs: 'initContainers', statuses: 'initContainerStatuses' },
  { role: 'main', specs: 'containers', statuses: 'containerStatuses' },
  { role: 'ephemeral', specs: 'ephemeralContainers', statuses: 'ephemeralContainerStatuses' },
] as const;

const SIGNALS = new Map([
  [134, 'SIGABRT'],
  [137, 'SIGKILL'],
  [139, 'SIGSEGV'],
  [143, 'SIGTERM'],
]);

export function readContainers(pod: JsonObject): Container[] {
  return LISTS.flatMap(({ role, ...lists }) => {
    const [specs, statuses] = [listAt(pod, 'spec', lists.specs), listAt(pod, 'status', lists.statuses)];
    const namesake = (list: unknown[], of: unknown): unknown =>
      list.find((other) => textAt(other, 'name') === textAt(of, 'name'));
    return [
      ...specs.map((spec) => readContainer(role, spec, namesake(statuses, spec))),
      ...statuses.filter((status) => !namesake(specs, status)).map((status) => readContainer(role, undefined, status)),
    ];
  });
}

/** `exit code 137 (SIGKILL)` */
export function describeExit(code: number): string {
  const signal = SIGNALS.get(code);
  return `exit code ${code}${signal ? ` (${signal})` : ''}`;
}

function readContainer(role: Container['role'], spec: unknown, status: unknown): Container {
  const [state, ready] = [readState(valueAt(status, 'state')), flagAt(status, 'ready')];
  return {
    name: textAt(spec ?? status, 'name'),
    role,
    image: textAt(spec, 'image') || textAt(status, 'image'),
    ready,
    restarts: numberAt(status, 'restartCount'),
    state,
    lastState: readState(valueAt(status, 'lastState')),
    requests: formatLabels(textMapAt(spec, 'resources', 'requests')),
    limits: formatLabels(textMapAt(spec, 'resources', 'limits')),
    health: healthOf(state, role, ready),
  };
}

function readState(states: unknown): ContainerState | null {
  for (const phase of ['Waiting', 'Terminated', 'Running'] as const) {
    const state = valueAt(states, phase.toLowerCase());
    if (!isObject(state)) continue;
    return {
      phase,
      reason: textAt(state, 'reason'),
      message: textAt(state, 'message').trim(),
      exitCode: numberAt(state, 'exitCode'),
      startedAt: parseTime(textAt(state, 'startedAt')),
      finishedAt: parseTime(textAt(state, 'finishedAt')),
    };
  }
  return null;
}

function healthOf(state: ContainerState | null, role: Container['role'], ready: boolean | null): Health {
  if (!state) return 'unknown';
  if (state.phase === 'Terminated') return state.exitCode === 0 || state.reason === 'Completed' ? 'ok' : 'bad';
  if (state.phase === 'Waiting') return /^(?:ContainerCreating|PodInitializing|)$/.test(state.reason) ? 'busy' : 'bad';
  return ready !== false ? 'ok' : role === 'main' ? 'warn' : 'busy';
}
