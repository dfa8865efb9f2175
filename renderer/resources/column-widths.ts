import type { TableOutline } from '#electron/service/resources/page.ts';

const PADDING = 20;
/** A short cell may become a badge, or hold wide digits. */
const SHORT_CELL = 12;
const CELL_CHARACTER = 7;
const TITLE_CHARACTER = 8;

/** In characters: the least that a long column gets, and the most that is kept free for it. */
const LONG_COLUMNS: Record<string, [least: number, most: number]> = {
  NAME: [30, 64],
  MESSAGE: [54, 200],
  OBJECT: [24, 48],
  NODE: [18, 28],
  REASON: [14, 24],
  STATUS: [26, 26],
};
const ANY_COLUMN: [number, number] = [24, 44];

/** A grid template in which each column grows towards its longest cell, and the width that it needs at least. */
export function layOut(columns: TableOutline['columns']): { template: string; minWidth: number } {
  const widths = columns.map(({ title, length }) => {
    const limits = Object.hasOwn(LONG_COLUMNS, title) ? LONG_COLUMNS[title] : undefined;
    const [least, most] = limits ?? ANY_COLUMN;
    const pixels = (limit: number): number =>
      PADDING +
      Math.max(
        title.length * TITLE_CHARACTER + 8,
        (Math.min(length, limit) + (length < SHORT_CELL ? 2 : 0)) * CELL_CHARACTER,
      );
    return { least: pixels(least), most: pixels(most) };
  });
  return {
    template: widths.map(({ least, most }) => `minmax(${least}px, ${most}px)`).join(' '),
    minWidth: widths.reduce((sum, { least }) => sum + least, 0),
  };
}
