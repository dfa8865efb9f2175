import { unique } from '../text/words.ts';
import { filled, shapeOfWords, WILDCARD, type Word } from './shape.ts';
import { sharedPart } from './shared-values.ts';

interface Shaped {
  words: Word[];
  /** Only shapes of one kind merge. */
  kind: string;
  isError: boolean;
  /** A new shape must not vanish among old ones that are only somewhat like it. */
  isNew: boolean;
}

interface Merged<Member> {
  template: string;
  members: Member[];
}

interface Group<Member> {
  kind: string;
  /** The words of its commonest shape. Others are compared with these, so that the group cannot drift. */
  seed: string[];
  cause: string[];
  words: string[];
  /** The fewest words that its template may be left with. */
  least: number;
  members: Member[];
}

/** The share of their words, in order, that two shapes must have in common. */
const LEAST_SIMILARITY = 0.55;
const LEAST_SIMILARITY_IF_NEW = 0.75;
/** The share of each error's cause that their template must still show. */
const LEAST_KEPT = 0.5;
/** The same for all the words of an error that is no outage. */
const LEAST_KEPT_OF_ERROR = 0.7;
/** What every client of one service reports in its own words. A short other cause, such as "not found", says too little alone. */
const OUTAGE =
  /dial (?:tcp|udp)|connection (?:refused|reset|lost)|i\/o timeout|deadline exceeded|context canceled|Client\.Timeout|etcdserver:|x509:|unable to return a response|did not complete within|currently unable to handle|leader election lost|rpc error: code/;
/** A cause of this many words says enough by itself too. */
const WORDS_OF_A_WHOLE_CAUSE = 8;
const CANDIDATES = 6;
/** A word that more groups have than this tells nothing about which to join. */
const GROUPS_PER_WORD = 300;

/** Words that say how something failed. Shapes that differ in them never merge, however alike the rest is. */
const FAILURES: [kind: string, words: RegExp][] = [
  ['refused', /\bconnection refused/],
  ['reset', /\bconnection reset|broken pipe/],
  ['timeout', /\btime(?:d )?out\b|deadline exceeded/],
  ['canceled', /\bcancell?ed\b/],
  ['unreachable', /\bunreachable|no route to host/],
  ['dns', /\blookup\b|no such host|server misbehaving/],
  ['x509', /\bx509\b|bad certificate/],
  ['expired', /\bexpired/],
  ['authority', /unknown authority/],
  ['denied', /\b(?:forbidden|denied|not permitted)/],
  ['unauthorized', /\bunauthori[sz]ed/],
  ['missing', /\bnot ?found|no such file|not exist/],
  ['exists', /already exists/],
  ['conflict', /has been modified/],
  ['eof', /\beof\b/],
  ['space', /no space left|quota|read-only file system/],
  ['memory', /out of memory|\boom|cannot allocate/],
  ['crash', /\bpanic|segfault|\bfatal|corrupt/],
  ['invalid', /\binvalid/],
];
const OUTCOME = /\b(?:fail\w*|errors?|unable|cannot|not|true|false|[45]\d\d)\b/g;

/**
 * Merges similar shapes into templates, as Drain does, but aligns words so that shapes of different lengths can merge.
 * Errors also merge by their innermost cause, where that says enough alone.
 * `members` come commonest first.
 */
export function mergeShapes<Member extends Shaped>(members: Member[]): Merged<Member>[] {
  const groups: Group<Member>[] = [];
  const byWord = new Map<string, Group<Member>[]>();
  const byCause = new Map<string, Group<Member>>();
  for (const member of members.toSorted((a, b) => Number(a.isNew) - Number(b.isNew))) {
    const shape = shapeOfWords(member.words);
    const words = shape.split(' ');
    const seed = constants(words);
    const kind = `${member.kind} ${failureOf(shape, member.isError)}`;
    const keys = unique(seed).map((word) => `${kind} ${word}`);
    const cause = member.isError ? causeOf(shape) : [];
    const causeKey = `${kind} ${member.isNew} ${cause.join(' ')}`;
    const isOutage = cause.length > 0 && OUTAGE.test(shape.split(': ').slice(-4).join(': '));
    const isToldByCause = isOutage || cause.length >= WORDS_OF_A_WHOLE_CAUSE;
    const least = member.isError && !isToldByCause ? seed.length * LEAST_KEPT_OF_ERROR : Math.min(2, seed.length);
    const sameCause = isToldByCause ? byCause.get(causeKey) : undefined;
    const similar = similarGroups(seed, keys, byWord, member.isNew ? LEAST_SIMILARITY_IF_NEW : LEAST_SIMILARITY);
    let group = (sameCause ? [sameCause, ...similar] : similar).find((candidate) => {
      const kept = constants(withGaps(candidate.words, words));
      const keeps = (part: string[]): boolean => align(part, kept).length >= part.length * LEAST_KEPT;
      return kept.length >= Math.max(least, candidate.least) && keeps(cause) && keeps(candidate.cause);
    });
    if (group) {
      group.words = withGaps(group.words, words);
      group.least = Math.max(group.least, least);
      group.members.push(member);
    } else {
      groups.push((group = { kind, seed, cause, words, least, members: [member] }));
      for (const key of keys) {
        const having = byWord.get(key) ?? [];
        if (having.length < GROUPS_PER_WORD) byWord.set(key, [...having, group]);
      }
    }
    if (isToldByCause && !sameCause) byCause.set(causeKey, group);
  }
  const alike = Map.groupBy(groups, ({ kind, words, members }) => `${kind} ${members[0]?.isNew} ${words.join(' ')}`);
  return [...alike.values()].map((same) => {
    const all = same.flatMap((group) => group.members);
    return { template: withSharedValues(same[0]?.words ?? [], all), members: all };
  });
}

