import type { Health } from '#analyzer/objects/conditions.ts';
import type { TimeRange } from '#analyzer/timeline/entry.ts';
import type { Layout } from '#analyzer/timeline/layout.ts';
import { HEALTHS, SHAPES, type Marks } from '#analyzer/timeline/marks.ts';

export const LINE_HEIGHT = 22;
const BAR_HEIGHT = 16;
const BIN_WIDTH = 4;
/** A line with more marks in view than this becomes a histogram. */
const MOST_GLYPHS = 80;
const SHORTEST_LABEL = 48;
const LABEL_GAP = 11;

export interface Scene {
  marks: Marks;
  layout: Layout;
  range: TimeRange;
  /** In CSS pixels. */
  width: number;
  height: number;
  scrollTop: number;
  ticks: number[];
  openId: number | null;
  shorten(label: string): string;
}

export type Palette = Record<Health, { ink: string; fill: string }> & Record<'text' | 'line', string>;

interface Placed {
  id: number;
  start: number;
  end: number;
  health: Health;
  isBar: boolean;
  /** Set for a bar that only says that something in a folded row was unsound then. */
  isThin: boolean;
}

/** A canvas cannot read `light-dark()`, so an element resolves each token. */
export function readPalette(probe: HTMLElement): Palette {
  const colour = (token: string): string => {
    probe.style.color = `var(--${token})`;
    return getComputedStyle(probe).color;
  };
  const tone = (token: string): Palette['ok'] => ({ ink: colour(token), fill: colour(`${token}-bg`) });
  return {
    bad: tone('bad'),
    warn: tone('warn'),
    busy: tone('accent'),
    ok: tone('ok'),
    unknown: { ink: colour('dim'), fill: colour('side') },
    text: colour('text'),
    line: colour('line'),
  };
}

/** Its cost grows with the number of marks in one pass over them; what it draws is bounded by the pixels. */
export function paint(pen: CanvasRenderingContext2D, scene: Scene, palette: Palette): void {
  const { layout, range, width, height, scrollTop } = scene;
  const xOf = (time: number): number => ((time - range.from) / (range.to - range.from)) * width;
  const first = Math.floor(scrollTop / LINE_HEIGHT);
  const lines = layout.lines.slice(first, Math.ceil((scrollTop + height) / LINE_HEIGHT));
  const placed = place(scene, first, lines.length, xOf);

  pen.clearRect(0, 0, width, height);
  pen.font = '11px "Inter Variable", system-ui, sans-serif';
  pen.textBaseline = 'middle';
  pen.fillStyle = palette.line;
  for (const tick of scene.ticks) pen.fillRect(Math.round(xOf(tick)), 0, 1, height);
  lines.forEach((line, position) => {
    const top = (first + position) * LINE_HEIGHT - scrollTop;
    const middle = top + LINE_HEIGHT / 2;
    pen.fillStyle = palette.line;
    if (line.folded !== null && first + position > 0) pen.fillRect(0, top, width, 1);
    const own = placed[position] ?? [];
    const bars = own.filter(({ isBar }) => isBar).sort(byGravity);
    const points = own.filter(({ isBar }) => !isBar);
    for (const bar of bars) paintBar(pen, bar, middle, palette);
    const isCrowded = points.length > MOST_GLYPHS;
    if (isCrowded) paintHistogram(pen, points, top + LINE_HEIGHT - 2, width, palette);
    else for (const point of points.sort(byGravity)) paintPoint(pen, point, middle, palette);
    // Beside a short bar, a label would cover the histogram.
    const labelled = isCrowded ? bars.filter(({ start, end }) => end - start > 4 * SHORTEST_LABEL) : own;
    paintLabels(pen, scene, labelled, middle, palette);
    const open = own.find(({ id }) => id === scene.openId);
    if (open) outline(pen, open, middle, palette);
  });
}

/** The gravest is drawn last, on top. */
function byGravity(a: Placed, b: Placed): number {
  return HEALTHS.indexOf(b.health) - HEALTHS.indexOf(a.health);
}

function place(
  { marks, layout, range, width }: Scene,
  first: number,
  count: number,
  xOf: (time: number) => number,
): Placed[][] {
  const placed = Array.from({ length: count }, (): Placed[] => []);
  const inSight = (x: number): number => Math.min(Math.max(x, -20), width + 20);
  for (let mark = 0; mark < marks.id.length && (marks.at[mark] ?? 0) <= range.to; mark++) {
    const row = marks.row[mark] ?? 0;
    const line = layout.lineOfRow[row] ?? 0;
    const own = placed[line - first];
    const until = marks.until[mark] ?? 0;
    if (!own || until < range.from) continue;
    const shape = SHAPES[marks.shape[mark] ?? 0];
    const isBar = shape === 'span' || shape === 'ongoing';
    own.push({
      id: marks.id[mark] ?? 0,
      start: inSight(xOf(marks.at[mark] ?? 0)),
      end: inSight(xOf(until)),
      health: HEALTHS[marks.health[mark] ?? 0] ?? 'unknown',
      isBar,
      isThin: isBar && layout.lines[line]?.name !== marks.rows[row]?.name,
    });
  }
  return placed;
}

