import type { CaseFields } from '#analyzer/casework/case-fields.ts';
import type { TextRange } from '#analyzer/text/range.ts';
import { BUSY_TIMEOUT_MS, sqliteCodeOf, type Connection } from '../sqlite.ts';
import { CaseworkTables } from './casework-tables.ts';
import { openForWriting, openInMemory, standalone, type BorrowFolder } from './connection.ts';
import { CASE_KEY, changeTimesOf, type ChangeTimes } from './copies.ts';
import { checkLibrary, DamagedLibraryError, renewDerivedTable, sound, withoutZeroRuns } from './damage.ts';
import { mergeLibrary } from './merge.ts';
import type { Salvage } from './salvage.ts';

export interface CaseRecord extends CaseFields {
  id: number;
  /** Unique. The command line knows the case by it. */
  name: string;
  /** Markdown. */
  notes: string;
  createdAt: number;
  updatedAt: number;
  closedAt: number | null;
}

type CaseRow = Omit<CaseRecord, 'tags'> & { tags: string };
type PartRow = Omit<SnapshotPart, 'ranges'> & { ranges: string | null };

export interface SnapshotRecord {
  id: string;
  caseId: number;
  number: number;
  /** What was imported. */
  label: string;
  importedAt: number;
}

/** A root of a store that belongs to a snapshot. */
export interface SnapshotPart {
  storeId: string;
  root: string;
  /** Set for a paste, whose text may be shared between snapshots. */
  ranges: TextRange[] | null;
  fingerprint: string;
}

/** All that a snapshot's cache is derived from, besides code and signatures. */
export interface SnapshotDefinition {
  collectedAt: number | null;
  parts: SnapshotPart[];
}

export type DefinedSnapshot = SnapshotRecord & SnapshotDefinition;

const CASE = `SELECT id, name, number, title, customer, status, tags, resolution, notes, created_at AS createdAt,
  updated_at AS updatedAt, closed_at AS closedAt FROM cases`;
const SNAPSHOT = 'SELECT id, case_id AS caseId, number, label, imported_at AS importedAt FROM snapshots';
const PART = 'store_id AS storeId, root, ranges, fingerprint FROM snapshot_parts';

const caseOf = (row: CaseRow): CaseRecord => ({ ...sound(row), tags: JSON.parse(row.tags) as string[] });
function partOf(row: PartRow): SnapshotPart {
  const { storeId, root, ranges, fingerprint } = sound(row);
  return { storeId, root, ranges: JSON.parse(ranges ?? 'null') as TextRange[] | null, fingerprint };
}

/** Backups are compared by this time, so it moves forward even if the clock does not. */
const TOUCH = 'updated_at = max(updated_at + 1, ?)';
const CANNOT_WRITE = /^(?:EACCES|EPERM|EROFS|SQLITE_(?:FULL|READONLY|CANTOPEN|IOERR_(?:SHM|WRITE)))/;
const READERS_AWAITED_MS = 2000;

/** What the user typed, and which stores make up each snapshot. The app and the CLI may have it open together. */
export class Library {
  readonly casework: CaseworkTables;
  private readonly path: string;
  private db: Connection;

