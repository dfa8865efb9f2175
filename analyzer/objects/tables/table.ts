import { isKind, isPlatformNamespace, KINDS, refTo, type Kind, type ObjectRef } from '../../manifests/refs.ts';
import { textMapAt } from '../../text/json.ts';
import type { Health } from '../conditions.ts';
import { isEventKind, readEvent } from '../events.ts';
import { UNKNOWN, type Cell, type Fields } from '../fields.ts';
import { nodeOf } from '../node-of.ts';
import { NAME, type Heading, type Printer } from '../printers/printer.ts';
import { isLongOver, standingOf } from '../standing.ts';
import { Coder, joinCoded, valueOf, type Coded } from './coded.ts';

/** The objects of one kind as `oc get` lists them, with what filters and links need. Plain data, column by column. */
export interface ResourceTable {
  kind: Kind;
  /** The collection time, from which ages count. */
  now: number | null;
  columns: (Heading & { cells: Coded<Cell> })[];
  names: Coded<string>;
  namespaces: Coded<string>;
  nodes: Coded<string>;
  labels: Coded<Record<string, string>>;
  health: Coded<Health>;
  /** What each event is about. */
  subjects: Coded<ObjectRef | null>;
}

export function buildTable(
  { group, kind }: Kind,
  printer: Printer,
  objects: Iterable<Fields>,
  now: number | null,
): ResourceTable {
  const readers: ((fields: Fields) => void)[] = [];
  function collect<T>(read: (fields: Fields) => T): Coded<T> {
    const coder = new Coder<T>();
    readers.push((fields) => coder.add(read(fields)));
    return coder.coded;
  }
  const withKnownAge = (cell: Cell, fields: Fields): Cell =>
    typeof cell === 'number' && fields.now !== now ? UNKNOWN : cell;
  const hasSubjects = isEventKind({ group, kind });
  const names = new Coder<string>();
  readers.push(({ object }) => names.append(object.ref.name));
  const table: ResourceTable = {
    kind: { group, kind },
    now,
    columns: printer.columns.map(({ title, only, cell }) => ({
      title,
      only,
      cells: cell === NAME.cell ? names.coded : collect((fields) => withKnownAge(cell(fields), fields)),
    })),
    names: names.coded,
    namespaces: collect(({ object }) => object.ref.namespace),
    nodes: collect(({ object }) => nodeOf(object)),
    labels: collect(({ body }) => textMapAt(body, 'metadata', 'labels')),
    health: collect(healthInList),
    subjects: collect((fields) => (hasSubjects ? readEvent(fields.object).about : null)),
  };
  for (const fields of objects) for (const read of readers) read(fields);
  return table;
}

/** An installer pod that fails is tried again under another name, and its operator reports if that does not help. */
function healthInList({ object, now }: Fields): Health {
  const standing = standingOf(object, now);
  const { name, namespace } = object.ref;
  const isInstaller = /^(?:installer|revision-pruner)-\d/.test(name) && isPlatformNamespace(namespace);
  return isInstaller && isLongOver(standing, now) ? 'ok' : standing.health;
}

/** Tables of one kind and one printer, one below the other. */
export function joinTables(first: ResourceTable, others: ResourceTable[]): ResourceTable {
  const joined = <T>(of: (table: ResourceTable) => Coded<T> | undefined): Coded<T> =>
    joinCoded(
      [first, ...others].flatMap((table) => of(table) ?? []),
      of(first) === first.names,
    );
  const names = joined((table) => table.names);
  return {
    ...first,
    columns: first.columns.map((column, at) => ({
      ...column,
      cells: column.cells === first.names ? names : joined((table) => table.columns[at]?.cells),
    })),
    names,
    namespaces: joined((table) => table.namespaces),
    nodes: joined((table) => table.nodes),
    labels: joined((table) => table.labels),
    health: joined((table) => table.health),
    subjects: joined((table) => table.subjects),
  };
}

export function allRows(table: ResourceTable): number[] {
  return table.names.codes.map((_, row) => row);
}

export function refAt(table: ResourceTable, row: number): ObjectRef {
  return refTo(table.kind, valueOf(table.names, row), valueOf(table.namespaces, row));
}

/** The values of a field that clients often select by, if the table has them. */
export function fieldInTable(table: ResourceTable, path: string): Coded<unknown> | null {
  if (path === 'metadata.name') return table.names;
  if (path === 'metadata.namespace') return table.namespaces;
  if (path === 'spec.nodeName' && isKind(table.kind, KINDS.pod)) return table.nodes;
  if (path === 'involvedObject.name' && isKind(table.kind, KINDS.event))
    return { ...table.subjects, values: table.subjects.values.map((subject) => subject?.name) };
  return null;
}

export function cellsTitled(table: ResourceTable, title: string): Coded<Cell> {
  return table.columns.find((column) => column.title === title)?.cells ?? { values: [''], codes: [] };
}
