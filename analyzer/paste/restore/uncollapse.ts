import { MONTHS } from '../../text/time.ts';
import { CLIENT_CALL, NAMED_PROMPT, PROGRAM, readCommand } from '../command.ts';
import { lineOf, STAMP, type Line } from '../lines.ts';
import { closingQuote } from '../manifests/yaml-entries.ts';
import { isLogLine } from '../read-log.ts';
import { isRearranged } from '../tables/layouts.ts';
import { shapesFor } from '../tables/rows.ts';
import { fieldBreaks } from './collapsed-fields.ts';
import { firstRow, headerlessBreaks, nextRow, tableBreaks } from './collapsed-tables.ts';
import { atWord, FIELDS, firstMatch, HEADER, LOG_STARTS, startsOf } from './landmarks.ts';

const PROMPT = String.raw`(?:${NAMED_PROMPT})(?!\S)|[$#❯] (?=${PROGRAM})`;
const COMMANDS = atWord(String.raw`(?:${PROMPT})(?:\s{0,3}${CLIENT_CALL})?|${CLIENT_CALL}`);
const PROMPTS = atWord(PROMPT);
const HEADINGS = atWord(
  String.raw`(?:Description of problem|Version-Release number of selected component[^:]{0,20}|How reproducible|Steps to Reproduce|Actual results|Expected results|Additional info):`,
);
const STAMPS = atWord(
  String.raw`(?<!\b(?:${MONTHS.join('|')}) {1,2}\d{1,4} |\b[IWEF]\d{4} |\d{4}[-/]\d\d[-/]\d\d |[Tt]ime: {1,40}|stamp: {1,40})${STAMP}(?!\S)`,
);
const JSON_START = atWord(String.raw`(?:\[\s{0,40})?\{\s{0,40}"(?:apiVersion|kind|lastTransitionTime|conditions)"`);
const SHORTEST = 24;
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
  if (isRearranged(text)) return false;
  if (line.stamp && line.indent <= 1 && !/^\d{4}-/.test(line.stamp) && startsOf(STAMPS, text).length > 1) return true;
  if (/^(?:[{[]\s*["{]|"[^"]{1,300}":)/.test(text) && !isLogLine(line)) return false;
  const header = firstMatch(HEADER, text);
  if (header && header[0].length < text.length && !isLogLine(line)) return true;
  if (startsOf(PROMPTS, text).some((at) => at > 0) && text.length > 200 && line.indent === 0) return true;
  // A field's value or a row's message may quote logs and manifests.
  if (line.indent > 0 || (/^(?:- )?[\w./-]{1,300}: /.test(text) && !firstMatch(FIELDS, text))) return false;
  const row = shapesFor(undefined).find((shape) => shape.endOfRow(text, 0) !== -1);
  if (row) return nextRow(row, text, row.endOfRow(text, 0), row.freeColumn !== undefined) !== -1;
  const logs = startsOf(LOG_STARTS, text).filter((at) => at > 0 && !/^[A-Z]{4}/.test(text.slice(at, at + 4)));
  const isCommand = readCommand(text) !== null;
  if (logs.length >= (isLogLine(line) || isCommand ? 1 : 2)) return true;
  if (isLogLine(line)) return /^[A-Z]{4,7} /.test(text) && startsOf(LOG_STARTS, text).length > 2;
  if (firstMatch(FIELDS, text) ?? (isCommand ? null : firstMatch(JSON_START, text))) return true;
  return (
    startsOf(HEADINGS, text).length > 1 ||
    startsOf(STAMPS, text).length > 8 ||
    (isCommand && firstRow(text, 0) !== null)
  );
}

/** The line breaks in what stands between two commands. */
function outputBreaks({ text }: Line): number[] {
  const breaks: number[] = [];
  const first = (pattern: RegExp) => (from: number) => firstMatch(pattern, text, from)?.index;
  // Each finder's next hit is kept until it has been passed, so that the text is searched once.
  const finders = [
    { find: first(HEADER), read: tableBreaks },
    { find: first(FIELDS), read: fieldBreaks },
    { find: first(LOG_STARTS), read: () => [] },
    { find: first(JSON_START), read: (_: string, from: number) => [endOfJson(text, from)] },
    { find: (from: number) => firstRow(text, from)?.at, read: headerlessBreaks },
  ].map((finder) => ({ ...finder, at: -1 }));
  for (let from = 0; from < text.length;) {
    for (const finder of finders) if (finder.at < from) finder.at = finder.find(from) ?? Infinity;
    const { at, read } = finders.reduce((best, finder) => (finder.at < best.at ? finder : best));
    if (at === Infinity) break;
    const own = read(text, at);
    for (const offset of [at, ...own]) breaks.push(offset);
    from = Math.max(own.at(-1) ?? 0, at + 1);
  }
  return breaks;
}

function endOfJson(text: string, from: number): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"') at = (closingQuote(text, '"', at + 1) + 1 || text.length) - 1;
    else if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) && --depth === 0) return at + 1;
  }
  return text.length;
}

/** Errors run over several sentences, so only prose too long to be one statement is cut. */
function sentenceBreaks(line: Line): number[] {
  // Nothing marks the end of a log's last line, unless the writer left out the rest.
  if (isLogLine(line)) return startsOf(/(?<= )(?:\.{3}|\[\.{3}\]) (?!\/\/)/g, line.text).slice(0, 1);
  if (line.text.length <= LONGEST_PROSE || /^(?:[\w ]{1,30}: |[{[])/.test(line.text)) return [];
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
