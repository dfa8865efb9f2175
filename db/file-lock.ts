import { connect, sqliteCodeOf } from './sqlite.ts';

/**
 * Takes an exclusive lock on a file, and returns the function that releases it; null if it is held already.
 * SQLite's locks are the operating system's, so they end with the process, however it dies.
 */
export function tryLock(path: string): (() => void) | null {
  const db = connect(path, { timeout: 0 });
  try {
    // Without a journal on the disk it works on a full one too.
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => db.close();
  } catch (error) {
    db.close();
    if (sqliteCodeOf(error) === 'SQLITE_BUSY') return null;
    throw error;
  }
}
