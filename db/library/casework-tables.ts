import type { JudgedFinding, Pin, PinTarget, StoredVerdict } from '#analyzer/casework/casework.ts';
import type { Conclusion } from '#analyzer/casework/conclusion.ts';
import type { Digest } from '#analyzer/casework/digest.ts';
import { sqliteCodeOf, type Connection } from '../sqlite.ts';
import { checkLibrary, renewDerivedTable, sound, withoutZeroRuns } from './damage.ts';
import { displacedConclusion, displacedText, keepInNotes, type ConclusionWords, type Row } from './displaced-text.ts';

interface SummaryEdits {
  snapshotId: string;
  audience: string;
  json: string;
}

export interface StoredDigest {
  cacheMark: string;
  digest: Digest;
}

const OF_CASE = 'WHERE snapshot_id IN (SELECT id FROM snapshots WHERE case_id = ?)';
const VERDICT = `SELECT snapshot_id AS snapshotId, finding_id AS findingId, verdict, reason, decided_at AS decidedAt,
  finding FROM verdicts`;

/** The part of the library that holds the user's work on a case and its snapshots. */
export class CaseworkTables {
  private readonly connection: () => Connection;

  constructor(connection: () => Connection) {
    this.connection = connection;
  }

  private get db(): Connection {
    return this.connection();
  }

  /** Oldest first. */
  pins(caseId: number): Pin[] {
    return this.db
      .prepare<[number], Omit<Pin, 'target'> & { target: string }>(
        `SELECT id, snapshot_id AS snapshotId, target, title, text, comment, created_at AS createdAt FROM pins
         ${OF_CASE} ORDER BY created_at, rowid`,
      )
      .all(caseId)
      .map((row) => ({ ...sound(row), target: JSON.parse(row.target) as PinTarget }));
  }

  addPin(pin: Pin): void {
    this.db
      .prepare('INSERT INTO pins VALUES (:snapshotId, :id, :target, :title, :text, :comment, :createdAt)')
      .run({ ...pin, target: JSON.stringify(pin.target), text: withoutZeroRuns(pin.text) });
  }

  pinComment(snapshotId: string, id: string): string | undefined {
    const select = this.db.prepare<string[], string>('SELECT comment FROM pins WHERE snapshot_id = ? AND id = ?');
    return select.pluck().get(snapshotId, id);
  }

  setPinComment(snapshotId: string, id: string, comment: string): void {
    this.db.prepare('UPDATE pins SET comment = ? WHERE snapshot_id = ? AND id = ?').run(comment, snapshotId, id);
  }

  removePin(snapshotId: string, id: string): void {
    this.db.prepare('DELETE FROM pins WHERE snapshot_id = ? AND id = ?').run(snapshotId, id);
  }

  /** Those of one case, or of all. Oldest first. */
  verdicts(caseId?: number): StoredVerdict[] {
    const [filter, values] = caseId === undefined ? ['', []] : [OF_CASE, [caseId]];
    return this.db
      .prepare<number[], Omit<StoredVerdict, 'finding'> & { finding: string }>(
        `${VERDICT} ${filter} ORDER BY decided_at, rowid`,
      )
      .all(...values)
      .map((row) => ({ ...sound(row), finding: JSON.parse(row.finding) as JudgedFinding }));
  }

  setVerdict(verdict: StoredVerdict): void {
    this.db
      .prepare(
        'INSERT OR REPLACE INTO verdicts VALUES (:snapshotId, :findingId, :verdict, :reason, :decidedAt, :finding)',
      )
      .run({ ...verdict, finding: JSON.stringify(verdict.finding) });
  }

  removeVerdict(snapshotId: string, findingId: string): void {
    this.db.prepare('DELETE FROM verdicts WHERE snapshot_id = ? AND finding_id = ?').run(snapshotId, findingId);
  }

  hasDecisions(caseId: number): boolean {
    return this.conclusion(caseId) !== null || this.verdicts(caseId).length > 0;
  }

  /** By case id. That of one case, or those of all. */
  conclusions(caseId?: number): Map<number, Conclusion> {
    const [filter, values] = caseId === undefined ? ['', []] : ['WHERE case_id = ?', [caseId]];
    const rows = this.db
      .prepare<number[], { id: number; details: string }>(
        `SELECT case_id AS id, snapshot_id AS snapshotId, title, explanation, fix, prevention, decided_at AS decidedAt,
           details FROM conclusions ${filter}`,
      )
      .all(...values);
    return new Map(
      rows.map(sound).map(({ id, details, ...row }) => [id, { ...row, ...JSON.parse(details) } as Conclusion]),
    );
  }

  conclusion(caseId: number): Conclusion | null {
    return this.conclusions(caseId).get(caseId) ?? null;
  }

