import { test } from 'vitest';
import { ago, TestCluster } from '../support/cluster.ts';
import { writeFolder } from '../support/files.ts';
import { addBudget, addRunning, sizeNodes } from '../support/sizing.ts';
import { expectText, launch } from '../support/window.ts';
import { addObject } from '../support/workloads.ts';

test('readiness, profile and capacity are two clicks away, open their evidence, and are pinned', async () => {
  const cluster = new TestCluster();
  sizeNodes(cluster);
  addRunning(cluster, 'shop/db-0', 'worker-0', { cpu: '1', memory: '15Gi' });
  addBudget(cluster, 'shop/db', { maxUnavailable: 0 }, [1, 1, 1]);
  const type = 'security.openshift.io/v1 SecurityContextConstraints';
  addObject(cluster, type, 'builder', { priority: 20 }, { creationTimestamp: ago(90) });
  const { page, drop, goTo, screenshot } = await launch();
  await drop([writeFolder(cluster.asGather())]);
  const main = page.getByRole('main');
  const tab = (name: string) => main.getByRole('tab', { name }).click();
  async function pin() {
    await main.getByRole('button', { name: 'Pin', exact: true }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Pin' }).click();
    await main.getByRole('button', { name: 'Pinned' }).waitFor();
  }

  await goTo('Upgrade');
  await expectText(main).toMatch(/Not ready for 4\.17[^]*Blocks\s+PDBs\s+PDB shop\/db allows no eviction/);
  await screenshot('readiness');
  await main.getByRole('textbox', { name: 'Version to check for' }).fill('4.18.2');
  await page.keyboard.press('Enter');
  await expectText(main).toContain('No update goes straight from 4.16.20 to 4.18.2');
  await pin();
  await main.getByRole('button', { name: 'Open PodDisruptionBudget/shop/db spec.maxUnavailable' }).click();
  await expectText(main).toContain('kind: PodDisruptionBudget');
  await page.getByRole('button', { name: 'Close right pane' }).click();
  await tab('Progress and history');
  await expectText(page.getByRole('region', { name: 'PDBs that hold up a drain' })).toContain('maxUnavailable: 0');

  await goTo('Cluster');
  await tab('Profile');
  await expectText(main).toMatch(/Proxy\s+not collected[^]*SCC builder\s+Added, [^]*priority 20/);
  await screenshot('profile');
  await pin();
  await tab('Capacity');
  await expectText(main.getByRole('row', { name: /worker-0/ })).toMatch(
    /25%\s+1 core of 4 cores[^]*93%\s+15 GiB of 16 GiB/,
  );
  await main.getByRole('row', { name: /worker-0/ }).click();
  await expectText(page.getByRole('region', { name: 'Details' })).toMatch(/db-0\s+1 core\s+15 GiB/);
  await screenshot('capacity');
  await pin();

  await goTo('Case notes');
  await main.getByRole('button', { name: 'Open Upgrade readiness for 4.18.2' }).click();
  await expectText(main).toContain('Not ready for 4.18.2');
});
