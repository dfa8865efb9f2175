import { posix } from 'node:path';
import type { LogScanner } from '#analyzer/logs/scan.ts';
import type { Occurrence } from '#analyzer/manifests/index-manifest.ts';
import type { PasteBlock } from '#analyzer/paste/paste.ts';
import type { PastedDetail } from '#analyzer/paste/pasted-detail.ts';
import { storedPasteText } from '#analyzer/paste/stored-text.ts';
import { timeInInsightsName } from '#analyzer/snapshot/insights.ts';
import { holdsLinks, isEmbedded, parentOf, rootOf, showsObjects, type Root } from '#analyzer/snapshot/layout.ts';
import type { CollectionTime, PastedLine, Problem } from '#analyzer/snapshot/reader.ts';
import { hasYear } from '#analyzer/text/log-time.ts';
import type { TextRange } from '#analyzer/text/range.ts';
import { latest } from '#analyzer/text/time.ts';
import { claimPath } from '#analyzer/text/unique-path.ts';
import { compareText } from '#analyzer/text/words.ts';
import type { CachedFile } from '#db/cache/cache.ts';
import type { SnapshotPart } from '#db/library/snapshot-tables.ts';
import { UNFOLLOWED_LINK, type StoredFile } from '#db/store/format.ts';
import type { Store } from '#db/store/store.ts';
import { indexStoredFile, type FileIndex } from './file-index.ts';
import type { CollectedText } from './logs/collected-texts.ts';
import { unpackOccurrences } from './packed-occurrences.ts';
import { readPasteContents } from './pastes.ts';

export interface FoundOccurrence {
  occurrence: Occurrence;
  file: CachedFile;
  pasted?: PastedDetail;
  partial?: boolean;
}

/** Gathers what belongs to one snapshot from each of its stores. */
export class SnapshotContents {
  /** Its roots in its first store. The first of them decides what the snapshot is. */
  firstRoots: Root[] = [];
  statedTime: CollectionTime | null = null;
  fileCount = 0;
  isDamaged = false;
  readonly files: CachedFile[] = [];
  readonly texts: CollectedText[] = [];
  readonly problems: Problem[] = [];
  readonly pastedLines: PastedLine[] = [];
  readonly pasteBlocks = new Map<string, PasteBlock[]>();
  private readonly indexed: { source: string; unpack: () => FoundOccurrence[] }[] = [];
  /** Rows of a collector's tables that name no namespace. Another of its files may show the same object, in its own. */
  private readonly unplaced: FoundOccurrence[] = [];
  private readonly taken = new Set<string>();
  private sosreports = 0;
  private readonly scanner: LogScanner;

  constructor(scanner: LogScanner) {
    this.scanner = scanner;
  }

