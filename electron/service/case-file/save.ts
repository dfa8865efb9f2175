import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { HOUR } from '#analyzer/text/time.ts';
import { sqliteCodeOf } from '#db/sqlite.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import type { Core } from '../core.ts';
import { moveIntoPlace, tryToRemove } from '../disk/disk.ts';
import { reasonOf } from '../disk/errors.ts';
import { refuseDataFolder } from '../disk/output-path.ts';
import { createScratchHome } from '../disk/scratch-home.ts';
import { PARTIAL_EXPORT, tiePartialExport, type Workspace } from '../disk/workspace.ts';
import { isDiskFault } from '../storage/faults.ts';
import { exchangedAfter } from './exchange.ts';
import type { CaseFileJob } from './job.ts';
import { pack } from './pack.ts';

/** Resolves to the size of the file. */
export async function saveCaseFile(
  { core, pool, signal, progress }: CaseFileJob,
  caseId: number,
  path: string,
): Promise<number> {
  const { packed, storeIds } = core.home.library.consistently(() => pack(core.home.library, caseId));
  const storePaths = storeIds.map((id) => core.home.storePath(id));
  const partial = resolve(dirname(path), `casebook-${randomUUID()}.partial`);
  const workspace = workspaceFor(core, partial);
  try {
    refuseDataFolder(path, core.home.path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('It is not an ordinary file.');
    await pool.run('writeCaseFile', { path: partial, packed, storePaths, progress });
    signal.throwIfAborted();
    noteExchanged(core, caseId, packed);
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

/** Without this record a case that comes back still merges, only with more kept twice. So a full disk is no failure. */
function noteExchanged({ home: { library } }: Core, caseId: number, packed: PackedCase): void {
  try {
    library.exclusively(() =>
      library.caseTables.setExchanged(caseId, exchangedAfter(packed, library.caseTables.exchanged(caseId))),
    );
  } catch (error) {
    if (sqliteCodeOf(error) === null && !isDiskFault(error)) throw error;
  }
}
