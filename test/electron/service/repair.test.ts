import Database from 'better-sqlite3';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE } from '#analyzer/text/time.ts';
import { Core } from '#electron/service/core.ts';
import { createApi } from '#electron/service/service.ts';
import { outdated } from '#electron/service/storage/backups.ts';
import { WindowService } from '#electron/service/window-service.ts';
import { filesHolding, filesIn } from '../../support/casework.ts';
import { commandLine } from '../../support/cli.ts';
import { TestCluster } from '../../support/cluster.ts';
import { tempFolder, writeFile, writeFolder } from '../../support/files.ts';
import { copyOfHome, openLibrary } from '../../support/library.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../../support/sample.ts';
import { TICKET } from '../../support/ticket.ts';

const PAGE = 4096;
// Long enough to need pages of their own, the last of which SQLite cannot check.
const NOTES = Array.from({ length: 300 }, (_, n) => `Call ${n}: the pool is still stuck.`).join('\n');

const original = tempFolder();
const libraryOf = (home: string) => join(home, 'library.db');
const backupsOf = (home: string) => filesIn(join(home, 'backups')).sort();
const storesUnder = (home: string) =>
  filesIn(home)
    .filter((path) => /(?:stores|set-aside).[\da-f-]{36}\.db$/.test(path))
    .map((path) => basename(path))
    .sort();
let olderCopy: Buffer, stored, stores;

/** One command's worth of work. */
async function session(home: string, work) {
  const core = new Core(home);
  try {
    return await work(createApi(core, { importProgress: () => {} }), core);
  } finally {
    await core.close();
  }
}

const importInto = async (api, caseName: string, input: string) =>
  (await api.importInputs({ jobId: 'test', inputs: [input], caseName })).snapshots[0];

function everything(api, { home: { library } }) {
  return api.listCases().map(({ id }) => ({
    ...api.casework(id),
    snapshots: library.snapshotTables.definedSnapshots(id),
    edits: library.casework.allSummaryEdits(id),
  }));
}

function windowOn(home: string, libraryDamaged = () => {}) {
  const service = new WindowService(home, { importProgress: () => {}, libraryDamaged });
  onTestFinished(() => service.close());
  return service;
}

async function repair(home: string) {
  const service = windowOn(home);
  return service.repair().finally(() => service.close());
}

function zeroPage(path: string, page: number) {
  writeFileSync(path, readFileSync(path).fill(0, (page - 1) * PAGE, page * PAGE));
}

function pagesOf(path: string, table: string, type = 'leaf') {
  const db = new Database(path);
  const pages = db.prepare('SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ?').pluck().all(table, type);
  db.close();
  return pages;
}

beforeAll(async () => {
  const first = await session(original, (api) => importInto(api, 'first', SAMPLE));
  olderCopy = readFileSync(libraryOf(original));
  await session(original, async (api) => {
    api.appendToNotes(first.caseId, NOTES);
    api.updateCase(first.caseId, { title: 'Pool stuck', tags: ['pdb'] });
    const [{ id: findingId }] = (await api.report(first.id)).findings;
    await api.addPin(first.id, { kind: 'finding', findingId }, `Start here. ${NOTES}`);
    await api.setVerdict(first.id, { findingId, verdict: 'confirmed', reason: 'Seen it' });
    api.saveSummaryEdits(first.id, 'customer', '{"version":1,"sections":[{"id":"own-1","markdown":"Thanks"}]}');
    const second = await importInto(api, 'second', writeFile('ticket.txt', TICKET));
    api.appendToNotes(second.caseId, 'zebrafish');
  });
  stored = await session(original, everything);
  stores = storesUnder(original);
});

