import type { Cluster } from '../objects/cluster.ts';
import { compiled } from '../text/match.ts';
import { corroborate } from './corroborations.ts';
import { isNamedBy, type Draft, type Observation } from './observation.ts';
import type { Explanation } from './signature.ts';

/** Further apart than this, two errors share a line only because the line breaks were lost. */
const LONGEST_WRAPPING = 1000;

/** Links each draft to the first cause that its signature allows and the snapshot corroborates. */
export function linkDrafts(drafts: Draft[], cluster: Cluster): void {
  const linkOnce = (): boolean => {
    // A finding that is too young to count by itself counts once a lasting one explains it.
    const causes = drafts.filter(
      ({ status, link, signature }) => (status === 'current' || link) && signature.severity !== 'info',
    );
    const unlinked = drafts.filter(({ status, link }) => status !== 'history' && !link);
    for (const symptom of unlinked) symptom.link = findLink(symptom, causes, cluster);
    return unlinked.some(({ link }) => link);
  };
  while (linkOnce());
}

function findLink(symptom: Draft, causes: Draft[], cluster: Cluster): Draft['link'] {
  const candidates = causes.filter((cause) => !followsFrom(cause, symptom));
  return linkByRule(symptom, candidates, cluster) ?? linkToInnerError(symptom, candidates);
}

/** Errors nest from left to right, so a finding that gives no reason is explained by a cause further along its line. */
function linkToInnerError({ signature, observations }: Draft, causes: Draft[]): Draft['link'] {
  if (signature.role === 'cause' && signature.kind !== 'broad') return null;
  const outerByLine = Map.groupBy(observations, ({ spot }) => spot?.line);
  const isInner = ({ spot, values }: Observation): boolean =>
    spot !== undefined &&
    (outerByLine.get(spot.line) ?? []).some((outer) => {
      const distance = spot.column - (outer.spot?.column ?? 0);
      return distance > 0 && distance < LONGEST_WRAPPING && (outer.values.node ?? values.node) === values.node;
    });
  const cause = causes.find((draft) => draft.signature.role === 'cause' && draft.observations.some(isInner));
  return cause ? { cause, reason: 'Its message quotes that error.' } : null;
}

function linkByRule(symptom: Draft, causes: Draft[], cluster: Cluster): Draft['link'] {
  for (const rule of symptom.signature.explainedBy.filter((rule) => appliesTo(rule, symptom))) {
    const candidates = rule.causes.flatMap((name) =>
      causes.filter((cause) => name === 'any' || isNamedBy(cause.signature, [name])),
    );
    for (const cause of candidates) {
      const corroboration = rule.when ? corroborate(rule.when, symptom, cause, cluster) : '';
      if (corroboration !== null) return { cause, reason: `${rule.because ?? ''} ${corroboration}`.trim() };
    }
  }
  return null;
}

function appliesTo({ operators, ifText }: Explanation, symptom: Draft): boolean {
  if (operators && !symptom.operators.some((name) => operators.includes(name))) return false;
  if (!ifText) return true;
  return symptom.observations.some(({ evidence }) =>
    evidence.some(({ text }) => compiled(ifText).matcher(text).find()),
  );
}

function followsFrom(draft: Draft, ancestor: Draft): boolean {
  return draft === ancestor || (draft.link !== null && followsFrom(draft.link.cause, ancestor));
}
