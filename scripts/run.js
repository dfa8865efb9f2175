// Stands behind every npm script: sets up what the task needs, then runs it. Must itself run on Node 20.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureBuild } from './setup/build.js';
import { binOf, ensureDependencies } from './setup/dependencies.js';
import { ensureElectron } from './setup/electron.js';
import { nodeIsNewEnough, rerunOnNewerNode } from './setup/node.js';
import { planPackages } from './setup/packaging.js';
import { checkout } from './setup/places.js';
import { reportingSetupErrors, SetupError } from './setup/shell.js';
import { ensureWindowSupport, hasDisplay } from './setup/system-packages.js';

/**
 * Runs a program in the foreground, and ends with its status if it fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function run([program = '', ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', cwd: checkout, ...options });
  if (error) throw new SetupError(`${program} could not be started: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} packageName
 * @param {string} [command]
 */
const tool = (packageName, command) => [process.execPath, binOf(packageName, command)];

/** Resolves to Electron's executable. */
async function ensureApp() {
  await ensureBuild();
  const { executable } = await ensureElectron();
  await ensureWindowSupport(executable);
  return executable;
}

/**
 * Runs a program that starts the app, on a virtual display if there is no other.
 * @param {string[]} command
 */
async function runWithWindows(command) {
  const executable = await ensureApp();
  const display = hasDisplay() ? [] : ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
  run([...display, ...command], { env: { ...process.env, CASEBOOK_ELECTRON: executable } });
}

/** @param {string[]} args of vitest */
function choosesWindowTests(args) {
  const list = [binOf('vitest'), 'list', '--filesOnly', ...args];
  return spawnSync(process.execPath, list, { cwd: checkout, encoding: 'utf8' }).stdout.includes('[window]');
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const TASKS = {
  build: ensureBuild,

  /** npm runs this on an install from git. */
  prepare: ensureBuild,

  async start(args) {
    if (!hasDisplay()) {
      throw new SetupError(
        'there is no display, so the window cannot open. The command line does the same job:\n' +
          '  npm run casebook -- analyze PATH',
      );
    }
    // Chromium refuses to start as root with its sandbox on.
    const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    run([await ensureApp(), checkout, ...switches, ...args], { cwd: process.env.INIT_CWD });
  },

  /** For `casebook open`. */
  'electron-path': async () => console.log(await ensureApp()),

  async casebook(args) {
    await ensureBuild();
    // npm has moved to the checkout, but the user's paths are relative to where they typed the command.
    run([process.execPath, join(checkout, 'scripts/casebook.js'), ...args], { cwd: process.env.INIT_CWD });
  },

  async test(args) {
    await ensureBuild();
    const command = [...tool('vitest'), 'run', ...args];
    if (choosesWindowTests(args)) await runWithWindows(command);
    else run(command);
  },

  bench: (args) => runWithWindows([process.execPath, 'test/bench/run.ts', ...args]),

  async lint() {
    await ensureDependencies();
    run([...tool('eslint'), '--max-warnings=0', '.']);
    run([...tool('prettier'), '--check', '.']);
  },

  async format() {
    await ensureDependencies();
    run([...tool('prettier'), '--write', '--log-level=warn', '.']);
  },

  async typecheck() {
    await ensureDependencies();
    run(tool('typescript', 'tsc'));
    run([...tool('svelte-check'), '--workspace', 'renderer', '--tsconfig', 'tsconfig.json', '--fail-on-warnings']);
  },

  async dist(args) {
    await ensureBuild();
    const plan = await planPackages(await ensureElectron(), args);
    // 7-Zip's highest level, which is the default, takes many times as long and saves little.
    const env = { ELECTRON_BUILDER_COMPRESSION_LEVEL: '3', ...plan.env, ...process.env };
    run([...tool('electron-builder'), '--publish=never', ...plan.args, ...args], { env });
  },
};

await reportingSetupErrors(async () => {
  const [name = '', ...args] = process.argv.slice(2);
  // Some releases of npm run it despite --ignore-scripts, and it would wait for the lock of the set-up that called npm.
  if (name === 'prepare' && process.env.CASEBOOK_IN_SETUP) return;
  if (!nodeIsNewEnough()) return rerunOnNewerNode();
  const task = TASKS[name];
  if (!task) throw new SetupError(`unknown task "${name}"; choose one of ${Object.keys(TASKS).join(', ')}`);
  await task(args);
});
