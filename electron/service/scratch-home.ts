import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claimFolder, isAbandoned, type Workspace } from './workspace.ts';

const PREFIX = 'casebook-scratch-';
/** A new folder is not locked yet, and must not be taken for an abandoned one. */
const SETTLING_MS = 60_000;

/** A data folder that lasts for one command. Those of commands that were killed are removed on the way. */
export function createScratchHome(): Workspace {
  for (const name of readdirSync(tmpdir()).filter((name) => name.startsWith(PREFIX))) {
    const path = join(tmpdir(), name);
    const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity);
    if (age > SETTLING_MS && isAbandoned(path)) rmSync(path, { recursive: true, force: true });
  }
  return claimFolder(mkdtempSync(join(tmpdir(), PREFIX)));
}
