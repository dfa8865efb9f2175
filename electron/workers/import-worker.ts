import { workerData } from 'node:worker_threads';
import type { Signature } from '#analyzer/diagnosis/signature.ts';
import { LogScanner } from '#analyzer/logs/scan.ts';
import type { Part } from '#analyzer/snapshot/states.ts';
import { isSoundStore } from '#db/store/soundness.ts';
import { buildCache, type CacheOrder } from './build-cache.ts';
import { packBatch, type Batch, type PackedBatch } from './pack-batch.ts';
import { glanceAtTexts, surveyPastes } from './pastes.ts';
import { serveJobs } from './serve-jobs.ts';
import { statesOfStore } from './stored-states.ts';

interface WorkerSettings {
  signatures: Signature[];
}

const { signatures } = workerData as WorkerSettings;
const scanner = new LogScanner(signatures);

const jobs = {
  packBatch: (batch: Batch): PackedBatch => packBatch(batch, scanner),
  glanceAtTexts,
  surveyPastes,
  isSoundStore,
  statesOfStore: (path: string): Part[][] => statesOfStore(path, scanner),
  buildCache: (order: CacheOrder): void => buildCache(order, signatures, scanner),
};

export type ImportJobs = typeof jobs;

serveJobs(jobs);
