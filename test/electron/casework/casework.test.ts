import { randomUUID } from 'node:crypto';
import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checksumsOf, filesHolding, filesIn } from '../../support/casework.ts';
import { TestCluster } from '../../support/cluster.ts';
import { tarOf, under, writeFile, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { SAMPLE } from '../../support/sample.ts';
import { TICKET } from '../../support/ticket.ts';

test('two processes never overwrite each other’s notes, comments or summary edits', async () => {
  const first = openLibrary();
  const { id, caseId, findings } = await first.importOne(SAMPLE);
  const { api: second } = openLibrary(first.home);
  first.api.saveNotes(caseId, 'Called them.', '');
  second.appendToNotes(caseId, 'They sent logs.');
  expect(first.api.saveNotes(caseId, 'Called them twice.', 'Called them.')).toEqual({
    text: 'Called them twice.\n\nThey sent logs.',
    keptBoth: false,
  });

  const pin = await first.api.addPin(id, { kind: 'finding', findingId: findings[0].id }, 'one');
  expect((await second.addPin(id, pin.target, 'two')).id).toBe(pin.id);
  expect(first.api.savePinComment(id, pin.id, 'One!', 'one').text).toBe('One!\ntwo');

  second.saveSummaryEdits(id, 'customer', '{"a":1}', null);
  expect(() => first.api.saveSummaryEdits(id, 'customer', '{"b":2}', null)).toThrow('edited elsewhere');
  expect(first.api.summaryEdits(id, 'customer')).toBe('{"a":1}');
});

test.each([
  ['title', 'Pool stuck', 'Upgrade blocked', 'Pool stuck now', 'Upgrade blocked now', false],
  ['title', 'Pool', 'Pool', 'Pool ', 'Pool ', false],
  ['number', '', '042', '7', '042 7', true],
  ['customer', 'Example', '', 'Example Ltd', 'Ltd', false],
  ['tags', 'dns, pdb', 'pdb, azure', 'dns, pdb, drain', 'pdb, azure, drain', false],
  ['resolution', 'Fixed', 'Budget relaxed', 'Fixed.', 'Budget relaxed\nFixed.', true],
])(
  'the %s "%s", changed elsewhere to "%s" and typed on as "%s", reads "%s"',
  (field, base, theirs, mine, text, keptBoth) => {
    const { api, core } = openLibrary();
    const { id } = core.home.library.caseTables.createCase('one');
    api.updateCase(id, { [field]: field === 'tags' ? [theirs] : theirs });
    expect(api.saveField(id, field, mine, base)).toEqual({ text, keptBoth });
    expect([api.getCase(id)[field]].flat().join(', ')).toBe(text.trim());
  },
);

test('a verdict from a window keeps a reason that the window has not seen', async () => {
  const { api, importOne } = openLibrary();
  const { id, caseId, findings } = await importOne(SAMPLE);
  const confirm = (reason, ...basedOn) =>
    api.setVerdict(id, { findingId: findings[0].id, verdict: 'confirmed', reason }, ...basedOn);
  await confirm('From the command line');
  await confirm('From the window', '');
  expect(api.casework(caseId).verdicts[0].reason).toBe('From the command line\nFrom the window');
});

test('a pin’s copy is masked, wherever its lines begin and end', async () => {
  const { api, importFiles, home } = openLibrary();
  const secret = (value) =>
    `apiVersion: v1\ndata:\n  ca: ${value}\n  more: ${value}\nkind: Secret\nmetadata:\n  name: s\n  namespace: n\n`;
  const { id } = await importFiles({
    ...new TestCluster().asLists(),
    'secret.yaml': secret('bGVha2Vk'),
    'app.log': `start\n-----BEGIN RSA PRIVATE KEY-----\n${'bGVha2Vk\n'.repeat(400)}-----END RSA PRIVATE KEY-----\nend\n`,
  });
  const inputs = [writeFile('session.log', `starting\n${secret('bGVha2Vk').replace('name: s', 'name: t')}`)];
  await api.importInputs({ jobId: 'later', inputs, snapshotId: id });
  const copyOf = async (source, firstLine, lastLine) =>
    (await api.addPin(id, { kind: 'lines', source, firstLine, lastLine }, '')).text;
  expect(await copyOf('app.log', 402, 9999)).toBe('<masked>\n-----END RSA PRIVATE KEY-----\nend');
  expect(await copyOf('secret.yaml', 4, 4)).toBe('  more: <masked>');
  expect(await copyOf('session.log', 4, 4)).toBe('  ca: <masked>');
  const ref = { group: '', kind: 'Secret', namespace: 'n', name: 's' };
  expect((await api.addPin(id, { kind: 'object', ref }, '')).text).toContain('ca: <masked>');
  await api.addPin(id, { kind: 'diff', title: 'proxy', text: '+https://ops:bGVha2Vk@proxy.example.com' }, '');
  expect(filesHolding(home, 'bGVha2Vk').filter((path) => path.startsWith('library'))).toEqual([]);

  await expect(copyOf('app.log', 500, 501)).rejects.toThrow('app.log ends at line 404.');
  await expect(copyOf('app.log', 3, 2)).rejects.toThrow('the last cannot come before the first');
});

test('pins, verdicts and headlines outlive the diagnosis, and inform the next case', async () => {
  const first = openLibrary();
  const { id, caseId, findings } = await first.importOne(SAMPLE);
  const [cause, symptom] = findings;
  await first.api.addPin(id, { kind: 'finding', findingId: cause.id }, 'look');
  await expect(first.api.setVerdict(id, { findingId: cause.id, verdict: 'dismissed', reason: ' ' })).rejects.toThrow(
    'Say why',
  );
  await first.api.setVerdict(id, { findingId: cause.id, verdict: 'dismissed', reason: 'Known' });
  expect(first.api.getCase(caseId).latest.headline).toMatchObject({
    finding: { title: symptom.title },
    causes: [],
    dismissed: 1,
  });
  await first.api.setVerdict(id, { findingId: cause.id, verdict: 'confirmed', reason: 'Seen it' });
  first.api.updateCase(caseId, { status: 'closed', resolution: 'Relaxed the budget' });
  const before = first.api.casework(caseId);
  await first.core.close();
  rmSync(first.core.home.cachePath(id));

  const { api } = openLibrary(first.home);
  expect(api.listCases()[0].latest.headline.finding).toMatchObject({ title: cause.title, isConfirmed: true });
  expect((await api.report(id)).findings[0].id).toBe(cause.id);
  expect(api.casework(caseId)).toEqual(before);
  expect(api.seenBefore(caseId, [cause.signature])).toEqual([]);
  expect(api.seenBefore(caseId + 1, [cause.signature])).toMatchObject([
    { caseId, status: 'closed', resolution: 'Relaxed the budget', cause: { isConfirmed: true } },
  ]);
});

test('500 cases are listed from the library alone, with their disk use', async () => {
  const { api, core, importOne, home } = openLibrary();
  const { id, findings } = await importOne(SAMPLE);
  const stored = [...filesIn(join(home, 'stores')), ...filesIn(join(home, 'caches'))];
  expect(api.listCases()[0].bytes).toBe(stored.reduce((sum, path) => sum + statSync(path).size, 0));

  const { library } = core.home;
  const [digest, { parts }] = [library.casework.digests().get(id), library.snapshotTables.definitionOf(id)];
  library.exclusively(() => {
    for (let n = 1; n < 500; n++) {
      const copy = library.snapshotTables.addSnapshot(
        library.caseTables.createCase(`copy ${n}`).id,
        randomUUID(),
        'copy',
        parts,
      );
      library.casework.saveDigest(copy.id, digest);
    }
  });
  expect(api.listCases().map(({ latest }) => latest.headline.finding.title)).toEqual(
    Array(500).fill(findings[0].title),
  );
});

describe('deleting', () => {
  test('a case leaves nothing of it, however its notes grew and moved', async () => {
    const { api, core, importFiles, home } = openLibrary();
    const keeper = core.home.library.caseTables.createCase('keeper');
    const { id, caseId } = await importFiles({
      ...new TestCluster().asLists(),
      'zebrafish.log': 'zebrafish was here\n',
    });
    api.updateCase(caseId, { name: 'zebrafish', customer: 'zebrafish', tags: ['zebrafish'] });
    for (let n = 0; n < 30; n++)
      for (const [to, word] of [
        [caseId, 'zebrafish '],
        [keeper.id, 'kept '],
      ])
        api.appendToNotes(to, word.repeat(n * 7));
    await api.addPin(id, { kind: 'lines', source: 'zebrafish.log', firstLine: 1, lastLine: 1 }, 'zebrafish');
    api.saveSummaryEdits(id, 'customer', '"zebrafish"');
    api.listCases();
    cpSync(core.home.cachePath(id), `${core.home.cachePath(id)}-journal`);
    const notes = api.casework(keeper.id).record.notes;
    openLibrary(home).api.listCases();

    await api.deleteCase(caseId);
    expect(filesHolding(home, 'zebrafish')).toEqual([]);
    expect(api.listCases()).toMatchObject([{ name: 'keeper', notes }]);
  });

  test('a snapshot takes its part out of a store and an archive that it shares', async () => {
    const { api, core, importAll, home } = openLibrary();
    const gather = (word) => ({ ...new TestCluster().asGather(), [`${word}.log`]: `${word} was here\n` });
    const both = writeFolder({
      ...under('must-gather.1', gather('zebrafish')),
      ...under('must-gather.2', gather('okapi')),
    });
    const reports = await importAll(writeFile('outer.tar', tarOf(writeFolder({ 'inner.tar': tarOf(both) }))));
    const [doomed, kept] = ['must-gather.1', 'must-gather.2'].map((name) =>
      reports.find(({ label }) => label.includes(name)),
    );
    await api.addPin(doomed.id, { kind: 'lines', source: 'zebrafish.log', firstLine: 1, lastLine: 1 }, '');
    await api.addPin(
      kept.id,
      { kind: 'diff', title: 'zebrafish', text: '-zebrafish', otherSnapshotId: doomed.id },
      'mine',
    );
    const files = Object.entries(await checksumsOf(core, kept.id)).filter(([path]) => !path.endsWith('inner.tar'));
    expect(filesHolding(home, 'zebrafish')).not.toEqual([]);

    await api.deleteSnapshot(doomed.id);
    expect(filesHolding(home, 'zebrafish')).toEqual([]);
    expect(api.getCase(kept.caseId).snapshots).toMatchObject([{ id: kept.id, headline: { version: '4.16.20' } }]);
    expect(Object.entries(await checksumsOf(core, kept.id))).toEqual(files);
    expect((await api.report(kept.id)).cluster).toEqual(kept.cluster);
    expect(api.casework(kept.caseId).pins).toMatchObject([{ text: '', comment: 'mine' }]);
  });

  test('a snapshot of a paste blanks its part, and the last one leaves the notes', async () => {
    const { api, importAll, home } = openLibrary();
    const [alpha, bravo] = await importAll(writeFile('ticket.txt', TICKET));
    api.appendToNotes(alpha.caseId, 'Keep me');

    await api.deleteSnapshot(alpha.id);
    expect(await api.report(bravo.id)).toMatchObject({
      cluster: { nodes: bravo.cluster.nodes.map(({ name }) => ({ name })) },
      findings: [],
    });
    expect([filesHolding(home, 'alpha-'), filesHolding(home, 'hunter2')]).toEqual([[], []]);
    const { lines } = await api.readLines(bravo.id, 'ticket.txt', 1, 100, false);
    const firstBravo = (all) => all.findIndex((line) => line.startsWith('bravo'));
    expect(firstBravo(lines)).toBe(firstBravo(TICKET.split('\n')));

    await api.deleteSnapshot(bravo.id);
    expect([filesHolding(home, 'bravo-'), readdirSync(join(home, 'stores'))]).toEqual([[], []]);
    expect(api.listCases()).toMatchObject([{ notes: 'Keep me', snapshots: [], bytes: 0 }]);
    await expect(api.findSnapshots('test')).rejects.toThrow('has no snapshots left');
  });
});

test('pins and edits follow a snapshot of a paste that is merged into another', async () => {
  const { api, importAll } = openLibrary();
  const [alpha, bravo] = await importAll(writeFile('ticket.txt', TICKET));
  await api.addPin(bravo.id, { kind: 'lines', source: 'ticket.txt', firstLine: 17, lastLine: 17 }, 'mine');
  await api.addPin(alpha.id, { kind: 'diff', title: 'both', text: '-a', otherSnapshotId: bravo.id }, '');
  for (const [{ id }, markdown] of [
    [alpha, 'Dear A'],
    [bravo, 'Dear B'],
  ])
    api.saveSummaryEdits(id, 'customer', JSON.stringify({ version: 1, sections: [{ id: 'own-1', markdown }] }));
  await api.movePassage(alpha.id, 'ticket.txt', { start: 0, end: TICKET.length }, alpha.id);
  expect(api.casework(alpha.caseId).pins).toMatchObject([{ snapshotId: alpha.id, comment: 'mine' }, { text: '-a' }]);
  expect([api.summaryEdits(alpha.id, 'customer'), api.getCase(alpha.caseId).notes]).toEqual([
    expect.stringContaining('Dear A'),
    expect.stringContaining('Dear B'),
  ]);
});
