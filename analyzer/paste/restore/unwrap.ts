import type { Line } from '../lines.ts';
import { layoutOf, readHeader } from '../tables/layouts.ts';
import { rowReaderFor, type RowReader } from '../tables/rows.ts';

const MOST_PIECES = 4;

/** Rejoins the header and rows of a table that was wrapped between its cells. */
export function unwrapTables(lines: Line[]): Line[] {
  const result: Line[] = [];
  let reader: RowReader | null = null;
  for (let at = 0, line = lines[at]; line; line = lines[at]) {
    const rows: RowReader | null = reader;
    const isHeader = readHeader(line) !== null;
    const joins: Line[] = isHeader || rows ? joinsFrom(lines, at, line) : [];
    const last: number = isHeader
      ? joins.findLastIndex((joined) => readHeader(joined) !== null)
      : joins.findIndex((joined) => rows?.byLook(joined));
    const whole: Line = joins[last] ?? line;
    if (isHeader) reader = last > 0 ? readerOf(whole) : null;
    else if (last === -1) reader = null;
    result.push(whole);
    at += Math.max(0, last) + 1;
  }
  return result;
}

function readerOf(header: Line): RowReader | null {
  const columns = readHeader(header)?.map(({ text }) => text) ?? [];
  const layout = layoutOf(columns);
  return layout ? rowReaderFor(layout, columns) : null;
}

/** The line alone, then with each following line. Spaces stand for what lay between, so that offsets hold. */
function joinsFrom(lines: Line[], at: number, first: Line): Line[] {
  const joins = [first];
  let joined = first;
  for (const next of lines.slice(at + 1, at + MOST_PIECES)) {
    if (!next.text || next.collapsed || readHeader(next)) break;
    joined = { ...joined, text: joined.text + ' '.repeat(next.start - joined.end) + next.text, end: next.end };
    joins.push(joined);
  }
  return joins;
}
