import * as fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { draftSignature } from '#analyzer/authoring/draft.ts';
import { LIMITS } from '#electron/import/limits.ts';
import { readCaseFile, verifyCaseFile } from '#electron/workers/case-file/read-case-file.ts';
import { filesIn, wholeCase } from '../../support/casework.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { tempFolder, writeFile } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { SAMPLE } from '../../support/sample.ts';
import { TICKET } from '../../support/ticket.ts';

const HEADER_SIZE = 23;
const COMPLAINT = 'the widget has lost its flange for good';

let sender, caseId: number, path: string, sound: Buffer;

beforeAll(async () => {
  sender = openLibrary();
  const { api } = sender;
  const sample = await sender.importOne(SAMPLE);
  const [alpha] = await sender.importAll(writeFile('ticket.txt', TICKET));
  const gone = await sender.importOne(writeFile('nodes.yaml', new TestCluster().asLists()['nodes.yaml']));
  await api.deleteSnapshot(gone.id);
  await api.importInputs({
    jobId: 'later',
    inputs: [writeFile('later.log', logLine(1, 'later'))],
    snapshotId: sample.id,
  });
  api.setCollectionTime(alpha.id, Date.parse('2025-03-01T00:00:00Z'));
  caseId = sample.caseId;
  api.updateCase(caseId, {
    number: '042',
    title: 'Stuck',
    customer: 'Müller & Söhne',
    status: 'closed',
    tags: ['a', 'b'],
    resolution: 'Fixed',
  });
  api.appendToNotes(caseId, '# Notes\n\n日本語 🙂\n');
  await api.addPin(sample.id, { kind: 'finding', findingId: sample.findings[0].id }, 'The cause');
  await api.addPin(sample.id, { kind: 'object', ref: sample.cluster.nodes[0].ref }, '');
  await api.addPin(alpha.id, { kind: 'lines', source: 'ticket.txt', firstLine: 1, lastLine: 4 }, 'Proxy');
  await api.addPin(sample.id, { kind: 'diff', title: 'Changes', text: '-a\n+b', otherSnapshotId: alpha.id }, '');
  await api.setVerdict(sample.id, { findingId: sample.findings[0].id, verdict: 'confirmed', reason: 'Seen' });
  await api.setVerdict(alpha.id, { findingId: alpha.findings[0].id, verdict: 'dismissed', reason: 'Planned' });
  api.saveSummaryEdits(sample.id, 'customer', '{ "title": "Mine" }');
  path = join(tempFolder(), 'case.casebook');
  await api.saveCaseFile({ jobId: 'save', caseId, path });
  sound = readFileSync(path);
});

/** The sound file with other frames and a checksum that is right, as its sender could write it. */
function rewritten(change) {
  const frames = [];
  for (let at = HEADER_SIZE; at < sound.length - 32; at += 5 + sound.readUInt32BE(at + 1)) {
    const [type, data] = [
      sound.toString('latin1', at, at + 1),
      sound.subarray(at + 5, at + 5 + sound.readUInt32BE(at + 1)),
    ];
    frames.push(type === 'B' ? { type, data } : { type, json: JSON.parse(zstdDecompressSync(data).toString()) });
  }
  const first = (wanted) => frames.find(({ type }) => type === wanted);
  change({
    frames,
    block: first('B'),
    whole: first('C').json,
    spans: first('S').json,
    files: first('F').json,
    end: first('R').json,
  });
  const encoded = frames.flatMap(({ type, json, data = zstdCompressSync(JSON.stringify(json)) }) => {
    const head = Buffer.alloc(5, type);
    head.writeUInt32BE(data.length, 1);
    return [head, data];
  });
  const body = Buffer.concat([sound.subarray(0, HEADER_SIZE), ...encoded]);
  return writeFile('other.casebook', Buffer.concat([body, createHash('sha256').update(body).digest()]));
}

const progress = new Float64Array(2);
const read = (file, limits = LIMITS) => readCaseFile({ path: file, folder: tempFolder(), limits, progress });

