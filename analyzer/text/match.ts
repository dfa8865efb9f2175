import { RE2JS } from 're2js';
import { maskSecrets } from '../redaction/mask.ts';
import { cutAround, type Excerpt } from './excerpt.ts';

/** What a signature looks for in a text. */
export interface TextRule {
  literal: string;
  pattern?: string | undefined;
  unless?: string | undefined;
  /** What must stand in or around a line whose writer is not one of `logs` for certain. */
  near?: string | undefined;
  values: Record<string, string>;
  /** The programs in whose logs to look. */
  logs: string[];
}

/** All that a search of logs needs of a signature. */
export interface RuleSet {
  id: string;
  name: string;
  kind: string;
  match: TextRule[];
}

interface Match {
  start: number;
  end: number;
  /** The pattern's named groups. */
  values: Record<string, string>;
}

const MATCHES_PER_TEXT = 600;
const ESCAPES = /\\+(?=")/g;

const patterns = new Map<string, RE2JS>();

/** RE2 takes time in proportion to the text, so no signature can hang the app. */
export function compiled(source: string): RE2JS {
  const pattern = patterns.get(source) ?? RE2JS.compile(source);
  patterns.set(source, pattern);
  return pattern;
}

/** Errors nest, and each layer escapes the quotes of the one within. Patterns see the text without those escapes. */
export function findMatches(rule: TextRule, text: string, most = MATCHES_PER_TEXT): Match[] {
  if (!text.includes(rule.literal)) return [];
  const plain = text.includes('\\') ? text.replace(ESCAPES, '') : text;
  const matcher = compiled(rule.pattern ?? RE2JS.quote(rule.literal)).matcher(plain);
  const matches: Match[] = [];
  while (matches.length < most && matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (rule.unless && compiled(rule.unless).matcher(lineAround(plain, start)).find()) continue;
    const groups = Object.entries(matcher.getNamedGroups()).filter((group): group is [string, string] =>
      Boolean(group[1]),
    );
    matches.push({
      start: withEscapes(text, start),
      end: withEscapes(text, end),
      values: { ...rule.values, ...Object.fromEntries(groups) },
    });
  }
  return matches;
}

/** The matches as they may be shown: with secrets masked in both the text and the captures. */
export function quoteMatches(
  rule: TextRule,
  text: string,
): { values: Record<string, string>; excerpt: Excerpt; before: string }[] {
  if (findMatches(rule, text, 1).length === 0) return [];
  const masked = maskSecrets(text);
  const matches = findMatches(rule, masked);
  // Masking can take away part of what matched; the finding must survive that.
  if (matches.length === 0) return [{ values: rule.values, excerpt: cutAround(masked, null), before: '' }];
  return matches.map(({ start, end, values }) => ({
    values,
    excerpt: cutAround(masked, [start, end]),
    before: masked.slice(0, start),
  }));
}

function lineAround(text: string, position: number): string {
  const end = text.indexOf('\n', position);
  return text.slice(text.lastIndexOf('\n', position) + 1, end === -1 ? undefined : end);
}

function withEscapes(text: string, plainPosition: number): number {
  let position = plainPosition;
  for (const escape of text.matchAll(ESCAPES)) {
    if (escape.index >= position) break;
    position += escape[0].length;
  }
  return position;
}
