import { serialize } from 'node:v8';
import type { BlockFilter } from '#analyzer/search/block-filter.ts';
import { keepDerived, type CachedFile } from '#db/cache/cache.ts';
import type { Span } from '#db/store/format.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';

interface TextBlock {
  key: string;
  storeId: string;
  block: number;
  spans: { file: CachedFile; span: Span }[];
}

const FILTERS = 'search-filters';

/** A snapshot's text as it is stored, block by block, with the filters that earlier searches left. */
export class TextBlocks {
  readonly files: CachedFile[];
  readonly blocks: TextBlock[] = [];
  readonly filters: Map<string, BlockFilter>;
  private readonly stamp: string;
  private filtersKept: number;

  constructor(data: SnapshotData) {
    this.files = data.cache.files().filter(({ content }) => content !== null);
    for (const [storeId, files] of Map.groupBy(this.files, (file) => file.storeId)) {
      const byContent = new Map(files.map((file) => [file.content, file]));
      let current: TextBlock | undefined;
      for (const span of data.store(storeId).allSpans()) {
        const file = byContent.get(span.content);
        if (!file) continue;
        if (current?.block !== span.block) {
          current = { key: `${storeId}/${span.block}`, storeId, block: span.block, spans: [] };
          this.blocks.push(current);
        }
        current.spans.push({ file, span });
      }
    }
    this.stamp = data.cache.document('stamp');
    this.filters =
      (data.cache.derived(FILTERS)?.value as typeof this.filters | undefined) ?? new Map<string, BlockFilter>();
    this.filtersKept = this.filters.size;
  }

  /** All are written again each time, so a few new ones are not worth it until they complete the set. */
  keepFilters(cachePath: string): void {
    const { size } = this.filters;
    if (size === this.filtersKept || (size < this.blocks.length && size < this.filtersKept * 1.25)) return;
    this.filtersKept = size;
    keepDerived(cachePath, this.stamp, FILTERS, serialize(this.filters));
  }
}

const known = new WeakMap<SnapshotData, TextBlocks>();

export function textBlocksOf(data: SnapshotData): TextBlocks {
  const blocks = known.get(data) ?? new TextBlocks(data);
  known.set(data, blocks);
  return blocks;
}
