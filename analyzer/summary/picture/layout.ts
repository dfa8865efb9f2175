import { breakLine, widthOf } from '../../text/columns.ts';
import { arrange, linksOf, type Arrangement, type Point, type Size } from './arrange.ts';
import type { Box } from './boxes.ts';

/** A line of text. Its point is its top left corner. */
interface Label extends Point {
  part: 'heading' | 'line' | 'state';
  text: string;
}

/** The boxes are measured for text of this size. A renderer scales the whole. */
export const TEXT_SIZE = 12;
const LINE_HEIGHT = 16;
const PADDING = { x: 10, y: 6 };
/** Wide enough for a name in DejaVu Sans, the widest font that draws it. */
const COLUMN = 0.6 * TEXT_SIZE;
const MOST_COLUMNS = 44;

/** For a page: it runs downwards, and each box is as large as its text. */
export function layOut(given: Box[]): Arrangement<Box & Size & { labels: Label[] }> {
  const picture = arrange(given.map(measure), linksOf(given), 'down');
  const boxes = picture.boxes.map(({ rows, ...box }) => ({
    ...box,
    labels: rows.map((row, at) => ({ ...row, x: box.x + PADDING.x, y: box.y + PADDING.y + at * LINE_HEIGHT })),
  }));
  return { ...picture, boxes };
}

function measure(box: Box): Box & Size & { rows: Omit<Label, 'x' | 'y'>[] } {
  const parts = { heading: [box.heading], line: box.lines, state: [box.state] };
  const rows = (['heading', 'line', 'state'] as const).flatMap((part) =>
    parts[part].flatMap((whole) => (whole ? breakLine(whole, MOST_COLUMNS) : []).map((text) => ({ part, text }))),
  );
  const columns = Math.max(0, ...rows.map(({ text }) => widthOf(text.trimEnd())));
  return {
    ...box,
    rows,
    width: Math.ceil(columns * COLUMN) + 2 * PADDING.x,
    height: rows.length * LINE_HEIGHT + 2 * PADDING.y,
  };
}
