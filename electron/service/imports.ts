import { randomUUID } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Root } from '../../analyzer/snapshot/layout.ts';
import { claimPath } from '../../analyzer/text/unique-path.ts';
import { counted } from '../../analyzer/text/words.ts';
import type { CaseRecord, SnapshotRecord } from '../../db/library/library.ts';
import { nameOfInput, type Input } from '../import/inputs.ts';
import { writeStore, type ReadProgress, type WrittenStore } from '../import/pipeline.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { validCaseName } from './cases.ts';
import type { Core } from './core.ts';
import { resourcePath } from './resources.ts';

export type { Input };

export interface ImportRequest {
  /** Chosen by the caller, to tell its progress from that of other imports and to cancel it. */
  jobId: string;
  inputs: Input[];
  /** The case to add to, made if there is none of that name. Without it, a new case is named after the inputs. */
  caseName?: string;
}

export interface ImportProgress extends ReadProgress {
  jobId: string;
  stage: 'reading' | 'diagnosing';
}

export type ImportResult =
  { status: 'cancelled' } | { status: 'imported'; case: CaseRecord; snapshots: SnapshotRecord[] };

export interface ImportApi {
  importInputs(request: ImportRequest): Promise<ImportResult>;
  importSample(jobId: string): Promise<ImportResult>;
  cancelImport(jobId: string): void;
}

const PROGRESS_INTERVAL_MS = 100;
const PROBLEMS_IN_MESSAGE = 20;

export function importApi(core: Core, onProgress: (progress: ImportProgress) => void): ImportApi {
  const running = new Map<string, AbortController>();

  async function importInputs(request: ImportRequest, newName = nameForCase(request.inputs)): Promise<ImportResult> {
    const caseName = request.caseName === undefined ? undefined : validCaseName(request.caseName);
    const controller = new AbortController();
    const { signal } = controller;
    running.set(request.jobId, controller);
    const pool = await core.startWorkers();
    signal.addEventListener('abort', () => void pool.close());
    const workspace = core.home.openWorkspace();
    let [progress, reportedAt] = [{ bytesRead: 0, bytesTotal: 0, files: 0 }, 0];
    try {
      const storePath = join(workspace.path, 'store.db');
      const written = await writeStore(request.inputs, {
        storePath,
        pool,
        signal,
        onProgress(latest) {
          progress = latest;
          if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
          reportedAt = Date.now();
          onProgress({ ...progress, jobId: request.jobId, stage: 'reading' });
        },
      });
      if (written.states.length === 0) throw nothingReadable(written);
      signal.throwIfAborted();
      onProgress({ ...progress, jobId: request.jobId, stage: 'diagnosing' });
      const storeId = randomUUID();
      const [drafts] = await Promise.all([
        buildCaches(core, pool, written, { storeId, storePath, folder: workspace.path }),
        syncFile(storePath),
      ]);
      signal.throwIfAborted();

      const { home } = core;
      return home.library.exclusively(() => {
        const name = caseName ?? claimPath(newName, new Set(home.library.cases().map((existing) => existing.name)));
        const record = home.library.caseByName(name) ?? home.library.createCase(name);
        home.publish(storePath, home.storePath(storeId));
        const snapshots = drafts.map(({ id, cachePath, roots }) => {
          home.publish(cachePath, home.cachePath(id));
          const label =
            drafts.length === 1 ? labelOf(request.inputs) : roots[0]?.path.replace(/!?\/$/, '') || 'loose files';
          return home.library.addSnapshot(
            record.id,
            id,
            label,
            roots.map(({ path }) => ({ storeId, root: path })),
          );
        });
        return { status: 'imported', case: record, snapshots };
      });
    } catch (error) {
      if (signal.aborted) return { status: 'cancelled' };
      throw isDiskFull(error)
        ? new Error(`The disk that holds ${core.home.path} is full. Nothing was imported.`)
        : error;
    } finally {
      running.delete(request.jobId);
      await pool.close();
      workspace.release();
    }
  }

  return {
    importInputs: (request) => importInputs(request),
    importSample: (jobId) =>
      importInputs({ jobId, inputs: [resourcePath('sample-case')] }, 'Sample: worker pool stuck'),
    cancelImport: (jobId) => running.get(jobId)?.abort(),
  };
}

function buildCaches(
  core: Core,
  pool: WorkerPool,
  { states, indexes }: WrittenStore,
  { storeId, storePath, folder }: { storeId: string; storePath: string; folder: string },
): Promise<{ id: string; cachePath: string; roots: Root[] }[]> {
  return Promise.all(
    states.map(async (roots) => {
      const id = randomUUID();
      const cachePath = join(folder, `${id}.db`);
      await pool.run('buildCache', {
        path: cachePath,
        stamp: core.stamp,
        sources: [{ storeId, storePath, roots: roots.map(({ path }) => path), indexes }],
      });
      return { id, cachePath, roots };
    }),
  );
}

async function syncFile(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

function nothingReadable({ problems }: WrittenStore): Error {
  const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(({ path, message }) => `${path}: ${message}`);
  const more = problems.length > lines.length ? [`… and ${problems.length - lines.length} more.`] : [];
  return new Error(['Nothing readable was found.', ...lines, ...more].join('\n'));
}

function isDiskFull(error: unknown): boolean {
  return error instanceof Error && 'code' in error && (error.code === 'ENOSPC' || error.code === 'SQLITE_FULL');
}

function labelOf(inputs: Input[]): string {
  const [first = '', ...others] = inputs.map(nameOfInput);
  return others.length === 0 ? first : `${first} and ${counted(others.length, 'other file')}`;
}

function nameForCase(inputs: Input[]): string {
  return labelOf(inputs).replace(/(?<=.)(?:\.tar)?\.(?:tar|tgz|gz|xz|zst|bz2|zip)$/i, '');
}
