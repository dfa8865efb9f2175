import { cellText } from '#analyzer/objects/tables/age.ts';
import { valueOf } from '#analyzer/objects/tables/coded.ts';
import type { ResourceTable } from '#analyzer/objects/tables/table.ts';
import type { JsonObject } from '#analyzer/text/json.ts';

/** Null unless the client's first choice is a table. */
export function tableHead(accept: string): { kind: 'Table'; apiVersion: string } | null {
  const [first = ''] = accept.split(',');
  const version = /;\s*v=(v1beta1)\b/.exec(first)?.[1] ?? 'v1';
  return /;\s*as=Table\b/.test(first) ? { kind: 'Table', apiVersion: `meta.k8s.io/${version}` } : null;
}

export function columnsOf(table: ResourceTable): object[] {
  return shownColumns(table).map(({ title, only }) => ({
    // k9s knows a column by this spelling, such as "Last Seen".
    name: title.replace(/\B\w+/g, (rest) => rest.toLowerCase()),
    type: 'string',
    format: title === 'NAME' ? 'name' : '',
    description: '',
    priority: only === 'wide' ? 1 : 0,
  }));
}

/** Without their objects, rows have the metadata that oc prints from. */
export function rowsOf(table: ResourceTable, rows: number[], objects: JsonObject[] | null): object[] {
  const columns = shownColumns(table);
  return rows.map((row, position) => ({
    cells: columns.map(({ cells }) => cellText(valueOf(cells, row), table.now)),
    object: objects?.[position] ?? {
      kind: 'PartialObjectMetadata',
      apiVersion: 'meta.k8s.io/v1',
      metadata: {
        name: valueOf(table.names, row),
        namespace: valueOf(table.namespaces, row) || undefined,
        labels: valueOf(table.labels, row),
      },
    },
  }));
}

function shownColumns({ columns }: ResourceTable): ResourceTable['columns'] {
  return columns.filter(({ only }) => only !== 'window');
}
