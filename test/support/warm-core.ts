import { Core } from '#electron/service/core.ts';
import { WorkerPool } from '#electron/workers/pool.ts';
import { workerUrl } from '#electron/workers/worker-url.ts';

const idle = new Set<ReusedPool>();

class ReusedPool extends WorkerPool {
  digest = '';
  private running = 0;

  override run(...job) {
    this.running++;
    return super.run(...job).finally(() => this.running--);
  }

  /** Work that is cut short ends its threads, as in the product. */
  override async close(reason?) {
    if (this.running > 0) await super.close(reason);
    idle.add(this);
  }

  override async shrinkTo() {}
}

/** Keeps the threads of one import for the next, since starting them costs ten times as much as a small import. */
export class WarmCore extends Core {
  override async startWorkers() {
    const { digest } = this.signatures;
    const signatures = await this.signatures.load();
    const pool =
      [...idle].find((other) => other.digest === digest) ?? new ReusedPool(workerUrl('import-worker'), { signatures });
    idle.delete(pool);
    return Object.assign(pool, { digest });
  }
}
