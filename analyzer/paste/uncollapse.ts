import { CLIENT_CALL, NAMED_PROMPT, PROGRAM, readCommand } from './command.ts';
import { fieldBreaks, FIELDS_START } from './collapsed-fields.ts';
import { lineOf, STAMP, type Line } from './lines.ts';
import { isLogLine, LOG_START } from './read-log.ts';
import { COLUMN, FIRST_COLUMN, layoutOf, readHeader } from './table-layouts.ts';
import { rowReaderFor, shapesFor, type RowReader } from './table-rows.ts';

const atWord = (pattern: string): RegExp => new RegExp(String.raw`(?<!\S)(?:${pattern})`, 'g');

const HEADER = atWord(String.raw`${FIRST_COLUMN}(?:\s{1,300}${COLUMN}(?!\S)){2,30}`);
const PROMPT = String.raw`(?:${NAMED_PROMPT})(?!\S)|[$#❯] (?=${PROGRAM})`;
const COMMANDS = atWord(String.raw`(?:${PROMPT})(?:\s{0,3}${CLIENT_CALL})?|${CLIENT_CALL}`);
const PROMPTS = atWord(PROMPT);
const HEADINGS = atWord(
  String.raw`(?:Description of problem|Version-Release number of selected component[^:]{0,20}|How reproducible|Steps to Reproduce|Actual results|Expected results|Additional info):`,
);
const STAMPS = atWord(
  String.raw`(?<![A-Za-z]{3} {1,2}\d\d? |\d{4} |\d{4}[-/]\d\d[-/]\d\d |[Tt]ime: {1,40}|stamp: {1,40})${STAMP}(?!\S)`,
);
/** A timestamp or tag before a log line's own header is part of that line. */
const LOG_STARTS = atWord(String.raw`(?<!(?:\dZ|[+-]\d\d:\d\d|\d\]:|\dZ"|std(?:out|err) [FP])\s)(?:${LOG_START})`);
const FIELDS = atWord(FIELDS_START);
const JSON_START = atWord(String.raw`(?:\[\s{0,40})?\{\s{0,40}"(?:apiVersion|kind|lastTransitionTime|conditions)"`);
const WORDS = /\S+/g;
const SHORTEST = 60;
const LONGEST_PROSE = 1000;

/** Restores the lines of text whose line breaks became spaces. Any other line is returned as it is. */
export function uncollapse(line: Line): Line[] {
  if (line.text.length < SHORTEST || !isCollapsed(line)) return [line];
  const stamps = startsOf(STAMPS, line.text).filter((at) => !/^\d{4}-/.test(line.text.slice(at, at + 5)) || line.stamp);
  const quotes = line.quoted ? startsOf(/(?<= )> /g, line.text) : [];
  const stamped = stamps.length >= (line.stamp ? 1 : 3);
  const pieces = cutAt(line, stamped ? stamps : quotes.flatMap((at) => [at, at + 1]))
    .filter(({ text }) => text !== '>')
    .flatMap((piece) => cutAt(piece, [...startsOf(COMMANDS, piece.text), ...startsOf(HEADINGS, piece.text)]))
    .flatMap((piece) => cutAt(piece, outputBreaks(piece)))
    .flatMap((piece) => cutAt(piece, sentenceBreaks(piece)));
  return pieces.length > 1 ? pieces : [line];
}

