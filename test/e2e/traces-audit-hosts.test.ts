import { expect, test } from 'vitest';
import { touch } from '../support/application.ts';
import { AUDIT_LOG, auditEvent, auditLog } from '../support/audit.ts';
import { TestCluster } from '../support/cluster.ts';
import { writeFolder } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';
import { accessibilityFaults, installAxe, layoutFaults } from '../support/page-faults.ts';
import { servedRoute } from '../support/routes.ts';
import { bondOf, dfOf, sosreport } from '../support/sosreport.ts';
import { expectText, launch } from '../support/window.ts';

const SCANNER = 'system:serviceaccount:backup:scanner';
const REQUESTS = [
  ...Array.from({ length: 300 }, (_, at) => auditEvent(60 - at / 5, 'jsmith', 'get pods shop/web-abc-0', { ms: at })),
  ...Array.from({ length: 600 }, (_, at) => auditEvent(45 - at / 60, SCANNER, 'list secrets', { code: 403 })),
  auditEvent(29, 'jsmith', 'delete configmaps shop/settings'),
  auditEvent(30, 'mjones', 'patch services shop/web', { ms: 2500 }),
];

test('traces a Route, names who broke it, counts requests, shows the host, and pins the answers', async () => {
  const cluster = new TestCluster();
  const { service, setReady } = servedRoute(cluster);
  touch(service, 30, 'spec.selector').spec.selector.app = 'v2';
  setReady(0);
  const { home, core, api, importFiles } = openLibrary();
  const { id } = await importFiles({ ...cluster.asGather(), [AUDIT_LOG]: auditLog(REQUESTS) });
  const host = sosreport('worker-0', {
    'sos_commands/filesys/df_-al_-x_autofs': dfOf(91),
    'proc/4711/net/bonding/bond0': bondOf('up', 'down'),
  });
  await api.importInputs({ jobId: 'sos', inputs: [writeFolder(host)], snapshotId: id });
  await core.close();

  const { page, goTo, screenshot } = await launch({ home, args: ['--case=test'] });
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp, within = page) => within.getByRole('button', { name, exact: true });
  async function inspect(name: string) {
    await screenshot(name);
    expect([...(await accessibilityFaults(page)), ...(await layoutFaults(page))]).toEqual([]);
  }
  async function pin(name: string) {
    await button('Pin', region(name)).click();
    await button('Pin', page.getByRole('dialog')).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await expectText(page.getByRole('heading', { level: 1 })).toMatch(/app=v2.*edited by mjones/);
  await installAxe(page);
  await screenshot('questions-overview');

  await button('Why does a Route give 503?').click();
  await page.getByRole('gridcell', { name: 'web', exact: true }).first().click();
  await expectText(region('Trace').locator('[aria-current=step]')).toMatch(/^Service[^]*which no pod has/);
  await expectText(region('Spec')).toContain('host: shop.example.com');
  await inspect('trace');
  await pin('Trace');
  await region('Trace').getByTitle('Service/shop/web').click();
  await expectText(region('Who changed it')).toContain('Edited by mjones with oc');
  await inspect('who-changed-it');
  await button('All its requests').click();
  await expectText(page.getByRole('main')).toContain('1 request');

  await goTo('Logs');
  await page.getByRole('tab', { name: 'Audit' }).click();
  await expectText(region('Counts')).toMatch(/scanner\s+600\s+jsmith\s+301/);
  await page.getByRole('tab', { name: 'Slowest' }).click();
  await expectText(region('Requests').getByRole('row').nth(1)).toMatch(/mjones[^]*2\.5 s/);
  await inspect('audit');
  await region('Counts').getByRole('gridcell', { name: SCANNER }).click();
  await region('Counts').getByRole('combobox').selectOption('code');
  await expectText(region('Counts')).toMatch(/403\s+600$/);
  await pin('Counts');
  await page.getByRole('searchbox', { name: 'Code' }).fill('bad');
  await page.keyboard.press('Enter');
  await expectText(page.getByRole('alert')).toContain('no HTTP status');

  await goTo('Nodes');
  await page.getByRole('gridcell', { name: 'worker-0', exact: true }).click();
  await expectText(region('Host')).toMatch(/Warning\s+\/var is 91% full[^]*eno1 down/);
  await region('Host').scrollIntoViewIfNeeded();
  await inspect('host');
  await pin('Host');

  await goTo('Case notes');
  await expectText(page.getByRole('main')).toMatch(/Trace of Route\/shop\/web[^]*Host worker-0/);
  await screenshot('pinned-answers');
  await button(/^Open API requests by code/).click();
  await expectText(page.getByRole('main')).toContain('600 requests');

  await goTo('Timeline');
  await page.getByRole('option', { name: /changed by mjones/ }).click();
  await button('spec.selector').click();
  await expectText(page.locator('.line[aria-current]').first()).toContain('selector:');
  await screenshot('change-at-field');
  await page.getByRole('option', { name: /deleted by jsmith/ }).click();
  await page.getByTitle('ConfigMap/shop/settings').click();
  await expectText(region('ConfigMap settings')).toMatch(/was deleted[^]*Deleted by jsmith with oc/);
});
