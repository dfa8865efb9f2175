import type { TextRange } from '#analyzer/text/range.ts';
import type { Connection } from '../sqlite.ts';
import { TOUCH } from './case-tables.ts';
import { sound } from './damage.ts';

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

const SNAPSHOT = 'SELECT id, case_id AS caseId, number, label, imported_at AS importedAt FROM snapshots';
const PART = 'store_id AS storeId, root, ranges, fingerprint FROM snapshot_parts';

function partOf(row: PartRow): SnapshotPart {
  const { storeId, root, ranges, fingerprint } = sound(row);
  return { storeId, root, ranges: JSON.parse(ranges ?? 'null') as TextRange[] | null, fingerprint };
}

/** Runs `work` as one transaction that may write. */
type Exclusively = <T>(work: () => T) => T;

/** The snapshots of each case, and which stores make them up. */
export class SnapshotTables {
  private readonly connection: () => Connection;
  private readonly exclusively: Exclusively;

  constructor(connection: () => Connection, exclusively: Exclusively) {
    this.connection = connection;
    this.exclusively = exclusively;
  }

  private get db(): Connection {
    return this.connection();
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
    this.db
      .prepare(`UPDATE cases SET ${TOUCH} WHERE id = (SELECT case_id FROM snapshots WHERE id = ?)`)
      .run(Date.now(), snapshotId);
  }
}
