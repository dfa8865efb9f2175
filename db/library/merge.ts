import { sqliteCodeOf, type Connection } from '../sqlite.ts';
import { displacedText, keepInNotes, type Row } from './displaced-text.ts';
import type { Salvage } from './salvage.ts';

const HEADING = 'Recovered from another copy of this case';

/** A case of the other library, as it stands in this one. */
interface Match {
  id: number;
  /** Whether the other library's rows win. */
  isNewer: boolean;
  isChanged: boolean;
  displaced: string[];
}

/**
 * Adds what another library holds to this one, and gives the ids of the cases that gained by it. Where both have a row,
 * that of the case which changed last stands. Nothing is removed. Run it in a transaction.
 */
export function mergeLibrary(db: Connection, other: Salvage): number[] {
  return new Merge(db, other).run();
}

class Merge {
  private readonly db: Connection;
  private readonly other: Salvage;
  /** By the other library's case id. */
  private readonly matches = new Map<unknown, Match>();
  private readonly otherCaseOfSnapshot: Map<unknown, unknown>;

  constructor(db: Connection, other: Salvage) {
    this.db = db;
    this.other = other;
    this.otherCaseOfSnapshot = new Map(this.rows('snapshots').map((row) => [row.id, row.case_id]));
  }

  run(): number[] {
    for (const row of this.rows('cases')) this.mergeCase(row);
    const withParts = new Set(this.rows('snapshot_parts').map((row) => row.snapshot_id));
    for (const row of this.rows('snapshots')) if (withParts.has(row.id)) this.mergeSnapshot(row);
    for (const [table, rows] of this.other.rows)
      if (!['cases', 'snapshots', 'conclusions'].includes(table)) for (const row of rows) this.mergeRow(table, row);
    for (const row of this.rows('conclusions')) this.mergeConclusion(row);

    const changed = [...this.matches.values()].filter((match) => match.isChanged);
    for (const { id, displaced } of changed) keepInNotes(this.db, id, HEADING, displaced);
    return changed.map(({ id }) => id);
  }

  private mergeCase(row: Row): void {
    const own =
      this.one('cases WHERE created_at = :created_at AND (id = :id OR name = :name)', row) ??
      this.caseThatSharesSnapshot(row.id);
    if (!own) return void this.addCase(row.id, row);
    const isNewer = Number(row.updated_at) > Number(own.updated_at);
    const isPartial = this.other.partialCases.has(row.id ?? null);
    const name = this.one('cases WHERE name = :name', row) ? own.name : row.name;
    const lastNumber = Math.max(Number(own.last_snapshot_number), Number(row.last_snapshot_number));
    const wins = isNewer && !isPartial;
    const winner = { ...(wins ? { ...own, ...row, name } : own), id: own.id, last_snapshot_number: lastNumber } as Row;
    const columns = Object.keys(own).map((column) => `${column} = :${column}`);
    this.db.prepare(`UPDATE cases SET ${columns.join()} WHERE id = :id`).run(winner);
    // An older copy may have been put back for the sake of its notes.
    const displaced = displacedText('cases', wins ? { notes: own.notes ?? '' } : row, winner);
    this.matches.set(row.id, { id: Number(own.id), isNewer, isChanged: wins || displaced.length > 0, displaced });
  }

  private addCase(otherId: unknown, row: Row): Match {
    let name = String(row.name);
    for (let copy = 2; this.one('cases WHERE name = :name', { name }); copy++) name = `${String(row.name)} (${copy})`;
    const id = this.insert('cases', { ...row, name, id: this.one('cases WHERE id = :id', row) ? null : row.id } as Row);
    const match = { id, isNewer: true, isChanged: true, displaced: [] };
    this.matches.set(otherId, match);
    return match;
  }

  /** The case's own row may be what was damaged. */
  private matchFor(otherId: unknown): Match {
    const known = this.matches.get(otherId);
    if (known) return known;
    const own = this.caseThatSharesSnapshot(otherId);
    const now = Date.now();
    if (!own) return this.addCase(otherId, { id: null, name: 'Recovered case', created_at: now, updated_at: now });
    const match = { id: Number(own.id), isNewer: false, isChanged: false, displaced: [] };
    this.matches.set(otherId, match);
    return match;
  }

