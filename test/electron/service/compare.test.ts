import { beforeAll, describe, expect, test } from 'vitest';
import { diffObjects } from '#analyzer/diff/object-diff.ts';
import { unifiedLines } from '#analyzer/diff/unified.ts';
import { commandLine } from '../../support/cli.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { writeFile, writeFolder } from '../../support/files.ts';
import { afterFix, beforeFix, PROXY_PASSWORDS } from '../../support/history.ts';
import { openLibrary } from '../../support/library.ts';
import { addPod, addWarning, waiting } from '../../support/workloads.ts';

const { api, importOne, importFiles } = openLibrary();
/** Its timestamp has a start and an end, so what it lacks did not exist. */
function gather(cluster: TestCluster) {
  const files = cluster.asGather();
  return importFiles({ ...files, timestamp: files.timestamp.repeat(2) });
}
const paste = (text: string) => importOne(writeFile('paste.txt', text));
const broken = await gather(beforeFix());
const mended = await gather(afterFix());
const DRIFT = 'mcd-content-mismatch';

async function compare(before, after) {
  const comparison = await api.compareSnapshots({ before: before.id, after: after.id });
  const of = (signature: string) =>
    comparison.findings.find((change) => (change.after ?? change.before).signature === signature);
  const titled = (title: RegExp) =>
    comparison.findings.find((change) => title.test((change.after ?? change.before).title));
  return { ...comparison, of, titled };
}

describe('findings', () => {
  test('are gone, remaining or new', async () => {
    const { of, titled, outcome, operators, nodes, pools } = await compare(broken, mended);
    expect(of(DRIFT)).toMatchObject({ fate: 'gone', note: null });
    expect(titled(/worker-2/).fate).toBe('remaining');
    expect(outcome).toBe('3 problems are gone and 1 is still there.');
    expect(operators.rows[0]).toMatchObject({ name: 'machine-config', trend: 'better' });
    expect(nodes.rows.slice(0, 1)).toMatchObject([{ name: 'worker-1', trend: 'better' }]);
    expect(pools.rows[0].configs).toEqual({
      from: expect.stringMatching(/^rendered-worker/),
      to: expect.stringMatching(/^rendered-worker/),
    });
    expect((await compare(mended, broken)).of(DRIFT)).toMatchObject({ fate: 'new', note: null });
  });

  test('are not gone where a pasted table cannot show them', async () => {
    const tables = await paste(`$ oc get nodes
NAME       STATUS   ROLES    AGE   VERSION
worker-1   Ready    worker   40d   v1.29.9
$ oc get co
NAME             VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE
machine-config   4.16.20   True        False         False      2d
`);
    const { of, titled, outcome, nodes, pools } = await compare(broken, tables);
    expect(of(DRIFT)).toMatchObject({
      fate: 'unknown',
      note: expect.stringContaining('does not show metadata.annotations of Node worker-1'),
    });
    expect(titled(/worker-2/)).toMatchObject({
      fate: 'unknown',
      note: 'The second snapshot does not have Node worker-2.',
    });
    expect(titled(/^Operator machine-config/).fate).toBe('gone');
    expect(outcome).toBe('1 problem is gone. The second snapshot lacks the data to tell about 3 others.');
    expect(nodes.rows.find(({ name }) => name === 'worker-1').trend).not.toBe('better');
    expect(pools).toEqual({ rows: [], lacking: 'The second snapshot has no pools.' });
    const swapped = await compare(tables, broken);
    expect(swapped.of(DRIFT).note).toMatch(/^It may have been there before/);
    expect(swapped.outcome).toBe('4 problems are new. The first could not have shown 3 of them.');
  });

  test('of a pod are gone with it, but not with a namespace that was not collected', async () => {
    const withPods = (...pods: [string, object][]) => {
      const cluster = new TestCluster();
      addPod(cluster, 'other/pod', 5, { ready: true });
      for (const [path, status] of pods) addWarning(cluster, addPod(cluster, path, 60, status), 900, 'Old', 'Long ago');
      return gather(cluster);
    };
    const crashing = await withPods([
      'shop/web-1',
      waiting('CrashLoopBackOff', 'back-off 5m0s restarting failed container'),
    ]);
    expect((await compare(crashing, await withPods(['shop/web-2', { ready: true }]))).findings).toMatchObject([
      { fate: 'gone', note: 'Pod web-1 no longer exists.' },
    ]);
    expect((await compare(crashing, await withPods())).findings).toMatchObject([
      { fate: 'unknown', note: 'The second snapshot has no Pod objects of namespace shop.' },
    ]);
  });

  test('from a daemon’s log need the log of the same node', async () => {
    const withLog = (node: string, text: string, state = 'Done') => {
      const cluster = new TestCluster();
      cluster.annotate(node, { state });
      cluster.addLog('machine-config-daemon', logLine(1, text), node);
      return gather(cluster);
    };
    const logged = await withLog('worker-1', 'pulling the OS image: toomanyrequests', 'Degraded');
    const fates = async (node: string) => (await compare(logged, await withLog(node, 'all is well'))).findings;
    expect(await fates('worker-1')).toMatchObject([{ fate: 'gone' }]);
    expect(await fates('worker-0')).toMatchObject([
      { fate: 'unknown', note: expect.stringContaining('log of worker-1') },
    ]);
  });

  test('of two clusters are in one or in both', async () => {
    const other = new TestCluster({ id: 'another', version: '4.17.1' });
    other.loseNode('worker-0', 70);
    const { outcome, cautions, versions } = await compare(await gather(other), broken);
    expect(outcome).toBe('1 problem is in both and 3 are only in the second.');
    expect(cautions[0]).toMatch(/^These are different clusters/);
    expect(versions[0]).toEqual({ field: 'Version', before: '4.17.1', after: '4.16.20' });
  });
});

