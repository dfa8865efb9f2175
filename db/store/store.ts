import type { Statement } from 'better-sqlite3';
import type { Root } from '#analyzer/snapshot/layout.ts';
import { connect, formatVersion, migrate, isDamage, NewerFormatError, type Connection } from '../sqlite.ts';
import { expandBlock, free } from './blocks.ts';
import { STORE_MIGRATIONS, type Span, type StoredFile, type StoredProblem } from './format.ts';

export class DamagedStoreError extends Error {
  constructor(path: string, cause: unknown) {
    const detail = cause instanceof Error ? cause.message : String(cause);
    super(`The stored copy of this snapshot is damaged or missing (${path}: ${detail}). Import the archive again.`);
  }
}

const FILE = `SELECT id, path, size, modified_at AS modifiedAt, raw_content AS rawContent, text_content AS textContent,
  text_size AS textSize, line_count AS lineCount, role FROM files`;
const SPAN = `SELECT content, start, length, block, block_offset AS blockOffset, first_line AS firstLine,
  first_time AS firstTime, last_time AS lastTime FROM spans`;
/** Neighbouring files and list items share blocks, and are mostly read together. */
const BLOCKS_KEPT = 16;
const CONTENTS_KEPT = 64;

/** Where a span's bytes are. */
type BlockRange = Pick<Span, 'block' | 'blockOffset' | 'length'>;

export type Outline = [id: number, lines: number, size: number, firstTime: number, lastTime: number];

/** Reads the immutable file that one import wrote. */
export class Store {
  private readonly db: Connection;
  private readonly selectBlock: Statement<[number], Uint8Array>;
  private readonly selectSpans: Statement<[number], Span>;
  private readonly spansKept = new Map<number, Span[]>();
  private readonly expanded = new Map<number, Buffer>();
  private lent: { id: number; bytes: Buffer<ArrayBuffer> } | undefined;
  private lastSpan: Span | undefined;
  private lastBlock: number | undefined;

  constructor(path: string) {
    try {
      this.db = openCurrent(path);
      this.selectBlock = this.db.prepare<[number], Uint8Array>('SELECT data FROM blocks WHERE id = ?').pluck();
      this.selectSpans = this.db.prepare(`${SPAN} WHERE content = ? ORDER BY start`);
    } catch (error) {
      throw error instanceof NewerFormatError ? error : new DamagedStoreError(path, error);
    }
  }

  /** Takes the file's lock once, rather than for each query. It keeps a migration waiting, so it is for one pass only. */
  lockedUntilClosed(): this {
    this.db.exec('BEGIN');
    return this;
  }

  files(): StoredFile[] {
    return this.query(() => this.db.prepare<[], StoredFile>(`${FILE} ORDER BY id`).all());
  }

  file(id: number): StoredFile | undefined {
    return this.query(() => this.db.prepare<[number], StoredFile>(`${FILE} WHERE id = ?`).get(id));
  }

  roots(): Root[] {
    return this.query(() => this.db.prepare<[], Root>('SELECT path, layout FROM roots').all());
  }

  problems(): StoredProblem[] {
    return this.query(() =>
      this.db
        .prepare<[], { path: string; message: string; incomplete: number }>('SELECT * FROM problems ORDER BY rowid')
        .all(),
    ).map((problem) => ({ ...problem, incomplete: problem.incomplete === 1 }));
  }

  /** The spans that hold any byte from `start` up to `end`. */
  spans(content: number, start = 0, end = Number.MAX_SAFE_INTEGER): Span[] {
    if (this.spansKept.size > CONTENTS_KEPT) this.spansKept.clear();
    const all = this.spansKept.get(content) ?? this.query(() => this.selectSpans.all(content));
    this.spansKept.set(content, all);
    return all.filter((span) => span.start < end && span.start + span.length > start);
  }

  /** Every span, in the order of storing. */
  allSpans(): Span[] {
    return this.query(() => this.db.prepare<[], Span>(`${SPAN} ORDER BY block, block_offset`).all());
  }

  /** The spans that hold any part of the lines from `first` to `last`. */
  spansOfLines(content: number, first: number, last: number): Span[] {
    return this.query(() =>
      this.db
        .prepare<{ content: number; first: number; last: number }, Span>(
          `${SPAN} WHERE content = :content AND first_line <= :last
         AND start >= (SELECT coalesce(max(start), 0) FROM spans WHERE content = :content AND first_line < :first)
         ORDER BY start`,
        )
        .all({ content, first, last }),
    );
  }

