import { LANE_IDS, LANES, type Lane, type TimeRange } from './entry.ts';
import type { Marks } from './marks.ts';

/** One line of the picture: a lane's heading, which carries the marks of all rows that have no line, or a row. */
interface Line {
  lane: Lane;
  name: string;
  caption?: string;
  /** For a heading: how many of the lane's rows have no line of their own. Null for a row. */
  folded: number | null;
}

export interface Layout {
  lines: Line[];
  /** For each of `Marks.rows`, the position of the line that carries it. */
  lineOfRow: Uint32Array;
}

const TROUBLED_ROWS = 4;
const TROUBLED_FINDINGS = 6;

/** A lane that is not unfolded still has a line for each of its gravest rows. */
export function layOut({ rows }: Marks, unfolded: ReadonlySet<Lane>): Layout {
  const lines: Line[] = [];
  const lineOfRow = new Uint32Array(rows.length);
  for (const lane of LANE_IDS) {
    const own = [...rows.entries()].filter(([, row]) => row.lane === lane);
    if (own.length === 0) continue;
    const heading: Line = { lane, name: LANES[lane], folded: 0 };
    const top = lines.push(heading) - 1;
    const most = lane === 'findings' ? TROUBLED_FINDINGS : TROUBLED_ROWS;
    own.forEach(([position, { name, caption, isTroubled }], rank) => {
      const hasLine = name !== LANES[lane] && (unfolded.has(lane) || (isTroubled && rank < most));
      lineOfRow[position] = hasLine ? lines.push({ lane, name, caption, folded: null }) - 1 : top;
      if (!hasLine && name !== LANES[lane]) heading.folded = (heading.folded ?? 0) + 1;
    });
  }
  return { lines, lineOfRow };
}

/** The ids of the entries that begin in a range, and after them those that began earlier and reach into it. */
export function idsWithin({ id, at, until }: Marks, { from, to }: TimeRange): number[] {
  const [begun, earlier]: [number[], number[]] = [[], []];
  for (let mark = 0; mark < id.length && (at[mark] ?? 0) <= to; mark++) {
    if ((until[mark] ?? 0) >= from) ((at[mark] ?? 0) >= from ? begun : earlier).push(id[mark] ?? 0);
  }
  return begun.concat(earlier);
}

/** The id of the entry on a line that begins or ends within `reach` of a time, or else of the gravest that spans it. */
export function idAt(marks: Marks, layout: Layout, line: number, time: number, reach: number): number | null {
  let [best, bestScore]: [number | null, number] = [null, Infinity];
  for (let mark = 0; mark < marks.id.length; mark++) {
    if (layout.lineOfRow[marks.row[mark] ?? 0] !== line) continue;
    const [at, until] = [marks.at[mark] ?? 0, marks.until[mark] ?? 0];
    if (time < at - reach || time > until + reach) continue;
    const distance = Math.min(Math.abs(at - time), Math.abs(until - time) + reach / 2) / reach;
    const score = Math.min(distance, 2) + (marks.health[mark] ?? 0) / 100;
    if (score < bestScore) [best, bestScore] = [marks.id[mark] ?? null, score];
  }
  return best;
}