function paintBar(
  pen: CanvasRenderingContext2D,
  { start, end, health, isThin }: Placed,
  middle: number,
  palette: Palette,
): void {
  const length = Math.max(4, end - start);
  pen.fillStyle = isThin ? palette[health].ink : palette[health].fill;
  if (isThin) return pen.fillRect(start, middle + 6, length, 3);
  pen.strokeStyle = palette[health].ink;
  pen.beginPath();
  pen.roundRect(Math.round(start) + 0.5, middle - BAR_HEIGHT / 2 + 0.5, Math.round(length), BAR_HEIGHT, 3);
  pen.fill();
  pen.stroke();
}

function paintPoint(
  pen: CanvasRenderingContext2D,
  { start, end, health }: Placed,
  middle: number,
  palette: Palette,
): void {
  pen.fillStyle = pen.strokeStyle = palette[health].ink;
  if (end - start > 6) {
    pen.globalAlpha = 0.4;
    pen.fillRect(start, middle, end - start, 1);
    pen.globalAlpha = 1;
    pen.fillRect(end - 1, middle - 2, 2, 5);
  }
  pen.beginPath();
  const corners = GLYPHS[health];
  if (corners) for (const [x, y] of corners) pen.lineTo(start + x, middle + y);
  else pen.arc(start, middle, 3.5, 0, 2 * Math.PI);
  if (health === 'unknown') pen.stroke();
  else pen.fill();
}

/** Each health has a shape of its own, so that none is told by colour alone. The others are circles. */
// prettier-ignore
const GLYPHS: Partial<Record<Health, [x: number, y: number][]>> = {
  bad: [[0, -5.5], [5.5, 0], [0, 5.5], [-5.5, 0]],
  warn: [[0, -4.5], [4.5, 4], [-4.5, 4]],
  ok: [[-1, -5], [1, -5], [1, 5], [-1, 5]],
};

function paintHistogram(
  pen: CanvasRenderingContext2D,
  points: Placed[],
  bottom: number,
  width: number,
  palette: Palette,
): void {
  const counts = new Uint32Array(Math.ceil(width / BIN_WIDTH));
  const gravest = new Uint8Array(counts.length).fill(HEALTHS.length);
  for (const { start, end, health } of points) {
    const [from, to] = [Math.floor(start / BIN_WIDTH), Math.floor(end / BIN_WIDTH)];
    for (const bin of from === to ? [from] : [from, to]) {
      if (bin < 0 || bin >= counts.length) continue;
      counts[bin] = (counts[bin] ?? 0) + 1;
      gravest[bin] = Math.min(gravest[bin] ?? 0, HEALTHS.indexOf(health));
    }
  }
  const highest = Math.max(4, ...counts);
  counts.forEach((count, bin) => {
    if (count === 0) return;
    const height = 2 + Math.sqrt(count / highest) * (LINE_HEIGHT - 7);
    pen.fillStyle = palette[HEALTHS[gravest[bin] ?? 0] ?? 'unknown'].ink;
    pen.fillRect(bin * BIN_WIDTH, bottom - height, BIN_WIDTH - 1, height);
  });
}

/** A label stands after the start of its mark, or before it if there is more room there. It covers no other mark. */
function paintLabels(
  pen: CanvasRenderingContext2D,
  scene: Scene,
  marks: Placed[],
  middle: number,
  palette: Palette,
): void {
  const drawn = marks.filter(({ isThin }) => !isThin).sort((a, b) => a.start - b.start);
  const groups: Placed[][] = [];
  for (const mark of drawn) {
    const last = groups.at(-1);
    if (last?.[0] && Math.max(0, mark.start) - Math.max(0, last[0].start) < 8) last.push(mark);
    else groups.push([mark]);
  }
  let taken = 0;
  groups.forEach((group, position) => {
    const [start, last] = [Math.max(0, group[0]?.start ?? 0), Math.max(0, group.at(-1)?.start ?? 0)];
    const labels = group.toSorted((a, b) => byGravity(b, a)).flatMap(({ id }) => scene.marks.labels.get(id) ?? []);
    const text = scene.shorten([...new Set(labels)].slice(0, 4).join(' · '));
    const after = (groups[position + 1]?.[0]?.start ?? scene.width) - last - 16;
    const before = start - taken - 16;
    const wanted = pen.measureText(text).width;
    const isAfter = after >= wanted || after >= before;
    const room = isAfter ? after : before;
    const barEnd = Math.max(last, ...group.map(({ isBar, end }) => (isBar ? end : 0)));
    taken = Math.max(taken, barEnd);
    if (!text || room < Math.min(wanted, SHORTEST_LABEL)) return;
    const shown = fitted(pen, text, room);
    const length = pen.measureText(shown).width;
    pen.fillStyle = palette.text;
    pen.fillText(shown, isAfter ? last + LABEL_GAP : start - LABEL_GAP - length, middle + 1);
    if (isAfter) taken = Math.max(taken, last + LABEL_GAP + length);
  });
}

function fitted(pen: CanvasRenderingContext2D, text: string, room: number): string {
  const whole = pen.measureText(text).width;
  if (whole <= room) return text;
  let length = Math.floor((text.length * room) / whole);
  while (length > 0 && pen.measureText(`${text.slice(0, length)}…`).width > room) length--;
  return `${text.slice(0, length)}…`;
}

function outline(pen: CanvasRenderingContext2D, { start, end, isBar }: Placed, middle: number, palette: Palette): void {
  const margin = isBar ? 2 : 8;
  pen.strokeStyle = palette.text;
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.roundRect(start - margin, middle - 9.5, Math.max(end - start, isBar ? 4 : 0) + 2 * margin, 20, 5);
  pen.stroke();
  pen.lineWidth = 1;
}
