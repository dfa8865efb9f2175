import { applyPatch } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffRows, diffWords, foldRows, isFold, sideOf } from '#analyzer/diff/line-diff.ts';
import { patchHunks, unifiedLines } from '#analyzer/diff/unified.ts';
import { largeChange } from '../../support/config-fixtures.ts';

const texts = fc
  .tuple(fc.array(fc.constantFrom('a', 'b', 'c: 1', 'c: 2', '', '-x'), { maxLength: 40, size: 'max' }), fc.boolean())
  .map(([lines, isEnded]) => lines.join('\n') + (isEnded ? '\n' : ''));
const rowsOf = (before: string, after: string) => diffRows(sideOf(before), sideOf(after));

test('the rows hold both texts whole, and unchanged ones are equal', async () => {
  await fc.assert(
    fc.property(texts, texts, (before, after) => {
      const rows = rowsOf(before, after);
      expect(rows.flatMap(({ left }) => left?.text ?? [])).toEqual(sideOf(before).lines);
      expect(rows.flatMap(({ right }) => right?.text ?? [])).toEqual(sideOf(after).lines);
      expect(rows.every(({ changed, left, right }) => changed || left?.text === right?.text)).toBe(true);
      expect(rows.some(({ changed }) => changed)).toBe(before !== after);
    }),
  );
});

test('a patch turns the one text into the other', async () => {
  await fc.assert(
    fc.property(texts, texts, (before, after) => {
      const patch = ['--- a', '+++ b', ...patchHunks(rowsOf(before, after)), ''].join('\n');
      expect(applyPatch(before, patch)).toBe(after);
    }),
    { numRuns: 300 },
  );
});

test('a changed secret is a changed row, although both sides are masked', () => {
  const rows = diffRows(sideOf('key=a\n', 'key=*\n'), sideOf('key=b\n', 'key=*\n'));
  expect(unifiedLines(rows)).toEqual(['-key=*', '+key=*']);
});

test('marks the words that differ', () => {
  expect(diffWords('maxPods: 250', 'maxPods: 500').right.filter(({ changed }) => changed)).toEqual([
    { text: '500', changed: true },
  ]);
});

test('finds each of a thousand changes in 5 MB, and folds the rest', () => {
  const { before, after } = largeChange();
  expect(before.length).toBeGreaterThan(5e6);
  const rows = rowsOf(before, after);
  expect(rows.filter(({ changed }) => changed)).toHaveLength(1000);
  expect(foldRows(rows).filter(isFold)).toHaveLength(1001);
});