describe('a damaged library', () => {
  test('loses no store and no word, whichever page is zeroed, even if work goes on meanwhile', async () => {
    const pages = readFileSync(libraryOf(original)).length / PAGE;
    expect(pages).toBeGreaterThan(20);
    for (let page = 1; page <= pages; page++) {
      const home = copyOfHome(original);
      zeroPage(libraryOf(home), page);
      // It either reads right or fails: zeros never pass for notes.
      const read = await session(home, everything).catch(() => stored);
      expect(
        read.map(({ record }) => record.notes),
        `page ${page}`,
      ).toEqual(['zebrafish', NOTES]);
      const wasSaved = await session(home, (api) => (api.appendToNotes(2, 'later'), true)).catch(() => false);
      expect(storesUnder(home), `page ${page}`).toEqual(stores);

      await repair(home);
      const [second, first] = await session(home, everything);
      expect([first, second.snapshots], `page ${page}`).toEqual([stored[1], stored[0].snapshots]);
      expect(second.record.notes, `page ${page}`).toBe(wasSaved ? 'zebrafish\n\nlater' : 'zebrafish');
      expect(readdirSync(join(home, 'stores')).sort(), `page ${page}`).toEqual(stores);
      expect(await repair(home), `page ${page}`).toEqual({ done: [], missing: [] });
    }
  }, 300_000);

  test.each([
    ['empty', (path) => writeFileSync(path, '')],
    ['missing', (path) => rmSync(path)],
  ])('that is %s is refused with the way out, which the command line takes', { tags: 'slow' }, async (state, harm) => {
    const { run, home } = commandLine(copyOfHome(original));
    harm(libraryOf(home));
    expect(run(['cases'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`library.db is damaged: it is ${state}.*casebook repair`),
    });
    expect(run(['repair'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Restored the backup of .*\nMay be missing:\n {2}- Changes made after/),
    });
    expect([await session(home, everything), storesUnder(home)]).toEqual([stored, stores]);
  });

  test('whose newest backup is damaged too is put together from both and an older one', async () => {
    const home = copyOfHome(original);
    const newest = backupsOf(home).at(-1);
    zeroPage(libraryOf(home), pagesOf(libraryOf(home), 'verdicts')[0]);
    zeroPage(newest, pagesOf(newest, 'pins')[0]);
    expect((await repair(home)).done.join()).toContain('1 newer backup had damage too');
    expect(await session(home, everything)).toEqual(stored);
  });

  test('without a backup gives up what can be read, and its stores become cases', async () => {
    const home = copyOfHome(original);
    rmSync(join(home, 'backups'), { recursive: true });
    zeroPage(libraryOf(home), pagesOf(libraryOf(home), 'snapshot_parts')[0]);
    expect((await repair(home)).missing.join()).toContain('could not be read');
    const cases = await session(home, (api) => api.listCases());
    expect(cases.find(({ name }) => name === 'first').notes).toMatch(/^Call 0[^]*Start here[^]*Seen it\n\nThanks$/);
    const recovered = (source) => cases.find(({ name }) => name.startsWith(`Recovered ${source}`));
    expect(recovered('sample-case').snapshots).toMatchObject([{ headline: { finding: { title: SAMPLE_CAUSE } } }]);
    expect(recovered('ticket.txt').snapshots).toHaveLength(2);
  });

  test('that was cut short, and has no backup, still gives up the notes before the cut', async () => {
    const home = copyOfHome(original);
    rmSync(join(home, 'backups'), { recursive: true });
    writeFileSync(libraryOf(home), readFileSync(libraryOf(home)).subarray(0, -PAGE));
    await repair(home);
    expect(await session(home, (api) => api.findCase('second').notes)).toBe('zebrafish');
  });

  test('is not replaced under another process, whose saves would be lost', { tags: 'slow' }, async () => {
    const { run, home } = commandLine(copyOfHome(original));
    zeroPage(libraryOf(home), pagesOf(libraryOf(home), 'pins')[0]);
    const damaged = vi.fn();
    const window = windowOn(home, damaged);
    await expect(window.call('casework', [1])).rejects.toThrow(/is damaged.*Repair/);
    expect([damaged.mock.calls.length, await window.repairOffer()]).toMatchObject([1, { isDamaged: true }]);
    expect(run(['repair'])).toMatchObject({ status: 1, stderr: expect.stringContaining('has it open') });
    await window.call('repair', []);
    expect(await window.call('casework', [1])).toMatchObject({ pins: stored[1].pins });
  });

  test.each([
    ['zeroed', (path) => zeroPage(path, pagesOf(path, 'digests')[0])],
    ['garbled', (path) => new Database(path).exec(`UPDATE digests SET json = '{'`).close()],
    ['dropped', (path) => new Database(path).exec('DROP TABLE digests').close()],
  ])('in which only the derived table is %s needs no repair, to read or to delete', async (_, harm) => {
    const [reading, deleting] = [copyOfHome(original), copyOfHome(original)];
    for (const home of [reading, deleting]) harm(libraryOf(home));
    const [, listed] = await session(reading, (api) => api.listCases());
    expect(listed).toMatchObject({ notes: NOTES, latest: { headline: { finding: { title: SAMPLE_CAUSE } } } });
    expect(await session(deleting, (api) => api.deleteCase(2))).toEqual({ warning: null });
    for (const home of [reading, deleting]) expect(await windowOn(home).repairOffer()).toBeNull();
  });
});

