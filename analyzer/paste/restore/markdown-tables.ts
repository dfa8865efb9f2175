import { COLUMN, layoutOf, readHeader, REARRANGED } from '../tables/layouts.ts';
import { shapesFor } from '../tables/rows.ts';
import type { Edit } from './clean.ts';

/** A header in any case and order, of Markdown or of Jira's markup. */
const HEADER = String.raw`(?=.*\|)(?:[^|\n]{0,60}\|){0,30}[ >*\x60]{0,60}(?:NAME|NAMESPACE|LAST SEEN)[ *\x60]*(?:\|.*|$)`;
/** The lines with bars that follow it are its rows. */
const TABLE = new RegExp(String.raw`^${HEADER}(?:\r?\n(?:[ >]*\r?\n(?!${HEADER}))?.*\|.*)+`, 'gim');
const ONE_COLUMN = new RegExp(`^${COLUMN}$`);
const QUOTE = /^[ >]*/;
const RULE = /^[ >]*[|:\s-]*-[|:\s-]*$/;
/** Bars, what emphasises a cell, and the backslash of an escape. */
const MARKUP =
  /(?<open>^[ >]*)\|{1,2}[ *`]*|(?:(?<![ *`\\])[ *`]*)?(?<!\\)(?<bar>\|)[ *`]*|(?<![*`])[*`]+ *$|\\(?=[|<>_*[\]-])/g;

const quoteOf = (line: string): string => QUOTE.exec(line)?.[0] ?? '';

/** Turns the bars of a table of objects into tabs. */
export function markdownTableEdits(text: string): Edit[] {
  return [...text.matchAll(TABLE)].flatMap(({ 0: table, index }) => {
    const [header, ...rows] = table.matchAll(/.+/g);
    if (!header) return [];
    const names = columnsOf(header[0]);
    const isRearranged = !isAsPrinted(names);
    const columns = (isRearranged ? [REARRANGED, ...names] : names).join('\t');
    const isOfObjects = layoutOf(names) ?? (isRearranged ? names.includes('NAME') && names.includes('AGE') : true);
    if (!isOfObjects || !readHeader({ text: columns, start: 0, end: 0 })) return [];
    return [
      { start: index + quoteOf(table).length, end: index + header[0].length, text: columns },
      ...rows.flatMap((row) => rowEdits(row[0], index + row.index, isRearranged ? `${REARRANGED}\t` : '')),
    ];
  });
}

/** A column that someone has added may have any name, or none. */
function columnsOf(header: string): string[] {
  const cells = header.replace(/^[ >]*\|*|\|+\s*$/g, '').split(/\|+/);
  const names = cells.map((name) => name.replace(/[*`]/g, '').trim().toUpperCase());
  return names.map((name, at) => (ONE_COLUMN.test(name) && names.indexOf(name) === at ? name : `ADDED${at}`));
}

function isAsPrinted(names: string[]): boolean {
  const layout = layoutOf(names);
  if (layout) return shapesFor(layout.kind).some(({ columns }) => names.every((name, at) => name === columns[at]));
  return readHeader({ text: names.join('\t'), start: 0, end: 0 }) !== null;
}

/** `opening` is a first cell, which lets the next be empty. */
function rowEdits(row: string, start: number, opening: string): Edit[] {
  const quote = quoteOf(row);
  if (RULE.test(row)) return [{ start, end: start + row.length, text: quote }];
  const edits = [...row.matchAll(MARKUP)].map(({ 0: markup, index, groups }) => ({
    start: start + index,
    end: start + index + markup.length,
    text: groups?.open === undefined ? (groups?.bar ? '\t' : '') : groups.open + opening,
  }));
  const first = { start: start + quote.length, end: start + quote.length, text: opening };
  return opening && row[quote.length] !== '|' ? [first, ...edits] : edits;
}
