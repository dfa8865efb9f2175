import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf } from './errors.ts';

export const OWNER_ONLY = 0o700;

/** Windows refuses to rename or remove an open file, and a virus scanner opens each new one for a moment. */
const HELD = new Set(['EBUSY', 'EPERM', ...(process.platform === 'win32' ? ['EACCES', 'ENOTEMPTY'] : [])]);
const PAUSES_MS = [10, 20, 40, 80, 150, 300, 600];

export function isHeld(error: unknown): boolean {
  return HELD.has(codeOf(error));
}

function patiently(act: () => void, pauses = PAUSES_MS): void {
  for (const pause of pauses) {
    try {
      return act();
    } catch (error) {
      if (!isHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  act();
}

/** Moves a finished file into place so that it survives a power cut. */
export function moveIntoPlace(from: string, to: string): void {
  patiently(() => renameSync(from, to));
  try {
    const folder = openSync(dirname(to), 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some network drives cannot sync a folder. The file is in place all the same.
  }
}

export async function syncFile(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Removes a file or a folder. False if it stays, as while another program has it open. */
export function tryToRemove(path: string): boolean {
  try {
    patiently(() => rmSync(path, { recursive: true, force: true }), PAUSES_MS.slice(0, 4));
    return true;
  } catch {
    return false;
  }
}

/** Whatever happens meanwhile, the file has either its old contents or the new. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, contents, { flush: true, mode: statSync(path, { throwIfNoEntry: false })?.mode ?? 0o600 });
    moveIntoPlace(partial, path);
  } catch (error) {
    tryToRemove(partial);
    throw error;
  }
}

/** Sorted. None if there is no such folder. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}
