import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { HOUR } from '../../../analyzer/text/time.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import { CASE_GONE } from '../cases.ts';
import { storesOf } from '../casework/listing.ts';
import type { Core } from '../core.ts';
import { reasonOf } from '../disk-errors.ts';
import { moveIntoPlace, tryToRemove } from '../disk.ts';
import { refuseDataFolder } from '../output-path.ts';
import { createScratchHome } from '../scratch-home.ts';
import { PARTIAL_EXPORT, tiePartialExport, type Workspace } from '../workspace.ts';
import type { CaseFileJob } from './job.ts';

/** Resolves to the size of the file. */
export async function saveCaseFile(
  { core, pool, signal, progress }: CaseFileJob,
  caseId: number,
  path: string,
): Promise<number> {
  const { packed, storeIds } = core.home.library.consistently(() => pack(core, caseId));
  const storePaths = storeIds.map((id) => core.home.storePath(id));
  const partial = resolve(dirname(path), `casebook-${randomUUID()}.partial`);
  const workspace = workspaceFor(core, partial);
  try {
    refuseDataFolder(path, core.home.path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('It is not an ordinary file.');
    await pool.run('writeCaseFile', { path: partial, packed, storePaths, progress });
    signal.throwIfAborted();
    moveIntoPlace(partial, path);
    removeStalePartials(dirname(path));
    return statSync(path).size;
  } catch (error) {
    // A cancelled thread may still be about to create the file.
    await pool.close();
    tryToRemove(partial);
    throw new Error(`${path} was not written. ${reasonOf(error)}`, { cause: error });
  } finally {
    workspace?.release();
  }
}

/**
 * If this process is killed, the sweep that finds the workspace removes the raw data written so far. Without room for
 * one, the export still goes ahead: it may be how the user makes room.
 */
function workspaceFor({ home }: Core, partial: string): Workspace | undefined {
  for (const open of [(): Workspace => home.openWorkspace(), createScratchHome]) {
    let workspace: Workspace | undefined;
    try {
      tiePartialExport((workspace = open()), partial);
      return workspace;
    } catch {
      workspace?.release();
    }
  }
  return undefined;
}

/** Those that no sweep knew of, or could reach, as on a drive that was pulled out. */
function removeStalePartials(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((other) => PARTIAL_EXPORT.test(other)))
      if (Date.now() - statSync(join(folder, name)).mtimeMs > HOUR) tryToRemove(join(folder, name));
  } catch {
    // A folder for uploads may take files without listing them.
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
