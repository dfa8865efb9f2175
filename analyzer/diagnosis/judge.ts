import { statusOf } from '../objects/conditions.ts';
import { MINUTE } from '../text/time.ts';
import type { Context } from './context.ts';
import { combined, verdictOf, verdictOn, type FactName } from './facts.ts';
import type { Verdict } from './finding.ts';
import type { JudgedObservation, Observation } from './observation.ts';
import { withoutOutdatedReports, withoutSuperseded } from './supersede.ts';

/** Collection takes a while, so a line that is this much older than its end may still have been the latest news. */
const COLLECTION_SLACK = 30 * MINUTE;
/** A whole cluster always has some pod that has only just failed to start. */
const WORKLOAD_GRACE = 5 * MINUTE;
const STATES_A_FAILURE =
  /Degraded: |Available: |(?:^|\s)F\d{4} |^(?:[Ee]rror|panic)\b|level=(?:error|fatal)|^\W*(?:ERROR|FATAL)\b/;

/** Decides which observations describe the present. Those that fail their signature's `requires` are dropped. */
export function judge(observations: Observation[], context: Context): JudgedObservation[] {
  const judged = observations.flatMap((observation) => {
    const { origin, signature, recent, pasted, writerFailing = null } = observation;
    const ask = (facts: FactName[]): Verdict =>
      combined(facts.map((fact) => verdictOn(fact, context, observation.values)));
    if (signature.requires.length > 0 && ask(signature.requires) !== 'met') return [];
    const holds =
      origin === 'log' && signature.while.length === 0
        ? verdictOf(writerFailing)
        : ask(isAboutWorkload(observation) ? [] : signature.while);
    const isOver =
      holds === 'not-met' || !recent || (origin === 'log' && !pasted && isLongPast(observation, holds, context));
    const mayPass = isYoung(observation, context) && !signature.noGraceWhile.some((fact) => ask([fact]) === 'met');
    const status = isOver ? 'history' : mayPass ? 'passing' : 'current';
    return [{ ...observation, status, verified: holds === 'met' || origin === 'object' } as const];
  });
  return withoutSuperseded(withoutOutdatedReports(judged));
}

/** Such an object's own state shows that its message still holds. */
function isAboutWorkload({ place }: Observation): boolean {
  return place === 'pod' || place === 'event' || place === 'resource' || place === 'alert';
}

/** With nothing to check a log line against, only its age can tell. */
function isLongPast({ lastSeen }: Observation, holds: Verdict, { cluster: { collected } }: Context): boolean {
  return holds === 'unknown' && collected !== null && collected.at - (lastSeen ?? Infinity) > COLLECTION_SLACK;
}

function isYoung(observation: Observation, context: Context): boolean {
  const { signature, since, pasted, place, routine } = observation;
  const { collected } = context.cluster;
  const floor = isAboutWorkload(observation) && place !== 'alert' && !pasted ? WORKLOAD_GRACE : undefined;
  const grace = signature.grace ?? floor;
  if (grace === undefined) return false;
  const isSymptom = signature.role === 'symptom';
  if (pasted && isSymptom && place === 'event' && isMereNoise(observation, context)) return true;
  const age = since === null || !collected || collected.basis === 'lower-bound' ? null : collected.at - since;
  // A paste's time may have been taken from this very condition.
  if (age !== null && (!pasted || age > 0)) return age < grace;
  if (!pasted || !(routine ?? (isSymptom || signature.kind === 'broad'))) return false;
  return (
    isRollingOut(context) ||
    ((isSymptom || signature.inferred !== undefined) && pasted !== 'object' && isMereNoise(observation, context))
  );
}

/** A change is under way, and nothing has given up on it. */
function isRollingOut({ cluster: { pools, version } }: Context): boolean {
  if (pools.some(({ health }) => health === 'bad')) return false;
  const isStuck = version?.conditions.some(
    ({ type, status, message }) => (type === 'Failing' && status === 'True') || message.startsWith('Unable to apply'),
  );
  const isUpgrading = version !== null && statusOf(version, 'Progressing') === 'True';
  return !isStuck && (isUpgrading || pools.some(({ state }) => state === 'Updating'));
}

/** Healthy clusters log most symptoms and timeouts now and then. */
function isMereNoise({ evidence }: Observation, { statements, pods }: Context): boolean {
  return (
    pods.length === 0 &&
    statements.every(({ place }) => place === 'upgrade-gate' || place === 'event') &&
    !evidence.some(({ text }) => STATES_A_FAILURE.test(text))
  );
}
