import { isAnyKind, isKind, isPlatformNamespace, KINDS, type Kind, type KubeObject } from '../manifests/refs.ts';
import { flagAt, isObject, numberAt, textAt, textMapAt, type FieldPath } from '../text/json.ts';
import { earliest, parseTime } from '../text/time.ts';
import { complaintOf, failingConditions, readConditions, SOUND, type Condition, type Standing } from './conditions.ts';
import { readContainers, type Container } from './containers.ts';

/** What keeps a number of like pods running. */
export const REPLICATED_KINDS: Kind[] = [
  KINDS.deployment,
  KINDS.deploymentConfig,
  KINDS.statefulSet,
  KINDS.daemonSet,
  KINDS.replicaSet,
  KINDS.replicationController,
];
/** Those that people and operators create. */
export const TOP_WORKLOAD_KINDS: Kind[] = [...REPLICATED_KINDS.slice(0, 4), KINDS.cronJob];
export const WORKLOAD_KINDS: Kind[] = [...REPLICATED_KINDS, KINDS.job, KINDS.cronJob];

/** Null where a pasted table does not show it. */
interface Replicas {
  wanted: number | null;
  ready: number | null;
  /** How many pods there are, ready or not. */
  made: number | null;
  updated: number | null;
}

export function readReplicas({ ref, body, partial }: KubeObject): Replicas {
  const count = (part: string, field: string, absent = 0): number | null =>
    numberAt(body, part, field) ?? (partial ? null : absent);
  const isDaemons = isKind(ref, KINDS.daemonSet);
  return {
    wanted: isDaemons ? count('status', 'desiredNumberScheduled') : count('spec', 'replicas', 1),
    ready: count('status', isDaemons ? 'numberReady' : 'readyReplicas'),
    made: count('status', isDaemons ? 'currentNumberScheduled' : 'replicas'),
    updated: count('status', isDaemons ? 'updatedNumberScheduled' : 'updatedReplicas'),
  };
}

/** Whether pods that it wants may not have been created. */
export function lacksPods(workload: KubeObject): boolean {
  const { wanted, made, updated } = readReplicas(workload);
  if (isKind(workload.ref, KINDS.job))
    return (numberAt(workload.body, 'status', 'active') ?? 0) < (numberAt(workload.body, 'spec', 'parallelism') ?? 1);
  return made === null || Math.min(made, updated ?? made) < (wanted ?? 0);
}

/** Where a pod, or the template of a workload's pods, has its `metadata` and `spec`. Null for other kinds. */
export function templateField(kind: Kind): FieldPath | null {
  if (isKind(kind, KINDS.pod)) return [];
  if (isKind(kind, KINDS.cronJob)) return ['spec', 'jobTemplate', 'spec', 'template'];
  return isAnyKind(kind, ...WORKLOAD_KINDS) ? ['spec', 'template'] : null;
}

/** The labels that it, or its pods, carry. */
export function podLabelsOf({ ref, body }: KubeObject): Record<string, string> {
  return textMapAt(body, ...(templateField(ref) ?? []), 'metadata', 'labels');
}

/** Its own containers, or those of its template. */
export function containersOf({ ref, body }: KubeObject): Container[] {
  return readContainers(body, [...(templateField(ref) ?? []), 'spec']);
}

export function isPaused({ body }: KubeObject): boolean {
  return flagAt(body, 'spec', 'paused') ?? readConditions(body).some(({ reason }) => reason === 'DeploymentPaused');
}

export const ON_NO_NODE = 'On no node';

export function workloadStanding(workload: KubeObject): Standing {
  const { wanted, ready, updated } = readReplicas(workload);
  // A manifest that was never applied has no status.
  if (wanted === null || ready === null || !isObject(workload.body.status)) return { ...SOUND, health: 'unknown' };
  const failing = failingConditions({ conditions: readConditions(workload.body) });
  const state = `${ready} of ${wanted} ready`;
  const isHeld = isPaused(workload) && (updated ?? wanted) < wanted;
  // The platform keeps some DaemonSets for nodes that a cluster may never have.
  if (wanted === 0 && isKind(workload.ref, KINDS.daemonSet) && !isPlatformNamespace(workload.ref.namespace))
    return { health: 'warn', state: ON_NO_NODE, since: null, complaints: [] };
  if (wanted === 0 || (ready >= wanted && failing.length === 0 && !isHeld)) return { ...SOUND, state };
  const isRefusal = ({ type }: Condition): number => Number(type === 'ReplicaFailure');
  const complaints = failing.toSorted((a, b) => isRefusal(b) - isRefusal(a)).map(complaintOf);
  const since = earliest(failing.map((condition) => condition.since));
  return { health: ready === 0 ? 'bad' : 'warn', state, since, complaints };
}

export function jobStanding({ body }: KubeObject): Standing {
  const conditions = readConditions(body).filter(({ status }) => status === 'True');
  const failure = conditions.find(({ type }) => type === 'Failed');
  if (failure)
    return {
      health: 'warn',
      state: 'Failed',
      since: failure.since,
      complaints: [complaintOf(failure)],
      hasEnded: true,
    };
  const isOver = conditions.some(({ type }) => type === 'Complete' || type === 'Suspended');
  if (isOver || textAt(body, 'status', 'completionTime')) return SOUND;
  return { health: 'busy', state: 'Running', since: parseTime(textAt(body, 'status', 'startTime')), complaints: [] };
}
