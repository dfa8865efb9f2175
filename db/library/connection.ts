import { accessSync, constants, copyFileSync, chmodSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connect, formatVersion, migrate, sqliteCodeOf, type Connection } from '../sqlite.ts';
import { DamagedLibraryError } from './damage.ts';
import { LIBRARY_MIGRATIONS } from './migrations.ts';

export type BorrowFolder = () => { path: string; release(): void };

/** `mayBeNew` is false where an empty library would stand for the loss of a full one. */
export function openForWriting(path: string, mayBeNew: boolean): Connection {
  // SQLite would go on to make read-only files beside it, which outlast the cause.
  demandWritable(path);
  return prepared(connect(path), mayBeNew, [
    'journal_mode = WAL',
    'synchronous = FULL',
    'secure_delete = ON',
    // VACUUM would otherwise copy the library to the system's temporary folder.
    'temp_store = MEMORY',
    'foreign_keys = ON',
  ]);
}

/** Even reading a library in place takes a writable folder with some room. A copy in memory takes neither. */
export function openInMemory(path: string, mayBeNew: boolean, borrowFolder?: BorrowFolder): Connection {
  const hasLog = borrowFolder && statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;
  const image = hasLog ? imageWithLog(path, borrowFolder) : readFileSync(path);
  return prepared(connect(standalone(image)), mayBeNew, ['query_only = ON']);
}

/** Marks the bytes of a database as needing no write-ahead log. */
export function standalone(image: Buffer): Buffer {
  return image.length < 20 ? image : image.fill(1, 18, 20);
}

/** It must not be open in this process. */
export function isOpenElsewhere(path: string): boolean {
  const db = connect(path, { timeout: 1000, fileMustExist: true });
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    return false;
  } catch (error) {
    return sqliteCodeOf(error) === 'SQLITE_BUSY';
  } finally {
    db.close();
  }
}

function prepared(db: Connection, mayBeNew: boolean, pragmas: string[]): Connection {
  try {
    if (formatVersion(db, LIBRARY_MIGRATIONS) === 0 && !mayBeNew) throw new DamagedLibraryError('it is empty');
    migrate(db, LIBRARY_MIGRATIONS);
    for (const pragma of pragmas) db.pragma(pragma);
    // The first read is what needs room for the log's index.
    db.pragma('user_version');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A process that was killed leaves its last changes in the log. */
function imageWithLog(path: string, borrowFolder: BorrowFolder): Buffer {
  if (isWritable(path)) return imageOf(path);
  const folder = borrowFolder();
  const copy = join(folder.path, 'library.db');
  try {
    for (const ending of ['', '-wal']) {
      copyFileSync(path + ending, copy + ending);
      chmodSync(copy + ending, 0o600);
    }
    return imageOf(copy);
  } finally {
    folder.release();
  }
}

function imageOf(path: string): Buffer {
  const db = connect(path);
  try {
    // This keeps the log's index in memory, so it takes no room on the disk.
    db.pragma('locking_mode = EXCLUSIVE');
    return db.serialize();
  } finally {
    db.close();
  }
}

function demandWritable(path: string): void {
  for (const entry of [dirname(path), path]) accessSync(entry, constants.W_OK);
}

function isWritable(path: string): boolean {
  try {
    demandWritable(path);
    return true;
  } catch {
    return false;
  }
}
