import { actsOn, deletionOf, describeAct, isBeforeCollection, type Act } from '../../audit/trail.ts';
import { Graph } from '../../graph/graph.ts';
import { uniqueRefs } from '../../manifests/refs.ts';
import { quote } from '../../text/excerpt.ts';
import { lineEvidence } from '../sign.ts';
import type { Trouble } from '../survey.ts';
import type { Cause } from './answer.ts';
import { describeLead, isJustBefore } from './blame.ts';
import { named } from './quoting.ts';

/** Adds what audit logs know: who deleted what is missing, or who last wrote to the thing to change. */
export function withAuthor(cause: Cause, { since }: Trouble, graph: Graph): Cause {
  const { culprit, change, via = [], evidence, blame } = cause;
  const deletion = [...via, culprit].flatMap((ref) => deletionOf(ref, graph) ?? []).at(-1);
  const concerned = uniqueRefs([change ?? culprit, ...evidence.flatMap(({ object }) => object ?? [])]);
  const isBlamed = (act: Act): boolean =>
    blame
      ? blame.startsWith(`${named(act.ref)} was`) && blame.includes(` by ${act.user} `)
      : // An object records neither a field that was removed, nor when it was scaled.
        act.ref.name === culprit.name &&
        act.ref.kind === culprit.kind &&
        act.action !== 'created' &&
        !act.isMachinery &&
        (isJustBefore(act, since) || (act.action === 'scaled' && cause.mechanism === 'backend-scaled-to-zero'));
  const act =
    deletion ??
    concerned
      .flatMap((ref) => actsOn(ref, graph))
      .findLast((each) => isBeforeCollection(each.at, graph) && isBlamed(each));
  if (!act) return cause;
  const line = lineEvidence(
    act.source,
    act.line,
    quote(graph.reader.readLine?.(act.source, act.line) ?? '', act.user.replace(/ as .*/, '')),
  );
  const isJustNamed =
    typeof cause.title === 'string' && cause.title.includes(`${named(act.ref)}, which does not exist`);
  const told =
    `${isJustNamed ? 'it' : named(act.ref)} was ${describeAct(act)} ${describeLead(act.at, since, graph) ?? ''}`.trimEnd();
  return { ...cause, blame: blame && !deletion ? blame : told, evidence: evidence.toSpliced(2, 0, line) };
}
