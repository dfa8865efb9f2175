import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE, SAMPLE_CAUSE } from '../support/sample.ts';
import { expectText, launch } from '../support/window.ts';

test('opens the views that an older release remembered, in the entries that they have joined', async () => {
  const first = await launch({ args: [SAMPLE] });
  await expectText(first.page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
  await first.app.close();
  const path = join(first.home, 'preferences.json');
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  stored.recent[0].views = ['findings', 'contents'];
  writeFileSync(path, JSON.stringify(stored));

  const { page } = await launch({ home: first.home });
  await expectText(page.getByRole('region', { name: 'Left pane' })).toContain(SAMPLE_CAUSE);
  const right = page.getByRole('region', { name: 'Right pane' });
  await expectText(right.getByRole('tab', { selected: true })).toBe('Contents');
  expect(await page.getByRole('combobox', { name: 'Right view' }).inputValue()).toBe('Files');
});

test('opens the signatures from the menu, with or without a case', async () => {
  const { page, drop, chooseInMenu, screenshot } = await launch();
  const table = page.getByRole('grid', { name: 'Signatures' });
  await chooseInMenu('signatures');
  await page.getByRole('searchbox').fill('nil pointer');
  await table.getByRole('gridcell', { name: /vSphere template/ }).click();
  await expectText(page.getByRole('region', { name: 'Signature', exact: true })).toContain('nil-pointer');
  await screenshot('signatures-alone');

  await page.getByRole('button', { name: 'Cases', exact: true }).click();
  await page.getByText('Drop what the customer sent').waitFor();
  await drop([SAMPLE]);
  await expectText(page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
  await chooseInMenu('signatures');
  await page.getByRole('searchbox').fill('id: drain-blocked-by-pdb');
  await expectText(table).toContain('matches');
});

test('side by side at 1440 × 900, the diff has most of its pane', async () => {
  const { page } = await launch({ args: [SAMPLE] });
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.getByRole('button', { name: 'Open Machine configs beside' }).click();
  const pane = page.getByRole('region', { name: 'Right pane' });
  await pane.getByRole('button', { name: /^Change 1 of/ }).click();
  await pane.getByRole('button', { name: /kubelet\.conf/ }).click();
  await expectText(pane.getByLabel('Lines')).toContain('maxPods');
  const [lines, whole] = [await pane.getByLabel('Lines').boundingBox(), await pane.boundingBox()];
  expect(lines.height / whole.height).toBeGreaterThan(0.65);
  await pane.getByRole('button', { name: 'Origin and what changed' }).click();
  await expectText(pane.getByRole('list', { name: 'What changed' })).toMatch(/maxPods\s+250 → 500/);
});
