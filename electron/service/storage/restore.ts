import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isOpenElsewhere } from '#db/library/connection.ts';
import { isSoundCopy } from '#db/library/copies.ts';
import { emptyLibrary } from '#db/library/damage.ts';
import type { Library } from '#db/library/library.ts';
import { moveIntoPlace, replaceFile, tryToRemove } from '../disk/disk.ts';
import { openLibraryIn } from '../home.ts';
import { describeDamage, isLibraryDamage } from './faults.ts';
import { foldersOf, libraryCopiesIn, libraryCopyName, placeIn } from './layout.ts';

export interface Restoration {
  /** Null if there was no sound backup. */
  backupTime: number | null;
  /** How many newer backups were damaged too. */
  passedOver: number;
}

/** Reads the whole library. Null if it is sound. */
export function findLibraryDamage(homePath: string): string | null {
  let library: Library | undefined;
  try {
    if (existsSync(homePath)) (library = openLibraryIn(homePath)).check();
    return null;
  } catch (error) {
    if (isLibraryDamage(error)) return describeDamage(homePath, error);
    throw error;
  } finally {
    library?.close();
  }
}

/**
 * Puts the newest sound backup in the place of a damaged library, and sets that aside. This process must not have it
 * open. Null if it is sound.
 */
export function restoreLibrary(homePath: string): Restoration | null {
  const damage = findLibraryDamage(homePath);
  if (damage === null) return null;
  const { backups, setAside } = foldersOf(homePath);
  const path = join(homePath, 'library.db');
  const hasContents = Boolean(statSync(path, { throwIfNoEntry: false })?.size);
  // What that process went on to save would go into a file that is no longer the library.
  if (hasContents && isOpenElsewhere(path))
    throw new Error(
      `${damage} Another Casebook has it open, so nothing was changed. Choose Repair in that window's File menu, or quit it first.`,
    );

  const all = libraryCopiesIn(backups);
  const backup = all.findLast((copy) => isSoundCopy(copy.path));
  const newer = all.filter(({ time }) => time > (backup?.time ?? -Infinity));
  // Written first, so that a full disk changes nothing.
  const restored = `${path}.restored`;
  replaceFile(restored, backup ? readFileSync(backup.path) : emptyLibrary());

  for (const copy of newer) moveIntoPlace(copy.path, placeIn(setAside, basename(copy.path)));
  const time = Math.max(Date.now(), ...[...all, ...libraryCopiesIn(setAside)].map((copy) => copy.time + 1));
  for (const ending of hasContents ? ['', '-wal'] : [])
    if (existsSync(path + ending)) moveIntoPlace(path + ending, placeIn(setAside, libraryCopyName(time) + ending));
  for (const ending of ['-wal', '-shm', '-journal']) tryToRemove(path + ending);
  moveIntoPlace(restored, path);
  return { backupTime: backup?.time ?? null, passedOver: newer.length };
}
