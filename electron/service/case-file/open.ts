import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { PinTarget } from '../../../analyzer/casework/casework.ts';
import { claimPath } from '../../../analyzer/text/unique-path.ts';
import { unique } from '../../../analyzer/text/words.ts';
import type { DefinedSnapshot } from '../../../db/library/library.ts';
import { LIMITS } from '../../import/limits.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import { validCaseName } from '../cases.ts';
import { listCases, storesOf, type ListedCase } from '../casework/listing.ts';
import type { Core } from '../core.ts';
import { reasonOf } from '../disk-errors.ts';
import { dataFolderFault } from '../storage/faults.ts';
import { mendStores } from '../storage/mend.ts';
import type { CaseFileJob } from './job.ts';

export interface OpenedCaseFile {
  /**
   * `duplicate` means that nothing was changed, and `record` is the case that this file made before. `mended` means that
   * its stored files were damaged, and have been replaced.
   */
  status: 'opened' | 'duplicate' | 'mended';
  record: ListedCase;
  /** The signatures behind some of its verdicts that are not installed here. The verdicts are kept. */
  missingSignatures: string[];
}

interface Unpacked {
  packed: PackedCase;
  /** By their new ids. */
  stores: Map<string, { path: string }>;
  /** In the order of `packed.snapshots`, with new ids. */
  snapshots: (Omit<DefinedSnapshot, 'caseId'> & { cachePath: string })[];
}

export async function openCaseFile(
  job: CaseFileJob,
  { path, name, again = false }: { path: string; name?: string; again?: boolean },
): Promise<OpenedCaseFile> {
  const { core, pool, signal, progress } = job;
  const { library } = core.home;
  const chosenName = name === undefined ? undefined : validCaseName(name);
  const workspace = core.home.openWorkspace();
  try {
    if (!statSync(path).isFile()) throw new Error('It is not an ordinary file.');
    const checksum = await pool.run('verifyCaseFile', { path, progress });
    const known = again ? undefined : library.caseByOrigin(checksum);
    if (known && !(await hasDamagedStore(core, known.id))) return await outcomeOf(core, 'duplicate', known.id);

    signal.throwIfAborted();
    job.stage = 'unpacking';
    const read = await pool.run('readCaseFile', { path, folder: workspace.path, limits: LIMITS, progress });
    const unpacked = withNewIds(read.packed, read.storePaths, workspace.path);
    if (known) return await outcomeOf(core, (await mend(core, unpacked)) ? 'mended' : 'duplicate', known.id);
    job.stage = 'diagnosing';
    await diagnose(job, unpacked);
    signal.throwIfAborted();
    const caseId = library.exclusively(() => publish(core, unpacked, checksum, chosenName));
    return await outcomeOf(core, 'opened', caseId);
  } catch (error) {
    const reason = dataFolderFault(core.home.path, error) ?? reasonOf(error);
    throw new Error(`${path} was not opened, and nothing was changed. ${reason}`, { cause: error });
  } finally {
    await pool.close();
    workspace.release();
    core.home.sweep();
  }
}

async function hasDamagedStore(core: Core, caseId: number): Promise<boolean> {
  const pool = await core.startWorkers();
  const paths = storesOf(core.home.library.definedSnapshots(caseId)).map((id) => core.home.storePath(id));
  const verdicts = await Promise.all(paths.map((path) => pool.run('isSoundStore', path))).finally(() => pool.close());
  return verdicts.includes(false);
}

async function mend(core: Core, { stores, snapshots }: Unpacked): Promise<boolean> {
  const pool = await core.startWorkers();
  const partsByStore = Map.groupBy(
    snapshots.flatMap(({ parts }) => parts),
    ({ storeId }) => storeId,
  );
  let count = 0;
  try {
    for (const [id, { path }] of stores) {
      const parts = partsByStore.get(id) ?? [];
      const fresh = { path, fingerprint: parts[0]?.fingerprint ?? '', roots: unique(parts.map(({ root }) => root)) };
      count += (await mendStores(core, pool, fresh)).length;
    }
    return count > 0;
  } finally {
    await pool.close();
  }
}

/** Ids name files, so none of the sender's is kept. */
function withNewIds(packed: PackedCase, storePaths: string[], folder: string): Unpacked {
  const stores = new Map(storePaths.map((path) => [randomUUID() as string, { path }]));
  const storeIds = [...stores.keys()];
  const snapshots = packed.snapshots.map(({ number, label, importedAt, collectedAt, parts }) => {
    const id = randomUUID();
    const own = parts.map(({ store, ...part }) => ({ ...part, storeId: storeIds[store] ?? '' }));
    return { id, number, label, importedAt, collectedAt, parts: own, cachePath: join(folder, `${id}.db`) };
  });
  return { packed, stores, snapshots };
}

/** With the reader's own signatures, and before anything is published, so that a case which opens can be read. */
async function diagnose({ core, signal, progress }: CaseFileJob, { stores, snapshots }: Unpacked): Promise<void> {
  const { signatures } = core;
  const pool = await core.startWorkers();
  signal.addEventListener('abort', () => void pool.close());
  let done = 0;
  progress.set([done, snapshots.length]);
  try {
    signal.throwIfAborted();
    await Promise.all(
      snapshots.map(async (definition) => {
        const stamp = core.stampOf(definition, signatures);
        await pool.run('buildCache', { path: definition.cachePath, stamp, definition, stores });
        progress.set([++done]);
      }),
    );
  } finally {
    await pool.close();
  }
}

function publish(
  { home }: Core,
  { packed, stores, snapshots }: Unpacked,
  checksum: string,
  chosenName?: string,
): number {
  const { library } = home;
  if (chosenName !== undefined && library.caseByName(chosenName))
    throw new Error(`There is already a case named "${chosenName}".`);
  const name = chosenName ?? claimPath(packed.name.trim(), new Set(library.cases().map((other) => other.name)));
  const { id: caseId } = library.createCase(name, checksum);
  library.saveCase({ ...packed, id: caseId, name });
  library.restoreSnapshots(
    caseId,
    snapshots.map((snapshot) => ({ ...snapshot, caseId })),
    packed.lastSnapshotNumber,
  );

  const newIds = new Map(packed.snapshots.map(({ id }, position) => [id, snapshots[position]?.id]));
  const relinked = (target: PinTarget): PinTarget =>
    target.kind === 'diff' && target.otherSnapshotId !== undefined
      ? { ...target, otherSnapshotId: newIds.get(target.otherSnapshotId) }
      : target;
  for (const { id, pins, verdicts, summaryEdits } of packed.snapshots) {
    const snapshotId = newIds.get(id) ?? '';
    for (const pin of pins) library.casework.addPin({ ...pin, snapshotId, target: relinked(pin.target) });
    for (const verdict of verdicts) library.casework.setVerdict({ ...verdict, snapshotId });
    for (const { audience, json } of summaryEdits) library.casework.saveSummaryEdits(snapshotId, audience, json);
  }
  for (const [id, { path }] of stores) home.publishStore(path, id);
  for (const { id, cachePath } of snapshots) home.publishCache(cachePath, id);
  return caseId;
}

async function outcomeOf(core: Core, status: OpenedCaseFile['status'], caseId: number): Promise<OpenedCaseFile> {
  const [record] = listCases(core, caseId) as [ListedCase];
  const judged = core.home.library.casework.verdicts(caseId).map(({ finding }) => finding.signature);
  const installed = new Set((await core.signatures.load()).map(({ id }) => id));
  return { status, record, missingSignatures: unique(judged).filter((id) => !installed.has(id)) };
}
