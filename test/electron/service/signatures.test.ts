import { expect, test } from 'vitest';
import { draftSignature } from '#analyzer/authoring/draft.ts';
import { failedExamples } from '#analyzer/authoring/examples.ts';
import { parseSignature } from '#analyzer/diagnosis/signature.ts';
import { findMatches } from '#analyzer/text/match.ts';
import { commandLine } from '../../support/cli.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';

const complaint = (widget: string, tries: number) =>
  `widget \\"${widget}\\" lost its flange (after ${tries} tries) at http://ops:hunter2@example.com`;
const DRAFT = draftSignature(logLine(90, complaint('left', 3)), 'machine-config-controller');
const { id: ID } = parseSignature(DRAFT);

function gatherWith(text: string) {
  const cluster = new TestCluster();
  cluster.addLog('machine-config-controller', logLine(1, text));
  return writeFolder(cluster.asGather());
}

test('a draft matches its line and others of its kind, and holds no secret', () => {
  const signature = parseSignature(DRAFT);
  const matches = (text) => findMatches(signature.match[0], text).length > 0;
  expect([
    failedExamples(signature),
    matches(complaint('right', 12)),
    matches('widget "left" lost its flange'),
    DRAFT.includes('hunter2'),
  ]).toEqual([[], true, false, false]);
  expect(() => draftSignature('10.0.0.1 is 42', null)).toThrow('Select a longer part');
});

test('a signature is tried, saved, applied to a stored case, and deleted', async () => {
  const { importOne, api } = openLibrary();
  await importOne(gatherWith('all is well'));
  const { id, caseId } = await importOne(gatherWith(complaint('right', 12)));
  const signaturesFound = async () => (await api.report(id)).findings.map(({ signature }) => signature);

  expect((await api.trySignature(DRAFT, caseId)).map(({ findings }) => findings.length)).toEqual([0, 1]);
  expect(await signaturesFound()).toEqual([]);
  await api.saveSignature(DRAFT, null);
  expect(await signaturesFound()).toEqual([ID]);

  await expect(api.saveSignature(DRAFT, null)).rejects.toThrow('is taken');
  await expect(api.saveSignature(DRAFT.replace('severity: warning', 'severity: dire'), ID)).rejects.toThrow(
    /^Line 5: severity/,
  );
  await expect(api.deleteSignature('node-not-ready')).rejects.toThrow('not one of your own');
  await api.saveSignature(DRAFT.replace(`id: ${ID}`, 'id: renamed'), ID);
  expect(await signaturesFound()).toEqual(['renamed']);
  await api.deleteSignature('renamed');
  expect(await signaturesFound()).toEqual([]);
});

test(
  'a shared folder is added and tested from the command line, and its bad files cost only themselves',
  { tags: 'slow' },
  () => {
    const { run } = commandLine();
    const folder = writeFolder({
      'good.yaml': DRAFT,
      'bad.yaml': DRAFT.replace('role: cause', 'role: villain'),
      'taken.yaml': DRAFT.replace(`id: ${ID}`, 'id: node-not-ready'),
      'wrong.yaml': `${DRAFT.replace(`id: ${ID}`, 'id: wrong')}  - something else\n`,
      '.github/workflow.yaml': 'on: push\n',
    });
    const tested = run(['signatures', 'test', folder]);
    expect([tested.status, tested.stdout.trim().split('\n')]).toEqual([
      1,
      [
        expect.stringMatching(/bad\.yaml:6: role/),
        expect.stringMatching(/taken\.yaml:1: .*built-in/),
        expect.stringMatching(/wrong\.yaml: should match/),
      ],
    ]);
    expect(run(['signatures', 'test'])).toMatchObject({ status: 0, stdout: expect.stringContaining('are sound') });

    run(['signatures', 'add', folder]);
    expect(run(['analyze', gatherWith(complaint('right', 12)), '--json'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(ID),
      stderr: expect.stringContaining('bad.yaml:6'),
    });
    run(['signatures', 'remove', folder]);
    expect(run(['signatures', '--json']).stdout).not.toContain(ID);
  },
);

test('a draft names no host and holds no secret', () => {
  const draft = draftSignature('the mirror nexus.globex.com turned down Tulip4821river for good', null);
  expect(draft).not.toMatch(/globex|Tulip/);
  expect(draft).toContain(String.raw`the mirror \S+ turned down \S+ for good`);
});
