import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logLine, TestCluster } from '../support/cluster.ts';
import { tempFolder, writeFolder } from '../support/files.ts';
import { SAMPLE } from '../support/sample.ts';
import { expectText, launch } from '../support/window.ts';

test('a cause of one’s own leads the case, from its field to the closing reply', async () => {
  const { page, goTo, drop, answerDialogs, screenshot } = await launch();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const box = (name: string) => page.getByRole('dialog').getByRole('textbox', { name });
  const finding = page.getByRole('article', { name: 'Finding' });
  const preview = page.getByRole('article', { name: 'Summary' });
  await drop([SAMPLE]);

  await finding.getByRole('link', { name: 'worker-1' }).first().click();
  await page.getByRole('tab', { name: 'YAML' }).click();
  await page.getByRole('group', { name: 'YAML' }).getByText('unschedulable').first().click();
  const call = () =>
    page.getByRole('group', { name: 'Chosen field' }).getByRole('button', { name: 'This is the cause' }).click();
  await call();
  expect(await box('Title').inputValue()).toMatch(/^Node worker-1 sets .*unschedulable/);
  await box('Title').fill('worker-1 was cordoned by hand');
  await page.keyboard.press('Escape');
  await call();
  expect(await box('Title').inputValue()).toBe('worker-1 was cordoned by hand');
  await box('Fix').fill('Open it again.\noc adm uncordon worker-1');
  expect(await page.getByRole('checkbox', { name: /A PDB/ }).isChecked()).toBe(true);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run('dialog'))).violations.map(({ id }) => id)).toEqual([]);
  await screenshot('conclusion-dialog');
  await button('Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await goTo('Overview');
  await expectText(finding).toMatch(/^Confirmed root cause[^]*cordoned by hand[^]*oc adm uncordon[^]*Symptom\s+A PDB/);
  await screenshot('conclusion');
  await goTo('Machine configs');
  await button(/kubelet\.conf/).click();
  await button('This is the cause').click();
  await expect.poll(() => box('Title').inputValue()).toBe('worker-1 was cordoned by hand');
  await button('Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await goTo('Summary');
  await page.getByRole('tab', { name: 'Customer reply' }).click();
  await expectText(preview).toMatch(/Cause found: worker-1 was cordoned by hand[^]*High risk: Open it again/);
  await expectText(preview).not.toContain('Relax the budget');
  await button('Edit Subject').click();
  await page.getByRole('textbox', { name: 'Text of Subject' }).fill('Your *stuck* pool');
  await expectText(preview).toContain('Subject: Your *stuck* pool');
  const script = join(tempFolder(), 'collect.sh');
  await answerDialogs({ save: script });
  await button('Save as a script…').click();
  await page.getByText(`Saved to ${script}`).waitFor();
  expect(readFileSync(script, 'utf8')).toMatch(/^#!\/usr\/bin\/env bash[^]*oc adm must-gather/);

  const fixed = new TestCluster({ id: '5a3d1e00-0000-4000-8000-00000000cafe' });
  fixed.addLog('machine-config-controller', logLine(1, 'synced'));
  await goTo('Overview');
  await drop([writeFolder(fixed.asGather(), 'after-the-fix')], 700);
  await expectText(page.getByRole('region', { name: 'Cause of this case' })).toMatch(/cordoned by hand\s+Gone\./);
  await screenshot('conclusion-gone');
  await goTo('Summary');
  await page.getByRole('tab', { name: 'Closing reply' }).click();
  await expectText(preview).toMatch(/Resolved: worker-1 was cordoned by hand[^]*no longer shows the cause/);
  await page.getByRole('tab', { name: 'Root-cause analysis' }).click();
  await preview.getByRole('img', { name: /^Cause: worker-1 was cordoned/ }).scrollIntoViewIfNeeded();
  await screenshot('conclusion-analysis');

  await goTo('Case notes');
  await button('Make a signature').click();
  await expect
    .poll(() => page.getByRole('region', { name: 'Right pane' }).getByRole('textbox').last().inputValue())
    .toContain('was cordoned by hand');
});