/** A wildcard stays only where the records differ. */
function withSharedValues(template: string[], members: Shaped[]): string {
  let values: string[] | undefined;
  for (const { words } of members) {
    if (values?.every((value) => value === '')) break;
    const own = valuesAlong(template, words);
    values = values?.map((value, at) => sharedPart(value, own[at] ?? '')) ?? own;
  }
  return template.map((word, at) => filled({ word, value: values?.[at] ?? '' })).join(' ');
}

/** What each wildcard of a template stands for in one shape, where that is a single word of it. */
function valuesAlong(template: string[], shape: Word[]): string[] {
  const words = shape.flatMap(({ word, value }) => word.split(' ').map((part) => ({ word: part, value })));
  const values = template.map(() => '');
  const pairs = align(
    template.map(bare),
    words.map(({ word }) => bare(word)),
  );
  pairs.forEach(([inTemplate, inShape], at) => {
    const [before, after] = [pairs[at - 1]?.[1] ?? -1, pairs[at + 1]?.[1] ?? words.length];
    const isAlone = before === inShape - 1 && after === inShape + 1;
    if (isAlone && template[inTemplate]?.includes(WILDCARD)) values[inTemplate] = words[inShape]?.value ?? '';
  });
  return values;
}

/** Below the level of an error, a line that tells of a failure must also stay apart from its twin that tells of success. */
function failureOf(shape: string, isError: boolean): string {
  const text = shape.toLowerCase();
  const kinds = FAILURES.filter(([, words]) => words.test(text)).map(([kind]) => kind);
  const outcomes = unique(text.match(isError ? /\b[45]\d\d\b/g : OUTCOME) ?? []).sort();
  return [...kinds, ...outcomes].join();
}

/** Go wraps errors as `outer: inner`. The last layers, enough of them to say something. */
function causeOf(shape: string): string[] {
  const layers = shape.split(': ');
  let cause: string[] = [];
  while (layers.length > 0 && cause.length < 2) cause = [...constants(layers.pop()?.split(' ') ?? []), ...cause];
  return cause;
}

/** The most similar first. */
function similarGroups<Member>(
  own: string[],
  keys: string[],
  byWord: Map<string, Group<Member>[]>,
  least: number,
): Group<Member>[] {
  const shared = new Map<Group<Member>, number>();
  for (const key of keys) for (const group of byWord.get(key) ?? []) shared.set(group, (shared.get(group) ?? 0) + 1);
  const share = (count: number, { seed }: Group<Member>): number => (2 * count) / (own.length + seed.length);
  return [...shared]
    .sort(([a, inA], [b, inB]) => share(inB, b) - share(inA, a))
    .slice(0, CANDIDATES)
    .map(([group]) => ({ group, similarity: share(align(own, group.seed).length, group) }))
    .filter(({ similarity }) => similarity >= least)
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ group }) => group);
}

function constants(words: string[]): string[] {
  return words.map(bare).filter((word) => word !== WILDCARD && /\p{L}|\d/u.test(word));
}

function bare(word: string): string {
  return ':,;'.includes(word.slice(-1)) ? word.slice(0, -1) : word;
}

/** The words that both have, with a wildcard wherever either has more. */
function withGaps(a: string[], b: string[]): string[] {
  const words: string[] = [];
  const add = (word: string): void => {
    if (word.startsWith(WILDCARD) && words.at(-1)?.startsWith(WILDCARD)) words.pop();
    words.push(word);
  };
  let [nextA, nextB] = [0, 0];
  for (const [inA, inB] of align(a.map(bare), b.map(bare))) {
    if (inA > nextA || inB > nextB) add(WILDCARD);
    add(a[inA] ?? '');
    [nextA, nextB] = [inA + 1, inB + 1];
  }
  if (nextA < a.length || nextB < b.length) add(WILDCARD);
  return words;
}

/** The positions of a longest common subsequence, in which a word counts for more than any number of wildcards. */
function align(a: string[], b: string[]): [number, number][] {
  const width = b.length + 1;
  const scores = new Uint32Array((a.length + 1) * width);
  const score = (i: number, j: number): number => scores[i * width + j] ?? 0;
  const paired = (i: number, j: number): number =>
    a[i] === b[j] ? score(i + 1, j + 1) + (a[i]?.startsWith(WILDCARD) ? 1 : 1000) : 0;
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      scores[i * width + j] = Math.max(paired(i, j), score(i + 1, j), score(i, j + 1));
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; score(i, j) > 0;) {
    if (paired(i, j) === score(i, j)) pairs.push([i++, j++]);
    else if (score(i + 1, j) === score(i, j)) i++;
    else j++;
  }
  return pairs;
}
