import type { ObjectRef } from '../../manifests/refs.ts';
import { withoutTwins, type ClusterEvent } from '../events.ts';
import type { Cell } from '../fields.ts';
import { byRow, valueOf } from './coded.ts';
import { filterRows, type RowFilter } from './query.ts';
import { cellsTitled, refAt, type ResourceTable } from './table.ts';

export interface EventFilter extends RowFilter {
  about?: (subject: ObjectRef) => boolean;
}

/** The oldest first. Nothing is masked. */
export function selectEvents(tables: ResourceTable[], { about, ...filter }: EventFilter): ClusterEvent[] {
  const groups = tables.map((table) => {
    const isWanted = byRow(table.subjects, (subject) => !about || (subject !== null && about(subject)));
    return filterRows(table, filter).filter(isWanted).map(eventReader(table));
  });
  return [...withoutTwins(groups)].sort((a, b) => (a.last ?? 0) - (b.last ?? 0));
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
