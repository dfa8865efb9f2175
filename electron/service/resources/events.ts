import { isKind, KINDS, type ObjectRef } from '../../../analyzer/manifests/refs.ts';
import { EVENT_KINDS } from '../../../analyzer/objects/events.ts';
import type { Cell } from '../../../analyzer/objects/fields.ts';
import { namespacesOfOperator } from '../../../analyzer/objects/related.ts';
import { byRow, valueOf } from '../../../analyzer/objects/tables/coded.ts';
import { filterRows, type RowFilter } from '../../../analyzer/objects/tables/query.ts';
import { cellsTitled, refAt, type ResourceTable } from '../../../analyzer/objects/tables/table.ts';
import { maskSecrets } from '../../../analyzer/redaction/mask.ts';
import type { Core } from '../core.ts';
import { keptTables } from './holdings.ts';

export interface ClusterEvent {
  ref: ObjectRef;
  about: ObjectRef;
  type: string;
  reason: string;
  message: string;
  reporter: string;
  count: number | null;
  first: number | null;
  last: number | null;
}

export interface EventFilter extends RowFilter {
  about?: (subject: ObjectRef) => boolean;
}

export interface ObjectEvents {
  /** The newest first. */
  events: ClusterEvent[];
  total: number;
  /** False if the snapshot has no events from where this object's would be. */
  collected: boolean;
}

const MOST_SENT = 500;

/** The oldest first. Nothing is masked. */
export function selectEvents(tables: ResourceTable[], { about, ...filter }: EventFilter): ClusterEvent[] {
  return tables
    .flatMap((table) => {
      const isWanted = byRow(table.subjects, (subject) => !about || (subject !== null && about(subject)));
      return filterRows(table, filter).filter(isWanted).map(eventReader(table));
    })
    .sort((a, b) => (a.last ?? 0) - (b.last ?? 0));
}

export function isSameObject(subject: ObjectRef, ref: ObjectRef): boolean {
  return (
    subject.name === ref.name &&
    subject.kind.toLowerCase() === ref.kind.toLowerCase() &&
    (subject.group === ref.group || subject.group === '') &&
    (subject.namespace === ref.namespace || ref.namespace === '')
  );
}

export async function objectEvents(
  core: Core,
  snapshotId: string,
  ref: ObjectRef,
  revealSecrets: boolean,
): Promise<ObjectEvents> {
  const operator = isKind(ref, KINDS.operator) ? (await core.snapshot(snapshotId)).object(ref) : null;
  const namespaces = operator ? namespacesOfOperator(operator) : [];
  // An operator reports what it does on its own deployment.
  const isOwnDeployment = ({ kind, name, namespace }: ObjectRef): boolean =>
    kind === 'Deployment' && name.endsWith('operator') && namespaces.includes(namespace);
  const tables = await keptTables(core, snapshotId, EVENT_KINDS);
  const events = selectEvents(tables, { about: (subject) => isSameObject(subject, ref) || isOwnDeployment(subject) });
  return {
    events: events
      .slice(-MOST_SENT)
      .reverse()
      .map((event) => (revealSecrets ? event : { ...event, message: maskSecrets(event.message) })),
    total: events.length,
    // Events about what has no namespace are in `default`.
    collected: tables.some((table) => table.namespaces.values.includes(ref.namespace || 'default')),
  };
}

function eventReader(table: ResourceTable): (row: number) => ClusterEvent {
  function reader<T>(title: string, read: (cell: Cell) => T): (row: number) => T {
    const cells = cellsTitled(table, title);
    return (row) => read(valueOf(cells, row));
  }
  const asTime = (cell: Cell): number | null => (typeof cell === 'number' ? cell : null);
  const [type, reason] = [reader('TYPE', String), reader('REASON', String)];
  const [message, reporter] = [reader('MESSAGE', String), reader('SOURCE', String)];
  const [first, last] = [reader('FIRST SEEN', asTime), reader('LAST SEEN', asTime)];
  const count = reader('COUNT', (cell) => Number(cell) || null);
  return (row) => ({
    ref: refAt(table, row),
    about: valueOf(table.subjects, row) ?? refAt(table, row),
    type: type(row),
    reason: reason(row),
    message: message(row),
    reporter: reporter(row),
    count: count(row),
    first: first(row),
    last: last(row),
  });
}
