import { join } from 'node:path';
import { Cache } from '../../db/cache/cache.ts';
import { Store } from '../../db/store/store.ts';
import type { CacheSource } from '../workers/build-cache.ts';
import { WorkerPool } from '../workers/pool.ts';
import { SnapshotData } from '../workers/snapshot-data.ts';
import { Home } from './home.ts';
import { resourcePath } from './resources.ts';
import { SignatureFiles } from './signature-files.ts';

declare global {
  /** Set by the bundler, and different in every build, so that no cache outlives the code that made it. */
  var CASEBOOK_BUILD_ID: string | undefined;
}

const SNAPSHOTS_KEPT_OPEN = 8;

/** What the features of the service share: the data folder, the signatures and the open snapshots. */
export class Core {
  readonly home: Home;
  readonly signatures: SignatureFiles;
  /** Stands for the code and signatures that derive a cache. */
  readonly stamp: string;
  private readonly opened = new Map<string, Promise<SnapshotData>>();

  constructor(homePath: string, signatureFolder = resourcePath('signatures')) {
    this.home = new Home(homePath);
    this.home.sweep();
    this.signatures = new SignatureFiles(signatureFolder);
    this.stamp = `${globalThis.CASEBOOK_BUILD_ID ?? 'source'} ${this.signatures.digest}`;
  }

  /** Each long job has threads of its own, so that cancelling it can simply end them. */
  async startWorkers(): Promise<WorkerPool> {
    return new WorkerPool({ signatures: await this.signatures.load() });
  }

  /** Opens a snapshot, first rebuilding its cache if that is missing or out of date. */
  snapshot(id: string): Promise<SnapshotData> {
    const opening = this.opened.get(id) ?? this.open(id);
    this.opened.delete(id);
    this.opened.set(id, opening);
    opening.catch(() => this.opened.delete(id));
    const [leastRecent] = this.opened.keys();
    if (this.opened.size > SNAPSHOTS_KEPT_OPEN && leastRecent !== undefined) void this.closeSnapshot(leastRecent);
    return opening;
  }

  async closeSnapshot(id: string): Promise<void> {
    const opening = this.opened.get(id);
    this.opened.delete(id);
    (await opening?.catch(() => null))?.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.opened.keys()].map((id) => this.closeSnapshot(id)));
    this.home.close();
  }

  private async open(id: string): Promise<SnapshotData> {
    const { home } = this;
    const roots = Map.groupBy(home.library.rootsOf(id), ({ storeId }) => storeId);
    if (roots.size === 0) throw new Error('This snapshot no longer exists.');
    const stores = new Map<string, Store>();
    try {
      for (const storeId of roots.keys()) stores.set(storeId, new Store(home.storePath(storeId)));
      const sources = [...roots].map(([storeId, own]) => ({
        storeId,
        storePath: home.storePath(storeId),
        roots: own.map(({ root }) => root),
        indexes: null,
      }));
      return new SnapshotData(
        Cache.open(home.cachePath(id), this.stamp) ?? (await this.rebuildCache(id, sources)),
        stores,
      );
    } catch (error) {
      for (const store of stores.values()) store.close();
      throw error;
    }
  }

  private async rebuildCache(id: string, sources: CacheSource[]): Promise<Cache> {
    const { home } = this;
    const pool = await this.startWorkers();
    const workspace = home.openWorkspace();
    try {
      const path = join(workspace.path, 'cache.db');
      await pool.run('buildCache', { path, stamp: this.stamp, sources });
      return home.library.exclusively(() => {
        if (home.library.snapshot(id)) home.publish(path, home.cachePath(id));
        const cache = Cache.open(home.cachePath(id), this.stamp);
        if (!cache) throw new Error('This snapshot no longer exists.');
        return cache;
      });
    } finally {
      await pool.close();
      workspace.release();
    }
  }
}
