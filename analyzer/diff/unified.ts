import { CONTEXT, foldRows, isFold, type DiffLine, type DiffRow, type Fold } from './line-diff.ts';

/** One line of a unified diff, and the row that it comes from. */
export interface UnifiedLine {
  sign: ' ' | '-' | '+';
  line: DiffLine;
  row: DiffRow;
}

/** Within each run of changed rows, puts all removed lines before the added ones. */
export function unify<Other extends Fold>(items: (DiffRow | Other)[]): (UnifiedLine | Other)[] {
  const result: (UnifiedLine | Other)[] = [];
  let additions: UnifiedLine[] = [];
  const flush = (): void => {
    for (const addition of additions) result.push(addition);
    additions = [];
  };
  for (const item of items) {
    if ('count' in item) {
      flush();
      result.push(item);
    } else if (item.changed) {
      if (item.left) result.push({ sign: '-', line: item.left, row: item });
      if (item.right) additions.push({ sign: '+', line: item.right, row: item });
    } else {
      flush();
      const line = item.right ?? item.left;
      if (line) result.push({ sign: ' ', line, row: item });
    }
  }
  flush();
  return result;
}

function textOf({ sign, line }: UnifiedLine): string[] {
  return [sign + line.text, ...(line.unterminated ? ['\\ No newline at end of file'] : [])];
}

/** The changed rows with their context, for people to read. */
export function unifiedLines(rows: DiffRow[]): string[] {
  return unify<Fold>(foldRows(rows)).flatMap((item) => {
    if (isFold(item)) return `@@ ${item.count} unchanged lines @@`;
    return item.sign === ' ' ? ` ${item.line.text}` : textOf(item);
  });
}

/** The same as hunks that `patch` and `git apply` take. */
export function patchHunks(rows: DiffRow[]): string[] {
  const ranges: { start: number; end: number }[] = [];
  rows.forEach(({ changed }, position) => {
    if (!changed) return;
    const [last, end] = [ranges.at(-1), position + CONTEXT + 1];
    if (last && position - CONTEXT <= last.end) last.end = end;
    else ranges.push({ start: Math.max(0, position - CONTEXT), end });
  });
  return ranges.flatMap(({ start, end }) => {
    const hunk = rows.slice(start, end);
    // With context around every change, a side is empty only if its whole file is.
    const span = (side: 'left' | 'right'): string => {
      const lines = hunk.flatMap((row) => row[side] ?? []);
      return `${lines[0]?.number ?? 0},${lines.length}`;
    };
    return [`@@ -${span('left')} +${span('right')} @@`, ...unify<never>(hunk).flatMap(textOf)];
  });
}
