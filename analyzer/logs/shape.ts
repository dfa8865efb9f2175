import type { LogLine } from './line.ts';
import { gistOf } from './readable.ts';

export const WILDCARD = '<*>';
export const LONGEST_SHAPED = 50_000;

/** A long message says what it is at its start, and why at its end. */
const [HEAD_LENGTH, TAIL_LENGTH] = [360, 240];
/** What looks variable and is not: some words with digits, and the names of Go's methods. */
const FIXED = /^(?:x509|http2|i\/o|IPv[46]|ipv[46]|k8s|oauth2|[A-Z][A-Za-z]+\.[A-Z][A-Za-z]+)$/;
/** Kubernetes puts this before any error that it does not know what to do with. */
const UNHANDLED = /^"Unhandled Error" err="/;
/** Counts, addresses, paths, generated and qualified names. */
const VARIABLE = /[\d/@]|\w\.\w|\w-\w+-\w|^<masked>$/;
const FIELD = /^([A-Za-z][\w.]{0,40}[=:])(?=[^\s/:])(.*)$/;
const WORDED_FIELD = /^(?:err|error|msg|message|reason|desc|code)[=:]$/i;
/** klog's fields after the error only tell which object it was. */
const TRAILING_FIELDS = /(\b(?:err|error)"?="(?:[^"\\]|\\.)*")(?: "?[\w.]+"?=.*)$/;
const LONGEST_VALUE = 160;
/** Counts, times, digests and dumps, which say nothing about what failed. An address does. */
const NO_NAME = /^(?!(?:\d+\.){3}\d)[\d.:+TZµnmsh-]+$|[\da-f]{24}|[\da-f]{8}-[\da-f]{4}-|["{[(\\]/;
const IPV6_ADDRESS = /^\[[\da-f:]+\]:\d+[:,;]?$/;
const STATUS = /^[45]\d\d\W*$/;
const STATUS_INTRODUCER = /^(?:status|code|statuscode|returned|got|http):?$/i;

/** A word of a shape, and what its wildcard stands for in one message; '' if it has none, or nothing worth reading. */
export interface Word {
  word: string;
  value: string;
}

type Message = Pick<LogLine, 'message' | 'structure'>;

/** A message with its variable parts masked: the same for all lines that say the same about different things. */
export function shapeOf(line: Message): string {
  return shapeOfWords(wordsOf(line));
}

export function shapeOfWords(words: Word[]): string {
  return words.map(({ word }) => word).join(' ');
}

export function wordsOf(line: Message): Word[] {
  const gist = gistOf({ message: line.message.slice(0, LONGEST_SHAPED), structure: line.structure });
  const words: Word[] = [];
  for (const token of abridged(
    gist.startsWith('"') ? gist.replace(TRAILING_FIELDS, '$1').replace(UNHANDLED, '') : gist,
  ).split(/\s+|\\[nt]/)) {
    const last = words.at(-1);
    const next =
      token.length <= 6 && STATUS.test(token) && STATUS_INTRODUCER.test(last?.word ?? '')
        ? plain(token.slice(0, 3))
        : knownWordOf(token);
    if (next.word === '') continue;
    if (last?.word.startsWith(WILDCARD) && next.word.startsWith(WILDCARD))
      words[words.length - 1] = { word: next.word, value: joined(last, next) };
    else words.push(next);
  }
  return words;
}

function joined(first: Word, second: Word): string {
  if (!first.value && !second.value) return '';
  const value = `${filled(first)} ${second.value || WILDCARD}`;
  return value.length > LONGEST_VALUE ? '' : value;
}

export function filled({ word, value }: Word): string {
  return value ? word.replace(WILDCARD, () => value) : word;
}

const plain = (word: string): Word => ({ word, value: '' });

function abridged(text: string): string {
  if (text.length <= HEAD_LENGTH + TAIL_LENGTH) return text;
  const head = text.slice(0, Math.max(0, text.lastIndexOf(' ', HEAD_LENGTH)));
  const tailAt = text.indexOf(' ', text.length - TAIL_LENGTH);
  return `${head} 0${tailAt === -1 ? '' : text.slice(tailAt)}`;
}

const WORDS_KEPT = 20_000;
const knownWords = new Map<string, Word>();

/** Most tokens of a log have come before. */
function knownWordOf(token: string): Word {
  let word = knownWords.get(token);
  if (word === undefined) {
    if (knownWords.size >= WORDS_KEPT) knownWords.clear();
    knownWords.set(token, (word = wordOf(token)));
  }
  return word;
}

function wordOf(token: string): Word {
  if (/^[A-Za-z]*[:,;]?$|^=$/.test(token)) return plain(token);
  const [, key, rest] = FIELD.exec(token.replace(/^"([\w.]+)"=/, '$1=')) ?? [];
  if (key === undefined || rest === undefined || VARIABLE.test(key) || !/[^\\",\])}]/.test(rest))
    return bareWordOf(token);
  const { word, value } = bareWordOf(rest);
  if (WORDED_FIELD.test(key)) return { word: `${key.slice(0, -1)}: ${word}`.trimEnd(), value };
  return { word: key + WILDCARD, value: word.startsWith(WILDCARD) ? value : word };
}

function bareWordOf(token: string): Word {
  const start = token.search(/[\p{L}\d</]/u);
  if (start === -1) return plain('');
  let end = token.length;
  while (end > start && `\\"'\`,.:;()[]{}`.includes(token.charAt(end - 1))) end--;
  const core = token.slice(start, end);
  const stop = token.includes(':', end)
    ? ':'
    : end < token.length && ',;'.includes(token.slice(-1))
      ? token.slice(-1)
      : '';
  if (FIXED.test(core)) return plain(core + stop);
  const isQuotedName = /["']/.test(token.slice(0, start)) && /["']/.test(token.slice(end));
  if (!isQuotedName && !VARIABLE.test(core) && !/["{[(=]/.test(core)) return plain(core + stop);
  if (IPV6_ADDRESS.test(token)) return { word: WILDCARD + stop, value: token.replace(/[:,;]$/, '') };
  const name = core.replace(/\?.*/, '');
  return { word: WILDCARD + stop, value: name.length > LONGEST_VALUE || NO_NAME.test(name) ? '' : name };
}

/** FNV-1a, twice over, so that two of a million shapes hardly ever share a number. */
export function hashOf(shape: string): number {
  let [low, high] = [0x811c9dc5, 0x01000193];
  for (let at = 0; at < shape.length; at++) {
    low = Math.imul(low ^ shape.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ shape.charCodeAt(at), 0x5bd1e995);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
