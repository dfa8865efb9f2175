import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { filesHolding } from '../../support/casework.ts';
import { commandLine } from '../../support/cli.ts';
import { tempFolder } from '../../support/files.ts';
import { damageObjectsIn, openLibrary } from '../../support/library.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../../support/sample.ts';

function mayMount() {
  const folder = tempFolder();
  return ['mount -t tmpfs tmpfs', 'umount'].every(
    (command) => spawnSync('sh', ['-c', `${command} "$0"`, folder]).status === 0,
  );
}

describe.skipIf(process.platform !== 'linux' || !mayMount())('on a real small disk', { tags: 'slow' }, () => {
  const original = tempFolder();

  beforeAll(async () => {
    const { api, core } = openLibrary(original);
    for (const caseName of ['okapi', 'zebrafish']) {
      const { snapshots } = await api.importInputs({ jobId: 'test', inputs: [SAMPLE], caseName });
      api.appendToNotes(snapshots[0].caseId, `${caseName} called`);
    }
    // As after an update, which outdates every cache.
    rmSync(core.home.cachePath(api.findCase('okapi').latest.id));
    await core.close();
  });

  function onSmallDisk() {
    const disk = tempFolder();
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk]);
    onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
    const cli = commandLine(join(disk, 'home'));
    cpSync(original, cli.home, { recursive: true });
    return {
      ...cli,
      disk,
      fill: (path: string) => expect(() => writeFileSync(path, Buffer.alloc(3 << 20))).toThrow('ENOSPC'),
      expectReadable() {
        expect(cli.run(['case', 'notes', '--case', 'okapi'])).toMatchObject({ stdout: 'okapi called\n', stderr: '' });
        expect(cli.json('analyze', '--case', 'okapi', '--json').findings[0].title).toBe(SAMPLE_CAUSE);
        expect(cli.run(['case', 'export', '--case', 'okapi', '-o', join(tempFolder(), 'out.casebook')]).status).toBe(0);
      },
      addNote: () => cli.run(['case', 'notes', '--case', 'okapi', 'more']),
    };
  }

  test('that is full, cases can be read, handed over and deleted', () => {
    const { disk, home, run, fill, expectReadable, addNote } = onSmallDisk();
    fill(join(disk, 'filler'));
    expectReadable();
    expect(addNote()).toMatchObject({ status: 1, stderr: `error: There is no room left in ${home}.\n` });
    expect(run(['case', 'delete', '--case', 'zebrafish', '--yes']).status).toBe(0);
    expect([filesHolding(home, 'zebrafish'), addNote().status]).toEqual([[], 0]);
  });

  test('that a killed import has filled, the next command makes room', () => {
    const { home, fill, addNote } = onSmallDisk();
    const workspace = join(home, 'work', randomUUID());
    mkdirSync(workspace);
    writeFileSync(join(workspace, 'lock'), '');
    fill(join(workspace, 'store.db'));
    expect([addNote().status, readdirSync(join(home, 'work'))]).toEqual([0, []]);
  });

  test('that is read-only, a damaged cache is done without', () => {
    const { disk, home, run } = onSmallDisk();
    const nodes = () => run(['get', 'nodes', '-o', 'yaml', '--case', 'zebrafish']);
    const { stdout } = nodes();
    for (const name of readdirSync(join(home, 'caches'))) damageObjectsIn(join(home, 'caches', name));
    execFileSync('mount', ['-o', 'remount,ro', disk]);
    expect(nodes()).toMatchObject({ status: 0, stdout });
  });

  test('that is read-only, cases can be read and handed over', () => {
    const { disk, home, expectReadable, addNote } = onSmallDisk();
    execFileSync('mount', ['-o', 'remount,ro', disk]);
    expectReadable();
    expect(addNote()).toMatchObject({
      status: 1,
      stderr: `error: The data folder ${home} cannot be written. The disk is read-only.\n`,
    });
  });
});