  /** The time on the last dated line of each content. */
  lastTimes(): Map<number, number> {
    const sql = 'SELECT content, last_time FROM spans WHERE last_time IS NOT NULL ORDER BY content, start';
    return new Map(this.query(() => this.db.prepare<[], [number, number]>(sql).raw().all()));
  }

  /** For each file whose text is one span with times, by id. Asking file by file takes many times as long. */
  outlines(): (Outline | undefined)[] {
    const sql = `SELECT id, line_count, length, first_time, last_time FROM files JOIN spans ON content = text_content
      WHERE start = 0 AND length = text_size AND first_time IS NOT NULL AND last_time IS NOT NULL`;
    const byId: Outline[] = [];
    this.query(() => {
      for (const outline of this.db.prepare<[], Outline>(sql).raw().iterate()) byId[outline[0]] = outline;
    });
    return byId;
  }

  bytesOf(span: BlockRange): Buffer {
    return this.cut(this.block(span.block), span);
  }

  /** For a pass over much data, which it makes about twice as fast. The bytes last only until the next call. */
  borrow(span: BlockRange): Buffer {
    if (this.lent?.id !== span.block) {
      if (this.lent) free(this.lent.bytes);
      this.lent = undefined;
      this.lent = { id: span.block, bytes: this.expand(span.block) };
    }
    return this.cut(this.lent.bytes, span);
  }

  /** As `read`, on the terms of `borrow`. */
  borrowRange(content: number, start: number, end: number): Uint8Array {
    const spans = this.spansAround(content, start, end);
    if (spans.length === 1 && spans[0]) return this.borrow(partOf(spans[0], start, end));
    return Buffer.concat(spans.map((span) => Buffer.from(this.borrow(partOf(span, start, end)))));
  }

  read(content: number, start = 0, end = Number.MAX_SAFE_INTEGER): Uint8Array {
    const parts = this.spansAround(content, start, end).map((span) => this.bytesOf(partOf(span, start, end)));
    return parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
  }

  close(): void {
    this.db.close();
  }

  /** Ranges that follow each other need no new look at the spans. */
  private spansAround(content: number, start: number, end: number): Span[] {
    const last = this.lastSpan;
    if (last?.content === content && start >= last.start && start < end && end <= last.start + last.length)
      return [last];
    const spans = this.spans(content, start, end);
    this.lastSpan = spans.at(-1);
    return spans;
  }

  private query<T>(run: () => T): T {
    try {
      return run();
    } catch (error) {
      throw isDamage(error) ? new DamagedStoreError(this.db.name, error) : error;
    }
  }

  private cut(block: Buffer, { blockOffset, length }: BlockRange): Buffer {
    const bytes = block.subarray(blockOffset, blockOffset + length);
    if (bytes.length !== length) throw new DamagedStoreError(this.db.name, 'a block is too short');
    return bytes;
  }

  private expand(id: number): Buffer<ArrayBuffer> {
    try {
      return expandBlock(this.selectBlock.get(id) ?? new Uint8Array());
    } catch (error) {
      throw new DamagedStoreError(this.db.name, error);
    }
  }

  private block(id: number): Buffer {
    const bytes = this.expanded.get(id) ?? this.expand(id);
    if (id === this.lastBlock) return bytes;
    this.lastBlock = id;
    this.expanded.delete(id);
    this.expanded.set(id, bytes);
    const [leastRecent] = this.expanded.keys();
    if (this.expanded.size > BLOCKS_KEPT && leastRecent !== undefined) this.expanded.delete(leastRecent);
    return bytes;
  }
}

function partOf(span: Span, start: number, end: number): BlockRange {
  const from = Math.max(0, start - span.start);
  const length = Math.max(0, Math.min(span.length, end - span.start) - from);
  return { block: span.block, blockOffset: span.blockOffset + from, length };
}

function openCurrent(path: string): Connection {
  const db = connect(path, { fileMustExist: true });
  try {
    if (formatVersion(db, STORE_MIGRATIONS) === 0) throw new Error('it is empty');
    migrate(db, STORE_MIGRATIONS);
    db.pragma('query_only = ON');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
