import { test } from 'vitest';
import { resourcePath } from '#electron/service/resource-path.ts';
import { hasSharedData, sharedData } from '../support/shared-data.ts';
import { expectText, launch } from '../support/window.ts';

test('a selected log line becomes a signature, which is tried, saved and found', async () => {
  const { page, drop, screenshot } = await launch();
  await drop([resourcePath('sample-case')]);
  await page.getByRole('button', { name: /^Open namespaces/ }).click();
  await page
    .getByText(/evicting pod shop\/orders-db-0/)
    .last()
    .click({ clickCount: 3 });
  await page.getByRole('button', { name: 'Make a signature' }).click();
  await page.getByRole('button', { name: 'Try on stored cases' }).click();
  await expectText(page.getByRole('region', { name: 'Trial' })).toMatch(/matches in 1 of 1 snapshot/i);
  await screenshot('new-signature');

  await page.getByRole('button', { name: 'Save' }).click();
  await expectText(page.getByRole('grid', { name: 'Signatures' }).getByRole('row').nth(1)).toMatch(
    /Evicting pod[^]*matches/,
  );
  await page.getByRole('button', { name: 'Close right pane' }).click();
  await page.getByRole('searchbox').fill('nil pointer');
  await page.getByRole('gridcell', { name: /vSphere template/ }).click();
  await expectText(page.getByRole('region', { name: 'Signature', exact: true })).toContain(
    'mcc-vsphere-template-nil-pointer',
  );
  await screenshot('signatures');
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('Evicting pod');
  await expectText(page.getByRole('dialog').getByRole('option').first()).toMatch(
    /Finding[^]*Evicting pod|Evicting pod[^]*Finding/,
  );
});

test.skipIf(!hasSharedData)(
  'the Upgrade view shows phases, and the risks of a version once their data is loaded',
  async () => {
    const { page, drop, goTo, answerDialogs, screenshot } = await launch();
    await drop([sharedData('upgrades/three-pools-updating')]);
    await goTo('Upgrade');
    await expectText(page.getByRole('grid', { name: 'Node phases' }).getByRole('row').nth(1)).toMatch(
      /ip-10-0-53-40.*\s+master\s+Progressing\s+Draining/,
    );
    await answerDialogs({ open: [sharedData('upgrade-risks.tar.gz')] });
    await page.getByRole('button', { name: 'Load archive…' }).click();
    await page.getByRole('textbox', { name: 'Target version' }).fill('4.15.0');
    await expectText(page.getByRole('region', { name: 'Known risks' })).toContain('Cannot be decided offline');
    await screenshot('upgrade');
  },
);
