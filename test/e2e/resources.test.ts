import { expect, test } from 'vitest';
import { ago, listOf, toYaml } from '../support/cluster.ts';
import { writeFolder } from '../support/files.ts';
import { PASSWORD, shopCluster } from '../support/shop.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

const SETTINGS = Array.from({ length: 1000 }, (_, number) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: `settings-${String(number).padStart(3, '0')}`, namespace: 'shop', creationTimestamp: ago(60) },
}));

test('leads from a degraded operator to its pod and logs, and browses every kind and file', async () => {
  const { page, drop, goTo, screenshot } = await launch();
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const names = page.locator('[role=row] > [role=gridcell]:first-child');
  await drop([
    writeFolder({ ...shopCluster().asGather(), 'namespaces/shop/core/configmaps.yaml': toYaml(listOf(SETTINGS)) }),
  ]);

  await goTo('Operators');
  await page.getByRole('gridcell', { name: 'ingress', exact: true }).click();
  await expectText(region('Pods').getByRole('listitem').first()).toMatch(/router-6d5-zzzzz[^]*CrashLoopBackOff/);
  await screenshot('operator-pods');
  await region('Pods').getByRole('link', { name: 'router-6d5-zzzzz' }).click();
  await expectText(region('Containers')).toMatch(/14 restarts[^]*OOMKilled, exit code 137/);
  await expectText(region('Events')).toMatch(/BackOff[^]*admin:<masked>@/);
  await screenshot('pod');

  const lines = page.getByRole('grid', { name: 'Log lines' });
  await button('Log of router').click();
  await expectText(lines).toMatch(/reload began[^]*reload ran out of memory/);
  await lines
    .getByRole('row', { name: /out of memory/ })
    .getByTitle(/^Show the logs around/)
    .click();
  await expectText(lines).toContain('lost my peer');
  await expectText(lines).toContain('reload ran out of memory');
  await button('Back').click();
  await expectText(lines).not.toContain('lost my peer');
  await button('Back').click();
  await expectText(region('Containers')).toContain('OOMKilled');
  await button('Back').click();
  await expectText(region('ClusterOperator ingress')).toContain('router-6d5-zzzzz');
  await button('Forward').click();
  await expectText(region('Containers')).toContain('OOMKilled');

  await page.getByRole('tab', { name: 'YAML' }).click();
  const yaml = page.getByRole('group', { name: 'YAML' });
  await expectText(yaml).toContain('value: <masked>');
  expect(await yaml.innerText()).not.toContain('managedFields');
  await button('Secrets hidden').click();
  await expectText(yaml).toContain(PASSWORD);
  await page.getByRole('checkbox', { name: 'managedFields' }).check();
  await expectText(yaml).toContain('manager: kubelet');
  await button('Fold all').click();
  await expectText(yaml).not.toContain('OOMKilled');
  await page.getByRole('searchbox', { name: 'Find in YAML' }).fill('oomk');
  await expectText(yaml.locator('[aria-current]')).toContain('reason: OOMKilled');
  await screenshot('pod-yaml');

  await goTo('Resources');
  await expectText(page.getByRole('row').nth(1)).toMatch(/Pod\s+router-6d5-zzzzz\s+CrashLoopBackOff/);
  await button(/^Pod\b/).click();
  await expectTexts(names).toEqual(['router-6d5-zzzzz', 'router-6d5-aaaaa']);
  await page.getByRole('combobox', { name: 'Node' }).selectOption('worker-0');
  await expectTexts(names).toEqual(['router-6d5-aaaaa']);
  await page.getByRole('searchbox', { name: 'Label selector' }).fill('app!=router');
  await button('Clear the filters').click();
  await expectTexts(names).toHaveLength(2);

  await button(/^Cactus/).click();
  await expectTexts(names).toEqual(['barrel', 'moon', 'saguaro']);
  await page.getByRole('columnheader', { name: 'Size' }).getByRole('button').click();
  await expectTexts(names).toEqual(['moon', 'barrel', 'saguaro']);

  await button(/^ConfigMap/).click();
  await expectText(names.first()).toBe('settings-000');
  await page.getByRole('grid').press('End');
  await expectTexts(names).toContain('settings-999');
  expect(await names.count()).toBeLessThan(100);
  await page.getByRole('grid').press('Enter');
  await expectText(region('ConfigMap settings-999')).toContain('shop');

  await goTo('Files');
  await page.getByRole('gridcell', { name: 'namespaces/', exact: true }).click();
  await expectText(page.getByRole('group', { name: 'Folder' })).toContain('namespaces');
  await page.getByRole('searchbox', { name: 'Find files by path' }).fill('moon');
  await page.getByRole('gridcell', { name: /moon\.yaml$/ }).click();
  await expectText(region('Right pane')).toContain('size: 900Mi');
  await screenshot('files');
});
