import { load } from 'js-yaml';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resourcePath } from '#electron/service/resource-path.ts';
import { BIN, commandLine } from '../../support/cli.ts';
import { file, logLine, machineConfig, renderedName, TestCluster, toYaml } from '../../support/cluster.ts';
import { tempFolder, writeFile, writeFolder } from '../../support/files.ts';

const SAMPLE = resourcePath('sample-case');
const [OLD, NEW] = [renderedName('worker', 'old'), renderedName('worker', 'new')];

describe('with a stored case', () => {
  const { run, json, home } = commandLine();
  run(['import', writeFolder(new TestCluster().asGather(), 'healthy'), '--case', 'one']);
  const imported = run(['import', SAMPLE, '--case', 'one']);
  const read = (...args: string[]) => run([...args, '--case', 'one']);

  test('import reports what it made, and warns that the clusters differ', () => {
    expect(imported.stdout).toMatch(
      /^Imported sample-case as snapshot 2 of "one": 12 files, 10 operators, 6 nodes, 6 MachineConfigs\./,
    );
    expect(imported.stderr).toMatch(/^warning: Snapshots 2 and 1 of this case come from different clusters/);
    expect(read('import', SAMPLE)).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('already imported'),
    });
  });

  test('cases lists it', () => {
    expect(json('cases', '--json')).toMatchObject([
      {
        name: 'one',
        snapshots: [
          { number: 1, topFinding: null },
          { number: 2, version: '4.16.20' },
        ],
      },
    ]);
  });

  test('analyze --json has the promised shape, for the last snapshot unless told otherwise', () => {
    const result = json('analyze', '--case', 'one', '--json');
    expect(result).toMatchObject({
      schema: 1,
      cluster: { version: '4.16.20', platform: 'BareMetal', collectedAt: '2025-03-12T14:30:00Z' },
      problems: [],
    });
    const [cause, symptom] = result.findings;
    expect(cause).toMatchObject({
      signature: 'drain-blocked-by-pdb',
      area: 'machine-config',
      severity: 'critical',
      role: 'cause',
      explainedBy: null,
    });
    expect(read('cat', cause.evidence[0].source).stdout.split('\n')[cause.evidence[0].line - 1]).toBe(
      cause.evidence[0].text,
    );
    expect(symptom).toMatchObject({ role: 'symptom', explainedBy: cause.id });
    expect(symptom.evidence[0]).toMatchObject({
      line: null,
      object: 'Node/worker-1',
      field: 'metadata.annotations["machineconfiguration.openshift.io/reason"]',
    });
    expect(json('analyze', '--case', 'one', '--snapshot', '1', '--json').findings).toEqual([]);
  });

  test('get prints as oc does, with ages from collection time', () => {
    expect(read('get', 'nodes', '-l', 'node-role.kubernetes.io/worker').stdout).toBe(
      [
        'NAME       STATUS                     ROLES    AGE    VERSION',
        'worker-0   Ready                      worker   6d6h   v1.29.9',
        'worker-1   Ready,SchedulingDisabled   worker   6d6h   v1.29.9',
        'worker-2   Ready                      worker   6d6h   v1.29.9\n',
      ].join('\n'),
    );
    expect(read('get', 'co/machine-config').stdout).toMatch(
      /\nmachine-config +4\.16\.20 +True +False +True +6d5h +Failed to resync/,
    );
    expect(read('get', 'mcp', '-o', 'name').stdout).toBe(
      'machineconfigpool.machineconfiguration.openshift.io/master\nmachineconfigpool.machineconfiguration.openshift.io/worker\n',
    );
    expect(read('get', 'pods', '-A').stdout).toMatch(
      /^NAMESPACE +NAME.*\n(openshift-machine-config-operator .*\n){2}$/,
    );
    expect(load(read('get', 'mc', NEW, '-o', 'yaml').stdout)).toEqual(
      json('get', 'mc', '-o', 'json', '--case', 'one').items.find(({ metadata }) => metadata.name === NEW),
    );
  });

  test('diff --json has the promised shape', () => {
    const result = json('diff', OLD, NEW, '--case', 'one', '--json');
    expect(result).toMatchObject({ schema: 1, disruption: { action: 'reboot' } });
    expect(result.changes.map(({ kind, name, change, source }) => [kind, name, change, source]).sort()).toEqual([
      ['file', '/etc/chrony.conf', 'modified', '99-worker-database-tuning'],
      ['file', '/etc/kubernetes/kubelet.conf', 'modified', '99-worker-database-tuning'],
      ['kernelArguments', 'kernelArguments', 'added', '99-worker-database-tuning'],
      ['unit', 'disk-tuning.service', 'added', '99-worker-database-tuning'],
    ]);
  });

  test('export writes the same to a file as to standard output', () => {
    const path = join(tempFolder(), 'summary.md');
    expect(read('export', '--format', 'md', '-o', path)).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(path, 'utf8')).toBe(read('export', '--format', 'md').stdout);
    expect(readFileSync(path, 'utf8')).toMatch(/^# one\n[^]*## Likely root cause: A PDB/);
  });

  test.each(['export', 'analyze'])('%s gives a risky remedy its cluster, time and a check', (command) => {
    expect(read(command).stdout).toMatch(
      /High risk[^]*These steps are for cluster [\w-]+ as it was at 12 Mar 2025[^]*To check:[^]*oc get clusterversion/,
    );
  });

  test('a reader that stops early causes no error', () => {
    const command = `set -o pipefail; "$0" "$1" get mc -o json --case one | true`;
    expect(
      spawnSync('bash', ['-c', command, process.execPath, BIN], {
        env: { ...process.env, CASEBOOK_HOME: home },
        encoding: 'utf8',
      }),
    ).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([
    [['analyze', '/no/such/path'], 1, /\/no\/such\/path.*no such file/],
    [['analyze', '--case', 'two'], 1, /no case named "two"/],
    [['get', 'co', '--case', 'one', '--snapshot', '9'], 1, /no snapshot 9\. It has: 1, 2/],
    [['get', 'co', 'nothing', '--case', 'one'], 1, /"nothing" not found/],
    [['cat', 'current.log', '--case', 'one'], 1, /could be 2 files/],
    [['cat', '../../../../etc/passwd', '--case', 'one'], 1, /not in this snapshot/],
    [['diff', OLD, 'nothing', '--case', 'one'], 1, /nothing/],
    [['analyze'], 2, /either paths or --case/],
    [['import', SAMPLE], 2, /--case/],
    [['get', 'co', '--case', 'one', '-l', '=='], 2, /not a label selector/],
    [['frobnicate'], 2, /unknown command/],
  ])('%j ends with status %i', (args, status, message) => {
    expect(run(args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  });
});

test('analyze keeps nothing of its paths', () => {
  const { run, home } = commandLine();
  expect(run(['analyze', SAMPLE]).stdout).toContain('Likely root cause: A PDB');
  expect(readdirSync(home)).toEqual([]);
});

test('diff compares two files without a case', () => {
  const config = (text) => writeFile('mc.yaml', toYaml(machineConfig('99-motd', { files: [file('/etc/motd', text)] })));
  expect(commandLine().run(['diff', config('hello\n'), config('goodbye\n')]).stdout).toMatch(/-hello\n.*\+goodbye/);
});

test('signatures lists ids, titles and areas', () => {
  expect(commandLine().json('signatures', '--json')).toContainEqual(
    expect.objectContaining({
      id: 'drain-blocked-by-pdb',
      title: 'A PDB blocks a drain',
      area: 'machine-config',
    }),
  );
});

test('secrets and escape sequences reach no diagnosis, diff or summary, while cat has the original', () => {
  const cluster = new TestCluster();
  const proxy = (password) => `HTTPS_PROXY=http://user:${password}@proxy.example.com`;
  const pullSecret = JSON.stringify({ auths: { 'registry.example.com': { auth: 'hunter3hunter3' } } });
  cluster.add(
    machineConfig(NEW, {
      files: [file('/etc/mco/proxy.env', proxy('hunter2')), file('/var/lib/kubelet/config.json', pullSecret)],
    }),
  );
  cluster.annotate('worker-0', { desiredConfig: NEW });
  const error = `failed to update OS to os@sha256:0a: \x1b[2J ${proxy('hunter4')}`;
  cluster.failUpdate(['worker-0'], error);
  const log = cluster.addLog('machine-config-daemon', logLine(1, error), 'worker-0');
  const { run } = commandLine();
  run(['import', writeFolder(cluster.asGather()), '--case', 'leaky']);

  for (const args of [['analyze'], ['analyze', '--json'], ['export'], ['diff', OLD, NEW]]) {
    const { stdout } = run([...args, '--case', 'leaky']);
    expect(stdout).toContain('@proxy.example.com');
    expect([stdout.includes('hunter'), stdout.includes('\x1b')], args.join(' ')).toEqual([false, false]);
  }
  expect(run(['cat', log, '--case', 'leaky']).stdout).toBe(logLine(1, error));
});
