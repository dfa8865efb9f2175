import { givesReason } from '../logs/telling.ts';
import {
  describeRef,
  isKind,
  isPlatformNamespace,
  KINDS,
  refKey,
  refTo,
  uniqueRefs,
  type ObjectRef,
} from '../manifests/refs.ts';
import { alertRef } from '../objects/alerts.ts';
import { qualified } from '../objects/names.ts';
import { templateField } from '../objects/workload.ts';
import { earliest, MINUTE } from '../text/time.ts';
import type { Context } from './context.ts';
import { mayPass } from './judge.ts';
import { givesItsReason, isNamedBy, type JudgedObservation, type Observation } from './observation.ts';
import { markedIfPasted } from './paste/rules.ts';
import { whereKey } from './sign.ts';
import type { Signature } from './signature.ts';
import { valuesOf } from './statements/troubles.ts';
import { USUAL_DELAY, type Trouble } from './survey.ts';
import { onlyRepeats } from './walk/answer.ts';
import { Walk, type Explanation } from './walk/walk.ts';

/** An error may clear up after a retry or two, which a mechanism that is shown seldom does. */
const GRACE_OF_AN_ERROR = 10 * MINUTE;
const TOGETHER = 45 * MINUTE;
/** What accounts for a node that is down or fails its pods. Its failed update is another matter. */
const OF_A_FAILING_NODE = ['node-down', 'node-fault', 'node-pressure', 'cni-fault'];

/** The objects whose trouble an observation tells of. */
export function subjectsOf({ about, values, signature, found }: Observation): ObjectRef[] {
  if (signature.severity === 'info' || signature.kind === 'advisory') return [];
  const isOfNode =
    found !== undefined ||
    isNamedBy(signature, OF_A_FAILING_NODE) ||
    signature.role === 'symptom' ||
    signature.check === 'unexplained';
  const refs = [
    about ?? [],
    values.node ? refTo(KINDS.node, values.node) : [],
    values.alert ? alertRef(values.alert) : [],
  ].flat();
  return uniqueRefs(refs.filter((ref) => isOfNode || !isKind(ref, KINDS.node)));
}

/** An operator or a node can fail in two ways at once, so what it says is tied to the rest only if they began together. */
export function isOneFailure(ref: ObjectRef, since: number | null, other: number | null): boolean {
  return !isKind(ref, KINDS.operator) || since === null || other === null || Math.abs(since - other) <= TOGETHER;
}

