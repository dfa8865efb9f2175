import { expect, test } from 'vitest';
import { writeFolder } from '../support/files.ts';
import { troubledGather } from '../support/troubled-cluster.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

test('search, the palette and the health pages', async () => {
  const { page, drop, goTo, screenshot } = await launch();
  await drop([writeFolder({ ...troubledGather(), 'trap.txt': `${'a'.repeat(100)}!\n` })]);

  await goTo('Search');
  const [box, hits] = [page.getByRole('searchbox', { name: 'Text to find' }), page.getByRole('grid', { name: 'Hits' })];
  const status = page.getByRole('main').getByRole('status').first();
  const find = async (pattern: string) => {
    await box.fill(pattern);
    await box.press('Enter');
  };
  await find('beacon ');
  await expectText(status).toMatch(/7 hits in 4 files · \d+ files searched/);
  await expectText(hits).toContain('password=<masked>');
  await expectText(hits).toContain('in 50-beacon and 1 other');
  await screenshot('search');
  await page.getByRole('button', { name: 'Secrets hidden' }).click();
  await expectText(hits).toContain('password=hunter2');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('error');
  await expectText(status).toMatch(/1 hit in 1 file · \d+ files searched/);
  await page.getByRole('combobox', { name: 'Context' }).selectOption('1');
  await expectText(hits).toContain('beacon lost');

  await box.press('ArrowDown');
  await hits.press('Enter');
  await hits.waitFor({ state: 'detached' });
  await expectText(page.getByRole('main')).toContain('beacon failed');
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await expectText(hits).toContain('password=<masked>');
  expect(await box.inputValue()).toBe('beacon ');

  await page.getByRole('combobox', { name: 'Level' }).selectOption('');
  await expectText(status).toContain('7 hits');
  await page.getByRole('button', { name: 'Regular expression' }).click();
  await page.getByPlaceholder('A regular expression').waitFor();
  await find('(');
  await expectText(page.getByRole('search').getByRole('alert')).toContain('not a valid regular expression');
  await find('^(a+)+$');
  await page
    .getByRole('button', { name: 'Search again' })
    .or(page.getByRole('button', { name: 'Stop' }))
    .click();
  await expectText(status).toContain('so there may be more');

  const palette = page.getByRole('dialog', { name: 'Go to' });
  const jump = async (typed: string, first: string) => {
    await page.keyboard.press('ControlOrMeta+k');
    await palette.getByRole('combobox').fill(typed);
    await expectText(palette.getByRole('option').first()).toContain(first);
    await screenshot(`palette-${typed.replace(/\W/g, '-')}`);
    await palette.getByRole('combobox').press('Enter');
    await palette.waitFor({ state: 'detached' });
  };
  await jump('po dns', 'dns-default-a');
  await expectText(page.getByRole('main')).toContain('worker-1');
  await jump('shortcuts', 'Keyboard shortcuts');
  const shortcuts = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await expectText(shortcuts).toContain('Search every file');
  await screenshot('shortcuts');
  await shortcuts.getByRole('button', { name: 'Close' }).click();
  await shortcuts.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Back', exact: true }).press('?');
  await shortcuts.press('Escape');
  await shortcuts.waitFor({ state: 'detached' });

  await jump('certificates', 'Certificates');
  const [main, details] = [page.getByRole('main'), page.getByRole('region', { name: 'Details' })];
  const open = async (name: string) => page.getByRole('gridcell', { name, exact: true }).click();
  await expectText(main).toContain('Of 2 certificates in use: 1 expired, 1 valid.');
  await open('router');
  await expectText(details).toContain('Secret/openshift-ingress/custom-2024');
  await screenshot('health-certificates');

  await page.getByRole('tab', { name: 'etcd' }).click();
  await expectText(main).toContain('2 of 3 voting members passed the health check. The leader was master-1');
  await expectTexts(
    page.getByRole('list', { name: 'Delays by member' }).getByRole('button', { name: /^longest/ }),
  ).toEqual(['longest 1.5 s']);
  await screenshot('health-etcd');

  for (const [tab, row, text] of [
    ['Alerts', 'KubePodNotReady', 'openshift-dns/dns-default-a'],
    ['OLM operators', 'Disks', 'install-b'],
    ['Connectivity', 'api-internal', 'had not ended'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    await open(row);
    await expectText(details).toContain(text);
    await screenshot(`health-${tab}`);
  }
});
