import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { TestCluster } from '../../support/cluster.ts';
import { tarOf, tempFolder, writeFile } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../../support/sample.ts';

const PAGE = 4096;
const overwrite = (path: string, from: (size: number) => number, to?: number) => {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0x55, from(bytes.length), to));
};
const DAMAGE: Record<string, (path: string) => void> = {
  missing: (path) => rmSync(path),
  empty: (path) => writeFileSync(path, ''),
  'cut short': (path) => writeFileSync(path, readFileSync(path).subarray(0, 2 * PAGE + 7)),
  'overwritten at its start': (path) => overwrite(path, () => 0, 100),
  'overwritten from its middle': (path) => overwrite(path, (size) => Math.floor(size / 2 / PAGE) * PAGE),
};

const original = tempFolder();
let hurt, spared, storeName;

beforeAll(async () => {
  const { core, importOne, importFiles } = openLibrary(original);
  hurt = await importOne(SAMPLE);
  [storeName] = readdirSync(join(original, 'stores'));
  spared = await importFiles(new TestCluster().asGather());
  await core.close();
});

function libraryWith(damage: string, ...files: string[]) {
  const home = tempFolder();
  cpSync(original, home, { recursive: true });
  for (const file of files) DAMAGE[damage](join(home, file));
  return openLibrary(home).api;
}

test.each(Object.keys(DAMAGE))('a cache that is %s is rebuilt', async (damage) => {
  const api = libraryWith(damage, `caches/${hurt.id}.db`);
  expect(api.listCases()[0].snapshots).toHaveLength(2);
  const report = await api.report(hurt.id).catch((error) => {
    expect(error.message).toMatch(/damaged[^]*try again/i);
    return api.report(hurt.id);
  });
  expect(report.findings[0].title).toBe(SAMPLE_CAUSE);
});

test.each(Object.keys(DAMAGE))('a store that is %s fails its own snapshot only, and says so', async (damage) => {
  // Without its cache, so that all of the store is needed.
  const api = libraryWith(damage, `stores/${storeName}`, `caches/${hurt.id}.db`);
  const failure = api.report(hurt.id).catch(() => api.report(hurt.id));
  await expect(failure).rejects.toThrow(/stored copy of this snapshot is damaged[^]*Import the archive again/);
  expect((await api.report(spared.id)).cluster.nodes).toHaveLength(6);
  expect(api.listCases()[0].snapshots).toHaveLength(2);
  await api.deleteCase(hurt.caseId);
  expect(api.listCases()).toEqual([]);
});

test.each(Object.keys(DAMAGE))('a store that is %s is mended by importing it again', async (damage) => {
  const api = libraryWith(damage, `stores/${storeName}`);
  const again = () => api.importInputs({ jobId: 'again', inputs: [SAMPLE], caseName: 'test' });
  expect(await again()).toMatchObject({ status: 'mended', snapshots: [{ id: hurt.id }] });
  expect(await api.report(hurt.id)).toEqual({ ...hurt, otherClusters: expect.anything() });
  expect((await again()).status).toBe('duplicate');
});

test('so is one whose archive was renamed and names no case, and one that came in a case file', async () => {
  const { api, core, home } = openLibrary();
  const importAs = (name) => api.importInputs({ jobId: name, inputs: [writeFile(name, tarOf(SAMPLE))] });
  const [{ id, caseId }] = (await importAs('sent.tar')).snapshots;
  const pin = await api.addPin(id, { kind: 'lines', source: 'version', firstLine: 1, lastLine: 1 }, 'mine');
  const path = join(tempFolder(), 'one.casebook');
  await api.saveCaseFile({ jobId: 'save', caseId, path });
  await core.closeSnapshot(id);
  const harm = (folder) =>
    DAMAGE['overwritten from its middle'](join(folder, 'stores', readdirSync(join(folder, 'stores'))[0]));
  harm(home);
  expect((await importAs('sent (1).tar')).status).toBe('mended');
  expect([api.listCases().length, api.casework(caseId).pins, readdirSync(join(home, 'stores')).length]).toEqual([
    1,
    [pin],
    1,
  ]);
  expect((await api.readLines(id, 'version', 1, 1, false)).lines).toEqual([pin.text]);

  const receiver = openLibrary();
  const open = () => receiver.api.openCaseFile({ jobId: 'open', path });
  const { record } = await open();
  harm(receiver.home);
  expect([(await open()).status, (await open()).status]).toEqual(['mended', 'duplicate']);
  expect((await receiver.api.report(record.latest.id)).findings[0].title).toBe(SAMPLE_CAUSE);
});
