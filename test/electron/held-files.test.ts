import { readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readJsonFile, writeJsonFile } from '#electron/service/disk/json-file.ts';
import { filesIn } from '../support/casework.ts';
import { tempFolder } from '../support/files.ts';
import { damageObjectsIn, openLibrary } from '../support/library.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../support/sample.ts';

// Windows refuses to remove or replace a file that is open. Here, `isHeld` says which are.
const windows = vi.hoisted(() => ({ isHeld: (() => false) as (path: string) => boolean }));
vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal<typeof import('node:fs')>();
  const refuse = (path: string) => {
    if (fs.existsSync(path) && windows.isHeld(path))
      throw Object.assign(new Error(`EBUSY: ${path}`), { code: 'EBUSY' });
  };
  return {
    ...fs,
    rmSync: (path, options) => (refuse(path), fs.rmSync(path, options)),
    renameSync: (from, to) => (refuse(from), refuse(to), fs.renameSync(from, to)),
  };
});
afterEach(() => void (windows.isHeld = () => false));

function openFiles() {
  return readdirSync('/proc/self/fd').flatMap((fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`);
    } catch {
      return [];
    }
  });
}
const isOpenInThisProcess = (path: string) => openFiles().includes(path);
const dataFilesOf = (home: string) => ['stores', 'caches', 'work'].flatMap((name) => filesIn(join(home, name)));
const onLinux = test.skipIf(process.platform !== 'linux');

onLinux('a deletion first closes the files that its own threads are reading', async () => {
  const { api, core, home, importOne } = openLibrary();
  const { id, caseId } = await importOne(SAMPLE);
  windows.isHeld = isOpenInThisProcess;
  // This pattern backtracks for minutes.
  await api.startSearch('slow', id, { pattern: '(.*.*)*#$#', isRegex: true });
  await vi.waitUntil(() => openFiles().filter((path) => path.startsWith(join(home, 'stores'))).length > 1, 30_000);
  const derived = core.derive(id, 'timeline').catch(() => {});
  expect([await api.deleteCase(caseId), dataFilesOf(home)]).toEqual([{ warning: null }, []]);
  await derived;
});

test('a damaged cache that cannot be deleted is replaced all the same', async () => {
  const { core, importOne } = openLibrary();
  const { id } = await importOne(SAMPLE);
  const path = core.home.cachePath(id);
  await core.closeSnapshot(id);
  damageObjectsIn(path);
  windows.isHeld = (other) => other === path;
  const nodes = async () => (await core.snapshot(id)).objects({ group: '', kind: 'Node' });
  await expect(nodes()).rejects.toThrow(/damaged.*try again/);
  expect(await nodes()).toHaveLength(6);
});

test('so is one whose damage a thread finds', async () => {
  const { core, importOne } = openLibrary();
  const { id } = await importOne(SAMPLE);
  await core.closeSnapshot(id);
  damageObjectsIn(core.home.cachePath(id));
  await expect(core.compute(id, 'timeline')).rejects.toThrow(/damaged.*try again/);
  await expect(core.compute(id, 'timeline')).resolves.toBeTruthy();
});

onLinux('a file that another process holds is reported, stops nothing, and goes once it is let go', async () => {
  const window = openLibrary();
  const { caseId } = await window.importOne(SAMPLE);
  windows.isHeld = isOpenInThisProcess;
  const { warning } = await openLibrary(window.home).api.deleteCase(caseId);
  expect(warning).toMatch(/still on the disk[^]*stores.*Another program has it open/);
  expect(openLibrary(window.home).api.listCases()).toEqual([]);
  await window.core.tidy();
  expect(dataFilesOf(window.home)).toEqual([]);
});

test('a snapshot opens although its outdated cache cannot be replaced', async () => {
  const { api, core, importOne } = openLibrary();
  const { id } = await importOne(SAMPLE);
  const cache = core.home.cachePath(id);
  windows.isHeld = (path) => path === cache;
  api.setCollectionTime(id, Date.parse('2025-03-12T15:00:00Z'));
  expect((await api.report(id)).findings[0].title).toBe(SAMPLE_CAUSE);
  expect(await core.derive(id, 'logCatalogue')).not.toEqual([]);
});

test('a rename waits for a virus scanner, and keeps the old file if that never lets go', () => {
  const folder = tempFolder();
  const path = join(folder, 'preferences.json');
  writeFileSync(path, '1');
  let refusals = 3;
  windows.isHeld = () => refusals-- > 0;
  writeJsonFile(path, 2);
  expect(readJsonFile(path)).toBe(2);
  windows.isHeld = (other) => other === path;
  expect(() => writeJsonFile(path, 3)).toThrow(`${path} could not be saved. Another program has it open.`);
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['2\n', ['preferences.json']]);
});
