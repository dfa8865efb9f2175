import { withoutQuote } from '../lines.ts';
import { formOf, indentOf, type LineForm } from './line-forms.ts';
import { WrappedTable } from './wrapped-tables.ts';

/** A piece of a line that reaches the margin, and what follows it. */
export interface Cut {
  form: LineForm | null;
  piece: string;
  next: string;
}

/** Which lines go on in the next one if the text was wrapped at some width, and what speaks for and against that. */
export interface Wrapping {
  width: number;
  /** By line: how many spaces stood at its break. */
  breaks: Map<number, number>;
  /** Followed by what cannot begin a line. */
  cuts: Cut[];
  /** Followed by a line of its own. */
  doubts: Cut[];
  /** True if a table's columns line up across its breaks, which chance does not bring about. */
  isProven: boolean;
}

const ROOT_FIELD =
  /^(?:(?:- )?(?:apiVersion|kind|metadata|spec|status|items|data|type):(?: |$)|Name: {2}|[{[]$|[}\]],?$|---$)/;
/** All that the row of an operator shows before it has reported. */
export const BARE_NAME = /^[a-z][a-z-]{2,60}$/;
/** A time within a message. */
const QUOTED_TIME = /^\d\d:|^\d{4}-[\d-]+T[\d:]+Z(?!\|)/;
/** No whole line ends so. */
const OPEN_END = /(?:[^.\s] +|[=(]|[=:]"|\]:)$/;

/** The spaces at a break are dropped, and a table has several between its columns. */
const WIDEST_GAP = 2;

/** A terminal cuts every line at its width, even within a word. */
export function cutAtWidth(lines: string[], width: number): Wrapping {
  const wrapping: Wrapping = { width, breaks: new Map(), cuts: [], doubts: [], isProven: false };
  const lineAt = (at: number): string => lines[at] ?? '';
  const join = (at: number): unknown => wrapping.breaks.set(at, Math.max(0, width - lineAt(at).length));
  // Most ways of copying drop the space that a piece ends in.
  const keepsSpaces = lines.some((line) => line.length === width && line.endsWith(' '));
  const isFull = (at: number): boolean =>
    lineAt(at).length === width || (!keepsSpaces && lineAt(at).length === width - 1 && !lineAt(at + 1).startsWith(' '));
  const formAt = (from: number): LineForm | null => {
    let text = lineAt(from);
    for (let at = from; at < from + 4 && isFull(at); at++) text = text.padEnd((at - from + 1) * width) + lineAt(at + 1);
    return (
      formOf(lineAt(from)) ?? (/^(?:log|row|field)$/.exec(formOf(text) ?? '')?.[0] as LineForm | undefined) ?? null
    );
  };

  /** Each returns the line after the last that it has taken. */
  function takeTable(table: WrappedTable, from: number): number {
    wrapping.isProven ||= table.firstRow > from + 1;
    let at = from;
    for (let end: number | null = table.firstRow; end !== null; end = table.endOfRow(++at)) {
      if (end > at + 1 && lineAt(at).length === width)
        wrapping.cuts.push({ form: 'row', piece: lineAt(at), next: lineAt(at + 1) });
      for (; at < end - 1; at++) join(at);
      // The spaces that end a row may have made a line of their own.
      if (lines[at + 1] === '') at++;
    }
    return at;
  }
  function takeLine(from: number): number {
    const [first, form] = [lineAt(from), formAt(from)];
    let at = from;
    for (; isFull(at) && lineAt(at + 1) !== ''; at++) {
      const cut = { form, piece: lineAt(at), next: lineAt(at + 1) };
      // A ticket that has lost its line breaks holds whole sessions in one line.
      const runsOn = at > from + 1 && (form === null || form === 'mark' || form === 'command');
      const ends = !runsOn && (beginsLine(cut, first) || (form === 'row' && formAt(at + 1) === 'row'));
      if (ends && at === from && first.length === width) wrapping.doubts.push(cut);
      if (ends) break;
      wrapping.cuts.push(cut);
      join(at);
    }
    return at + 1;
  }

  for (let at = 0; at < lines.length;) {
    const table = WrappedTable.at(lines, at, width);
    at = table ? takeTable(table, at) : isFull(at) ? takeLine(at) : at + 1;
  }
  return wrapping;
}

/** Whether `next` is a line of its own, although the piece above it reaches the margin. */
function beginsLine({ form, piece, next }: Cut, first: string): boolean {
  const own = formOf(next);
  const [indent, firstIndent] = [indentOf(next), indentOf(first)];
  if (own === 'header' || own === 'row' || own === 'mark' || next.startsWith('\t') || areAlike(first, next))
    return true;
  if (withoutQuote(first) !== first && withoutQuote(next) !== next) return true;
  if (OPEN_END.test(piece) && form !== 'row') return false;
  if (own === 'command') return true;
  if (own === 'log' && !QUOTED_TIME.test(next)) return indent === 0 || indent === firstIndent;
  if (form === 'row') return false;
  if (form === 'log') return indent > 1 && indent === firstIndent;
  const hasColumns = /\S {2,}\S/.test(first);
  if (indent > 1) return !hasColumns || own === 'field' || indent === firstIndent;
  if (ROOT_FIELD.test(next)) return true;
  // A word and a colon may be the rest of a message, but not of a name.
  return own === 'field' && (/^[A-Z][\w -]*:(?: {2}|$)/.test(next) || /^[a-z][\w./-]*: |^[\s-]*\S+: \S+$/.test(first));
}

/** Lines of a list begin in the same way. */
function areAlike(a: string, b: string): boolean {
  const openingOf = (text: string): string => text.slice(0, indentOf(text) + 7).replace(/\d/g, '0');
  return a.trim() !== '' && openingOf(a) === openingOf(b);
}

/** A mail client breaks a line before the word that would cross the margin. Prose and headers are left. */
export function cutBetweenWords(lines: string[], width: number): Wrapping {
  const wrapping: Wrapping = { width, breaks: new Map(), cuts: [], doubts: [], isProven: false };
  const isFull = (at: number): boolean =>
    (lines[at]?.length ?? 0) + 1 + (/^\S*/.exec(lines[at + 1] ?? '')?.[0].length ?? 0) >= width - WIDEST_GAP;
  for (let at = 0; at < lines.length; at++) {
    const first = lines[at] ?? '';
    const form = isFull(at)
      ? (formOf(first) ?? (indentOf(first) > 1 ? 'field' : formOf(`${first} ${lines[at + 1] ?? ''}`)))
      : null;
    if (form === null || form === 'mark' || form === 'header') continue;
    for (const from = at; isFull(at); at++) {
      const cut = { form, piece: lines[at] ?? '', next: lines[at + 1] ?? '' };
      const { piece, next } = cut;
      const own = formOf(next);
      // A row with empty cells has no look of its own, but a message has no columns.
      const hasCells = BARE_NAME.test(next) || (/\S {3}/.test(next) && formOf(first) === 'row');
      const isRow = form === 'row' && (hasCells || formOf(`${next} ${lines[at + 2] ?? ''}`) === 'row');
      const ends = !/^\S/.test(next) || isRow || beginsLine({ ...cut, piece: piece.trimEnd() }, first);
      if (at === from && (form === 'log' || form === 'row') && ends && own !== null) wrapping.doubts.push(cut);
      if (ends) break;
      wrapping.cuts.push(cut);
      // Some clients cut a word that is longer than a whole line.
      wrapping.breaks.set(at, piece.endsWith(' ') || (piece.length === width && !piece.includes(' ')) ? 0 : 1);
    }
  }
  return wrapping;
}
