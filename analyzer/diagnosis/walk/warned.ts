import { isAnyKind, KINDS } from '../../manifests/refs.ts';
import { readPod } from '../../objects/pod.ts';
import { REPLICATED_KINDS } from '../../objects/workload.ts';
import { earliest, MINUTE } from '../../text/time.ts';
import { pastedLogOf } from '../paste/pasted.ts';
import { Survey, type Trouble } from '../survey.ts';
import { SKIPPED_RUN, type Warning } from '../warnings.ts';
import { isCause, isExplained, type Answers, type Walker } from './answer.ts';
import { whatItNeeds } from './dependencies.ts';
import { lastWordsOf, type Words } from './words.ts';

/** Kubernetes warns of these in passing, on healthy clusters. */
const ROUTINE =
  /^(?:FailedToUpdateEndpoint\w*|ClusterIPNotAllocated|DNSConfigForming|ProbeWarning|FailedToRetrieveImagePullSecret|Rebooted|BackOff|NodeNotReady)$/;
const RECOVERY = /^(?:Success(?!fulDelete)|\w+Succeeded|Started|Completed|Scheduled|Ensured)/;
export const UNDER_SUSPICION = 'Ready, with errors in its log';
const LAST_LINES = 20;
/** Controllers retry, and warn again, at least this often. */
const STILL_RETRYING = 17 * MINUTE;

/** A warning may be all that a paste shows of an object, or all that its kind can say. It then stands for that object's trouble. */
export function addWarnedOf(survey: Survey): void {
  const { graph, warnings } = survey;
  // Someone who lists whole kinds has pasted old events along with the rest.
  const isSession = graph.refs(KINDS.pod).some((pod) => graph.reader.isListed(pod));
  const counts = ({ isPasted, about, type, reason, last, sequel }: Warning): boolean =>
    (type === 'Warning' || reason === SKIPPED_RUN) &&
    about.name !== '' &&
    (isPasted || !isAnyKind(about, KINDS.pod, KINDS.node, ...REPLICATED_KINDS)) &&
    !ROUTINE.test(reason) &&
    !sequel.some((later) => RECOVERY.test(later)) &&
    (!isSession || (survey.ageOf(last) ?? 0) < STILL_RETRYING);
  for (const { about, source, reason } of warnings.all().filter(counts)) {
    const object = graph.object(about) ?? { ref: about, source, body: {}, partial: true };
    const since = earliest(warnings.about(about).map(({ first }) => first));
    if (!survey.at(about)) survey.add(object, { health: 'bad', state: reason, since, complaints: [] });
  }
}

/** Someone who pastes the log of a ready pod suspects it, so what its errors name is worth following. */
export function addPastedLoggers(survey: Survey): void {
  const { graph } = survey;
  if (graph.reader.pastedLines().length === 0) return;
  const logging = graph.refs(KINDS.pod).filter((ref) => !survey.at(ref) && pastedLogOf(ref, graph));
  for (const pod of logging.flatMap((ref) => graph.object(ref) ?? []))
    if (graph.standing(pod).state === 'Running')
      survey.add(pod, { health: 'warn', state: UNDER_SUSPICION, since: null, complaints: [] });
}

export function* examineSuspect(trouble: Trouble, walker: Walker): Answers {
  const { now } = walker.graph;
  const lines = pastedLogOf(trouble.ref, walker.graph)?.lines ?? [];
  const last = lines.at(-1)?.line ?? 0;
  const goesOn = ({ time, evidence }: Words): boolean =>
    time && now ? now - time < STILL_RETRYING : last - (evidence.line ?? 0) < LAST_LINES;
  const words = lastWordsOf(trouble.ref, readPod(trouble).containers[0], walker.graph).filter(goesOn);
  for (const answer of whatItNeeds(trouble, words, walker))
    if (isCause(answer) || isExplained(answer, walker)) yield answer;
}
