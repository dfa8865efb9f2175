import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { removeFromCopy } from '#db/library/copies.ts';
import { isDamage, sqliteCodeOf } from '#db/sqlite.ts';
import { moveIntoPlace, namesIn, tryToRemove } from '../disk/disk.ts';
import { reasonOf } from '../disk/errors.ts';
import { isAbandoned, removeWorkspace } from '../disk/workspace.ts';
import type { Home } from '../home.ts';
import { ID, libraryCopiesIn, placeIn, SALVAGED, storeIdsIn } from './layout.ts';
import type { Removal } from './removals.ts';

const CACHE = new RegExp(`^(${ID})\\.db(?:-journal)?$`);
const WORKSPACE = new RegExp(`^${ID}$`);
const HELD = 'Another program has it open, or it is protected.';

/** What is deleted but still on the disk. Each later sweep tries again. */
export interface Leftover {
  path: string;
  reason: string;
}

/** Carries out the recorded removals, clears up after dead processes, and sets aside the stores that nothing explains. */
export function sweep(home: Home): Leftover[] {
  const { library, removals } = home;
  // A dead import may be what fills the disk. Only a workspace that is still empty needs the library's lock.
  if (!library.isWritable) {
    for (const path of workspacesOf(home)) if (namesIn(path).length > 1) removeIfAbandoned(path);
    return [];
  }
  if (choresOf(home, []).length + removals.all().length === 0) return [];
  const leftovers: Leftover[] = [];
  // The files go first, which makes room for rewriting the library.
  const deletions = library.exclusively(() => {
    const present = new Set([...library.snapshotTables.idsInUse(), ...library.changeTimes().keys()]);
    // Its transaction failed, or it is the store of an import that did not.
    for (const removal of removals.all()) if (present.has(removal.id)) removals.forget(removal);
    const due = removals.all().filter(({ id }) => !present.has(id));
    for (const { id, kind } of due)
      if (kind === 'store' && removeStore(home, id, leftovers)) removals.forget({ id, kind });
    for (const chore of choresOf(home, leftovers)) chore();
    return due.filter(({ kind }) => kind !== 'store');
  });
  return deletions.length > 0 ? [...leftovers, ...removeTraces(home, deletions)] : leftovers;
}

function choresOf(home: Home, leftovers: Leftover[]): (() => void)[] {
  const { stores, caches, setAside } = home.folders;
  const inUse = home.library.snapshotTables.idsInUse();
  const doomed = new Set(home.removals.all().map(({ id }) => id));
  const move = (id: string, from: string, to: string) => (): void => {
    try {
      moveIntoPlace(join(from, `${id}.db`), placeIn(to, `${id}.db`));
    } catch {
      // It is as safe where it is.
    }
  };
  return [
    ...storeIdsIn(stores).flatMap((id) => (inUse.has(id) || doomed.has(id) ? [] : move(id, stores, setAside))),
    ...storeIdsIn(setAside).flatMap((id) =>
      inUse.has(id) && !existsSync(home.storePath(id)) ? move(id, setAside, stores) : [],
    ),
    ...namesIn(caches).flatMap((name) => {
      const id = CACHE.exec(name)?.[1];
      return id === undefined || inUse.has(id) ? [] : () => remove(join(caches, name), leftovers);
    }),
    ...workspacesOf(home).map((path) => () => removeIfAbandoned(path)),
  ];
}

function workspacesOf({ folders: { work } }: Home): string[] {
  return namesIn(work).flatMap((name) => (WORKSPACE.test(name) ? join(work, name) : []));
}

function removeIfAbandoned(workspace: string): void {
  if (isAbandoned(workspace)) removeWorkspace(workspace);
}

function remove(path: string, leftovers: Leftover[]): boolean {
  const isGone = tryToRemove(path);
  if (!isGone) leftovers.push({ path, reason: HELD });
  return isGone;
}

function removeStore({ folders }: Home, id: string, leftovers: Leftover[]): boolean {
  return [folders.stores, folders.setAside].every((folder) => remove(join(folder, `${id}.db`), leftovers));
}

/** Takes deleted cases and snapshots out of the library's free space, and out of every copy of it. */
function removeTraces(home: Home, deletions: Removal[]): Leftover[] {
  const { library, folders, removals } = home;
  const leftovers: Leftover[] = [];
  const idsOf = (wanted: Removal['kind']): string[] => deletions.flatMap(({ kind, id }) => (kind === wanted ? id : []));
  try {
    if (!library.scrub()) leftovers.push({ path: home.libraryPath, reason: 'Another program is reading it.' });
  } catch (error) {
    if (sqliteCodeOf(error) === null) throw error;
    leftovers.push({ path: home.libraryPath, reason: reasonOf(error) });
  }
  library.exclusively(() => {
    const inUse = library.snapshotTables.idsInUse();
    for (const folder of [folders.backups, folders.setAside]) {
      for (const { path } of libraryCopiesIn(folder)) {
        try {
          // A copy that was set aside may be the only one of other cases, so it is not put at risk.
          const storeIds = removeFromCopy(path, idsOf('case'), idsOf('snapshot'), folder === folders.backups);
          for (const id of storeIds.filter((storeId) => !inUse.has(storeId)))
            if (!removeStore(home, id, leftovers)) removals.record({ kind: 'store', id });
        } catch (error) {
          if (isDamage(error) || sqliteCodeOf(error) === 'SQLITE_ERROR') remove(path, leftovers);
          else leftovers.push({ path, reason: reasonOf(error) });
        }
      }
      // Nothing can be taken out of these.
      for (const name of namesIn(folder))
        if (name.endsWith(SALVAGED) || name.endsWith('.partial')) remove(join(folder, name), leftovers);
    }
    if (leftovers.length === 0) for (const deletion of deletions) removals.forget(deletion);
  });
  return leftovers;
}
