import { describe, test } from 'vitest';
import { hasSharedData, sharedData } from '../support/shared-data.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

describe.skipIf(!hasSharedData)('the window on real data', () => {
  test('shows a stuck upgrade in every view', async () => {
    const { page, drop, goTo, screenshot } = await launch();
    await drop([sharedData('upgrades/os-pull-dns-timeout')]);
    await expectText(page.getByRole('heading', { level: 1 })).toBe(
      'master-1 cannot pull the OS extensions image: DNS lookups of quay.io time out',
    );
    await screenshot('overview');

    await page.getByRole('button', { name: /^Open Node\// }).click();
    await expectText(page.getByRole('group', { name: 'File' }).locator('[aria-current]').first()).toContain('/reason');
    await screenshot('evidence');
    await page.getByRole('button', { name: 'Close right pane' }).click();

    await page.getByRole('button', { name: 'Diff current → desired' }).click();
    await expectTexts(page.locator('ins')).toEqual(['true']);
    await screenshot('config-diff');
    await page.getByRole('tab', { name: 'Pools' }).click();
    await page.getByRole('gridcell', { name: 'master', exact: true }).click();
    await expectText(page.getByRole('region', { name: 'Rollout' })).toContain('1 of 3 nodes updated');
    await screenshot('pools');
    await page.getByRole('tab', { name: 'MachineConfigs' }).click();
    await expectText(page.getByRole('row').nth(1)).toContain('rendered-master-505a1e08');
    await screenshot('configs');

    await goTo('Operators');
    await expectText(page.getByRole('row').nth(1)).toMatch(/authentication\s+True\s+False\s+True/);
    await screenshot('operators');

    await goTo('Nodes');
    await expectText(page.getByRole('row').nth(1)).toMatch(/master-1\s+Ready\s+Cordoned/);
    await screenshot('nodes');
    await page.getByRole('gridcell', { name: 'master-1', exact: true }).click();
    await expectText(page.getByRole('region', { name: 'Related objects' })).toContain('rendered-master-505a1e08');
    await screenshot('node');

    await page.getByRole('checkbox', { name: /master-0$/ }).check();
    await page.getByRole('checkbox', { name: /master-1$/ }).check();
    await page.getByRole('button', { name: 'Compare 2 nodes' }).click();
    await expectText(page.getByRole('group', { name: 'Side-by-side diff' })).toContain('reason: |');
    await screenshot('node-diff');

    await goTo('Summary');
    await expectText(page.getByRole('article', { name: 'Summary' })).toContain('Likely root cause');
    await screenshot('summary');
  });

  test('is quiet about a healthy must-gather', async () => {
    const { page, drop, goTo, screenshot } = await launch();
    await drop([sharedData('gathers/gcp-4.18.tar.gz')]);
    await expectText(page.getByRole('heading', { level: 1 })).toBe('No failure found');
    await expectText(page.getByRole('contentinfo')).toContain('4,954 files read, 0 problems');
    await screenshot('healthy');

    await goTo('Operators');
    await page.getByRole('gridcell', { name: 'authentication', exact: true }).click();
    await page.getByRole('region', { name: 'Logs' }).getByRole('button').first().click();
    await expectText(page.getByRole('region', { name: 'Right pane' })).toMatch(
      /authentication-operator[^]*[\d,]+ lines/,
    );
    await screenshot('operator-log');
  });
});
