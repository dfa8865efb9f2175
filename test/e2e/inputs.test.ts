import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { logLine, TestCluster } from '../support/cluster.ts';
import { TEMPLATE_ERROR, vsphereTemplateFails } from '../support/failures.ts';
import { writeFile, writeFolder } from '../support/files.ts';
import { saved } from '../support/saved.ts';
import { hasSharedData, SHARED } from '../support/shared-data.ts';
import { TICKET } from '../support/ticket.ts';
import { expectText, expectTexts, launch } from '../support/window.ts';

async function paste({ app, page }, text: string) {
  await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('Ctrl+V imports a ticket, shows what was recognised, and lets the user correct its split', async () => {
  const window = await launch();
  const { page, screenshot } = window;
  await paste(window, TICKET);
  await expectText(page.getByRole('heading', { level: 1 })).toBe('alpha-worker-0 is NotReady');
  await screenshot('paste-overview');

  await page.getByRole('button', { name: 'Check the split' }).click();
  const owners = page.getByRole('list', { name: 'Pasted text' }).getByRole('combobox');
  await expectText(page.getByRole('list', { name: 'Pasted text' })).toMatch(
    /ops:<masked>@[^]*4 nodes[^]*ClusterOperator monitoring[^]*4 nodes/,
  );
  await owners.last().selectOption('Snapshot 1');
  await expectTexts(page.getByRole('combobox', { name: 'Snapshot', exact: true }).getByRole('option')).toHaveLength(1);
  await expectText(page.getByRole('contentinfo')).toContain('8 nodes');

  await paste(window, TICKET);
  await page.getByRole('radio', { name: /A new snapshot/ }).check();
  await screenshot('paste-dialog');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expectText(page.getByRole('status').filter({ hasText: 'already' })).toContain('Snapshot 1 holds the same data');

  if (!hasSharedData) return;
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('button', { name: 'Cases' }).click();
  await paste(window, readFileSync(join(SHARED, 'cases/thread-monitoring-degraded-nodes-not-ready/input.txt'), 'utf8'));
  await expectText(page.getByRole('heading', { level: 1 })).toContain('node-exporter is missing');
  await expectText(page.getByRole('main')).toContain('compute-1 and control-plane-1 are NotReady');
  await screenshot('thread-overview');
  await window.goTo('Files', 'Pasted text');
  await expectText(page.getByRole('list', { name: 'Pasted text' })).toContain('node-exporter');
  await screenshot('thread-text');
});

test('the libraries for documents, recordings and Deflate64 load in the app', async () => {
  const { page, drop, goTo, screenshot } = await launch();
  const names = ['tickets/word.docx', 'tickets/quoted-printable.eml', 'tickets/putty.log', 'deflate64.zip'];
  await drop(names.map(saved));
  await expectText(page.getByRole('heading', { level: 1 })).toContain('A PDB keeps pod image-registry');
  await expectTexts(page.getByRole('combobox', { name: 'Snapshot', exact: true }).getByRole('option')).toHaveLength(4);
  await goTo('Files', 'Pasted text');
  await expectText(page.getByRole('list', { name: 'Pasted text' })).toContain('$ oc get mcp worker');
  await screenshot('recording-text');
});

test('evidence is added to the open snapshot, and its collection time can be set', async () => {
  const cluster = new TestCluster({ platform: 'VSphere' });
  vsphereTemplateFails(cluster);
  const { page, drop, goTo, answerDialogs, screenshot } = await launch();
  await drop([writeFolder(cluster.asLists())]);
  await expectText(page.getByRole('heading', { level: 1 })).toContain('ControllerConfig does not complete');

  await answerDialogs({ open: [writeFile('controller.log', logLine(1, TEMPLATE_ERROR))] });
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await screenshot('add-menu');
  await page.getByRole('group', { name: 'Evidence for this snapshot' }).getByRole('button', { name: 'Files…' }).click();
  await expectText(page.getByRole('heading', { level: 1 })).toContain('fails on a vSphere template');

  await goTo('Files', 'Contents');
  await page.getByRole('button', { name: 'Change the collection time' }).click();
  await page.getByRole('textbox').fill('2025-03-12 15:00');
  await page.keyboard.press('Enter');
  await expectText(page.getByRole('contentinfo')).toContain('12 Mar 2025 15:00 UTC (set by hand)');
});
