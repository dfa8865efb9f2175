import { join } from 'node:path';
import type { Input } from '../../import/inputs.ts';
import { writeStore, type ReadProgress } from '../../import/pipeline.ts';
import { validCaseName } from '../cases.ts';
import type { Core } from '../core.ts';
import type { Workspace } from '../disk/workspace.ts';
import { resourcePath } from '../resource-path.ts';
import { dataFolderFault, isDiskFault } from '../storage/faults.ts';
import { publishImport, type ImportTarget, type Published } from './publish.ts';
import { releaseMemory } from './release-memory.ts';

export type { ImportTarget, Input };

export interface ImportRequest extends ImportTarget {
  /** Chosen by the caller, to tell its progress from that of other imports and to cancel it. */
  jobId: string;
  inputs: Input[];
}

export interface ImportProgress extends ReadProgress {
  jobId: string;
  stage: 'reading' | 'diagnosing';
}

export type ImportResult = Published | { status: 'cancelled' };

export interface ImportApi {
  importInputs(request: ImportRequest): Promise<ImportResult>;
  importSample(jobId: string): Promise<ImportResult>;
  cancelImport(jobId: string): void;
  /** Why an import would leave out some of the team's signatures. */
  signatureErrors(): Promise<string[]>;
}

const PROGRESS_INTERVAL_MS = 100;
const MANY_FILES = 10_000;
const PROBLEMS_IN_MESSAGE = 20;

export function importApi(core: Core, onProgress: (progress: ImportProgress) => void): ImportApi {
  const running = new Map<string, AbortController>();

  async function importInputs({ jobId, inputs, ...target }: ImportRequest): Promise<ImportResult> {
    if (target.caseName !== undefined) target.caseName = validCaseName(target.caseName);
    const controller = new AbortController();
    const { signal } = controller;
    running.set(jobId, controller);
    const { signatures } = core;
    const pool = await core.startWorkers();
    signal.addEventListener('abort', () => void pool.close());
    let workspace: Workspace | undefined;
    let [progress, reportedAt] = [{ bytesRead: 0, bytesTotal: 0, files: 0 }, 0];
    const report = (latest: ReadProgress): void => {
      progress = latest;
      if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = Date.now();
      onProgress({ ...progress, jobId, stage: 'reading' });
    };
    try {
      workspace = core.home.openWorkspace();
      const storePath = join(workspace.path, 'store.db');
      const written = await writeStore(inputs, { storePath, pool, signal, onProgress: report });
      if (written.states.length === 0) throw nothingReadable(written.problems);
      signal.throwIfAborted();
      onProgress({ ...progress, jobId, stage: 'diagnosing' });
      // It only saves memory, so the import neither waits for it nor fails with it.
      if (progress.files > MANY_FILES) releaseMemory().catch(() => {});
      return await publishImport({ core, pool, signatures, signal, inputs, written, storePath }, target);
    } catch (error) {
      if (signal.aborted) return { status: 'cancelled' };
      const fault = isDiskFault(error) && dataFolderFault(core.home.path, error);
      throw fault ? new Error(`${fault} Nothing was imported.`, { cause: error }) : error;
    } finally {
      running.delete(jobId);
      await pool.close();
      workspace?.release();
      core.home.sweep();
    }
  }

  return {
    importInputs,
    importSample: (jobId) =>
      importInputs({ jobId, inputs: [resourcePath('sample-case')], newCaseName: 'Sample: worker pool stuck' }),
    cancelImport: (jobId) => running.get(jobId)?.abort(),
    signatureErrors: async () => (await core.signatures.catalogue()).errors,
  };
}

function nothingReadable(problems: { path: string; message: string }[]): Error {
  const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(({ path, message }) => `${path}: ${message}`);
  const more = problems.length > lines.length ? [`… and ${problems.length - lines.length} more.`] : [];
  return new Error(['Nothing readable was found.', ...lines, ...more].join('\n'));
}
