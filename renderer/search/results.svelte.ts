import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import type { SearchQuery } from '#analyzer/search/query.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { FileHits, HitPreview, SearchUpdate } from '#electron/service/search/api.ts';
import { api } from '../state/api.svelte.ts';
import { Recent } from './recent.ts';

const PAUSE_BETWEEN_UPDATES = 100;
const PREVIEWS_KEPT = 2000;
/** Fewer than the service keeps, so that these can still be read. */
const SEARCHES_KEPT = 4;

/** One search, and where the user was in its results, which going back restores. */
export class SearchResults {
  readonly query: SearchQuery;
  state = $state<SearchUpdate['state']>('running');
  error = $state('');
  progress = $state(0);
  filesSearched = $state(0);
  files = $state.raw<FileHits[]>([]);
  /** How many hits are listed, for the files where the user has changed that. */
  listed = $state.raw<Record<number, number>>({});
  isFolded = $state(false);
  cursor = $state('');
  private readonly jobId = crypto.randomUUID();
  private readonly previews = new Recent<Promise<HitPreview>>(PREVIEWS_KEPT);

  constructor(snapshotId: string, query: SearchQuery) {
    this.query = query;
    this.follow(snapshotId).catch((error: unknown) => {
      [this.state, this.error] = ['failed', messageOf(error)];
    });
  }

  preview(file: number, hit: number, context: number, revealed: boolean): Promise<HitPreview> {
    return this.previews.get([file, hit, context, revealed].join(), () =>
      api.previewHit(this.jobId, file, hit, context, revealed),
    );
  }

  /** If the service has died, so has the search. */
  stop(): void {
    api.stopSearch(this.jobId).catch(() => {});
  }

  private async follow(snapshotId: string): Promise<void> {
    await api.startSearch(this.jobId, snapshotId, this.query);
    for (let revision = 0; ;) {
      const update = await api.searchUpdate(this.jobId, revision);
      if (!update) throw new Error('These results are no longer kept.');
      if (update.files.length > 0) {
        const files = [...this.files];
        for (const file of update.files) files[file.index] = file;
        this.files = files;
      }
      [this.state, this.error, revision] = [update.state, update.error ?? '', update.revision];
      [this.progress, this.filesSearched] = [update.progress, update.filesSearched];
      if (update.state !== 'running') return;
      if (this.files.length > 0) await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_UPDATES));
    }
  }
}

let kept: { report: SnapshotReport; searches: Recent<SearchResults> } | undefined;

/** Starts a search, unless it was one of the last few. */
export function resultsOf(report: SnapshotReport, query: SearchQuery, again = false): SearchResults {
  if (kept?.report !== report) {
    kept?.searches.clear();
    kept = { report, searches: new Recent(SEARCHES_KEPT, (results) => results.stop()) };
  }
  const key = JSON.stringify(query);
  if (again) kept.searches.drop(key);
  return kept.searches.get(key, () => new SearchResults(report.id, query));
}
