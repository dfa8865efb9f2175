import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { JobReply, JobRequest, Jobs, WorkerSettings } from './worker.ts';

/**
 * Tests load this file as source, but start the built worker too. Node strips types with WebAssembly, and Node 24
 * can abort when threads that use it come and go (`Check failed: jit_page.has_value()`).
 */
const WORKER_URL = new URL(
  import.meta.url.endsWith('.ts') ? '../../out/node/worker.js' : './worker.js',
  import.meta.url,
);
const MAX_THREADS = 6;

interface Job extends JobRequest {
  transfer: ArrayBuffer[];
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Threads that start on first need, and take one job at a time. */
export class WorkerPool {
  readonly size = Math.min(availableParallelism(), MAX_THREADS);
  private readonly waiting: Job[] = [];
  private readonly threads = new Map<Worker, Job | null>();
  private readonly workerData: WorkerSettings;

  constructor(workerData: WorkerSettings) {
    this.workerData = workerData;
  }

  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    transfer: ArrayBuffer[] = [],
  ): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ name, input, transfer, resolve, reject });
      this.dispatch();
    });
  }

  /** Ends the threads at once, even in the middle of a job. */
  async close(reason: unknown = new Error('The work was stopped.')): Promise<void> {
    for (const job of [...this.waiting.splice(0), ...this.threads.values()]) job?.reject(reason);
    const threads = [...this.threads.keys()];
    this.threads.clear();
    await Promise.all(threads.map((thread) => thread.terminate()));
  }

  private dispatch(): void {
    while (this.waiting.length > 0) {
      const idle = [...this.threads].find(([, job]) => job === null)?.[0];
      const thread = idle ?? (this.threads.size < this.size ? this.start() : null);
      const job = thread && this.waiting.shift();
      if (!job) return;
      this.threads.set(thread, job);
      thread.postMessage({ name: job.name, input: job.input } satisfies JobRequest, job.transfer);
    }
  }

  private start(): Worker {
    const thread = new Worker(WORKER_URL, { workerData: this.workerData });
    thread.on('message', (reply: JobReply) => {
      const job = this.threads.get(thread);
      if (!job) return;
      this.threads.set(thread, null);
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
