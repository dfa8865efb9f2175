import { Graph } from '../../graph/graph.ts';
import { isKind, KINDS, refTo, type KubeObject } from '../../manifests/refs.ts';
import { isAbout, readEvent } from '../../objects/events.ts';
import { isPaused, lacksPods, ON_NO_NODE, readReplicas, templateField } from '../../objects/workload.ts';
import { numberAt, textAt, valueAt } from '../../text/json.ts';
import type { Trouble } from '../survey.ts';
import { absentReferences } from './absent.ts';
import { refusals } from './admission.ts';
import { stepsTo, type Answers, type Walker } from './answer.ts';
import { blamed, originAt } from './blame.ts';
import { whatItNeeds } from './dependencies.ts';
import { inItsOwnWords } from './own-words.ts';
import { whyUnplaced } from './placement.ts';
import { namedInFull, settingEvidence } from './quoting.ts';
import { messagesOf } from './words.ts';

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
        words: messagesOf(trouble, survey),
        isLasting: !graph
          .owners(ref)
          .some((owner) => textAt(graph.object(owner)?.body, 'status', 'lastSuccessfulTime')),
        evidence: ['activeDeadlineSeconds', 'backoffLimit'].flatMap((key) =>
          valueAt(body, 'spec', key) === undefined ? [] : [settingEvidence(trouble, ['spec', key])],
        ),
      },
      walker,
    );
  if (pods.length < (wanted ?? 0) && graph.holdsAll(KINDS.pod, ref.namespace))
    yield* stepsTo([refTo(KINDS.operator, 'kube-controller-manager')], 'Nothing creates its pods.', walker);
}

function hasRun({ ref, body }: Trouble, graph: Graph): boolean {
  const isOfItsPods = (event: KubeObject): boolean => isAbout(readEvent(event).about, ref);
  return (
    (numberAt(body, 'metadata', 'generation') ?? 1) > 1 ||
    graph.sifted(KINDS.event, (text) => text.includes('SuccessfulDelete'), ref.namespace).some(isOfItsPods)
  );
}