test('a case round-trips with nothing changed, and a copy leaves the case that is there alone', async () => {
  const receiver = openLibrary();
  const opened = await receiver.api.openCaseFile({ jobId: 'open', path });
  expect(opened).toMatchObject({ status: 'opened', missingSignatures: [] });
  const whole = await wholeCase(sender, caseId);
  expect([whole.snapshots.length, whole.lastSnapshotNumber, whole.pins.length, whole.verdicts.length]).toEqual([
    3, 4, 4, 2,
  ]);
  expect(await wholeCase(receiver, opened.record.id)).toEqual(whole);

  expect(await receiver.api.openCaseFile({ jobId: 'open', path })).toMatchObject({
    status: 'duplicate',
    record: { name: 'test' },
  });
  await expect(receiver.api.openCaseFile({ jobId: 'open', path, again: true, name: 'test' })).rejects.toThrow(
    'already a case named',
  );
  const copy = await receiver.api.openCaseFile({ jobId: 'open', path, again: true });
  expect(copy.record.name).toBe('test (2)');
  await receiver.api.deleteCase(copy.record.id);
  expect(await wholeCase(receiver, opened.record.id)).toEqual(whole);
});

test.skipIf(process.platform === 'win32')('a case file is readable by its owner only', () => {
  expect([statSync(path).mode & 0o077, readdirSync(dirname(path))]).toEqual([0, ['case.casebook']]);
});

test('a verdict on a finding of the sender’s own signature is kept and told of, and the signature is not installed', async () => {
  const own = openLibrary();
  const draft = draftSignature(logLine(1, COMPLAINT), 'machine-config-controller');
  await own.api.saveSignature(draft, null);
  const cluster = new TestCluster();
  cluster.addLog('machine-config-controller', logLine(1, COMPLAINT));
  const report = await own.importFiles(cluster.asGather());
  const [{ id: findingId, signature, title }] = report.findings;
  await own.api.setVerdict(report.id, { findingId, verdict: 'confirmed', reason: 'Ours' });
  const file = join(tempFolder(), 'own.casebook');
  await own.api.saveCaseFile({ jobId: 'save', caseId: report.caseId, path: file });

  const { api } = openLibrary();
  const { record, missingSignatures } = await api.openCaseFile({ jobId: 'open', path: file });
  expect([missingSignatures, (await api.report(record.latest.id)).findings]).toEqual([[signature], []]);
  expect(record.latest.headline.finding).toMatchObject({ title, isConfirmed: true });
  expect(api.casework(record.id).verdicts).toMatchObject([{ reason: 'Ours', finding: { signatureText: draft } }]);
});

