import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { toolsFolder } from './places.js';
import { announce } from './shell.js';

const lockFile = join(toolsFolder, 'setup.lock');

/**
 * Runs `install` unless `isDone`. Of several processes that start together, one installs and the others wait.
 * @param {() => boolean} isDone
 * @param {() => void} install
 */
export async function once(isDone, install) {
  if (isDone()) return;
  mkdirSync(toolsFolder, { recursive: true });
  if (!tryLock()) {
    announce(`waiting for another set-up to finish (${lockFile})`);
    while (!tryLock()) await setTimeout(200);
  }
  try {
    if (!isDone()) install();
  } finally {
    rmSync(lockFile, { force: true });
  }
}

function tryLock() {
  // Linking publishes the lock together with its owner's id, so nobody reads it half written.
  const claim = `${lockFile}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  try {
    if (ownerHasDied()) rmSync(lockFile, { force: true });
    linkSync(claim, lockFile);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(claim);
  }
}

function ownerHasDied() {
  try {
    process.kill(Number(readFileSync(lockFile, 'utf8')), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
