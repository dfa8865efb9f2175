import { deletionOf, describeAct } from '../../../analyzer/audit/trail.ts';
import { describeRef, isKind, type Kind, type KubeObject, type ObjectRef } from '../../../analyzer/manifests/refs.ts';
import { withNames, type NamedKind } from '../../../analyzer/objects/names.ts';
import type { HeldKind } from '../../../analyzer/snapshot/reader.ts';
import { formatTime } from '../../../analyzer/text/time.ts';
import type { KeptTable } from '../../workers/derive/resources.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';

export type ListedKind = NamedKind & HeldKind;

const kindsBySnapshot = new WeakMap<SnapshotData, ListedKind[]>();

export function heldKinds(data: SnapshotData): ListedKind[] {
  const kinds = kindsBySnapshot.get(data) ?? data.cache.kinds().map(withNames);
  kindsBySnapshot.set(data, kinds);
  return kinds;
}

export function heldKind(data: SnapshotData, kind: Kind): ListedKind | undefined {
  return heldKinds(data).find((held) => isKind(held, kind));
}

/** Only the kind's name is passed on, because the input is what the table is kept under. */
export function keptTable(core: Core, snapshotId: string, { group, kind }: Kind): Promise<KeptTable> {
  return core.derive(snapshotId, 'resourceTable', { group, kind });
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
