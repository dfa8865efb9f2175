import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, listOf, renderedName, TestCluster, toYaml } from '../support/cluster.ts';
import { fragment, installMismatch, largeChange, PROXY_PASSWORD, retarget } from '../support/config-fixtures.ts';
import { tempFolder, writeFile, writeFolder } from '../support/files.ts';
import { hasSharedData, sharedData } from '../support/shared-data.ts';
import { expectText, expectTexts, launch, PATIENCE } from '../support/window.ts';

async function open(path: string) {
  const window = await launch();
  await window.drop([path]);
  await window.goTo('Machine configs');
  const { page } = window;
  return {
    ...window,
    click: (name: string | RegExp) => page.getByRole('button', { name }).click(),
    tab: (name: string) => page.getByRole('tab', { name }).click(),
    terms: page.getByRole('list', { name: 'What changed' }).getByRole('listitem'),
  };
}

test('lays out an install-time mismatch three ways', async () => {
  const { files, askedFile } = installMismatch();
  const { app, page, click, terms, goTo, answerDialogs, screenshot } = await open(writeFolder(files));
  await click('3 nodes ask for a missing config');
  const rows = page.getByRole('list', { name: 'Entries that differ' }).getByRole('listitem');
  await expectText(rows.last()).toMatch(/proxy\.env\s+\?\s+A\s+B/);
  await expectText(page.getByRole('main')).toContain('Different builds of the controller');

  await answerDialogs({ open: [writeFile('currentconfig', askedFile)] });
  await page.getByRole('combobox', { name: 'What the node asks for' }).selectOption('file');
  await expectText(rows.last()).toMatch(/proxy\.env\s+A\s+A\s+B/);
  await rows.last().click();
  await expectText(terms.first()).toMatch(/NO_PROXY\s+added etcd-0\.$/);
  await screenshot('config-three-way');
  await click('Copy patch');
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()), PATIENCE)
    .toContain(' HTTP_PROXY=http://ops:<masked>@');
  expect(await page.getByRole('main').innerText()).not.toContain(PROXY_PASSWORD);

  await goTo('Nodes');
  await page.getByRole('gridcell', { name: 'master-0', exact: true }).click();
  await expectText(page.getByRole('region', { name: 'Config update' })).toMatch(
    /missing[^]*match the selector of master/,
  );
  await expectText(page.getByRole('list', { name: 'How to obtain it' })).toMatch(
    /oc debug node\/master-0[^]*holds the pull secret/,
  );
  await screenshot('config-node');
});

test('says why a default that is spelled out reboots, and what a layered pool waits for', async () => {
  const cluster = new TestCluster({ version: '4.19.5' });
  const files = [file('/etc/chrony.conf', 'server ntp1.example.com\n', { user: { name: 'root' } })];
  const { to } = retarget(cluster, 'worker', [fragment('00-worker', 'worker', { files })], { files });
  const image = (digit: string) => `registry.example.com/os@sha256:${digit.repeat(64)}`;
  for (const n of [0, 1, 2]) cluster.annotate(`worker-${n}`, { currentImage: image('a'), desiredImage: image('a') });
  cluster.annotate('worker-0', { desiredConfig: to, desiredImage: image('b'), state: 'Working' });
  const { page, tab, goTo, screenshot } = await open(writeFolder(cluster.asGather()));
  await expectText(page.getByRole('main')).toMatch(/Drains and reboots.*user\.name unset → "root".*image layering/);
  await expectText(page.getByRole('list', { name: 'Only written differently' })).toContain('reboot');
  await screenshot('config-respelled');
  await tab('Pools');
  await page.getByRole('gridcell', { name: 'worker', exact: true }).click();
  await expectText(page.getByRole('main')).toContain('1 entry written differently');
  await screenshot('config-layered-pool');
  await goTo('Nodes');
  await page.getByRole('gridcell', { name: 'worker-0', exact: true }).click();
  await expectText(page.getByRole('region', { name: 'Config update' })).toMatch(/Layered image\s+aaaaaaaa → bbbbbbbb/);
  await screenshot('config-layered-node');
});

test('tries a dropped MachineConfig without importing it', async () => {
  const { page, click, drop, screenshot } = await open(writeFolder(new TestCluster().asGather()));
  await click('Preview a change');
  await page.getByText('Drop a proposed MachineConfig here').waitFor();
  const proposal = (mode: number) =>
    writeFile(
      `time-${mode}.yaml`,
      toYaml(
        fragment('99-time', 'worker', { files: [file('/etc/chrony.conf', 'server ntp2.example.com\n', { mode })] }),
      ),
    );
  await drop([proposal(644)], 800);
  await expectText(page.getByRole('list', { name: 'Mistakes' })).toContain('mode 644 is decimal');
  await click('Undo time-644.yaml');
  await drop([proposal(420)], 800);
  await expectTexts(page.locator('del, ins')).toEqual(['ntp1', 'ntp2']);
  await expectText(page.getByRole('group', { name: 'Effect on each pool' })).toMatch(
    /master[^]*unaffected[^]*worker[^]*reboot/,
  );
  await screenshot('config-try');
  await page.getByRole('combobox', { name: 'Leave out' }).selectOption('00-master');
  await expectText(page.getByRole('list', { name: 'Content changes' })).toMatch(/^D\s+\/etc\/chrony\.conf/);
});

