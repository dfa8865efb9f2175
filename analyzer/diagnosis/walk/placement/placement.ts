import { objectionsTo } from '#analyzer/graph/scheduling.ts';
import { isKind, KINDS, refKey, refTo, type KubeObject } from '#analyzer/manifests/refs.ts';
import { readPod } from '#analyzer/objects/pod.ts';
import { labelsOf } from '#analyzer/objects/selectors.ts';
import { templateField } from '#analyzer/objects/workload.ts';
import { textAt, valueAt, type FieldPath } from '#analyzer/text/json.ts';
import type { Trouble } from '../../survey.ts';
import { stepsTo, type Answers, type Cause, type Walker } from '../answer.ts';
import { traceValue } from '../blame.ts';
import { messagesOf } from '../words.ts';
import { byFilters } from './by-filters.ts';
import { byMessage } from './by-message.ts';
import { cause, type Unplaced } from './unplaced.ts';

/** Why a pod has no node, by the scheduler's filters. Its message fills in what the snapshot cannot show. */
export function* whyUnplaced(trouble: Trouble, walker: Walker): Answers {
  const { graph, survey } = walker;
  const words = messagesOf(trouble, survey).find(({ text }) =>
    /nodes are available|no nodes available|FailedScheduling/.test(text),
  );
  const unplaced = { trouble, walker, words };
  const said = words?.text.split(/(?: no new claims to deallocate,)? preemption:/)[0] ?? '';
  const claims = graph.from(trouble.ref, 'references').flatMap(({ to }) => (isKind(to, KINDS.claim) ? [to] : []));
  // A row does not show its volumes.
  if (trouble.partial && claims.length === 0 && said.includes('unbound'))
    claims.push(
      ...survey.ofKind(KINDS.claim).flatMap(({ ref }) => (ref.namespace === trouble.ref.namespace ? [ref] : [])),
    );
  if (isKind(trouble.ref, KINDS.pod)) yield* neverConsidered(unplaced);
  if (!said || /[Cc]laim|VolumeBinding|persistent volumes/.test(said))
    yield* stepsTo(
      claims.filter((claim) => walker.causeBelow(claim)),
      'The pod waits for that claim.',
      walker,
    );

  const owner = graph.from(trouble.ref, 'owned-by')[0]?.to;
  const isReplica = owner && isKind(owner, KINDS.replicaSet);
  const verdicts = graph.once(`verdicts ${refKey(isReplica ? owner : trouble.ref)}`, () =>
    graph
      .objects(KINDS.node)
      .filter(showsScheduling)
      .map((node) => ({ node, objections: objectionsTo(trouble, node, graph) })),
  );
  const isWhole = verdicts.length > 0 && verdicts.length >= Number(/\d+\/(\d+) nodes/.exec(said)?.[1] ?? 0);
  // A description leaves out affinity, which may be what rules out a node that seems to fit.
  const isAccountedFor = !trouble.partial || verdicts.every(({ objections }) => objections.length > 0);
  if (isWhole && showsScheduling(trouble) && isAccountedFor) yield* byFilters(verdicts, said, unplaced);
  yield* byMessage(said, unplaced);
}

/** A row of a table shows neither labels nor tolerations. */
function showsScheduling(object: KubeObject): boolean {
  if (!object.partial) return true;
  return isKind(object.ref, KINDS.node)
    ? 'kubernetes.io/hostname' in labelsOf(object)
    : valueAt(object.body, ...(templateField(object.ref) ?? []), 'spec', 'tolerations') !== undefined;
}

function* neverConsidered(unplaced: Unplaced): Answers {
  const { trouble, walker, words } = unplaced;
  const [gate, scheduler] = [
    ['spec', 'schedulingGates', 0, 'name'],
    ['spec', 'schedulerName'],
  ].map((field) => ({ field, name: textAt(trouble.body, ...field) }));
  const held = (field: FieldPath, name: string, claim: string): Cause => ({
    ...cause('pod-never-scheduled', traceValue(trouble, field, name, walker.graph), claim, unplaced),
    isLasting: false,
  });
  if (gate?.name) yield held(gate.field, gate.name, `has the scheduling gate ${gate.name}, which nothing has lifted`);
  if (words || readPod(trouble).unscheduled) return;
  if (scheduler?.name && scheduler.name !== 'default-scheduler')
    yield held(
      scheduler.field,
      scheduler.name,
      `names the scheduler ${scheduler.name}, which does not take up its pods`,
    );
  yield* stepsTo([refTo(KINDS.operator, 'kube-scheduler')], 'No scheduler has looked at the pod.', walker);
}
