import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { installInto, isInstalledIn } from './conda.js';
import { once } from './once.js';
import { toolsFolder } from './places.js';
import { announce, isOnPath, SetupError } from './shell.js';

const prefix = join(toolsFolder, 'node-24');
const newerNode = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');

/** better-sqlite3 crashes older releases, and they lack zstd. */
export function nodeIsNewEnough(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 20);
}

function installNode() {
  if (!isOnPath('micromamba')) {
    throw new SetupError(
      `Node ${process.versions.node} is too old. Install Node 24 (or 22.20 and later), ` +
        'or put micromamba on the PATH and Casebook will install it for itself.',
    );
  }
  announce(`Node ${process.versions.node} is too old; installing Node 24 from conda-forge into ${prefix}`);
  installInto(prefix, ['nodejs=24']);
}

/** Runs this very command again under a newer Node, and takes over its exit status. */
export async function rerunOnNewerNode() {
  await once(() => isInstalledIn(prefix), installNode);
  const child = spawn(newerNode, process.argv.slice(1), {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, PATH: dirname(newerNode) + delimiter + process.env.PATH },
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal ?? 'SIGTERM']));
}

/** Killing the process that the user started must also end the one that it handed over to. */
export function endWithLauncher() {
  process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
}
