import { BUSY_TIMEOUT_MS, sqliteCodeOf, type Connection } from '../sqlite.ts';
import { CaseTables, type CaseRecord } from './case-tables.ts';
import { CaseworkTables } from './casework-tables.ts';
import { openForWriting, openInMemory, standalone, type BorrowFolder } from './connection.ts';
import { changeTimesOf, type ChangeTimes } from './copies.ts';
import { checkLibrary, DamagedLibraryError, renewDerivedTable } from './damage.ts';
import { mergeLibrary } from './merge.ts';
import type { Salvage } from './salvage.ts';
import { SnapshotTables } from './snapshot-tables.ts';

const CANNOT_WRITE = /^(?:EACCES|EPERM|EROFS|SQLITE_(?:FULL|READONLY|CANTOPEN|IOERR_(?:SHM|WRITE)))/;
const READERS_AWAITED_MS = 2000;

/** The file that holds what the user typed and imported. The app and the CLI may have it open together. */
export class Library {
  readonly caseTables: CaseTables;
  readonly snapshotTables: SnapshotTables;
  readonly casework: CaseworkTables;
  private readonly path: string;
  private db: Connection;

  /** Where nothing can be written, it reads a copy in memory, until a change finds that it can. */
  constructor(path: string, mayBeNew: boolean, borrowFolder: BorrowFolder) {
    this.path = path;
    this.caseTables = new CaseTables(() => this.db);
    this.snapshotTables = new SnapshotTables(
      () => this.db,
      (work) => this.exclusively(work),
    );
    this.casework = new CaseworkTables(() => this.db);
    try {
      this.db = openForWriting(path, mayBeNew);
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && CANNOT_WRITE.test(String(error.code)))) throw error;
      this.db = openInMemory(path, mayBeNew, borrowFolder);
    }
  }

  get isWritable(): boolean {
    return this.db.open && !this.db.memory;
  }

  /** Runs `work` as one transaction, while no other process can write. */
  exclusively<T>(work: () => T): T {
    if (this.db.memory) {
      const [copy, file] = [this.db, openForWriting(this.path, true)];
      this.db = file;
      copy.close();
    }
    return this.db.transaction(work).immediate();
  }

  /** Runs reads that must see one state. */
  consistently<T>(work: () => T): T {
    return this.db.transaction(work).deferred();
  }

  /** Reads all of it, and throws if what the user stored is damaged. Any other damage is mended. */
  check(): void {
    if (checkLibrary(this.db) || !this.isWritable) return;
    renewDerivedTable(this.db);
    if (!checkLibrary(this.db)) throw new DamagedLibraryError('its pages do not add up');
  }

  /** The bytes of a file that holds all that the library does now. */
  image(): Buffer {
    return standalone(this.db.serialize());
  }

  changeTimes(): ChangeTimes {
    return changeTimesOf(this.db);
  }

  /** Gives the cases that gained something. */
  merge(other: Salvage): CaseRecord[] {
    return this.exclusively(() => mergeLibrary(this.db, other).flatMap((id) => this.caseTables.caseById(id) ?? []));
  }

  /**
   * Leaves no trace of deleted rows in the library's files. `secure_delete` misses the copies that moving a row between
   * pages leaves, and the write-ahead log. False if another process was reading all the while, and kept the log.
   */
  scrub(): boolean {
    this.db.pragma(`busy_timeout = ${READERS_AWAITED_MS}`);
    const emptyLog = (): boolean => this.db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
    try {
      if (!emptyLog()) return false;
      this.db.exec('VACUUM');
      return emptyLog();
    } catch (error) {
      if (sqliteCodeOf(error) === 'SQLITE_BUSY') return false;
      // What was written of the log would take the last room on the disk.
      emptyLog();
      throw error;
    } finally {
      this.db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  close(): void {
    this.db.close();
  }
}
