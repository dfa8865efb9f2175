import { refKey } from '../cluster/objects.ts';
import { MINUTE } from '../text/time.ts';
import { combined, verdictOn, type FactName } from './facts.ts';
import type { Verdict } from './finding.ts';
import { isNamedBy, type Context, type JudgedObservation, type Observation } from './observation.ts';

/** Collection takes a while, so a line that is this much older than its end may still have been the latest news. */
const COLLECTION_SLACK = 30 * MINUTE;

/** Decides which observations describe the present. Those that fail their signature's `requires` are dropped. */
export function judge(observations: Observation[], context: Context): JudgedObservation[] {
  const judged = observations.flatMap((observation) => {
    const ask = (facts: FactName[]): Verdict =>
      combined(facts.map((fact) => verdictOn(fact, context, observation.values)));
    if (observation.signature.requires.length > 0 && ask(observation.signature.requires) !== 'met') return [];
    const { origin, signature } = observation;
    const holds = origin === 'log' && signature.while.length === 0 ? 'unknown' : ask(signature.while);
    const isOver =
      holds === 'not-met' ||
      !observation.recent ||
      (holds === 'unknown' && origin === 'log' && isLongPast(observation, context));
    const mayPass =
      isWithinGrace(observation, context) && !signature.noGraceWhile.some((fact) => ask([fact]) === 'met');
    const status = isOver ? 'history' : mayPass ? 'passing' : 'current';
    return [{ ...observation, status, verified: holds === 'met' || origin === 'object' } as const];
  });
  return withoutSuperseded(withoutOutdatedReports(judged));
}

/** With nothing to check a log line against, only its age can tell. */
function isLongPast({ lastSeen }: Observation, { cluster }: Context): boolean {
  return cluster.collected !== null && lastSeen !== undefined && cluster.collected.at - lastSeen > COLLECTION_SLACK;
}

function isWithinGrace({ signature: { grace }, since }: Observation, { cluster: { collected } }: Context): boolean {
  if (grace === undefined || since === null || !collected || collected.basis === 'lower-bound') return false;
  return collected.at - since < grace;
}

/** When a node names its own failure, other failures that logs and reports ascribe to its update are older ones. */
function withoutOutdatedReports(observations: JudgedObservation[]): JudgedObservation[] {
  const isUpdateFailure = ({ signature }: Observation): boolean => signature.while.includes('node-update-failing');
  const ownWord = Map.groupBy(
    observations.filter((observation) => observation.origin === 'object' && isUpdateFailure(observation)),
    ({ values }) => values.node,
  );
  return observations.map((observation) => {
    const own = observation.values.node === undefined ? [] : (ownWord.get(observation.values.node) ?? []);
    const contradicted =
      isUpdateFailure(observation) &&
      !own.some(({ signature }) => signature === observation.signature) &&
      own.some(({ signature }) => !isNamedBy(signature, ['wrapper']));
    return contradicted ? { ...observation, status: 'history' } : observation;
  });
}

/** A general signature gives way to a more specific one about the same node, pool or object. */
function withoutSuperseded(observations: JudgedObservation[]): JudgedObservation[] {
  const subjectsOf = ({ values, evidence }: Observation): string[] => [
    ...(values.node ? [`node ${values.node}`] : []),
    ...evidence.map(({ source, line, object, field }) =>
      object ? `${refKey(object)} ${field?.join()} ${values.node}` : `${source}:${line}`,
    ),
  ];
  const bySubject = Map.groupBy(
    observations.flatMap((observation) => subjectsOf(observation).map((subject) => ({ subject, observation }))),
    ({ subject }) => subject,
  );
  return observations.filter(
    (general) =>
      general.signature.yieldsTo.length === 0 ||
      !subjectsOf(general).some((subject) =>
        bySubject
          .get(subject)
          ?.some(
            ({ observation: specific }) =>
              specific.signature !== general.signature &&
              isNamedBy(specific.signature, general.signature.yieldsTo) &&
              (specific.status !== 'history' || general.status === 'history'),
          ),
      ),
  );
}
