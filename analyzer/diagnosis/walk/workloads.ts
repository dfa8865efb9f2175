import { Graph } from '../../graph/graph.ts';
import { isKind, isPlatformNamespace, KINDS, refTo, type KubeObject, type ObjectRef } from '../../manifests/refs.ts';
import { changesTo, createdAtOf } from '../../objects/changes.ts';
import { isAbout, readEvent } from '../../objects/events.ts';
import { isPaused, lacksPods, ON_NO_NODE, readReplicas, templateField } from '../../objects/workload.ts';
import { numberAt, textAt, valueAt } from '../../text/json.ts';
import { formatDuration, latest, SECOND } from '../../text/time.ts';
import type { Trouble } from '../survey.ts';
import { SKIPPED_RUN } from '../warnings.ts';
import { absentReferences } from './absent.ts';
import { refusals } from './admission.ts';
import { stepsTo, type Answers, type Cause, type Walker } from './answer.ts';
import { blamed, originAt, type Origin } from './blame.ts';
import { whatItNeeds } from './dependencies.ts';
import { inItsOwnWords } from './own-words.ts';
import { whyUnplaced } from './placement/placement.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import { messagesOf, wordsOfLostPods } from './words.ts';

export function* examineWorkload(trouble: Trouble, walker: Walker): Answers {
  const { survey, graph } = walker;
  const { ref, body } = trouble;
  const sets = graph
    .to(ref, 'owned-by', [KINDS.replicaSet, KINDS.replicationController])
    .flatMap(({ from }) => survey.at(from) ?? []);
  const { wanted, updated } = readReplicas(trouble);
  const isShort =
    lacksPods(trouble) ||
    trouble.standing.complaints.some(({ text }) => /^(?:FailedCreate|ReplicaSetCreateError)/.test(text));
  const refused = [trouble, ...sets]
    .flatMap((each) => messagesOf(each, survey))
    .filter(({ text }) => isShort && /FailedCreate|forbidden|denied|failed calling/.test(text));
  yield* refusals(trouble, refused, walker);
  yield* absentReferences(trouble, refused, walker);
  if (refused.length > 0) {
    yield* whatItNeeds(trouble, refused, walker);
    yield* inItsOwnWords(
      trouble,
      { mechanism: 'unrecognised', verb: ['cannot create its pods', 'cannot create their pods'], words: refused },
      walker,
    );
  }
  const pods = graph
    .podsOf(ref)
    .filter(
      (pod) => !survey.at(pod)?.standing.hasEnded || trouble.standing.hasEnded || trouble.standing.health === 'bad',
    );
  yield* stepsTo(pods, 'It is short of those pods.', walker);
  // An impossible placement or an absent reference counts even in a pod that is only a minute old.
  yield* pods
    .slice(0, 20)
    .flatMap((pod) =>
      survey.at(pod) && walker.causeBelow(pod) ? [{ to: pod, reason: 'It is short of that pod.' }] : [],
    );
  if (isPaused(trouble) && (updated ?? 0) < (wanted ?? 0)) {
    const { setting, ...blame } = blamed(originAt(trouble, ['spec', 'paused'], graph), trouble, graph);
    const title = `${namedInFull(ref)} is paused, with ${updated ?? 0} of ${wanted} pods updated`;
    yield {
      ...blame,
      mechanism: 'rollout-paused',
      title,
      evidence: [setting, settingEvidence(trouble, [...(templateField(ref) ?? []), 'spec', 'containers', 0, 'image'])],
      proof: 'shown',
    };
  }
  // One that never ran may be meant for nodes that are yet to come.
  if (trouble.standing.state === ON_NO_NODE && hasRun(trouble, graph)) yield* whyUnplaced(trouble, walker);
  if (isKind(ref, KINDS.job) && (trouble.standing.hasEnded || survey.warnings.arePasted(ref)))
    yield* inItsOwnWords(
      trouble,
      {
        mechanism: 'unrecognised',
        verb: ['has failed', 'have failed'],
        words: [...(pods.length === 0 ? wordsOfLostPods(ref, graph) : []), ...messagesOf(trouble, survey)],
        isLasting: !graph
          .owners(ref)
          .some((owner) => textAt(graph.object(owner)?.body, 'status', 'lastSuccessfulTime')),
        evidence: ['activeDeadlineSeconds', 'backoffLimit'].flatMap((key) =>
          valueAt(body, 'spec', key) === undefined ? [] : [settingEvidence(trouble, ['spec', key])],
        ),
      },
      walker,
    );
  const isUnmade = pods.length < (wanted ?? 0) && graph.holdsAll(KINDS.pod, ref.namespace);
  if (isUnmade) yield* stepsTo([refTo(KINDS.operator, 'kube-controller-manager')], 'Nothing creates its pods.', walker);
  if (isKind(ref, KINDS.cronJob) || (isUnmade && !pods.some((pod) => survey.at(pod))))
    yield* whyItWaits(trouble, pods, walker);
}

