import type { Health } from '#analyzer/objects/conditions.ts';
import {
  arrange,
  MARGIN,
  RANK_GAP,
  type Arrangement,
  type Link,
  type Point,
  type Size,
} from '#analyzer/summary/picture/arrange.ts';
import { widthOf } from '#analyzer/text/columns.ts';

export interface DiagramBox {
  heading: string;
  name: string;
  state: string;
  health: Health;
}

export type Fitted = Arrangement<DiagramBox & Size & { nameLines: number; isOneLine: boolean }>;

const WIDTH = { least: 76, legible: 108, most: 230, ofSentence: 380, ofOneLine: 420 };
const [LINE, PADDING_X, PADDING_Y] = [17, 20, 12];
/** On the generous side for Inter, since a line breaks before it is full. */
const COLUMN = 6.9;
const LONGEST_NAME = 60;

/** From left to right where the boxes stay legible within `room`, and otherwise downwards. */
export function fit(boxes: DiagramBox[], links: Link[], room: number): Fitted {
  const rankOf = (box: number): number =>
    Math.max(0, ...links.filter(({ to }) => to === box).map(({ from }) => rankOf(from) + 1));
  const ranks = [...Map.groupBy(boxes.keys(), rankOf).values()];
  const shareOf = (count: number): number => Math.floor((room - 2 * MARGIN - (count - 1) * RANK_GAP) / count);
  const hasSentences = boxes.some(({ name }) => name.length > LONGEST_NAME && name.includes(' '));
  const [across, abreast] = [shareOf(ranks.length), shareOf(Math.max(...ranks.map(({ length }) => length)))];
  const runsRight = across >= WIDTH.legible || across >= abreast;
  // A column of tall boxes would push the evidence off the screen.
  const isOneLine = !runsRight && !hasSentences && abreast >= WIDTH.ofSentence;
  const most = isOneLine ? WIDTH.ofOneLine : hasSentences ? WIDTH.ofSentence : WIDTH.most;
  const width = Math.max(WIDTH.least, Math.min(most, runsRight ? across : abreast));
  const sized = boxes.map((box) => {
    const needed = Math.ceil((widthOf(box.name) * COLUMN) / (width - PADDING_X));
    const nameLines = isOneLine ? 1 : Math.min(hasSentences ? 4 : 2, needed);
    const lines = isOneLine ? 1 : 1 + nameLines + Number(box.state !== '');
    return { ...box, nameLines, isOneLine, width, height: lines * LINE + PADDING_Y };
  });
  return arrange(sized, links, runsRight ? 'right' : 'down');
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The box that a key leads to: the nearest one that way. Undefined for a key that means nothing here. */
export function boxAfterKey(boxes: (Point & Size)[], at: number, key: string): number | undefined {
  if (key === 'Home' || key === 'End') return key === 'Home' ? 0 : boxes.length - 1;
  const centres = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const [way, from] = [ARROWS[key], centres[at]];
  if (!way || !from) return undefined;
  const ahead = centres.flatMap(({ x, y }, position) => {
    const [dx, dy] = [x - from.x, y - from.y];
    const [along, aside] = [dx * way.x + dy * way.y, Math.abs(dx * way.y + dy * way.x)];
    return along > 1 ? { position, distance: along + aside / 2 + (aside > 1 ? WIDTH.legible : 0) } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.position ?? at;
}
