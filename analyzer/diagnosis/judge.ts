import { MINUTE } from '../text/time.ts';
import type { Context } from './context.ts';
import { combined, verdictOf, verdictOn, type FactName } from './facts.ts';
import type { Verdict } from './finding.ts';
import type { JudgedObservation, Observation } from './observation.ts';
import { isBeliedInPaste, mayPassInPaste } from './paste/rules.ts';
import { withoutOutdatedReports, withoutSuperseded } from './supersede.ts';
import { USUAL_DELAY } from './survey.ts';

/** Collection takes a while, so a line that is this much older than its end may still have been the latest news. */
const COLLECTION_SLACK = 30 * MINUTE;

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
        : ask(isAboutWorkload(observation) || observation.isPlain ? [] : signature.while);
    const isOver =
      holds === 'not-met' ||
      !recent ||
      isBeliedInPaste(observation, context) ||
      (origin === 'log' && !pasted && isLongPast(observation, holds, context));
    const status = isOver ? 'history' : mayPass(observation, context) ? 'passing' : 'current';
    // That a line repeats says nothing of the state of the cluster.
    const isBorneOut = holds === 'met' && (signature.while.join() !== 'line-repeats' || writerFailing === true);
    return [{ ...observation, status, verified: isBorneOut || origin === 'object' } as const];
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

/** Whether it is within the time that such a thing takes to heal in a normal rollout. */
export function mayPass(observation: Observation, context: Context): boolean {
  const { signature, since, place, values } = observation;
  if (signature.noGraceWhile.some((fact) => verdictOn(fact, context, values) === 'met')) return false;
  const age = context.survey.ageOf(since);
  if (observation.pasted) return mayPassInPaste(observation, age, context);
  const usual = isAboutWorkload(observation) && place !== 'alert' ? USUAL_DELAY : 0;
  const grace = observation.grace ?? signature.grace ?? usual;
  return age !== null && grace > 0 && age < grace;
}
