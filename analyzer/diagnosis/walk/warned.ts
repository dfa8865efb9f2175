import { isAnyKind, KINDS } from '../../manifests/refs.ts';
import { REPLICATED_KINDS } from '../../objects/workload.ts';
import { earliest, MINUTE } from '../../text/time.ts';
import { Survey } from '../survey.ts';
import { SKIPPED_RUN, type Warning } from '../warnings.ts';

/** Kubernetes warns of these in passing, on healthy clusters. */
const ROUTINE =
  /^(?:FailedToUpdateEndpoint\w*|ClusterIPNotAllocated|DNSConfigForming|ProbeWarning|FailedToRetrieveImagePullSecret|Rebooted|BackOff|NodeNotReady)$/;
const RECOVERY = /^(?:Success(?!fulDelete)|\w+Succeeded|Started|Completed|Scheduled|Ensured)/;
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
