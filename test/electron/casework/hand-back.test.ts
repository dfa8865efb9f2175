import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesHolding } from '../../support/casework.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { tempFolder, writeFile } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { SAMPLE } from '../../support/sample.ts';

function engineer() {
  const library = openLibrary();
  const { api } = library;
  const record = () => api.findCase('test');
  const first = () => record().snapshots[0].id;
  return {
    ...library,
    record,
    first,
    work: () => api.casework(record().id),
    pin: (line: number, comment = '') =>
      api.addPin(
        first(),
        { kind: 'lines', source: 'machine-config-controller/logs/current.log', firstLine: line, lastLine: line },
        comment,
      ),
    async judge(position: number, verdict: string, reason: string) {
      await api.setVerdict(first(), { findingId: (await api.report(first())).findings[position].id, verdict, reason });
    },
    conclude: async (words) => api.conclude(first(), { ...(await api.draftConclusion(first(), [])), ...words }, null),
    async handTo(other, request = {}) {
      const path = join(tempFolder(), 'case.casebook');
      await api.saveCaseFile({ jobId: 'save', caseId: record().id, path });
      return other.api.openCaseFile({ jobId: 'open', path, ...request });
    },
  };
}

async function handedOver() {
  const [mine, theirs] = [engineer(), engineer()];
  const { caseId } = await mine.importOne(SAMPLE);
  mine.api.updateCase(caseId, { title: 'Pool stuck', tags: ['drain'] });
  mine.api.appendToNotes(caseId, 'Called them.');
  await mine.pin(1, 'First');
  await mine.pin(2);
  await mine.judge(0, 'confirmed', 'Seen');
  await mine.handTo(theirs);
  return { mine, theirs };
}

const gatherWith = (word: string) => ({ ...new TestCluster().asGather(), [`${word}.log`]: logLine(1, word) });

test('what only one side changed is taken, and what I removed stays removed', async () => {
  const { mine, theirs } = await handedOver();
  theirs.api.updateCase(theirs.record().id, {
    title: 'Budget blocks the drain',
    status: 'waiting',
    tags: ['drain', 'pdb'],
  });
  theirs.api.appendToNotes(theirs.record().id, 'They sent more.');
  const pin = await theirs.pin(3, 'Theirs');
  await theirs.judge(0, 'dismissed', 'No, it is not');
  await theirs.conclude({ title: 'One replica', pinIds: [pin.id] });
  await theirs.api.importInputs({
    jobId: 'more',
    inputs: [writeFile('later.log', logLine(1, 'later'))],
    snapshotId: theirs.first(),
  });
  await theirs.importFiles(gatherWith('okapi'));

  await mine.importFiles(gatherWith('zebrafish'));
  mine.api.updateCase(mine.record().id, { customer: 'Example Ltd' });
  mine.api.removePin(mine.first(), mine.work().pins[1].id);

  expect(await theirs.handTo(mine)).toMatchObject({
    status: 'merged',
    gains: { snapshots: 2, pins: 1, conflicts: [] },
  });
  expect(mine.api.listCases()).toHaveLength(1);
  expect(mine.work()).toMatchObject({
    record: {
      title: 'Budget blocks the drain',
      customer: 'Example Ltd',
      status: 'waiting',
      tags: ['drain', 'pdb'],
      notes: 'Called them.\n\nThey sent more.',
    },
    pins: [{ comment: 'First' }, { comment: 'Theirs' }],
    verdicts: [{ verdict: 'dismissed' }],
    conclusion: { title: 'One replica', snapshotId: mine.first(), pinIds: [pin.id] },
  });
  const lineIn = async (number: number, source: string) =>
    (await mine.api.readLines(mine.record().snapshots[number - 1].id, source, 1, 1, false)).lines[0];
  expect([await lineIn(1, 'later.log'), await lineIn(2, 'zebrafish.log'), await lineIn(3, 'okapi.log')].join()).toMatch(
    /later.*zebrafish.*okapi/,
  );

  const before = mine.work();
  expect([(await theirs.handTo(mine)).status, mine.work()]).toEqual(['duplicate', before]);
  expect(await mine.handTo(theirs)).toMatchObject({ gains: { snapshots: 1, fields: 1, conflicts: [] } });

  await mine.api.deleteSnapshot(mine.record().snapshots[2].id);
  expect([(await theirs.handTo(mine)).status, filesHolding(mine.home, 'okapi')]).toEqual(['duplicate', []]);
});

test('where both changed the same thing, nothing that either wrote is lost', async () => {
  const { mine, theirs } = await handedOver();
  for (const [side, word, verdict] of [
    [mine, 'alpha', 'confirmed'],
    [theirs, 'bravo', 'dismissed'],
  ]) {
    const { id } = side.record();
    side.api.updateCase(id, { title: `${word} title` });
    side.api.appendToNotes(id, `${word} notes`);
    side.api.savePinComment(side.first(), side.work().pins[0].id, `${word} comment`, 'First');
    await side.pin(5, `${word} pin`);
    await side.judge(0, verdict, `${word} reason`);
    await side.conclude({ title: `${word} cause`, fix: `${word} fix` });
    side.api.saveSummaryEdits(
      side.first(),
      'customer',
      JSON.stringify({ version: 1, sections: [{ id: 'own-1', markdown: `${word} reply` }] }),
    );
    await side.api.saveAnonymizedWords(id, [word]);
  }
  const { gains } = await theirs.handTo(mine);
  expect(gains.conflicts).toEqual(['the title', 'a verdict', 'the text of a summary', 'the conclusion']);
  const { record, pins, verdicts, conclusion } = mine.work();
  expect([record.title, verdicts[0].reason, conclusion.fix]).toEqual(['alpha title', 'alpha reason', 'alpha fix']);
  expect(pins.map(({ comment }) => comment)).toEqual(['alpha comment\nbravo comment', '', 'alpha pin\nbravo pin']);
  expect(record.notes.match(/(?:alpha|bravo) \w+/g)).toEqual([
    'alpha notes',
    ...['title', 'notes', 'reason', 'reply', 'cause', 'fix'].map((part) => `bravo ${part}`),
  ]);
  expect(await mine.api.anonymizedWords(record.id)).toEqual(['alpha', 'bravo']);
  expect((await theirs.handTo(mine)).status).toBe('duplicate');
});

test('a copy is made when asked for, and a case of the same name is another case', async () => {
  const { mine, theirs } = await handedOver();
  await theirs.pin(4);
  expect((await theirs.handTo(mine, { again: true })).record.name).toBe('test (2)');
  expect(mine.work().pins).toHaveLength(2);
  await theirs.pin(6);
  expect(await theirs.handTo(mine)).toMatchObject({ status: 'merged', record: { name: 'test' } });

  const stranger = engineer();
  await stranger.importOne(SAMPLE);
  expect(await mine.handTo(stranger)).toMatchObject({ status: 'opened', record: { name: 'test (2)' } });
});
