import { isKind, KINDS, type Kind, type KubeObject, type ObjectRef } from '../../../analyzer/manifests/refs.ts';
import { HEALTH_ORDER, type Health } from '../../../analyzer/objects/conditions.ts';
import { namespacesOfOperator } from '../../../analyzer/objects/related.ts';
import { formatLabels, formatSelector, parseSelector } from '../../../analyzer/objects/selectors.ts';
import { byRow, valueOf } from '../../../analyzer/objects/tables/coded.ts';
import { isStatusTitle } from '../../../analyzer/objects/tables/facts.ts';
import { filterRows } from '../../../analyzer/objects/tables/query.ts';
import { allRows, cellsTitled, refAt, type Owner, type ResourceTable } from '../../../analyzer/objects/tables/table.ts';
import { textAt, textMapAt, valueAt } from '../../../analyzer/text/json.ts';
import type { Core } from '../core.ts';
import { keptTables, requiredObject } from './holdings.ts';
import { maskedCell, type ResourceQuery } from './page.ts';

export interface Dependant {
  ref: ObjectRef;
  health: Health;
  status: string;
  /** Such as "ready 1/2 · restarts 14". */
  counts: string;
}

/** Objects of one kind that an object runs, selects or owns. */
export interface DependantGroup {
  title: string;
  kind: Kind;
  /** The worst first. */
  rows: Dependant[];
  total: number;
  /** Set if a filter of the kind's table lists the same. */
  query?: ResourceQuery;
}

const MOST_SENT = 300;
const COUNT_TITLES = /^(?:DESIRED|READY|RESTARTS|COMPLETIONS)$/;
const SELECTS_PODS = /^(?:Service|PodDisruptionBudget)$/;
/** These own pods through another kind. */
const OWNS_OWNERS = /^(?:Deployment|DeploymentConfig|CronJob|Prometheus|Alertmanager)$/;

export async function objectDependants(core: Core, snapshotId: string, ref: ObjectRef): Promise<DependantGroup[]> {
  const object = requiredObject(await core.snapshot(snapshotId), ref);
  const tableOf = async (kind: Kind): Promise<ResourceTable | undefined> =>
    (await keptTables(core, snapshotId, [kind]))[0];
  const filtered = async (title: string, kind: Kind, query: ResourceQuery): Promise<DependantGroup> => {
    const table = await tableOf(kind);
    const rows = table ? filterRows(table, { ...query, selector: parseSelector(query.labels ?? '') }) : [];
    return { ...groupOf(title, kind, table, rows), query };
  };

  if (isKind(ref, KINDS.node)) {
    const query = { node: ref.name };
    const [pods, machines, requests] = await Promise.all([
      filtered('Pods', KINDS.pod, query),
      filtered('Machine', KINDS.machine, query),
      filtered('Certificate signing requests', KINDS.csr, query),
    ]);
    return [pods, ...(machines.total > 0 ? [machines] : []), requests];
  }
  if (isKind(ref, KINDS.operator)) {
    const [table, namespaces] = [await tableOf(KINDS.pod), namespacesOfOperator(object)];
    const rows = table ? allRows(table).filter(byRow(table.namespaces, (name) => namespaces.includes(name))) : [];
    return [groupOf('Pods', KINDS.pod, table, rows)];
  }
  if (isKind(ref, KINDS.namespace)) return [await filtered('Pods', KINDS.pod, { namespace: ref.name })];

  const labels = podSelectorOf(object);
  const selected = labels ? [await filtered('Pods', KINDS.pod, { namespace: ref.namespace, labels })] : [];
  const possible = await core.derive(snapshotId, 'possibleOwners');
  const childKinds = possible.filter(({ ownerKinds }) => ownerKinds.includes(ref.kind)).map(({ kind }) => kind);
  const children: { table: ResourceTable; rows: number[] }[] = (await keptTables(core, snapshotId, childKinds)).map(
    (table) => ({
      table,
      rows: ownedRows(table, [ref], textAt(object.body, 'metadata', 'uid')),
    }),
  );
  if (OWNS_OWNERS.test(ref.kind)) {
    const table = await tableOf(KINDS.pod);
    const parents = children.flatMap((child) => child.rows.map((row) => refAt(child.table, row)));
    if (table) children.unshift({ table, rows: ownedRows(table, parents) });
  }
  const owned = children
    .filter(({ rows }) => rows.length > 0)
    .map(({ table, rows }) =>
      groupOf(isKind(table.kind, KINDS.pod) ? 'Pods' : `Owns: ${table.kind.kind}`, table.kind, table, rows),
    );
  return [...selected, ...owned];
}

/** '' if it selects none, or if the selector is not one that the API would accept. */
function podSelectorOf({ ref, body }: KubeObject): string {
  if (!SELECTS_PODS.test(ref.kind)) return '';
  const selector = valueAt(body, 'spec', 'selector');
  const text = ref.kind === 'Service' ? formatLabels(textMapAt(selector)) : formatSelector(selector);
  try {
    return parseSelector(text).length > 0 ? text : '';
  } catch {
    return '';
  }
}

/** An owner is in its child's namespace or in none. The uid tells it from an earlier object of the same name. */
function ownedRows(table: ResourceTable, parents: ObjectRef[], uid = ''): number[] {
  const byName = Map.groupBy(parents, ({ name }) => name);
  const parentsNamed = (owner: Owner): ObjectRef[] =>
    uid && owner.uid && uid !== owner.uid
      ? []
      : (byName.get(owner.name) ?? []).filter(({ kind }) => kind === owner.kind);
  const parentsOf = byRow(table.owners, (owners) => owners.flatMap(parentsNamed));
  return allRows(table).filter((row) =>
    parentsOf(row).some(({ namespace }) => namespace === '' || namespace === valueOf(table.namespaces, row)),
  );
}

function groupOf(title: string, kind: Kind, table: ResourceTable | undefined, rows: number[]): DependantGroup {
  if (!table) return { title, kind, rows: [], total: 0 };
  const urgency = byRow(table.health, (health) => HEALTH_ORDER[health]);
  const isDone = byRow(cellsTitled(table, 'STATUS'), (status) => Number(/^Completed?$/.test(String(status))));
  // Among an operator's pods, its own says most.
  const isOperand = (row: number): number => Number(!valueOf(table.names, row).includes('-operator-'));
  const worstFirst = rows
    .toSorted((a, b) => urgency(a) - urgency(b) || isDone(a) - isDone(b) || isOperand(a) - isOperand(b))
    .slice(0, MOST_SENT);
  return { title, kind, rows: worstFirst.map((row) => dependantAt(table, row)), total: rows.length };
}

function dependantAt(table: ResourceTable, row: number): Dependant {
  const cells = table.columns
    .filter(({ title }) => isStatusTitle(title) || COUNT_TITLES.test(title))
    .map(({ title, cells }) => ({ title, text: String(maskedCell(title, valueOf(cells, row))) }));
  return {
    ref: refAt(table, row),
    health: valueOf(table.health, row),
    status: cells.find(({ title }) => isStatusTitle(title))?.text ?? '',
    counts: cells
      .filter(({ title, text }) => COUNT_TITLES.test(title) && text && !(title === 'RESTARTS' && text === '0'))
      .map(({ title, text }) => `${title.toLowerCase()} ${text}`)
      .join(' · '),
  };
}
