import { readEvent, type ClusterEvent } from '../events.ts';
import { Fields, UNKNOWN, type Cell } from '../fields.ts';
import { column, NAME, wide, type Printer, type PrinterColumn } from './printer.ts';

const told = (title: string, cell: (event: ClusterEvent, fields: Fields) => Cell | null): PrinterColumn =>
  column(title, (fields) => cell(readEvent(fields.object), fields) ?? UNKNOWN);

export const EVENT_PRINTER: Printer = {
  columns: [
    told('LAST SEEN', ({ last }) => last),
    column('TYPE', 'type'),
    column('REASON', 'reason'),
    told('OBJECT', ({ about: { kind, name } }) => kind.toLowerCase() + (name && `/${name}`)),
    ...wide(
      column('SUBOBJECT', (event) => event.text('involvedObject.fieldPath') || event.text('regarding.fieldPath')),
      told('SOURCE', ({ reporter }) => reporter),
    ),
    told('MESSAGE', ({ message }) => message),
    ...wide(
      told('FIRST SEEN', ({ first }) => first),
      told('COUNT', ({ count }, { isPartial }) => String(count ?? (isPartial ? '?' : 1))),
      NAME,
    ),
  ],
};
