import { isKind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import type { Health } from '#analyzer/objects/conditions.ts';
import { isEventKind } from '#analyzer/objects/events.ts';
import { NONE, UNKNOWN, type Cell } from '#analyzer/objects/fields.ts';
import { parseSelector } from '#analyzer/objects/selectors.ts';
import { valueOf, type Coded } from '#analyzer/objects/tables/coded.ts';
import { filterRows, inUsefulOrder, sortRows, youngestFirst } from '#analyzer/objects/tables/query.ts';
import { refAt } from '#analyzer/objects/tables/table.ts';
import { isSecretKey, MASK, maskSecrets } from '#analyzer/redaction/mask.ts';
import type { Problem } from '#analyzer/snapshot/reader.ts';
import { shortened } from '#analyzer/text/words.ts';
import type { KeptTable } from '../../workers/derive/resources.ts';

export interface ResourceQuery {
  namespace?: string;
  node?: string;
  /** In the syntax of `oc get -l`. */
  labels?: string;
  text?: string;
  troubled?: boolean;
  sort?: { column: number; descending: boolean };
}

export interface ResourceRow {
  ref: ObjectRef;
  health: Health;
  /** With secrets masked. */
  cells: Cell[];
}

export interface TableOutline {
  /** `length` is that of the column's longest cell, in characters. */
  columns: { title: string; length: number }[];
  namespaces: string[];
  nodes: string[];
}

/** A stretch of the rows that match a query. */
export interface TablePage extends TableOutline {
  total: number;
  matching: number;
  first: number;
  rows: ResourceRow[];
  /** Where the open object is among the matching rows, or -1. */
  openPosition: number;
  problems: Problem[];
}

export interface PageRange {
  first: number;
  count: number;
  open?: ObjectRef;
}

interface View {
  outline: TableOutline;
  columns: { title: string; cells: Coded<Cell> }[];
  /** The answer to the last query, which scrolling asks again and again. */
  last?: { key: string; rows: number[] };
}

const LONGEST_CELL = 1000;
const AGE_LENGTH = 6;
const EVENT_COLUMNS = ['LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE', 'COUNT', 'NAMESPACE', 'SOURCE'];

const views = new WeakMap<KeptTable, View>();

export function pageOf(table: KeptTable, query: ResourceQuery, { first, count, open }: PageRange): TablePage {
  const view = views.get(table) ?? viewOf(table);
  views.set(table, view);
  const key = JSON.stringify(query);
  if (view.last?.key !== key) view.last = { key, rows: arrange(table, view, query) };
  const { rows } = view.last;
  const isOpen = (row: number): boolean =>
    valueOf(table.names, row) === open?.name && valueOf(table.namespaces, row) === open.namespace;
  return {
    ...view.outline,
    total: table.names.codes.length,
    matching: rows.length,
    first,
    rows: rows.slice(first, first + count).map((row) => ({
      ref: refAt(table, row),
      health: valueOf(table.health, row),
      cells: view.columns.map(({ title, cells }) => maskedCell(title, valueOf(cells, row))),
    })),
    openPosition: open && isKind(open, table.kind) ? rows.findIndex(isOpen) : -1,
    problems: table.problems,
  };
}

export function maskedCell(title: string, cell: Cell): Cell {
  if (typeof cell === 'number' || title === 'NAME' || title === 'NAMESPACE') return cell;
  return isSecretKey(title, cell) ? MASK : shortened(maskSecrets(cell), LONGEST_CELL);
}

function arrange(table: KeptTable, view: View, { labels = '', sort, ...filter }: ResourceQuery): number[] {
  const rows = filterRows(table, { ...filter, selector: parseSelector(labels.trim()) });
  const sortedBy = sort && view.columns[sort.column];
  return sortedBy ? sortRows(rows, sortedBy.cells, youngestFirst, sort.descending) : inUsefulOrder(table, rows);
}

function viewOf(table: KeptTable): View {
  const named = ({ values }: Coded<string>): string[] => values.filter(Boolean).sort();
  const [namespaces, nodes] = [named(table.namespaces), named(table.nodes)];
  const saysSomething = (cell: Cell): boolean => cell !== '' && cell !== NONE && cell !== UNKNOWN;
  const own = table.columns.filter(({ only, cells }) => !only || cells.values.some(saysSomething));
  const namespace = namespaces.length > 0 ? [{ title: 'NAMESPACE', cells: table.namespaces }] : [];
  // The namespace follows the state, so that a narrow table shows what matters most.
  const afterState = Math.max(1, own.findIndex(({ title }) => title === 'AGE') + 1 || own.length);
  const all = [...own.slice(0, afterState), ...namespace, ...own.slice(afterState)];
  const columns = isEventKind(table.kind)
    ? EVENT_COLUMNS.flatMap((title) => all.find((column) => column.title === title) ?? [])
    : all;
  const lengthOf = ({ values }: Coded<Cell>): number =>
    values.reduce<number>((most, cell) => Math.max(most, typeof cell === 'number' ? AGE_LENGTH : cell.length), 0);
  const headings = columns.map(({ title, cells }) => ({ title, length: lengthOf(cells) }));
  return { columns, outline: { columns: headings, namespaces, nodes } };
}
