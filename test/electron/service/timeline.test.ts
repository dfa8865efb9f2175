import { describe, expect, test } from 'vitest';
import { isoTime } from '#analyzer/text/time.ts';
import { ago, COLLECTED, logLine, setCondition, TestCluster } from '../../support/cluster.ts';
import { writeFile } from '../../support/files.ts';
import { addWrite, beforeFix } from '../../support/history.ts';
import { openLibrary } from '../../support/library.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { addObject, addPod, addWarning } from '../../support/workloads.ts';

const { core, api, importOne, importFiles } = openLibrary();

async function timelineOf({ id }) {
  const timeline = await core.derive(id, 'timeline');
  const { entries } = timeline;
  return {
    ...timeline,
    id,
    titled: (title: string) => entries.find((entry) => entry.title.includes(title)),
    titles: (lane: string) => entries.filter((entry) => entry.lane === lane).map(({ title }) => title),
    sequels: (change) => (change.followedBy ?? []).map((n) => [(entries[n].at - change.at) / 1000, entries[n].title]),
  };
}
const pasted = async (text: string) => timelineOf(await importOne(writeFile('paste.txt', text)));

describe('a made-up gather', async () => {
  const cluster = beforeFix();
  const spec = { 'f:spec': { 'f:replicas': {} } };
  const deployment = (name: string) => addObject(cluster, 'apps/v1 Deployment', `shop/${name}`);
  addWrite(deployment('web'), 'kubectl-scale', 100, spec);
  addWrite(deployment('db'), 'some-addon', 100, spec);
  const proxy = addWrite(cluster.get('Proxy', 'cluster'), 'our-script', 300, { 'f:spec': { 'f:httpProxy': {} } });
  addWrite(proxy, 'cluster-network-operator', 299, spec);
  addWrite(proxy, 'some-addon', 298, { 'f:status': {} });
  addObject(cluster, 'machineconfiguration.openshift.io/v1 KubeletConfig', 'pods', {}, { creationTimestamp: ago(500) });

  const terminated = { exitCode: 137, reason: 'OOMKilled', finishedAt: ago(12) };
  const pod = addPod(cluster, 'shop/db-1', 5, { ready: true, restartCount: 4, lastState: { terminated } });
  const failed = addWarning(cluster, pod, 50, 'Failed', 'dial http://ops:hunter2@proxy:3128: refused');
  addWrite(Object.assign(failed, { count: 9, lastTimestamp: ago(10) }), 'kubelet', 10, { 'f:count': {} });
  const about = (kind: string, name: string) => ({ kind, metadata: { name, namespace: 'default' } });
  addWarning(cluster, about('Node', 'master-1'), 59, 'Rebooted', 'Node master-1 has been rebooted');
  addWarning(cluster, about('Node', 'master-2'), 40, 'Rebooted', 'Node master-2 has been rebooted');
  const boot = `0 ${'ab'.repeat(16)} Wed 2025-03-12 13:30:00 UTC—Wed 2025-03-12 13:31:00 UTC`;
  cluster.addLog(
    'machine-config-daemon',
    `${logLine(58, 'journalctl --list-boots:')}${ago(58)}  ${boot}\n`,
    'master-1',
  );
  const report = (minutes: number, change: string) =>
    (addWarning(
      cluster,
      about('Deployment', 'dns'),
      minutes,
      'OperatorStatusChanged',
      `Status for clusteroperator/dns changed: ${change}`,
    ).type = 'Normal');
  setCondition(cluster.get('ClusterOperator', 'dns'), 'Progressing', 'True', 3);
  report(45, 'Degraded changed from False to True ("no pods"),Available changed from True to False ("none")');
  report(3, 'Progressing changed from False to True ("rolling")');
  report(1, 'Progressing changed from True to False ("done")');
  const { id, entries, titled, titles, sequels } = await timelineOf(await importFiles(cluster.asGather()));

  test('draws a failing condition up to collection, and a sound one as its last transition only', () => {
    expect(titled('Pool worker: Degraded=True')).toMatchObject({
      shape: 'ongoing',
      at: Date.parse(ago(90)),
      until: COLLECTED + 500,
    });
    expect(titled('etcd: Available=True')).toMatchObject({ shape: 'moment', until: Date.parse(ago(8950)) });
  });

  test('adds the transitions that events tell, once each', () => {
    const recent = entries.filter(({ row, at }) => row === 'dns' && at > Date.parse(ago(100)));
    expect(recent.map(({ title, shape, until }) => [title, shape, isoTime(until)])).toEqual([
      ['dns: Degraded=True', 'moment', ago(45)],
      ['dns: Available=False', 'moment', ago(45)],
      ['dns: Progressing=True', 'span', ago(1)],
      ['dns: Progressing=False', 'moment', ago(1)],
    ]);
  });

  test('lists what people and unknown clients changed, and nothing that controllers did', () => {
    expect(titles('changes').sort()).toEqual([
      'Deployment shop/web changed by kubectl-scale',
      'KubeletConfig pods created',
      'MachineConfig 99-worker-chrony created by kubectl-create',
      'Proxy cluster changed by our-script',
    ]);
    expect(titled('Proxy cluster').change).toEqual({
      by: 'our-script',
      user: null,
      fields: ['spec.httpProxy'],
      paths: [['spec', 'httpProxy']],
    });
  });

  test('links a change to what began just after it, unless it was made in an application’s namespace', async () => {
    expect(sequels(titled('99-worker-chrony'))).toEqual([
      [30, expect.stringMatching(/^Config \w{8} rendered for pool worker$/)],
      [60, 'Pool worker: Updating=True'],
    ]);
    expect(sequels(titled('shop/web'))).toEqual([]);
    const { changesBefore } = await api.timelineContext(id, titled('Pool worker: Degraded=True').id);
    expect(changesBefore.map(({ object }) => object.name)).toEqual(['99-worker-chrony', 'cluster', 'pods']);
  });

  test('tells a finding’s story from its objects and the changes before it', async () => {
    const story = await api.timelineOfFinding(id, titled('/etc/chrony.conf').findingId);
    expect(story.rows.map(({ name, entries }) => [name, entries.length])).toEqual([
      ['Pool worker', 4],
      ['machine-config', 1],
    ]);
    expect(story.changes[0].title).toContain('99-worker-chrony');
  });

  test('has each reboot once, the last restart, and warnings with their secrets masked', () => {
    expect(titles('reboots')).toEqual(['master-1 booted', 'master-2 came back from a reboot']);
    expect(titled('db-1 restarted')).toMatchObject({
      health: 'bad',
      detail: 'OOMKilled, exit code 137. The last of 4 restarts.',
    });
    expect(titles('events')).toEqual(['Failed: Pod db-1', 'BackOff: Pod web-1']);
    expect(titled('Failed: Pod')).toMatchObject({
      shape: 'repeated',
      count: 9,
      detail: expect.stringContaining('ops:<masked>@'),
    });
  });

  test('gives every event of a span, those that began earlier last', async () => {
    const { events } = await api.spanEvents(id, { from: Date.parse(ago(35)), to: Date.parse(ago(31)) });
    expect(events.map(({ title }) => title)).toEqual(['Pulled: Pod web-1', 'Failed: Pod db-1']);
  });
});