  /** Where nothing can be written, it reads a copy in memory, until a change finds that it can. */
  constructor(path: string, mayBeNew: boolean, borrowFolder: BorrowFolder) {
    this.path = path;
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

  /** What `changeTimes` and the copies of the library know the case by. */
  caseKey(id: number): string | undefined {
    return this.db.prepare<[number], string>(`SELECT ${CASE_KEY} FROM cases WHERE id = ?`).pluck().get(id);
  }

  /** Gives the cases that gained something. */
  merge(other: Salvage): CaseRecord[] {
    return this.exclusively(() => mergeLibrary(this.db, other).flatMap((id) => this.caseById(id) ?? []));
  }

  cases(): CaseRecord[] {
    return this.casesThat('ORDER BY updated_at DESC, id DESC');
  }

  caseById(id: number): CaseRecord | undefined {
    return this.casesThat('WHERE id = ?', id)[0];
  }

  caseByName(name: string): CaseRecord | undefined {
    return this.casesThat('WHERE name = ?', name)[0];
  }

  /** The case that was opened from the case file with this checksum. */
  caseByOrigin(checksum: string): CaseRecord | undefined {
    return this.casesThat('WHERE origin = ? ORDER BY id DESC', checksum)[0];
  }

  createCase(name: string, origin: string | null = null): CaseRecord {
    const now = Date.now();
    this.db
      .prepare('INSERT INTO cases (name, created_at, updated_at, origin) VALUES (?, ?, ?, ?)')
      .run(name, now, now, origin);
    return this.caseByName(name) as CaseRecord;
  }

  /** Fingerprints of all that has left or reached a case in case files. */
  exchanged(caseId: number): string[] {
    const select = this.db.prepare<[number], string>('SELECT exchanged FROM cases WHERE id = ?');
    return JSON.parse(select.pluck().get(caseId) ?? '[]') as string[];
  }

  setExchanged(caseId: number, marks: string[]): void {
    this.db.prepare('UPDATE cases SET exchanged = ? WHERE id = ?').run(JSON.stringify(marks), caseId);
  }

  /** Replaces all that is stored of the case itself, so read it in the same transaction. */
  saveCase(record: CaseRecord): void {
    this.db
      .prepare(
        `UPDATE cases SET name = :name, number = :number, title = :title, customer = :customer, status = :status,
           tags = :tags, resolution = :resolution, notes = :notes, created_at = :createdAt, updated_at = :updatedAt,
           closed_at = :closedAt WHERE id = :id`,
      )
      .run({ ...record, tags: JSON.stringify(record.tags), notes: withoutZeroRuns(record.notes) });
  }

  /** Like `saveCase`, for a change that is made now. */
  changeCase(record: CaseRecord): CaseRecord {
    this.saveCase(record);
    this.touchCase(record.id);
    return this.caseById(record.id) ?? record;
  }

  /** Every change to a case or its snapshots must do this, or it would not be backed up. */
  touchCase(id: number): void {
    this.db.prepare(`UPDATE cases SET ${TOUCH} WHERE id = ?`).run(Date.now(), id);
  }

  deleteCase(id: number): void {
    this.db.prepare('DELETE FROM cases WHERE id = ?').run(id);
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

  lastSnapshotNumber(caseId: number): number {
    const select = this.db.prepare<[number], number>('SELECT last_snapshot_number FROM cases WHERE id = ?');
    return select.pluck().get(caseId) ?? 0;
  }

  /** The snapshots of one case or of all with their parts, in two queries however many there are. */
  definedSnapshots(caseId?: number): DefinedSnapshot[] {
    const [filter, values] = caseId === undefined ? ['', []] : ['WHERE case_id = ?', [caseId]];
    const rows = this.db
      .prepare<number[], PartRow & { id: string }>(
        `SELECT snapshot_id AS id, ${PART} WHERE snapshot_id IN (SELECT id FROM snapshots ${filter})
         ORDER BY snapshot_id, position`,
      )
      .all(...values);
    const parts = Map.groupBy(rows, ({ id }) => id);
    return this.db
      .prepare<number[], SnapshotRecord & { collectedAt: number | null }>(
        `SELECT id, case_id AS caseId, number, label, imported_at AS importedAt, collected_at AS collectedAt
         FROM snapshots ${filter} ORDER BY case_id, number`,
      )
      .all(...values)
      .map((snapshot) => ({ ...snapshot, parts: parts.get(snapshot.id)?.map(partOf) ?? [] }));
  }

  snapshots(caseId: number): SnapshotRecord[] {
    return this.db.prepare<[number], SnapshotRecord>(`${SNAPSHOT} WHERE case_id = ? ORDER BY number`).all(caseId);
  }

  snapshot(id: string): SnapshotRecord | undefined {
    return this.db.prepare<[string], SnapshotRecord>(`${SNAPSHOT} WHERE id = ?`).get(id);
  }

  /** The snapshots that came with the same import as this one, itself included. */
  importedWith(snapshotId: string): SnapshotRecord[] {
    return this.db
      .prepare<[string], SnapshotRecord>(
        `${SNAPSHOT} WHERE id IN (SELECT snapshot_id FROM snapshot_parts WHERE position = 0 AND store_id =
           (SELECT store_id FROM snapshot_parts WHERE position = 0 AND snapshot_id = ?)) ORDER BY number`,
      )
      .all(snapshotId);
  }

  snapshotsWith(caseId: number, fingerprint: string): SnapshotRecord[] {
    return this.snapshots(caseId).filter(({ id }) =>
      this.definitionOf(id)?.parts.some((part) => part.fingerprint === fingerprint),
    );
  }

  /** The stores, of any case, that were made of the same bytes. */
  storesWith(fingerprint: string): string[] {
    const select = this.db.prepare<[string], string>(
      'SELECT DISTINCT store_id FROM snapshot_parts WHERE fingerprint = ?',
    );
    return select.pluck().all(fingerprint);
  }

  /** The snapshots that share one root of a store. */
  holdersOf(storeId: string, root: string): { snapshot: SnapshotRecord; part: SnapshotPart }[] {
    return this.db
      .prepare<[string, string], SnapshotRecord>(
        `${SNAPSHOT} WHERE id IN (SELECT snapshot_id FROM snapshot_parts WHERE store_id = ? AND root = ?) ORDER BY number`,
      )
      .all(storeId, root)
      .flatMap((snapshot) =>
        (this.definitionOf(snapshot.id)?.parts ?? [])
          .filter((part) => part.storeId === storeId && part.root === root)
          .map((part) => ({ snapshot, part })),
      );
  }

  definitionOf(snapshotId: string): SnapshotDefinition | undefined {
    const snapshot = this.db
      .prepare<[string], { collectedAt: number | null }>(
        'SELECT collected_at AS collectedAt FROM snapshots WHERE id = ?',
      )
      .get(snapshotId);
    const parts = this.db
      .prepare<[string], PartRow>(`SELECT ${PART} WHERE snapshot_id = ? ORDER BY position`)
      .all(snapshotId)
      .map(partOf);
    return snapshot && { ...snapshot, parts };
  }

  addSnapshot(caseId: number, id: string, label: string, parts: SnapshotPart[]): SnapshotRecord {
    return this.exclusively(() => {
      const importedAt = Date.now();
      const counted = this.db
        .prepare<[number, number], { number: number }>(
          `UPDATE cases SET last_snapshot_number = last_snapshot_number + 1, ${TOUCH} WHERE id = ?
           RETURNING last_snapshot_number AS number`,
        )
        .get(importedAt, caseId);
      if (!counted) throw new Error('The case was deleted during the import.');
      this.db
        .prepare('INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, NULL)')
        .run(id, caseId, counted.number, label, importedAt);
      return this.insertParts(id, parts);
    });
  }

  /** Adds snapshots that keep the numbers and times they had in another library. */
  restoreSnapshots(caseId: number, snapshots: DefinedSnapshot[], lastNumber: number): void {
    this.db.prepare('UPDATE cases SET last_snapshot_number = ? WHERE id = ?').run(lastNumber, caseId);
    const insert = this.db.prepare('INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?)');
    for (const { id, number, label, importedAt, collectedAt, parts } of snapshots) {
      insert.run(id, caseId, number, label, importedAt, collectedAt);
      this.insertParts(id, parts);
    }
  }

  /** The new store holds less than was imported, so importing the same again is no duplicate. */
  replaceStore(oldId: string, newId: string): void {
    this.db
      .prepare('UPDATE snapshot_parts SET store_id = ?, fingerprint = ? WHERE store_id = ?')
      .run(newId, newId, oldId);
  }

  /** Points a snapshot at another store of the same bytes, in which its roots may have other names. */
  relinkStore(snapshotId: string, oldId: string, newId: string, newRoots: Map<string, string>): void {
    const update = this.db.prepare(
      'UPDATE snapshot_parts SET store_id = ?, root = ? WHERE snapshot_id = ? AND store_id = ? AND root = ?',
    );
    for (const [root, newRoot] of newRoots) update.run(newId, newRoot, snapshotId, oldId, root);
    this.touchCaseOf(snapshotId);
  }

  addParts(snapshotId: string, parts: SnapshotPart[]): SnapshotRecord {
    this.touchCaseOf(snapshotId);
    return this.insertParts(snapshotId, parts);
  }

  setRanges(snapshotId: string, storeId: string, root: string, ranges: TextRange[]): void {
    this.db
      .prepare('UPDATE snapshot_parts SET ranges = ? WHERE snapshot_id = ? AND store_id = ? AND root = ?')
      .run(JSON.stringify(ranges), snapshotId, storeId, root);
    this.touchCaseOf(snapshotId);
  }

  setCollectionTime(snapshotId: string, time: number | null): void {
    this.exclusively(() => {
      this.db.prepare('UPDATE snapshots SET collected_at = ? WHERE id = ?').run(time, snapshotId);
      this.touchCaseOf(snapshotId);
    });
  }

  deleteSnapshot(id: string): void {
    this.touchCaseOf(id);
    this.db.prepare('DELETE FROM snapshots WHERE id = ?').run(id);
  }

  /** The ids of all snapshots and of all stores that they use. */
  idsInUse(): Set<string> {
    return new Set(
      this.db.prepare<[], string>('SELECT id FROM snapshots UNION SELECT store_id FROM snapshot_parts').pluck().all(),
    );
  }

  close(): void {
    this.db.close();
  }

  private insertParts(snapshotId: string, parts: SnapshotPart[]): SnapshotRecord {
    const snapshot = this.snapshot(snapshotId);
    if (!snapshot) throw new Error('The snapshot was deleted during the import.');
    const insert = this.db.prepare(
      `INSERT INTO snapshot_parts
       SELECT :snapshotId, count(*), :storeId, :root, :ranges, :fingerprint FROM snapshot_parts WHERE snapshot_id = :snapshotId`,
    );
    for (const part of parts) insert.run({ ...part, snapshotId, ranges: part.ranges && JSON.stringify(part.ranges) });
    return snapshot;
  }

  private touchCaseOf(snapshotId: string): void {
    const caseId = this.snapshot(snapshotId)?.caseId;
    if (caseId !== undefined) this.touchCase(caseId);
  }

  private casesThat(clause: string, ...values: (string | number)[]): CaseRecord[] {
    return this.db
      .prepare<(string | number)[], CaseRow>(`${CASE} ${clause}`)
      .all(...values)
      .map(caseOf);
  }
}
