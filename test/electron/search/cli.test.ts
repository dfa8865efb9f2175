import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { withVisibleControls } from '#analyzer/text/words.ts';
import { BIN, commandLine } from '../../support/cli.ts';
import { tempFolder, writeFolder } from '../../support/files.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { DNS_LOG, troubledGather } from '../../support/troubled-cluster.ts';

const linesOf = (text: string) => text.split('\n').slice(0, -1);

describe('casebook search', () => {
  const { run, home } = commandLine();
  const search = (...args: string[]) => run(['search', '--case', 'c', ...args]);
  let folder: string;
  beforeAll(() => {
    const numbers = Array.from({ length: 200_000 }, (_, number) => `number ${number}\n`).join('');
    folder = writeFolder({ ...troubledGather(), 'numbers.txt': numbers });
    run(['import', folder, '--case', 'c']);
  });

  test('prints path:line:text, for each config that holds a decoded file', () => {
    const configs = 'cluster-scoped-resources/machineconfiguration.openshift.io/machineconfigs';
    expect(linesOf(search('-i', 'beacon (packed|INTERVAL)').stdout)).toEqual([
      'nodes/worker-2/worker-2_logs_kubelet.gz:1:Mar 12 14:10:00.000000 worker-2 kubenswrapper[1]: Beacon packed',
      `${configs}/50-beacon.yaml!/etc/beacon.conf:2:beacon interval=5`,
      `${configs}/51-beacon.yaml!/etc/beacon.conf:2:beacon interval=5`,
    ]);
  });

  test('prints context as grep does', () => {
    const args = ['-C', '2', 'number (0|3|8|14|199999)$'];
    expect(search(...args).stdout).toBe(
      execFileSync('grep', ['-EHn', ...args, 'numbers.txt'], { cwd: folder }).toString(),
    );
  });

  test('counts, limits, masks and prints JSON', () => {
    expect(search('-c', 'beacon', '--level', 'error', '--since', '1h', '--until', '14:00').stdout).toBe(
      `${DNS_LOG}:2\n`,
    );
    expect(JSON.parse(search('--json', '--mask-secrets', 'password', '-n', 'openshift-dns').stdout)).toEqual({
      source: DNS_LOG,
      line: 2,
      text: expect.stringMatching(/password=<masked>$/),
    });
  });

  test('a pipe gets neither colour nor control characters, and head may close it', () => {
    const piped = (pattern: string) =>
      spawnSync(
        'bash',
        ['-o', 'pipefail', '-c', '"$0" "$1" search --case c -F "$2" | head -1', process.execPath, BIN, pattern],
        {
          env: { ...process.env, CASEBOOK_HOME: home, FORCE_COLOR: '1', NO_COLOR: undefined },
          encoding: 'utf8',
        },
      );
    expect(piped('number ')).toMatchObject({ status: 0, stderr: '', stdout: 'numbers.txt:1:number 0\n' });
    const { stdout } = piped('(a+b)');
    expect([stdout.includes('\x1b'), stdout.slice(stdout.indexOf('beacon'))]).toEqual([
      false,
      'beacon \\u001b[31mred\\u0007 (a+b)\n',
    ]);
  });

  test('no match is no failure, and a wrong pattern or time is wrong usage', () => {
    expect(search('absent\\|missing')).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('a|b') });
    expect(search('a(')).toMatchObject({ status: 2, stderr: expect.stringContaining('add -F') });
    expect(search('a', '--since', 'noon')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"noon" is not a time'),
    });
  });
});

test.skipIf(!hasSharedData)('on gcp-4.18, search gives the lines that grep -rn gives on the plain files', () => {
  const { run } = commandLine();
  const [archive, folder] = [sharedData('gathers/gcp-4.18.tar.gz'), tempFolder()];
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
  run(['import', archive, '--case', 'gcp']);
  // The first search builds the filters, and the others use them.
  for (const args of [
    ['-i', 'connection refused|i/o timeout'],
    ['-F', 'Marking Degraded'],
    ['-w', 'E[[:digit:]]{4} 14:4[0-9]'],
  ]) {
    const grep = execFileSync('grep', ['-rnI', ...(args[0] === '-F' ? [] : ['-E']), ...args], {
      cwd: join(folder, 'must-gather'),
      env: { ...process.env, LC_ALL: 'C' },
      maxBuffer: 1 << 30,
    });
    const expected = linesOf(withVisibleControls(grep.toString().replaceAll('\r\n', '\n')));
    const found = linesOf(run(['search', '--case', 'gcp', ...args]).stdout);
    expect(expected.length).toBeGreaterThan(0);
    expect(found.filter((line) => !/^\S*?(?:!\/|\.gz:)/.test(line)).sort()).toEqual(expected.sort());
  }
});
