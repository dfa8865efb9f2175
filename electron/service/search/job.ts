import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
import type { SearchQuery } from '#analyzer/search/query.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { Core } from '../core.ts';
import { Search, type Hit, type SearchedFile } from './search.ts';
import type { SearchThreads } from './threads.ts';

export interface FileHits {
  /** Its position among the files with hits. */
  index: number;
  source: string;
  isLog: boolean;
  count: number;
  /** How many of its first hits can be listed. */
  kept: number;
  /** Set for a file inside MachineConfigs. `config` is the first of those that have it. */
  decoded?: { path: string; config: ConfigAddress; configs: string[] };
}

export interface SearchUpdate {
  state: 'running' | 'done' | 'stopped' | 'failed';
  error?: string;
  /** From 0 to 1. */
  progress: number;
  filesSearched: number;
  /** The files that are new or have more hits since the revision asked for. */
  files: FileHits[];
  revision: number;
}

const KEPT_OF_A_FILE = 5000;
/** Past this many in all, only a few hits of each further file are kept. All are still counted. */
const KEPT_IN_ALL = 200_000;
const KEPT_WHEN_FULL = 10;

/** A search for the window. It keeps where the hits are; their text is read when they scroll into view. */
export class SearchJob {
  readonly snapshotId: string;
  readonly found: { file: SearchedFile; count: number; hits: Hit[]; revision: number }[] = [];
  private readonly search: Search;
  private state: SearchUpdate['state'] = 'running';
  private error: string | undefined;
  private revision = 0;
  private change = Promise.withResolvers<null>();

  constructor(core: Core, snapshotId: string, query: SearchQuery, threads: SearchThreads) {
    const wanted = { hits: KEPT_OF_A_FILE, marks: true, text: false };
    this.snapshotId = snapshotId;
    this.search = new Search(core, snapshotId, query, wanted, threads);
    this.collect().then(
      () => this.end('done'),
      (error: unknown) => this.end('failed', messageOf(error)),
    );
  }

  /** Waits until there is something to tell. */
  async updateSince(revision: number): Promise<SearchUpdate> {
    if (revision >= this.revision && this.state === 'running') await this.change.promise;
    const files = this.found.flatMap(({ file, count, hits, revision: own }, index): FileHits[] => {
      if (own <= revision) return [];
      const { source, stored, decoded } = file;
      const configs = decoded?.holders.map(({ name }) => name) ?? [];
      const inside = decoded?.holders[0] && { path: decoded.path, config: decoded.holders[0].address, configs };
      return [{ index, source, isLog: Boolean(stored?.origin), count, kept: hits.length, decoded: inside }];
    });
    const { state, error, search } = this;
    return {
      state,
      error,
      progress: search.progress,
      filesSearched: search.files.length,
      files,
      revision: this.revision,
    };
  }

  async stop(): Promise<void> {
    this.end('stopped');
    await this.search.stop();
  }

  private async collect(): Promise<void> {
    const byFile = new Map<SearchedFile, (typeof this.found)[number]>();
    let kept = 0;
    for await (const batch of this.search.results()) {
      for (const { file, count, hits } of batch) {
        const own = byFile.get(file) ?? { file, count: 0, hits: [], revision: 0 };
        if (own.count === 0) this.found.push(own);
        byFile.set(file, own);
        const room = own.hits.length < own.count ? 0 : Math.max(0, this.search.wanted.hits - own.hits.length);
        kept += Math.min(room, hits.length);
        own.hits.push(...hits.slice(0, room));
        own.count += count;
        own.revision = this.revision + 1;
      }
      if (kept >= KEPT_IN_ALL) this.search.wanted = { ...this.search.wanted, hits: KEPT_WHEN_FULL };
      this.tell();
    }
  }

  private end(state: SearchUpdate['state'], error?: string): void {
    if (this.state !== 'running') return;
    [this.state, this.error] = [state, error];
    this.tell();
  }

  private tell(): void {
    this.revision++;
    this.change.resolve(null);
    this.change = Promise.withResolvers();
  }
}
