import Database from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../support/casework.ts';
import { commandLine } from '../support/cli.ts';
import { SAMPLE } from '../support/sample.ts';
import { expectText, launch, PATIENCE } from '../support/window.ts';

// In either order, since a window that gains the focus reads the case again.
const BOTH = /^(?=.*Upgrade blocked)(?=.*Pool stuck)/;

test('offers to repair a damaged library, keeps what the command line changes, and backs up on quitting', async () => {
  const { run, home } = commandLine();
  run(['import', SAMPLE, '--case', 'one']);
  run(['case', 'notes', '--case', 'one', 'Called them.']);
  const library = join(home, 'library.db');
  writeFileSync(library, readFileSync(library).fill(0, 4096, 8192));

  const { app, page, goTo, screenshot } = await launch({ home });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  await page.getByRole('alert').filter({ hasText: 'restores the newest sound backup' }).waitFor();
  await screenshot('repair-offer');
  await button('Repair').click();
  await expectText(page.getByRole('dialog')).toMatch(/Restored the backup of[^]*May be missing/);
  await screenshot('repair-done');
  await button('Close').click();
  await button(/^one/).click();
  await goTo('Case notes');
  expect(await field('Notes').inputValue()).toBe('Called them.');

  run(['case', 'set', '--case', 'one', '--title', 'Upgrade blocked']);
  await field('Title').pressSequentially('Pool stuck');
  await expect.poll(() => field('Title').inputValue(), PATIENCE).toMatch(BOTH);
  await screenshot('field-merged');
  await app.close();

  const backup = new Database(filesIn(join(home, 'backups')).sort().at(-1), { readonly: true });
  expect(backup.prepare('SELECT title FROM cases').all()).toMatchObject([{ title: expect.stringMatching(BOTH) }]);
  backup.close();
});

test('offers back what was set aside, and asks before it closes over an unsaved signature', async () => {
  const { run, home } = commandLine();
  run(['import', SAMPLE, '--case', 'one']);
  const older = readFileSync(join(home, 'library.db'));
  run(['import', SAMPLE, '--case', 'two']);
  writeFileSync(join(home, 'library.db'), older);

  const { app, page, screenshot } = await launch({ home });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await expectText(page.getByRole('alert')).toMatch(/Some data was set aside[^]*1 import/);
  await screenshot('set-aside');
  await button('Repair').click();
  await expectText(page.getByRole('dialog')).toContain('Brought back work on "two"');
  await button('Close').click();
  await button(/^two/).click();

  await button(/^Open namespaces/).click();
  await page
    .getByText(/evicting pod shop\/orders-db-0/)
    .last()
    .click({ clickCount: 3 });
  await button('Make a signature').click();
  await page.getByRole('textbox', { name: 'Signature file' }).fill('id: half-written');
  // Otherwise Playwright would answer a prompt that Electron never shows.
  page.on('dialog', () => {});
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expectText(page.getByRole('dialog')).toMatch(/Close without saving\?[^]*A signature/);
  await screenshot('close-guard');
  await button('Copy text').click();
  await button('Copied').waitFor();
  const closed = app.waitForEvent('close');
  await button('Discard and close')
    .click({ noWaitAfter: true })
    .catch(() => {});
  await closed;
});
