import type { Kind, KubeObject } from '../../manifests/refs.ts';
import { isEventKind } from '../events.ts';
import { qualified } from '../names.ts';
import { standingOf } from '../standing.ts';
import { definedPrinter } from '../tables/definitions.ts';
import { CLUSTER_PRINTERS } from './cluster.ts';
import { CONTROL_PRINTERS } from './control.ts';
import { EVENT_PRINTER } from './events.ts';
import { NETWORK_PRINTERS } from './network.ts';
import { AGE, NAME, type Printer, type PrinterColumn } from './printer.ts';
import { STORAGE_PRINTERS } from './storage.ts';
import { USUAL_DEFINITIONS } from './usual-definitions.ts';
import { WORKLOAD_PRINTERS } from './workloads.ts';

const BUILT_IN = new Map(
  [CLUSTER_PRINTERS, WORKLOAD_PRINTERS, NETWORK_PRINTERS, STORAGE_PRINTERS, CONTROL_PRINTERS].flatMap((printers) =>
    Object.entries(printers),
  ),
);
const USUAL = new Map(Object.entries(USUAL_DEFINITIONS));
const STANDING: PrinterColumn = {
  title: 'STATUS',
  only: 'window',
  cell: (fields) => standingOf(fields.object, fields.now).state,
};

/** `findDefinition` is asked only for a kind that has no columns of its own. */
export function choosePrinter(kind: Kind, apiVersion: string, findDefinition: () => KubeObject | undefined): Printer {
  const key = qualified(kind.kind, kind);
  const { columns } =
    (isEventKind(kind) ? EVENT_PRINTER : BUILT_IN.get(key)) ??
    customPrinter(findDefinition(), apiVersion, USUAL.get(key));
  return {
    columns: columns.some(({ title }) => title === 'NAME') ? columns : [NAME, ...columns],
  };
}

function customPrinter(definition: KubeObject | undefined, apiVersion: string, usual: Printer | undefined): Printer {
  const { columns } = definition ? definedPrinter(definition, apiVersion) : (usual ?? { columns: [AGE] });
  const saysStatus = columns.some(({ title }) => title === 'STATUS' || title === 'PHASE');
  // The object's own name comes first, even if a definition has a column of that title.
  return { columns: [NAME, ...(saysStatus ? [] : [STANDING]), ...columns] };
}
