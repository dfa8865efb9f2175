import { isKind, isPlatformNamespace, KINDS } from '../../manifests/refs.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import { statusOf } from '../../objects/conditions.ts';
import { describeExit } from '../../objects/containers.ts';
import { isDown } from '../../objects/nodes.ts';
import { HABITUAL_RESTARTS, lastRunOf, readPod } from '../../objects/pod.ts';
import { fieldsAt, textAt } from '../../text/json.ts';
import { counted } from '../../text/words.ts';
import { fieldEvidence } from '../sign.ts';
import { LOGS_ERRORS, type Trouble } from '../survey.ts';
import { absentReferences, isPulling } from './absent.ts';
import { refusals } from './admission.ts';
import { isCause, stepsTo, type Answers, type Walker } from './answer.ts';
import { inWorkload, sourcesOf } from './blame.ts';
import { fullVolume, outOfMemory, probes } from './containers.ts';
import { troublesNamedIn, whatItNeeds } from './dependencies.ts';
import { heldByFinalizer } from './finalizers.ts';
import { unpulledImage } from './images.ts';
import { inItsOwnWords, type Failure } from './own-words.ts';
import { whyUnplaced } from './placement/placement.ts';
import { settingEvidence } from './quoting.ts';
import { foreignScc, isNodeAgent, sharedPlace } from './shared.ts';
import { crashedContainer, messagesOf, wordsOfPod } from './words.ts';

const EXITS = new Map([
  [0, 'its command finishes, and the pod is set to restart it'],
  [126, 'its command cannot be executed'],
  [127, 'its command is not found'],
  [132, 'illegal instruction'],
  [139, 'segmentation fault'],
]);

export function* examinePod(trouble: Trouble, walker: Walker): Answers {
  if (!walker.survey.isSettling(trouble)) return yield* askOfPod(trouble, walker);
  // Of a pod that is still on its way, only what time cannot heal counts.
  for (const answer of askOfPod(trouble, walker))
    if (isCause(answer) ? answer.isLasting : walker.causeBelow(answer.to)?.isLasting || isKind(answer.to, KINDS.node))
      yield answer;
}

function* askOfPod(trouble: Trouble, walker: Walker): Answers {
  const { survey, graph } = walker;
  const pod = readPod(trouble);
  const messages = messagesOf(trouble, survey);
  const node = nodeNamed(graph.cluster, pod.node);
  if (node && (isDown(node) || (pod.word === 'Evicted' && node.health === 'bad')) && !isNodeAgent(pod.ref))
    yield { to: node.ref, reason: 'Its node is in trouble.' };
  if (pod.deletionDue !== null) return yield* heldByFinalizer(trouble, walker);
  yield* absentReferences(trouble, messages, walker);
  if (
    pod.node === '' &&
    (pod.unscheduled || !pod.partial || messages.some(({ text }) => text.startsWith('FailedScheduling')))
  )
    yield* whyUnplaced(trouble, walker);
  if (survey.isSettling(trouble)) return;
  yield* outOfMemory(trouble, walker);
  yield* sharedPlace(trouble, walker);
  const guarded = graph.from(pod.ref, 'needs').flatMap(({ to }) => (isKind(to, KINDS.pod) ? [to] : []));
  yield* stepsTo(guarded, 'It only reports whether that pod is ready.', walker);

  const words = wordsOfPod(trouble, survey);
  const crashed = crashedContainer(pod, survey.now);
  yield* probes(trouble, words, walker);
  // A pod that is ready again between rare deaths is not in trouble now, unless something shows why it will die again.
  if (
    trouble.standing.state === 'Restarting' &&
    (pod.restarts < HABITUAL_RESTARTS || isPlatformNamespace(pod.ref.namespace))
  )
    return;
  yield* fullVolume(trouble, words, graph);
  yield* foreignScc(trouble, words, walker);
  if (pod.phase === 'Pending') {
    const claims = graph.from(pod.ref, 'references').flatMap(({ to }) => (isKind(to, KINDS.claim) ? [to] : []));
    yield* stepsTo(
      [
        ...claims.filter((claim) => walker.causeBelow(claim)),
        ...troublesNamedIn(trouble, messages, walker).filter((other) => isKind(other, KINDS.volumeAttachment)),
      ],
      'The pod waits for that volume.',
      walker,
    );
  }
  yield* refusals(trouble, words.slice(0, 1), walker);
  yield* whatItNeeds(trouble, words, walker);
  yield* absentReferences(trouble, words.slice(0, 1), walker, sourcesOf(pod.ref, graph));

  const container = crashed ?? pod.failing[0];
  const values: Record<string, string> = container?.name ? { container: container.name } : {};
  if (isPulling(trouble)) return yield* unpulledImage(trouble, words, walker);
  const run = crashed && lastRunOf(crashed);
  if (crashed) {
    const code = run?.exitCode ?? null;
    const exit =
      code === null
        ? undefined
        : [describeExit(code), words.some(({ from }) => from === 'log') ? '' : EXITS.get(code)]
            .filter(Boolean)
            .join(', ');
    const evidence =
      run && exit
        ? [
            fieldEvidence(
              trouble,
              [...run.field, 'exitCode'],
              `${crashed.name}: ${exit}, after ${counted(crashed.restarts ?? 0, 'restart')}`,
            ),
          ]
        : [];
    const told = words.filter(({ text }) => !text.startsWith('Unhealthy:'));
    const verb: Failure['verb'] =
      pod.phase === 'Failed' ? ['has failed', 'have failed'] : ['keeps crashing', 'keep crashing'];
    return yield* inItsOwnWords(
      trouble,
      {
        mechanism: told.length > 0 ? 'crash-with-error' : 'unrecognised',
        verb,
        words: told,
        detail: EXITS.has(code ?? -1) ? exit : undefined,
        evidence,
        values,
      },
      walker,
    );
  }
  const gate = fieldsAt(pod.body, ['spec'], 'readinessGates.*.conditionType').find(
    (field) => statusOf(pod, textAt(pod.body, ...field)) !== 'True',
  );
  const ofGate =
    gate && pod.failing.length === 0
      ? {
          detail: `nothing has met its readiness gate ${textAt(pod.body, ...gate)}`,
          evidence: [settingEvidence(trouble, gate)],
        }
      : pod.word === 'SchedulingGated'
        ? {
            detail: 'nothing has lifted its scheduling gate',
            evidence: [fieldEvidence(trouble, ['status', 'reason'], pod.word)],
          }
        : {};
  const verb: Failure['verb'] =
    pod.phase === 'Pending' || pod.word === 'SchedulingGated'
      ? ['cannot start', 'cannot start']
      : pod.phase === 'Failed'
        ? ['has failed', 'have failed']
        : trouble.standing.state === LOGS_ERRORS
          ? ['is ready, but keeps logging', 'are ready, but keep logging']
          : ['is not ready', 'are not ready'];
  const probe = container?.probes.find(({ type }) => words.some(({ text }) => text.includes(`${type} probe`)));
  const evidence = probe
    ? [inWorkload(trouble, probe.field, graph)].map(({ object, field }) => settingEvidence(object, field))
    : [];
  yield* inItsOwnWords(
    trouble,
    { mechanism: words[0]?.from === 'log' ? 'error-in-log' : 'unrecognised', verb, words, evidence, values, ...ofGate },
    walker,
  );
}
