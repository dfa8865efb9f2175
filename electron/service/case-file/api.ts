import type { CaseFileJobs } from '../../workers/case-file/case-file-worker.ts';
import { WorkerPool } from '../../workers/pool.ts';
import { workerUrl } from '../../workers/worker-url.ts';
import type { Core } from '../core.ts';
import type { CaseFileJob, CaseFileStage } from './job.ts';
import { openCaseFile, type OpenedCaseFile } from './open.ts';
import { saveCaseFile } from './save.ts';

export type { CaseFileStage, OpenedCaseFile };

export interface CaseFileProgress {
  stage: CaseFileStage;
  done: number;
  total: number;
}

type Cancelled = { status: 'cancelled' };

/** The caller chooses `jobId`, to follow and to cancel the job. */
export interface CaseFileApi {
  /** Replaces a file at `path`, once the new one is complete. */
  saveCaseFile(request: {
    jobId: string;
    caseId: number;
    path: string;
  }): Promise<{ status: 'saved'; bytes: number } | Cancelled>;
  /** Merges it into the case that it came from, or else makes a new one. With `again` or a new `name`, it makes a copy. */
  openCaseFile(request: {
    jobId: string;
    path: string;
    name?: string;
    again?: boolean;
  }): Promise<OpenedCaseFile | Cancelled>;
  /** Null once the job has ended. */
  caseFileProgress(jobId: string): CaseFileProgress | null;
  cancelCaseFile(jobId: string): void;
}

export function caseFileApi(core: Core): CaseFileApi {
  const running = new Map<string, { job: CaseFileJob; controller: AbortController }>();

  async function run<T>(
    jobId: string,
    stage: CaseFileStage,
    work: (job: CaseFileJob) => Promise<T>,
  ): Promise<T | Cancelled> {
    const controller = new AbortController();
    const { signal } = controller;
    const pool = new WorkerPool<CaseFileJobs>(workerUrl('case-file-worker'));
    const job = { core, pool, signal, stage, progress: new Float64Array(new SharedArrayBuffer(16)) };
    signal.addEventListener('abort', () => void pool.close());
    running.set(jobId, { job, controller });
    try {
      return await work(job);
    } catch (error) {
      if (signal.aborted) return { status: 'cancelled' };
      throw error;
    } finally {
      running.delete(jobId);
      await pool.close();
    }
  }

  return {
    saveCaseFile: ({ jobId, caseId, path }) =>
      run(
        jobId,
        'writing',
        async (job) => ({ status: 'saved', bytes: await saveCaseFile(job, caseId, path) }) as const,
      ),
    openCaseFile: ({ jobId, ...request }) => run(jobId, 'checking', (job) => openCaseFile(job, request)),
    caseFileProgress(jobId) {
      const job = running.get(jobId)?.job;
      const [done = 0, total = 0] = job?.progress ?? [];
      return job ? { stage: job.stage, done, total } : null;
    },
    cancelCaseFile: (jobId) => running.get(jobId)?.controller.abort(),
  };
}
