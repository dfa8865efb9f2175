import type { Statement } from 'better-sqlite3';
import { rmSync } from 'node:fs';
import { deserialize } from 'node:v8';
import type { Analysis } from '#analyzer/diagnosis/analysis.ts';
import type { Headline } from '#analyzer/diagnosis/headline.ts';
import type { Occurrence } from '#analyzer/manifests/index-manifest.ts';
import type { Kind, ObjectRef } from '#analyzer/manifests/refs.ts';
import type { PasteBlock } from '#analyzer/paste/paste.ts';
import type { AuditTrail } from '#analyzer/snapshot/audit-trail.ts';
import type { Description } from '#analyzer/snapshot/description.ts';
import type { CollectionTime, PastedLine, Problem, SnapshotFile, SourcedHit } from '#analyzer/snapshot/reader.ts';
import { connect, isDamage, sqliteCodeOf, type Connection } from '../sqlite.ts';
import { compressBlock, expandBlock } from '../store/blocks.ts';
import { writeCache, type NewOccurrence } from './cache-writer.ts';

export interface CachedFile extends SnapshotFile {
  id: number;
  storeId: string;
  /** Its id, path and text content in that store. */
  storedId: number;
  path: string;
  content: number | null;
  /** 1 inside an archive that the collector packed into its output, which shows another time or place. */
  embedded: 0 | 1;
}

export interface CachedOccurrence extends Omit<Occurrence, 'resourceVersion'> {
  source: string;
  storeId: string;
  content: number;
  /** A PastedDetail, as JSON. */
  pasted: string | null;
}

/** Positions among the objects of a kind, counted from 0. */
export interface Rows {
  first: number;
  count: number;
}

/** Derived values that are only ever read whole. */
interface Documents {
  stamp: string;
  headline: Headline;
  description: Description;
  statedTime: CollectionTime | null;
  pastedLines: PastedLine[];
  pasteBlocks: [source: string, blocks: PasteBlock[]][];
  hits: SourcedHit[];
  problems: Problem[];
  auditTrail: AuditTrail;
  analysis: Analysis;
}

const FILE = `SELECT id, source, store_id AS storeId, stored_id AS storedId, path, content, role, size, last_time AS lastTime, embedded, origin FROM files`;
const FILES_AT_ONCE = 1000;
const OCCURRENCE = 'namespace, name, api_version, file, start, end, line, item, pasted';
const OF_KIND = `SELECT ${OCCURRENCE} FROM objects WHERE kind_id = (SELECT id FROM kinds WHERE api_group = ? AND kind = ?)`;

type OccurrenceRow = [
  namespace: string,
  name: string,
  apiVersion: string,
  file: number,
  start: number,
  end: number,
  line: number,
  item: number | null,
  pasted: string | null,
];
type Holder = Pick<CachedOccurrence, 'source' | 'storeId' | 'content'>;

/** Unlike its class, an error's code crosses threads. */
export const DAMAGED_CACHE = 'DAMAGED_CACHE';

class DamagedCacheError extends Error {
  readonly code = DAMAGED_CACHE;
}

/** What is derived from one snapshot's stores. It points into them rather than copying. */
export class Cache {
  /** Set once a read has found the file broken. It is then deleted if it can be, so that it will be built again. */
  isDamaged = false;
  private readonly db: Connection;
  private readonly statements = new Map<string, Statement>();
  private readonly holders = new Map<number, Holder>();

  private constructor(db: Connection) {
    this.db = db;
  }

  static create(path: string, files: CachedFile[], occurrences: Iterable<NewOccurrence>): Cache {
    return new Cache(writeCache(path, files, occurrences));
  }

  /** Null if it is missing, unreadable, or was made by other code or signatures than `stamp` stands for. */
  static open(path: string, stamp: string, { checksAll = false } = {}): Cache | null {
    let db: Connection | undefined;
    try {
      db = connect(path, { readonly: true, fileMustExist: true });
      const cache = new Cache(db);
      if (cache.document('stamp') === stamp && (!checksAll || cache.isSound())) return cache;
    } catch (error) {
      if (sqliteCodeOf(error) === null && !(error instanceof DamagedCacheError)) throw error;
    }
    db?.close();
    return null;
  }

  document<Name extends keyof Documents>(name: Name): Documents[Name] {
    const sql = 'SELECT json FROM documents WHERE name = ?';
    return this.query(
      () => JSON.parse(this.db.prepare<[string], string>(sql).pluck().get(name) ?? '') as Documents[Name],
    );
  }

  saveDocument<Name extends keyof Documents>(name: Name, value: Documents[Name]): void {
    this.db.prepare('INSERT OR REPLACE INTO documents VALUES (?, ?)').run(name, JSON.stringify(value));
  }

