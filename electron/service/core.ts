import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Headline } from '#analyzer/diagnosis/headline.ts';
import { Cache, DAMAGED_CACHE, readHeadline } from '#db/cache/cache.ts';
import type { SnapshotDefinition } from '#db/library/snapshot-tables.ts';
import { Store } from '#db/store/store.ts';
import type { CacheOrder } from '../workers/build-cache.ts';
import type { DerivationInput, DerivationName, Derived } from '../workers/derive/derive-worker.ts';
import { WorkerPool } from '../workers/pool.ts';
import { SnapshotData } from '../workers/snapshot-data.ts';
import { workerUrl } from '../workers/worker-url.ts';
import { Deriver } from './deriver.ts';
import { isHeld, tryToRemove } from './disk/disk.ts';
import { codeOf } from './disk/errors.ts';
import { Home, type HomeOptions } from './home.ts';
import type { SignatureFiles } from './signature-files.ts';
import { SignatureFolders } from './signatures/folders.ts';
import { isDiskFault, isOutOfRoom, refusalToWrite } from './storage/faults.ts';

declare global {
  /** Set by the bundler, and different in every build, so that no cache outlives the code that made it. */
  var CASEBOOK_BUILD_ID: string | undefined;
}

const SNAPSHOTS_KEPT_OPEN = 8;
const GONE = 'This snapshot no longer exists.';

/** What the features of the service share: the data folder, the signatures and the open snapshots. */
export class Core {
  readonly home: Home;
  readonly signatureFolders: SignatureFolders;
  signatures: SignatureFiles;
  private readonly deriver = new Deriver();
  private readonly opened = new Map<string, { stamp: string; data: Promise<SnapshotData> }>();
  /** Snapshots whose cache was found damaged, and may still be on the disk. */
  private readonly damaged = new Set<string>();
  private readonly readers = new Set<{ snapshotId: string; stop: () => unknown }>();

  constructor(homePath: string, signatureFolders = new SignatureFolders(homePath), options?: HomeOptions) {
    this.signatureFolders = signatureFolders;
    this.signatures = signatureFolders.read();
    this.home = new Home(homePath, options);
  }

  /** Caches follow by themselves, because their stamp holds the signatures' digest. */
  reloadSignatures(): void {
    this.signatures = this.signatureFolders.read();
  }

  storesOf({ parts }: SnapshotDefinition): CacheOrder['stores'] {
    return new Map(parts.map(({ storeId }) => [storeId, { path: this.home.storePath(storeId) }]));
  }

  /** Stands for all that a cache is derived from. */
  stampOf(definition: SnapshotDefinition, signatures = this.signatures): string {
    const { collectedAt, parts } = definition;
    const inputs = [
      globalThis.CASEBOOK_BUILD_ID,
      signatures.digest,
      collectedAt,
      parts.map(({ storeId, root, ranges }) => [storeId, root, ranges]),
    ];
    return createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
  }

  /** Null while the snapshot's cache is out of date; this never waits for a rebuild. */
  headlineOf(id: string): Headline | null {
    const definition = this.home.library.snapshotTables.definitionOf(id);
    return definition ? readHeadline(this.home.cachePath(id), this.stampOf(definition)) : null;
  }

  /** Each long job has threads of its own, so that cancelling it can simply end them. */
  async startWorkers(): Promise<WorkerPool> {
    return new WorkerPool(workerUrl('import-worker'), { signatures: await this.signatures.load() });
  }

  /** Opens a snapshot, first rebuilding its cache if that is missing or out of date. */
  async snapshot(id: string): Promise<SnapshotData> {
    // Read each time, because another process may have added evidence.
    const definition = this.home.library.snapshotTables.definitionOf(id);
    if (!definition) throw new Error(GONE);
    const stamp = this.stampOf(definition);
    if (this.opened.get(id)?.stamp !== stamp) void this.closeSnapshot(id);
    const entry = this.opened.get(id) ?? { stamp, data: this.open(id, definition, stamp) };
    this.opened.delete(id);
    this.opened.set(id, entry);
    entry.data.catch(() => this.opened.get(id) === entry && this.opened.delete(id));
    const [leastRecent] = this.opened.keys();
    if (this.opened.size > SNAPSHOTS_KEPT_OPEN && leastRecent !== undefined) void this.closeSnapshot(leastRecent);
    const data = await entry.data;
    if (!data.cache.isDamaged) return data;
    if (this.opened.get(id) === entry) {
      this.damaged.add(id);
      await this.closeSnapshot(id);
    }
    return this.snapshot(id);
  }

  /** Runs one of `electron/workers/derive/` in a thread, once for each input. Callers share the result, and leave it as it is. */
  derive<Name extends DerivationName>(id: string, name: Name, ...input: DerivationInput<Name>): Promise<Derived<Name>> {
    return this.order(id, name, input, JSON.stringify([name, ...input])) as Promise<Derived<Name>>;
  }

