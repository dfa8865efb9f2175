import { compareText } from '../../text/words.ts';
import { HEALTH_ORDER } from '../conditions.ts';
import { isEventKind } from '../events.ts';
import type { Cell } from '../fields.ts';
import { parseQuantity } from '../quantity.ts';
import { matchesSelector, type Requirement } from '../selectors.ts';
import { byRow, type Coded } from './coded.ts';
import { allRows, cellsTitled, type ResourceTable } from './table.ts';

export interface RowFilter {
  namespace?: string;
  node?: string;
  selector?: Requirement[];
  /** Words that a row must all hold, in any column. */
  text?: string;
  /** Only what is failing or under way; of events, only warnings. */
  troubled?: boolean;
}

export function filterRows(table: ResourceTable, filter: RowFilter): number[] {
  const { namespace, node, selector = [], text = '', troubled } = filter;
  const tests: ((row: number) => boolean)[] = [];
  if (namespace) tests.push(byRow(table.namespaces, (value) => value === namespace));
  if (node) tests.push(byRow(table.nodes, (value) => value === node));
  if (selector.length > 0) tests.push(byRow(table.labels, (labels) => matchesSelector(selector, labels)));
  if (troubled) tests.push(byRow(table.health, (health) => health !== 'ok' && health !== 'unknown'));
  const searched: Coded<Cell>[] = [table.namespaces, ...table.columns.map(({ cells }) => cells)];
  for (const word of text.toLowerCase().split(/\s+/).filter(Boolean)) {
    const holds = searched.map((cells) =>
      byRow(cells, (cell) => typeof cell === 'string' && cell.toLowerCase().includes(word)),
    );
    tests.push((row) => holds.some((test) => test(row)));
  }
  return tests.reduce((rows, test) => rows.filter(test), allRows(table));
}

/** Events with the newest first; anything else with the worst first. */
export function inUsefulOrder(table: ResourceTable, rows: number[]): number[] {
  if (isEventKind(table.kind)) return sortRows(rows, cellsTitled(table, 'LAST SEEN'), youngestFirst);
  return sortRows(rows, table.health, (health) => HEALTH_ORDER[health]);
}

/** A stable sort. Numbers come before text, and null before both. */
export function sortRows<T>(
  rows: number[],
  { values, codes }: Coded<T>,
  keyOf: (value: T) => string | number | null,
  descending = false,
): number[] {
  const keys = values.map((value) => keyOf(value));
  const order = keys.map((_, code) => code).sort((a, b) => compareKeys(keys[a] ?? null, keys[b] ?? null));
  const ranks = new Int32Array(keys.length);
  order.forEach((code, position) => {
    const before = order[position - 1];
    ranks[code] = before !== undefined && keys[before] === keys[code] ? (ranks[before] ?? 0) : position;
  });
  // There are far fewer ranks than rows, so rows are dealt to their ranks rather than compared.
  const ranked = Array.from(keys, (): number[] => []);
  for (const row of rows) ranked[ranks[codes[row] ?? 0] ?? 0]?.push(row);
  const sorted: number[] = [];
  for (const equals of descending ? ranked.reverse() : ranked) for (const row of equals) sorted.push(row);
  return sorted;
}

/** Times go by age, which is what their cells show. */
export function youngestFirst(cell: Cell): string | number {
  return typeof cell === 'number' ? -cell : (sortKey(cell) ?? '');
}

/** Quantities such as `500Mi` go by their amount, and other text with its numbers in order. */
export function sortKey(value: unknown): string | number | null {
  if (value === null || value === undefined || typeof value === 'number') return value ?? null;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return parseQuantity(text) ?? text.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

function compareKeys(a: string | number | null, b: string | number | null): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (typeof a === 'string' && typeof b === 'string') return compareText(a, b);
  const tier = (key: unknown): number => (key === null ? 0 : typeof key === 'number' ? 1 : 2);
  return tier(a) - tier(b);
}
