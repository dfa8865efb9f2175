import { refKey } from '../../manifests/refs.ts';
import type { TextRange } from '../../text/range.ts';
import { readCommand, type Command } from '../command.ts';
import { eventView, involvedIn } from '../events.ts';
import { isElision, isFence, joinCells, spanOf, type Line } from '../lines.ts';
import { labelOf, viewOf, type Output, type Reader, type View } from '../output.ts';
import { resourceNamed, type Resource } from '../resources.ts';
import { isFailing } from '../states/standing.ts';
import { layoutOf, readHeader, REARRANGED } from './layouts.ts';
import { fieldsOfRow } from './row-objects.ts';
import { rowReaderFor, shapesFor, type Row, type RowReader } from './rows.ts';

/** How many lines that are no rows may stand between two rows. */
const LONGEST_INTERRUPTION = 6;

interface Table {
  reader: RowReader;
  hasHeader: boolean;
  readRow(line: Line): Row | null;
}

export const readTable: Reader = (lines, at, command) => {
  const first = lines[at];
  const table = first && (withHeader(first) ?? withoutHeader(first, command));
  if (!first || !table) return null;
  const { rows, next, hasGaps, unread } = readRows(lines, table.hasHeader ? at + 1 : at, table);
  const asked = command?.verb === 'get' ? command : null;
  // Custom columns say nothing that can be placed in an object, and one without its status would mislead.
  const named = asked?.resource && shapesFor(asked.resource.kind).length === 0 ? asked.resource : undefined;
  const views = rows.flatMap(({ row, range }) => {
    const prefix = /^([^/]+)\//.exec(row.NAME?.text ?? '')?.[1];
    const kind = table.reader.layout?.kind ?? prefix ?? (named ? undefined : kindByColumns(table.reader.columns));
    const resource = kind ? resourceNamed(kind) : named;
    return resource ? [viewOfRow(resource, row, range, asked)] : [];
  });
  if (views.length === 0) return null;

  const isFullList = table.hasHeader && !hasGaps && !asked?.filtered && (asked?.operands.length ?? 1) === 1;
  const outputs = splitAtRecovery(views).map((part, position): Output => {
    const shown = [...new Map(part.map((view) => [refKey(view.ref), view])).values()];
    const range = spanOf(position === 0 ? first : (part[0] ?? first), part.at(-1));
    const within = linesWithin(unread, range);
    return {
      ...range,
      form: 'table',
      label: labelOf(shown),
      views: isFullList && asked && !asked.name ? shown.map((view) => ({ ...view, isListed: true })) : shown,
      // Most cells of an unknown layout reach no field, so its rows are searched as lines.
      lines: (table.reader.layout ? within : linesWithin(lines.slice(at + 1, next), range)).map(
        ({ text, start, end }) => ({ text, start, end, origin: null }),
      ),
      problems: within.map(({ start }) => ({ start, message: 'This line of a table could not be read as a row.' })),
      isFullList: isFullList && position === 0 && !asked?.name,
    };
  });
  return { outputs, next };
};

/** These have too many sets of columns for a layout each. */
function kindByColumns(columns: string[]): string | undefined {
  const has = (...names: string[]): boolean => ['NAME', ...names].every((name) => columns.includes(name));
  if (has('READY', 'UP-TO-DATE', 'AVAILABLE') && !has('DESIRED')) return 'Deployment';
  return columns.join().includes('NAME,ENDPOINTS') ? 'Endpoints' : has('HOST/PORT') ? 'Route' : undefined;
}

function linesWithin(lines: Line[], range: TextRange): Line[] {
  return lines.filter(({ text, start }) => text && start >= range.start && start < range.end);
}

function withHeader(line: Line): Table | null {
  const header = readHeader(line);
  if (!header) return null;
  const columns = header.map(({ text }) => text);
  const reader = rowReaderFor(layoutOf(columns), columns);
  const starts = header.map(({ start }) => start - line.start);
  // A header that is narrower than its rows may have lost columns to a line wrap.
  const others = reader.layout ? shapesFor(reader.layout.kind).filter((shape) => keepsOrder(columns, shape)) : [];
  const readRow = (row: Line): Row | null =>
    (reader.layout ? (reader.byLook(row) ?? byAnyShape(others, row)) : null) ??
    reader.byPosition(row, starts) ??
    (columns.includes('AGE') ? reader.byLook(row) : null);
  const prefersPosition = reader.layout?.kind === 'Machine' || columns[0] === REARRANGED;
  return {
    reader,
    hasHeader: true,
    readRow: prefersPosition ? (row) => reader.byPosition(row, starts) ?? readRow(row) : readRow,
  };
}

