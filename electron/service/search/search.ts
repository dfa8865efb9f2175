import { blockTest } from '#analyzer/search/block-filter.ts';
import type { DecodedFile } from '#analyzer/search/decoded-files.ts';
import { compilePattern } from '#analyzer/search/pattern.ts';
import { podOfPath } from '#analyzer/search/places.ts';
import { limitsLines, type SearchQuery } from '#analyzer/search/query.ts';
import { withYear } from '#analyzer/text/log-time.ts';
import { MINUTE, SECOND } from '#analyzer/text/time.ts';
import type { CachedFile } from '#db/cache/cache.ts';
import type { Span } from '#db/store/format.ts';
import type { Hit, Wanted } from '../../workers/search/scan-text.ts';
import type { Piece, ScanOrder, ScanResult, ScanTask } from '../../workers/search/search-worker.ts';
import type { Core } from '../core.ts';
import { scopeOf, type Extent } from './scope.ts';
import { textBlocksOf, type TextBlocks } from './text-blocks.ts';
import type { SearchThreads } from './threads.ts';

export type { Hit };

export type SearchedFile = { source: string } & (
  { stored: CachedFile; decoded?: never } | { decoded: DecodedFile; stored?: never }
);

/** Hits in a stretch of a file. Those of one file come in order. */
export interface Found {
  file: SearchedFile;
  count: number;
  hits: Hit[];
}

type PlannedTask = ScanTask & { filterKey?: string };

const LARGEST_BATCH = 8;
/** A sound pattern needs milliseconds for a block. */
const PATIENCE = 15 * SECOND;

/** One search of a snapshot. Closing its threads stops it at once. */
export class Search {
  /** The files within its limits. */
  readonly files: SearchedFile[] = [];
  /** From 0 to 1. */
  progress = 0;
  /** May be changed while it runs. */
  wanted: Wanted;
  patience = PATIENCE;
  private readonly core: Core;
  private readonly snapshotId: string;
  private readonly query: SearchQuery;
  private readonly threads: SearchThreads;
  private isStopped = false;

  constructor(core: Core, snapshotId: string, query: SearchQuery, wanted: Wanted, threads: SearchThreads) {
    this.core = core;
    this.snapshotId = snapshotId;
    this.query = query;
    this.wanted = wanted;
    this.threads = threads;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.threads.close();
  }

  /** In the order in which the files were stored, then the decoded configs. It runs only a little ahead of its reader. */
  async *results(): AsyncGenerator<Found[]> {
    const { core, snapshotId, query } = this;
    let text: TextBlocks | undefined;
    const removeReader = core.addReader(snapshotId, () => this.stop());
    try {
      const pattern = compilePattern(query);
      const extentOf = await scopeOf(core, snapshotId, query);
      const data = await core.snapshot(snapshotId);
      const { collectedAt } = data.cache.document('headline');
      const order = { pattern, limits: { level: query.level, from: query.from, to: query.to, collectedAt } };
      text = textBlocksOf(data);
      const decoded = limitsLines(query) ? Promise.resolve([]) : core.derive(snapshotId, 'decodedFiles');
      // A failure is reported when its turn comes.
      decoded.catch(() => {});
      yield* this.scan(order, this.storedTasks(text, extentOf, order), text);
      const inScope = (source: string): boolean =>
        extentOf({ source, path: source, role: 'manifest', origin: null }) === true;
      yield* this.scan(order, this.decodedTasks(await decoded, inScope), text);
      this.progress = 1;
    } catch (error) {
      if (!this.isStopped) throw error;
    } finally {
      const closing = this.threads.close().finally(removeReader);
      // After a stop, the library may be closing.
      if (!this.isStopped) text?.keepFilters(core.home.cachePath(snapshotId));
      await closing;
    }
  }

