import { KINDS, type KubeObject, type Located } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { flagAt, listAt, numberAt, textAt, type FieldPath } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { conditionOf, readConditions, statusOf, type Condition } from './conditions.ts';

export interface ContainerTrouble {
  name: string;
  field: FieldPath;
  restarts: number;
  waiting: { reason: string; message: string };
  /** How its last run ended. `state` names the field that says so. */
  ended: { state: string; reason: string; message: string };
}

/** A pod that should be running and ready, and is not. */
export interface TroubledPod extends Located {
  node: string;
  since: number | null;
  /** When it should have been gone. */
  deletionDue: number | null;
  unscheduled: Condition | null;
  containers: ContainerTrouble[];
}

/** A pod that restarts this often may have been ready a moment ago, so that its conditions understate the trouble. */
const HABITUAL_RESTARTS = 5;
const MAY_BE_TROUBLED = /Pending|waiting"?:|ready"?: ?false|deletionTimestamp/;

export function readTroubledPods(reader: SnapshotReader): TroubledPod[] {
  return reader
    .siftedObjects(KINDS.pod, (text) => MAY_BE_TROUBLED.test(text) && !/phase"?: ?"?Succeeded/.test(text))
    .flatMap((pod) => readTrouble(pod) ?? []);
}

function readTrouble({ ref, source, body }: KubeObject): TroubledPod | null {
  const phase = textAt(body, 'status', 'phase');
  if (phase === 'Succeeded' || phase === 'Failed') return null;
  const pod = { conditions: readConditions(body) };
  const containers = ['initContainerStatuses', 'containerStatuses'].flatMap((list) =>
    listAt(body, 'status', list).flatMap((status, index) => readContainer(status, ['status', list, index]) ?? []),
  );
  const deletionDue = parseTime(textAt(body, 'metadata', 'deletionTimestamp'));
  if (phase !== 'Pending' && containers.length === 0 && deletionDue === null) return null;

  const createdAt = parseTime(textAt(body, 'metadata', 'creationTimestamp'));
  const isHabitual = containers.some(({ restarts }) => restarts >= HABITUAL_RESTARTS);
  const isLooping = isHabitual && containers.some(({ waiting }) => waiting.reason === 'CrashLoopBackOff');
  return {
    ref,
    source,
    node: textAt(body, 'spec', 'nodeName'),
    since: deletionDue ?? (isLooping ? createdAt : (conditionOf(pod, 'Ready')?.since ?? createdAt)),
    deletionDue,
    unscheduled: statusOf(pod, 'PodScheduled') === 'False' ? (conditionOf(pod, 'PodScheduled') ?? null) : null,
    containers,
  };
}

function readContainer(status: unknown, field: FieldPath): ContainerTrouble | null {
  const read = (...path: string[]): { reason: string; message: string } => ({
    reason: textAt(status, ...path, 'reason'),
    message: textAt(status, ...path, 'message'),
  });
  const [waiting, terminated] = [read('state', 'waiting'), read('state', 'terminated')];
  if (terminated.reason === 'Completed' || (flagAt(status, 'ready') !== false && !waiting.reason && !terminated.reason))
    return null;
  const state = terminated.reason ? 'state' : 'lastState';
  return {
    name: textAt(status, 'name'),
    field,
    restarts: numberAt(status, 'restartCount') ?? 0,
    waiting,
    ended: { state, ...read(state, 'terminated') },
  };
}
