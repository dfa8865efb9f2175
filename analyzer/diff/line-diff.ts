import { diffArrays, diffWordsWithSpace } from 'diff';

export interface DiffLine {
  number: number;
  text: string;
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
const CONTEXT = 3;

/** Compares the real lines, so that a changed secret shows as a changed row even though both sides are masked. */
export function diffRows(before: DiffSide, after: DiffSide): DiffRow[] {
  const parts = diffArrays(before.lines, after.lines, { maxEditLength: MAX_LINE_EDITS }) ?? [
    { removed: true, added: false, count: before.lines.length },
    { removed: false, added: true, count: after.lines.length },
  ];
  const rows: DiffRow[] = [];
  const next = { left: 0, right: 0 };
  const take = (side: 'left' | 'right'): DiffLine => {
    const text = (side === 'left' ? before : after).shown[next[side]++] ?? '';
    return { number: next[side], text };
  };
  let [removed, added] = [0, 0];
  const flush = (): void => {
    const hunk = alignHunk(
      before.lines.slice(next.left, next.left + removed),
      after.lines.slice(next.right, next.right + added),
    );
    for (const [left, right] of hunk) {
      for (let i = 0; i < Math.max(left, right); i++) {
        rows.push({ left: i < left ? take('left') : null, right: i < right ? take('right') : null, changed: true });
      }
    }
    [removed, added] = [0, 0];
  };
  for (const part of parts) {
    if (part.removed) removed += part.count;
    else if (part.added) added += part.count;
    else {
      flush();
      for (let i = 0; i < part.count; i++) rows.push({ left: take('left'), right: take('right'), changed: false });
    }
  }
  flush();
  return rows;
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

export function isFold(item: DiffRow | Fold): item is Fold {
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

/** The changed rows with their context, as the lines of a unified diff. */
export function unifiedLines(rows: DiffRow[]): string[] {
  const lines: string[] = [];
  let additions: string[] = [];
  const flush = (): void => {
    for (const line of additions) lines.push(line);
    additions = [];
  };
  for (const item of foldRows(rows)) {
    if (isFold(item) || !item.changed) {
      flush();
      lines.push(isFold(item) ? `@@ ${item.count} unchanged lines @@` : ` ${item.left?.text ?? ''}`);
    } else {
      if (item.left) lines.push(`-${item.left.text}`);
      if (item.right) additions.push(`+${item.right.text}`);
    }
  }
  flush();
  return lines;
}
