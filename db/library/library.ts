import { connect, formatVersion, migrate, type Connection } from '../sqlite.ts';
import { LIBRARY_MIGRATIONS } from './migrations.ts';

export interface CaseRecord {
  id: number;
  name: string;
  createdAt: number;
  updatedAt: number;
}

export interface SnapshotRecord {
  id: string;
  caseId: number;
  number: number;
  /** What was imported. */
  label: string;
  importedAt: number;
}

/** A folder of a store that belongs to a snapshot. */
export interface SnapshotRoot {
  storeId: string;
  root: string;
}

const CASE = 'SELECT id, name, created_at AS createdAt, updated_at AS updatedAt FROM cases';
const SNAPSHOT = 'SELECT id, case_id AS caseId, number, label, imported_at AS importedAt FROM snapshots';

/** What the user typed, and which stores make up each snapshot. The app and the CLI may have it open together. */
export class Library {
  private readonly db: Connection;

  constructor(path: string) {
    this.db = connect(path);
    try {
      formatVersion(this.db, LIBRARY_MIGRATIONS);
      migrate(this.db, LIBRARY_MIGRATIONS);
      this.db.pragma('journal_mode = WAL');
      this.db.pragma('synchronous = FULL');
      this.db.pragma('secure_delete = ON');
      this.db.pragma('foreign_keys = ON');
    } catch (error) {
      this.db.close();
      throw error;
    }
  }

  /** Runs `work` as one transaction, while no other process can write. */
  exclusively<T>(work: () => T): T {
    return this.db.transaction(work).immediate();
  }

  cases(): CaseRecord[] {
    return this.db.prepare<[], CaseRecord>(`${CASE} ORDER BY updated_at DESC, id DESC`).all();
  }

  caseById(id: number): CaseRecord | undefined {
    return this.db.prepare<[number], CaseRecord>(`${CASE} WHERE id = ?`).get(id);
  }

  caseByName(name: string): CaseRecord | undefined {
    return this.db.prepare<[string], CaseRecord>(`${CASE} WHERE name = ?`).get(name);
  }

  createCase(name: string): CaseRecord {
    const now = Date.now();
    const { lastInsertRowid } = this.db
      .prepare('INSERT INTO cases (name, created_at, updated_at) VALUES (?, ?, ?)')
      .run(name, now, now);
    return { id: Number(lastInsertRowid), name, createdAt: now, updatedAt: now };
  }

  renameCase(id: number, name: string): void {
    this.db.prepare('UPDATE cases SET name = ? WHERE id = ?').run(name, id);
  }

  deleteCase(id: number): void {
    this.db.prepare('DELETE FROM cases WHERE id = ?').run(id);
    // The write-ahead log still holds the deleted rows.
    this.db.pragma('wal_checkpoint(TRUNCATE)');
  }

  snapshots(caseId: number): SnapshotRecord[] {
    return this.db.prepare<[number], SnapshotRecord>(`${SNAPSHOT} WHERE case_id = ? ORDER BY number`).all(caseId);
  }

  snapshot(id: string): SnapshotRecord | undefined {
    return this.db.prepare<[string], SnapshotRecord>(`${SNAPSHOT} WHERE id = ?`).get(id);
  }

  rootsOf(snapshotId: string): SnapshotRoot[] {
    return this.db
      .prepare<[string], SnapshotRoot>(
        'SELECT store_id AS storeId, root FROM snapshot_roots WHERE snapshot_id = ? ORDER BY position',
      )
      .all(snapshotId);
  }

  addSnapshot(caseId: number, id: string, label: string, roots: SnapshotRoot[]): SnapshotRecord {
    return this.exclusively(() => {
      const importedAt = Date.now();
      const counted = this.db
        .prepare<[number, number], { number: number }>(
          `UPDATE cases SET last_snapshot_number = last_snapshot_number + 1, updated_at = ? WHERE id = ?
           RETURNING last_snapshot_number AS number`,
        )
        .get(importedAt, caseId);
      if (!counted) throw new Error('The case was deleted during the import.');
      this.db
        .prepare('INSERT INTO snapshots VALUES (?, ?, ?, ?, ?)')
        .run(id, caseId, counted.number, label, importedAt);
      const addRoot = this.db.prepare('INSERT INTO snapshot_roots VALUES (?, ?, ?, ?)');
      roots.forEach(({ storeId, root }, position) => addRoot.run(id, position, storeId, root));
      return { id, caseId, number: counted.number, label, importedAt };
    });
  }

  /** The ids of all snapshots and of all stores that they use. */
  idsInUse(): Set<string> {
    return new Set(
      this.db.prepare<[], string>('SELECT id FROM snapshots UNION SELECT store_id FROM snapshot_roots').pluck().all(),
    );
  }

  close(): void {
    this.db.close();
  }
}
