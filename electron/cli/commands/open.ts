import type { Command } from 'commander';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ownExecutable, resourcePath } from '../../service/local-service.ts';
import { withLibrary } from '../session.ts';
import { UsageError } from '../usage-error.ts';

/** An app that cannot start, as for lack of a library or a sandbox, ends within this time. */
const EARLY_END_MS = 1000;

export function addOpenCommand(program: Command): void {
  program
    .command('open')
    .description('open archives, folders, files or a case in the app')
    .argument('[paths...]', 'what to import, or a .casebook file')
    .option('--case <name>', 'the case to open, or to import into')
    .action(async (paths: string[], options: { case?: string }) => {
      if (paths.includes('-')) throw new UsageError('The app cannot read standard input. Use `casebook import -`.');
      const missing = paths.find((path) => !existsSync(path));
      if (missing !== undefined) throw new Error(`There is no file or folder ${missing}.`);
      const { case: caseName } = options;
      if (caseName !== undefined && paths.length === 0) await withLibrary(({ api }) => api.findSnapshots(caseName));
      if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
        throw new Error('There is no display, so the window cannot open. `casebook analyze PATH` needs none.');
      await startApp([
        ...(caseName === undefined ? [] : [`--case=${caseName}`]),
        ...paths.map((path) => resolve(path)),
      ]);
    });
}

/** If the app is running already, the new process hands over to it and ends. */
async function startApp(request: string[]): Promise<void> {
  const [program = '', ...args] = appCommand();
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  // An editor's terminal can leave this set, and Electron would start as Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const app = spawn(program, [...args, ...request], { detached: true, stdio: 'ignore', env });
  const ended = once(app, 'exit').then(([status, signal]: unknown[]) => status ?? signal);
  const outcome = await Promise.race([ended, setTimeout(EARLY_END_MS, 0)]);
  app.unref();
  if (outcome !== 0) throw new Error(`The app did not start. To see why, run: ${[program, ...args].join(' ')}`);
}

function appCommand(): string[] {
  // In a package, this very executable is the app.
  if (process.versions.electron) return [ownExecutable()];
  const root = resourcePath('..');
  const { status, stdout } = spawnSync(process.execPath, [resolve(root, 'scripts/run.js'), 'electron-path'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error('The app could not be set up.');
  return [stdout.trim(), root];
}
