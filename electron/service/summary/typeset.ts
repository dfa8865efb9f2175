import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Summary } from '#analyzer/summary/document.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { Typeset } from '../../workers/pdf-worker.ts';
import { workerUrl } from '../../workers/worker-url.ts';

/** In a thread, which keeps the service responsive and takes the megabytes of the typesetter and its fonts with it. */
export async function typeset(summary: Summary): Promise<Typeset> {
  const worker = new Worker(workerUrl('pdf-worker'), { workerData: summary });
  try {
    const [result] = (await once(worker, 'message')) as [Typeset];
    return result;
  } catch (error) {
    throw new Error(`The PDF could not be made: ${messageOf(error)}`, { cause: error });
  } finally {
    await worker.terminate();
  }
}
