import { randomUUID } from 'node:crypto';
import { copyFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unique } from '#analyzer/text/words.ts';
import type { DefinedSnapshot, SnapshotRecord } from '#db/library/snapshot-tables.ts';
import type { WorkerPool } from '../../workers/pool.ts';
import type { Core } from '../core.ts';
import { syncFile } from '../disk/disk.ts';

/** A store that has just been written into a workspace. */
interface FreshStore {
  path: string;
  fingerprint: string;
  roots: string[];
}

/** Puts a copy of it in the place of each damaged store of the same bytes, in any case. Gives the snapshots mended. */
export async function mendStores({ home }: Core, pool: WorkerPool, fresh: FreshStore): Promise<SnapshotRecord[]> {
  const { library } = home;
  const holders = (storeId: string): DefinedSnapshot[] =>
    library.snapshotTables.definedSnapshots().filter(({ parts }) => parts.some((part) => part.storeId === storeId));
  const mended: SnapshotRecord[] = [];
  for (const oldId of library.snapshotTables.storesWith(fresh.fingerprint)) {
    const parts = holders(oldId).flatMap((snapshot) => snapshot.parts.filter(({ storeId }) => storeId === oldId));
    const newRoots = matchRoots(unique(parts.map(({ root }) => root)), fresh.roots);
    if (!newRoots || (await pool.run('isSoundStore', home.storePath(oldId)))) continue;
    const newId = randomUUID();
    const copy = join(dirname(fresh.path), `${newId}.db`);
    await copyFile(fresh.path, copy);
    await syncFile(copy);
    library.exclusively(() => {
      home.publishStore(copy, newId);
      home.removals.record({ kind: 'store', id: oldId });
      for (const { id } of holders(oldId)) {
        library.snapshotTables.relinkStore(id, oldId, newId, newRoots);
        mended.push(library.snapshotTables.snapshot(id) as SnapshotRecord);
      }
    });
  }
  return mended;
}

/** A root starts with the name of its input, which may have been renamed since. Null unless each has one match. */
function matchRoots(old: string[], fresh: string[]): Map<string, string> | null {
  const withinInput = (root: string): string => root.replace(/^[^/]*/, '');
  const pairs = old.flatMap((root): [string, string][] => {
    const matches = fresh.includes(root) ? [root] : fresh.filter((other) => withinInput(other) === withinInput(root));
    return matches.length === 1 ? matches.map((match) => [root, match]) : [];
  });
  return new Set(pairs.map(([, match]) => match)).size === old.length ? new Map(pairs) : null;
}
