import { Graph, layout } from '@dagrejs/dagre';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** By the positions of two boxes. */
export interface Link {
  from: number;
  to: number;
}

export interface Arrangement<B> extends Size {
  /** In the order in which they were given. A box's point is its top left corner. */
  boxes: (B & Point)[];
  /** Each leads from the side of one box to that of the next, and has a triangle for a head. */
  edges: (Link & { points: Point[]; head: Point[] })[];
}

type Direction = 'down' | 'right';

/** The length of an arrow. */
export const RANK_GAP = 24;
const BOX_GAP = 12;
const HEAD = { length: 7, halfWidth: 3.5 };
export const MARGIN = 2;

export function arrange<B extends Size>(sized: B[], links: Link[], direction: Direction): Arrangement<B> {
  if (sized.length === 0) return { width: 0, height: 0, boxes: [], edges: [] };
  const rankdir = direction === 'down' ? 'TB' : 'LR';
  const options = { rankdir, nodesep: BOX_GAP, ranksep: RANK_GAP, marginx: MARGIN, marginy: MARGIN } as const;
  const graph = new Graph().setGraph(options);
  sized.forEach(({ width, height }, position) => graph.setNode(String(position), { width, height }));
  for (const { from, to } of links) graph.setEdge(String(from), String(to), {});
  // Chains are trees, which have no crossings to reduce, and trying would turn the boxes' order round.
  layout(graph, { disableOptimalOrderHeuristic: true });

  const centreOf = (position: number): Point & Size => graph.node(String(position)) as Point & Size;
  const boxes = sized.map((box, position) => {
    const { x, y } = centreOf(position);
    return { ...box, x: x - box.width / 2, y: y - box.height / 2 };
  });
  const edges = links.map(({ from, to }) => {
    const { points: routed } = graph.edge(String(from), String(to)) as { points: Point[] };
    const points = elbow(centreOf(from), routed[Math.floor(routed.length / 2)] as Point, centreOf(to), direction);
    return { from, to, points, head: headOf(points.at(-1) as Point, direction) };
  });
  const { width, height } = graph.graph() as Size;
  return { width, height, boxes, edges };
}

export function linksOf(boxes: { after: number | null }[]): Link[] {
  return boxes.flatMap(({ after }, to) => (after === null ? [] : { from: after, to }));
}

/** It turns in the gap between two ranks, where no box stands. */
function elbow(from: Point & Size, gap: Point, to: Point & Size, direction: Direction): Point[] {
  return direction === 'right'
    ? [
        { x: from.x + from.width / 2, y: from.y },
        { x: gap.x, y: from.y },
        { x: gap.x, y: to.y },
        { x: to.x - to.width / 2, y: to.y },
      ]
    : [
        { x: from.x, y: from.y + from.height / 2 },
        { x: from.x, y: gap.y },
        { x: to.x, y: gap.y },
        { x: to.x, y: to.y - to.height / 2 },
      ];
}

function headOf(tip: Point, direction: Direction): Point[] {
  const corner = (side: number): Point =>
    direction === 'right'
      ? { x: tip.x - HEAD.length, y: tip.y + side * HEAD.halfWidth }
      : { x: tip.x + side * HEAD.halfWidth, y: tip.y - HEAD.length };
  return [tip, corner(1), corner(-1)];
}
