import { Graph } from '../../graph/graph.ts';
import { compiled } from '../../text/match.ts';
import type { Draft, Observation } from '../observation.ts';
import { causeInSamePaste, isPasted } from '../paste/rules.ts';
import type { LinkRule } from '../signature.ts';
import { Walk } from '../walk/walk.ts';
import { WalkLinks } from './by-walk.ts';
import { CONDITIONS } from './conditions.ts';
import { lendSymptomsReason, linkRetellings } from './retellings.ts';

/** Further apart than this, two errors share a line only because the line breaks were lost. */
const LONGEST_WRAPPING = 1000;
/** Keeps the work in proportion where thousands of findings could explain each other. */
const MOST_CANDIDATES = 200;

/** Links each draft to the cause that the walk found below it, or else to the first that its signature allows. */
export function linkDrafts(drafts: Draft[], walk: Walk): void {
  const byWalk = new WalkLinks(drafts, walk);
  const open = (): Draft[] => drafts.filter(({ status, link }) => status !== 'history' && !link);
  const link = (symptom: Draft, found: Draft['link']): void => {
    if (found && !followsFrom(found.cause, symptom)) symptom.link = found;
  };
  const beside = (cause: Draft | undefined): Draft['link'] =>
    cause ? { cause, reason: 'Both tell of the same object.' } : null;

  for (const draft of open()) {
    const cause = byWalk.beside(draft);
    link(draft, cause && !byWalk.isProvisional(cause) ? beside(cause) : byWalk.below(draft));
  }
  while (linkBySignatures(open(), drafts, walk.graph));
  for (const draft of open()) link(draft, beside(byWalk.beside(draft) ?? byWalk.alongside(draft)));
  linkRetellings(
    open().filter(({ status }) => status === 'current'),
    link,
  );
  const pasted = open().filter(isPasted).slice(0, MOST_CANDIDATES);
  for (const draft of pasted.filter(({ status }) => status === 'current')) {
    const cause = causeInSamePaste(draft, pasted);
    link(draft, cause ? { cause, reason: 'They were pasted together, and only that one gives a reason.' } : null);
  }
  for (const draft of drafts) {
    const cause = draft.link ? byWalk.beside(draft) : undefined;
    if (cause && !cause.link && byWalk.isProvisional(cause) && rootOf(draft).signature.role === 'cause')
      link(cause, draft.link);
  }
  for (const draft of pasted.length > 0 ? drafts.slice(0, MOST_CANDIDATES) : []) lendSymptomsReason(draft);
}

function linkBySignatures(unlinked: Draft[], drafts: Draft[], graph: Graph): boolean {
  // A finding that is too young to count by itself counts once a lasting one explains it.
  const causes = drafts.filter(
    ({ status, link, signature }) => (status === 'current' || link) && signature.severity !== 'info',
  );
  const pairs = causes.flatMap((cause) =>
    ['any', cause.signature.id, ...cause.signature.tags].map((name) => ({ name, cause })),
  );
  const byName = Map.groupBy(pairs, ({ name }) => name);
  const named = (name: string): Draft[] => (byName.get(name) ?? []).slice(0, MOST_CANDIDATES).map(({ cause }) => cause);
  for (const symptom of unlinked)
    symptom.link = linkByRule(symptom, named, graph) ?? linkToInnerError(symptom, named('any'));
  return unlinked.some(({ link }) => link);
}

/** Errors nest from left to right, so a finding that gives no reason is explained by a cause further along its line. */
function linkToInnerError(symptom: Draft, causes: Draft[]): Draft['link'] {
  const { signature, observations } = symptom;
  if (signature.role === 'cause' && signature.kind !== 'broad') return null;
  const outerByLine = Map.groupBy(observations, ({ spot }) => spot?.line);
  const isInner = ({ spot, values }: Observation): boolean =>
    spot !== undefined &&
    (outerByLine.get(spot.line) ?? []).some((outer) => {
      const distance = spot.column - (outer.spot?.column ?? 0);
      return distance > 0 && distance < LONGEST_WRAPPING && (outer.values.node ?? values.node) === values.node;
    });
  const cause = causes.find(
    (draft) => draft.signature.role === 'cause' && !followsFrom(draft, symptom) && draft.observations.some(isInner),
  );
  return cause ? { cause, reason: 'Its message quotes that error.' } : null;
}

function linkByRule(symptom: Draft, named: (name: string) => Draft[], graph: Graph): Draft['link'] {
  // What the objects show needs no guess to explain it.
  if (symptom.observations.some(({ found }) => found?.proof === 'shown')) return null;
  for (const rule of symptom.signature.explainedBy.filter((rule) => appliesTo(rule, symptom))) {
    for (const cause of rule.causes.flatMap(named).filter((other) => !followsFrom(other, symptom))) {
      const reason = rule.when ? CONDITIONS[rule.when](symptom, cause, graph) : '';
      if (reason !== null) return { cause, reason: `${rule.because ?? ''} ${reason}`.trim() };
    }
  }
  return null;
}

export function appliesTo({ operators, ifText }: LinkRule, symptom: Draft): boolean {
  if (operators && !symptom.operators.some((name) => operators.includes(name))) return false;
  if (!ifText) return true;
  return symptom.observations.some(({ evidence }) =>
    evidence.some(({ text }) => compiled(ifText).matcher(text).find()),
  );
}

function followsFrom(draft: Draft, ancestor: Draft): boolean {
  return draft === ancestor || (draft.link !== null && followsFrom(draft.link.cause, ancestor));
}

function rootOf(draft: Draft): Draft {
  return draft.link ? rootOf(draft.link.cause) : draft;
}