function hasRun({ ref, body }: Trouble, graph: Graph): boolean {
  const isOfItsPods = (event: KubeObject): boolean => isAbout(readEvent(event).about, ref);
  const deletions = (): KubeObject[] =>
    graph.filtered(KINDS.event, (text) => text.includes('SuccessfulDelete'), ref.namespace);
  return (
    (numberAt(body, 'metadata', 'generation') ?? 1) > 1 ||
    graph.once(`pod deletions ${ref.namespace}`, deletions).some(isOfItsPods)
  );
}

const LONG_WAIT_SECONDS = 600;

/** None of its pods fails, and yet its controller makes no further one. */
function* whyItWaits(trouble: Trouble, pods: ObjectRef[], walker: Walker): Answers<Cause> {
  const { survey, graph } = walker;
  const { ref, body, standing } = trouble;
  const words = messagesOf(trouble, survey);
  const waiting = (origin: Origin, claim: string): Cause => {
    const { setting, ...blame } = blamed(origin, trouble, graph);
    const evidence = [setting, ...words.slice(0, 2).map((each) => each.evidence)];
    return {
      ...blame,
      mechanism: 'workload-lacks-pods',
      title: `${namedInFull(ref)} ${claim}`,
      evidence,
      proof: 'shown',
    };
  };
  if (isKind(ref, KINDS.cronJob)) {
    const running = textAt(body, 'status', 'active', 0, 'name');
    if (words[0]?.text.startsWith(SKIPPED_RUN))
      yield waiting(
        originAt(trouble, ['spec', 'concurrencyPolicy'], graph),
        `skips its runs, because ${running ? `Job ${running}` : 'an earlier one'} has not ended and its concurrencyPolicy is Forbid`,
      );
    return yield* words.length > 0
      ? inItsOwnWords(trouble, { mechanism: 'unrecognised', verb: ['does not run', 'do not run'], words }, walker)
      : [];
  }
  const own = new Set(pods.map(({ name }) => name));
  const isOrdinal = ({ name }: ObjectRef): boolean => !own.has(name) && name.replace(/-\d+$/, '') === ref.name;
  const squatter = isKind(ref, KINDS.statefulSet) && graph.refs(KINDS.pod, ref.namespace).find(isOrdinal);
  const pod = squatter && graph.object(squatter);
  if (pod)
    yield waiting(
      originAt(pod, ['metadata', 'name'], graph),
      `has ${standing.state}, because ${named(pod.ref)}, which is not its own, has the name of the next`,
    );
  const seconds = numberAt(body, 'spec', 'minReadySeconds') ?? 0;
  if (seconds >= LONG_WAIT_SECONDS)
    yield waiting(
      originAt(trouble, ['spec', 'minReadySeconds'], graph),
      `has ${standing.state}, and waits ${formatDuration(seconds * SECOND)} after each pod (minReadySeconds: ${seconds})`,
    );
  const since =
    trouble.since ?? latest([createdAtOf(trouble), ...changesTo(trouble, graph.nodeNames).map(({ at }) => at)]);
  if ((survey.ageOf(since) ?? 0) > LONG_WAIT_SECONDS * SECOND && !isPlatformNamespace(ref.namespace))
    yield {
      ...waiting(originAt(trouble, ['spec', 'replicas'], graph), `has ${standing.state}, and nothing makes the others`),
      proof: 'stated',
    };
}
