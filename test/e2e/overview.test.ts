import { expect, test } from 'vitest';
import { App } from '../support/application.ts';
import { TestCluster } from '../support/cluster.ts';
import { writeFolder } from '../support/files.ts';
import { SAMPLE } from '../support/sample.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

/** 200 pods of four applications fail on one node that is Ready. */
function gatherWithSickNode() {
  const cluster = new TestCluster();
  for (const name of ['web', 'api', 'cache', 'queue']) {
    const app = new App(cluster, `shop/${name}`, { nodes: ['worker-0', 'worker-2', ...Array(50).fill('worker-1')] });
    const sick = app.pods.slice(2);
    app.notReady(30, {}, sick).warn(1, 'Unhealthy', 'Readiness probe failed: connect: no route to host', sick);
  }
  return writeFolder(cluster.asGather());
}

test('the chain is worked from the keyboard, shows each step’s evidence in place, and has a list form', async () => {
  const { page } = await launch({ args: [SAMPLE] });
  const chain = page.getByRole('region', { name: 'From cause to impact' });
  const evidence = chain.getByRole('region', { name: 'Evidence' });
  await expectText(evidence).toContain('Cannot evict pod');
  await chain.getByRole('radio', { checked: true }).focus();
  await page.keyboard.press('ArrowRight');
  await expectText(evidence).toMatch(/^Node\s+worker-1\s+Degraded[^]*drain/);
  await page.keyboard.press('End');
  await expectText(page.locator(':focus')).toContain('ClusterVersion');

  await chain.getByRole('button', { name: 'Show as a list' }).click();
  await expectText(chain.getByRole('list').first()).toMatch(
    /Cannot evict pod[^]*worker-1[^]*machine-config[^]*version/,
  );

  await page.getByRole('button', { name: /^Details: Pool worker/ }).click();
  await expectText(page.getByRole('heading', { level: 1 })).toContain('Pool worker is degraded');
  await page.getByRole('button', { name: 'All findings' }).click();
  await expectText(page.getByRole('heading', { level: 1 })).toContain('A PDB keeps');
});

test('200 pods that fail on a Ready node are one box, and show wherever one looks', async () => {
  const { page, goTo, screenshot } = await launch({ args: [gatherWithSickNode()] });
  await expectTexts(page.getByRole('radio').locator(':scope > :first-child')).toEqual([
    'Node',
    '200 Pods',
    '4 Deployments',
  ]);
  await page.getByRole('radio', { name: /^200 Pods/ }).click();
  await expectText(page.getByRole('region', { name: 'Evidence' })).toContain('no route to host');
  await expectText(page.getByRole('region', { name: 'Looked at, and fine' })).toMatch(/5 of 6 nodes[^]*8 of 208 pods/);
  await expectText(page.getByRole('region', { name: 'Not collected' })).toContain('journals');
  await screenshot('overview-folded');

  await goTo('Resources');
  await expectText(page.getByRole('grid', { name: 'Unhealthy now' }).getByRole('row').nth(1)).toMatch(
    /Pod[^]*Not ready/,
  );

  await goTo('Nodes');
  await expectText(page.getByRole('row').nth(1)).toMatch(/worker-1\s+Ready, but pods fail\s+200/);
  await page.getByRole('gridcell', { name: 'worker-1', exact: true }).click();
  await page.getByRole('tab', { name: 'Neighbours' }).click();
  await page.getByRole('radio', { name: /^200 Pods/ }).click();
  await screenshot('neighbours');
  await page.getByRole('region', { name: 'Selected objects' }).getByRole('link').first().click();
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toMatch(/^Pod \w+-abc-\d+/);
});
