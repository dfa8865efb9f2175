import { encodeText } from '../text/decode.ts';
import { findMatches, type RuleSet, type TextRule } from '../text/match.ts';
import { LiteralFilter } from './literal-filter.ts';

export interface LineRule {
  id: string;
  name: string;
  rule: TextRule;
}

export interface Annotation {
  id: string;
  name: string;
}

const filters = new WeakMap<LineRule[], LiteralFilter>();

/** The rules that read logs, those of signatures that give a reason before those that only say what fails. */
export function lineRules(signatures: RuleSet[]): LineRule[] {
  return signatures
    .toSorted((a, b) => Number(a.kind !== 'specific') - Number(b.kind !== 'specific'))
    .flatMap(({ id, name, match }) => match.filter(({ logs }) => logs.length > 0).map((rule) => ({ id, name, rule })));
}

/** The signatures that a line matches, as the import's scan would have it. All apply if the program is not known. */
export function annotationsOf(text: string, program: string | null, rules: LineRule[]): Annotation[] {
  if (rules.length === 0) return [];
  const filter = filters.get(rules) ?? new LiteralFilter(rules.map(({ rule }) => rule.literal));
  filters.set(rules, filter);
  const held: number[] = [];
  filter.forEachLine(encodeText(text), (_start, _end, positions) => held.push(...positions));
  const found: Annotation[] = [];
  for (const { id, name, rule } of held.sort((a, b) => a - b).flatMap((position) => rules[position] ?? [])) {
    const applies = program === null || rule.logs.includes(program) || rule.logs.includes('*');
    if (applies && findMatches(rule, text).length > 0 && !found.some((other) => other.id === id))
      found.push({ id, name });
  }
  return found;
}