  private caseThatSharesSnapshot(otherId: unknown): Row | undefined {
    const ids = JSON.stringify([...this.otherCaseOfSnapshot].flatMap(([id, owner]) => (owner === otherId ? [id] : [])));
    return this.one(
      'cases WHERE id IN (SELECT case_id FROM snapshots WHERE id IN (SELECT value FROM json_each(:ids)))',
      {
        ids,
      },
    );
  }

  private mergeSnapshot(row: Row): void {
    const match = this.matchFor(row.case_id);
    if (this.one('snapshots WHERE id = :id', row)) {
      if (match.isNewer) this.db.prepare('UPDATE snapshots SET collected_at = :collected_at WHERE id = :id').run(row);
      return;
    }
    const own = { ...row, case_id: match.id };
    const last = Number(this.one('cases WHERE id = :case_id', own)?.last_snapshot_number);
    const isTaken = this.one('snapshots WHERE case_id = :case_id AND number = :number', own);
    const number = isTaken ? last + 1 : Number(row.number);
    this.insert('snapshots', { ...own, number });
    this.db.prepare('UPDATE cases SET last_snapshot_number = ? WHERE id = ?').run(Math.max(last, number), match.id);
    match.isChanged = true;
  }

  private mergeConclusion(other: Row): void {
    const match = this.matchFor(other.case_id);
    const snapshot = this.one('snapshots WHERE id = :snapshot_id', other);
    const row: Row = { ...other, case_id: match.id, snapshot_id: snapshot?.id ?? null };
    const own = this.one('conclusions WHERE case_id = :case_id', row);
    if (own && Object.keys(row).every((column) => own[column] === row[column])) return;
    // One that was withdrawn since is in the notes, and must not come back.
    const notes = String(this.one('cases WHERE id = :case_id', row)?.notes);
    const wins = match.isNewer || (!own && !notes.includes(String(row.title)));
    const isStored = wins && this.tryToReplace('conclusions', row);
    const displaced = isStored ? displacedText('conclusions', own ?? {}, row) : displacedText('conclusions', row, own);
    match.displaced.push(...displaced);
    match.isChanged ||= isStored || displaced.length > 0;
  }

  /** Any row that belongs to a snapshot. */
  private mergeRow(table: string, row: Row): void {
    const keys = this.db.prepare<[string], string>('SELECT name FROM pragma_table_info(?) WHERE pk').pluck().all(table);
    const own = this.one(`${table} WHERE ${keys.map((key) => `${key} = :${key}`).join(' AND ')}`, row);
    if (own && Object.keys(row).every((column) => own[column] === row[column])) return;
    const snapshot = this.one('snapshots WHERE id = :snapshot_id', row);
    const displaced = displacedText(table, row, own);
    if (!snapshot && displaced.length === 0) return;
    if (snapshot && !this.otherCaseOfSnapshot.has(row.snapshot_id))
      this.otherCaseOfSnapshot.set(row.snapshot_id, snapshot.case_id);
    const match = this.matchFor(this.otherCaseOfSnapshot.get(row.snapshot_id));
    const isStored = snapshot !== undefined && (!own || match.isNewer) && this.tryToReplace(table, row);
    if (!isStored) match.displaced.push(...displaced);
    match.isChanged ||= isStored || displaced.length > 0;
  }

  private tryToReplace(table: string, row: Row): boolean {
    try {
      this.insert(table, row, 'REPLACE');
      return true;
    } catch (error) {
      if (!sqliteCodeOf(error)?.startsWith('SQLITE_CONSTRAINT')) throw error;
      return false;
    }
  }

  private insert(table: string, row: Row, verb = 'INSERT'): number {
    const columns = Object.keys(row);
    const values = columns.map((column) => `:${column}`);
    return Number(
      this.db.prepare(`${verb} INTO ${table} (${columns.join()}) VALUES (${values.join()})`).run(row).lastInsertRowid,
    );
  }

  private one(source: string, values: Row): Row | undefined {
    return this.db.prepare<Row, Row>(`SELECT * FROM ${source}`).get(values);
  }

  private rows(table: string): Row[] {
    return this.other.rows.get(table) ?? [];
  }
}