test('follows a drifted node to its log and its file, searches and saves, and reaches another case', async () => {
  const cluster = new TestCluster();
  cluster.failUpdate(['worker-1'], 'unexpected on-disk state: content mismatch for file "/etc/chrony.conf"');
  cluster.addLog('machine-config-daemon', 'a line from the daemon\n', 'worker-1');
  const { page, click, tab, drop, goTo, answerDialogs, screenshot } = await open(
    writeFolder(cluster.asGather(), 'drift'),
  );
  await goTo('Nodes');
  await page.getByRole('gridcell', { name: 'worker-1', exact: true }).click();
  await click('Open the daemon’s log');
  await expectText(page.getByRole('region', { name: 'Right pane' })).toContain('a line from the daemon');
  await click('Close right pane');
  await click(/^Compare \/etc\/chrony\.conf/);
  await answerDialogs({ open: [writeFile('chrony.conf', 'server own.example.com\n')] });
  await click('Compare with a node’s copy…');
  await expectTexts(page.locator('del, ins')).toEqual(['ntp1', 'own']);
  await screenshot('config-drift');
  await click('Stop comparing');

  await page.getByRole('searchbox', { name: 'Search all configs' }).fill('NTP1');
  await page
    .getByRole('list', { name: 'Matches' })
    .getByRole('button', { name: /4 configs/ })
    .click();
  await expectTexts(page.locator('mark')).toEqual(['ntp1']);
  const folder = tempFolder();
  await answerDialogs({ open: [folder] });
  await click('Save the tree…');
  await expectText(page.getByRole('status')).toContain('Saved 1 file');
  expect(readFileSync(join(folder, renderedName('worker', 'old'), 'etc/chrony.conf'), 'utf8')).toBe(
    'server ntp1.example.com\n',
  );

  await drop([writeFolder(installMismatch().files, 'proxy')]);
  await expectText(page.getByRole('banner')).toContain('proxy');
  await goTo('Machine configs');
  await tab('Diff');
  await page.getByRole('combobox', { name: 'From config' }).selectOption('snapshot');
  await page.getByRole('dialog').getByRole('combobox', { name: 'MachineConfig' }).selectOption('00-master');
  await click('Use it');
  await page.getByRole('combobox', { name: 'To config' }).selectOption(JSON.stringify(renderedName('master', 'old')));
  await expectText(page.getByRole('group', { name: 'Side-by-side diff' })).toMatch(
    /drift, snapshot 1: 00-master[^]*NO_PROXY/,
  );
});

test('keeps only the visible rows of a 5 MB file, and steps and searches through them', async () => {
  const { before, after } = largeChange();
  const cluster = new TestCluster();
  const { from } = retarget(cluster, 'worker', [], { files: [file('/etc/hosts', after)] });
  cluster.get('MachineConfig', from).spec.config.storage.files = [file('/etc/hosts', before)];
  const { page, click, screenshot } = await open(writeFile('all.json', JSON.stringify(listOf(cluster.objects))));
  const diff = page.getByRole('group', { name: /diff$/ });
  await expectText(diff).toContain('1 of 1,000');
  await click('Next change');
  await expectText(diff.locator('[aria-current]')).toContain('host-150.');
  await page.getByRole('searchbox', { name: 'Find in text' }).fill('host-99950.');
  await expectText(diff.locator('[aria-current]')).toMatch(/host-99950\..*former[^]*latter/);
  expect(await diff.locator('.pair').count()).toBeLessThan(200);
  await click('Unified');
  await page.getByRole('group', { name: 'Unified diff' }).waitFor();
  await expectText(diff.locator('[aria-current]').last()).toMatch(/\+\s+.*host-99950\..*latter/);
  await screenshot('config-large');
});

test.skipIf(!hasSharedData)('puts the real change of an upgrade first, and steps on to the next', async () => {
  const { page, click, tab, terms, screenshot } = await open(sharedData('upgrades/os-pull-dns-timeout'));
  await expectTexts(terms).toEqual([
    expect.stringMatching(/SigstoreImageVerification\s+false → true/),
    expect.stringMatching(/ChunkSizeMiB\s+true → removed/),
  ]);
  await page.getByRole('link', { name: '98-master-generated-kubelet' }).waitFor();
  await screenshot('config-upgrade');
  await click('Next change');
  await click('Next change');
  await page.getByRole('heading', { name: 'OS image' }).waitFor();
  await page.getByLabel('Lines').focus();
  for (const [key, name] of [
    ['n', 'Extensions image'],
    ['p', 'OS image'],
  ]) {
    await page.keyboard.press(key);
    await page.getByRole('heading', { name }).waitFor();
  }
  await tab('Pools');
  await page.getByRole('gridcell', { name: 'master', exact: true }).click();
  await expectText(page.getByRole('region', { name: 'History' })).toMatch(
    /505a1e08\s+target[^]*kubelet\.conf[^]*entry for entry/,
  );
  await screenshot('config-history');
  await tab('MachineConfigs');
  await click('Browse their files');
  await click('00-default');
  await expectText(page.getByRole('group', { name: 'Contents' })).toContain('[crio]');
  await screenshot('config-browse');
});