  /** Like `derive`, for a result that is not worth keeping. */
  compute<Name extends DerivationName>(
    id: string,
    name: Name,
    ...input: DerivationInput<Name>
  ): Promise<Derived<Name>> {
    return this.order(id, name, input, null) as Promise<Derived<Name>>;
  }

  async closeSnapshot(id: string): Promise<void> {
    const entry = this.opened.get(id);
    this.opened.delete(id);
    const data = await entry?.data.catch(() => null);
    // Whoever was waiting for it to open gets to finish first.
    await setImmediate();
    data?.close();
  }

  /** Notes that a thread has a snapshot's files open, until the result is called. `stop` ends it, or waits for it. */
  addReader(snapshotId: string, stop: () => unknown): () => void {
    const reader = { snapshotId, stop };
    this.readers.add(reader);
    return () => this.readers.delete(reader);
  }

  /** Closes a snapshot's files in every thread. Windows cannot delete an open file, and elsewhere it keeps its room. */
  async letGoOf(id: string): Promise<void> {
    await Promise.allSettled([...this.readers].flatMap(({ snapshotId, stop }) => (snapshotId === id ? [stop()] : [])));
    await this.closeSnapshot(id);
    this.home.dropSpareCache(id);
  }

  /** For a process that runs for long: finishes the deletions that its own open files, or another's, held up. */
  async tidy(): Promise<void> {
    // A copy in memory does not follow the file, so it is given up as soon as the disk allows.
    if (!this.home.library.isWritable) this.home.library.exclusively(() => {});
    for (const id of [...this.opened.keys()])
      if (!this.home.library.snapshotTables.snapshot(id)) await this.letGoOf(id);
    this.home.sweep();
  }

  async close(): Promise<void> {
    await this.deriver.close();
    await Promise.all([...this.opened.keys()].map((id) => this.closeSnapshot(id)));
    this.home.close();
  }

  private async order(id: string, name: DerivationName, input: unknown[], key: string | null): Promise<unknown> {
    const data = await this.snapshot(id);
    const definition = this.home.library.snapshotTables.definitionOf(id);
    if (!definition) throw new Error(GONE);
    const place = {
      cachePath: this.home.cachePath(id),
      stamp: data.cache.document('stamp'),
      stores: this.storesOf(definition),
    };
    const result = this.deriver.get(data, { ...place, name, input, key });
    result.catch((error: unknown) => (data.cache.isDamaged ||= codeOf(error) === DAMAGED_CACHE));
    return result.finally(this.addReader(id, () => result));
  }

  private async open(id: string, definition: SnapshotDefinition, stamp: string): Promise<SnapshotData> {
    const { home } = this;
    const paths = this.storesOf(definition);
    const stores = new Map<string, Store>();
    try {
      for (const [storeId, { path }] of paths) stores.set(storeId, new Store(path));
      // Where a damaged cache cannot be deleted, each command would stumble over it anew.
      const checksAll = refusalToWrite(home.path) !== null;
      const kept = this.damaged.delete(id) ? null : Cache.open(home.cachePath(id), stamp, { checksAll });
      const cache = kept ?? (await this.rebuildCache(id, { stamp, definition, stores: paths }));
      return new SnapshotData(cache, stores);
    } catch (error) {
      for (const store of stores.values()) store.close();
      throw error;
    }
  }

  private async rebuildCache(id: string, order: Omit<CacheOrder, 'path'>): Promise<Cache> {
    const { home } = this;
    const pool = await this.startWorkers();
    const build = (path: string): Promise<void> => pool.run('buildCache', { ...order, path });
    const open = (): Cache => {
      const cache = Cache.open(home.cachePath(id), order.stamp);
      if (!cache) throw new Error(GONE);
      return cache;
    };
    try {
      return await this.publishCache(id, build, open);
    } catch (error) {
      // The data folder is read-only or full, or another process holds the old cache. Reading must work all the same.
      if (!isDiskFault(error) && !isHeld(error)) throw error;
      if (isOutOfRoom(error)) tryToRemove(home.cachePath(id));
      await home.writeSpareCache(id, build);
      return open();
    } finally {
      await pool.close();
    }
  }

  private async publishCache(id: string, build: (path: string) => Promise<void>, open: () => Cache): Promise<Cache> {
    const { home } = this;
    const workspace = home.openWorkspace();
    try {
      const path = join(workspace.path, 'cache.db');
      await build(path);
      return home.library.exclusively(() => {
        if (home.library.snapshotTables.snapshot(id)) home.publishCache(path, id);
        return open();
      });
    } finally {
      workspace.release();
    }
  }
}
