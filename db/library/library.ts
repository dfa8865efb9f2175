import type { TextRange } from '../../analyzer/paste/paste.ts';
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
      .prepare<[string], Omit<SnapshotPart, 'ranges'> & { ranges: string | null }>(
        'SELECT store_id AS storeId, root, ranges, fingerprint FROM snapshot_parts WHERE snapshot_id = ? ORDER BY position',
      )
      .all(snapshotId)
      .map((part) => ({ ...part, ranges: JSON.parse(part.ranges ?? 'null') as TextRange[] | null }));
    return snapshot && { ...snapshot, parts };
  }

  addSnapshot(caseId: number, id: string, label: string, parts: SnapshotPart[]): SnapshotRecord {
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
        .prepare('INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, NULL)')
        .run(id, caseId, counted.number, label, importedAt);
      return this.addParts(id, parts);
    });
  }

  addParts(snapshotId: string, parts: SnapshotPart[]): SnapshotRecord {
    const snapshot = this.snapshot(snapshotId);
    if (!snapshot) throw new Error('The snapshot was deleted during the import.');
    const insert = this.db.prepare(
      `INSERT INTO snapshot_parts
       SELECT :snapshotId, count(*), :storeId, :root, :ranges, :fingerprint FROM snapshot_parts WHERE snapshot_id = :snapshotId`,
    );
    for (const part of parts) insert.run({ ...part, snapshotId, ranges: part.ranges && JSON.stringify(part.ranges) });
    return snapshot;
  }

  setRanges(snapshotId: string, storeId: string, root: string, ranges: TextRange[]): void {
    this.db
      .prepare('UPDATE snapshot_parts SET ranges = ? WHERE snapshot_id = ? AND store_id = ? AND root = ?')
      .run(JSON.stringify(ranges), snapshotId, storeId, root);
  }

  setCollectionTime(snapshotId: string, time: number | null): void {
    this.db.prepare('UPDATE snapshots SET collected_at = ? WHERE id = ?').run(time, snapshotId);
  }

  deleteSnapshot(id: string): void {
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
}
