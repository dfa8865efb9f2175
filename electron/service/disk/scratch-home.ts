import { lstatSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claimFolder, isAbandoned, removeWorkspace, type Workspace } from './workspace.ts';

const PREFIX = 'casebook-scratch-';
/** A new folder is not locked yet, and must not be taken for an abandoned one. */
const SETTLING_MS = 60_000;

/** A folder outside the data folder that lasts for one process. */
export function createScratchHome(): Workspace {
  return claimFolder(mkdtempSync(join(tmpdir(), PREFIX)));
}

/** Removes those of this user's processes that were killed. */
export function sweepScratchHomes(): void {
  try {
    for (const name of readdirSync(tmpdir()).filter((name) => name.startsWith(PREFIX))) {
      const path = join(tmpdir(), name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
      if (Date.now() - stats.mtimeMs > SETTLING_MS && isAbandoned(path)) removeWorkspace(path);
    }
  } catch {
    // Most commands have no need of a temporary folder, and must work without one.
  }
}
