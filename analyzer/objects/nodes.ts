import { MCO, type KubeObject, type Located } from '../manifests/refs.ts';
import { flagAt, listAt, textAt, textMapAt } from '../text/json.ts';
import { latest, parseTime } from '../text/time.ts';
import { failingConditions, readConditions, statusOf, type Condition, type Health } from './conditions.ts';
import { explainPool, poolOfNode, type Pool } from './pools.ts';

/** Where a node stands on the way to its pool's target config and image. */
export type UpdatePhase = 'Degraded' | 'Draining' | 'Rebooting' | 'Updating' | 'Queued' | 'Paused' | 'Done' | 'Unknown';

export interface ClusterNode extends Located {
  name: string;
  createdAt: number | null;
  roles: string[];
  isMaster: boolean;
  pool: string;
  /** Why it is in that pool, or in none. */
  poolReason: string;
  ready: boolean;
  cordoned: boolean;
  cordonedSince: number | null;
  /** As `oc get nodes` prints it. */
  status: string;
  conditions: Condition[];
  lastHeartbeat: number | null;
  providerId: string;
  internalIp: string;
  externalIp: string;
  kubeletVersion: string;
  osImage: string;
  kernelVersion: string;
  containerRuntime: string;
  update: NodeUpdate;
  health: Health;
}

export interface NodeUpdate {
  currentConfig: string;
  desiredConfig: string;
  /** Both are '' unless the pool uses image layering. */
  currentImage: string;
  desiredImage: string;
  /** The daemon's own word: `Done`, `Working`, `Degraded` or `Unreconcilable`. */
  state: string;
  reason: string;
  drainPending: boolean;
  phase: UpdatePhase;
}

export const PHASE_HEALTH: Record<UpdatePhase, Health> = {
  Degraded: 'bad',
  Draining: 'busy',
  Rebooting: 'busy',
  Updating: 'busy',
  Queued: 'unknown',
  Paused: 'warn',
  Done: 'ok',
  Unknown: 'unknown',
};

const ROLE_PREFIX = 'node-role.kubernetes.io/';

export function readNode({ ref, source, body }: KubeObject, pools: Pool[]): ClusterNode {
  const labels = textMapAt(body, 'metadata', 'labels');
  const roles = Object.keys(labels).flatMap((label) =>
    label.startsWith(ROLE_PREFIX) ? [label.slice(ROLE_PREFIX.length)] : [],
  );
  const conditions = readConditions(body);
  const readiness = statusOf({ conditions }, 'Ready');
  const cordoned = flagAt(body, 'spec', 'unschedulable') ?? false;
  const cordon = listAt(body, 'spec', 'taints').find((taint) => textAt(taint, 'key').endsWith('/unschedulable'));
  const pool = poolOfNode(labels, pools);
  const update = readUpdate(textMapAt(body, 'metadata', 'annotations'), readiness === 'True', pool);
  const info = (field: string): string => textAt(body, 'status', 'nodeInfo', field);
  const address = (type: string): string =>
    textAt(
      listAt(body, 'status', 'addresses').find((entry) => textAt(entry, 'type') === type),
      'address',
    );
  const readyWord = readiness === '' ? 'Unknown' : readiness === 'True' ? 'Ready' : 'NotReady';
  return {
    ref,
    source,
    name: ref.name,
    createdAt: parseTime(textAt(body, 'metadata', 'creationTimestamp')),
    roles: roles.sort(),
    isMaster: roles.includes('master') || roles.includes('control-plane'),
    pool: pool?.name ?? '',
    poolReason: explainPool(labels, pools),
    ready: readiness === 'True',
    cordoned,
    cordonedSince: parseTime(textAt(cordon, 'timeAdded')),
    status: cordoned ? `${readyWord},SchedulingDisabled` : readyWord,
    conditions,
    lastHeartbeat: latest(
      listAt(body, 'status', 'conditions').map((entry) => parseTime(textAt(entry, 'lastHeartbeatTime'))),
    ),
    providerId: textAt(body, 'spec', 'providerID'),
    internalIp: address('InternalIP'),
    externalIp: address('ExternalIP'),
    kubeletVersion: info('kubeletVersion'),
    osImage: info('osImage'),
    kernelVersion: info('kernelVersion'),
    containerRuntime: info('containerRuntimeVersion'),
    update,
    health: healthOf(conditions, cordoned, update.phase),
  };
}

function readUpdate(annotations: Record<string, string>, ready: boolean, pool: Pool | undefined): NodeUpdate {
  const read = (key: string): string => annotations[`${MCO}/${key}`] ?? '';
  const [currentConfig, desiredConfig, state] = [read('currentConfig'), read('desiredConfig'), read('state')];
  const [currentImage, desiredImage] = [read('currentImage'), read('desiredImage')];
  const steps = { currentConfig, desiredConfig, currentImage, desiredImage };
  const drainPending = read('desiredDrain').startsWith('drain-') && read('desiredDrain') !== read('lastAppliedDrain');

  const phase = (): UpdatePhase => {
    if (state === 'Degraded' || state === 'Unreconcilable') return 'Degraded';
    if (!currentConfig || !desiredConfig) return 'Unknown';
    if (drainPending) return 'Draining';
    if (isBetweenConfigs(steps) || state === 'Working') return ready || state !== 'Working' ? 'Updating' : 'Rebooting';
    if (pool && isBehind(steps, pool)) return pool.paused ? 'Paused' : 'Queued';
    return 'Done';
  };
  return { ...steps, state, reason: read('reason'), drainPending, phase: phase() };
}

type Steps = Pick<NodeUpdate, 'currentConfig' | 'desiredConfig' | 'currentImage' | 'desiredImage'>;

/** Whether a node was told to take another config or layered image, and has not arrived. */
export function isBetweenConfigs({ currentConfig, desiredConfig, currentImage, desiredImage }: Steps): boolean {
  return currentConfig !== desiredConfig || currentImage !== desiredImage;
}

function isBehind({ currentConfig, currentImage }: Steps, { targetConfig, layering }: Pool): boolean {
  if (targetConfig && targetConfig !== currentConfig) return true;
  if (!layering) return false;
  return layering.targetImage === null ? currentImage === '' : layering.targetImage !== currentImage;
}

function healthOf(conditions: Condition[], cordoned: boolean, phase: UpdatePhase): Health {
  if (phase === 'Degraded' || failingConditions({ conditions }).length > 0) return 'bad';
  if (PHASE_HEALTH[phase] === 'busy') return 'busy';
  if (cordoned) return 'warn';
  return statusOf({ conditions }, 'Ready') === 'True' ? 'ok' : 'unknown';
}

/** The one word that matters most about a node. */
export function nodeState(node: ClusterNode): { text: string; health: Health } {
  const { phase } = node.update;
  const [failing] = failingConditions(node);
  if (failing && phase !== 'Degraded') return { text: node.ready ? failing.type : 'NotReady', health: 'bad' };
  if (!node.ready || (phase !== 'Unknown' && phase !== 'Done')) return { text: phase, health: PHASE_HEALTH[phase] };
  return node.cordoned ? { text: 'Cordoned', health: 'warn' } : { text: 'Ready', health: PHASE_HEALTH[phase] };
}

/** A pasted node may come without its conditions, and is then neither up nor down. */
export function isDown(node: ClusterNode): boolean {
  return !node.ready && statusOf(node, 'Ready') !== '';
}
