import type { TextRange } from './paste.ts';

/** The text without what a terminal would not show. Readers work in its offsets. */
export interface CleanText {
  text: string;
  original(range: TextRange): TextRange;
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

export function cleanText(pasted: string): CleanText {
  const cuts: number[] = [];
  const removed: number[] = [];
  const text = pasted
    .replace(INVISIBLE, (code: string, at: number) => {
      const before = removed.at(-1) ?? 0;
      cuts.push(at - before);
      removed.push(before + code.length);
      return '';
    })
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ');
  const locate = (offset: number): number => offset + (removed[countUpTo(cuts, offset) - 1] ?? 0);
  return {
    text,
    original: ({ start, end }) => ({ start: locate(start), end: end > start ? locate(end - 1) + 1 : locate(start) }),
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
