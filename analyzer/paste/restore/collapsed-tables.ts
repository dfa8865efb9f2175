import { layoutOf, readHeader } from '../tables/layouts.ts';
import { rowReaderFor, shapesFor, type RowReader } from '../tables/rows.ts';
import { FIELDS, firstMatch, HEADER, LOG_STARTS } from './landmarks.ts';

const WORDS = /\S+/g;
const LONGEST_MESSAGE = 3000;
const LONGEST_CELL = 300;
/** Cells that every distinct row has, by which the few places worth trying are found. */
const ROW_HINT =
  /\s(?:(?:True|False|Unknown)\s{1,40}(?:True|False|Unknown)|(?:Not)?Ready[, ]|\d{1,2}\/\d{1,2}\s|(?:Normal|Warning)\s)/g;

/** The line breaks of the table whose header is at `from`. The last one is its end. */
export function tableBreaks(text: string, from: number): number[] {
  const header = firstMatch(HEADER, text, from)?.[0] ?? '';
  const columns = readHeader({ text: header, start: 0, end: header.length })?.map((cell) => cell.text) ?? [];
  const end = from + header.length;
  const layout = layoutOf(columns);
  return layout || columns.includes('AGE') ? [end, ...rowBreaks(rowReaderFor(layout, columns), text, end)] : [end];
}

export function headerlessBreaks(text: string, from: number): number[] {
  const row = firstRow(text, from);
  return row ? rowBreaks(row.shape, text, from) : [];
}

function rowBreaks(shape: RowReader, text: string, from: number): number[] {
  const breaks: number[] = [];
  let [end, hasMessage] = [from, false];
  for (let start = nextRow(shape, text, end, false); start !== -1; start = nextRow(shape, text, end, hasMessage)) {
    if (!hasMessage) breaks.push(end);
    breaks.push(start);
    end = shape.endOfRow(text, start);
    hasMessage = shape.freeColumn !== undefined && !/\sTrue\s+False\s+False\s/.test(text.slice(start, end));
  }
  return breaks.length === 0 ? [] : [...breaks, hasMessage ? endOfMessage(text, end) : end];
}

/** The last row's message has no end but the next output, unless its wording is fixed. */
function endOfMessage(text: string, from: number): number {
  const rest = text.slice(from, from + LONGEST_MESSAGE);
  const fixed = /^\s+Cluster version is \S+/.exec(rest)?.[0].length;
  return (
    from +
    (fixed ??
      [HEADER, FIELDS, LOG_STARTS].reduce(
        (end, next) => firstMatch(next, rest.slice(0, end))?.index ?? end,
        rest.length,
      ))
  );
}

/** Rows follow each other at once, or after a message, an elision or the bare name of a silent operator. */
export function nextRow(shape: RowReader, text: string, from: number, afterMessage: boolean): number {
  WORDS.lastIndex = from;
  for (let skipped = 0, word = WORDS.exec(text); word; word = WORDS.exec(text), skipped++) {
    if (shape.endOfRow(text, word.index) !== -1) return word.index;
    const mayGoOn = afterMessage ? word.index - from < LONGEST_MESSAGE : skipped < 1;
    if (!mayGoOn || /^NAME(?:SPACE)?$/.test(word[0])) break;
  }
  return -1;
}

/** The first row that has no header, and is known by its look alone. */
export function firstRow(text: string, from: number): { at: number; shape: RowReader } | null {
  // Any word could be a namespace, so only the command can tell that there is one.
  const hasNamespace = / -A | --all-namespaces/.test(text.slice(0, 200));
  const shapes = shapesFor(undefined).filter(({ columns }) => hasNamespace || columns[0] !== 'NAMESPACE');
  for (let hint = firstMatch(ROW_HINT, text, from); hint; hint = firstMatch(ROW_HINT, text, hint.index + 1)) {
    const previous = wordBefore(text, hint.index);
    for (const at of [wordBefore(text, previous), previous]) {
      const shape = at >= from && shapes.find((candidate) => candidate.endOfRow(text, at) !== -1);
      if (shape) return { at, shape };
    }
  }
  return null;
}

function wordBefore(text: string, end: number): number {
  const limit = Math.max(0, end - LONGEST_CELL);
  let at = end;
  while (at > limit && text.charCodeAt(at - 1) <= 0x20) at--;
  while (at > limit && text.charCodeAt(at - 1) > 0x20) at--;
  return at;
}
