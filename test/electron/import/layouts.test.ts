import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { KINDS } from '#analyzer/manifests/refs.ts';
import { file, logLine, machineConfig, MCO, renderedName, TestCluster, toYaml } from '../../support/cluster.ts';
import { bootstrapMismatch, TEMPLATE_ERROR } from '../../support/failures.ts';
import { tarOf, under, writeFile, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';

const IMAGE = 'must-gather.local.1/registry-example-com-gather-sha256-0a1b';
const TWO_LINES = '2025-03-12 16:20:00.1 +0200 EET m=+0.1\n2025-03-12 16:31:00.2 +0200 EET m=+660.2\n';
const names = (items) => items.map(({ name }) => name);
const withoutType = (object) => JSON.stringify({ ...object, kind: undefined, apiVersion: undefined });
const stuck = () => {
  const cluster = new TestCluster();
  cluster.degrade(
    'machine-config',
    100,
    'ControllerConfig has not completed: completed(false) running(false) failing(true)',
  );
  return cluster;
};

describe('must-gather', () => {
  test('is found at any depth, with its plug-ins merged and without what macOS adds', async () => {
    const { importFiles, core } = openLibrary();
    const addon = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'one', namespace: 'shop' } };
    const report = await importFiles({
      ...under(`a/b/${IMAGE}`, new TestCluster().asGather()),
      'a/b/must-gather.local.1/timestamp': TWO_LINES,
      'a/b/must-gather.local.1/plugin-sha256-2c3d/namespaces/shop/example.com/widgets/one.yaml': toYaml(addon),
      [`__MACOSX/a/b/${IMAGE}/cluster-scoped-resources/core/nodes/._x.yaml`]: '\0\x05\x16\x07',
      [`a/b/${IMAGE}/cluster-scoped-resources/core/nodes/._worker-0.yaml`]: '\0\x05\x16\x07',
    });
    expect(report).toMatchObject({
      layout: 'must-gather',
      problems: [],
      completion: { state: 'finished' },
      obfuscated: false,
    });
    expect(report.cluster.nodes[0].source).toBe('cluster-scoped-resources/core/nodes/master-0.yaml');
    expect((await core.snapshot(report.id)).objects({ group: 'example.com', kind: 'Widget' })).toHaveLength(1);
  });

  test.each([
    ['one timestamp line', { timestamp: TWO_LINES.split('\n')[0] }, /interrupted/],
    [
      'a client that gave up',
      { timestamp: TWO_LINES, 'must-gather.logs': '[must-gather] OUT gather never finished: timed out\n' },
      /never finished/,
    ],
  ])('with %s is incomplete', async (_, outer, reason) => {
    const report = await openLibrary().importFiles({
      ...under(IMAGE, new TestCluster().asGather()),
      ...under('must-gather.local.1', outer),
    });
    expect(report.completion).toEqual({ state: 'incomplete', reason: expect.stringMatching(reason) });
  });

  test('twice in one archive makes two snapshots, which are not blended', async () => {
    const other = new TestCluster({ id: 'another', version: '4.12.1' });
    other.remove('Node', 'worker-2');
    const folder = writeFolder({
      ...under('before', stuck().asGather()),
      ...under('after', other.asGather()),
      'README.txt': 'Both gathers.\n',
    });
    const [after, before] = await openLibrary().importAll(writeFile('both.tar.gz', gzipSync(tarOf(folder))));
    expect(
      [before, after].map(({ cluster, findings }) => [cluster.version.version, cluster.nodes.length, findings.length]),
    ).toEqual([
      ['4.16.20', 6, 1],
      ['4.12.1', 5, 0],
    ]);
    expect(after.otherClusters).toEqual([{ number: 2, reason: expect.stringContaining('cluster IDs differ') }]);
  });

  test('keeps the Insights archives inside it as files only', async () => {
    const ghost = { kind: 'Node', apiVersion: 'v1', metadata: { name: 'bootstrap' } };
    const insights = gzipSync(
      tarOf(writeFolder({ 'config/id': 'x', 'config/node/bootstrap.json': JSON.stringify(ghost) })),
    );
    const { importFiles, api } = openLibrary();
    const report = await importFiles({
      ...new TestCluster().asGather(),
      'insights-data/insights-2025-03-06-090000.tar.gz': insights,
    });
    expect(names(report.cluster.nodes)).not.toContain('bootstrap');
    expect((await api.readLines(report.id, 'config/node/bootstrap.json', 1, 1, true)).lines).toEqual([
      JSON.stringify(ghost),
    ]);
  });

  test('takes the later revision of an object that it holds twice', async () => {
    const cluster = new TestCluster();
    const dns = cluster.get('ClusterOperator', 'dns');
    dns.metadata.resourceVersion = '99';
    const files = cluster.asGather();
    dns.metadata.resourceVersion = '100';
    cluster.degrade('dns', 60, 'now it is broken');
    const report = await openLibrary().importFiles({
      ...files,
      'cluster-scoped-resources/config.openshift.io/clusteroperators.yaml': cluster.asLists()['clusteroperators.yaml'],
    });
    expect(report.cluster.operators.filter(({ name }) => name === 'dns')).toMatchObject([{ state: 'Degraded' }]);
  });

  test('takes an object’s own file over a list that holds the same revision', async () => {
    const cluster = new TestCluster();
    const list = cluster.asLists()['clusteroperators.yaml'];
    cluster.degrade('dns', 60, 'now it is broken');
    const report = await openLibrary().importFiles({
      'cluster-scoped-resources/a/clusteroperators.yaml': list,
      ...cluster.asGather(),
      'cluster-scoped-resources/z/clusteroperators.yaml': list,
    });
    expect(report.cluster.operators.filter(({ name }) => name === 'dns')).toMatchObject([{ state: 'Degraded' }]);
  });

  test('does not take a node’s first-boot config for one of the cluster’s', async () => {
    const cluster = new TestCluster();
    bootstrapMismatch(cluster, '');
    const served = machineConfig(renderedName('master', 'bootstrap'));
    const report = await openLibrary().importFiles({
      ...cluster.asGather(),
      'machine_config_ondisk/master-0/mcs-machine-config-content.json': JSON.stringify(served),
    });
    expect(names(report.cluster.configs)).not.toContain(served.metadata.name);
  });

  test('says when must-gather-clean has been over it', async () => {
    expect(
      (await openLibrary().importFiles({ ...new TestCluster().asGather(), 'watermark.txt': '2025-03-12\n' }))
        .obfuscated,
    ).toBe(true);
  });

  test('reads rotated and gzipped logs', async () => {
    const cluster = stuck();
    const path = cluster
      .addLog('machine-config-controller', '')
      .replace('current.log', 'rotated/0.log.20250312-142900.gz');
    const report = await openLibrary().importFiles({
      ...cluster.asGather(),
      [path]: gzipSync(`start\n${logLine(1, TEMPLATE_ERROR)}`),
    });
    expect(report.findings[0].evidence[0]).toMatchObject({ source: path, line: 2 });
  });
});

