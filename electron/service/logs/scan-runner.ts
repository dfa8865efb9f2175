import { Worker } from 'node:worker_threads';
import type { LogWork } from '../../workers/logs/log-worker.ts';
import type { Scanned, ScanName } from '../../workers/logs/scans.ts';
import { workerUrl } from '../../workers/worker-url.ts';

/** A scan that is under way or done. */
export interface Scan<Result> {
  result: Promise<Result>;
  /** From 0 to 1. */
  progress(): number;
  /** Ends it if it is still running, and says whether it was. */
  stop(): boolean;
}

/** A chunk takes milliseconds, unless the user's pattern backtracks without end. */
const STUCK_AFTER = 15_000;
const STUCK =
  'This regular expression takes too long on some line, so it was stopped. Avoid one repeat within or after another, as in (a+)+ or .*a.*b.';

/** Runs a scan in a thread of its own, once its order is ready. */
export function startScan<Name extends ScanName>(
  name: Name,
  prepare: () => Promise<Pick<LogWork, 'order' | 'stores'>>,
  stuckAfter = STUCK_AFTER,
): Scan<Scanned<Name>> {
  const progress = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const bytesRead = (): number => Number(Atomics.load(progress, 0));
  const { promise: result, resolve, reject } = Promise.withResolvers<Scanned<Name>>();
  let total = Infinity;
  let isRunning = true;
  let thread: Worker | undefined;
  let watch: NodeJS.Timeout | undefined;

  const end = (): void => {
    isRunning = false;
    clearInterval(watch);
  };
  const fail = (error: unknown): void => {
    end();
    void thread?.terminate();
    reject(error);
  };
  const run = (work: Pick<LogWork, 'order' | 'stores'>): void => {
    if (!isRunning) return;
    total = work.order.files.reduce((sum, { size }) => sum + size, 0);
    thread = new Worker(workerUrl('log-worker'), { workerData: { ...work, name, progress } satisfies LogWork });
    thread.once('error', fail).once('message', (scanned: Scanned<Name>) => {
      end();
      resolve(scanned);
    });
    let seen = 0;
    const check = (): void => {
      if (bytesRead() === seen && seen < total) fail(new Error(STUCK));
      seen = bytesRead();
    };
    if (work.order.filter.regex) watch = setInterval(check, stuckAfter);
  };
  prepare().then(run).catch(fail);

  return {
    result,
    progress: () => (isRunning ? Math.min(1, bytesRead() / Math.max(1, total)) : 1),
    stop() {
      const wasRunning = isRunning;
      if (wasRunning) fail(new Error('Stopped.'));
      return wasRunning;
    },
  };
}
