import { daemonOn } from '../../graph/logs.ts';
import { gistOfError } from '../../logs/telling.ts';
import { KINDS } from '../../manifests/refs.ts';
import { conditionField, conditionOf, readConditions, statusOf } from '../../objects/conditions.ts';
import { readPod } from '../../objects/pod.ts';
import { counted } from '../../text/words.ts';
import { fieldEvidence } from '../sign.ts';
import type { Trouble } from '../survey.ts';
import { stepsTo, type Answers, type Walker } from './answer.ts';
import { changesBeforeOnset, describeChange } from './blame.ts';
import { failedUnits, hostFaults } from './hosts.ts';
import { inItsOwnWords, type Failure } from './own-words.ts';
import { commonWords, isNodeAgent, lostZone, sharedPlaces } from './shared.ts';
import { messagesOf, newErrorsOf } from './words.ts';

const OF_A_SILENT_KUBELET =
  /lease|node status|register node|api-int|command failed|run kubelet|kubelet config|certificate/i;
const NETWORK_DAEMONS = [
  ['ovnkube-node', 'openshift-ovn-kubernetes'],
  ['multus', 'openshift-multus'],
  ['sdn', 'openshift-sdn'],
] as const;

export function* examineNode(trouble: Trouble, walker: Walker): Answers {
  const { survey, graph } = walker;
  const { ref, standing } = trouble;
  const shared = sharedPlaces(survey).byNode.get(ref.name);
  const messages = messagesOf(trouble, survey);
  yield* hostFaults(trouble, graph);
  if (!shared && standing.complaints.length === 0) return yield* failedUnits(trouble, graph);
  yield* lostZone(trouble, walker);
  const agents = survey
    .ofKind(KINDS.pod)
    .filter((pod) => isNodeAgent(pod.ref) && readPod(pod).node === ref.name && readPod(pod).failing.length > 0);
  if (shared || messages.some(({ text }) => /network|CNI/i.test(text)))
    yield* stepsTo(
      agents.map((pod) => pod.ref),
      'The node’s other pods depend on that one.',
      walker,
    ).filter(({ to }) => walker.causeBelow(to));
  const daemons = shared
    ? NETWORK_DAEMONS.flatMap(([name, namespace]) => daemonOn(ref.name, name, namespace, graph) ?? [])
    : [];
  // A journal is full of errors about single pods and calls, which say nothing of why a kubelet has fallen silent.
  const isSilent = statusOf({ conditions: readConditions(trouble.body) }, 'Ready') === 'Unknown';
  const logged = newErrorsOf([ref, ...daemons], trouble.since, graph)
    .filter(
      ({ text, weight = 0, evidence }) =>
        weight >= 3 && (isSilent ? OF_A_SILENT_KUBELET.test(text) : evidence.count > 2),
    )
    .slice(0, 2);
  if (!shared) {
    const state = standing.state === 'NotReady' ? 'not ready' : `in ${standing.state}`;
    const failure: Failure = {
      mechanism: 'error-in-log',
      verb: [`is ${state}`, `are ${state}`],
      words: [...logged, ...messages.slice(0, 1)],
    };
    return yield* logged.length > 0 ? inItsOwnWords(trouble, failure, walker) : failedUnits(trouble, graph);
  }
  const words = commonWords(shared.pods, survey);
  const [said] = [...logged, ...words];
  const [change] = changesBeforeOnset([trouble], trouble.since, graph);
  const ready = conditionOf({ conditions: readConditions(trouble.body) }, 'Ready');
  const own = ready ? [fieldEvidence(trouble, conditionField(ready).field, `Ready=${ready.status}`)] : [];
  const contrast = shared.contrast
    ? [fieldEvidence(shared.contrast, ['spec', 'nodeName'], `ready on ${readPod(shared.contrast).node}`)]
    : [];
  yield {
    mechanism: 'node-fails-its-pods',
    culprit: ref,
    title: `${counted(shared.pods.length, 'pod')} fail on node ${ref.name}, while their like on other nodes are healthy${said ? `: ${gistOfError(said.text.replace(/^Unhealthy: /, ''), 110)}` : ''}`,
    blame: describeChange(change ?? null, trouble.since, graph),
    evidence: [
      ...[...logged.slice(0, 1), ...words.slice(0, 2)].map(({ evidence }) => evidence),
      ...contrast,
      ...own,
      ...words.slice(2).map(({ evidence }) => evidence),
    ],
    proof: 'logged',
  };
}
