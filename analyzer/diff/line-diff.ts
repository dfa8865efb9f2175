import { diffArrays, diffWordsWithSpace } from 'diff';

export interface DiffLine {
  number: number;
  text: string;
  /** Set on a last line that no line break ends. */
  unterminated?: true;
}

/** One row of a side-by-side diff. */
export interface DiffRow {
  left: DiffLine | null;
  right: DiffLine | null;
  changed: boolean;
}

/** The lines that are compared, and the same lines as they may be shown, with secrets masked. */
export interface DiffSide {
  lines: string[];
  shown: string[];
  unterminated?: boolean;
}

export interface Fold {
  /** The position of the first hidden row. */
  start: number;
  count: number;
}

export interface WordPart {
  text: string;
  changed: boolean;
}

/** Beyond these, finding the shortest edit takes too long, and the texts have little in common anyway. */
const MAX_LINE_EDITS = 4000;
const MAX_WORD_EDITS = 200;
export const CONTEXT = 3;

/** Carriage returns stay in the lines, because adding them is a change. `shown` has as many lines as `text`. */
export function sideOf(text: string, shown = text): DiffSide {
  const split = (whole: string): string[] => (whole === '' ? [] : whole.replace(/\n$/, '').split('\n'));
  return { lines: split(text), shown: split(shown), unterminated: text !== '' && !text.endsWith('\n') };
}

/** Compares the real lines, so that a changed secret shows as a changed row even though both sides are masked. */
export function diffRows(before: DiffSide, after: DiffSide): DiffRow[] {
  const rows: DiffRow[] = [];
  const next = { left: 0, right: 0 };
  const take = (side: 'left' | 'right'): DiffLine => {
    const { lines, shown, unterminated } = side === 'left' ? before : after;
    const line = { text: shown[next[side]++] ?? '', number: next[side] };
    return unterminated && line.number === lines.length ? { ...line, unterminated } : line;
  };
  const changeUpTo = (leftEnd: number, rightEnd: number): void => {
    if (leftEnd === next.left && rightEnd === next.right) return;
    const hunk = alignHunk(before.lines.slice(next.left, leftEnd), after.lines.slice(next.right, rightEnd));
    for (const [left, right] of hunk) {
      for (let i = 0; i < Math.max(left, right); i++) {
        rows.push({ left: i < left ? take('left') : null, right: i < right ? take('right') : null, changed: true });
      }
    }
  };
  for (const [left, right] of commonLines(comparedLines(before), comparedLines(after))) {
    changeUpTo(left, right);
    rows.push({ left: take('left'), right: take('right'), changed: false });
  }
  changeUpTo(before.lines.length, after.lines.length);
  return rows;
}

function comparedLines({ lines, unterminated }: DiffSide): string[] {
  return unterminated ? lines.with(-1, `${lines.at(-1)}\n`) : lines;
}

/** The positions of the lines that stay. Lines that only one side has are set aside first, which spares most edits. */
function commonLines(before: string[], after: string[]): [left: number, right: number][] {
  const candidates = (lines: string[], other: Set<string>): { lines: string[]; at: number[] } => {
    const at = [...lines.keys()].filter((position) => other.has(lines[position] ?? ''));
    return { lines: at.map((position) => lines[position] ?? ''), at };
  };
  const [left, right] = [candidates(before, new Set(after)), candidates(after, new Set(before))];
  const pairs: [number, number][] = [];
  let [l, r] = [0, 0];
  for (const { added, removed, count } of diffArrays(left.lines, right.lines, { maxEditLength: MAX_LINE_EDITS }) ??
    []) {
    if (removed) l += count;
    else if (added) r += count;
    else for (let i = 0; i < count; i++) pairs.push([left.at[l++] ?? 0, right.at[r++] ?? 0]);
  }
  return pairs;
}

/** Puts changed lines that set the same key side by side. Gives the number of lines on each side of each stretch. */
function alignHunk(left: string[], right: string[]): [left: number, right: number][] {
  const keys = (lines: string[]): string[] => lines.map((line) => /^[^:=]*/.exec(line)?.[0] ?? '');
  const parts =
    left.length > 0 && right.length > 0 && diffArrays(keys(left), keys(right), { maxEditLength: MAX_WORD_EDITS });
  if (!parts) return [[left.length, right.length]];
  const stretches: [number, number][] = [[0, 0]];
  for (const { added, removed, count } of parts) {
    const unmatched = stretches.at(-1) ?? [0, 0];
    if (added || removed) unmatched[added ? 1 : 0] += count;
    else stretches.push([count, count], [0, 0]);
  }
  return stretches;
}

/** Replaces each long run of unchanged rows by a fold, except those whose start is in `opened`. */
export function foldRows(rows: DiffRow[], opened: ReadonlySet<number> = new Set()): (DiffRow | Fold)[] {
  const result: (DiffRow | Fold)[] = [];
  for (let start = 0; start < rows.length;) {
    let end = start + 1;
    while (end < rows.length && rows[end]?.changed === rows[start]?.changed) end++;
    const [from, to] = [start === 0 ? 0 : start + CONTEXT, end === rows.length ? end : end - CONTEXT];
    const folds = !rows[start]?.changed && to - from > 1 && to - from < rows.length && !opened.has(from);
    const shown = folds
      ? [rows.slice(start, from), [{ start: from, count: to - from }], rows.slice(to, end)]
      : [rows.slice(start, end)];
    for (const item of shown.flat()) result.push(item);
    start = end;
  }
  return result;
}

export function isFold(item: object): item is Fold {
  return 'count' in item;
}

/** Marks the words that differ between two lines. */
export function diffWords(left: string, right: string): { left: WordPart[]; right: WordPart[] } {
  const parts = diffWordsWithSpace(left, right, { maxEditLength: MAX_WORD_EDITS });
  const shared =
    parts?.reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.trim().length), 0) ?? 0;
  // Unrelated lines that merely stand side by side are clearer without marks.
  if (!parts || shared * 4 < Math.min(left.trim().length, right.trim().length)) {
    return { left: [{ text: left, changed: false }], right: [{ text: right, changed: false }] };
  }
  return {
    left: parts.filter((part) => !part.added).map((part) => ({ text: part.value, changed: part.removed })),
    right: parts.filter((part) => !part.removed).map((part) => ({ text: part.value, changed: part.added })),
  };
}