describe('other layouts', () => {
  test('Insights: objects get their kind from their path, and the time comes from the name', async () => {
    const cluster = new TestCluster({ platform: 'AWS' });
    const folder = writeFolder(
      {
        'config/id': 'x',
        'config/version.json': withoutType(cluster.get('ClusterVersion', 'version')),
        'config/infrastructure.json': withoutType(cluster.get('Infrastructure', 'cluster')),
        'config/node/worker-0.json': withoutType(cluster.get('Node', 'worker-0')),
        'config/clusteroperator/dns.json': withoutType(cluster.get('ClusterOperator', 'dns')),
        'config/clusteroperator/operator.openshift.io/dns/default.json': JSON.stringify({
          metadata: { name: 'default' },
        }),
        'insights-operator/gathers.json': '{}',
      },
      'insights-2025-03-12-150000',
    );
    const { cluster: read, ...report } = await openLibrary().importOne(folder);
    expect([names(read.nodes), names(read.operators), read.platform, read.version.version]).toEqual([
      ['worker-0'],
      ['dns'],
      'AWS',
      '4.16.20',
    ]);
    expect(read.collected).toEqual({ at: Date.parse('2025-03-12T15:00:00Z'), basis: 'recorded' });
    expect(report).toMatchObject({ layout: 'insights', problems: [], completion: { state: 'finished' } });
  });

  test('gather-extra: JSON lists, and logs named by namespace, pod and container', async () => {
    const lists = Map.groupBy(stuck().objects, ({ kind }) => kind);
    const json = (kind) => JSON.stringify({ kind: 'List', items: lists.get(kind) }, null, 4);
    const log =
      'pods/openshift-machine-config-operator_machine-config-controller-abcde_machine-config-controller.log.gz';
    const report = await openLibrary().importFiles(
      under('artifacts/gather-extra', {
        'clusteroperators.json': json('ClusterOperator'),
        'nodes.json.gz': gzipSync(json('Node')),
        'oc_cmds/nodes': 'NAME    STATUS   ROLES    AGE   VERSION\nghost   Ready    worker   1d    v1.29.9\n',
        [log]: gzipSync(`E0312 14:29:00.000000       1 main.go:1] ${TEMPLATE_ERROR}\n`),
      }),
    );
    expect([report.layout, report.cluster.nodes.length, report.findings[0].evidence[0].source]).toEqual([
      'gather-extra',
      6,
      log,
    ]);
  });

  test.each([
    [
      'log-bundle',
      'log-bundle-1/control-plane/192.0.2.10/containers/machine-config-controller-0a1b2c3d4e5f.log',
      { 'log-bundle-1/bootstrap/journals/bootkube.log': '-- No entries --\n' },
    ],
    [
      'sosreport',
      'sosreport-m0/sos_commands/logs/journalctl_--no-pager_--boot',
      {
        'sosreport-m0/etc/app/settings.yaml': '{{ a template: [',
        'sosreport-m0/etc/kubernetes/manifests/x.yaml': toYaml(new TestCluster().get('Node', 'worker-0')),
      },
    ],
  ])('%s: its logs are scanned, and nothing else is taken for the cluster', async (layout, log, others) => {
    const report = await openLibrary().importFiles({ ...others, [log]: logLine(1, TEMPLATE_ERROR) });
    expect(report).toMatchObject({ layout, problems: [], cluster: { nodes: [] } });
    expect(report.findings[0].evidence[0].source).toBe(log.replace(/^[^/]+\//, ''));
  });

  test('loose MachineConfig, Ignition and on-disk files all become configs', async () => {
    const config = (name) => machineConfig(name, { files: [file('/etc/motd', name)] });
    const { importFiles, api, core } = openLibrary();
    const report = await importFiles({
      currentconfig: JSON.stringify(config('rendered-worker-current')),
      'mcs-machine-config-content.json': withoutType(config('rendered-worker-served')),
      'worker.ign': JSON.stringify(config('from-ignition').spec.config),
    });
    expect([names(report.cluster.configs), report.problems]).toEqual([
      ['rendered-worker-current', 'rendered-worker-served', 'worker.ign'],
      [],
    ]);
    expect((await core.snapshot(report.id)).objects(KINDS.config).map(({ body }) => body.apiVersion)).toEqual(
      Array(3).fill(`${MCO}/v1`),
    );
    expect((await api.diffConfigs(report.id, 'worker.ign', 'rendered-worker-served')).changes).toMatchObject([
      { name: '/etc/motd', change: 'modified' },
    ]);
  });

  test('folders of lists that each hold a ClusterVersion are separate states', async () => {
    const reports = await openLibrary().importAll(
      writeFolder({ ...under('monday', stuck().asLists()), ...under('tuesday', new TestCluster().asLists()) }),
    );
    expect(reports.map(({ label, findings }) => [label, findings.length])).toEqual([
      ['input/monday', 1],
      ['input/tuesday', 0],
    ]);
  });
});
