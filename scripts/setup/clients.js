import { join } from 'node:path';
import { installInto, isInstalledIn } from './conda.js';
import { once } from './once.js';
import { toolsFolder } from './places.js';
import { announce, findOnPath, isOnPath, SetupError } from './shell.js';

const PACKAGES = ['openshift-cli', 'k9s', 'tmux', 'zsh'];
const prefix = join(toolsFolder, 'clients');

/**
 * Finds a program that tests drive as a user would, and installs them all first where it can.
 * @param {'oc' | 'k9s' | 'tmux' | 'zsh'} program
 * @returns {Promise<string | undefined>}
 */
export async function findClient(program) {
  await (installing ??= install());
  return isInstalledIn(prefix) ? join(prefix, 'bin', program) : findOnPath(program);
}

/** @type {Promise<void> | undefined} */
let installing;

async function install() {
  if (process.platform === 'win32' || !isOnPath('micromamba')) return;
  try {
    await once(
      () => isInstalledIn(prefix),
      () => {
        announce(`installing ${PACKAGES.join(', ')} from conda-forge into ${prefix}`);
        installInto(prefix, PACKAGES);
      },
    );
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    announce(error.message);
  }
}
