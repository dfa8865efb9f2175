import { parentPort, workerData } from 'node:worker_threads';
import type { Signature } from '../../analyzer/diagnosis/signature.ts';
import { LogScanner } from '../../analyzer/logs/scan.ts';
import { messageOf } from '../../analyzer/text/words.ts';
import { buildCache, type CacheOrder } from './build-cache.ts';
import { packBatch, type Batch, type PackedBatch } from './pack-batch.ts';
import { surveyPastes } from './pastes.ts';

export interface WorkerSettings {
  signatures: Signature[];
}

const { signatures } = workerData as WorkerSettings;
const scanner = new LogScanner(signatures);

const jobs = {
  packBatch: (batch: Batch): PackedBatch => packBatch(batch, scanner),
  surveyPastes,
  buildCache: (order: CacheOrder): void => buildCache(order, signatures, scanner),
};

export type Jobs = typeof jobs;
export interface JobRequest {
  name: keyof Jobs;
  input: unknown;
}
export type JobReply = { result: unknown } | { error: string; code: unknown };

parentPort?.on('message', ({ name, input }: JobRequest) => {
  let reply: JobReply;
  try {
    reply = { result: jobs[name](input as never) };
  } catch (error) {
    reply = { error: messageOf(error), code: error instanceof Error && 'code' in error ? error.code : undefined };
  }
  parentPort?.postMessage(reply);
});
