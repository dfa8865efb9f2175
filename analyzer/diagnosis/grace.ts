import { isKind, KINDS, refTo, type ObjectRef } from '../manifests/refs.ts';
import { nodeNamed, type Cluster } from '../objects/cluster.ts';
import { statusOf } from '../objects/conditions.ts';
import { isDown } from '../objects/nodes.ts';
import { readPod } from '../objects/pod.ts';
import type { Context } from './context.ts';
import type { JudgedObservation } from './observation.ts';
import { USUAL_DELAY } from './survey.ts';

/** A change is under way, and nothing has given up on it. */
export function isRollingOut({ pools, version }: Cluster): boolean {
  if (pools.some(({ health }) => health === 'bad')) return false;
  const isStuck = version?.conditions.some(
    ({ type, status, message }) => (type === 'Failing' && status === 'True') || message.startsWith('Unable to apply'),
  );
  const isUpgrading = version !== null && statusOf(version, 'Progressing') === 'True';
  return !isStuck && (isUpgrading || pools.some(({ state }) => state === 'Updating'));
}

/** Whether an object has failed outright, with no change under way that would account for it. */
function failsOutsideRollout(ref: ObjectRef, { survey, graph, cluster }: Context): boolean {
  const trouble = survey.at(ref);
  if (!trouble || isRollingOut(cluster)) return false;
  if (isKind(ref, KINDS.node)) {
    const node = nodeNamed(cluster, ref.name);
    // One that is cordoned is being worked on, and a new one has yet to become ready.
    const isNew = (survey.ageOf(node?.createdAt ?? null) ?? Infinity) < 4 * USUAL_DELAY;
    return node !== undefined && isDown(node) && !node.cordoned && node.update.state !== 'Working' && !isNew;
  }
  const isBusy = ({ name }: ObjectRef): boolean =>
    cluster.operators.some((operator) => operator.name === name && statusOf(operator, 'Progressing') === 'True');
  // While the control plane rolls out, any of the platform's parts may lose the API for a moment.
  const controlPlane = ['etcd', 'kube-apiserver', 'openshift-apiserver'].map((name) => refTo(KINDS.operator, name));
  const own = graph.operatorsOf(ref);
  const hasGivenUp = isKind(ref, KINDS.operator) && trouble.standing.complaints.length > 1;
  if (own.length > 0 && [...(hasGivenUp ? [] : own), ...controlPlane].some(isBusy)) return false;
  if (survey.warnings.arePasted(ref)) return true;
  if (isKind(ref, KINDS.operator)) return trouble.standing.health === 'bad';
  if (!isKind(ref, KINDS.pod)) return false;
  return readPod(trouble).failing.some(({ state, restarts }) =>
    state?.reason === 'CrashLoopBackOff'
      ? (restarts ?? 0) >= 2
      : /^(?:ImagePullBackOff|InvalidImageName|CreateContainer\w*Error)$/.test(state?.reason ?? ''),
  );
}

/** Outside a rollout, a young failure that is the only thing wrong is still the headline. */
export function withoutGraceIfAlone(observations: JudgedObservation[], context: Context): JudgedObservation[] {
  const matters = ({ signature, severity }: JudgedObservation): boolean =>
    (severity ?? signature.severity) !== 'info' && signature.kind !== 'advisory';
  const isAlone = !observations.some((seen) => seen.status === 'current' && matters(seen));
  const judged = observations.map((seen): JudgedObservation =>
    isAlone &&
    seen.status === 'passing' &&
    matters(seen) &&
    seen.origin === 'object' &&
    seen.about &&
    failsOutsideRollout(seen.about, context)
      ? { ...seen, status: 'current', isYoung: true }
      : seen,
  );
  // Why something fails is of no interest while it may yet pass.
  return judged.filter(({ status, found }) => status !== 'passing' || !found);
}
