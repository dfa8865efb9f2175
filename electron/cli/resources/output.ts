import { formatYaml } from '#analyzer/manifests/yaml.ts';
import { NONE } from '#analyzer/objects/fields.ts';
import { qualified } from '#analyzer/objects/names.ts';
import { formatLabels } from '#analyzer/objects/selectors.ts';
import { cellText } from '#analyzer/objects/tables/age.ts';
import { byRow, valueOf } from '#analyzer/objects/tables/coded.ts';
import { fillTemplate, parseTemplate, type Template } from '#analyzer/objects/tables/jsonpath-template.ts';
import { follow, formatValue, parseRelaxedPath, type JsonPath } from '#analyzer/objects/tables/jsonpath.ts';
import { textAt, type JsonObject } from '#analyzer/text/json.ts';
import { compareText } from '#analyzer/text/words.ts';
import type { Selection } from '../../service/local/selection.ts';
import { plain, printJson, printLines } from '../terminal.ts';
import { printColumns, type TextColumn } from './print-columns.ts';

export type Output =
  | { format: 'table' | 'wide' | 'name' | 'yaml' | 'json' }
  | { format: 'jsonpath'; template: Template }
  | { format: 'custom-columns'; columns: { title: string; path: JsonPath }[] };

export interface TableOptions {
  allNamespaces?: boolean;
  headers: boolean;
  showLabels?: boolean;
  labelColumns?: string[];
  showKind?: boolean;
}

export function parseOutput(text: string): Output {
  const [, format, argument] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
  if (argument === undefined && (format === 'wide' || format === 'name' || format === 'yaml' || format === 'json'))
    return { format };
  if (argument && format === 'jsonpath') return { format, template: parseTemplate(argument) };
  if (argument && format === 'custom-columns') {
    const columns = argument.split(/,(?=[^,:[\]]+:)/).map((column) => {
      const [, title, path] = /^([^:]*):(.+)$/s.exec(column) ?? [];
      if (title === undefined || !path) throw new Error(`"${column}" is not a column of the form TITLE:.path`);
      return { title, path: parseRelaxedPath(path) };
    });
    return { format, columns };
  }
  throw new Error(
    'Allowed choices are wide, name, yaml, json, jsonpath=TEMPLATE and custom-columns=TITLE:.path,…. For others, run oc in `casebook shell`',
  );
}

/** Whether the output is made from whole objects, and is printed even if there are none. */
export function isDocument({ format }: Output): boolean {
  return format === 'yaml' || format === 'json' || format === 'jsonpath';
}

export function printDocument(selections: Selection[], output: Output): void {
  const items = selections.flatMap(({ bodies }) => bodies).map(inOrderOfOc);
  const isOneByName = items.length === 1 && selections.flatMap(({ target }) => target.names).length === 1;
  const document = isOneByName
    ? items[0]
    : { apiVersion: 'v1', items, kind: 'List', metadata: { resourceVersion: '' } };
  if (output.format === 'jsonpath') process.stdout.write(plain(fillTemplate(output.template, document)));
  else if (output.format === 'json') printJson(document);
  else process.stdout.write(plain(formatYaml(document)));
}

/** Reading an object puts its type first. */
function inOrderOfOc(body: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(body).sort(([a], [b]) => compareText(a, b)));
}

export function printRows(selections: Selection[], output: Output, options: TableOptions): void {
  if (output.format === 'name') {
    for (const selection of selections)
      printLines(selection.rows.map((row) => plain(kindPrefix(selection) + valueOf(selection.table.names, row))));
  } else if (output.format === 'custom-columns') {
    const columns = output.columns.map(({ title, path }) => ({
      title,
      text: (body: unknown) => follow(path, body).map(formatValue).join(',') || NONE,
    }));
    const bodies = selections.flatMap((selection) => selection.bodies);
    printColumns(columns, bodies, options.headers);
  } else {
    selections.forEach((selection, position) => {
      if (position > 0 && options.headers) printLines(['']);
      printColumns(columnsOf(selection, output.format === 'wide', options), selection.rows, options.headers);
    });
  }
}

function kindPrefix({ target: { kind } }: Selection): string {
  return `${qualified(kind.kind.toLowerCase(), kind)}/`;
}

function columnsOf(selection: Selection, isWide: boolean, options: TableOptions): TextColumn<number>[] {
  const { table, target } = selection;
  const prefix = options.showKind ? kindPrefix(selection) : '';
  const columns: TextColumn<number>[] = table.columns
    .filter(({ only }) => !only || (only === 'wide' && isWide))
    .map(({ title, cells }) => ({
      title,
      text: byRow(cells, (cell) => (title === 'NAME' ? prefix : '') + cellText(cell, table.now)),
    }));
  if (target.namespaced && options.allNamespaces)
    columns.unshift({ title: 'NAMESPACE', text: byRow(table.namespaces, String) });
  for (const key of options.labelColumns ?? []) {
    const title = key.slice(key.lastIndexOf('/') + 1).toUpperCase();
    columns.push({ title, text: byRow(table.labels, (labels) => textAt(labels, key)) });
  }
  if (options.showLabels)
    columns.push({ title: 'LABELS', text: byRow(table.labels, (labels) => formatLabels(labels) || NONE) });
  return columns;
}
