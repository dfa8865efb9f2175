import { analyse } from '#analyzer/diagnosis/diagnose.ts';
import { headlineOf } from '#analyzer/diagnosis/headline.ts';
import type { Signature } from '#analyzer/diagnosis/signature.ts';
import type { LogScanner } from '#analyzer/logs/scan.ts';
import { isObfuscated, readCompletion } from '#analyzer/snapshot/description.ts';
import { isNodeCopy } from '#analyzer/snapshot/layout.ts';
import type { NewOccurrence } from '#db/cache/cache-writer.ts';
import { Cache } from '#db/cache/cache.ts';
import type { SnapshotDefinition } from '#db/library/snapshot-tables.ts';
import { Store } from '#db/store/store.ts';
import type { FileIndex } from './file-index.ts';
import { readLogs } from './logs/collected-texts.ts';
import { SnapshotContents, type FoundOccurrence } from './snapshot-contents.ts';
import { SnapshotData } from './snapshot-data.ts';

export interface CacheOrder {
  path: string;
  stamp: string;
  definition: SnapshotDefinition;
  /** By store id. A store that has just been written brings the indexes of its files. */
  stores: Map<string, { path: string; indexes?: Map<number, FileIndex> }>;
}

/** Derives everything about a snapshot, from the list of its files to its findings. */
export function buildCache(order: CacheOrder, signatures: Signature[], scanner: LogScanner): void {
  const contents = new SnapshotContents(scanner);
  const stores = new Map<string, Store>();
  let cache: Cache | undefined;
  try {
    for (const [storeId, parts] of Map.groupBy(order.definition.parts, (part) => part.storeId)) {
      const { path = '', indexes } = order.stores.get(storeId) ?? {};
      const store = new Store(path).lockedUntilClosed();
      stores.set(storeId, store);
      contents.addStore(storeId, store, parts, indexes);
      // What is only needed for the writing is let go as it is written, to leave the memory to the diagnosis.
      indexes?.clear();
    }
    const { collectedAt } = order.definition;
    cache = Cache.create(order.path, contents.files.splice(0), withRanks(contents.takeOccurrences()));
    saveLogs(contents, new SnapshotData(cache, stores), scanner);
    cache.saveDocument('pastedLines', contents.pastedLines);
    cache.saveDocument('pasteBlocks', [...contents.pasteBlocks]);
    cache.saveDocument('statedTime', collectedAt === null ? contents.statedTime : { at: collectedAt, basis: 'chosen' });

    const data = new SnapshotData(cache, stores);
    const analysis = analyse(data, signatures);
    const layout = contents.firstRoots[0]?.layout ?? 'files';
    cache.saveDocument('analysis', analysis);
    cache.saveDocument('headline', headlineOf(analysis));
    cache.saveDocument('description', {
      layout,
      fileCount: contents.fileCount,
      completion: readCompletion(contents.firstRoots, data, contents.isDamaged),
      obfuscated: isObfuscated(data),
      pastes: [...contents.pasteBlocks.keys()],
    });
    cache.saveDocument('problems', [...contents.problems, ...data.parseProblems.values()]);
    cache.saveDocument('stamp', order.stamp);
  } finally {
    cache?.close();
    for (const store of stores.values()) store.close();
  }
}

function saveLogs(contents: SnapshotContents, data: SnapshotData, scanner: LogScanner): void {
  const { logs, hits, auditTrail } = readLogs(contents.texts.splice(0), data, scanner);
  data.cache.saveLogs(logs);
  data.cache.saveDocument('hits', hits);
  data.cache.saveDocument('auditTrail', auditTrail);
}

/** A gather holds some objects twice, taken minutes apart, and evidence may repeat them. One occurrence of each counts. */
function* withRanks(all: Iterable<FoundOccurrence>): Generator<NewOccurrence> {
  for (const { occurrence, file, pasted, partial } of all) {
    const standing = 2 * Number(!partial) + Number(!isNodeCopy(file.source));
    // An object's own file was written later than the list.
    const hasOwnFile = Number(occurrence.item === null);
    yield { occurrence, file: file.id, pasted, ranks: [standing, Number(occurrence.resourceVersion) || 0, hasOwnFile] };
  }
}
