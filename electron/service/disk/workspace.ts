import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { tryLock } from '#db/file-lock.ts';
import { tryToRemove } from './disk.ts';

/** A folder for files in the making. It is swept away once its owner lets go of it, or dies. */
export interface Workspace {
  path: string;
  release: () => void;
}

/** The name of a case file in the making. */
export const PARTIAL_EXPORT = /^casebook-[\da-f-]{36}\.partial$/;

const OUTSIDE_NOTE = 'outside';

export function claimFolder(path: string): Workspace {
  const unlock = tryLock(join(path, 'lock'));
  return {
    path,
    release() {
      unlock?.();
      removeWorkspace(path);
    },
  };
}

/** Has a case file in the making, which lies elsewhere, go with the workspace. */
export function tiePartialExport(workspace: Workspace, absolutePath: string): void {
  writeFileSync(join(workspace.path, OUTSIDE_NOTE), absolutePath, { flush: true });
}

/** What cannot be removed now is left to a later sweep. */
export function removeWorkspace(path: string): void {
  const note = join(path, OUTSIDE_NOTE);
  const outside = existsSync(note) ? readFileSync(note, 'utf8') : '';
  if (!PARTIAL_EXPORT.test(basename(outside)) || tryToRemove(outside)) tryToRemove(path);
}

export function isAbandoned(workspace: string): boolean {
  try {
    const unlock = tryLock(join(workspace, 'lock'));
    unlock?.();
    return unlock !== null;
  } catch {
    // It is another user's, or its owner is removing it at this moment.
    return false;
  }
}
