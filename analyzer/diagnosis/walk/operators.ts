import { WEBHOOK_KINDS } from '../../graph/admission.ts';
import { Graph } from '../../graph/graph.ts';
import { podsOfOperator } from '../../graph/logs.ts';
import { isEcho } from '../../graph/operators.ts';
import { givesReason } from '../../logs/telling.ts';
import { isAnyKind, isKind, isPlatformNamespace, isSameRef, KINDS, type ObjectRef } from '../../manifests/refs.ts';
import { readReplicas, REPLICATED_KINDS } from '../../objects/workload.ts';
import { MINUTE } from '../../text/time.ts';
import { UNCHECKED, type Trouble } from '../survey.ts';
import { absentReferences } from './absent.ts';
import { refusals } from './admission.ts';
import { isExplained, stepsTo, type Answers, type Cause, type Walker } from './answer.ts';
import { changeOf, changesBeforeOnset, sourcesOf } from './blame.ts';
import { troublesNamedIn, whatItNeeds } from './dependencies.ts';
import { inItsOwnWords } from './own-words.ts';
import { scaledToZero } from './wiring.ts';
import { messagesOf, newErrorsOf, type Words } from './words.ts';

/** An operator that says only this is waiting for one of its workloads. */
const ABOUT_WORKLOADS =
  /\b(?:pods?|replicas?|deployments?|daemon ?sets?|statefulsets?|instances?|endpoints|rollout|unavailable|not available|not ready)\b|Deployment|Rollout/i;
const TOGETHER = 45 * MINUTE;
/** Their updates have signatures of their own, which know more than their messages show. */
export const LEFT_TO_SIGNATURES = [
  KINDS.pool,
  KINDS.clusterVersion,
  KINDS.controllerConfig,
  KINDS.nodeUpdate,
  KINDS.kubeletConfig,
  KINDS.runtimeConfig,
  KINDS.osBuild,
];

const MOST_OPERANDS_READ = 8;
/** What controllers put before an error when they log it. */
const LOG_WRAPPING = 'unhandled error err reconciliation reconciler reconcile controller sync syncing failed with key';

export function* examineOperator(trouble: Trouble, walker: Walker): Answers {
  const { survey, graph } = walker;
  const messages = messagesOf(trouble, survey);
  const said = messages.map(({ text }) => text).join('\n');
  const settings = sourcesOf(trouble.ref, graph).slice(1);
  const mentioned = troublesNamedIn(trouble, messages, walker).filter(
    (other) => !isAnyKind(other, ...LEFT_TO_SIGNATURES),
  );
  const steps = [
    ...stepsTo(mentioned, 'Its message names that object.', walker),
    ...stepsTo(failingOperands(trouble, said, walker), 'The operator manages that object.', walker),
  ];
  function* following(words: Words[]): Answers {
    yield* refusals(trouble, words, walker);
    yield* absentReferences(trouble, words, walker, settings);
    yield* whatItNeeds(trouble, words, walker);
  }
  yield* steps.filter((step) => isExplained(step, walker));
  yield* following(messages);
  yield* stoppedOperand(trouble, messages, graph);

  const logged = errorsInItsLogs(trouble, said, graph);
  yield* following(logged.slice(0, 1));
  const isSaid = givesReason(said) && !logged.some(({ weight = 0 }) => weight >= 4);
  const words = isSaid
    ? [...messages.slice(0, 1), ...logged.slice(0, 1), ...messages.slice(1)]
    : [...logged.slice(0, 1), ...messages, ...logged.slice(1, 2)];
  const state = trouble.standing.state.toLowerCase().replace('progressing', 'stuck');
  const mechanism = words[0]?.from === 'log' ? 'error-in-log' : 'unrecognised';
  const own = [...inItsOwnWords(trouble, { mechanism, verb: [`is ${state}`, `are ${state}`], words }, walker)];
  yield* own.filter(({ proof }) => proof !== 'stated');
  if (ABOUT_WORKLOADS.test(said)) yield* steps.filter(({ to }) => survey.at(to)?.standing.state !== UNCHECKED);
  yield* own;
}

