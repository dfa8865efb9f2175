import type { SearchQuery } from '#analyzer/search/query.ts';
import type { Wanted } from '../../workers/search/scan-text.ts';
import type { Host, OpenCore } from '../local-service.ts';
import type { Found, Hit, SearchedFile } from '../search/search.ts';
import type { Surroundings } from '../search/surroundings.ts';
import { startSearchThreads } from '../search/threads.ts';

interface Grep {
  /** It runs only a little ahead of its reader. */
  results: AsyncIterable<Found[]>;
  /** The files within its limits, once it has run. */
  files: SearchedFile[];
  surroundings(file: SearchedFile, hit: Hit, lines: number, isMasked: boolean): Surroundings;
}

/** One search, whose hits are not kept. Its threads start as this part loads, so name it before the others. */
interface GrepApi {
  collectionTime(snapshotId: string): Promise<number | null>;
  grep(snapshotId: string, query: SearchQuery, wanted: Wanted): Promise<Grep>;
}

export function grepApi(openCore: OpenCore, atClose: Host['atClose']): GrepApi {
  const threads = startSearchThreads();
  atClose(() => threads.close());
  return {
    collectionTime: async (id) => (await (await openCore()).snapshot(id)).cache.document('headline').collectedAt,

    async grep(id, query, wanted) {
      const [core, { Search }, { maskedSurroundingsOf, surroundingsOf }] = await Promise.all([
        openCore(),
        import('../search/search.ts'),
        import('../search/surroundings.ts'),
      ]);
      const data = await core.snapshot(id);
      const search = new Search(core, id, query, wanted, threads);
      return {
        results: search.results(),
        files: search.files,
        surroundings: (file, hit, lines, isMasked) =>
          (isMasked ? maskedSurroundingsOf : surroundingsOf)(data, file, hit, lines),
      };
    },
  };
}