describe('objects', () => {
  const changed = (a, b, options = {}) =>
    unifiedLines(diffObjects(a, b, { hideNoise: true, revealSecrets: false, ...options })).filter((line) =>
      /^[+-]/.test(line),
    );

  test('differ in their settings, or only in their status', async () => {
    const objects = await api.comparedObjects({ before: broken.id, after: mended.id }, null);
    expect(objects.filter(({ change }) => change !== 'same').map(({ ref, change }) => [ref.name, change])).toEqual([
      ['worker', 'changed'],
      ['cluster', 'changed'],
      ['99-worker-chrony', 'only-before'],
      [expect.stringMatching(/^rendered-worker/), 'only-before'],
    ]);
    const nodes = await api.comparedObjects({ before: broken.id, after: mended.id }, { group: '', kind: 'Node' });
    expect(nodes[0]).toMatchObject({ ref: { name: 'worker-1' }, change: 'status' });
  });

  test('hide a noisy field only where it is noise', () => {
    const object = (n: number) => ({
      metadata: { uid: n },
      spec: { addresses: n },
      data: { images: n },
      status: { addresses: n },
    });
    expect(changed(object(1), object(2))).toEqual([
      '-  images: 1',
      '+  images: 2',
      '-  addresses: 1',
      '+  addresses: 2',
    ]);
    expect(changed(object(1), object(2), { hideNoise: false })).toHaveLength(8);
  });

  test('show that a secret changed, and not what it is', () => {
    const secret = (key: string) => ({ kind: 'Secret', data: { key, same: 'c2FtZQ==' } });
    expect(changed(secret('b2xk'), secret('bmV3'))).toEqual([
      '-  key: <masked>',
      '+  key: <masked> (a masked part differs)',
    ]);
  });
});

describe('the command line', { tags: 'slow' }, () => {
  const { run, json } = commandLine();
  const importCluster = (cluster, name: string) => run(['import', writeFolder(cluster.asGather()), '--case', name]);
  beforeAll(() => [beforeFix(), afterFix()].forEach((cluster) => importCluster(cluster, 'test')));
  const pair = ['--case', 'test', '--snapshot', '2'];

  test('compares a snapshot with the one before', () => {
    expect(run(['compare', ...pair]).stdout).toMatch(
      /Gone +\[\w+\] .*worker-1[^]*Better +machine-config: Degraded → Available/,
    );
    const result = json('compare', ...pair, '--json');
    expect(result).toMatchObject({ schema: 1, before: { snapshot: 1 }, after: { snapshot: 2 } });
    expect(result.fragments).toMatchObject([{ ref: { name: '99-worker-chrony' }, change: 'only-before' }]);
  });

  test('diffs an object with its secrets masked', () => {
    const { stdout } = run(['compare', 'proxy', 'cluster', ...pair]);
    expect(stdout).toContain('+  httpProxy: http://ops:<masked>@proxy:3128 (a masked part differs)');
    expect(run(['compare', 'proxy/cluster', ...pair, '--show-secrets']).stdout).toContain(PROXY_PASSWORDS[1]);
  });

  test('names what is wrong with a request', () => {
    expect(run(['compare', '--case', 'test', '--snapshot', '1'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no snapshot before 1'),
    });
    expect(run(['timeline', '--case', 'test', '--since', 'yesterday']).status).toBe(2);
  });

  test('prints a timeline without raw control characters', () => {
    const cluster = beforeFix();
    cluster.degrade('dns', 5, 'bad \u001b[2J news');
    importCluster(cluster, 'raw');
    const args = ['timeline', '--case', 'raw', '--since', '2h'];
    const { stdout } = run(args);
    expect(stdout).toMatch(/12:50:00Z +changes +MachineConfig 99-worker-chrony.*\n +└ 30 s later: Config/);
    expect(stdout).toContain('bad \\u001b[2J news');
    expect(json(...args, '--lane', 'changes', '--json').entries).toMatchObject([
      { at: '2025-03-12T12:50:00Z', secondsBeforeEnd: 6000, change: { by: 'kubectl-create', fields: ['spec.config'] } },
    ]);
  });
});