  /** Undefined unless `keepDerived` has kept it, and it is still readable. */
  derived(key: string): { value: unknown } | undefined {
    try {
      const data = this.db.prepare<[string], Uint8Array>('SELECT data FROM derived WHERE key = ?').pluck().get(key);
      return data && { value: deserialize(expandBlock(data)) };
    } catch {
      // Node and Electron share the cache, and the older of the two cannot always read what the other wrote.
      return undefined;
    }
  }

  files(): CachedFile[] {
    return this.filesWhere('true ORDER BY source');
  }

  /** In the order of storing, and never all in memory together. */
  *filesAsStored(): Generator<CachedFile> {
    for (let first = 0; ; first += FILES_AT_ONCE) {
      const files = this.filesWhere('id >= ? ORDER BY id LIMIT ?', first, FILES_AT_ONCE);
      yield* files;
      if (files.length < FILES_AT_ONCE) return;
    }
  }

  filesStartingWith(start: string): CachedFile[] {
    return this.filesWhere('source BETWEEN ? AND ? ORDER BY source', start, `${start}\u{10ffff}`);
  }

  file(source: string): CachedFile | undefined {
    return this.filesWhere('source = ?', source)[0];
  }

  /** Whose log a file is can depend on the objects, so it is told once those can be read. */
  saveLogs(logs: Pick<CachedFile, 'id' | 'origin' | 'lastTime'>[]): void {
    const update = this.db.prepare('UPDATE files SET origin = ?, last_time = ? WHERE id = ?');
    this.db.transaction(() => {
      for (const { id, origin, lastTime } of logs) update.run(origin && JSON.stringify(origin), lastTime, id);
    })();
  }

  /** The current occurrence of each object of a kind. */
  occurrences({ group, kind }: Kind, namespace?: string): CachedOccurrence[] {
    const [filter, values] = namespace === undefined ? ['', []] : ['AND namespace = ?', [namespace]];
    return this.occurrencesOf({ group, kind }, `${OF_KIND} ${filter} ORDER BY namespace, name`, [
      group,
      kind,
      ...values,
    ]);
  }

  occurrencesAt({ group, kind }: Kind, { first, count }: Rows): CachedOccurrence[] {
    const sql = `${OF_KIND} ORDER BY namespace, name LIMIT ? OFFSET ?`;
    return this.occurrencesOf({ group, kind }, sql, [group, kind, count, first]);
  }

  /** The same in runs of whole namespaces, each ending once it holds `size`, so that not all are in memory together. */
  *occurrencesInRuns({ group, kind }: Kind, size: number): Generator<CachedOccurrence[]> {
    const counts = this.rows<{ namespace: string; count: number }>(
      `SELECT namespace, count(*) AS count FROM (${OF_KIND}) GROUP BY namespace ORDER BY namespace`,
      group,
      kind,
    );
    const sql = `${OF_KIND} AND namespace BETWEEN ? AND ? ORDER BY namespace, name`;
    let [first, held] = ['', 0];
    for (const [position, { namespace, count }] of counts.entries()) {
      if (held === 0) first = namespace;
      held += count;
      if (held < size && position < counts.length - 1) continue;
      yield this.occurrencesOf({ group, kind }, sql, [group, kind, first, namespace]);
      held = 0;
    }
  }

  occurrence({ group, kind, namespace, name }: ObjectRef): CachedOccurrence | undefined {
    return this.occurrencesOf({ group, kind }, `${OF_KIND} AND namespace = ? AND name = ?`, [
      group,
      kind,
      namespace,
      name,
    ])[0];
  }

  /** The objects whose text is the last in a file to begin at or before a line. The items of a list may share theirs. */
  occurrencesBefore(source: string, line: number): CachedOccurrence[] {
    const refs = this.rows<ObjectRef>(
      `WITH own AS MATERIALIZED (SELECT * FROM objects WHERE file = (SELECT id FROM files WHERE source = ?) AND line <= ? AND pasted IS NULL)
       SELECT api_group AS "group", kind, namespace, name FROM own JOIN kinds ON id = kind_id
       WHERE line = (SELECT max(line) FROM own)`,
      source,
      line,
    );
    return refs.flatMap((ref) => this.occurrence(ref) ?? []);
  }

  /** Every Secret that a file holds, even one of which there is a later copy. */
  secretsIn(file: number): CachedOccurrence[] {
    const groups = this.rows<Kind & { id: number }>(
      `SELECT id, api_group AS "group", kind FROM kinds WHERE kind = 'Secret'`,
    );
    const sql = `SELECT ${OCCURRENCE} FROM secrets WHERE file = ? AND kind_id = ?`;
    return groups.flatMap((kind) => this.occurrencesOf(kind, sql, [file, kind.id])).sort((a, b) => a.start - b.start);
  }

