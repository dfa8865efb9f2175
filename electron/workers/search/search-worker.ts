import { buildBlockFilter, type BlockFilter } from '#analyzer/search/block-filter.ts';
import type { CompiledPattern } from '#analyzer/search/pattern.ts';
import { Store } from '#db/store/store.ts';
import { serveJobs } from '../serve-jobs.ts';
import { TextScanner, type Hit, type LineLimits, type Stretch, type Wanted } from './scan-text.ts';

export interface Piece extends Stretch {
  /** The number by which the caller knows its file. */
  file: number;
  blockOffset: number;
  length: number;
}

/** A stored block, or text that is stored nowhere, and the pieces of it to search. */
export interface ScanTask {
  from: { storePath: string; block: number } | Uint8Array;
  pieces: Piece[];
  /** Asks for a filter of the block's bytes up to this offset. */
  filterUpTo?: number;
}

export interface ScanOrder {
  pattern: CompiledPattern;
  limits: LineLimits;
  wanted: Wanted;
  tasks: ScanTask[];
  /** Shared memory: how many pieces were begun, and the file of the last. It tells where a pattern is stuck. */
  progress: Int32Array;
}

export interface ScanResult {
  found: { file: number; count: number; hits: Hit[] }[];
  filter?: BlockFilter;
}

const stores = new Map<string, Store>();
/** A thread serves one search. */
let scanner: TextScanner | undefined;

function bytesOf({ from }: ScanTask, blockOffset: number, length: number): Uint8Array {
  if (from instanceof Uint8Array) return from.subarray(blockOffset, blockOffset + length);
  const store = stores.get(from.storePath) ?? new Store(from.storePath);
  stores.set(from.storePath, store);
  return store.borrow({ block: from.block, blockOffset, length });
}

function scan({ pattern, limits, wanted, tasks, progress }: ScanOrder): ScanResult[] {
  scanner ??= new TextScanner(pattern, limits);
  const results: ScanResult[] = [];
  for (const task of tasks) {
    const result: ScanResult = { found: [] };
    for (const piece of task.pieces) {
      Atomics.add(progress, 0, 1);
      Atomics.store(progress, 1, piece.file);
      const { count, hits } = scanner.scan(bytesOf(task, piece.blockOffset, piece.length), piece, wanted);
      if (count > 0) result.found.push({ file: piece.file, count, hits });
    }
    if (task.filterUpTo !== undefined) result.filter = buildBlockFilter(bytesOf(task, 0, task.filterUpTo));
    results.push(result);
  }
  return results;
}

const jobs = { scan };
export type SearchJobs = typeof jobs;

serveJobs(jobs);