  private storedTasks(
    { files, blocks, filters }: TextBlocks,
    extentOf: (file: CachedFile) => Extent,
    { pattern, limits }: Pick<ScanOrder, 'pattern' | 'limits'>,
  ): PlannedTask[] {
    const chosen = new Map<CachedFile, Pick<Piece, 'file' | 'scope'>>();
    for (const stored of files) {
      const extent = extentOf(stored);
      if (!extent) continue;
      chosen.set(stored, { file: this.files.length, scope: extent === true ? undefined : extent });
      this.files.push({ source: stored.source, stored });
    }
    const mayMatch = blockTest(pattern.required);
    return blocks.flatMap(({ key, storeId, block, spans }): PlannedTask[] => {
      const filter = filters.get(key);
      if (filter && mayMatch?.(filter) === false) return [];
      const pieces = spans.flatMap(({ file, span }): Piece[] => {
        const own = chosen.get(file);
        if (!own || isOutsideTime(file, span, limits)) return [];
        const { start, length, blockOffset, firstLine } = span;
        return [
          { ...own, start, length, blockOffset, firstLine, firstTime: withYear(span.firstTime, limits.collectedAt) },
        ];
      });
      const last = spans.at(-1)?.span;
      if (pieces.length === 0 || !last) return [];
      const from = { storePath: this.core.home.storePath(storeId), block };
      return [filter ? { from, pieces } : { from, pieces, filterKey: key, filterUpTo: last.blockOffset + last.length }];
    });
  }

  private decodedTasks(files: DecodedFile[], inScope: (source: string) => boolean): PlannedTask[] {
    return files.flatMap((file) => {
      const holders = file.holders.filter(({ source }) => inScope(source));
      if (!holders[0]) return [];
      const piece = { file: this.files.length, start: 0, blockOffset: 0, length: file.bytes.length };
      this.files.push({ source: holders[0].source, decoded: { ...file, holders } });
      // A view of the cached value would take all of it along to the thread.
      return [{ from: new Uint8Array(file.bytes), pieces: [{ ...piece, firstLine: 1, firstTime: null }] }];
    });
  }

  private async *scan(
    order: Pick<ScanOrder, 'pattern' | 'limits'>,
    tasks: PlannedTask[],
    { filters }: TextBlocks,
  ): AsyncGenerator<Found[]> {
    const running: { batch: PlannedTask[]; progress: Int32Array; results: Promise<ScanResult[]> }[] = [];
    let [sent, done] = [0, 0];
    while (!this.isStopped) {
      while (sent < tasks.length && running.length < this.threads.size * 3) {
        // The first batches are small, so that the first hits come soon.
        const size = tasks[sent]?.from instanceof Uint8Array ? 64 : Math.min(LARGEST_BATCH, 1 + (sent >> 2));
        const batch = tasks.slice(sent, (sent += size));
        const progress = new Int32Array(new SharedArrayBuffer(8));
        const results = this.threads.run('scan', { ...order, wanted: this.wanted, tasks: batch, progress });
        results.catch(() => {});
        running.push({ batch, progress, results });
      }
      const oldest = running.shift();
      if (!oldest) return;
      const results = await this.unlessStuck(oldest.results, oldest.progress);
      oldest.batch.forEach(({ filterKey }, position) => {
        const filter = results[position]?.filter;
        if (filterKey && filter) filters.set(filterKey, filter);
      });
      done += oldest.batch.length;
      this.progress = Math.max(this.progress, done / tasks.length);
      yield results.flatMap(({ found }) =>
        found.flatMap((own) => {
          const file = this.files[own.file];
          return file ? [{ ...own, file }] : [];
        }),
      );
    }
  }

  private unlessStuck<T>(results: Promise<T>, progress: Int32Array): Promise<T> {
    const CHECKS = 5;
    return new Promise((resolve, reject) => {
      let [begun, idleChecks] = [0, 0];
      const timer = setInterval(() => {
        const now = Atomics.load(progress, 0);
        [begun, idleChecks] = [now, now > 0 && now === begun ? idleChecks + 1 : 0];
        if (idleChecks < CHECKS) return;
        const source = this.files[Atomics.load(progress, 1)]?.source;
        reject(
          new Error(
            `The pattern is too slow on ${source}, so the search stopped there. ` +
              'Avoid a repeat inside a repeat, as in (a+)+, and bound .* as in .{0,200}.',
          ),
        );
      }, this.patience / CHECKS);
      results
        .then(resolve, reject)
        .finally(() => clearInterval(timer))
        .catch(() => {});
    });
  }
}

/** Only a container's log is sure to be in order: a journal may hold one host after another. */
function isOutsideTime(file: CachedFile, span: Span, { from, to, collectedAt }: ScanOrder['limits']): boolean {
  if (from === undefined && to === undefined) return false;
  const [first, last] = [withYear(span.firstTime, collectedAt), withYear(span.lastTime, collectedAt)];
  if (first === null || last === null || first > last || !podOfPath(file.path)) return false;
  return last + MINUTE < (from ?? -Infinity) || first - MINUTE > (to ?? Infinity);
}