  kinds(): (Kind & { count: number; namespaced: boolean })[] {
    const sql = 'SELECT api_group AS "group", kind, count, namespaced FROM kinds ORDER BY api_group, kind';
    return this.rows<Kind & { count: number; namespaced: number }>(sql).map((row) => ({
      ...row,
      namespaced: row.namespaced === 1,
    }));
  }

  /** Those that objects are in. */
  namespaces(): string[] {
    const sql = "SELECT DISTINCT namespace FROM objects WHERE namespace <> ''";
    return this.rows<{ namespace: string }>(sql).map(({ namespace }) => namespace);
  }

  /** Such as `v1`, the commonest first. */
  versionsOf({ group, kind }: Kind): string[] {
    const sql = `SELECT api_version AS stated FROM (${OF_KIND}) WHERE stated <> '' GROUP BY stated ORDER BY count(*) DESC`;
    return this.rows<{ stated: string }>(sql, group, kind).map(({ stated }) => stated.replace(/^.*\//, ''));
  }

  count({ group, kind }: Kind): number {
    return (
      this.rows<{ count: number }>('SELECT count FROM kinds WHERE api_group = ? AND kind = ?', group, kind)[0]?.count ??
      0
    );
  }

  close(): void {
    this.db.close();
  }

  private isSound(): boolean {
    const isWhole = this.db.pragma('quick_check(1)', { simple: true }) === 'ok';
    return isWhole && this.rows('SELECT name FROM documents WHERE NOT json_valid(json)').length === 0;
  }

  private rows<Row>(sql: string, ...values: (string | number)[]): Row[] {
    return this.query(() => this.prepared(sql).all(...values) as Row[]);
  }

  private filesWhere(condition: string, ...values: (string | number)[]): CachedFile[] {
    return this.query(() => {
      const files = this.prepared(`${FILE} WHERE ${condition}`).all(...values) as CachedFile[];
      for (const file of files) file.origin &&= JSON.parse(file.origin as unknown as string) as CachedFile['origin'];
      return files;
    });
  }

  /** A kind may have a million, so they share their file's strings, where a join would make each its own. */
  private occurrencesOf({ group, kind }: Kind, sql: string, values: (string | number)[]): CachedOccurrence[] {
    return this.query(() =>
      Array.from(
        this.prepared(sql)
          .raw()
          .iterate(...values) as Iterable<OccurrenceRow>,
        (row) => {
          const [namespace, name, apiVersion, file, start, end, line, item, pasted] = row;
          const { source, storeId, content } = this.holder(file);
          return { group, kind, namespace, name, apiVersion, start, end, line, item, pasted, source, storeId, content };
        },
      ),
    );
  }

  private holder(file: number): Holder {
    const sql = 'SELECT source, store_id AS storeId, content FROM files WHERE id = ?';
    let holder = this.holders.get(file);
    if (!holder) this.holders.set(file, (holder = this.prepared(sql).get(file) as Holder));
    return holder;
  }

  private prepared(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private query<T>(run: () => T): T {
    try {
      return run();
    } catch (error) {
      if (!isDamage(error) && !(error instanceof SyntaxError)) throw error;
      this.isDamaged = true;
      // Windows refuses to delete a file that is open.
      this.db.close();
      try {
        rmSync(this.db.name, { force: true });
      } catch {
        // The folder is read-only, or another program holds the file. Opening it with `checksAll` finds the damage again.
      }
      throw new DamagedCacheError(
        'The index of this snapshot was damaged. Nothing is lost: try again, and it is rebuilt.',
      );
    }
  }
}

export function readHeadline(path: string, stamp: string): Headline | null {
  const cache = Cache.open(path, stamp);
  try {
    return cache?.document('headline') ?? null;
  } catch (error) {
    if (error instanceof DamagedCacheError) return null;
    throw error;
  } finally {
    cache?.close();
  }
}

/** Takes what `v8.serialize` gives. Keeping only saves time, so a cache that is full, gone or replaced meanwhile is no error. */
export function keepDerived(path: string, stamp: string, key: string, serialized: Uint8Array): void {
  const data = compressBlock(serialized);
  let db: Connection | undefined;
  try {
    db = connect(path, { fileMustExist: true });
    db.prepare(
      `INSERT OR REPLACE INTO derived SELECT ?, ? WHERE (SELECT json FROM documents WHERE name = 'stamp') = ?`,
    ).run(key, data, JSON.stringify(stamp));
  } catch (error) {
    if (db && sqliteCodeOf(error) === null) throw error;
  } finally {
    db?.close();
  }
}
