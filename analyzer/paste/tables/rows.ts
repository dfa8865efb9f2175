import { cellOf, cellsOf, type Cell, type Line } from '../lines.ts';
import { cellPattern, FREE_TEXT, LAYOUTS, REARRANGED, rowPattern, type Layout } from './layouts.ts';

/** Cells by column name. Empty ones are absent. */
export type Row = Record<string, Cell | undefined>;

/** Reads the rows of one set of columns. */
export class RowReader {
  readonly layout: Layout | undefined;
  readonly columns: string[];
  /** The column whose text runs to the end of the row. */
  readonly freeColumn: string | undefined;
  /** Finds a row, up to its free text, at `lastIndex`. */
  readonly pattern: RegExp;
  private readonly checks: (RegExp | null)[];

  constructor(layout: Layout | undefined, columns: string[]) {
    const patterns = columns.map((column) => cellPattern(layout, column));
    this.layout = layout;
    this.columns = columns;
    this.freeColumn = patterns.at(-1) === FREE_TEXT ? columns.at(-1) : undefined;
    this.pattern = new RegExp(rowPattern(layout, columns), 'dy');
    this.checks = patterns.map((cell) => (cell && cell !== FREE_TEXT ? new RegExp(`^(?:${cell})$`) : null));
  }

  /** Where the row that starts at `from` ends, not counting its free text; -1 if there is none. */
  endOfRow(text: string, from: number): number {
    this.pattern.lastIndex = from;
    return this.pattern.test(text) ? this.pattern.lastIndex : -1;
  }

  byLook(line: Cell): Row | null {
    const end = this.endOfRow(line.text, 0);
    const rest = end === -1 ? null : cellOf(line, end);
    // People point at a row with an arrow or a comment.
    if (!rest || (rest.text && !this.freeColumn && !/^(?:<[-=<]|[#←]|\/\/|\*\*)/.test(rest.text))) return null;
    this.pattern.lastIndex = 0;
    const cells = cellsOf(this.pattern, line) ?? {};
    const row: Row = Object.fromEntries(this.columns.map((column, position) => [column, cells[`c${position}`]]));
    if (this.freeColumn && rest.text) row[this.freeColumn] = rest;
    return row;
  }

  /** Only position tells which of several like cells is the empty one. `starts` are the header's columns. */
  byPosition(line: Line, starts: number[]): Row | null {
    const cells = line.text.includes('\t') ? atTabs(line) : atColumns(line, starts);
    if (!cells || cells.length > this.columns.length) return null;
    const fits = this.columns.every((column, position) => {
      const text = cells[position]?.text;
      if (text) return this.checks[position]?.test(text) ?? true;
      return position > 0 && (position < cells.length - 1 || this.mayEndBefore(column));
    });
    if (!fits || cells.filter((cell) => cell.text).length < 2) return null;
    return Object.fromEntries(this.columns.map((column, at) => [column, cells[at]?.text ? cells[at] : undefined]));
  }

  /** A row that stops short of any other column was cut off, perhaps in the middle of a cell. */
  private mayEndBefore(column: string): boolean {
    if (this.columns[0] === REARRANGED && !this.layout?.marks.includes(column)) return true;
    if (!this.layout) return column !== 'AGE';
    const isUnreported = this.layout.kind === 'ClusterOperator' && column !== 'VERSION';
    return isUnreported || column === this.freeColumn || (this.layout.optional?.includes(column) ?? false);
  }
}

function atTabs(line: Line): Cell[] {
  let from = 0;
  return line.text.split('\t', 50).map((text) => cellOf(line, from, (from += text.length + 1)));
}

function atColumns(line: Line, starts: number[]): Cell[] | null {
  const used = starts.filter((start) => start < line.text.length);
  const cells = used.map((start, position) => cellOf(line, start, used[position + 1]));
  const aligned = used.every((start, position) => {
    const cell = cells[position];
    return start === 0 || (line.text[start - 1] === ' ' && (!cell?.text || cell.start === line.start + start));
  });
  return aligned ? cells : null;
}

const SHAPES = LAYOUTS.flatMap((layout) =>
  layout.shapes.flatMap((shape) => {
    const columns = shape.split(',');
    const clusterWide = /^(?:Cluster(?:Operator|Version)|Node|MachineConfig.*|Certificate.*)$/.test(layout.kind);
    return [columns, ...(clusterWide ? [] : [['NAMESPACE', ...columns]])].map((all) => new RowReader(layout, all));
  }),
);
const DISTINCT_SHAPES = SHAPES.filter(({ layout }) => layout?.distinct);

/** The column sets that a row without a header may have, given the kind that its command asked for. */
export function shapesFor(kind: string | undefined): RowReader[] {
  return kind ? SHAPES.filter(({ layout }) => layout?.kind === kind) : DISTINCT_SHAPES;
}

const MAX_REMEMBERED = 200;
const readers = new Map<string, RowReader>();

/** Compiling a row's pattern costs far more than reading a small table. */
export function rowReaderFor(layout: Layout | undefined, columns: string[]): RowReader {
  if (readers.size > MAX_REMEMBERED) readers.clear();
  const reader = readers.get(columns.join()) ?? new RowReader(layout, columns);
  readers.set(columns.join(), reader);
  return reader;
}
