import type { SnapshotData } from '../workers/snapshot-data.ts';
import type { Core } from './core.ts';

export interface SnapshotLink {
  id: string;
  number: number;
}

/** The snapshots of the same case that have what this one lacks. One that would first have to be rebuilt is passed over. */
export async function otherSnapshotsWhere(
  core: Core,
  id: string,
  has: (data: SnapshotData) => boolean,
): Promise<SnapshotLink[]> {
  const { library } = core.home;
  const found: SnapshotLink[] = [];
  for (const other of library.snapshotTables.snapshots(library.snapshotTables.snapshot(id)?.caseId ?? -1))
    if (other.id !== id && core.headlineOf(other.id) && has(await core.snapshot(other.id)))
      found.push({ id: other.id, number: other.number });
  return found;
}
