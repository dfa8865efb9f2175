import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checksumsOf, wholeCase } from '../../support/casework.ts';
import { CHECKOUT } from '../../support/cli.ts';
import { tempFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';

// These files were written by the releases that docs/internals/formats.md lists, and are never written again.
const fixture = (name: string) => join(CHECKOUT, 'test/fixtures', name);

/** As the release that stored it worded it. */
const ROOT_CAUSE = 'A disruption budget keeps pod orders-db-0 in shop from being evicted';
const IMPORTED = Object.fromEntries(
  readFileSync(fixture('sample-case.sha256'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('  ').toReversed()),
);

function openFixture(name: string) {
  const home = tempFolder();
  execFileSync('tar', ['-xzf', '-'], { cwd: home, input: readFileSync(fixture(name)) });
  return openLibrary(home);
}

async function expectSnapshotsWhole({ api, core }, [sample, broken, healthy]) {
  expect(await checksumsOf(core, sample.id)).toEqual(IMPORTED);
  expect((await api.report(sample.id)).findings[0].signature).toBe('drain-blocked-by-pdb');
  expect((await api.readLines(sample.id, 'later.log.gz', 1, 1, false)).lines[0]).toContain('a log that came later');
  const nodesOf = async ({ id }) => (await api.report(id)).cluster.nodes.map(({ name }) => name.slice(0, 5));
  expect([await nodesOf(broken), await nodesOf(healthy)]).toEqual([Array(4).fill('alpha'), Array(4).fill('bravo')]);
}

test('a data folder with library 1 is listed at once, opens whole, and takes casework', async () => {
  const library = openFixture('library-1.tar.gz');
  const { api } = library;
  const [paste, sample] = api.listCases();
  expect([paste, sample]).toMatchObject([
    { name: 'Worker down', latest: { number: 1, headline: { finding: { title: 'alpha-worker-0 is NotReady' } } } },
    {
      name: '04200001',
      status: 'open',
      notes: '',
      latest: { isOutdated: true, headline: { version: '4.16.20', finding: { title: ROOT_CAUSE } } },
    },
  ]);
  await expectSnapshotsWhole(library, [...sample.snapshots, ...paste.snapshots]);

  await api.addPin(sample.latest.id, { kind: 'lines', source: 'version', firstLine: 1, lastLine: 1 }, '');
  expect([api.getCase(sample.id).latest.isOutdated, api.casework(sample.id).pins.length]).toEqual([false, 1]);
});

test('a data folder with library 2 opens whole, and its case file of format 1 gives the same case', async () => {
  const library = openFixture('library-2.tar.gz');
  const [record] = library.api.listCases();
  await expectSnapshotsWhole(library, record.snapshots);
  const whole = await wholeCase(library, record.id);
  expect(whole).toMatchObject({
    record: {
      number: '04200001',
      title: 'Worker pool stuck',
      customer: 'Example Ltd',
      status: 'closed',
      tags: ['drain', 'pdb'],
      resolution: 'The budget was relaxed.',
      notes: 'Asked for the **budget**. Größe: 1',
    },
    snapshots: [{ collectedAt: null }, { collectedAt: Date.parse('2025-03-01T00:00:00Z') }, { number: 3 }],
    pins: [
      { title: 'later.log.gz:1', comment: 'Came later' },
      { title: ROOT_CAUSE },
      { target: { ref: { name: 'worker-1' } } },
      { text: '-maxPods: 250\n+maxPods: 500', target: { otherSnapshotId: 'snapshot 2' } },
    ],
    verdicts: [
      { snapshotId: 'snapshot 1', verdict: 'confirmed', reason: 'minAvailable is 1' },
      { snapshotId: 'snapshot 2', verdict: 'dismissed', reason: 'Switched off on purpose' },
    ],
    summaryEdits: [{ audience: 'customer', json: expect.stringContaining('Thank you for the logs.') }],
  });
  // A verdict finds its finding by id, so ids are a promise too.
  expect(
    library.api
      .getCase(record.id)
      .snapshots.slice(0, 2)
      .map(({ headline }) => [headline.causes.length, headline.dismissed]),
  ).toEqual([
    [1, 0],
    [0, 1],
  ]);
  expect(whole.snapshots[0].report.findings[0].id).toBe(whole.verdicts[0].findingId);

  const receiver = openLibrary();
  const opened = await receiver.api.openCaseFile({ jobId: 'open', path: fixture('case-file-1.casebook') });
  expect(await wholeCase(receiver, opened.record.id)).toEqual(whole);
});

test('a data folder with library 3 opens whole, and its case file of format 2 gives the same case', async () => {
  const library = openFixture('library-3.tar.gz');
  const [record] = library.api.listCases();
  await expectSnapshotsWhole(library, record.snapshots);
  const whole = await wholeCase(library, record.id);
  expect(whole.conclusion).toMatchObject({
    snapshotId: 'snapshot 1',
    title: 'orders-db has one replica, and a budget that demands it',
    explanation: 'Its pod can never be evicted.',
    fix: 'Scale it up.\noc -n shop scale statefulset orders-db --replicas=2',
    prevention: 'Run two.',
    risk: 'low',
    steps: expect.arrayContaining([expect.objectContaining({ risk: 'high', conditions: expect.any(Array) })]),
    replaces: whole.verdicts[1].findingId,
  });
  expect(whole.pins.at(-1)).toMatchObject({
    id: whole.conclusion.pinIds[1],
    target: { field: ['spec', 'unschedulable'] },
  });
  expect(whole.verdicts[1].finding.grounds.messages).not.toEqual([]);
  expect((await library.api.decisions(record.snapshots[0].id)).causes[0].explains).toEqual([
    'drain-timeout:cluster',
    'mcp-node-degraded:worker',
    'mco-required-pool-not-ready:cluster',
    'cvo-operator-blocking:cluster',
  ]);

  const receiver = openLibrary();
  const opened = await receiver.api.openCaseFile({ jobId: 'open', path: fixture('case-file-2.casebook') });
  expect(await wholeCase(receiver, opened.record.id)).toEqual(whole);
});

test('a case that an earlier release handed over merges when it comes back', async () => {
  const { api } = openFixture('library-2.tar.gz');
  const open = (name: string) => api.openCaseFile({ jobId: 'open', path: fixture(name) });
  expect(await open('case-file-1.casebook')).toMatchObject({ status: 'duplicate' });
  expect(await open('case-file-2.casebook')).toMatchObject({
    gains: { conclusion: true, snapshots: 0, conflicts: [] },
  });
  expect(api.listCases()).toHaveLength(1);
});

test('a paste with stray bytes keeps its split and its pin, also when a part of it is deleted', async () => {
  const { api } = openLibrary();
  const { record } = await api.openCaseFile({ jobId: 'open', path: fixture('stray-bytes-1.casebook') });
  const [alpha, bravo] = api.getCase(record.id).snapshots;
  const nodesOf = async ({ id }) => (await api.report(id)).cluster.nodes.map(({ name }) => name.slice(0, 5));
  expect([await nodesOf(alpha), await nodesOf(bravo)]).toEqual([Array(4).fill('alpha'), Array(4).fill('bravo')]);
  const passages = await api.pastePassages(alpha.id, 'ticket.txt', false);
  expect(passages.find(({ snapshot }) => snapshot.id === bravo.id).lead).toMatch(/^\$ oc get nodes/);
  const [{ text, target }] = api.casework(record.id).pins;
  expect((await api.readLines(alpha.id, 'ticket.txt', target.firstLine, 1, false)).lines).toEqual([text]);

  await api.deleteSnapshot(alpha.id);
  expect(await nodesOf(bravo)).toEqual(Array(4).fill('bravo'));
});

test('pinned answers keep their way back and their people, in library 3 and in a case file of format 2', async () => {
  const receiver = openLibrary();
  await receiver.api.openCaseFile({ jobId: 'open', path: fixture('answer-pins-2.casebook') });
  for (const { api } of [openFixture('answer-pins-3.tar.gz'), receiver]) {
    const [{ id, latest }] = api.listCases();
    const { pins } = api.casework(id);
    expect(pins).toMatchObject([
      { title: 'Capacity', text: '3 workers\nnone is full', target: { kind: 'answer', view: 'capacity' } },
      { text: 'patch by jdoe', comment: 'Ask why', target: { object: { kind: 'Node', name: 'worker-1' } } },
      { text: '4 refused', target: { view: 'audit' } },
    ]);
    expect(pins[2].target.filter).toEqual({
      ...{ user: 'shop:web', verb: 'get', resource: 'pods/exec', name: 'web-0', namespace: 'shop' },
      ...{ code: '4xx', agent: 'oc', from: Date.UTC(2025, 2, 12, 14), until: Date.UTC(2025, 2, 12, 14, 30) },
    });
    const summary = async (anonymize) =>
      Buffer.from((await api.exportSummary(latest.id, { audience: 'engineering', anonymize }, 'md')).bytes).toString();
    expect(await summary(false)).toContain('patch by jdoe');
    expect(await summary(true)).toMatch(/patch by (?!jdoe)/);
  }
});
