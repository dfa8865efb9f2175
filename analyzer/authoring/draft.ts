import { SHORTEST_LITERAL } from '../logs/literal-filter.ts';
import { formatYaml } from '../manifests/yaml.ts';
import { Anonymizer, type Identity } from '../redaction/anonymizer.ts';
import { KnownSecrets } from '../redaction/known-secrets.ts';
import { capitalised, shortened } from '../text/words.ts';

/** What the kubelet, the journal and klog put before a message. */
const LINE_PREFIX =
  /^(?:\d{4}-\S+ (?:std\w+ [FP] )?)?(?:[A-Z][a-z]{2} [ \d]\d [\d:.]+ \S+ \S+: )?(?:[IWEF]\d{4} [\d:.]+ +\d+ \S+\] )?/;
/** Quoted names, masked secrets, and words with a digit, as in times, addresses, counts and generated names. */
const VARIABLE = /"[^"\s]*"|[^\s"]*(?:\d|<masked>)[^\s"]*/g;
const LONGEST_MESSAGE = 300;

/** Saved signatures may still hold it, and summaries know it by these very words. */
export const DRAFT_MEANING = 'Say what this means, and what to do about it.';

const NOBODY: Identity = { nodes: [], domains: [], clusterNames: [], words: [] };

/** A signature file that matches a log line and others of its kind. Signatures are shared, so secrets and hosts are hidden. */
export function draftSignature(line: string, program: string | null): string {
  const drafted = draftRule(line, NOBODY);
  if (!drafted)
    throw new Error(
      `Select a longer part of the line: a signature needs ${SHORTEST_LITERAL} characters in a row that are the same every time.`,
    );
  const { rule, example } = drafted;
  const name = capitalised(shortened(rule.literal.replace(/^\W+|\W+$/g, ''), 80));
  return formatYaml({
    id: idOf(rule.literal),
    name,
    title: name,
    area: 'team',
    severity: 'warning',
    role: 'cause',
    match: [{ logs: [program ?? '*'], ...rule }],
    meaning: DRAFT_MEANING,
    examples: { match: [example] },
  });
}

export function idOf(text: string): string {
  return (text.toLowerCase().match(/[a-z]+/g) ?? ['new']).slice(0, 5).join('-');
}

/** Null if too little of the line is the same every time. */
export function draftRule(
  line: string,
  identity: Identity,
): { rule: { literal: string; pattern?: string }; example: string } | null {
  const anonymizer = new Anonymizer(identity);
  const message = new KnownSecrets()
    .mask(line.trim().split('\n')[0] ?? '')
    .replace(LINE_PREFIX, '')
    .replace(/\\+(?=")/g, '')
    .slice(0, LONGEST_MESSAGE)
    // Word by word, so that each stand-in is left open like the word that it replaces.
    .replace(/[^\s"]+/g, (word) => {
      const standIn = anonymizer.apply(word);
      return standIn === word || /\d/.test(standIn) ? standIn : 'host-1';
    });
  const fixed = message.split(VARIABLE);
  const literal = fixed
    .flatMap((part) => part.split(/["\\]/))
    .reduce((longest, part) => (part.trim().length > longest.length ? part.trim() : longest), '');
  if (literal.length < SHORTEST_LITERAL) return null;
  const pattern = fixed.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\S+');
  return { rule: { literal, ...(fixed.length > 1 ? { pattern } : {}) }, example: message };
}
