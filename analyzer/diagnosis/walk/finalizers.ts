import { isKind, KINDS } from '../../manifests/refs.ts';
import { textAt, textsAt } from '../../text/json.ts';
import { capitalised, listed } from '../../text/words.ts';
import type { Trouble } from '../survey.ts';
import { stepsTo, type Answers, type Walker } from './answer.ts';
import { fewNames, namedInFull, settingEvidence } from './quoting.ts';
import { messagesOf } from './words.ts';

/** Whether something that is being deleted waits for a controller. */
export function* heldByFinalizer(trouble: Trouble, walker: Walker): Answers {
  const { ref, body } = trouble;
  const { survey, graph } = walker;
  const finalizers = textsAt(body, 'metadata', 'finalizers');
  if (!textAt(body, 'metadata', 'deletionTimestamp') || survey.isSettling(trouble)) return;
  const inside = isKind(ref, KINDS.namespace)
    ? [...survey.troubles.values()].filter(
        (other) => other.ref.namespace === ref.name && other.standing.state === 'Terminating',
      )
    : [];
  yield* stepsTo(
    inside.map((other) => other.ref),
    'The namespace waits for that object to go.',
    walker,
  );
  if (finalizers.length === 0 || isKind(ref, KINDS.machine)) return;
  const users = graph.to(ref, 'references', [KINDS.pod]).map(({ from }) => from.name);
  const why =
    isKind(ref, KINDS.claim) && users.length > 0
      ? `, because ${fewNames(users, 'pod')} still ${users.length > 1 ? 'use' : 'uses'} it`
      : '';
  yield {
    mechanism: 'deletion-held-by-finalizer',
    culprit: ref,
    key: finalizers.join(),
    title: (subjects, plural) =>
      `${!isKind(ref, KINDS.pod) ? capitalised(subjects) : plural ? `Pods of ${subjects}` : namedInFull(ref)} ${plural ? 'are' : 'is'} being deleted, and the finalizer ${listed(finalizers)} holds ${plural ? 'them' : 'it'}${why}`,
    evidence: [
      settingEvidence(trouble, ['metadata', 'finalizers']),
      settingEvidence(trouble, ['metadata', 'deletionTimestamp']),
      ...messagesOf(trouble, survey).map(({ evidence }) => evidence),
    ],
    proof: 'shown',
  };
}
