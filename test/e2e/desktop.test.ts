import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { ElectronApplication } from 'playwright-core';
import { expect, test } from 'vitest';
import { BIN, commandLine } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../support/sample.ts';
import { expectText, launch } from '../support/window.ts';

const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 45_000 });

const recentCases = (app: ElectronApplication) =>
  app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .getMenuItemById('recent')!
      .submenu!.items.map(({ label }) => label),
  );

const windowState = (app: ElectronApplication) =>
  app.evaluate(({ BrowserWindow, nativeTheme }) => {
    const [window] = BrowserWindow.getAllWindows();
    const zoom = Math.round(window.webContents.getZoomFactor() * 100);
    return { size: window.getSize(), zoom, theme: nativeTheme.themeSource };
  });

test('remembers the window, the panes, the settings and recent cases', async () => {
  const first = await launch({ args: [SAMPLE] });
  await expectText(first.page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
  await first.goTo('Operators');
  await first.chooseInMenu('side-by-side');
  await first.page.getByRole('combobox', { name: 'Right view' }).selectOption('Overview');
  const resizer = (page = first.page) => page.getByRole('main').getByRole('separator', { name: 'Resize panes' });
  await resizer().press('ArrowRight');
  await eventually(() => resizer().getAttribute('aria-valuenow')).toBe('60');

  await first.chooseInMenu('settings');
  await first.page.getByLabel('Theme').selectOption('Dark');
  await first.page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await expectText(first.page.getByRole('group', { name: 'Data folder' })).toContain('Set by CASEBOOK_HOME');
  await first.screenshot('settings');
  await first.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await first.chooseInMenu('zoom-in');
  await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1200, 800));
  const expected = { size: [1200, 800], zoom: 110, theme: 'dark' };
  await eventually(() => windowState(first.app)).toEqual(expected);
  await first.app.close();
  expect(readFileSync(join(first.home, 'preferences.json'), 'utf8')).not.toContain('sample-case');

  const { app, page, chooseInMenu } = await launch({ home: first.home });
  await expectText(page.getByRole('region', { name: 'Left pane' })).toContain('machine-config');
  await expectText(page.getByRole('region', { name: 'Right pane' })).toContain(SAMPLE_CAUSE);
  await eventually(() => resizer(page).getAttribute('aria-valuenow')).toBe('60');
  await expectText(page.getByRole('combobox', { name: 'Snapshot' })).toContain('23:30 UTC+9');
  await eventually(() => windowState(app)).toEqual(expected);

  await chooseInMenu('cases');
  await page.getByRole('region', { name: 'Right pane' }).waitFor({ state: 'detached' });
  await eventually(() => recentCases(app)).toEqual(['sample-case']);
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('recent')!.submenu!.items[0].click());
  await expectText(page.getByRole('region', { name: 'Right pane' })).toContain(SAMPLE_CAUSE);
});

test('hands `casebook open` to the running app, copies from a context menu, and outlives its service', async () => {
  const home = tempFolder();
  const stale = { wasCaseOpen: true, recent: [{ caseId: 7, snapshotId: 'gone', views: ['nodes'] }], zoom: 'huge' };
  writeFileSync(join(home, 'preferences.json'), JSON.stringify(stale));
  const { app, page, goTo, chooseInMenu, screenshot } = await launch({ home });
  const open = (...args: string[]) =>
    promisify(execFile)(process.execPath, [BIN, 'open', ...args], {
      cwd: dirname(SAMPLE),
      env: { ...process.env, CASEBOOK_HOME: home },
    });
  await open('sample-case', '--case', 'R&D 0420');
  await expectText(page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
  await eventually(() => recentCases(app)).toEqual(['R&&D 0420']);
  await chooseInMenu('cases');
  await page.getByRole('navigation', { name: 'Views' }).waitFor({ state: 'detached' });
  await open('--case', 'R&D 0420');
  await expectText(page.getByRole('banner')).toContain('R&D 0420');
  expect(app.windows()).toHaveLength(1);

  // A native menu cannot be driven, so its first entry is taken at once, and the shared clipboard is left alone.
  const copied = await app.evaluateHandle(({ Menu, clipboard }) => {
    const texts: string[] = [];
    clipboard.writeText = (text) => void texts.push(text);
    Menu.prototype.popup = function () {
      this.items[0].click();
    };
    return texts;
  });
  await goTo('Operators');
  await page.getByRole('gridcell', { name: 'kube-apiserver', exact: true }).click({ button: 'right' });
  await eventually(() => copied.jsonValue()).toEqual(['kube-apiserver']);
  await app.evaluate(({ clipboard, dialog }, texts) => {
    clipboard.writeText = () => Promise.reject(new Error('It is busy.'));
    dialog.showErrorBox = (...words) => void texts.push(...words);
  }, copied);
  await page.getByRole('gridcell', { name: 'kube-apiserver', exact: true }).click({ button: 'right' });
  await eventually(() => copied.jsonValue()).toEqual(['kube-apiserver', 'Nothing was copied', 'It is busy.']);

  const service = await app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Casebook service'));
  process.kill(service!.pid, 'SIGKILL');
  await page.getByRole('alert').filter({ hasText: 'The background service stopped' }).waitFor();
  await goTo('Summary');
  await expectText(page.getByRole('main')).toContain(SAMPLE_CAUSE);
  await screenshot('service-stopped');
});

test('`casebook open` names what it cannot open', () => {
  const { run } = commandLine();
  expect(run(['open', 'nothing.tar'])).toMatchObject({ status: 1, stderr: expect.stringContaining('nothing.tar') });
  expect(run(['open', '--case', 'x'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no case named') });
  expect(run(['open', '-']).status).toBe(2);
});

test.skipIf(process.platform !== 'linux')('the command line follows the data folder that is chosen', async () => {
  const env = { CASEBOOK_HOME: '', XDG_DATA_HOME: tempFolder() };
  const volume = tempFolder();
  mkdirSync(join(volume, 'other things'));
  const { app, page, answerDialogs } = await launch({ env });
  const calls = await app.evaluateHandle(({ app }) => {
    const made: string[] = [];
    const { quit } = app;
    app.relaunch = () => void made.push('relaunch');
    app.quit = () => void (made.push('quit'), (app.quit = quit));
    return made;
  });
  await answerDialogs({ open: [volume] });
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Change…' }).click();
  await eventually(() => calls.jsonValue()).toEqual(['relaunch', 'quit']);

  await promisify(execFile)(process.execPath, [BIN, 'import', SAMPLE, '--case', 'x'], {
    env: { ...process.env, ...env },
  });
  expect(readdirSync(join(volume, 'casebook/stores'))).toHaveLength(1);
});
