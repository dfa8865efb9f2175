import { connect, NewerFormatError, sqliteCodeOf, type Connection } from '../sqlite.ts';
import { openInMemory } from './connection.ts';
import { checkLibrary, isLibraryDamage } from './damage.ts';

/** Works on copies of the library: backups, and those that were set aside. */

/** When each case last changed, by its key. Every change to a case moves that time forward. */
export type ChangeTimes = Map<string, number>;

/** An id alone may have gone to another case in an older copy that was put back. */
export const CASE_KEY = `id || '_' || created_at`;

export function changeTimesOf(db: Connection): ChangeTimes {
  return new Map(db.prepare<[], [string, number]>(`SELECT ${CASE_KEY}, updated_at FROM cases`).raw().all());
}

/** Null if it cannot be read. */
export function changeTimesOfCopy(path: string): ChangeTimes | null {
  try {
    return withCopy(path, { readonly: true }, changeTimesOf);
  } catch (error) {
    if (sqliteCodeOf(error) === null) throw error;
    return null;
  }
}

export function isSoundCopy(path: string): boolean {
  let db: Connection | undefined;
  try {
    checkLibrary((db = openInMemory(path, false)));
    return true;
  } catch (error) {
    if (isLibraryDamage(error) || error instanceof NewerFormatError) return false;
    throw error;
  } finally {
    db?.close();
  }
}

/**
 * Leaves no trace of some cases and snapshots in a copy, and gives the stores that only they used. `inPlace` needs no
 * room on the disk, but a crash meanwhile ruins the copy.
 */
export function removeFromCopy(path: string, caseKeys: string[], snapshotIds: string[], inPlace: boolean): string[] {
  return withCopy(path, {}, (db) => {
    db.exec(`PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
      PRAGMA journal_mode = ${inPlace ? 'MEMORY' : 'DELETE'}`);
    const stores = db.prepare<[], string>('SELECT DISTINCT store_id FROM snapshot_parts').pluck();
    const before = stores.all();
    for (const key of caseKeys) db.prepare(`DELETE FROM cases WHERE ${CASE_KEY} = ?`).run(key);
    for (const id of snapshotIds) db.prepare('DELETE FROM snapshots WHERE id = ?').run(id);
    db.exec('VACUUM');
    const after = new Set(stores.all());
    return before.filter((id) => !after.has(id));
  });
}

export function withCopy<T>(path: string, options: { readonly?: boolean }, work: (db: Connection) => T): T {
  const db = connect(path, { ...options, fileMustExist: true });
  try {
    return work(db);
  } finally {
    db.close();
  }
}
