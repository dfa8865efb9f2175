import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DamagedLibraryError } from '#db/library/damage.ts';
import { Library } from '#db/library/library.ts';
import { moveIntoPlace, namesIn, OWNER_ONLY, tryToRemove } from './disk/disk.ts';
import { reasonOf } from './disk/errors.ts';
import { createScratchHome, sweepScratchHomes } from './disk/scratch-home.ts';
import { claimFolder, type Workspace } from './disk/workspace.ts';
import { backUp, compareNewestBackup } from './storage/backups.ts';
import { dataFolderFault, isDiskFault } from './storage/faults.ts';
import { foldersOf } from './storage/layout.ts';
import { Removals } from './storage/removals.ts';
import { sweep, type Leftover } from './storage/sweep.ts';

export interface HomeOptions {
  /** It lasts for one command, and needs no backup. */
  isScratch?: boolean;
  warn?: (message: string) => void;
}

/** Refuses to start an empty library where there are signs of a full one. */
export function openLibraryIn(homePath: string): Library {
  const { stores, backups, setAside } = foldersOf(homePath);
  const path = join(homePath, 'library.db');
  const mayBeNew = [stores, backups, setAside].every((folder) => namesIn(folder).length === 0);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (!size && !mayBeNew)
    throw new DamagedLibraryError(`it is ${size === 0 ? 'empty' : 'missing'}, but imported data remains`);
  // The folder may be one that the user made, with wider permissions.
  if (size === undefined) closeSync(openSync(path, 'a', 0o600));
  return new Library(path, mayBeNew, createScratchHome);
}

/**
 * The data folder. Files enter `stores` and `caches`, and leave them, only while the library is locked, so a sweep in
 * one process never meets a half-published import of another.
 */
export class Home {
  readonly path: string;
  readonly libraryPath: string;
  readonly folders: ReturnType<typeof foldersOf>;
  readonly library: Library;
  readonly removals: Removals;
  private readonly options: HomeOptions;
  /** Holds the caches for which the data folder has no place, until this process ends. */
  private spare: Workspace | undefined;
  private readonly spareCaches = new Map<string, string>();

  constructor(path: string, options: HomeOptions = {}) {
    this.path = path;
    this.libraryPath = join(path, 'library.db');
    this.folders = foldersOf(path);
    this.removals = new Removals(path);
    this.options = options;
    try {
      for (const folder of [this.folders.stores, this.folders.caches, this.folders.work])
        mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
    } catch (error) {
      if (!isDiskFault(error) || !existsSync(this.libraryPath)) throw error;
    }
    this.library = openLibraryIn(path);
    try {
      // Before any change makes an older copy of the library look like the later one.
      if (compareNewestBackup(this) === 'ahead') this.backUpOrWarn();
      this.sweep();
      sweepScratchHomes();
    } catch (error) {
      this.library.close();
      throw error;
    }
  }

  storePath(storeId: string): string {
    return join(this.folders.stores, `${storeId}.db`);
  }

  cachePath(snapshotId: string): string {
    return this.spareCaches.get(snapshotId) ?? join(this.folders.caches, `${snapshotId}.db`);
  }

  openWorkspace(): Workspace {
    return this.library.exclusively(() => {
      const path = join(this.folders.work, randomUUID());
      mkdirSync(path, { mode: OWNER_ONLY });
      return claimFolder(path);
    });
  }

  /** Call it in the transaction that puts the store to use, and sweep afterwards. Unless that commits, the store goes. */
  publishStore(from: string, storeId: string): void {
    this.removals.record({ kind: 'store', id: storeId });
    moveIntoPlace(from, this.storePath(storeId));
  }

  publishCache(from: string, snapshotId: string): void {
    this.dropSpareCache(snapshotId);
    moveIntoPlace(from, this.cachePath(snapshotId));
  }

  /** Has `write` make a snapshot's cache in the system's temporary folder. */
  async writeSpareCache(snapshotId: string, write: (path: string) => Promise<void>): Promise<void> {
    const path = join((this.spare ??= createScratchHome()).path, `${randomUUID()}.db`);
    await write(path);
    this.dropSpareCache(snapshotId);
    this.spareCaches.set(snapshotId, path);
  }

  dropSpareCache(snapshotId: string): void {
    if (this.spareCaches.has(snapshotId)) tryToRemove(this.cachePath(snapshotId));
    this.spareCaches.delete(snapshotId);
  }

  sweep(): Leftover[] {
    return sweep(this);
  }

  /** Closing twice does no harm. */
  close(): void {
    this.backUpOrWarn();
    this.library.close();
    this.spare?.release();
    this.spare = undefined;
  }

  private backUpOrWarn(): void {
    try {
      if (!this.options.isScratch) backUp(this);
    } catch (error) {
      this.options.warn?.(`The library was not backed up. ${dataFolderFault(this.path, error) ?? reasonOf(error)}`);
    }
  }
}