  setConclusion(caseId: number, conclusion: Conclusion): void {
    const { snapshotId, title, explanation, fix, prevention, decidedAt, ...details } = conclusion;
    const texts = [title, explanation, fix, prevention].map(withoutZeroRuns);
    this.db
      .prepare('INSERT OR REPLACE INTO conclusions VALUES (?, ?, ?, ?, ?, ?, ?, ?)')
      .run(caseId, snapshotId, ...texts, decidedAt, JSON.stringify(details));
  }

  /** Removes it. What was typed in it, and `successor` lacks, goes into the notes. */
  retireConclusion(caseId: number, successor: ConclusionWords | null): void {
    const old = this.conclusion(caseId);
    if (old) this.keepInNotes(caseId, 'An earlier conclusion', displacedConclusion(old, successor));
    this.db.prepare('DELETE FROM conclusions WHERE case_id = ?').run(caseId);
  }

  keepInNotes(caseId: number, heading: string, paragraphs: string[]): void {
    keepInNotes(this.db, caseId, heading, paragraphs);
  }

  summaryEdits(snapshotId: string, audience: string): string | null {
    const select = this.db.prepare<string[], { json: string }>(
      'SELECT json FROM summary_edits WHERE snapshot_id = ? AND audience = ?',
    );
    return sound(select.get(snapshotId, audience) ?? { json: null }).json;
  }

  allSummaryEdits(caseId: number): SummaryEdits[] {
    return this.db
      .prepare<[number], SummaryEdits>(
        `SELECT snapshot_id AS snapshotId, audience, json FROM summary_edits ${OF_CASE} ORDER BY audience`,
      )
      .all(caseId)
      .map(sound);
  }

  /** Null removes them. */
  saveSummaryEdits(snapshotId: string, audience: string, json: string | null): void {
    if (json === null)
      this.db.prepare('DELETE FROM summary_edits WHERE snapshot_id = ? AND audience = ?').run(snapshotId, audience);
    else this.db.prepare('INSERT OR REPLACE INTO summary_edits VALUES (?, ?, ?)').run(snapshotId, audience, json);
  }

  /**
   * For a snapshot that merges into another. Where both have a verdict or edits, the receiver's stand, and what was
   * typed in the others goes into the notes.
   */
  handOver(caseId: number, fromSnapshotId: string, toSnapshotId: string): void {
    const displaced = ['pins', 'verdicts', 'summary_edits'].flatMap((table) => {
      this.db
        .prepare(`UPDATE OR IGNORE ${table} SET snapshot_id = ? WHERE snapshot_id = ?`)
        .run(toSnapshotId, fromSnapshotId);
      const left = this.db.prepare<[string], Row>(`SELECT * FROM ${table} WHERE snapshot_id = ?`).all(fromSnapshotId);
      return left.flatMap((row) => displacedText(table, row));
    });
    this.keepInNotes(caseId, 'From a snapshot that was merged into another', displaced);
    this.db.prepare('UPDATE conclusions SET snapshot_id = ? WHERE snapshot_id = ?').run(toSnapshotId, fromSnapshotId);
    this.db
      .prepare(
        `UPDATE pins SET target = json_set(target, '$.otherSnapshotId', ?) WHERE target ->> 'otherSnapshotId' = ?`,
      )
      .run(toSnapshotId, fromSnapshotId);
  }

  /** By snapshot id. Those of one case, or of all. They only save time, so a damaged table counts as an empty one. */
  digests(caseId?: number): Map<string, StoredDigest> {
    const [filter, values] = caseId === undefined ? ['', []] : [OF_CASE, [caseId]];
    try {
      const rows = this.db
        .prepare<number[], [string, string, string]>(`SELECT snapshot_id, cache_mark, json FROM digests ${filter}`)
        .raw()
        .all(...values);
      return new Map(rows.map(([id, cacheMark, json]) => [id, { cacheMark, digest: parseDigest(json) }]));
    } catch {
      this.renewDigests();
      return new Map();
    }
  }

  /** Passes over a snapshot that another process has deleted meanwhile. */
  saveDigest(snapshotId: string, { cacheMark, digest }: StoredDigest): void {
    this.db
      .prepare('INSERT OR REPLACE INTO digests SELECT id, ?, ? FROM snapshots WHERE id = ?')
      .run(cacheMark, JSON.stringify(digest), snapshotId);
  }

  private renewDigests(): void {
    try {
      // Writing a library anew that has other damage too could spread it.
      checkLibrary(this.db);
      renewDerivedTable(this.db);
    } catch (error) {
      if (sqliteCodeOf(error) === null) throw error;
    }
  }
}

function parseDigest(json: string): Digest {
  const digest = JSON.parse(json) as Digest;
  if (!Array.isArray(digest.findings)) throw new Error('It is no digest.');
  return digest;
}
