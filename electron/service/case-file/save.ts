import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import { CASE_GONE } from '../cases.ts';
import { storesOf } from '../casework/listing.ts';
import type { Core } from '../core.ts';
import { reasonOf } from '../disk-errors.ts';
import { refuseDataFolder } from '../output-path.ts';
import type { CaseFileJob } from './job.ts';

/** Resolves to the size of the file. */
export async function saveCaseFile(
  { core, pool, signal, progress }: CaseFileJob,
  caseId: number,
  path: string,
): Promise<number> {
  const { packed, storeIds } = core.home.library.exclusively(() => pack(core, caseId));
  const storePaths = storeIds.map((id) => core.home.storePath(id));
  const partial = join(dirname(path), `casebook-${randomUUID()}.partial`);
  try {
    refuseDataFolder(path, core.home.path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('It is not an ordinary file.');
    await pool.run('writeCaseFile', { path: partial, packed, storePaths, progress });
    signal.throwIfAborted();
    renameSync(partial, path);
    return statSync(path).size;
  } catch (error) {
    // A cancelled thread may still be about to create the file.
    await pool.close();
    if (statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
      rmSync(partial, { force: true, maxRetries: 3 });
    throw new Error(`${path} was not written. ${reasonOf(error)}`, { cause: error });
  }
}

function pack({ home: { library } }: Core, caseId: number): { packed: PackedCase; storeIds: string[] } {
  const record = library.caseById(caseId);
  if (!record) throw new Error(CASE_GONE);
  const snapshots = library.definedSnapshots(caseId);
  const storeIds = storesOf(snapshots);
  const bySnapshot = <Row extends { snapshotId: string }>(rows: Row[]): Map<string, Row[]> =>
    Map.groupBy(rows, ({ snapshotId }) => snapshotId);
  const pins = bySnapshot(library.casework.pins(caseId));
  const verdicts = bySnapshot(library.casework.verdicts(caseId));
  const edits = bySnapshot(library.casework.allSummaryEdits(caseId));
  // The writer's schema leaves out the fields that mean something only in this library.
  const packed = {
    ...record,
    lastSnapshotNumber: library.lastSnapshotNumber(caseId),
    storeCount: storeIds.length,
    snapshots: snapshots.map((snapshot) => ({
      ...snapshot,
      parts: snapshot.parts.map((part) => ({ ...part, store: storeIds.indexOf(part.storeId) })),
      pins: pins.get(snapshot.id) ?? [],
      verdicts: verdicts.get(snapshot.id) ?? [],
      summaryEdits: edits.get(snapshot.id) ?? [],
    })),
  };
  return { packed, storeIds };
}
