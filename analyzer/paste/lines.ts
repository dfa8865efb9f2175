import type { TextRange } from '../text/range.ts';

/** A line without its quoting, its timestamp and the white space around it. */
export interface Line extends TextRange {
  text: string;
  indent: number;
  /** The timestamp that CI or the kubelet put in front, with all the space between it and `text`. */
  stamp: string;
  quoted: boolean;
  /** True if it was cut out of a line whose breaks had become spaces; its indentation is then lost. */
  collapsed: boolean;
  /** True if it follows a line break in the pasted text. */
  first: boolean;
}

const QUOTE = /^ {0,3}>(?: ?>){0,20} ?/;
const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;
const DATED = String.raw`\d{4}-\d\d-\d\dT${CLOCK}(?:Z|[+-]\d\d:?\d\d)`;
export const STAMP = String.raw`(?:${DATED}|(?:\d\d-\d\d )?${CLOCK}|\[(?:\d{4}-\d\d-\d\d[T ])?${CLOCK}Z?\])`;
const LEADING_STAMP = new RegExp(`^${STAMP}(?:[ \t]|$)`);
const FENCE = /^(?:`{3,}[\w-]{0,20}|~{3,}[\w-]{0,20}|\{(?:code|noformat|quote)(?::[^}]{0,80})?\}|<\/?(?:pre|code)>)$/;
/** Jira lets output begin and end on the line of its fence. */
const INLINE_FENCE = /(\{(?:code|noformat)(?::[^}]{0,80})?\}|```(?:[a-z]{1,12}(?=\s|$))?|(?<!\S)~~~(?!\S))/;
const ELISION =
  /^(?:# ?)?(?:[[(<]? ?(?:\.{2,12}|…) ?[\])>]?|--|[[(<.-]{1,8} ?(?:snip|(?:output )?(?:omitted|truncated))\w{0,4} ?[\])>.-]{1,8})$/i;

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const { 0: raw, index } of text.matchAll(/(?<![^\r\n])[^\r\n]*(?:\r{0,2}\n|\r|$)/g)) {
    const quote = QUOTE.exec(raw)?.[0] ?? '';
    const line = lineOf(raw.slice(quote.length), index + quote.length, {
      quoted: quote !== '',
      collapsed: false,
      first: true,
    });
    if (isFence(line) || !INLINE_FENCE.test(line.text)) lines.push(line);
    else for (const piece of aroundFences(line)) lines.push(piece);
  }
  return lines;
}

export function lineOf(raw: string, start: number, flags: Pick<Line, 'quoted' | 'collapsed' | 'first'>): Line {
  const stampLength = LEADING_STAMP.exec(raw.trimEnd())?.[0].length ?? 0;
  const rest = raw.slice(stampLength);
  const text = rest.trim();
  const lead = text === '' ? 0 : rest.length - rest.trimStart().length;
  const from = start + stampLength + lead;
  const tabs = lead === 0 ? 0 : rest.slice(0, lead).split('\t').length - 1;
  return {
    text,
    start: from,
    end: from + text.length,
    indent: flags.collapsed ? 0 : lead + 3 * tabs,
    stamp: stampLength > 0 ? raw.slice(0, stampLength + lead) : '',
    quoted: flags.quoted,
    collapsed: flags.collapsed,
    first: flags.first,
  };
}

function aroundFences(line: Line): Line[] {
  let at = 0;
  return line.text.split(INLINE_FENCE).flatMap((part) => {
    const piece = lineOf(part, line.start + at, { ...line, first: at === 0 });
    const kept = at === 0 ? { ...piece, indent: line.indent } : piece;
    at += part.length;
    return kept.text ? [kept] : [];
  });
}

export const withoutQuote = (raw: string): string => raw.replace(QUOTE, '');
export const isFence = (line: Line): boolean => FENCE.test(line.text);
export const isElision = (line: Line): boolean => ELISION.test(line.text);

export function spanOf(first: TextRange, last: TextRange | undefined): TextRange {
  return { start: first.start, end: (last ?? first).end };
}

/** A piece of a line. */
export interface Cell extends TextRange {
  text: string;
}

export function cellOf(line: Cell, from: number, to?: number): Cell {
  const raw = line.text.slice(from, to);
  const text = raw.trim();
  const start = line.start + Math.min(from, line.text.length) + (text ? raw.length - raw.trimStart().length : 0);
  return { text, start, end: start + text.length };
}

export function joinCells(first: Cell, rest: Cell[], separator: string): Cell {
  if (rest.length === 0) return first;
  return {
    ...spanOf(first, rest.at(-1)),
    text: [first, ...rest]
      .map((cell) => cell.text)
      .join(separator)
      .trim(),
  };
}

/** The named groups of a pattern with the `d` flag that matched something. */
export function cellsOf(pattern: RegExp, line: Cell): Record<string, Cell | undefined> | null {
  const match = pattern.exec(line.text);
  if (!match) return null;
  const groups: [string, [number, number] | undefined][] = Object.entries(match.indices?.groups ?? {});
  return Object.fromEntries(groups.flatMap(([name, at]) => (at ? [[name, cellOf(line, at[0], at[1])]] : [])));
}
