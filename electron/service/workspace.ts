import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from '../../db/file-lock.ts';

/** A folder for files in the making. It is swept away once its owner lets go of it, or dies. */
export interface Workspace {
  path: string;
  release: () => void;
}

export function claimFolder(path: string): Workspace {
  const unlock = tryLock(join(path, 'lock'));
  return {
    path,
    release() {
      unlock?.();
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    },
  };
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
