import { givesReason, onlyRelays } from '../../logs/telling.ts';
import { isKind, KINDS, refKey, type ObjectRef } from '../../manifests/refs.ts';
import { listAt, textAt, valueAt } from '../../text/json.ts';
import { UNCHECKED, type Trouble } from '../survey.ts';
import { absentReferences } from './absent.ts';
import { refusals } from './admission.ts';
import { isExplained, stepsTo, type Answers, type Walker } from './answer.ts';
import { whyUnbound } from './claims.ts';
import { beganNoLater, troublesNamedIn, whatItNeeds } from './dependencies.ts';
import { heldByFinalizer } from './finalizers.ts';
import { inItsOwnWords } from './own-words.ts';
import { backendOf, whyUnserved } from './wiring.ts';
import { messagesOf, newErrorsOf, type Words } from './words.ts';

/** Any other kind, custom ones included. */
export function* examineObject(trouble: Trouble, walker: Walker): Answers {
  const { survey, graph } = walker;
  const { ref, standing } = trouble;
  const messages = messagesOf(trouble, survey);
  yield* heldByFinalizer(trouble, walker);
  if (isKind(ref, KINDS.claim)) yield* whyUnbound(trouble, walker);
  else yield* absentReferences(trouble, messages, walker);
  if (isKind(ref, KINDS.service)) yield* backendOf(ref, { trouble, user: '', evidence: [] }, walker);
  else yield* whyUnserved(trouble, walker);
  if (
    standing.state === UNCHECKED ||
    (standing.health === 'busy' && messages.length === 0 && !isKind(ref, KINDS.machine)) ||
    survey.isSettling(trouble)
  )
    return;

  const owned = graph.once('troubles by owner', () => {
    const pairs = [...survey.troubles.values()].flatMap((other) =>
      graph.owners(other.ref).map((owner) => ({ owner: refKey(owner), other })),
    );
    return Map.groupBy(pairs, ({ owner }) => owner);
  });
  const parts = (owned.get(refKey(ref)) ?? [])
    .map(({ other }) => other.ref)
    .sort((a, b) => graph.owners(a).length - graph.owners(b).length);
  const used = graph.from(ref, 'references').map(({ to }) => to);
  // A reason of its own counts for more than another object's trouble that has none.
  const hasReason = messages.some(({ text }) => givesReason(text) && !onlyRelays(text));
  const mentioned = troublesNamedIn(trouble, messages, walker).filter(
    (other) => !hasReason || !onlyRelays(walker.causeBelow(other)?.error ?? ''),
  );
  const steps = [
    ...stepsTo(parts, 'It owns that object.', walker),
    ...stepsTo(unpackingJobs(messages, walker), 'That Job unpacks its bundle.', walker),
    ...stepsTo(mentioned, 'Its message names that object.', walker),
    ...stepsTo(
      used.filter((other) => survey.at(other)?.standing.state !== UNCHECKED),
      'It depends on that object.',
      walker,
    ),
  ];
  yield* steps.filter((step) => isExplained(step, walker));
  yield* refusals(trouble, messages, walker);
  yield* whatItNeeds(trouble, messages, walker);
  const controllers = controllersOf(trouble, walker);
  yield* stepsTo(
    controllers.filter((pod) => beganNoLater(survey.at(pod)?.since ?? null, trouble.since)),
    'That pod is its controller.',
    walker,
  );
  const logged = newErrorsOf(controllers, trouble.since, graph, undefined, ref.name).slice(0, 1);
  const words = messages[0] && givesReason(messages[0].text) ? [...messages, ...logged] : [...logged, ...messages];
  yield* refusals(trouble, logged, walker);
  yield* absentReferences(trouble, logged, walker);
  yield* whatItNeeds(trouble, logged, walker);
  if (!words.some(({ text }) => givesReason(text))) yield* steps;
  const target = isKind(ref, KINDS.autoscaler) ? used.flatMap((other) => graph.object(other) ?? []) : [];
  yield* words.length > 0
    ? inItsOwnWords(
        trouble,
        {
          mechanism: words[0]?.from === 'log' ? 'error-in-log' : 'unrecognised',
          verb: ['is failing', 'are failing'],
          words,
          changed: target,
        },
        walker,
      )
    : [];
}

/** OLM names the Job after a hash, so it is known to be this one's only if no other has failed. */
function unpackingJobs(messages: Words[], { survey }: Walker): ObjectRef[] {
  if (!messages.some(({ text }) => text.includes('undle unpacking failed'))) return [];
  const jobs = survey.ofKind(KINDS.job).filter(({ ref }) => /^[\da-f]{63}$/.test(ref.name));
  return jobs.length === 1 ? jobs.map(({ ref }) => ref) : [];
}

/** The pods that may reconcile an object: those named after its API group or kind, or after whoever writes its status. */
function controllersOf({ ref, body }: Trouble, { graph }: Walker): ObjectRef[] {
  if (!ref.group.includes('.') || ref.group.endsWith('k8s.io')) return [];
  const candidates = graph.once('controllers', () =>
    graph.refs(KINDS.pod).filter(({ name }) => /operator|controller|manager/.test(name)),
  );
  const managers = listAt(body, 'metadata', 'managedFields')
    .filter((record) => valueAt(record, 'fieldsV1', 'f:status'))
    .map((record) => textAt(record, 'manager').toLowerCase());
  const words = [...managers, ref.kind.toLowerCase(), ...ref.group.split('.').slice(0, -1)].filter(
    (word) => word.length > 3 && !/^(?:openshift|operators?|manager|controller|config|coreos|example|apps)$/.test(word),
  );
  const isNear = ({ name, namespace }: ObjectRef): boolean =>
    words.some((word) => name.includes(word) || namespace.includes(word)) || namespace === ref.namespace;
  return candidates.filter(isNear).slice(0, 6);
}
