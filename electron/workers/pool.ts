import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { ImportJobs } from './import-worker.ts';
import type { JobReply, JobRequest, JobTable } from './serve-jobs.ts';

export const THREADS = Math.min(availableParallelism(), 6);
/** Left alone, each thread grows its space for new objects to 128 MB, and is no faster for it. */
const LIMITS = { maxYoungGenerationSizeMb: 48 };

interface Job extends JobRequest {
  transfer: ArrayBuffer[];
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Threads that start on first need, and take one job at a time. tinypool 2.2 takes 30 ms more processor time to start
 * two threads, which every search and most first commands would pay, and it cannot be bundled.
 */
export class WorkerPool<Jobs extends JobTable = ImportJobs> {
  readonly size: number;
  private readonly waiting: Job[] = [];
  private readonly threads = new Map<Worker, Job | null>();
  private readonly script: URL;
  private readonly workerData: unknown;

  /** `script` calls `serveJobs`. */
  constructor(script: URL, workerData?: unknown, size = THREADS) {
    this.size = size;
    this.script = script;
    this.workerData = workerData;
  }

  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    transfer: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ name, input, transfer, resolve, reject });
      this.dispatch();
    });
  }

  /** Starts all threads now, so that they load their code while the caller prepares their work. */
  wake(): this {
    while (this.threads.size < this.size) {
      const thread = this.start();
      this.threads.set(thread, null);
      thread.unref();
    }
    return this;
  }

  /** Ends idle threads beyond `count`, to free their memory. Others start again on need. */
  async shrinkTo(count: number): Promise<void> {
    const idle = [...this.threads].flatMap(([thread, job]) => (job === null ? [thread] : []));
    const spare = idle.slice(0, Math.max(0, this.threads.size - count));
    for (const thread of spare) {
      this.threads.delete(thread);
      thread.ref();
    }
    await Promise.all(spare.map((thread) => thread.terminate()));
  }

  /** Ends the threads at once, even in the middle of a job. */
  async close(reason: unknown = new Error('The work was stopped.')): Promise<void> {
    for (const job of [...this.waiting.splice(0), ...this.threads.values()]) job?.reject(reason);
    const threads = [...this.threads.keys()];
    this.threads.clear();
    for (const thread of threads) thread.ref();
    await Promise.all(threads.map((thread) => thread.terminate()));
  }

  private dispatch(): void {
    while (this.waiting.length > 0) {
      const idle = [...this.threads].find(([, job]) => job === null)?.[0];
      const thread = idle ?? (this.threads.size < this.size ? this.start() : null);
      const job = thread && this.waiting.shift();
      if (!job) return;
      this.threads.set(thread, job);
      thread.ref();
      thread.postMessage({ name: job.name, input: job.input } satisfies JobRequest, job.transfer);
    }
  }

  private start(): Worker {
    const thread = new Worker(this.script, { workerData: this.workerData, resourceLimits: LIMITS });
    thread.on('message', (reply: JobReply) => {
      const job = this.threads.get(thread);
      if (!job) return;
      this.threads.set(thread, null);
      // An idle thread must not keep the process alive.
      thread.unref();
      if ('error' in reply) job.reject(Object.assign(new Error(reply.error), { code: reply.code }));
      else job.resolve(reply.result);
      this.dispatch();
    });
    thread.on('error', (error) => {
      this.threads.get(thread)?.reject(error);
      this.threads.delete(thread);
      this.dispatch();
    });
    return thread;
  }
}
