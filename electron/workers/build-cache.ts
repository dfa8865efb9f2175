import { posix } from 'node:path';
import { versionOf } from '../../analyzer/cluster/cluster.ts';
import { refKey } from '../../analyzer/cluster/objects.ts';
import { isAlarm } from '../../analyzer/diagnosis/finding.ts';
import type { Signature } from '../../analyzer/diagnosis/signature.ts';
import { originOfLog } from '../../analyzer/logs/log-origin.ts';
import type { LogScanner } from '../../analyzer/logs/scan.ts';
import type { Sighting } from '../../analyzer/manifests/index-manifest.ts';
import { analyse, type Analysis } from '../../analyzer/snapshot/analysis.ts';
import { isEmbedded, rootOf, type Layout } from '../../analyzer/snapshot/layout.ts';
import type { Problem, SourcedHit } from '../../analyzer/snapshot/reader.ts';
import { claimPath } from '../../analyzer/text/unique-path.ts';
import { compareText } from '../../analyzer/text/words.ts';
import { Cache, type CachedFile, type Headline, type NewSighting } from '../../db/cache/cache.ts';
import { Store } from '../../db/store/store.ts';
import { indexStoredFile, type FileIndex } from './file-index.ts';
import { SnapshotData } from './snapshot-data.ts';

export interface CacheOrder {
  path: string;
  stamp: string;
  sources: CacheSource[];
}

/** The part of one store that belongs to the snapshot. */
export interface CacheSource {
  storeId: string;
  storePath: string;
  /** The main one first. */
  roots: string[];
  /** By file id, as the import made them. Null to make them anew from the store. */
  indexes: Map<number, FileIndex> | null;
}

interface Contents {
  layout: Layout | undefined;
  fileCount: number;
  files: CachedFile[];
  taken: Set<string>;
  sightings: { sighting: Sighting; file: CachedFile }[];
  hits: SourcedHit[];
  problems: Problem[];
}

/** Derives everything about a snapshot, from the list of its files to its findings. */
export function buildCache({ path, stamp, sources }: CacheOrder, signatures: Signature[], scanner: LogScanner): void {
  const contents: Contents = {
    layout: undefined,
    fileCount: 0,
    files: [],
    taken: new Set(),
    sightings: [],
    hits: [],
    problems: [],
  };
  const stores = new Map<string, Store>();
  let cache: Cache | undefined;
  try {
    for (const source of sources) {
      const store = new Store(source.storePath);
      stores.set(source.storeId, store);
      addSource(contents, source, store, scanner);
    }
    cache = Cache.create(path, contents.files, markCurrent(contents.sightings));
    cache.saveDocument(
      'hits',
      contents.hits.sort((a, b) => compareText(a.source, b.source) || a.line - b.line),
    );
    const data = new SnapshotData(cache, stores);
    const analysis = analyse(data, signatures);
    cache.saveDocument('analysis', analysis);
    cache.saveDocument('headline', headlineOf(analysis));
    cache.saveDocument('layout', contents.layout ?? 'files');
    cache.saveDocument('fileCount', contents.fileCount);
    cache.saveDocument('problems', [...contents.problems, ...data.parseProblems.values()]);
    cache.saveDocument('stamp', stamp);
  } finally {
    cache?.close();
    for (const store of stores.values()) store.close();
  }
}

function addSource(
  contents: Contents,
  { storeId, roots, indexes }: CacheSource,
  store: Store,
  scanner: LogScanner,
): void {
  const allRoots = store.roots();
  const [main = ''] = roots;
  contents.layout ??= allRoots.find((root) => root.path === main)?.layout;
  const relative = (path: string): string =>
    path.startsWith(main) ? path.slice(main.length) : posix.relative(`/${main}`, `/${path}`);
  const lastTimes = store.lastTimes();
  const storedFiles = store.files();

  for (const stored of storedFiles) {
    const root = rootOf(stored.path, allRoots);
    if (!root || !roots.includes(root.path)) continue;
    const { id: storedId, path, role, size, textContent: content } = stored;
    const source = claimPath(relative(path), contents.taken);
    // A collection's other text files, such as the collector's own output, are not the cluster's logs.
    const speaks =
      !isEmbedded(path, root) && (root.layout === 'files' || role === 'manifest' || originOfLog(path) !== null);
    const lastTime = speaks && content !== null ? (lastTimes.get(content) ?? null) : null;
    const file = { id: contents.files.length, source, storeId, storedId, path, content, role, size, lastTime };
    contents.files.push(file);
    if (!isEmbedded(path, root) || !source.includes('!/')) contents.fileCount++;

    const index = !speaks ? null : indexes ? indexes.get(storedId) : indexStoredFile(store, stored, scanner);
    for (const sighting of index?.sightings ?? []) contents.sightings.push({ sighting, file });
    for (const hit of index?.hits ?? []) contents.hits.push({ ...hit, source, origin: originOfLog(path) });
    for (const problem of index?.problems ?? []) contents.problems.push({ source, ...problem });
  }

  const filePaths = new Set(storedFiles.map((file) => file.path));
  for (const { path, message } of store.problems()) {
    const root = rootOf(path, allRoots);
    if (root && filePaths.has(path) && !roots.includes(root.path)) continue;
    contents.problems.push({ source: filePaths.has(path) ? relative(path) : path, message });
  }
}

/** A gather holds some objects twice, taken minutes apart. The later revision counts, then the object's own file. */
function markCurrent(all: Contents['sightings']): NewSighting[] {
  type Candidate = Contents['sightings'][number];
  const isBetter = (a: Candidate, b: Candidate): boolean =>
    (Number(a.sighting.resourceVersion) - Number(b.sighting.resourceVersion) ||
      Number(a.sighting.item === null) - Number(b.sighting.item === null) ||
      compareText(b.file.source, a.file.source)) >= 0;
  const current = new Map<string, Candidate>();
  for (const candidate of all) {
    const key = refKey(candidate.sighting);
    const rival = current.get(key);
    if (!rival || isBetter(candidate, rival)) current.set(key, candidate);
  }
  const winners = new Set(current.values());
  return all.map((candidate) => ({ ...candidate.sighting, file: candidate.file.id, current: winners.has(candidate) }));
}

function headlineOf({ cluster, findings }: Analysis): Headline {
  const top = findings.find(isAlarm);
  return {
    version: versionOf(cluster),
    collectedAt: cluster.collected?.at ?? null,
    finding: top ? { title: top.title, severity: top.severity } : null,
  };
}
