import type { Cluster } from '../cluster/cluster.ts';
import { corroborate } from './corroborations.ts';
import { compiled } from './match.ts';
import { isNamedBy, type Draft } from './observation.ts';
import type { Explanation } from './signature.ts';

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
  for (const rule of symptom.signature.explainedBy.filter((rule) => appliesTo(rule, symptom))) {
    const candidates = rule.causes.flatMap((name) =>
      causes.filter((cause) => name === 'any' || isNamedBy(cause.signature, [name])),
    );
    for (const cause of candidates.filter((cause) => !followsFrom(cause, symptom))) {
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