function isCollapsed(line: Line): boolean {
  const { text } = line;
  if (/^[{[]\s*["{]/.test(text) && !isLogLine(line)) return false;
  const header = firstMatch(HEADER, text);
  if (header && header[0].length < text.length && !isLogLine(line)) return true;
  if (startsOf(PROMPTS, text).some((at) => at > 0) && text.length > 200 && line.indent === 0) return true;
  // A field's value or a row's message may quote logs and manifests.
  if (line.indent > 0 || (/^\w+: /.test(text) && !firstMatch(FIELDS, text))) return false;
  const row = shapesFor(undefined).find((shape) => shape.endOfRow(text, 0) !== -1);
  if (row) return nextRow(row, text, row.endOfRow(text, 0)) !== -1;
  const logs = startsOf(LOG_STARTS, text).filter((at) => at > 0 && !/^[A-Z]{4}/.test(text.slice(at, at + 4)));
  const isCommand = readCommand(text) !== null;
  if (logs.length >= (isLogLine(line) || isCommand ? 1 : 2)) return true;
  if (isLogLine(line)) return /^[A-Z]{4,7} /.test(text) && startsOf(LOG_STARTS, text).length > 2;
  if (firstMatch(FIELDS, text) ?? (isCommand ? null : firstMatch(JSON_START, text))) return true;
  return startsOf(HEADINGS, text).length > 1 || (isCommand && firstRow(text, 0) !== null);
}

/** The line breaks in what stands between two commands. */
function outputBreaks({ text }: Line): number[] {
  const breaks: number[] = [];
  const logs = startsOf(LOG_STARTS, text);
  // Each finder's next hit is kept until it has been passed, so that the text is searched once.
  const finders = [
    { find: (from: number) => firstMatch(HEADER, text, from)?.index, read: tableBreaks, at: -1 },
    { find: (from: number) => firstMatch(FIELDS, text, from)?.index, read: fieldBreaks, at: -1 },
    { find: (from: number) => firstRow(text, from)?.at, read: headerlessBreaks, at: -1 },
    { find: (from: number) => firstMatch(JSON_START, text, from)?.index, read: () => [], at: -1 },
  ];
  let log = 0;
  for (let from = 0; from < text.length;) {
    for (const finder of finders) if (finder.at < from) finder.at = finder.find(from) ?? Infinity;
    const nearest = finders.reduce((best, finder) => (finder.at < best.at ? finder : best));
    for (let start = logs[log]; start !== undefined && start < nearest.at; start = logs[++log]) {
      if (start >= from) breaks.push(start);
    }
    if (nearest.at === Infinity) break;
    const own = nearest.read(text, nearest.at);
    breaks.push(nearest.at);
    for (const at of own) breaks.push(at);
    from =
      own.length > 0
        ? Math.max(own.at(-1) ?? 0, nearest.at + 1)
        : nearest === finders[3]
          ? text.length
          : nearest.at + 1;
  }
  return breaks;
}

function tableBreaks(text: string, from: number): number[] {
  const header = firstMatch(HEADER, text, from)?.[0] ?? '';
  const columns = readHeader({ text: header, start: 0, end: header.length })?.map((cell) => cell.text) ?? [];
  const end = from + header.length;
  const layout = layoutOf(columns);
  return layout || columns.includes('AGE') ? [end, ...rowBreaks(rowReaderFor(layout, columns), text, end)] : [end];
}

function headerlessBreaks(text: string, from: number): number[] {
  const row = firstRow(text, from);
  return row ? rowBreaks(row.shape, text, from) : [];
}

function rowBreaks(shape: RowReader, text: string, from: number): number[] {
  const breaks: number[] = [];
  for (let end = from; ;) {
    const start = nextRow(shape, text, end, breaks.length > 0);
    if (start === -1)
      return breaks.length > 0 && !shape.freeColumn
        ? [...breaks, end]
        : breaks.length > 0
          ? [...breaks, endOfMessage(text, end)]
          : [];
    if (!shape.freeColumn) breaks.push(end);
    breaks.push(start);
    end = shape.endOfRow(text, start);
  }
}

const LONGEST_MESSAGE = 3000;

/** The last row's message has no end but the next output. */
function endOfMessage(text: string, from: number): number {
  const rest = text.slice(from, from + LONGEST_MESSAGE);
  return (
    from + Math.min(...[HEADER, FIELDS, LOG_STARTS].map((pattern) => firstMatch(pattern, rest)?.index ?? rest.length))
  );
}

/** Rows follow each other at once, or after a message, an elision or the bare name of a silent operator. */
function nextRow(shape: RowReader, text: string, from: number, afterRow = true): number {
  WORDS.lastIndex = from;
  for (let skipped = 0, word = WORDS.exec(text); word; word = WORDS.exec(text), skipped++) {
    if (shape.endOfRow(text, word.index) !== -1) return word.index;
    const mayGoOn = shape.freeColumn && afterRow ? word.index - from < LONGEST_MESSAGE : skipped < 1;
    if (!mayGoOn || /^NAME(?:SPACE)?$/.test(word[0])) break;
  }
  return -1;
}

/** Cells that every distinct row has, by which the few places worth trying are found. */
const ROW_HINT =
  /(?<=\s)(?:(?:True|False|Unknown)\s{1,40}(?:True|False|Unknown)|(?:Not)?Ready[, ]|\d{1,2}\/\d{1,2}\s|(?:Normal|Warning)\s)/g;

function firstRow(text: string, from: number): { at: number; shape: RowReader } | null {
  for (let hint = firstMatch(ROW_HINT, text, from); hint; hint = firstMatch(ROW_HINT, text, hint.index + 1)) {
    const near = Math.max(from, hint.index - 400);
    const starts = startsOf(/(?<!\S)\S/g, text.slice(near, hint.index)).slice(-2);
    const hasNamespace = / -A | --all-namespaces/.test(text.slice(0, 200));
    for (const at of starts.map((start) => near + start)) {
      const shape = shapesFor(undefined).find(
        (candidate) => (hasNamespace || candidate.columns[0] !== 'NAMESPACE') && candidate.endOfRow(text, at) !== -1,
      );
      if (shape) return { at, shape };
    }
  }
  return null;
}

/** Errors run over several sentences, so only prose too long to be one statement is cut. */
function sentenceBreaks(line: Line): number[] {
  if (line.text.length <= LONGEST_PROSE || isLogLine(line) || /^(?:[\w ]{1,30}: |[{[])/.test(line.text)) return [];
  if (shapesFor(undefined).some((shape) => shape.endOfRow(line.text, 0) !== -1)) return [];
  let last = 0;
  return startsOf(/(?<=[a-z][.?!] )[A-Z]/g, line.text).filter((at) => at - last > LONGEST_PROSE / 2 && (last = at) > 0);
}

function cutAt(line: Line, breaks: number[]): Line[] {
  const starts = [...new Set([0, ...breaks])].sort((a, b) => a - b);
  return starts.flatMap((start, position) => {
    const flags = { quoted: line.quoted, collapsed: true, first: line.first && start === 0 };
    const piece = lineOf(line.text.slice(start, starts[position + 1]), line.start + start, flags);
    return piece.text ? [start === 0 && line.stamp ? { ...piece, stamp: line.stamp } : piece] : [];
  });
}

function firstMatch(pattern: RegExp, text: string, from = 0): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function startsOf(pattern: RegExp, text: string): number[] {
  const starts: number[] = [];
  for (let match = firstMatch(pattern, text); match; match = pattern.exec(text)) starts.push(match.index);
  return starts;
}
