import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { DefinedSnapshot, SnapshotPart } from '#db/library/snapshot-tables.ts';
import type { CaseFileJobs } from '../../workers/case-file/case-file-worker.ts';
import { WorkerPool } from '../../workers/pool.ts';
import { workerUrl } from '../../workers/worker-url.ts';
import type { Core } from '../core.ts';
import { tryToRemove } from '../disk/disk.ts';
import type { Workspace } from '../disk/workspace.ts';
import { removeOlderBackups } from '../storage/backups.ts';
import { isOutOfRoom } from '../storage/faults.ts';
import { listCases, storesOf } from './listing.ts';

export interface Deleted {
  /** Set if some of it is still on the disk. */
  warning: string | null;
}

export async function deleteCase(core: Core, id: number): Promise<Deleted> {
  const { library, removals } = core.home;
  const snapshots = library.snapshotTables.definedSnapshots(id);
  await commitDeletion(core, snapshots, storesOf(snapshots), () => {
    const key = library.caseTables.caseKey(id);
    if (key !== undefined) removals.record({ kind: 'case', id: key });
    for (const storeId of storesOf(library.snapshotTables.definedSnapshots(id)))
      removals.record({ kind: 'store', id: storeId });
    library.caseTables.deleteCase(id);
  });
  return removeTraces(core, snapshots);
}

/** A store that it shares with other snapshots is written again without its part. */
export async function deleteSnapshot(core: Core, id: string): Promise<Deleted> {
  const { home } = core;
  const { library, removals } = home;
  const caseId = library.snapshotTables.snapshot(id)?.caseId;
  const before = caseId === undefined ? [] : library.snapshotTables.definedSnapshots(caseId);
  const doomed = before.find((snapshot) => snapshot.id === id);
  if (!doomed) throw new Error('This snapshot no longer exists.');
  const others = before.filter((snapshot) => snapshot !== doomed);
  const shared = storesOf([doomed]).filter((storeId) => storesOf(others).includes(storeId));
  const own = storesOf([doomed]).filter((storeId) => !shared.includes(storeId));
  const sharers = others.filter(({ parts }) => parts.some(({ storeId }) => shared.includes(storeId)));
  const partsIn = (storeId: string, snapshots: DefinedSnapshot[]): SnapshotPart[] =>
    snapshots.flatMap(({ parts }) => parts.filter((part) => part.storeId === storeId));

  const pool = new WorkerPool<CaseFileJobs>(workerUrl('case-file-worker'));
  let workspace: Workspace | undefined;
  const prunedPath = (storeId: string): string => join((workspace ??= home.openWorkspace()).path, `${storeId}.db`);
  try {
    // This keeps the sharers' headlines, which go with their caches.
    listCases(core, doomed.caseId);
    await withRoomMade(core, [doomed, ...sharers], [], async () => {
      for (const storeId of shared) {
        const [kept, removed] = [partsIn(storeId, sharers), partsIn(storeId, [doomed])];
        tryToRemove(prunedPath(storeId));
        await pool.run('pruneStore', { from: home.storePath(storeId), to: prunedPath(storeId), kept, removed });
      }
    });
    const newIds = new Map(shared.map((storeId) => [storeId, randomUUID()]));
    await commitDeletion(core, shared.length > 0 ? null : [doomed], own, () => {
      if (JSON.stringify(library.snapshotTables.definedSnapshots(caseId)) !== JSON.stringify(before))
        throw new Error('The case changed meanwhile, so nothing was deleted. Try again.');
      removals.record({ kind: 'snapshot', id });
      for (const storeId of storesOf([doomed])) removals.record({ kind: 'store', id: storeId });
      for (const sharer of sharers) tryToRemove(home.cachePath(sharer.id));
      library.snapshotTables.deleteSnapshot(id);
      for (const [storeId, newId] of newIds) {
        home.publishStore(prunedPath(storeId), newId);
        library.snapshotTables.replaceStore(storeId, newId);
      }
    });
  } finally {
    await pool.close();
    workspace?.release();
  }
  return removeTraces(core, [doomed, ...sharers]);
}

/** `freed` is null for a deletion that cannot be tried twice. */
async function commitDeletion(
  core: Core,
  freed: DefinedSnapshot[] | null,
  storeIds: string[],
  change: () => void,
): Promise<void> {
  const { library } = core.home;
  const commit = (): void => {
    // Rows go with their snapshot, which a damaged derived table would prevent.
    library.check();
    library.exclusively(change);
  };
  await (freed ? withRoomMade(core, freed, storeIds, commit) : commit());
}

/** Deleting takes a little room itself. On a full disk, files that are to go anyway go first. */
async function withRoomMade(
  core: Core,
  snapshots: DefinedSnapshot[],
  storeIds: string[],
  work: () => void | Promise<void>,
): Promise<void> {
  const { home } = core;
  const waysToMakeRoom = [
    async (): Promise<void> => {
      await Promise.all(snapshots.map(({ id }) => core.letGoOf(id)));
      for (const { id } of snapshots) tryToRemove(home.cachePath(id));
    },
    (): void => storeIds.forEach((id) => tryToRemove(home.storePath(id))),
    (): unknown => removeOlderBackups(home),
  ];
  for (const makeRoom of waysToMakeRoom) {
    try {
      return await work();
    } catch (error) {
      if (!isOutOfRoom(error)) throw error;
      await makeRoom();
    }
  }
  await work();
}

/** The caches of all these snapshots go, since even those that stay were made from a store that held the deleted part. */
async function removeTraces(core: Core, snapshots: DefinedSnapshot[]): Promise<Deleted> {
  const { home } = core;
  await Promise.all(snapshots.map(({ id }) => core.letGoOf(id)));
  for (const { id } of snapshots) if (home.library.snapshotTables.snapshot(id)) tryToRemove(home.cachePath(id));
  const lines = home.sweep().map(({ path, reason }) => `${path}: ${reason}`);
  const headline = 'It is deleted, but some of its data is still on the disk. Casebook removes that as soon as it can.';
  return { warning: lines.length > 0 ? [headline, ...lines].join('\n') : null };
}
