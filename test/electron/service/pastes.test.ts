import { describe, expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { TestCluster } from '../../support/cluster.ts';
import { writeFile, writeFolder } from '../../support/files.ts';
import { chains, openLibrary } from '../../support/library.ts';
import { TICKET } from '../../support/ticket.ts';

const prefixes = (report) => [...new Set(report.cluster.nodes.map(({ name }) => name.split('-')[0]))];

describe('a ticket about two clusters', async () => {
  const { importAll, api } = openLibrary();
  const reference = await importAll(writeFile('ticket.txt', TICKET));

  test('becomes two snapshots, and the broken one is the one to open', async () => {
    const [broken, healthy] = reference;
    expect([prefixes(broken), prefixes(healthy)]).toEqual([['alpha'], ['bravo']]);
    expect([chains(broken), chains(healthy)]).toEqual([
      ['node-not-ready', 'monitoring-node-exporter-rollout < node-not-ready'],
      [],
    ]);
    expect(api.getCase(broken.caseId).latest.id).toBe(broken.id);
  });

  test('has evidence that opens at its row', async () => {
    const { id, findings } = reference[0];
    const { object, field, source } = findings[0].evidence[0];
    const { first } = await api.locateField(id, object, field);
    expect((await api.readLines(id, source, first, 1, false)).lines[0]).toMatch(/^alpha-worker-0 +NotReady/);
  });

  test('is shown whole, with secrets masked', async () => {
    const textOf = async (reveal) =>
      (await api.pastePassages(reference[0].id, 'ticket.txt', reveal))
        .map(({ lead, block }) => lead + (block?.text ?? ''))
        .join('');
    expect([await textOf(true), await textOf(false)]).toEqual([TICKET, TICKET.replace('hunter2', '<masked>')]);
  });

  test.each([
    ['CRLF and a byte-order mark', Buffer.from(`\ufeff${TICKET.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${TICKET.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['Latin-1 with non-breaking spaces', Buffer.from(TICKET.replaceAll('  ', ' \u00a0'), 'latin1')],
  ])('gives the same in %s', async (_, bytes) => {
    const outcome = (reports) =>
      reports.map(({ cluster, findings }) => [cluster.nodes, cluster.operators, findings.map(({ title }) => title)]);
    expect(outcome(await openLibrary().importAll(writeFile('ticket.txt', bytes)))).toEqual(outcome(reference));
  });
});

test('the user can correct the split, and numbers are not reused', async () => {
  const { importAll, api } = openLibrary();
  const [first, second] = await importAll(writeFile('ticket.txt', TICKET));
  const passagesOf = async (id) =>
    (await api.pastePassages(first.id, 'ticket.txt', false)).filter(({ snapshot }) => snapshot.id === id);
  const numbers = () => api.getCase(first.caseId).snapshots.map(({ number }) => number);

  for (const passage of await passagesOf(second.id)) await api.movePassage(first.id, 'ticket.txt', passage, first.id);
  expect([numbers(), prefixes(await api.report(first.id))]).toEqual([[1], ['alpha', 'bravo']]);

  const operators = (await passagesOf(first.id)).find(({ block }) => block?.text.includes('monitoring'));
  const third = await api.movePassage(first.id, 'ticket.txt', operators, null);
  const counts = async (id) => (await api.report(id)).cluster.operators.length;
  expect([numbers(), await counts(first.id), await counts(third.id)]).toEqual([[1, 3], 0, 1]);
});

test('tables saved to separate files make one snapshot, but are not blended into a gather', async () => {
  const [nodes, operators] = TICKET.split('Our other')[0].split(/(?=\$ oc get co)/);
  const { importOne, importAll } = openLibrary();
  const { cluster } = await importOne(writeFolder({ 'nodes.txt': nodes, 'co.txt': operators }));
  expect([cluster.nodes.length, cluster.operators.length]).toEqual([4, 1]);

  const reports = await importAll(writeFolder(new TestCluster().asGather()), writeFile('nodes.txt', nodes));
  expect(reports.map(({ layout, cluster }) => [layout, cluster.nodes.length])).toEqual([
    ['must-gather', 6],
    ['paste', 4],
  ]);
});

test('the command line reads a ticket from standard input, and reports on all of it', { tags: 'slow' }, () => {
  const { run, json } = commandLine();
  expect(run(['import', '-', '--case', 'ticket'], TICKET).status).toBe(0);
  const stored = json('analyze', '--case', 'ticket', '--json');
  expect([stored.snapshots.length, stored.findings[0].signature]).toEqual([2, 'node-not-ready']);
  expect([stored.cluster.collectedAt, stored.findings[0].since]).toEqual([null, null]);
  expect(JSON.parse(run(['analyze', '-', '--json'], TICKET).stdout)).toEqual(stored);
  expect(run(['get', 'nodes', '--case', 'ticket'])).toMatchObject({
    stdout: expect.stringMatching(/alpha-worker-0 +NotReady +worker +40d +v1\.29\.9/),
    stderr: expect.stringContaining('Reading snapshot 1'),
  });
});
