import type { CaseFields } from '#analyzer/casework/case-fields.ts';
import type { Connection } from '../sqlite.ts';
import { CASE_KEY } from './copies.ts';
import { sound, withoutZeroRuns } from './damage.ts';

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

const CASE = `SELECT id, name, number, title, customer, status, tags, resolution, notes, created_at AS createdAt,
  updated_at AS updatedAt, closed_at AS closedAt FROM cases`;
/** Backups are compared by this time, so it moves forward even if the clock does not. */
export const TOUCH = 'updated_at = max(updated_at + 1, ?)';

const caseOf = (row: CaseRow): CaseRecord => ({ ...sound(row), tags: JSON.parse(row.tags) as string[] });

/** Each case's own fields and notes. */
export class CaseTables {
  private readonly connection: () => Connection;

  constructor(connection: () => Connection) {
    this.connection = connection;
  }

  private get db(): Connection {
    return this.connection();
  }

  /** What `Library.changeTimes` and the copies of the library know the case by. */
  caseKey(id: number): string | undefined {
    return this.db.prepare<[number], string>(`SELECT ${CASE_KEY} FROM cases WHERE id = ?`).pluck().get(id);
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

  private casesThat(clause: string, ...values: (string | number)[]): CaseRecord[] {
    return this.db
      .prepare<(string | number)[], CaseRow>(`${CASE} ${clause}`)
      .all(...values)
      .map(caseOf);
  }
}
