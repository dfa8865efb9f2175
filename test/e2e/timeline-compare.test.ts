import { expect, test } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { writeFolder } from '../support/files.ts';
import { afterFix, beforeFix, PROXY_PASSWORDS } from '../support/history.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

test('finds the change before a failure, and then whether the fix worked', async () => {
  const { home, run } = commandLine();
  for (const cluster of [beforeFix(), afterFix()]) run(['import', writeFolder(cluster.asGather()), '--case', 'proxy']);
  const { page, goTo, screenshot } = await launch({ home });
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const main = page.getByRole('main');
  await page.getByText('proxy', { exact: true }).click();

  await click('Compare…');
  await expectText(main.getByRole('heading', { level: 1 })).toMatch(/gone and 1 is still there/);
  const findings = page.getByRole('region', { name: 'Findings' });
  await expectText(findings).toMatch(/Remaining\s+.*worker-2[^]*Gone\s+.*worker-1/);
  await expectText(page.getByRole('region', { name: 'Operators' })).toMatch(
    /Better\s+machine-config\s+Degraded → Available/,
  );
  await expectText(page.getByRole('region', { name: 'MachineConfigs' })).toMatch(/Only in first\s+99-worker-chrony/);
  await screenshot('compare');
  await page.getByRole('region', { name: 'Pools' }).getByRole('button', { name: 'Diff configs' }).click();
  await expectText(main).toContain('/etc/chrony.conf');
  await click('Back');
  await expectText(findings).toMatch(/Gone\s+.*worker-1/);

  await click('Swap sides');
  await expectText(findings).toMatch(/New\s+.*worker-1/);
  await click('Swap sides');
  await expectText(findings).toMatch(/Gone\s+.*worker-1/);
  await page.getByRole('tab', { name: 'Objects' }).click();
  await page.getByRole('gridcell', { name: 'Proxy/cluster' }).click();
  const diff = page.getByRole('region', { name: 'Object diff' });
  await expectText(diff).toContain('(a masked part differs)');
  expect(await main.innerText()).not.toMatch(new RegExp(PROXY_PASSWORDS.join('|')));
  await screenshot('compare-object');
  await diff.getByRole('button', { name: 'Secrets hidden' }).click();
  await expectText(diff).toContain(PROXY_PASSWORDS[1]);

  // What is pinned is masked, even while the secrets are on screen.
  await diff.getByRole('button', { name: 'Pin', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Pin', exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await goTo('Case notes');
  await expectText(main).toMatch(/Proxy\/cluster: Snapshot 1 → Snapshot 2[^]*ops:<masked>@/);
  expect(await main.innerText()).not.toMatch(new RegExp(PROXY_PASSWORDS.join('|')));

  await page.getByRole('combobox', { name: 'Snapshot', exact: true }).selectOption({ index: 0 });
  await expectText(page.getByRole('navigation')).toMatch(/Operators\s+1/);
  await goTo('Overview');
  const around = page.getByRole('region', { name: 'Around the failure' });
  await expectText(around).toMatch(/10 min before it began:\s+MachineConfig 99-worker-chrony/);
  await around.scrollIntoViewIfNeeded();
  await screenshot('timeline-around');
  await click('Open the timeline');
  const options = page.getByRole('listbox', { name: 'Entries in view' }).getByRole('option');
  const entry = page.getByRole('region', { name: 'Entry', exact: true });
  await options.filter({ hasText: 'Pool worker: Updating=True' }).click();
  await expectText(entry).toMatch(/1 min earlier\s+MachineConfig 99-worker-chrony created by kubectl-create/);
  await entry.getByRole('button', { name: /99-worker-chrony/ }).click();
  await expectText(entry).toMatch(/Followed by[^]*rendered for pool worker/i);
  await screenshot('timeline');

  // The keyboard selects a span around the open entry, and zooms to it.
  const picture = page.getByRole('application', { name: 'Timeline picture' });
  const status = main.getByRole('status').filter({ hasText: / from / });
  await picture.press('Shift+ArrowRight');
  await expectText(status).toMatch(/in the selected .* from 12 Mar 2025 12:50:00 UTC/);
  await picture.press('Enter');
  await picture.press('Escape');
  await expectText(status).toMatch(/in the \d min .*from 12 Mar 2025 12:49:/);
  await picture.press('Home');
  await expectText(status).toMatch(/in the 6 d/);

  await click('1 h');
  await expectText(status).toMatch(/in the 1 h 3 min/);
  const box = (await picture.locator('canvas').boundingBox())!;
  await page.mouse.move(box.x + box.width * 0.3, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.7, box.y + 10, { steps: 3 });
  await page.mouse.up();
  await expectText(status).toMatch(/in the selected 25 min/);
  await page.getByRole('tab', { name: 'All events' }).click();
  await expectTexts(page.getByRole('listbox', { name: 'Events of the span' }).getByRole('option')).toEqual([
    expect.stringContaining('Pulled: Pod web-1'),
    expect.stringContaining('BackOff: Pod web-1'),
  ]);

  // Coming back from the logs finds the span still selected.
  await click('Logs of this span');
  await picture.waitFor({ state: 'detached' });
  await click('Back');
  await expectText(status).toMatch(/in the selected 25 min/);
  await page.getByRole('searchbox', { name: 'Filter entries' }).fill('backoff');
  await expectText(status).toMatch(/^1 entry/);
});
