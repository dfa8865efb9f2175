import type { CaseFileJobs } from '../../workers/case-file/case-file-worker.ts';
import type { WorkerPool } from '../../workers/pool.ts';
import type { Core } from '../core.ts';

export type CaseFileStage = 'writing' | 'checking' | 'unpacking' | 'diagnosing';

export interface CaseFileJob {
  core: Core;
  pool: WorkerPool<CaseFileJobs>;
  signal: AbortSignal;
  stage: CaseFileStage;
  /** How much of the stage is done, and how much there is. Shared with the thread. */
  progress: Float64Array;
}
