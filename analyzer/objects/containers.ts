import {
  flagAt,
  isObject,
  listAt,
  numberAt,
  textAt,
  textMapAt,
  valueAt,
  type FieldPath,
  type JsonObject,
} from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import type { Health } from './conditions.ts';

export interface ContainerState {
  phase: 'Running' | 'Waiting' | 'Terminated';
  reason: string;
  message: string;
  exitCode: number | null;
  signal: number | null;
  startedAt: number | null;
  finishedAt: number | null;
}

export interface ContainerPort {
  name: string;
  port: string;
  hostPort: string;
}

export interface Probe {
  type: 'Liveness' | 'Readiness' | 'Startup';
  /** A number or a name; '' for a command. */
  port: string;
  path: string;
  field: FieldPath;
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
  requests: Record<string, string>;
  limits: Record<string, string>;
  ports: ContainerPort[];
  probes: Probe[];
  /** An init container that keeps running beside the others. */
  isSidecar: boolean;
  started: boolean;
  /** Where its spec and its status are in the pod. */
  specField: FieldPath;
  statusField: FieldPath;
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

/** `specField` leads to a workload's template, whose containers have no status. */
export function readContainers(body: JsonObject, specField: FieldPath = ['spec']): Container[] {
  return LISTS.flatMap(({ role, ...lists }) => {
    const [specList, statusList] = [
      [...specField, lists.specs],
      ['status', lists.statuses],
    ];
    const [specs, statuses] = [listAt(body, ...specList), listAt(body, ...statusList)];
    // A row of a table does not name them.
    const namesake = (list: unknown[], of: unknown, position: number): number =>
      list.findIndex((other, at) =>
        textAt(of, 'name') && textAt(other, 'name') ? textAt(other, 'name') === textAt(of, 'name') : at === position,
      );
    const pairs = [
      ...specs.map((spec, position) => [position, namesake(statuses, spec, position)] as const),
      ...statuses.flatMap((status, position) =>
        namesake(specs, status, position) < 0 ? [[-1, position] as const] : [],
      ),
    ];
    return pairs.map(([spec, status]) => readContainer(body, role, [...specList, spec], [...statusList, status]));
  });
}

/** `exit code 137 (SIGKILL)` */
export function describeExit(code: number): string {
  const signal = SIGNALS.get(code);
  return `exit code ${code}${signal ? ` (${signal})` : ''}`;
}

function readContainer(
  body: JsonObject,
  role: Container['role'],
  specField: FieldPath,
  statusField: FieldPath,
): Container {
  const [spec, status] = [valueAt(body, ...specField), valueAt(body, ...statusField)];
  const [state, ready] = [readState(valueAt(status, 'state')), flagAt(status, 'ready')];
  return {
    name: textAt(spec ?? status, 'name'),
    role,
    image: textAt(spec, 'image') || textAt(status, 'image'),
    ready,
    restarts: numberAt(status, 'restartCount'),
    state,
    lastState: readState(valueAt(status, 'lastState')),
    requests: textMapAt(spec, 'resources', 'requests'),
    limits: textMapAt(spec, 'resources', 'limits'),
    ports: listAt(spec, 'ports').map((port) => ({
      name: textAt(port, 'name'),
      port: textAt(port, 'containerPort'),
      hostPort: textAt(port, 'hostPort'),
    })),
    probes: (['Startup', 'Liveness', 'Readiness'] as const).flatMap((type) => readProbe(type, spec, specField) ?? []),
    isSidecar: role === 'init' && textAt(spec, 'restartPolicy') === 'Always',
    started: flagAt(status, 'started') === true,
    specField,
    statusField,
    health: healthOf(state, role, ready),
  };
}

function readProbe(type: Probe['type'], spec: unknown, specField: FieldPath): Probe | null {
  const key = `${type.toLowerCase()}Probe`;
  const probe = valueAt(spec, key);
  if (!isObject(probe)) return null;
  const action = probe.httpGet ?? probe.tcpSocket ?? probe.grpc;
  return { type, port: textAt(action, 'port'), path: textAt(action, 'path'), field: [...specField, key] };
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
      signal: numberAt(state, 'signal'),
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

export function describeContainerState({ state, ready }: Container): string {
  if (!state) return ready === null ? 'No status' : ready ? 'Ready' : 'Not ready';
  return state.phase === 'Running' && ready === false ? 'Running, not ready' : state.reason || state.phase;
}
