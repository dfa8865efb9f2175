import { lineBefore, matchAt, type Stretch } from './mark.ts';
import { PROGRAMS, type Program } from './programs.ts';
import { PLAIN_FIELD } from './secret-data.ts';
import { isNoValue, isProse, looksGenerated } from './word-shapes.ts';

/** A shell word without its quotes, and where it stands. Shell parsers drop the positions, and refuse half a command. */
interface Word extends Stretch {
  text: string;
}

const MOST_WORDS = 60;
const NAMES = PROGRAMS.map((program) => [new RegExp(`^(?:${program.names.replaceAll(' ', '|')})$`), program] as const);
const PROGRAM = new RegExp(
  String.raw`(?<![\w.-])(?:${[...new Set(PROGRAMS.flatMap(({ names }) => names.split(' ')))].join('|')})(?=\s|\\*["'],|[;"']|$)`,
  'g',
);

/** The next argument: as typed or folded by YAML, in a list in JSON, and in a list in YAML. */
const TYPED =
  /(?:(?:[ \t]|\\\r?\n){1,200}|\r?\n {2,80}(?=--?[a-zA-Z])|(?<= -[a-zA-Z])\r?\n {2,80}(?=[^\s:-]+(?:\s|$)))((?:\\?"[^"\n]{0,999}"(?=\s|$|[;|)\]"'\\])|'[^'\n]{0,999}'|\\[^\s"n]|&(?!&)|[^\s|;&"'`\\]){1,2000})/dy;
const IN_JSON = /\\*["']?,\s{0,80}(\\*"[^"\n]{0,999}|'[^'\n]{0,999})(?=["'])/dy;
const IN_YAML = /["']?\r?\n(?: {0,80}args:\r?\n)? {0,80}- ([^\r\n]{1,999})/dy;
const PIPED_FROM =
  /\b(?:echo|printf)(?: -\w+| ['"]%s(?:\\n)?['"])* +('[^']+'|"[^"]+"|[^\s|]+) *\| *(?:sudo +)?(?:\/\S*\/)?$/d;

/** The secrets among the arguments of the programs that are known to take them, wherever such a command is quoted. */
export function* commandValues(text: string): Generator<Stretch> {
  for (const { 0: name, index } of text.matchAll(PROGRAM)) {
    const words = argumentsAt(text, index + name.length);
    const line = words.map((word) => ` ${word.text}`).join('');
    for (const [names, program] of NAMES) {
      if (!names.test(name) || program.when?.test(line) === false) continue;
      const input = program.input && inputOf(text, index, words);
      const found = [
        ...secretsAmong(words, program),
        ...(input ? [program.input === 'pair' ? secondOf(input) : input] : []),
      ];
      for (const word of found)
        if (word && !isNoValue(word.text) && !isProse(word.text))
          yield { ...word, doubtful: !looksGenerated(word.text) };
    }
  }
}

function argumentsAt(text: string, position: number): Word[] {
  const style = [IN_JSON, IN_YAML].find((pattern) => matchAt(pattern, text, position)) ?? TYPED;
  const words: Word[] = [];
  for (let at = position; words.length < MOST_WORDS;) {
    const [start, end] = matchAt(style, text, at)?.indices?.[1] ?? [];
    if (start === undefined || end === undefined) break;
    const word = unquoted({ text: text.slice(start, end), start, end });
    // What follows is a redirection, a comment, or the message that quotes the command.
    if (style === TYPED && /^(?:\d?>|#$)/.test(word.text)) break;
    words.push(word);
    if (style === TYPED && /[^:]{2}:$/.test(word.text)) break;
    at = end;
  }
  return words;
}

function unquoted(word: Word): Word {
  const opening = /^\\*["']/.exec(word.text)?.[0].length ?? 0;
  const closing = (opening > 0 ? /\\{0,7}["']?$/ : /(?<!\[.*)\]$|$/).exec(word.text.slice(opening))?.[0].length ?? 0;
  return part(word, opening, word.text.length - closing);
}

function part({ text, start }: Word, from: number, to = text.length): Word {
  return { text: text.slice(from, to), start: start + from, end: start + to };
}

function* secretsAmong(words: Word[], program: Program): Generator<Word | undefined> {
  const valuesOf = (flags = '', isAttached = false): Word[] =>
    flags
      .split(' ')
      .flatMap((flag) => (flag ? words.flatMap((_, at) => valueOf(words, at, flag, isAttached) ?? []) : []));
  yield* [...valuesOf(program.flags), ...valuesOf(program.attached, true)].map(withoutColon);
  yield* valuesOf(program.pairs).map(secondOf);
  if (program.after)
    yield* words.filter((word, at) => program.after?.test(words[at - 1]?.text ?? '') && !word.text.startsWith('-'));
  if (program.operand === undefined) return;
  const operands = words.filter(({ text }) => !/^[-<]/.test(text) || /^<.+>$/.test(text));
  if (operands.length >= 2) yield withoutColon(operands.at(program.operand));
}

/** The value of a flag in any spelling: `-u x`, `-ux`, `-sku x`, `--user x` and `--user=x`. */
function valueOf(words: Word[], at: number, flag: string, isAttached: boolean): Word | undefined {
  const [word, next] = [words[at], words[at + 1]];
  if (!word) return undefined;
  const isShort = flag.length === 2;
  if (word.text.startsWith(`${flag}=`)) return unquoted(part(word, flag.length + 1));
  const isCluster = isShort && /^-[a-zA-Z]{2,6}$/.test(word.text) && word.text.endsWith(flag.charAt(1));
  if (!isAttached && (word.text === flag || isCluster)) return next?.text.startsWith('-') ? undefined : next;
  const isJoined = isShort && word.text.startsWith(flag) && (isAttached || /[^a-z-]/.test(word.text.slice(2)));
  return isJoined ? unquoted(part(word, 2)) : undefined;
}

function secondOf(pair: Word): Word | undefined {
  const at = pair.text.search(/[:%=,]/);
  const isPlain = pair.text[at] === '=' && PLAIN_FIELD.test(pair.text.slice(0, at));
  return at < 1 || isPlain || pair.text.startsWith('${') ? undefined : unquoted(part(pair, at + 1));
}

/** In `-v abc: exit status 1`, the colon belongs to the message. */
function withoutColon(word: Word | undefined): Word | undefined {
  return word?.text.endsWith(':') ? part(word, 0, word.text.length - 1) : word;
}

/** What `echo` pipes into the program at a position, or what it is given after `<<<`. */
function inputOf(text: string, position: number, words: Word[]): Word | undefined {
  const before = lineBefore(text, position, 400);
  const [from, to] = PIPED_FROM.exec(before)?.indices?.[1] ?? [];
  if (from === undefined) return words.find((_, at) => words[at - 1]?.text === '<<<');
  return unquoted(part({ text: before, start: position - before.length, end: position }, from, to));
}