/** What it manages that has been failing for about as long as it has. */
function failingOperands({ ref, since }: Trouble, said: string, { survey, graph }: Walker): ObjectRef[] {
  const byOperator = graph.once('troubles by operator', () => {
    const tops = [...survey.troubles.values()].filter(
      (other) =>
        isPlatformNamespace(other.ref.namespace || 'openshift') &&
        !isAnyKind(other.ref, KINDS.operator, ...WEBHOOK_KINDS, ...LEFT_TO_SIGNATURES) &&
        !isEcho(other.ref) &&
        isSameRef(graph.workloadOf(other.ref), other.ref) &&
        !(other.standing.hasEnded && isKind(other.ref, KINDS.pod)),
    );
    return Map.groupBy(
      tops.flatMap((other) => graph.operatorsOf(other.ref).map(({ name }) => ({ name, other }))),
      ({ name }) => name,
    );
  });
  const fits = ({ since: began }: Trouble): boolean =>
    began === null ||
    since === null ||
    Math.abs(began - since) <= TOGETHER ||
    (began < since && ABOUT_WORKLOADS.test(said));
  // A workload says more than the Service before it.
  const isLater = ({ standing }: Trouble): number => Number(standing.state === UNCHECKED);
  const failing = (byOperator.get(ref.name) ?? []).map(({ other }) => other).filter(fits);
  return failing.sort((a, b) => isLater(a) - isLater(b)).map((other) => other.ref);
}

function* stoppedOperand(trouble: Trouble, messages: Words[], graph: Graph): Answers<Cause> {
  const deployments = graph
    .from(trouble.ref, 'manages')
    .flatMap(({ to }) => (isKind(to, KINDS.deployment) ? (graph.object(to) ?? []) : []));
  const stopped = deployments.find((workload) => readReplicas(workload).wanted === 0);
  if (
    !stopped ||
    !(messages.some(({ text }) => ABOUT_WORKLOADS.test(text)) || changeOf(stopped, ['spec', 'replicas'], graph))
  )
    return;
  const effect = `operator ${trouble.ref.name} is ${trouble.standing.state.toLowerCase()}`;
  yield scaledToZero(stopped, effect, { trouble, evidence: messages.map(({ evidence }) => evidence) }, graph);
}

/** What its own log adds to its message. Failing that, an operand may look healthy and still log why. */
function errorsInItsLogs({ ref, since }: Trouble, said: string, graph: Graph): Words[] {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const known = new Set([...wordsOf(said), ...wordsOf(LOG_WRAPPING)]);
  const isNews = ({ text }: Words): boolean =>
    new Set(wordsOf(text.split(/: /).slice(-3).join(' ')).filter((word) => !known.has(word))).size > 1;
  const read = (pods: ObjectRef[], least: number, onset = since): Words[] =>
    newErrorsOf(pods, onset, graph).filter((words) => (words.weight ?? 0) >= least && isNews(words));
  const own = podsOfOperator(ref, graph);
  const logged = read(own, 2);
  if (logged.length > 0 || givesReason(said)) return logged;
  // Some operators retry for long before they report, so their errors date from the edit.
  const [edit] = changesBeforeOnset(sourcesOf(ref, graph).slice(1), since, graph);
  const sinceEdit = edit ? read(own, 2, edit.at) : [];
  if (sinceEdit.length > 0) return sinceEdit;
  const workloads = graph
    .from(ref, 'manages')
    .filter(({ to }) => isAnyKind(to, ...REPLICATED_KINDS) && !to.name.endsWith('operator'));
  return read(
    workloads.slice(0, MOST_OPERANDS_READ).flatMap(({ to }) => graph.podsOf(to).slice(0, 1)),
    4,
  );
}
