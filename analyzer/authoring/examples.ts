import type { Signature } from '../diagnosis/signature.ts';
import { findMatches } from '../text/match.ts';

/** Says which of a signature's own examples it gets wrong. */
export function failedExamples({ match, examples }: Signature): string[] {
  const matches = (text: string): boolean => match.some((rule) => findMatches(rule, text).length > 0);
  return [
    ...examples.match.filter((text) => !matches(text)).map((text) => `should match, but does not: ${text}`),
    ...examples.noMatch.filter(matches).map((text) => `should not match, but does: ${text}`),
  ];
}