test('says what a snapshot cannot show', async () => {
  const { gaps } = await timelineOf(await importFiles(new TestCluster().asLists()));
  expect(gaps).toEqual([
    'This snapshot has no pods or events.',
    expect.stringContaining('No object has managedFields'),
  ]);
});

test('names a file of Insights events that it cannot read', async () => {
  const version = JSON.stringify(new TestCluster().get('ClusterVersion', 'version'));
  const files = { 'config/id': 'x', 'config/version.json': version, 'events/shop.json': '{"items": [{"reas' };
  const report = await importFiles(files);
  expect(report.problems).toMatchObject([{ source: 'events/shop.json' }]);
  expect((await timelineOf(report)).gaps).toContainEqual(expect.stringMatching(/has no .*events/));
});

test('a paste of ages has no dates, and its times are approximate', async () => {
  const { isDated, end, titled } = await pasted(`$ oc get co
NAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE
dns    4.16.20   False       False         False      90m
`);
  expect(isDated).toBe(false);
  expect(titled('dns: Available=False')).toMatchObject({ approximate: true, at: end - 90 * 60_000 });
});

test('a pasted log gives its errors, each once', async () => {
  const line = logLine(10, 'cannot reach the registry');
  const { isDated, entries } = await pasted(
    `Look at this:\n\n${logLine(20, 'it began')}${line}\nYou wrote:\n\n${line}`,
  );
  expect(isDated).toBe(true);
  expect(entries.filter(({ lane }) => lane === 'logs').map(({ at }) => isoTime(at))).toEqual([ago(20), ago(10)]);
});

describe.skipIf(!hasSharedData)('real archives', () => {
  test('an edit to the APIServer object is followed by two rollouts', async () => {
    const { entries, titled, titles, sequels } = await timelineOf(
      await importOne(sharedData('gathers/gcp-4.18.tar.gz')),
    );
    const edit = titled('APIServer cluster changed by e2e.test');
    expect(isoTime(edit.at)).toBe('2024-10-24T14:42:25Z');
    expect(edit.change.fields).toEqual(['spec.clientCA', 'spec.encryption', 'spec.servingCerts']);
    expect(sequels(edit)).toEqual([
      [6, 'authentication: Progressing=True'],
      [73, 'kube-apiserver: Progressing=True'],
    ]);
    expect(new Set(entries.flatMap(({ change }) => change?.by ?? []))).toEqual(
      new Set(['kubectl-create', 'kubectl-patch', 'e2e.test']),
    );
    // As many as `grep -r '^  type: Warning'` finds, and two boots for each of six nodes.
    expect(titles('events')).toHaveLength(1112);
    expect(titles('reboots')).toHaveLength(12);
  });

  test('an Insights archive has events that are no objects', async () => {
    const { titles } = await timelineOf(await importOne(sharedData('gathers/insights-4.7.tar.gz')));
    expect(titles('events')).toContain('FailedUpdate in openshift-machine-api');
    expect(titles('changes')).toContain('ContainerRuntimeConfig set-log-and-pid created by kubectl-create');
  });
});
