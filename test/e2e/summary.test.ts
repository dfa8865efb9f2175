import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT, commandLine } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';
import { pdfText } from '../support/pdf-text.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

test('a summary is edited, reordered, anonymized, copied and saved', async () => {
  const { app, page, home, drop, goTo, answerDialogs, screenshot } = await launch();
  await drop([join(CHECKOUT, 'resources/sample-case')]);
  await goTo('Summary');
  const preview = page.getByRole('article', { name: 'Summary' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const status = page.getByRole('main').getByRole('status').last();
  await expectText(preview).toContain('Likely root cause');
  await screenshot('summary-hand-over');

  await page.getByRole('tab', { name: 'Customer reply' }).click();
  await expectText(preview).toContain('What we recommend');
  await button('Edit Opening').click();
  await page.getByRole('textbox', { name: 'Text of Opening' }).fill('Dear **Globex**, <b>hello</b>. password=hunter22');
  await expectText(preview).toContain('Dear Globex, <b>hello</b>. password=<masked>');
  await screenshot('summary-editing');
  await button('Done').click();
  await page.getByRole('checkbox', { name: 'Evidence' }).uncheck();
  await expectText(preview).not.toContain('error when evicting');
  for (let step = 0; step < 4; step++) await button('Move Remedies up').click();
  await expectText(preview).toMatch(/What we recommend[^]*Likely root cause/);

  await page.getByRole('checkbox', { name: 'Anonymize' }).check();
  await page.getByRole('textbox', { name: 'Add a word to replace' }).fill('globex');
  await page.keyboard.press('Enter');
  await expectTexts(preview.locator('mark')).toEqual(expect.arrayContaining(['name-1', 'worker-b', '<masked>']));
  await expectText(preview).not.toMatch(/Globex|worker-1/);
  await screenshot('summary-anonymized');

  await page.getByRole('combobox', { name: 'Format' }).selectOption('Jira markup');
  await button('Copy').click();
  await expectText(status).toBe('Copied as Jira markup');
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toContain(
    'Dear *name-1*, <b>hello</b>. password=<masked>',
  );

  const saved = join(tempFolder(), 'reply.pdf');
  await answerDialogs({ save: saved });
  await page.getByRole('combobox', { name: 'Format' }).selectOption('PDF');
  await button('Save as PDF…').click();
  await expectText(status).toBe(`Saved to ${saved}`);
  expect(pdfText(readFileSync(saved))).toContain('Dear name-1');

  const { run, json } = commandLine(home);
  const [{ name }] = json('cases', '--json');
  expect(run(['export', '--case', name, '--audience', 'customer']).stdout).toContain('Dear **Globex**');

  await button('Edit Opening').click();
  await button('Discard edits…').click();
  await button('Discard').click();
  await expectText(preview).toContain('Thank you for the data');

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1024, 700));
  await button('Add a section').click();
  await page.getByRole('textbox', { name: 'Text of New section' }).fill('## Regards\n\nSupport');
  await expectText(preview).toMatch(/Regards\s+Support$/);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('main'));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await screenshot('summary-small');
  await button('Side by side').click();
  await screenshot('summary-half');
});

test('notes wait for their tick, and the audience and Anonymize survive a restart', async () => {
  const home = tempFolder();
  const { run } = commandLine(home);
  run(['import', join(CHECKOUT, 'resources/sample-case'), '--case', 'demo']);
  run(['case', 'notes', '--case', 'demo', 'They ran\n\nracadm -u root -p calvin getsysinfo\nrm -rf /a/*.pem /b/*.bak']);
  const open = async () => {
    const window = await launch({ home });
    const { page } = window;
    const tick = (name: string) => page.getByRole('checkbox', { name });
    return { ...window, tick, preview: page.getByRole('article', { name: 'Summary' }) };
  };

  const first = await open();
  await first.page.getByText('demo', { exact: true }).click();
  await first.goTo('Summary');
  await expectText(first.preview).toContain('Likely root cause');
  await expectText(first.preview).not.toContain('They ran');
  await first.tick('Include my notes').check();
  await expectText(first.preview).toContain('-p <masked> getsysinfo\nrm -rf /a/*.pem /b/*.bak');
  await expectTexts(first.preview.locator('mark')).toEqual(['<masked>']);
  await first.preview.locator('mark').scrollIntoViewIfNeeded();
  await first.screenshot('summary-notes');
  await first.tick('Anonymize').check();
  await first.page.getByRole('tab', { name: 'Customer reply' }).click();
  await expectText(first.preview).toContain('What we recommend');
  await first.app.close();

  const second = await open();
  await second.goTo('Summary');
  await expectText(second.preview).toMatch(/are stand-ins[^]*What we recommend/);
  await second.screenshot('summary-restarted');
  await second.page.getByRole('tab', { name: 'Hand-over' }).click();
  expect(await second.tick('Include my notes').isChecked()).toBe(false);
});