function keepsOrder(columns: string[], shape: RowReader): boolean {
  const places = columns.map((column) => shape.columns.indexOf(column)).filter((place) => place !== -1);
  return places.every((place, at) => place > (places[at - 1] ?? -1));
}

function withoutHeader(line: Line, command: Command | null): Table | null {
  const kind = command?.verb === 'get' ? command.resource?.kind : undefined;
  const fits = (shape: RowReader): boolean => {
    const row = shape.byLook(line);
    // Other lists have an age and a level too, such as that of an upgrade's health.
    return row !== null && (row.OBJECT?.text.includes('/') ?? true);
  };
  const reader = (kind ? shapesFor(kind).find(fits) : undefined) ?? shapesFor(undefined).find(fits);
  if (!reader) return null;
  const shapes = shapesFor(reader.layout?.kind);
  return { reader, hasHeader: false, readRow: (row) => byAnyShape(shapes, row) };
}

function byAnyShape(shapes: RowReader[], line: Line): Row | null {
  for (const shape of shapes) {
    const row = shape.byLook(line);
    if (row) return row;
  }
  return null;
}

function readRows(
  lines: Line[],
  from: number,
  table: Table,
): { rows: { row: Row; range: TextRange }[]; next: number; hasGaps: boolean; unread: Line[] } {
  const rows: { row: Row; range: TextRange }[] = [];
  const unread: Line[] = [];
  const { freeColumn, layout } = table.reader;
  let [next, hasGaps] = [from, false];
  for (let at = from, line = lines[at]; line && at - next <= LONGEST_INTERRUPTION; line = lines[++at]) {
    const row = line.text ? table.readRow(line) : null;
    if (!row) {
      hasGaps ||= isElision(line);
      if (isFence(line) || readHeader(line) || readCommand(line.text)) break;
      continue;
    }
    const skipped = lines.slice(next, at);
    const between = skipped.filter((other) => other.text && !isElision(other));
    const last = rows.at(-1);
    const message = freeColumn && last?.row[freeColumn];
    const isName = (other: Line): boolean =>
      layout?.kind === 'ClusterOperator' && /^[a-z][a-z-]{2,60}$/.test(other.text);
    // Words between two rows introduce another table, unless they continue a message or are a damaged row.
    const isProse = (other: Line): boolean => other.text.endsWith(':') || (!message && /^[^a-z\d]/.test(other.text));
    if (between.some(isProse) || (between.length > 0 && skipped.some((other) => !other.text))) break;

    if (between.every(isName)) for (const name of between) rows.push({ row: { NAME: name }, range: name });
    else if (message) {
      last.row[freeColumn] = joinCells(message, between, '\n');
      last.range = spanOf(last.range, between.at(-1));
    } else unread.push(...between);
    rows.push({ row, range: line });
    next = at + 1;
  }
  return { rows, next, hasGaps: hasGaps || unread.length > 0, unread };
}

function viewOfRow(resource: Resource, row: Row, range: TextRange, command: Command | null): View {
  const namespace = row.NAMESPACE?.text ?? command?.namespace ?? '';
  if (resource.kind === 'Event') return eventView(row, involvedIn(row, namespace), namespace, range);
  const name = row.NAME?.text.split('/').at(-1) ?? '';
  return viewOf(resource, { name, namespace }, fieldsOfRow(resource.kind, row), range, 'row');
}

/** A watch prints an object whenever it changes. Its last row counts, but must not hide a failure that it ends. */
function splitAtRecovery(views: View[]): View[][] {
  const recoveries = new Map<string, number | null>();
  views.forEach((view, position) => {
    const key = refKey(view.ref);
    if (isFailing(view)) recoveries.set(key, null);
    else if (recoveries.get(key) === null) recoveries.set(key, position);
  });
  const cut = [...recoveries.values()].reduce<number>((least, at) => Math.min(least, at ?? least), views.length);
  return cut < views.length ? [views.slice(0, cut), views.slice(cut)] : [views];
}