/** Adds what the walk found to what the signatures saw. Where both tell of one failure, the better informed leads. */
export function withWalk(
  seen: JudgedObservation[],
  walk: Walk,
  signatures: Signature[],
  context: Context,
): JudgedObservation[] {
  const byId = new Map(signatures.map((signature) => [signature.id, signature]));
  const pairs = seen
    .filter(({ status }) => status !== 'history')
    .flatMap((observation) => subjectsOf(observation).map((ref) => ({ key: refKey(ref), observation })));
  const bySubject = Map.groupBy(pairs, ({ key }) => key);
  const at = (troubles: Trouble[]): JudgedObservation[] =>
    troubles.flatMap(({ ref }) => bySubject.get(refKey(ref)) ?? []).map(({ observation }) => observation);
  const advised = new Set(
    seen.flatMap(({ signature, evidence }) => (signature.kind === 'advisory' ? evidence.map(whereKey) : [])),
  );
  const roots = new Map<Observation, string | undefined>();

  const added = walk.explanations.flatMap((found): JudgedObservation[] => {
    const since = earliest(found.victims.map((victim) => victim.since));
    const here = at(found.victims);
    const above = at(found.followers).filter(
      (observation) =>
        !givesItsReason(observation.signature) ||
        (observation.about &&
          isOneFailure(observation.about, observation.since, since) &&
          !observation.signature.tags.includes('node-update-failure')),
    );
    const leader = leaderOf(found, here, above);
    if (!leader && onlyRepeats(found) && found.evidence[0] && advised.has(whereKey(found.evidence[0]))) return [];
    const signature = leader?.signature ?? byId.get(found.mechanism);
    if (!signature) return [];
    const isOfPods = found.victims.every(({ ref }) => templateField(ref));
    const root = !leader
      ? found.key
      : isOfPods
        ? [signature.id, ...signature.per.map((name) => leader.values[name])].join()
        : undefined;
    for (const observation of [...here, ...above])
      if (
        !givesItsReason(observation.signature) ||
        found.proof === 'shown' ||
        observation.signature === signature ||
        observation.values.pod
      )
        roots.set(observation, root);

    // It keeps the id that the same finding has without the walk.
    const twin = leader ?? here.find((observation) => observation.signature === signature);
    const identity = Object.fromEntries(
      signature.per.flatMap((name) => (twin?.values[name] ? [[name, twin.values[name]]] : [])),
    );
    const observations = found.victims.map((victim): Observation => {
      const workload = context.graph.workloadOf((found.victims[0] ?? victim).ref);
      const own = {
        subject: `${workload.kind}/${workload.name}`,
        culprit: describeRef(found.culprit),
        ...valuesOf(victim),
        ...valuesOfCulprit(found.culprit),
      };
      const values = {
        ...own,
        ...(isKind(victim.ref, KINDS.operator) && { operator: victim.ref.name }),
        ...found.values,
        ...identity,
      };
      const grace = graceOf(found, context);
      const began = earliest([
        victim.since,
        ...found.followers
          .filter(({ standing }) => standing.health === 'bad' || standing.hasEnded)
          .slice(0, 20)
          .map((follower) => follower.since),
      ]);
      return markedIfPasted(
        {
          signature,
          values,
          evidence: found.evidence,
          since: began,
          origin: 'object',
          recent: true,
          about: victim.ref,
          found,
          isLed: leader !== undefined,
          root,
          grace,
          severity: leader ? (leader.severity ?? signature.severity) : 'warning',
        },
        context,
      );
    });
    return observations.map((observation) => ({
      ...observation,
      status: leader?.status ?? (mayPass(observation, context) ? 'passing' : 'current'),
      verified: true,
    }));
  });
  return [
    ...seen.map((observation) =>
      roots.has(observation) ? { ...observation, root: roots.get(observation) } : observation,
    ),
    ...added,
  ];
}

/** A signature that knows the error says more than the error alone, and any at all says more than "unrecognised". */
function leaderOf(
  found: Explanation,
  here: JudgedObservation[],
  above: JudgedObservation[],
): JudgedObservation | undefined {
  if (found.proof === 'shown') return undefined;
  // Another workload's pod fails because of this one, and knows nothing of why.
  const knowing = [...here, ...above.filter(({ about }) => !about || !isKind(about, KINDS.pod))].filter(
    ({ signature }) => givesItsReason(signature),
  );
  // A signature for a mere symptom would hide the reason that the message gives.
  const isTelling = givesReason(found.error ?? '');
  const known = onlyRepeats(found)
    ? here.filter(({ signature }) => signature.check !== 'unexplained' && (signature.role === 'cause' || !isTelling))
    : [];
  const candidates = [...knowing, ...known.filter(({ signature }) => signature.role === 'cause'), ...known];
  return candidates.find(({ status }) => status === 'current') ?? candidates[0];
}

function graceOf({ isLasting, proof, victims }: Explanation, { cluster }: Context): number {
  // While the platform installs or upgrades itself, things appear in any order.
  const isInFlux =
    cluster.version !== null &&
    cluster.version.activity !== 'settled' &&
    victims.every(({ ref }) => isPlatformNamespace(ref.namespace || 'openshift'));
  return isLasting && !isInFlux ? 0 : proof === 'shown' ? USUAL_DELAY : GRACE_OF_AN_ERROR;
}

function valuesOfCulprit(ref: ObjectRef): Record<string, string> {
  return {
    culpritKind: qualified(ref.kind, ref).toLowerCase(),
    culpritName: ref.name,
    culpritNamespace: ref.namespace || 'default',
  };
}
