import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Gains } from '#analyzer/casework/gains.ts';
import { unique } from '#analyzer/text/words.ts';
import { LIMITS } from '../../import/limits.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import { validCaseName } from '../cases.ts';
import { listCases, storesOf, type ListedCase } from '../casework/listing.ts';
import type { Core } from '../core.ts';
import { reasonOf } from '../disk/errors.ts';
import { dataFolderFault } from '../storage/faults.ts';
import { mendStores } from '../storage/mend.ts';
import type { CaseFileJob } from './job.ts';
import { pack } from './pack.ts';
import { mergeInto, publishAsNew, type Unpacked } from './publish.ts';
import { newSnapshotsOf, relativesOf } from './relatives.ts';

export interface OpenedCaseFile {
  /**
   * `duplicate` means that nothing was changed, and `record` is the case that has all of this file. `mended` means that
   * its stored files were damaged, and have been replaced.
   */
  status: 'opened' | 'merged' | 'duplicate' | 'mended';
  record: ListedCase;
  /** Set if it was merged into the case that it came from. */
  gains?: Gains;
  /** The signatures behind some of its verdicts that are not installed here. The verdicts are kept. */
  missingSignatures: string[];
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
    const known = again ? undefined : library.caseTables.caseByOrigin(checksum);
    if (known && !(await hasDamagedStore(core, known.id))) return await outcomeOf(core, 'duplicate', known.id);

    signal.throwIfAborted();
    job.stage = 'unpacking';
    const { packed, storePaths } = await pool.run('readCaseFile', {
      path,
      folder: workspace.path,
      limits: LIMITS,
      progress,
    });
    const unpacked = withNewIds(packed, storePaths);
    if (known) return await outcomeOf(core, (await mend(core, unpacked)) ? 'mended' : 'duplicate', known.id);
    const own = again
      ? undefined
      : relativesOf(library, packed).find((other) => other.name === (chosenName ?? other.name));
    job.stage = 'diagnosing';
    await diagnose(
      job,
      unpacked,
      own ? newSnapshotsOf(pack(library, own.id).packed, packed) : packed.snapshots,
      workspace.path,
    );
    signal.throwIfAborted();
    if (!own) {
      const caseId = library.exclusively(() => publishAsNew(core.home, unpacked, checksum, chosenName));
      return await outcomeOf(core, 'opened', caseId);
    }
    const gains = library.exclusively(() => mergeInto(core.home, own.id, unpacked));
    if (gains) return { ...(await outcomeOf(core, 'merged', own.id)), gains };
    const isMended = (await hasDamagedStore(core, own.id)) && (await mend(core, unpacked));
    return await outcomeOf(core, isMended ? 'mended' : 'duplicate', own.id);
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
  const paths = storesOf(core.home.library.snapshotTables.definedSnapshots(caseId)).map((id) =>
    core.home.storePath(id),
  );
  const verdicts = await Promise.all(paths.map((path) => pool.run('isSoundStore', path))).finally(() => pool.close());
  return verdicts.includes(false);
}

async function mend(core: Core, { stores, snapshots }: Unpacked): Promise<boolean> {
  const pool = await core.startWorkers();
  const partsByStore = Map.groupBy(
    [...snapshots.values()].flatMap(({ parts }) => parts),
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
function withNewIds(packed: PackedCase, storePaths: string[]): Unpacked {
  const stores = new Map(storePaths.map((path) => [randomUUID() as string, { path }]));
  const storeIds = [...stores.keys()];
  const snapshots = packed.snapshots.map(({ id, number, label, importedAt, collectedAt, parts }) => {
    const own = parts.map(({ store, ...part }) => ({ ...part, storeId: storeIds[store] ?? '' }));
    return [id, { id: randomUUID(), number, label, importedAt, collectedAt, parts: own }] as const;
  });
  return { packed, stores, snapshots: new Map(snapshots) };
}

/** With the reader's own signatures, and before anything is published, so that a case which opens can be read. */
async function diagnose(
  { core, signal, progress }: CaseFileJob,
  { stores, snapshots }: Unpacked,
  wanted: { id: string }[],
  folder: string,
): Promise<void> {
  const { signatures } = core;
  const pool = await core.startWorkers();
  signal.addEventListener('abort', () => void pool.close());
  let done = 0;
  progress.set([done, wanted.length]);
  try {
    signal.throwIfAborted();
    await Promise.all(
      wanted
        .flatMap(({ id }) => snapshots.get(id) ?? [])
        .map(async (definition) => {
          const [path, stamp] = [join(folder, `${definition.id}.db`), core.stampOf(definition, signatures)];
          await pool.run('buildCache', { path, stamp, definition, stores });
          definition.cachePath = path;
          progress.set([++done]);
        }),
    );
  } finally {
    await pool.close();
  }
}

async function outcomeOf(core: Core, status: OpenedCaseFile['status'], caseId: number): Promise<OpenedCaseFile> {
  const [record] = listCases(core, caseId) as [ListedCase];
  const judged = core.home.library.casework.verdicts(caseId).map(({ finding }) => finding.signature);
  const installed = new Set((await core.signatures.load()).map(({ id }) => id));
  return { status, record, missingSignatures: unique(judged).filter((id) => !installed.has(id)) };
}
