import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Tallied } from '#analyzer/logs/patterns.ts';
import { Store } from '#db/store/store.ts';
import { THREADS } from '../pool.ts';
import { workerUrl } from '../worker-url.ts';
import { openText } from './log-file.ts';
import { scans, type ScanName, type ScanOrder } from './scans.ts';

/** One scan has a thread to itself, so that stopping it can simply end the thread, and with it those that it has started. */
export interface LogWork {
  name: ScanName;
  order: ScanOrder;
  /** Paths by id. */
  stores: Map<string, { path: string }>;
  /** Shared with the service: the bytes that have been read. */
  progress: BigInt64Array;
}

const { name, order, stores: paths, progress } = workerData as LogWork;
const stores = new Map([...paths].map(([id, { path }]) => [id, new Store(path)]));

function storeOf(id: string): Store {
  const store = stores.get(id);
  if (!store) throw new Error(`The snapshot has no store ${id}`);
  return store;
}

try {
  const result = await scans[name](order, {
    open: ({ text }) => openText(text, storeOf, order.collectedAt),
    advance: (bytes) => void Atomics.add(progress, 0, BigInt(Math.ceil(bytes))),
    threads: THREADS,
    async inThread(name, order) {
      const work: LogWork = { name, order, stores: paths, progress };
      const [result] = (await once(new Worker(workerUrl('log-worker'), { workerData: work }), 'message')) as [Tallied];
      return result;
    },
  });
  parentPort?.postMessage(result);
} finally {
  for (const store of stores.values()) store.close();
}
