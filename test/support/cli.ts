import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { tempFolder } from './files.ts';

export const CHECKOUT = join(import.meta.dirname, '../..');
export const BIN = join(CHECKOUT, 'scripts/casebook.js');

/** Runs the built command, on a data folder of its own. */
export function commandLine(home = tempFolder()) {
  const run = (args: string[], input?: string | Uint8Array) => {
    const result = spawnSync(process.execPath, [BIN, ...args], {
      input,
      env: { ...process.env, CASEBOOK_HOME: home, CASEBOOK_CASE: '' },
      maxBuffer: 1 << 30,
    });
    return {
      status: result.status,
      bytes: result.stdout,
      stdout: result.stdout.toString(),
      stderr: result.stderr.toString(),
    };
  };
  return { home, run, json: (...args: string[]) => JSON.parse(run(args).stdout) };
}
