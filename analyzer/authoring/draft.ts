import { SHORTEST_LITERAL } from '../logs/literal-filter.ts';
import { formatYaml } from '../manifests/yaml.ts';
import { Anonymizer } from '../redaction/anonymizer.ts';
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

/** A signature file that matches a log line and others of its kind. Signatures are shared, so secrets and hosts are hidden. */
export function draftSignature(line: string, program: string | null): string {
  const anonymizer = new Anonymizer({ nodes: [], domains: [], clusterNames: [], words: [] });
  const message = new KnownSecrets()
    .mask(line.trim().split('\n')[0] ?? '')
    .replace(LINE_PREFIX, '')
    .replace(/\\+(?=")/g, '')
    .slice(0, LONGEST_MESSAGE)
    // Word by word, so that each stand-in, which has a digit, is left open like the word that it replaces.
    .replace(/[^\s"]+/g, (word) => anonymizer.apply(word));
  const fixed = message.split(VARIABLE);
  const literal = fixed
    .flatMap((part) => part.split(/["\\]/))
    .reduce((longest, part) => (part.trim().length > longest.length ? part.trim() : longest), '');
  if (literal.length < SHORTEST_LITERAL)
    throw new Error(
      `Select a longer part of the line: a signature needs ${SHORTEST_LITERAL} characters in a row that are the same every time.`,
    );

  const words = literal.toLowerCase().match(/[a-z]+/g) ?? ['new'];
  const name = capitalised(shortened(literal.replace(/^\W+|\W+$/g, ''), 80));
  const pattern = fixed.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\S+');
  return formatYaml({
    id: words.slice(0, 5).join('-'),
    name,
    title: name,
    area: 'team',
    severity: 'warning',
    role: 'cause',
    match: [{ logs: [program ?? '*'], literal, ...(fixed.length > 1 ? { pattern } : {}) }],
    meaning: DRAFT_MEANING,
    examples: { match: [message] },
  });
}
