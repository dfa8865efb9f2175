import { execFileSync } from 'node:child_process';
import { createWriteStream, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CHECKOUT } from '../support/cli.ts';
import { TestCluster } from '../support/cluster.ts';
import { tarOf, tempFolder, writeFile, writeFolder } from '../support/files.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

const SAMPLE = join(CHECKOUT, 'resources/sample-case');
const ROOT_CAUSE = 'A PDB keeps pod orders-db-0 in shop from being evicted';
const PULL_SECRET = Buffer.from('sample:not-a-real-password').toString('base64');

test('imports an archive, reads the finding, follows its evidence, opens the diff and exports', async () => {
  const { page, drop, answerDialogs, screenshot } = await launch();
  await expectText(page.getByRole('heading')).toBe('Drop what the customer sent');
  await screenshot('welcome');

  await drop([writeFile('04200001.tar.gz', gzipSync(tarOf(SAMPLE)))]);
  await expectText(page.getByRole('heading', { level: 1 })).toBe(ROOT_CAUSE);
  await expectText(page.getByRole('region', { name: 'What follows from it' })).toMatch(
    /worker-1 cannot be drained[^]*Pool worker is degraded/,
  );
  await screenshot('sample');

  await page.getByRole('button', { name: /^Open namespaces/ }).click();
  await expectText(page.getByRole('group', { name: 'File' }).locator('[aria-current]')).toMatch(
    /^43\s.*error when evicting pods\/"orders-db-0"/,
  );
  await page.getByRole('button', { name: 'Back', exact: true }).click();

  await page.getByRole('button', { name: 'Diff current → desired' }).click();
  await expectText(page.getByRole('status')).toContain('Drains and reboots each node');
  await page.getByRole('button', { name: /kubelet\.conf/ }).click();
  await expectTexts(page.locator('del, ins')).toEqual(['250', '500']);

  await page.getByText(/^Unchanged/).click();
  await page.getByRole('button', { name: /config\.json/ }).click();
  const sides = page.getByRole('group', { name: 'Side-by-side diff' });
  await expectText(sides).toContain('"auth":"<masked>"');
  await page.getByRole('button', { name: 'Secrets hidden' }).click();
  await expectText(sides).toContain(PULL_SECRET);

  const saved = join(tempFolder(), 'summary.md');
  await answerDialogs({ save: saved });
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: 'Save as Markdown…' }).click();
  await expectText(page.getByRole('status')).toBe(`Saved to ${saved}`);
  const summary = readFileSync(saved, 'utf8');
  expect(summary).toContain('# 04200001');
  expect(summary).toContain(`## Likely root cause: ${ROOT_CAUSE}`);
  expect(summary).toContain('+maxPods: 500');
});

test('offers a sample case, whose tables sort, filter, compare and stand side by side', async () => {
  const { page, goTo, screenshot } = await launch();
  await page.getByRole('button', { name: 'Open the sample case' }).click();
  await goTo('Operators');
  const names = page.getByRole('grid', { name: 'operators' }).locator('[role=gridcell]:nth-child(2)');
  await expectText(names.first()).toBe('machine-config');
  await page.getByRole('button', { name: 'Name' }).click();
  await expectText(names.first()).toBe('authentication');
  await page.getByRole('searchbox').fill('api');
  await expectTexts(names).toEqual(['kube-apiserver', 'openshift-apiserver']);

  await page.getByRole('grid').focus();
  for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Space', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('tab', { name: 'YAML' }).click();
  await expectText(page.getByRole('group', { name: 'YAML' })).toContain('name: openshift-apiserver');
  await page.getByRole('button', { name: 'Compare 2 operators' }).click();
  await expectTexts(page.locator('del, ins')).toEqual(['kube', 'openshift']);

  await goTo('Nodes');
  await page.getByRole('button', { name: 'Open Machine configs beside' }).click();
  await expectText(page.getByRole('region', { name: 'Left pane' }).getByRole('row').nth(1)).toContain('worker-1');
  await expectText(page.getByRole('region', { name: 'Right pane' })).toContain('/etc/chrony.conf');
  await screenshot('side-by-side');
  await page.getByRole('combobox', { name: 'Right view' }).selectOption('Overview');
  await expectText(page.getByRole('region', { name: 'Right pane' })).toContain(ROOT_CAUSE);
});

