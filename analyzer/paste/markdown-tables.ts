import type { Edit } from './clean.ts';
import { readHeader } from './table-layouts.ts';

/** A header in any case, of Markdown or of Jira's markup, and the lines with bars that follow it. */
const TABLE =
  /^[ >]*\|{0,2}[ *`]*(?:NAME|NAMESPACE|LAST SEEN)[ *`]*\|.*(?:\r?\n(?:[ >]*\r?\n(?![ >|*`]*NAME))?.*\|.*)+/gim;
const RULE = /^[ >]*[|:\s-]*-[|:\s-]*$/;
/** Bars, what emphasises a cell, and the backslash of an escape. */
const MARKUP =
  /(?<open>^[ >]*)\|{1,2}[ *`]*|(?:(?<![ *`\\])[ *`]*)?(?<!\\)(?<bar>\|)[ *`]*|(?<![*`])[*`]+ *$|\\(?=[|<>_*[\]-])/g;

/** Turns the bars of a table of objects into tabs. */
export function markdownTableEdits(text: string): Edit[] {
  return [...text.matchAll(TABLE)].flatMap(({ 0: table, index }) => {
    const [header, ...rows] = table.matchAll(/.+/g);
    const columns = header?.[0].replace(/^[ >]*/, '').split('|') ?? [];
    const names = columns.map((name) => name.replace(/[*`]/g, '').trim().toUpperCase()).filter(Boolean);
    const quote = /^[ >]*/.exec(table)?.[0] ?? '';
    if (!header || !readHeader({ text: names.join('\t'), start: 0, end: 0 })) return [];
    return [
      { start: index + quote.length, end: index + header[0].length, text: names.join('\t') },
      ...rows.flatMap((row) => rowEdits(row[0], index + row.index)),
    ];
  });
}

function rowEdits(row: string, start: number): Edit[] {
  if (RULE.test(row)) return [{ start, end: start + row.length, text: /^[ >]*/.exec(row)?.[0] ?? '' }];
  return [...row.matchAll(MARKUP)].map(({ 0: markup, index, groups }) => ({
    start: start + index,
    end: start + index + markup.length,
    text: groups?.open ?? (groups?.bar ? '\t' : ''),
  }));
}
