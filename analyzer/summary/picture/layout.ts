import { Graph, layout } from '@dagrejs/dagre';
import type { ChainStep } from '../../diagnosis/finding.ts';
import { breakLine, widthOf } from '../../text/columns.ts';
import { boxesOf, type Box, type ChainBox } from './boxes.ts';

export interface Point {
  x: number;
  y: number;
}

/** A line of text. Its point is its top left corner. */
export interface Label extends Point {
  part: 'heading' | 'line' | 'state';
  text: string;
}

/** Its point is its top left corner. */
export type Placed<B extends Box = Box> = B & Point & { width: number; height: number; labels: Label[] };

export interface Picture<B extends Box = Box> {
  width: number;
  height: number;
  /** In the order in which they were given. */
  boxes: Placed<B>[];
  /** Each leads from the edge of one box to that of the one that follows from it, and has a triangle for a head. */
  edges: { from: number; to: number; points: Point[]; head: Point[] }[];
}

export type Direction = 'down' | 'right';

/** The boxes are measured for text of this size. A renderer scales the whole. */
export const TEXT_SIZE = 12;
export const LINE_HEIGHT = 16;
const PADDING = { x: 10, y: 6 };
/** Wide enough for a name in DejaVu Sans, the widest font that draws it. */
const COLUMN = 0.6 * TEXT_SIZE;
const MOST_COLUMNS = 44;
const HEAD = { length: 7, halfWidth: 3.5 };
const MARGIN = 2;

export function layOutChain(chain: ChainStep[], direction: Direction = 'down'): Picture<ChainBox> {
  return layOut(boxesOf(chain), direction);
}

export function layOut<B extends Box>(boxes: B[], direction: Direction = 'down'): Picture<B> {
  if (boxes.length === 0) return { width: 0, height: 0, boxes: [], edges: [] };
  const rankdir = direction === 'down' ? 'TB' : 'LR';
  const graph = new Graph().setGraph({ rankdir, nodesep: 16, ranksep: 24, marginx: MARGIN, marginy: MARGIN });
  const measured = boxes.map(measure);
  measured.forEach(({ width, height }, position) => graph.setNode(String(position), { width, height }));
  const links = boxes.flatMap(({ after }, to) => (after === null ? [] : { from: after, to }));
  for (const { from, to } of links) graph.setEdge(String(from), String(to), {});
  layout(graph);

  const placed = measured.map(({ box, width, height, rows }, position) => {
    const centre = graph.node(String(position)) as Point;
    const [x, y] = [centre.x - width / 2, centre.y - height / 2];
    const labels = rows.map((row, at) => ({ ...row, x: x + PADDING.x, y: y + PADDING.y + at * LINE_HEIGHT }));
    return { ...box, x, y, width, height, labels };
  });
  const edges = links.map(({ from, to }) => {
    const { points } = graph.edge(String(from), String(to)) as { points: Point[] };
    return { from, to, points, head: headOf(points) };
  });
  const { width, height } = graph.graph() as { width: number; height: number };
  return { width, height, boxes: placed, edges };
}

function measure<B extends Box>(box: B): { box: B; width: number; height: number; rows: Omit<Label, 'x' | 'y'>[] } {
  const parts = { heading: [box.heading], line: box.lines, state: [box.state] };
  const rows = (['heading', 'line', 'state'] as const).flatMap((part) =>
    parts[part].flatMap((whole) => (whole ? breakLine(whole, MOST_COLUMNS) : []).map((text) => ({ part, text }))),
  );
  const columns = Math.max(0, ...rows.map(({ text }) => widthOf(text.trimEnd())));
  return {
    box,
    rows,
    width: Math.ceil(columns * COLUMN) + 2 * PADDING.x,
    height: rows.length * LINE_HEIGHT + 2 * PADDING.y,
  };
}

function headOf(points: Point[]): Point[] {
  const [before = { x: 0, y: 0 }, tip = before] = points.slice(-2);
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corner = (side: number): Point => ({
    x: tip.x - HEAD.length * cos + side * HEAD.halfWidth * sin,
    y: tip.y - HEAD.length * sin - side * HEAD.halfWidth * cos,
  });
  return [tip, corner(1), corner(-1)];
}