  /** `indexes` are the import's own, by file id. Without them, the files are read and indexed again. */
  addStore(storeId: string, store: Store, parts: SnapshotPart[], indexes?: Map<number, FileIndex>): void {
    const roots = store.roots();
    const own = new Map(parts.map((part) => [part.root, part]));
    const first = roots.find(({ path }) => path === parts[0]?.root);
    const base = first?.layout === 'paste' ? parentOf(first.path) : (first?.path ?? '');
    // The files of a further host have the same names as those of the first, and must not pass for its.
    const isFurtherHost = first?.layout === 'sosreport' && this.sosreports++ > 0;
    const folder = isFurtherHost ? `sosreport-${this.sosreports}/` : '';
    const relative = (path: string): string =>
      path.startsWith(base) ? folder + path.slice(base.length) : posix.relative(`/${base}`, `/${path}`);
    if (this.firstRoots.length === 0) {
      const at = first?.layout === 'insights' ? timeInInsightsName(first.path) : null;
      this.statedTime = at === null ? null : { at, basis: 'recorded' };
      this.firstRoots = parts.flatMap((part) => roots.find(({ path }) => path === part.root) ?? []);
    }
    const lastTimes = store.lastTimes();
    const storedFiles = store.files();
    const isCollection = parts.length > 1 && parts.some(({ ranges }) => ranges);
    const collection = isCollection
      ? {
          endedAt: lastTimeIn(
            storedFiles.filter(({ path }) => own.has(rootOf(path, roots)?.path ?? '\0')),
            lastTimes,
          ),
        }
      : null;

    for (const stored of storedFiles) {
      const root = rootOf(stored.path, roots);
      const part = root && own.get(root.path);
      if (!root || !part) continue;
      const { id: storedId, path, role, size, textContent: content } = stored;
      const source = claimPath(relative(path), this.taken);
      const embedded = isEmbedded(path, root) ? 1 : 0;
      const file: CachedFile = {
        id: this.files.length,
        source,
        storeId,
        storedId,
        path,
        content,
        role,
        size,
        lastTime: null,
        origin: null,
        embedded,
      };
      this.files.push(file);
      if (!embedded || !path.includes('!/', root.path.length)) this.fileCount++;

      if (part.ranges && content !== null)
        this.addPaste(file, storedPasteText(store.read(content)), part.ranges, root === this.firstRoots[0], collection);
      else if (embedded || root.layout === 'paste') continue;
      else if (role !== 'manifest') {
        const lastTime = lastTimes.get(content ?? 0) ?? null;
        const index = indexes && (indexes.get(storedId) ?? null);
        this.texts.push({ file, store, stored, lastTime, index, isLoose: root.layout === 'files' });
      } else if (showsObjects(path, root))
        this.addIndex(file, indexes ? indexes.get(storedId) : indexStoredFile(store, stored, this.scanner));
    }

    const paths = new Set(storedFiles.map((file) => file.path));
    for (const { path, message, incomplete } of store.problems()) {
      const around = message === UNFOLLOWED_LINK ? rootOf(path, roots) : undefined;
      if (around && holdsLinks(around)) continue;
      const root = paths.has(path) ? rootOf(path, roots) : undefined;
      if (root && !own.has(root.path)) continue;
      this.problems.push({ source: root ? relative(path) : path, message });
      this.isDamaged ||= incomplete === true;
    }
  }

  /** In the order of their files' names. Only one file's are unpacked at a time. */
  *takeOccurrences(): Generator<FoundOccurrence> {
    const keyOf = ({ occurrence: { group, kind, name } }: FoundOccurrence): string => `${group}/${kind}/${name}`;
    const unplaced = Map.groupBy(this.unplaced.splice(0), keyOf);
    for (const { unpack } of this.indexed.splice(0).sort((a, b) => compareText(a.source, b.source))) {
      const found = unpack();
      for (const each of unplaced.size > 0 ? found : []) if (each.occurrence.namespace) unplaced.delete(keyOf(each));
      yield* found;
    }
    for (const found of unplaced.values()) yield* found;
  }

  private addIndex(file: CachedFile, index: FileIndex | null | undefined): void {
    const { source } = file;
    if (index?.occurrences.length)
      this.indexed.push({
        source,
        unpack: () => unpackOccurrences(index.occurrences).map((occurrence) => ({ occurrence, file })),
      });
    for (const problem of index?.problems ?? []) this.problems.push({ source, ...problem });
  }

  private addPaste(
    file: CachedFile,
    text: string,
    ranges: TextRange[],
    isMain: boolean,
    collection: { endedAt: number | undefined } | null,
  ): void {
    const { occurrences, lines, blocks, problems, anchor } = readPasteContents(
      file.source,
      text,
      ranges,
      collection?.endedAt,
    );
    const { placed = [], unplaced = [] } = Object.groupBy(
      occurrences.map((found) => ({ ...found, file })),
      ({ occurrence }) => (collection && !occurrence.namespace ? 'unplaced' : 'placed'),
    );
    this.indexed.push({ source: file.source, unpack: () => placed });
    for (const found of unplaced) this.unplaced.push(found);
    for (const line of lines) this.pastedLines.push(line);
    this.problems.push(...problems);
    this.pasteBlocks.set(file.source, blocks);
    if (isMain) this.statedTime = anchor;
  }
}

/** The ages in a collector's tables count from about when its logs end. */
function lastTimeIn(files: StoredFile[], lastTimes: Map<number, number>): number | undefined {
  return latest(files.flatMap(({ textContent }) => lastTimes.get(textContent ?? 0) ?? []).filter(hasYear)) ?? undefined;
}
