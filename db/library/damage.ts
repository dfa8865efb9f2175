import { connect, isDamage, migrate, sqliteCodeOf, type Connection } from '../sqlite.ts';
import { LIBRARY_MIGRATIONS } from './migrations.ts';

export class DamagedLibraryError extends Error {}

/** The one table that holds nothing of the user's, and is filled again from the caches. */
const DERIVED_TABLE = 'digests';

/** SQLite cannot tell that the last page of a long row was zeroed. Such a page holds over 3,500 bytes of the row. */
const ZEROED_PAGE = '\0'.repeat(3000);

export function isLibraryDamage(error: unknown): boolean {
  return error instanceof DamagedLibraryError || isDamage(error);
}

export function isZeroed(row: object): boolean {
  return Object.values(row).join('').includes(ZEROED_PAGE);
}

export function sound<Row extends object>(row: Row): Row {
  if (isZeroed(row)) throw new DamagedLibraryError('a part of it was overwritten with zeros');
  return row;
}

/** For text that may come from a broken log, which must not pass for damage later. */
export function withoutZeroRuns(text: string): string {
  return text.replace(/\0{512,}/g, '\uFFFD');
}

function withEmptyLibrary<T>(read: (db: Connection) => T): T {
  const db = connect(':memory:');
  try {
    migrate(db, LIBRARY_MIGRATIONS);
    return read(db);
  } finally {
    db.close();
  }
}

export function emptyLibrary(): Buffer {
  return withEmptyLibrary((db) => db.serialize());
}

/** By table, the statement that makes it in the present format. */
function librarySchema(): Map<string, string> {
  const sql = `SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid`;
  return new Map(withEmptyLibrary((db) => db.prepare<[], [string, string]>(sql).raw().all()));
}

export function userTables(): string[] {
  return [...librarySchema().keys()].filter((table) => table !== DERIVED_TABLE);
}

/** Throws if anything of the user's is damaged. False if only the rest of the file is. */
export function checkLibrary(db: Connection): boolean {
  const passes = (scope: string): boolean => {
    try {
      return db.pragma(`integrity_check(${scope})`, { simple: true }) === 'ok';
    } catch (error) {
      if (isDamage(error) || sqliteCodeOf(error) === 'SQLITE_ERROR') return false;
      throw error;
    }
  };
  for (const table of userTables()) {
    if (!passes(table)) throw new DamagedLibraryError(`its table of ${table} is broken`);
    for (const row of db.prepare<[], object>(`SELECT * FROM ${table}`).iterate()) sound(row);
  }
  return passes('1');
}

/** Writes the library anew with an empty derived table. A broken table cannot be dropped, so it is forgotten. */
export function renewDerivedTable(db: Connection): void {
  db.unsafeMode(true);
  try {
    db.pragma('writable_schema = ON');
    db.prepare('DELETE FROM sqlite_schema WHERE tbl_name = ?').run(DERIVED_TABLE);
  } finally {
    db.pragma('writable_schema = RESET');
    db.unsafeMode(false);
  }
  db.exec('VACUUM');
  db.exec(librarySchema().get(DERIVED_TABLE)?.replace('CREATE TABLE', '$& IF NOT EXISTS') ?? '');
}
