import { readLine } from '#analyzer/logs/line.ts';
import { previewOf, type LinePart } from '#analyzer/search/marked-line.ts';
import { namespaceOfPath } from '#analyzer/search/places.ts';
import type { SearchQuery } from '#analyzer/search/query.ts';
import { hasYear } from '#analyzer/text/log-time.ts';
import { compareText, unique } from '#analyzer/text/words.ts';
import type { Core } from '../core.ts';
import type { FileHits, SearchJob, SearchUpdate } from './job.ts';
import { maskedSurroundingsOf, surroundingsOf } from './surroundings.ts';
import { textBlocksOf } from './text-blocks.ts';
import { startSearchThreads, type SearchThreads } from './threads.ts';

export type { FileHits, SearchUpdate };

export interface HitPreview {
  line: number;
  /** The hit and its context, without lines that a neighbouring hit shows. */
  lines: { line: number; parts: LinePart[] }[];
  /** As the line itself states it. */
  time: number | null;
  /** The first text that matched, as far as it is shown. */
  match: string;
  /** Set if the match is inside a masked value. */
  isMasked: boolean;
}

export interface SearchApi {
  /** `jobId` is the caller's choice. The hits are kept until a few later searches have replaced them. */
  startSearch(jobId: string, snapshotId: string, query: SearchQuery): Promise<void>;
  /** Waits for news after `revision`, which is 0 at first. Null if the search is no longer kept. */
  searchUpdate(jobId: string, revision: number): Promise<SearchUpdate | null>;
  stopSearch(jobId: string): Promise<void>;
  /** `file` and `hit` count from 0. */
  previewHit(jobId: string, file: number, hit: number, context: number, revealSecrets: boolean): Promise<HitPreview>;
  /** Makes the next search start sooner. */
  readySearch(): Promise<void>;
  /** The namespaces to offer as limits. It also readies the snapshot for its first search. */
  searchNamespaces(snapshotId: string): Promise<string[]>;
}

const JOBS_KEPT = 6;

export function searchApi(core: Core): SearchApi {
  const jobs = new Map<string, Promise<SearchJob>>();
  /** Started while the user types, since starting takes longer than finding the first hits. */
  let spareThreads: SearchThreads | undefined;
  const use = (jobId: string): Promise<SearchJob> | undefined => {
    const job = jobs.get(jobId);
    if (job && jobs.delete(jobId)) jobs.set(jobId, job);
    return job;
  };
  const forget = async (jobId: string): Promise<void> => {
    const job = jobs.get(jobId);
    jobs.delete(jobId);
    await (await job)?.stop();
  };

  return {
    async startSearch(jobId, snapshotId, query) {
      const forgotten = [jobId, ...[...jobs.keys()].slice(0, 1 - JOBS_KEPT)].map(forget);
      const threads = spareThreads ?? startSearchThreads();
      spareThreads = undefined;
      // Loaded on demand: every command starts the service, and few need a parser of regular expressions.
      const job = import('./job.ts').then(({ SearchJob }) => new SearchJob(core, snapshotId, query, threads));
      jobs.set(jobId, job);
      await Promise.all([job, ...forgotten]);
    },

    searchUpdate: async (jobId, revision) => (await use(jobId))?.updateSince(revision) ?? null,

    stopSearch: async (jobId) => (await jobs.get(jobId))?.stop(),

    async previewHit(jobId, fileIndex, hitIndex, context, revealSecrets) {
      const job = await use(jobId);
      const { file, hits = [] } = job?.found[fileIndex] ?? {};
      const [previous, hit, next] = [hits[hitIndex - 1], hits[hitIndex], hits[hitIndex + 1]];
      if (!job || !file || !hit) throw new Error('These results are no longer kept. Search again.');
      const read = revealSecrets ? surroundingsOf : maskedSurroundingsOf;
      const data = await core.snapshot(job.snapshotId);
      const { before, text, marks, after } = read(data, file, hit, context);
      const first = Math.min(hit.line, previous ? previous.line + context + 1 : 1);
      const last = Math.max(hit.line, (next?.line ?? Infinity) - 1);
      const lines = [...before, text, ...after]
        .map((own, position) => ({ line: hit.line - before.length + position, own }))
        .filter(({ line }) => line >= first && line <= last)
        .map(({ line, own }) => ({ line, parts: previewOf(own, line === hit.line ? marks : []) }));
      const match = marks[0] ? text.slice(...marks[0]).slice(0, 200) : '';
      const time =
        file.stored?.role === 'log' ? readLine(text, data.cache.document('headline').collectedAt).time : null;
      return {
        line: hit.line,
        lines,
        match,
        time: time !== null && hasYear(time) ? time : null,
        isMasked: marks.length === 0 && hit.marks.length > 0,
      };
    },

    async readySearch() {
      spareThreads ??= startSearchThreads();
      await import('./job.ts');
    },

    async searchNamespaces(snapshotId) {
      const data = await core.snapshot(snapshotId);
      const folders = unique(
        textBlocksOf(data).files.map(({ source }) => source.replace(/(namespaces\/[^/]+\/.).*/, '$1')),
      );
      const stated = data.cache.occurrences({ group: '', kind: 'Namespace' }).map(({ name }) => name);
      return unique([...folders.flatMap((folder) => namespaceOfPath(folder) ?? []), ...stated]).sort(compareText);
    },
  };
}
