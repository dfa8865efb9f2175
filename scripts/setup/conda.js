import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolsFolder } from './places.js';
import { runStep } from './shell.js';

/** @param {string} prefix */
const markOf = (prefix) => join(prefix, '.installed');

/** @param {string} prefix */
export const isInstalledIn = (prefix) => existsSync(markOf(prefix));

/**
 * Makes a folder anew, with these packages of conda-forge.
 * @param {string} prefix
 * @param {string[]} packages
 */
export function installInto(prefix, packages) {
  rmSync(prefix, { recursive: true, force: true });
  const root = join(toolsFolder, 'conda');
  runStep('micromamba', ['create', '-y', '-q', '-r', root, '-p', prefix, '-c', 'conda-forge', ...packages]);
  writeFileSync(markOf(prefix), '');
}