test('keeps cases across a restart, and renames and deletes them', async () => {
  const first = await launch();
  await first.answerDialogs({ open: [SAMPLE] });
  await first.page.getByRole('button', { name: 'Import folder…' }).click();
  await expectText(first.page.getByRole('heading', { level: 1 })).toBe(ROOT_CAUSE);
  await first.drop([writeFolder(new TestCluster().asGather(), 'after-the-fix')], 700);
  await expectText(first.page.getByRole('heading', { level: 1 })).toBe('No failure found');
  await first.app.close();

  const { page, home, screenshot } = await launch({ home: first.home });
  await expectText(page.getByRole('heading', { level: 1 })).toBe('No failure found');
  await page.getByRole('button', { name: 'Cases' }).click();
  await expectText(page.getByRole('list', { name: 'Cases' })).toMatch(/sample-case[^]*2 snapshots/);
  await page.getByRole('button', { name: /^sample-case/ }).click();
  await page.getByRole('combobox', { name: 'Snapshot' }).selectOption({ index: 0 });
  await expectText(page.getByRole('heading', { level: 1 })).toBe(ROOT_CAUSE);

  await page.getByRole('button', { name: 'Cases' }).click();
  await page.getByRole('button', { name: /^Rename/ }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>04200002</b>');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Delete <b>04200002</b>' }).click();
  await screenshot('delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expectTexts(page.getByRole('heading')).toEqual(['Drop what the customer sent']);
  expect(readdirSync(join(home, 'stores'))).toEqual([]);
});

test('names what it cannot read, and imports the rest', async () => {
  const { page, drop, goTo, screenshot } = await launch();
  const photo = writeFile('screen.jpg', Buffer.from('ffd8ffe000104a464946', 'hex'));
  await drop([photo]);
  await expectText(page.getByRole('alert')).toContain('screen.jpg: It is a JPEG image');
  await screenshot('import-failed');
  await page.getByRole('button', { name: 'Dismiss' }).click();

  await drop([
    photo,
    writeFile('broken.yaml', 'kind: Node\nmetadata: [oops\n'),
    writeFile('nodes.yaml', new TestCluster().asLists()['nodes.yaml']),
  ]);
  await expectText(page.getByRole('heading', { level: 1 })).toBe('Too little to judge the cluster');
  await screenshot('partial');
  await goTo('Operators');
  await expectText(page.getByRole('main')).toContain('This snapshot has no operators');
  await goTo('Files', 'Contents');
  await page.getByRole('button', { name: 'Open broken.yaml' }).click();
  await expectText(page.getByRole('group', { name: 'File' })).toContain('metadata: [oops');
  await screenshot('problems');
});

test.skipIf(process.platform === 'win32')('stays live during an import, and cancels it', async () => {
  const { page, home, answerDialogs, screenshot } = await launch();
  // A pipe makes an import that lasts exactly as long as the test wants.
  const pipe = join(tempFolder(), 'slow.log');
  execFileSync('mkfifo', [pipe]);
  await answerDialogs({ open: [pipe] });
  await page.getByRole('button', { name: 'Import archive or files…' }).click();
  const writer = createWriteStream(pipe).on('error', () => {});
  writer.write('a line of a log\n'.repeat(10_000));
  const job = page.getByRole('status').filter({ hasText: 'Importing slow.log' });
  await expectText(job).toContain('1 file');
  await screenshot('importing');

  await page.getByRole('button', { name: 'Open the sample case' }).click();
  await expectText(page.getByRole('heading', { level: 1 })).toBe(ROOT_CAUSE);
  await job.getByRole('button', { name: 'Cancel' }).click();
  writer.end('one more\n');
  await job.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Cases' }).click();
  await expectTexts(page.getByRole('list', { name: 'Cases' }).getByRole('listitem')).toHaveLength(1);
  expect(readdirSync(join(home, 'work'))).toEqual([]);
  await screenshot('cases');
});
