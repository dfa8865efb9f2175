import { lineOf, type Line } from '../lines.ts';
import { layoutOf, readHeader } from '../tables/layouts.ts';
import { rowReaderFor, type RowReader } from '../tables/rows.ts';
import { formOf, HEADER_START, indentOf } from './line-forms.ts';

const HEADER_PIECE = /^[A-Z\d_()%/. -]+$/;
/** Between two columns. */
const GAP = 2;

const asLine = (text: string): Line => lineOf(text, 0, { quoted: false, collapsed: false, first: true });

/**
 * A table in lines that a terminal cut at its width. Copying drops the spaces at the end of each piece, so only the
 * header's columns tell whether a short piece ends its row.
 */
export class WrappedTable {
  /** The line after the header's last piece. */
  readonly firstRow: number;
  private readonly lines: string[];
  private readonly width: number;
  private readonly reader: RowReader;
  private readonly starts: number[];
  private readonly indent: number;

  private constructor(lines: string[], width: number, from: number, to: number) {
    this.lines = lines;
    this.width = width;
    this.firstRow = to;
    const header = asLine(this.joined(from, to));
    const cells = readHeader(header) ?? [];
    const columns = cells.map(({ text }) => text);
    this.reader = rowReaderFor(layoutOf(columns), columns);
    this.indent = header.start;
    this.starts = cells.map(({ start }) => start - header.start);
  }

  /** Null unless a header begins at this line, and a row stands under its columns at this width. */
  static at(lines: string[], from: number, width: number): WrappedTable | null {
    if (!HEADER_START.test(lines[from] ?? '')) return null;
    let to = from + 1;
    while (HEADER_PIECE.test(lines[to] ?? '') && !/^NAME {2}/.test(lines[to] ?? '')) to++;
    const table = new WrappedTable(lines, width, from, to);
    // At too small a width, two columns would run together.
    const apart = readHeader(asLine(lines.slice(from, to).join(' ')))?.map(({ text }) => text) ?? [];
    if (layoutOf(apart) && !table.reader.layout) return null;
    return table.starts.length > 1 && table.endOfRow(to) !== null ? table : null;
  }

  /** The line after the last piece of the row that begins at `from`; null if none does. */
  endOfRow(from: number): number | null {
    const { lines, width, starts, indent } = this;
    const lastColumn = indent + (starts.at(-1) ?? 0);
    let to = from + 1;
    for (let next = lines[to]; next !== undefined; next = lines[++to]) {
      const [covered, length] = [(to - from) * width, lines[to - 1]?.length ?? 0];
      if (length > width || (next !== '' && !next.trim() && length < width)) break;
      if (!next.trim()) {
        if (!next && covered + width > lastColumn + GAP) break;
        continue;
      }
      const isAtColumn = starts.includes(covered + indentOf(next) - indent);
      const isInCell = length === width || (length === width - 1 && !next.startsWith(' '));
      if (!isAtColumn && !isInCell) break;
      const mayEnd = !next.startsWith(' ') || indentOf(next) === indent;
      if (mayEnd && this.isRow(from, to) && this.beginsLine(to)) break;
    }
    while (to > from + 1 && !lines[to - 1]) to--;
    return this.isRow(from, to) ? to : null;
  }

  private beginsLine(at: number): boolean {
    const pieces = Math.ceil((this.indent + (this.starts.at(-1) ?? 0) + 1) / this.width);
    const form = formOf(this.lines[at] ?? '');
    if (form === 'command' || form === 'header' || form === 'mark') return true;
    return [pieces - 1, pieces, pieces + 1].some((count) => count > 0 && this.isRow(at, at + count));
  }

  private isRow(from: number, to: number): boolean {
    const line = asLine(this.joined(from, to));
    return line.start === this.indent && this.reader.byPosition(line, this.starts) !== null;
  }

  private joined(from: number, to: number): string {
    return this.lines
      .slice(from, to)
      .map((piece) => piece.padEnd(this.width))
      .join('');
  }
}
