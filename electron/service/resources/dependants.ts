import { dependantsOf, worstFirst, type Dependants } from '#analyzer/graph/neighbours.ts';
import type { ObjectRef } from '#analyzer/manifests/refs.ts';
import type { Health } from '#analyzer/objects/conditions.ts';
import { Fields } from '#analyzer/objects/fields.ts';
import type { PrinterColumn } from '#analyzer/objects/printers/printer.ts';
import { standingOf } from '#analyzer/objects/standing.ts';
import { isStatusTitle } from '#analyzer/objects/tables/facts.ts';
import { textAt } from '#analyzer/text/json.ts';
import { fieldsOf, printerOf } from '../../workers/resource-listing.ts';
import type { Core } from '../core.ts';
import { requiredObject } from './inventory.ts';
import { maskedCell } from './page.ts';

interface Dependant {
  ref: ObjectRef;
  health: Health;
  status: string;
  /** Such as "ready 1/2 · restarts 14". */
  counts: string;
}

export interface DependantGroup extends Pick<Dependants, 'title' | 'kind'> {
  /** The worst first. */
  rows: Dependant[];
  total: number;
  query?: Dependants['filter'];
}

const MOST_SENT = 300;
const COUNT_TITLES = /^(?:DESIRED|READY|RESTARTS|COMPLETIONS)$/;

export async function objectDependants(core: Core, snapshotId: string, ref: ObjectRef): Promise<DependantGroup[]> {
  const data = await core.snapshot(snapshotId);
  const { graph } = data;
  return dependantsOf(requiredObject(data, ref), graph).map(({ title, kind, refs, filter }) => {
    const objects = refs.flatMap((other) => graph.object(other) ?? []);
    const { columns } = printerOf(data, kind, textAt(objects[0]?.body, 'apiVersion'));
    const shown = columns.filter((column) => isStatusTitle(column.title) || COUNT_TITLES.test(column.title));
    const rows = worstFirst(objects, graph)
      .slice(0, MOST_SENT)
      .map((object) => dependantOf(fieldsOf(object, graph.cluster.collected), shown));
    return { title, kind, rows, total: refs.length, ...(filter && { query: filter }) };
  });
}

function dependantOf(fields: Fields, columns: PrinterColumn[]): Dependant {
  const cells = columns.map(({ title, cell }) => ({ title, text: String(maskedCell(title, cell(fields))) }));
  return {
    ref: fields.object.ref,
    health: standingOf(fields.object, fields.now).health,
    status: cells.find(({ title }) => isStatusTitle(title))?.text ?? '',
    counts: cells
      .filter(({ title, text }) => COUNT_TITLES.test(title) && text && !(title === 'RESTARTS' && text === '0'))
      .map(({ title, text }) => `${title.toLowerCase()} ${text}`)
      .join(' · '),
  };
}
