import Database from 'better-sqlite3';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder, writeFile } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../support/sample.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

test('works a case, hands it over, and keeps its notes through a failed save and a kill', async () => {
  const { api, home, importOne } = openLibrary();
  const { caseId } = await importOne(SAMPLE);
  const { app, page, goTo, drop, answerDialogs, screenshot } = await launch({ home });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const heading = page.getByRole('heading', { level: 1 });
  const finding = page.getByRole('article', { name: 'Finding' });
  async function answer(text: string) {
    await page.getByRole('dialog').getByRole('textbox').fill(text);
    await page.getByRole('dialog').getByRole('textbox').press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  // Verdicts
  await button(/^test/).click();
  await button('Dismiss').click();
  await answer('The budget is intended');
  await expectText(heading).toContain('worker-1 cannot be drained');
  await expectText(finding).toContain('Symptom, cause not found');
  await expectText(page.getByRole('region', { name: 'Dismissed' })).toContain('The budget is intended');
  await screenshot('dismissed');
  await page
    .getByRole('region', { name: 'Dismissed' })
    .getByRole('button', { name: /^Details/ })
    .click();
  await expectText(page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
  await button('Confirm').click();
  await answer('The customer set minAvailable to 1');
  await expectText(finding).toMatch(/^Confirmed root cause[^]*The customer set minAvailable to 1/);

  // Pins
  await button('Pin').click();
  await answer('Start here');
  await button('Pinned').waitFor();
  await screenshot('confirmed');
  await goTo('Machine configs');
  await button(/kubelet\.conf/).click();
  await expectTexts(page.locator('del, ins')).toEqual(['250', '500']);
  await button('Pin').click();
  await answer('The change that started it');
  await goTo('Case notes');
  await expectText(page.getByRole('region', { name: 'Pins' })).toMatch(/A PDB[^]*kubelet\.conf/);
  await button(/^Open .*kubelet\.conf/).click();
  await expectTexts(page.locator('del, ins')).toEqual(['250', '500']);
  await goTo('Case notes');

  // Fields and notes, while another process writes too
  await page.getByRole('textbox', { name: 'Number' }).fill('04211873');
  await page.getByRole('textbox', { name: 'Title' }).pressSequentially('Pool stuck');
  await page.getByRole('textbox', { name: 'Customer' }).fill('Example Ltd');
  await page.getByRole('textbox', { name: 'Tags' }).fill('drain, pdb');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Closed');
  await page.getByRole('textbox', { name: 'How it ended' }).fill('They relaxed the budget.');
  const notes = page.getByRole('textbox', { name: 'Notes', exact: true });
  const saveState = page
    .getByRole('region', { name: 'Notes', exact: true })
    .getByText(/^\s*(?:Saved|Saving…|Not saved)\s*$/);
  await notes.fill('## Calls\n\nAsked **twice** <img src=x>');
  await expectText(saveState).toBe('Saved');
  api.appendToNotes(caseId, 'From the command line');
  await notes.pressSequentially(' today');
  await expectText(saveState).toBe('Saved');
  const written = '## Calls\n\nAsked **twice** <img src=x> today\n\nFrom the command line';
  expect([await notes.inputValue(), api.casework(caseId).record.notes]).toEqual([written, written]);
  await screenshot('notes');
  await page.getByRole('tab', { name: 'Preview' }).click();
  await expectText(page.getByRole('document', { name: 'Preview of the notes' })).toMatch(
    /^Calls\s+Asked twice <img src=x> today/,
  );

  // Hand-over
  const file = join(tempFolder(), '04211873.casebook');
  await answerDialogs({ save: file });
  await button('Hand over…').click();
  await expectText(page.getByRole('dialog')).toContain('raw data');
  await screenshot('hand-over');
  await button('Save case file…').click();
  await page
    .getByRole('status')
    .filter({ hasText: 'Saved 04211873.casebook' })
    .getByRole('button', { name: 'Close' })
    .click();
  await button('Cases').click();
  const rows = page.getByRole('list', { name: 'Cases' }).getByRole('listitem');
  await page.getByRole('searchbox', { name: 'Search cases' }).fill('example twice');
  await expectText(rows).toMatch(
    /04211873 · Pool stuck[^]*4\.16\.20[^]*Closed[^]*Confirmed cause[^]*kB[^]*Asked \*\*twice/,
  );
  await screenshot('case-list');
  await drop([file]);
  await button('Open a second copy').click();
  await expectText(page.getByRole('region', { name: 'Seen before' })).toMatch(
    /04211873 · Pool stuck[^]*They relaxed the budget/,
  );
  await screenshot('seen-before');

  // A save that fails, in two panes
  const copy = api.findCase('test (2)');
  await goTo('Case notes');
  await notes.waitFor();
  await button('Open Case notes beside').click();
  await expectTexts(saveState).toEqual(['Saved', 'Saved']);
  const db = new Database(join(home, 'library.db'));
  onTestFinished(() => void db.close());
  db.exec(`CREATE TRIGGER full BEFORE UPDATE OF notes ON cases BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`);
  await notes.first().fill('Left');
  await expectText(page.getByRole('alert')).toMatch(
    /notes of 04211873 · Pool stuck could not be saved\s+the disk is full/,
  );
  await notes.last().fill(`${await notes.last().inputValue()} and right`);
  await screenshot('save-failed');
  db.exec('DROP TRIGGER full');
  await expectTexts(saveState).toEqual(['Saved', 'Saved']);
  await expectTexts(page.getByRole('alert')).toEqual([]);

  // A kill, which gives no process the chance to tidy up
  const processes = await app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  await notes.last().pressSequentially(', and the last words');
  await expectTexts(saveState).toEqual(['Saved', 'Saved']);
  const closed = app.waitForEvent('close');
  for (const pid of processes.toReversed()) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended with another.
    }
  }
  await closed;
  expect(openLibrary(home).api.casework(copy.id).record.notes).toBe('Left and right, and the last words');
}, 300_000);

test('says at once that a pin was cut', async () => {
  const { page, drop, goTo, screenshot } = await launch();
  await drop([writeFile('long.log', `2025-01-01T10:00:00Z beacon ${'word '.repeat(12_000)}\n`)]);
  await goTo('Search');
  await page.getByRole('searchbox', { name: 'Text to find' }).fill('beacon');
  await page.keyboard.press('Enter');
  const pin = page.getByRole('button', { name: 'Pin', exact: true });
  // The button stays only while the row is pointed at, and a single move of the pointer can be lost.
  await vi.waitFor(
    async () => {
      await page.getByRole('grid', { name: 'Hits' }).getByText('beacon').hover();
      await pin.click({ timeout: 5000 });
    },
    { timeout: 45_000 },
  );
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').press('Enter');
  await expectText(dialog).toMatch(/Pinned in part[^]*the end of 1 long line/);
  await screenshot('pin-cut');
  await page.keyboard.press('Enter');
  await dialog.waitFor({ state: 'detached' });
});
