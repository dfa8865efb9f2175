// @module-tag slow
import Database from 'better-sqlite3';
import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resourcePath } from '#electron/service/resource-path.ts';
import { BIN, commandLine } from '../../support/cli.ts';
import { TestCluster } from '../../support/cluster.ts';
import { tarOf, tempFolder, writeFile, writeFolder } from '../../support/files.ts';

const LOG = `${randomBytes(6e6)
  .toString('hex')
  .replace(/.{100}/g, '$&\n')}`;
const ARCHIVE = tarOf(writeFolder({ ...new TestCluster().asGather(), 'big.log': LOG }));

function withEarlierCase() {
  const cli = commandLine();
  cli.run(['import', resourcePath('sample-case'), '--case', 'earlier']);
  const before = cli.run(['export', '--case', 'earlier']).stdout;
  const count = (folder: string) => readdirSync(join(cli.home, folder)).length;
  return {
    ...cli,
    count,
    start: (name: string) => {
      const child = spawn(process.execPath, [BIN, 'import', '-', '--case', name], {
        env: { ...process.env, CASEBOOK_HOME: cli.home },
      });
      child.stdin.on('error', () => {});
      return {
        child,
        ended: once(child, 'exit'),
        feed: (bytes: Buffer) => new Promise((resolve) => child.stdin.write(bytes, resolve)),
      };
    },
    /** Every listed snapshot is whole, and nothing else is there. */
    expectSound() {
      const cases = cli.json('cases', '--json');
      const snapshots = cases.flatMap(({ snapshots }) => snapshots).length;
      expect([count('work'), count('stores'), count('caches')]).toEqual([0, snapshots, snapshots]);
      expect(cli.run(['export', '--case', 'earlier']).stdout).toBe(before);
      for (const { name } of cases.filter(({ name }) => name !== 'earlier'))
        expect(cli.run(['cat', 'big.log', '--case', name]).stdout === LOG).toBe(true);
      const library = new Database(join(cli.home, 'library.db'), { readonly: true });
      expect(library.pragma('integrity_check', { simple: true })).toBe('ok');
      library.close();
      return cases.map(({ name }) => name).sort();
    },
  };
}

test('killing an import at any stage leaves earlier cases whole, and no litter after the next start', async () => {
  const { start, expectSound, home } = withEarlierCase();
  for (const share of [0.05, 0.5, 0.99]) {
    const { child, ended, feed } = start(`killed at ${share}`);
    await feed(ARCHIVE.subarray(0, Math.floor(ARCHIVE.length * share)));
    child.kill('SIGKILL');
    await ended;
  }
  expect(expectSound()).toEqual(['earlier']);

  // The moment a file is moved into place is just before the commit that publishes it.
  for (const folder of ['stores', 'caches']) {
    const { child, ended } = start(`killed in ${folder}`);
    const watcher = watch(join(home, folder), () => child.kill('SIGKILL'));
    child.stdin.end(ARCHIVE);
    await ended;
    watcher.close();
    expectSound();
  }
});

test('what a killed export has written of the raw data goes at the next start', async () => {
  const { run, home, count } = withEarlierCase();
  run(['import', '-', '--case', 'large'], ARCHIVE);
  const folder = tempFolder();
  const child = spawn(process.execPath, [BIN, 'case', 'export', '--case', 'large', '-o', 'large.casebook'], {
    cwd: folder,
    env: { ...process.env, CASEBOOK_HOME: home },
  });
  const watcher = watch(folder, () => child.kill('SIGKILL'));
  await once(child, 'exit');
  watcher.close();
  run(['cases']);
  // On a busy machine the kill may come too late.
  expect([readdirSync(folder).filter((name) => name !== 'large.casebook'), count('work')]).toEqual([[], 0]);
});

test('Ctrl+C cancels, and cleans up at once', async () => {
  const { start, expectSound, count } = withEarlierCase();
  const { child, ended, feed } = start('cancelled');
  await feed(ARCHIVE.subarray(0, 3e6));
  child.kill('SIGINT');
  expect([await ended, count('work')]).toEqual([[1, null], 0]);
  expect(expectSound()).toEqual(['earlier']);
});

test('another process can start, sweep and import while an import is under way', async () => {
  const { start, expectSound, run } = withEarlierCase();
  const slow = start('slow');
  await slow.feed(ARCHIVE.subarray(0, 3e6));
  expect(run(['import', '-', '--case', 'quick'], ARCHIVE).status).toBe(0);
  slow.child.stdin.end(ARCHIVE.subarray(3e6));
  expect(await slow.ended).toEqual([0, null]);
  expect(expectSound()).toEqual(['earlier', 'quick', 'slow']);
});

test.skipIf(process.platform === 'win32')('running out of room says so, and loses nothing', () => {
  const { expectSound, home } = withEarlierCase();
  // A limit on file size fails writes just as a full disk does, and needs no privileges.
  const script = 'trap "" XFSZ; ulimit -f 2000; exec "$@"';
  const args = [process.execPath, BIN, 'import', writeFile('big.tar', ARCHIVE), '--case', 'too big'];
  const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', ...args], {
    env: { ...process.env, CASEBOOK_HOME: home },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, `error: There is no room left in ${home}. Nothing was imported.\n`]);
  expect(expectSound()).toEqual(['earlier']);
});
