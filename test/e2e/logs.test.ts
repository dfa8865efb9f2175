import { expect, test } from 'vitest';
import { writeFolder } from '../support/files.ts';
import { gatherWithLogs, SECRET } from '../support/logs.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

test('walks from an operator to its log, the same minute in others and back, then through a journal and patterns', async () => {
  const { app, page, drop, goTo, screenshot } = await launch();
  const main = page.getByRole('main');
  const grid = page.getByRole('grid', { name: 'Log lines' });
  const selected = grid.getByRole('row', { selected: true });
  const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  const enter = async (label: string, text: string) => {
    await page.getByRole('textbox', { name: label }).fill(text);
    await page.getByRole('textbox', { name: label }).press('Enter');
  };
  await drop([writeFolder(gatherWithLogs())]);

  await goTo('Operators');
  await page.getByRole('gridcell', { name: 'dns', exact: true }).click();
  await page.getByRole('link', { name: 'dns-operator-abcde' }).first().click();
  await click('Log of dns-operator');
  await expectText(grid).toMatch(/Noise: update conflict[^]*<masked>[^]*still \\u001b\[31mhere/);
  await expectText(main).toContain('61 lines, 53 errors');
  await click('Secrets hidden');
  await expectText(grid).toContain(SECRET);
  await click('Secrets shown');
  await expectText(grid).toContain('<masked>');

  await page.getByRole('combobox', { name: 'Level' }).selectOption('error');
  await expectText(main).toContain('53 of 61 lines');
  await grid.getByRole('gridcell', { name: '55', exact: true }).click();
  await click('Copy');
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()), { timeout: 45_000 })
    .toMatch(/^2025.*not yet valid$/);
  await screenshot('log');

  await click('Same moment');
  await expectText(grid).toMatch(/etcd is slow.*slow fdatasync took=2.1s member=12345678901234567890[^]*not yet valid/);
  // In a narrow window the list is closed at first.
  const chooser = page.getByRole('button', { name: 'Choose logs (2)' });
  if ((await chooser.getAttribute('aria-pressed')) === 'false') await chooser.click();
  await page.getByRole('searchbox', { name: 'Find a log' }).fill('kubelet');
  await page.getByRole('checkbox', { name: /^kubelet/ }).check();
  await expectText(main).toContain('603 lines');
  await expectText(grid).toMatch(/beat 24000\.[^]*not yet valid[^]*beat 24001\./);
  await screenshot('moment');
  await click('Back');
  await expectText(main).toContain('53 of 61 lines');
  await expectText(selected).toContain('not yet valid');

  await goTo('Logs');
  await page.getByRole('searchbox').first().fill('kubelet_service.log');
  await page.getByRole('gridcell', { name: 'kubelet', exact: true }).click();
  await expectText(grid).toContain('beat 30000.');
  const hiddenBelow = () => grid.evaluate((rows) => rows.scrollHeight - rows.scrollTop - rows.clientHeight);
  await expect.poll(hiddenBelow, { timeout: 45_000 }).toBeLessThan(2);
  await enter('Go to line or time', '12,345');
  await expectText(selected).toContain('beat 12345.');
  const scrollOn = () =>
    grid.evaluate((element) => {
      element.scrollTop = element.scrollHeight;
      return Number([...element.querySelectorAll('[aria-rowindex]')].at(-1)?.getAttribute('aria-rowindex'));
    });
  await expect.poll(scrollOn, { timeout: 45_000 }).toBeGreaterThan(12_600);
  expect(await grid.getByRole('row').count()).toBeLessThan(400);
  await grid.press('Home');
  await expectText(selected).toContain('beat 1.');
  await grid.press('Shift+ArrowDown');
  await expectText(main).toContain('2 lines selected');
  await click('Pin');
  await page.getByRole('dialog').getByRole('button', { name: 'Pin' }).click();
  await expectText(main).toContain('Pinned');

  await page.getByRole('combobox', { name: 'Host' }).selectOption('master-1');
  await expectText(main).toContain('10,000 of 30,000 lines');
  await page.getByRole('slider').press('Home');
  await page.getByRole('slider').press('Shift+ArrowRight');
  await page.getByRole('slider').press('Enter');
  await expectText(main).toContain('200 of 30,000 lines');
  await screenshot('journal');
  await click('Regular expressions');
  await page.getByRole('searchbox', { name: 'Only lines with' }).fill('(');
  await expectText(main.getByRole('alert')).toContain('is not a regular expression');

  await goTo('Logs', 'Patterns');
  await expectTexts(page.getByRole('grid', { name: 'Patterns' }).getByRole('row')).toEqual(
    [/count/i, /New[^]*has expired/, /leader election lost/, /50[^]*connection refused/, /Noise/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  await page.getByRole('gridcell', { name: '50', exact: true }).click();
  await click('Show 50 records');
  await expectText(main).toContain('50 of 61 lines');
});
