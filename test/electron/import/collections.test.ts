import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readEtcdState } from '#analyzer/health/etcd-members.ts';
import { KINDS } from '#analyzer/manifests/refs.ts';
import { fileBytes } from '#electron/service/files.ts';
import { ago, listOf, TestCluster, toYaml } from '../../support/cluster.ts';
import { clusterDump, CRASH, IMAGE, supportBundle, TWO_TIMES, vendorGather } from '../../support/collectors.ts';
import { under, writeFile, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';

const { importOne, importAll, importFiles, api, core } = openLibrary();
const CLIENT = { 'must-gather.local.1/timestamp': TWO_TIMES };
const podLogs = async ({ id }) =>
  (await api.listLogs(id)).filter(({ pod }) => pod).map(({ namespace, pod, name }) => `${namespace}/${pod}/${name}`);

describe('one run of a collector is one snapshot', () => {
  test('a vendor’s flat folder, whose tables add what its YAML lacks', async () => {
    const report = await importFiles({ ...under(IMAGE, vendorGather()), ...CLIENT });
    expect(report).toMatchObject({ layout: 'must-gather', problems: [], cluster: { nodes: [{ name: 'gpu-0' }] } });
    expect((await core.snapshot(report.id)).count(KINDS.pod)).toBe(5);
  });

  test('a script’s folder, in which no two tables disagree', async () => {
    const report = await importFiles(vendorGather());
    expect([report.problems, (await core.snapshot(report.id)).count(KINDS.pod)]).toEqual([[], 5]);
    // A table's ages count from the end of the logs beside it.
    expect(report.cluster.nodes[0].createdAt).toBe(Date.parse(ago(1 + 40 * 24 * 60)));

    const later = String(vendorGather()['nodes.status']).replace('Ready   ', 'NotReady');
    expect((await importAll(writeFolder({ ...vendorGather(), 'later.status': later }))).length).toBeGreaterThan(1);
  });

  test('an image that runs oc adm inspect several times', async () => {
    const namespace = (name) => ({
      [`namespaces/${name}/${name}.yaml`]: toYaml({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }),
    });
    const report = await importFiles({
      ...under(`${IMAGE}/inspect.local.1`, namespace('a')),
      ...under(`${IMAGE}/storage-must-gather`, namespace('b')),
    });
    expect((await core.snapshot(report.id)).count(KINDS.namespace)).toBe(2);
  });

  test.each([
    ['with what the image had written', { [`${IMAGE}/gather.logs`]: 'starting\n', [`${IMAGE}/version`]: 'x\n' }],
    ['alone', {}],
  ])('a failed gather’s fallback, %s', async (_, others) => {
    const fallback = under('must-gather.local.1/inspect.local.77', new TestCluster().asGather());
    const report = await importFiles({ ...CLIENT, ...others, ...fallback });
    expect(report).toMatchObject({ layout: 'must-gather', completion: { state: 'incomplete' } });
    expect(report.cluster.operators.length).toBeGreaterThan(0);
  });

  test('the bundle of a single node, with the one from before its reboot', async () => {
    const line = 'Mar 12 14:00:00 sno kubelet[1]: ok\n';
    const report = await importFiles(
      under('log-bundle-1', {
        'control-plane/master/journals/kubelet.log': line,
        'log-bundle-bootstrap/bootstrap/journals/kubelet.log': line,
      }),
    );
    expect(report.layout).toBe('log-bundle');
  });

  test('but a hosted cluster is not blended into the one that hosts it', async () => {
    const hosted = new TestCluster({ id: 'hosted', version: '4.15.3' }).asGather();
    const reports = await importAll(
      writeFolder({
        ...CLIENT,
        ...under(IMAGE, { ...new TestCluster().asGather(), ...under('hostedcluster-a', hosted) }),
      }),
    );
    expect(reports.map(({ cluster }) => cluster.version.version)).toEqual(['4.16.20', '4.15.3']);
  });
});

describe('collectors of Kubernetes', () => {
  const printed = Object.values(clusterDump()).join('');
  test.each([
    ['cluster-dump', 'in a folder', () => writeFolder(clusterDump())],
    ['cluster-dump', 'as printed', () => writeFile('dump.json', printed)],
    [
      'cluster-dump',
      'printed, with CRLF and gzipped',
      () => writeFile('dump.gz', gzipSync(printed.replaceAll('\n', '\r\n'))),
    ],
    ['support-bundle', 'in a folder', () => writeFolder(supportBundle())],
  ])('%s %s has its logs tied to their pods', async (layout, _, write) => {
    const report = await importOne(write());
    expect(report).toMatchObject({ layout, problems: [], cluster: { nodes: [{ name: 'gpu-0' }] } });
    expect(await podLogs(report)).toEqual(['accel/driver-b7k2p/driver', 'accel/driver-b7k2p/metrics']);
  });

  test('a dump’s log is kept whole, beside the log of each container', async () => {
    const path = 'accel/driver-b7k2p/logs.txt';
    const data = await core.snapshot((await importFiles(clusterDump())).id);
    expect(String(Buffer.concat([...fileBytes(data, path)]))).toBe(clusterDump()[path]);
    const logOf = (container) => data.readText(`${path}!/container-logs/accel/driver-b7k2p/${container}.log`);
    expect([logOf('driver'), logOf('metrics')]).toEqual([
      `starting [\nfatal: ${CRASH}`,
      'error: no scrape target {\n'.repeat(4000),
    ]);
  });
});

test('Insights’ events, webhooks and CSRs are ordinary objects', async () => {
  const event = { namespace: 'shop', lastTimestamp: ago(1), reason: 'BackOff', message: 'm', type: 'Warning' };
  const username = 'system:node:worker-0';
  const { id } = await importFiles({
    'config/id': 'x',
    'events/shop.json': JSON.stringify({ items: [event, event] }),
    'config/validatingwebhookconfigurations/a.json': JSON.stringify({ metadata: { name: 'a' }, webhooks: [] }),
    'config/mutatingwebhookconfigurations/b.json': JSON.stringify({ metadata: { name: 'b' }, webhooks: [] }),
    'config/certificatesigningrequests/csr-1.json': JSON.stringify({
      TypeMeta: {},
      ObjectMeta: { name: 'csr-1' },
      Spec: { Username: username, Usages: ['server auth'] },
      Status: { Conditions: null, Cert: null },
    }),
  });
  const data = await core.snapshot(id);
  const ofShop = {
    ref: { namespace: 'shop' },
    body: { kind: 'Event', reason: 'BackOff', metadata: { namespace: 'shop' } },
  };
  expect(data.objects(KINDS.event)).toMatchObject([ofShop, ofShop]);
  expect([data.count(KINDS.validatingWebhook), data.count(KINDS.mutatingWebhook)]).toEqual([1, 1]);
  expect(data.objects(KINDS.csr)).toMatchObject([{ body: { metadata: { name: 'csr-1' }, spec: { username } } }]);
});

test.each([
  [{ secrets: '9000' }, ''],
  [{ etcd_resources: [{ object_count: '9000', object_name: '/kubernetes.io/secrets', object_size: '3.1G' }] }, '3.1G'],
])('etcd’s object counts are read from %j', async (counts, size) => {
  const { id } = await importFiles({
    ...new TestCluster().asGather(),
    'etcd_info/object_count.json': JSON.stringify(counts),
  });
  expect(readEtcdState(await core.snapshot(id)).objectCounts).toEqual([{ name: 'secrets', count: 9000, size }]);
});

describe('what is no problem', () => {
  test('empty lists and empty logs, unless there is nothing else', async () => {
    const empty = { 'a.yaml': toYaml(listOf([])), 'b.json': JSON.stringify(listOf([])), 'pod.previous.log': '' };
    expect((await importFiles({ ...new TestCluster().asLists(), ...empty })).problems).toEqual([]);
    await expect(importFiles(empty)).rejects.toThrow('a.yaml: It is an empty list.');
  });

  test('the links of a sosreport, unlike one among loose files', async () => {
    const problemsBeside = async (files) => {
      const folder = writeFolder(files);
      symlinkSync('sos_commands/host/hostname', join(folder, 'hostname'));
      return (await importOne(folder)).problems.length;
    };
    expect(await problemsBeside({ 'sos_commands/host/hostname': 'w0\n' })).toBe(0);
    expect(await problemsBeside(new TestCluster().asLists())).toBe(1);
  });
});
