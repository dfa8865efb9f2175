import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '#analyzer/text/words.ts';
import { isLibraryDamage } from '#db/library/damage.ts';
import { codeOf, reasonOf } from '../disk/errors.ts';

export { isLibraryDamage };

/** SQLite reports a full disk as such, but a quota, a file size limit or its log's index as a failed write. */
const OUT_OF_ROOM = /^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(?:WRITE|SHMSIZE))$/;
const REFUSED = /^(?:EACCES|EPERM|EROFS|SQLITE_(?:READONLY|CANTOPEN|IOERR|PERM))/;

export function isOutOfRoom(error: unknown): boolean {
  return OUT_OF_ROOM.test(codeOf(error));
}

export function isDiskFault(error: unknown): boolean {
  return isOutOfRoom(error) || REFUSED.test(codeOf(error));
}

export function describeDamage(homePath: string, error: unknown): string {
  return `The library ${join(homePath, 'library.db')} is damaged: ${messageOf(error)}.`;
}

/** Null unless the error comes from the state of the data folder, whose own words would name neither it nor the cause. */
export function dataFolderFault(homePath: string, error: unknown): string | null {
  if (isLibraryDamage(error))
    return `${describeDamage(homePath, error)} \`casebook repair\`, or Repair in the window's File menu, restores it.`;
  if (codeOf(error).startsWith('SQLITE_BUSY'))
    return `Another program keeps the library in ${homePath} locked. Close it, and try again.`;
  const path = error instanceof Error && 'path' in error ? String(error.path) : homePath;
  if (!(path.startsWith(homePath) || homePath.startsWith(path))) return null;
  // Making a folder with its parents on a read-only disk fails as if a parent were missing.
  const refusal = isDiskFault(error) || codeOf(error) === 'ENOENT' ? refusalToWrite(homePath) : null;
  if (refusal) return `The data folder ${homePath} cannot be written. ${refusal}`;
  if (!isDiskFault(error)) return null;
  if (isOutOfRoom(error) || isFull(homePath)) return `There is no room left in ${homePath}.`;
  return `The data folder ${homePath} cannot be used: ${messageOf(error)}.`;
}

export function explained(homePath: string, error: unknown): unknown {
  const fault = dataFolderFault(homePath, error);
  return fault === null ? error : new Error(fault, { cause: error });
}

/** Null if the folder can be written, or made. */
export function refusalToWrite(folder: string): string | null {
  if (!existsSync(folder) && dirname(folder) !== folder) return refusalToWrite(dirname(folder));
  try {
    for (const path of ['', 'library.db', 'stores', 'caches', 'work'].map((name) => join(folder, name)))
      if (existsSync(path)) accessSync(path, constants.W_OK);
    return null;
  } catch (error) {
    return codeOf(error) === 'EROFS' ? reasonOf(error) : 'It is read-only for you: permission is denied.';
  }
}

export function isFull(folder: string): boolean {
  return existsSync(folder) && statfsSync(folder).bavail === 0;
}