describe('an older copy of the library that was put back', () => {
  function withOlderCopy() {
    const home = copyOfHome(original);
    writeFileSync(libraryOf(home), olderCopy);
    return home;
  }

  test('has the later stores and work set aside and offered back', { tags: 'slow' }, async () => {
    const { run, home } = commandLine(withOlderCopy());
    expect(run(['cases'])).toMatchObject({ status: 0, stderr: expect.stringMatching(/1 import.*casebook repair/) });
    expect([storesUnder(home), readdirSync(join(home, 'stores')).length]).toEqual([stores, 1]);
    expect(run(['repair'])).toMatchObject({
      status: 0,
      stdout: 'Brought back work on "first" and "second".\n',
      stderr: '',
    });
    expect(await session(home, everything)).toEqual(stored);
  });

  test('keeps both lines of work, however many backups have followed', async () => {
    const home = withOlderCopy();
    await session(home, (api) => importInto(api, 'third', writeFolder(new TestCluster().asLists())));
    for (let n = 0; n < 6; n++) await session(home, (api) => api.appendToNotes(1, `Since then ${n}`));
    await repair(home);
    const byName = Object.fromEntries((await session(home, everything)).map((one) => [one.record.name, one]));
    expect(byName.first.record.notes).toMatch(/^Since then 0[^]*Since then 5\n\n## Recovered[^]*Pool stuck\n\nCall 0/);
    expect(byName.first.pins).toEqual(stored[1].pins);
    expect([byName.second.record.notes, byName.second.snapshots.length]).toEqual(['zebrafish', 2]);
    expect([byName.third.snapshots.length, readdirSync(join(home, 'set-aside'))]).toEqual([1, []]);
  });

  test('gives way to the later one again', async () => {
    const home = withOlderCopy();
    await session(home, everything);
    cpSync(libraryOf(original), libraryOf(home));
    await session(home, everything);
    expect(readdirSync(join(home, 'stores')).sort()).toEqual(stores);
  });

  test('takes a case that is deleted out of what was set aside, too', async () => {
    const home = copyOfHome(original);
    const before = readFileSync(libraryOf(home));
    await session(home, (api) => importInto(api, 'second', writeFile('zebrafish.log', 'zebrafish was here\n')));
    writeFileSync(libraryOf(home), before);
    await session(home, (api) => api.deleteCase(2));
    expect([filesHolding(home, 'zebrafish'), storesUnder(home).length]).toEqual([[], 1]);
  });
});

describe('backups', () => {
  const notesIn = (path: string) => {
    const db = new Database(path, { readonly: true });
    const notes = db.prepare('SELECT notes FROM cases WHERE id = 2').pluck().get();
    db.close();
    return notes;
  };

  test('follow each change of a window, also while the clock goes back, and no mere reading', async () => {
    const home = copyOfHome(original);
    const before = backupsOf(home);
    const window = windowOn(home);
    await window.call('listCases', []);
    await window.keepUp();
    expect(backupsOf(home)).toEqual(before);

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 48 * HOUR });
    onTestFinished(() => void vi.useRealTimers());
    await window.call('saveNotes', [2, 'okapi', 'zebrafish']);
    await window.keepUp();
    expect([notesIn(backupsOf(home).at(-1)), existsSync(join(home, 'set-aside'))]).toEqual(['okapi', false]);
  });

  test('are few, and reach back days', () => {
    const all = Array.from({ length: 1000 }, (_, n) => ({ path: '', time: n * 10 * MINUTE }));
    const gone = outdated(all);
    const hoursAgo = all.filter((one) => !gone.includes(one)).map(({ time }) => (all.at(-1).time - time) / HOUR);
    expect(hoursAgo.map(Math.ceil)).toEqual([47, 23, 1, 1, 0]);
  });

  test('and a salvaged library lose a deleted case, which no repair brings back', async () => {
    const home = copyOfHome(original);
    zeroPage(libraryOf(home), pagesOf(libraryOf(home), 'pins')[0]);
    await repair(home);
    await session(home, (api) => api.deleteCase(2));
    expect([filesHolding(home, 'zebrafish'), filesHolding(home, 'alpha-')]).toEqual([[], []]);
    rmSync(libraryOf(home));
    await repair(home);
    expect(await session(home, everything)).toEqual([stored[1]]);
  });

  test('lose it at the next start if the deletion was killed after its commit', async () => {
    const home = copyOfHome(original);
    const { api, core } = openLibrary(home);
    vi.spyOn(core.home, 'sweep').mockReturnValue([]);
    await api.deleteCase(2);
    core.home.library.close();
    expect(filesHolding(home, 'zebrafish')).not.toEqual([]);
    await session(home, everything);
    expect([filesHolding(home, 'zebrafish'), storesUnder(home).length]).toEqual([[], 1]);
    expect(await windowOn(home).repairOffer()).toBeNull();
  });
});
