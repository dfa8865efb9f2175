import Database from 'better-sqlite3';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Core } from '#electron/service/core.ts';
import { resourcePath } from '#electron/service/resource-path.ts';
import { SignatureFolders } from '#electron/service/signatures/folders.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { TEMPLATE_ERROR, vsphereTemplateFails } from '../../support/failures.ts';
import { tarOf, tempFolder, writeFile, writeFolder } from '../../support/files.ts';
import { chains, openLibrary } from '../../support/library.ts';

const SAMPLE = resourcePath('sample-case');
const onlyFileIn = (home: string, folder: string) => join(home, folder, readdirSync(join(home, folder))[0]);

describe('a stored snapshot', () => {
  test.each([
    ['intact', () => {}],
    ['deleted', (cache) => rmSync(cache)],
    ['overwritten with rubbish', (cache) => writeFileSync(cache, 'rubbish'.repeat(1000))],
  ])('opens the same after a restart, with its cache %s', async (_, tamper) => {
    const first = openLibrary();
    const before = await first.importOne(SAMPLE);
    await first.core.closeSnapshot(before.id);
    tamper(onlyFileIn(first.home, 'caches'));
    expect(await openLibrary(first.home).api.report(before.id)).toEqual(before);
  });

  test('is diagnosed again when the signatures change', async () => {
    const { importOne, home, api } = openLibrary();
    const { id } = await importOne(SAMPLE);
    const signatures = join(tempFolder(), 'signatures');
    cpSync(resourcePath('signatures'), signatures, {
      recursive: true,
      filter: (path) => !path.includes('drain-blocked-by-pdb'),
    });
    const core = new Core(home, new SignatureFolders(home, signatures));
    expect((await core.snapshot(id)).cache.document('analysis').findings[0].signature).toBe('drain-timeout');
    await core.close();

    // A window that has it open with the earlier signatures recovers.
    const preview = () => api.previewSummary(id, { audience: 'engineering', anonymize: false });
    await expect(preview()).rejects.toThrow('Try again');
    expect(JSON.stringify(await preview())).toContain('disruption budget');
  });

  test('with a flipped bit is reported as damaged, and harms no other', async () => {
    const first = openLibrary();
    const damaged = await first.importOne(SAMPLE);
    const store = new Database(onlyFileIn(first.home, 'stores'));
    const block = store.prepare('SELECT data FROM blocks').pluck().get();
    block[block.length >> 1] ^= 1;
    store.prepare('UPDATE blocks SET data = ?').run(block);
    store.close();
    const sound = await first.importFiles(new TestCluster().asGather());

    const { api } = openLibrary(first.home);
    await expect(api.readLines(damaged.id, 'timestamp', 1, 1, false)).rejects.toThrow(
      /damaged.*Import the archive again/,
    );
    expect((await api.readLines(sound.id, 'version', 1, 1, false)).lines).toEqual(['openshift/must-gather']);
  });

  test.each(['library.db', 'stores'])('is refused untouched if a newer release wrote %s', async (name) => {
    const home = tempFolder();
    const first = openLibrary(home);
    const { id } = await first.importOne(SAMPLE);
    await first.core.close();
    const path = name === 'stores' ? onlyFileIn(home, name) : join(home, name);
    const db = new Database(path);
    db.pragma('user_version = 999');
    db.close();
    const before = readFileSync(path);
    await expect((async () => openLibrary(home).api.report(id))()).rejects.toThrow('newer release');
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

describe('the data folder', () => {
  test.skipIf(process.platform === 'win32')('is readable by its owner only', () => {
    const { home } = openLibrary(join(tempFolder(), 'new'));
    expect(
      ['', 'library.db', 'stores', 'caches', 'work'].map((name) => statSync(join(home, name)).mode & 0o077),
    ).toEqual([0, 0, 0, 0, 0]);
  });

  test('keeps nothing of a deleted case', async () => {
    const { api, home, importOne } = openLibrary();
    const { caseId } = await importOne(SAMPLE);
    api.renameCase(caseId, 'a-distinctive-customer-name');
    await api.deleteCase(caseId);
    const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(files.filter(({ name }) => !name.startsWith('library.db'))).toEqual([]);
    expect(files.filter(({ name }) => readFileSync(join(home, name)).includes('distinctive'))).toEqual([]);
  });

  test('does not lose its stores with its library', async () => {
    const { home, core, importOne } = openLibrary();
    await importOne(SAMPLE);
    await core.close();
    rmSync(join(home, 'library.db'));
    expect(() => new Core(home)).toThrow('is missing, but imported data remains');
    expect(readdirSync(join(home, 'stores'))).toHaveLength(1);
  });

  test('is left clean by a cancelled import', async () => {
    const library = openLibrary(tempFolder(), ({ jobId }) => library.api.cancelImport(jobId));
    expect(await library.api.importInputs({ jobId: 'one', inputs: [SAMPLE] })).toEqual({ status: 'cancelled' });
    expect([
      library.api.listCases(),
      ...['work', 'stores'].map((folder) => readdirSync(join(library.home, folder))),
    ]).toEqual([[], [], []]);
  });
});

describe('importing into a case', () => {
  test('notices the same archive under another name, unless told to import it again', async () => {
    const { api } = openLibrary();
    const archive = tarOf(SAMPLE);
    const outcomeOf = async (name, more = {}) => {
      const { status, snapshots } = await api.importInputs({
        jobId: name,
        inputs: [writeFile(name, archive)],
        caseName: 'one',
        ...more,
      });
      return [status, snapshots[0].number];
    };
    expect(await outcomeOf('a.tar')).toEqual(['imported', 1]);
    expect(await outcomeOf('b.tar')).toEqual(['duplicate', 1]);
    expect(await outcomeOf('c.tar', { again: true })).toEqual(['imported', 2]);
    expect(await outcomeOf('d.tar', { caseName: 'another' })).toEqual(['imported', 1]);
  });

  test('evidence that comes later changes the diagnosis, also for a process that has the snapshot open', async () => {
    const cluster = new TestCluster({ platform: 'VSphere' });
    vsphereTemplateFails(cluster);
    cluster.logs = {};
    const watching = openLibrary();
    const report = await watching.importFiles(cluster.asGather());
    expect(chains(report)).toEqual(['mco-controllerconfig-not-completed']);

    const inputs = [writeFile('controller.txt', logLine(1, TEMPLATE_ERROR))];
    expect(
      await openLibrary(watching.home).api.importInputs({ jobId: 'later', inputs, snapshotId: report.id }),
    ).toMatchObject({ status: 'added' });
    const after = await watching.api.report(report.id);
    expect(after.findings[0]).toMatchObject({
      signature: 'mcc-vsphere-template-nil-pointer',
      evidence: [{ source: 'controller.txt', line: 1 }],
    });
    expect([after.layout, after.cluster.collected]).toEqual([report.layout, report.cluster.collected]);
  });

  test('evidence from another cluster is refused', async () => {
    const { api, importOne, home } = openLibrary();
    const report = await importOne(SAMPLE);
    const inputs = [writeFolder(new TestCluster().asLists())];
    await expect(api.importInputs({ jobId: 'other', inputs, snapshotId: report.id })).rejects.toThrow(
      /another cluster.*Nothing was added/,
    );
    expect([await api.report(report.id), readdirSync(join(home, 'stores')).length]).toEqual([report, 1]);
  });
});

test('the file viewer masks a Secret and a key that begins above the page', async () => {
  const { api, importFiles } = openLibrary();
  const { id } = await importFiles({
    ...new TestCluster().asLists(),
    'secret.yaml': 'apiVersion: v1\ndata:\n  ca: aHVudGVyMg==\nkind: Secret\nmetadata:\n  name: s\n',
    'app.log': `-----BEGIN RSA PRIVATE KEY-----\n${'hunter2\n'.repeat(20)}-----END RSA PRIVATE KEY-----\n`,
  });
  const line = async (source, number, reveal) => (await api.readLines(id, source, number, 1, reveal)).lines[0];
  expect([
    await line('secret.yaml', 3, false),
    await line('app.log', 10, false),
    await line('app.log', 10, true),
  ]).toEqual(['  ca: <masked>', '<masked>', 'hunter2']);
});
