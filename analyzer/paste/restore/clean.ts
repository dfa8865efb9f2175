import type { TextRange } from '../../text/range.ts';
import { plainTypography } from '../../text/typography.ts';

/** The text without what a terminal would not show. Readers work in its offsets. */
export interface CleanText {
  text: string;
  original(range: TextRange): TextRange;
}

/** Text that takes the place of a range. */
export interface Edit extends TextRange {
  text: string;
}

const ESCAPE = '\u001b';
/** Colour codes, also as editors and log files spell out their escape; window titles; zero-width characters. */
const INVISIBLE = new RegExp(
  [
    `${ESCAPE}\\[[0-9;?]{0,40}[A-Za-z]`,
    `${ESCAPE}\\][^\u0007\n]{0,300}\u0007`,
    `${ESCAPE}\\(B`,
    String.raw`(?:\^\[|\\e|\\033|\\x1b|\u241b|\ufffd)\[[0-9;]{0,20}[mK]`,
    String.raw`\[(?:[01];)?(?:0|[39][0-7])m(?!\])`,
    String.raw`[\ufeff\u200b\u2060]`,
  ].join('|'),
  'g',
);

/** Word processors make one long dash of the two before a flag. */
const LONG_FLAG = /(?<= )[–—](?=[a-z]{2})/g;

export const unedited = (text: string): CleanText => ({ text, original: ({ start, end }) => ({ start, end }) });

export function cleanText(pasted: string): CleanText {
  const replacing = (pattern: RegExp, by: string, text: string): Edit[] =>
    [...text.matchAll(pattern)].map(({ 0: { length }, index }) => ({ start: index, end: index + length, text: by }));
  const visible = edited(unedited(pasted), replacing(INVISIBLE, '', pasted));
  // The stray bytes that matter are the non-breaking spaces of a Windows code page.
  const text = plainTypography(visible.text)
    .replaceAll('\ufffd', ' ')
    .replace(/\r(?!\r?\n)/g, '\n');
  return edited({ ...visible, text }, replacing(LONG_FLAG, '--', text));
}

/** Applies edits that are in order and do not overlap. */
export function edited(base: CleanText, edits: Edit[]): CleanText {
  if (edits.length === 0) return base;
  /** Where the text of each edit begins in the result. */
  const places: number[] = [];
  let [text, taken] = ['', 0];
  for (const edit of edits) {
    text += base.text.slice(taken, edit.start);
    places.push(text.length);
    text += edit.text;
    taken = edit.end;
  }
  const locate = (offset: number): number => {
    const position = countUpTo(places, offset) - 1;
    const edit = edits[position];
    if (!edit) return offset;
    const within = offset - (places[position] ?? 0);
    return within < edit.text.length
      ? Math.min(edit.start + within, edit.end - 1)
      : edit.end + within - edit.text.length;
  };
  return {
    text: text + base.text.slice(taken),
    original: ({ start, end }) =>
      base.original({ start: locate(start), end: end > start ? locate(end - 1) + 1 : locate(start) }),
  };
}

/** How many of the sorted numbers are at most `limit`. */
export function countUpTo(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
