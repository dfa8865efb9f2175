import { deletionOf, describeAct } from '#analyzer/audit/trail.ts';
import { describeRef, isKind, type Kind, type KubeObject, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { withNames, type NamedKind } from '#analyzer/objects/names.ts';
import { joinTables } from '#analyzer/objects/tables/table.ts';
import type { HeldKind } from '#analyzer/snapshot/reader.ts';
import { formatTime } from '#analyzer/text/time.ts';
import type { KeptTable } from '../../workers/derive/resources.ts';
import { THREADS } from '../../workers/pool.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';

export type ListedKind = NamedKind & HeldKind;

const ROWS_WORTH_A_THREAD = 8000;

/** By their first part. */
const joinedTables = new WeakMap<KeptTable, KeptTable>();
const kindsBySnapshot = new WeakMap<SnapshotData, ListedKind[]>();

export function heldKinds(data: SnapshotData): ListedKind[] {
  const kinds = kindsBySnapshot.get(data) ?? data.cache.kinds().map(withNames);
  kindsBySnapshot.set(data, kinds);
  return kinds;
}

export function heldKind(data: SnapshotData, kind: Kind): ListedKind | undefined {
  return heldKinds(data).find((held) => isKind(held, kind));
}

/** A table of many rows is made in parts, by several threads at once. */
export async function keptTable(core: Core, snapshotId: string, { group, kind }: Kind): Promise<KeptTable> {
  const total = heldKind(await core.snapshot(snapshotId), { group, kind })?.count ?? 0;
  const length = Math.max(1, Math.min(THREADS, Math.floor(total / ROWS_WORTH_A_THREAD)));
  // Only the kind's name is passed on, because the input is what the table is kept under.
  if (length === 1) return core.derive(snapshotId, 'resourceTable', { group, kind });
  const count = Math.ceil(total / length);
  const partAt = (at: number): Promise<KeptTable> =>
    core.derive(snapshotId, 'resourceTable', { group, kind }, { first: at * count, count });
  const [first, ...others] = await Promise.all([
    partAt(0),
    ...Array.from({ length: length - 1 }, (_, at) => partAt(at + 1)),
  ]);
  const table = joinedTables.get(first) ?? {
    ...joinTables(first, others),
    problems: [first, ...others].flatMap(({ problems }) => problems),
  };
  joinedTables.set(first, table);
  return table;
}

/** The tables of those kinds that the snapshot holds. */
export async function keptTables(core: Core, snapshotId: string, kinds: Kind[]): Promise<KeptTable[]> {
  const data = await core.snapshot(snapshotId);
  return Promise.all(kinds.filter((kind) => heldKind(data, kind)).map((kind) => keptTable(core, snapshotId, kind)));
}

export function requiredObject(data: SnapshotData, ref: ObjectRef): KubeObject {
  const object = data.object(ref);
  if (object) return object;
  throw new Error(
    data.problemWith(ref)?.message ?? `${describeRef(ref)} is not in this snapshot.${howItWent(data, ref)}`,
  );
}

/** A sentence to add on who deleted an object, or '' if no audit log tells. */
export function howItWent(data: SnapshotData, ref: ObjectRef): string {
  const act = deletionOf(ref, data.graph);
  return act ? ` It was ${describeAct(act)} on ${formatTime(act.at)} (${act.source}:${act.line}).` : '';
}