describe('a damaged case file', () => {
  test('is noticed, whichever bit is flipped and wherever it is cut', async () => {
    const file = join(tempFolder(), 'damaged.casebook');
    const places = fc.oneof(fc.nat(HEADER_SIZE + 40), fc.nat(sound.length - 1));
    await fc.assert(
      fc.property(places, fc.nat(8), (at, bit) => {
        writeFileSync(file, bit === 8 ? sound.subarray(0, at) : sound.with(at, sound[at] ^ (1 << bit)));
        expect(() => verifyCaseFile({ path: file, progress })).toThrow(
          /damaged|not a Casebook case file|newer release/,
        );
      }),
    );
  });

  test.each([
    ['a status that is none', ({ whole }) => (whole.status = 'hot'), 'status'],
    ['a time that no date can hold', ({ whole }) => (whole.updatedAt = 9e15), 'updatedAt'],
    ['a number used twice', ({ whole }) => (whole.snapshots[1].number = 1), 'the same thing twice'],
    ['a number that would be used again', ({ whole }) => (whole.lastSnapshotNumber = 1), 'has not given out'],
    ['edits that are not JSON', ({ whole }) => (whole.snapshots[0].summaryEdits[0].json = '{'), 'not JSON'],
    [
      'a pin that leads to a local file',
      ({ whole }) => (whole.snapshots[0].pins[2].target.configs = { from: { in: 'file', path: 'a.yaml' }, to: 'b' }),
      'configs.from',
    ],
    ['a store that is not there', ({ whole }) => (whole.snapshots[0].parts[0].store = 9), 'do not match'],
    ['a root that is not there', ({ whole }) => (whole.snapshots[0].parts[0].root = 'other/'), 'its store lacks'],
    ['a range beyond its paste', ({ whole }) => (whole.snapshots[1].parts[0].ranges[0].end = 1e6), 'pasted text'],
    ['a block that is cut', ({ block }) => (block.data = block.data.subarray(0, -3)), 'cannot be decompressed'],
    ['a span beyond its block', ({ spans }) => (spans[0].blockOffset = 1e8), 'points outside'],
    ['one block used over and over', ({ spans }) => spans.push({ ...spans[0], content: 999 }), 'points outside'],
    ['a gap in a file', ({ spans }) => (spans[0].start = 1), 'do not join up'],
    ['a false size', ({ files }) => (files[0].lineCount = 1e12), 'does not match its data'],
    ['a path used twice', ({ files }) => (files[1].path = files[0].path), 'a file twice'],
    ['an unknown layout', ({ end }) => (end.roots[0].layout = 'odd'), 'layout'],
    ['no end', ({ frames }) => frames.pop(), 'has no end'],
    ['more after the end', ({ frames, block }) => frames.push(block), 'goes on after'],
  ])('is refused for %s, even with a right checksum', (_, change, reason) => {
    expect(() => read(rewritten(change))).toThrow(new RegExp(`^The case file is damaged: .*${reason}`));
  });

  test('is held to the limits of an import', () => {
    const bomb = rewritten(({ frames }) =>
      frames.splice(1, 0, { type: 'B', data: zstdCompressSync(Buffer.alloc(30e6)) }),
    );
    expect(() => read(bomb, { ...LIMITS, freeExpansionBytes: 1e6 })).toThrow('like a decompression bomb');
    expect(() => read(path, { ...LIMITS, files: 5 })).toThrow('more than 5 files');
  });

  test('changes nothing, also when the fault is in its last store or the user cancels', async () => {
    const { api, home } = openLibrary();
    for (const [file, reason] of [
      [writeFile('cut.casebook', sound.subarray(0, -100)), 'cut short or changed'],
      [writeFile('newer.casebook', sound.with(HEADER_SIZE - 1, 3)), 'newer release'],
      [writeFile('empty.casebook', ''), 'not a Casebook case file'],
      [rewritten(({ frames }) => frames.pop()), 'has no end'],
      [join(tempFolder(), 'absent.casebook'), 'no such file'],
    ])
      await expect(api.openCaseFile({ jobId: 'open', path: file })).rejects.toThrow(
        new RegExp(`nothing was changed.*${reason}`),
      );
    const opening = api.openCaseFile({ jobId: 'open', path });
    api.cancelCaseFile('open');
    expect(await opening).toEqual({ status: 'cancelled' });
    expect([api.listCases(), filesIn(home).filter((file) => !file.includes('library.db'))]).toEqual([[], []]);
  });
});

test('no id or path in a case file names a file on the disk', async () => {
  const outside = tempFolder();
  const file = rewritten(({ whole, files }) => {
    whole.name = join(outside, 'name');
    whole.snapshots[0].id = `../../../../../../..${join(outside, 'id')}`;
    files[0].path = join(outside, 'file');
  });
  const { api, home } = openLibrary();
  await api.openCaseFile({ jobId: 'open', path: file });
  expect(readdirSync(outside)).toEqual([]);
  expect(filesIn(home).filter((stored) => !/(?:library|[0-9a-f-]{36})\.db(?:-wal|-shm)?$/.test(stored))).toEqual([]);
});

test('a failed or cancelled export leaves the file that was there', async () => {
  const file = writeFile('old.casebook', 'old');
  const saving = sender.api.saveCaseFile({ jobId: 'save', caseId, path: file });
  sender.api.cancelCaseFile('save');
  expect(await saving).toEqual({ status: 'cancelled' });
  expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual(['old', ['old.casebook']]);
  await expect(
    sender.api.saveCaseFile({ jobId: 'save', caseId, path: join(dirname(file), 'absent/x') }),
  ).rejects.toThrow('was not written. There is no such file or folder.');
});
