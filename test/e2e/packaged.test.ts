import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CHECKOUT } from '../support/cli.ts';
import { tarOf, tempFolder, writeFile } from '../support/files.ts';
import { xz } from '../support/packers.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../support/sample.ts';
import { expectText } from '../support/window.ts';

const AS_ROOT = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

describe.skipIf(process.platform !== 'linux')('the packaged app', () => {
  const output = tempFolder();
  const folder = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const executable = join(folder, 'casebook-app');
  const link = join(output, 'casebook');

  beforeAll(() => {
    const args = [join(CHECKOUT, 'scripts/run.js'), 'dist', '--dir', `--config.directories.output=${output}`];
    execFileSync(process.execPath, args, { stdio: 'pipe' });
    symlinkSync(join(folder, 'bin/casebook'), link);
  });

  const casebook = (args: string[], env = {}, input?: Uint8Array) =>
    spawnSync(link, args, {
      input,
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', CASEBOOK_HOME: tempFolder(), ...env },
    });

  async function start(home: string, ...args: string[]) {
    // Playwright's own way into Electron is the Node inspector, which a fuse has closed.
    const app = spawn(executable, [...AS_ROOT, '--remote-debugging-port=0', ...args], {
      env: { ...process.env, CASEBOOK_HOME: home },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const ended = once(app, 'exit');
    onTestFinished(async () => void (app.kill('SIGKILL'), await ended));
    let printed = '';
    app.stderr.on('data', (chunk) => (printed += chunk));
    await expect.poll(() => printed, { timeout: 45_000 }).toMatch(/ws:\S+\s/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(printed)![0])).contexts();
    return context.pages()[0] ?? (await context.waitForEvent('page'));
  }

  test('reads the sample case out of its own archive', async () => {
    const page = await start(tempFolder());
    await page.getByRole('button', { name: 'Open the sample case' }).click();
    await expectText(page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
    const { stdout } = casebook(['analyze', join(folder, 'resources/app.asar/resources/sample-case'), '--json']);
    expect(JSON.parse(stdout).findings[0].title).toBe(SAMPLE_CAUSE);
  });

  test('does the main job, with its workers and native modules', async () => {
    const home = tempFolder();
    const page = await start(home, writeFile('gather.tar.xz', xz(tarOf(SAMPLE))));
    await expectText(page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
    await page.getByRole('button', { name: /^Open namespaces/ }).click();
    await expectText(page.getByRole('region', { name: 'Right pane' })).toContain('error when evicting pods');
    await page.getByRole('button', { name: 'Back', exact: true }).click();
    await page.getByRole('button', { name: 'Diff current → desired' }).click();
    await expectText(page.getByRole('main')).toContain('Drains and reboots each node');
    await page.getByRole('banner').getByRole('button', { name: 'Export' }).click();
    await expectText(page.getByRole('main')).toContain(SAMPLE_CAUSE);

    const exported = casebook(['export', '--case', 'gather', '--format', 'md'], { CASEBOOK_HOME: home });
    expect(exported).toMatchObject({ status: 0, stdout: expect.stringContaining(SAMPLE_CAUSE) });
    const pdf = join(tempFolder(), 'summary.pdf');
    expect(casebook(['export', '--case', 'gather', '--format', 'pdf', '-o', pdf], { CASEBOOK_HOME: home }).status).toBe(
      0,
    );
    expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF-[^]*DejaVu/);
  });

  test('is also the command line, with no display, and leaves nothing behind', () => {
    const TMPDIR = tempFolder();
    const { status, stdout } = casebook(['analyze', '-', '--json'], { TMPDIR }, tarOf(SAMPLE));
    expect([status, JSON.parse(stdout).findings[0].title]).toEqual([0, SAMPLE_CAUSE]);
    expect(readdirSync(TMPDIR)).toEqual([]);
    // Chromium has a flag of this name too.
    expect(casebook(['cases', '--type=renderer'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('unknown option'),
    });
  });

  test('cannot be turned into Node', () => {
    const script = writeFile('script.cjs', 'console.log("it ran")');
    const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${script}` };
    expect(casebook(['--version'], env).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    const inspected = spawnSync(executable, [...AS_ROOT, '--inspect=0', '--cli', '--', '--version'], {
      encoding: 'utf8',
    });
    expect([inspected.status, inspected.stderr]).toEqual([0, expect.not.stringContaining('Debugger listening')]);
  });
});
