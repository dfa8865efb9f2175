import { deserialize } from 'node:v8';
import type { DeriveJobs, DeriveOrder } from '../workers/derive/derive-worker.ts';
import { THREADS, WorkerPool } from '../workers/pool.ts';
import type { SnapshotData } from '../workers/snapshot-data.ts';
import { workerUrl } from '../workers/worker-url.ts';

const RESULTS_IN_MEMORY = 32;

/** Finds a derived value in memory, else in the snapshot's cache, else has a thread work it out. */
export class Deriver {
  /** One more than a large table takes, for what the user asks meanwhile. */
  private readonly pool = new WorkerPool<DeriveJobs>(workerUrl('derive-worker'), undefined, THREADS + 1);
  private readonly recent = new WeakMap<SnapshotData, Map<string, Promise<unknown>>>();

  get(data: SnapshotData, order: DeriveOrder): Promise<unknown> {
    const { key } = order;
    if (key === null) return this.run(order);
    const results = this.recent.get(data) ?? new Map<string, Promise<unknown>>();
    this.recent.set(data, results);
    let result = results.get(key);
    if (!result) {
      const kept = data.cache.derived(key);
      result = kept ? Promise.resolve(kept.value) : this.run(order);
      result.catch(() => results.delete(key));
    }
    results.delete(key);
    results.set(key, result);
    const [leastRecent] = results.keys();
    if (results.size > RESULTS_IN_MEMORY && leastRecent !== undefined) results.delete(leastRecent);
    return result;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async run(order: DeriveOrder): Promise<unknown> {
    return deserialize(await this.pool.run('derive', order));
  }
}
