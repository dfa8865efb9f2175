import type { Statement } from 'better-sqlite3';
import type { Root } from '#analyzer/snapshot/layout.ts';
import { createScratch, migrate, type Connection } from '../sqlite.ts';
import { STORE_MIGRATIONS, type Span, type StoredFile, type StoredProblem } from './format.ts';

/** Writes a store, once. The caller syncs and renames the file after `finish`. */
export class StoreWriter {
  private readonly db: Connection;
  private readonly insertBlock: Statement<[Uint8Array]>;
  private readonly insertSpan: Statement;
  private readonly insertFile: Statement;

  constructor(path: string) {
    this.db = createScratch(path);
    this.db.pragma('page_size = 16384');
    migrate(this.db, STORE_MIGRATIONS);
    this.insertBlock = this.db.prepare('INSERT INTO blocks (data) VALUES (?)');
    this.insertSpan = this.db.prepare('INSERT INTO spans VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
    this.insertFile = this.db.prepare('INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)');
    this.db.exec('BEGIN');
  }

  addBlock(compressed: Uint8Array): number {
    return Number(this.insertBlock.run(compressed).lastInsertRowid);
  }

  addSpan({ content, start, length, block, blockOffset, firstLine, firstTime, lastTime }: Span): void {
    this.insertSpan.run(content, start, length, block, blockOffset, firstLine, firstTime, lastTime);
  }

  /** After this, other connections can read the files. */
  addFiles(files: StoredFile[]): void {
    for (const { id, path, size, modifiedAt, rawContent, textContent, textSize, lineCount, role } of files)
      this.insertFile.run(id, path, size, modifiedAt, rawContent, textContent, textSize, lineCount, role);
    this.db.exec('COMMIT');
  }

  finish(roots: Root[], problems: StoredProblem[]): void {
    this.db.exec('BEGIN');
    const insertRoot = this.db.prepare<Root>('INSERT INTO roots VALUES (:path, :layout)');
    for (const { path, layout } of roots) insertRoot.run({ path, layout });
    const insertProblem = this.db.prepare('INSERT INTO problems VALUES (?, ?, ?)');
    for (const { path, message, incomplete } of problems) insertProblem.run(path, message, incomplete ? 1 : 0);
    this.db.exec('COMMIT');
    this.close();
  }

  close(): void {
    this.db.close();
  }
}
