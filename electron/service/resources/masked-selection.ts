import { maskObject } from '#analyzer/redaction/mask-object.ts';
import { textMapAt } from '#analyzer/text/json.ts';
import { maskedCell } from './page.ts';
import type { Selection } from './selection.ts';

/** Whole objects are masked before a path picks from them, since a value alone does not show that it is secret. */
export function masked(selection: Selection): Selection {
  const { table, bodies } = selection;
  const columns = table.columns.map((column) => ({
    ...column,
    cells: { ...column.cells, values: column.cells.values.map((cell) => maskedCell(column.title, cell)) },
  }));
  const labels = table.labels.values.map((values) => textMapAt(maskObject(values)));
  return {
    ...selection,
    table: { ...table, columns, labels: { ...table.labels, values: labels } },
    bodies: bodies.map(maskObject),
  };
}
