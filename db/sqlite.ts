import Database from 'better-sqlite3';

export type Connection = Database.Database;

/** The file was written by a later release, and is left as it is. */
export class NewerFormatError extends Error {}

export const BUSY_TIMEOUT_MS = 30_000;

/** Bytes are opened as a copy in memory. */
export function connect(source: string | Buffer, options: Database.Options = {}): Connection {
  return new Database(source, { timeout: BUSY_TIMEOUT_MS, ...options });
}

/** For a file that nobody reads until it is complete, and that is thrown away after a crash. */
export function createScratch(path: string): Connection {
  const db = connect(path);
  db.unsafeMode(true);
  db.pragma('journal_mode = OFF');
  db.pragma('synchronous = OFF');
  db.unsafeMode(false);
  return db;
}

export function formatVersion(db: Connection, migrations: readonly string[]): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new NewerFormatError(`${db.name} was written by a newer release of Casebook. Update Casebook to open it.`);
  }
  return version;
}

/** Applies the steps that the file has not had yet. A released step is never edited; a change is a new step. */
export function migrate(db: Connection, migrations: readonly string[]): void {
  if (formatVersion(db, migrations) === migrations.length) return;
  db.transaction(() => {
    // Read again under the lock: another process may have been first.
    for (const step of migrations.slice(formatVersion(db, migrations))) db.exec(step);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

export function sqliteCodeOf(error: unknown): string | null {
  return error instanceof Database.SqliteError ? error.code : null;
}

/** Whether SQLite found the file itself to be broken. */
export function isDamage(error: unknown): boolean {
  return /^SQLITE_(?:CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(sqliteCodeOf(error) ?? '');
}
