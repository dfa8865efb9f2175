import { MCO } from '../manifests/refs.ts';
import type { Cluster } from '../objects/cluster.ts';
import { statusOf } from '../objects/conditions.ts';
import { isBetweenConfigs, type ClusterNode, type UpdatePhase } from '../objects/nodes.ts';
import type { Pool } from '../objects/pools.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { compareText } from '../text/words.ts';

// These follow `oc adm upgrade status`, so that Casebook and the customer's terminal agree. Its rules go by
// release versions. Where those cannot tell, a node's own `update.phase` decides, which goes by configs and images.

const PHASES = ['Draining', 'Updating', 'Rebooting', 'Paused', 'Pending', 'Updated'] as const;
const ASSESSMENTS = ['Degraded', 'Unavailable', 'Progressing', 'Excluded', 'Outdated', 'Completed'] as const;
type Phase = (typeof PHASES)[number];
export type Assessment = (typeof ASSESSMENTS)[number];

export interface NodePhase {
  name: string;
  pool: string;
  phase: Phase;
  assessment: Assessment;
  /** The release of its current config. */
  version: string | null;
  message: string;
}

const DEFAULT_ASSESSMENT: Record<Phase, Assessment> = {
  Draining: 'Progressing',
  Updating: 'Progressing',
  Rebooting: 'Progressing',
  Paused: 'Excluded',
  Pending: 'Outdated',
  Updated: 'Completed',
};

const OWN_PHASES: Record<Exclude<UpdatePhase, 'Degraded' | 'Unknown'>, Phase> = {
  Draining: 'Draining',
  Updating: 'Updating',
  Rebooting: 'Rebooting',
  Queued: 'Pending',
  Paused: 'Paused',
  Done: 'Updated',
};

/** Masters first, then pool by pool with the nodes that need attention on top. */
export function nodePhases(
  cluster: Cluster,
  annotationsOf: (node: ClusterNode) => Record<string, string>,
): NodePhase[] {
  const releases = new Map(cluster.configs.map(({ name, releaseVersion }) => [name, releaseVersion]));
  const poolRank = (pool: string): number => ['worker', 'master'].indexOf(pool);
  return cluster.nodes
    .map((node) => phaseOf(node, (key) => annotationsOf(node)[`${MCO}/${key}`], releases, cluster))
    .sort(
      (a, b) =>
        poolRank(b.pool) - poolRank(a.pool) ||
        compareText(a.pool, b.pool) ||
        ASSESSMENTS.indexOf(a.assessment) - ASSESSMENTS.indexOf(b.assessment) ||
        PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase) ||
        compareText(a.name, b.name),
    );
}

/** Across the pools, so that the masters, which finish first, do not stand above a worker that is stuck. */
export function stuckFirst(nodes: NodePhase[]): NodePhase[] {
  return nodes.toSorted((a, b) => ASSESSMENTS.indexOf(a.assessment) - ASSESSMENTS.indexOf(b.assessment));
}

type Annotation = (key: string) => string | undefined;

function phaseOf(
  node: ClusterNode,
  annotation: Annotation,
  releases: Map<string, string>,
  cluster: Cluster,
): NodePhase {
  const { currentConfig, desiredConfig, state, reason, drainPending } = node.update;
  const pool = cluster.pools.find(({ name }) => name === node.pool);
  const goal = cluster.version?.history[0]?.version;
  const version = releases.get(currentConfig) || null;
  const isOnTarget = currentConfig === desiredConfig && desiredConfig === pool?.targetConfig;
  const isUpdated =
    version !== null && version === goal && (!changesArchitecture(cluster) || !desiredConfig || isOnTarget);
  const isUpdating =
    !isUpdated &&
    version !== null &&
    releases.get(desiredConfig) === goal &&
    currentConfig !== desiredConfig &&
    desiredConfig === pool?.targetConfig;

  const stepOfUpdate = (): Phase => {
    if (annotation('desiredDrain') && annotation('lastAppliedDrain') && (drainPending || state === 'Done'))
      return 'Draining';
    return state === 'Rebooting' ? 'Rebooting' : state === 'Done' ? 'Updated' : 'Updating';
  };
  const byVersion = isUpdated ? 'Updated' : pool?.paused ? 'Paused' : 'Pending';
  const own = isUpdating ? null : ownPhase(node, isUpdated || (!(version && goal) && hasFinalTarget(pool, cluster)));
  const phase = isUpdating ? stepOfUpdate() : (own ?? byVersion);
  const row = { name: node.name, pool: node.pool || (node.isMaster ? 'master' : 'worker'), phase, version };
  if (node.update.phase === 'Degraded' && desiredConfig)
    return { ...row, assessment: 'Degraded', message: maskSecrets(reason) };
  const unavailable =
    isUpdating || (node.ready && own && DEFAULT_ASSESSMENT[own] === 'Progressing')
      ? ''
      : whyUnavailable(node, annotation);
  return { ...row, assessment: unavailable ? 'Unavailable' : DEFAULT_ASSESSMENT[phase], message: unavailable };
}

/** A node that is on its way is so whatever the release. One that is at rest says nothing unless its target is final. */
function ownPhase({ update }: ClusterNode, isTargetFinal: boolean): Phase | null {
  if (update.phase === 'Unknown') return null;
  if (update.phase === 'Degraded')
    return isBetweenConfigs(update)
      ? update.drainPending
        ? 'Draining'
        : 'Updating'
      : isTargetFinal
        ? 'Updated'
        : null;
  const phase = OWN_PHASES[update.phase];
  return isTargetFinal || DEFAULT_ASSESSMENT[phase] === 'Progressing' ? phase : null;
}

/** For configs that do not name their release: whether the pool's target is of the one that the cluster is to run. */
function hasFinalTarget(pool: Pool | undefined, { version, configs }: Cluster): boolean {
  if (version?.activity !== 'upgrading') return true;
  const [startedAt, target] = [version.history[0]?.startedAt, configs.find(({ name }) => name === pool?.targetConfig)];
  if (target?.releaseVersion) return target.releaseVersion === version.version;
  return (target?.createdAt ?? 0) > (startedAt ?? Infinity);
}

/** A move to the multi-architecture release keeps the version, so versions cannot tell who has finished. */
function changesArchitecture({ version }: Cluster): boolean {
  const [target, previous] = version?.history ?? [];
  return (
    version !== null &&
    target?.version === previous?.version &&
    target?.image !== previous?.image &&
    statusOf(version, 'Progressing') === 'True'
  );
}

function whyUnavailable(node: ClusterNode, annotation: Annotation): string {
  const reasons = node.conditions.flatMap(({ type, status }) => {
    if (type === 'Ready') return status === 'True' ? [] : ['Not ready'];
    if (type === 'DiskPressure') return status === 'False' ? [] : ['Disk pressure'];
    return type === 'NetworkUnavailable' && status !== 'False' ? ['Network unavailable'] : [];
  });
  if (node.cordoned) reasons.push('Node is marked unschedulable');
  const { state, currentConfig, desiredConfig, phase } = node.update;
  const imagesAgree = annotation('currentImage') === annotation('desiredImage') && annotation('currentImage') !== '';
  const isSettled = state === 'Done' && currentConfig !== '' && currentConfig === desiredConfig && imagesAgree;
  return reasons.length > 0 || isSettled || phase === 'Degraded'
    ? reasons.join(' | ')
    : 'Machine Config Daemon is processing the node';
}
