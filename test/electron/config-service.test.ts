import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findMismatches } from '#analyzer/machine-config/three-way.ts';
import {
  file,
  listOf,
  machineConfig,
  MCO,
  renderedName,
  setCondition,
  TestCluster,
  toYaml,
} from '../support/cluster.ts';
import { fragment, installMismatch, retarget } from '../support/config-fixtures.ts';
import { tempFolder, writeFile } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';

const { api, importFiles } = openLibrary();
const chrony = (server: string) => file('/etc/chrony.conf', `server ${server}.example.com\n`);

function tunedCluster() {
  const cluster = new TestCluster();
  const unit = { name: 'u.service', contents: '[Unit]\n' };
  const dropins = [{ name: '10.conf', contents: '[Service]\nNice=1\n' }];
  const generated = { annotations: { [`${MCO}/generated-by-controller-version`]: 'abc' } };
  const ownerReferences = [{ apiVersion: `${MCO}/v1`, kind: 'KubeletConfig', name: 'tuning' }];
  cluster.get('MachineConfig', renderedName('worker', 'old')).spec.config.systemd.units = [unit];
  const pair = retarget(
    cluster,
    'worker',
    [
      fragment('00-worker', 'worker', { files: [chrony('ntp1')], units: [unit], metadata: generated }),
      fragment('50-time', 'worker', { files: [chrony('ntp2')], metadata: { ownerReferences } }),
      fragment('60-nice', 'worker', { units: [{ name: unit.name, dropins }] }),
    ],
    { files: [chrony('ntp2')], units: [{ ...unit, dropins }] },
  );
  return { cluster, ...pair };
}

describe('who did it', () => {
  async function origins(alter = () => {}) {
    const { cluster, from, to } = tunedCluster();
    alter(cluster);
    const { id } = await importFiles(cluster.asGather());
    return {
      origins: (await api.diffConfigs(id, from, to)).changes.map(({ origin }) => origin),
      ...(await api.poolHistory(id, 'worker')),
    };
  }

  test('names the fragment behind the part that changed, its owner, and what it overrides', async () => {
    expect(await origins()).toMatchObject({
      origins: [
        { source: '50-time', owner: { kind: 'KubeletConfig', name: 'tuning' }, overrides: ['00-worker'] },
        { source: '60-nice', overrides: [], contributors: [{ fragment: '00-worker', parts: ['contents'] }] },
      ],
      merge: { outcome: 'equal' },
      items: [
        { isTarget: true, nodes: [], step: { summary: 'chrony.conf, u.service', action: 'reboot' } },
        { nodes: ['worker-0', 'worker-1', 'worker-2'], step: null },
      ],
    });
  });

  test('says unknown where a fragment has moved on', async () => {
    expect(
      await origins(
        (cluster) => (cluster.get('MachineConfig', '50-time').spec.config.storage.files = [chrony('ntp3')]),
      ),
    ).toMatchObject({
      origins: [{ source: null, remark: expect.stringContaining('have changed') }, { source: '60-nice' }],
      merge: { outcome: 'different' },
    });
  });

  test('says unknown where a later fragment is missing', async () => {
    const unknown = { source: null, remark: expect.stringContaining('60-nice') };
    expect(await origins((cluster) => cluster.remove('MachineConfig', '60-nice'))).toMatchObject({
      origins: [unknown, unknown],
      merge: { outcome: 'impossible' },
    });
  });
});

describe('an install-time mismatch', () => {
  test('finds what the nodes were served, and takes what they ask for as a loose file', async () => {
    const { files, names, askedFile } = installMismatch();
    const { id, cluster } = await importFiles(files);
    const [mismatch, ...others] = findMismatches(cluster, await api.looseConfigs(id));
    expect(others).toEqual([]);
    expect(mismatch).toMatchObject({
      nodes: ['master-0', 'master-1', 'master-2'],
      asked: names[0],
      rendered: names[2],
    });
    expect((await api.poolHistory(id, 'master')).items).toMatchObject([
      { name: names[0], missing: true },
      { name: names[2] },
    ]);

    const statesWith = async (asked) => {
      const { rows, controllersDiffer } = await api.compareThreeConfigs(id, [
        asked,
        mismatch.served,
        mismatch.rendered,
      ]);
      expect(controllersDiffer).toBe(true);
      return rows.map(({ states }) => states.join(' '));
    };
    expect(await statesWith(mismatch.asked)).toEqual(['unknown A absent', 'unknown A B']);
    expect(await statesWith({ in: 'file', path: writeFile('currentconfig', askedFile) })).toEqual([
      'absent A absent',
      'A A B',
    ]);
  });

  test('does not take a node’s copy for a config of the cluster', async () => {
    const { cluster: source, names, askedFile } = installMismatch();
    const copy = JSON.stringify({ apiVersion: `${MCO}/v1`, kind: 'MachineConfig', ...JSON.parse(askedFile) });
    const path = 'machine_config_ondisk/master-0/mcs-machine-config-content.json';
    const { id, cluster } = await importFiles({ ...source.asGather(), [path]: copy });
    const [mismatch] = findMismatches(cluster, await api.looseConfigs(id));
    expect(mismatch).toMatchObject({ askedName: names[0], asked: { source: path }, served: { source: path } });
  });
});

test.each(['machine_config_ondisk/worker-0/mcs-machine-config-content.json', 'a/currentconfig', 'mine.json'])(
  'tells %s from the cluster’s config of the same name',
  async (source) => {
    const name = renderedName('worker', 'old');
    const copy = JSON.stringify(machineConfig(name, { files: [chrony('own')] }));
    const { id } = await importFiles({ ...new TestCluster().asGather(), [source]: copy });
    expect(await api.looseConfigs(id)).toMatchObject([{ source, name }]);
    const { changes } = await api.diffConfigs(id, { in: 'snapshot-file', source }, name);
    expect(changes).toMatchObject([{ name: '/etc/chrony.conf', origin: { source: '00-worker' } }]);
    expect((await api.poolHistory(id, 'worker')).items).toMatchObject([{ name, missing: false }]);
  },
);

test('compares with a config of the same name in another snapshot', async () => {
  const name = renderedName('worker', 'old');
  const [plain, tuned] = [
    await importFiles(new TestCluster().asGather()),
    await importFiles(tunedCluster().cluster.asGather()),
  ];
  const { changes } = await api.diffConfigs(tuned.id, { in: 'snapshot', snapshotId: plain.id, name, label: '' }, name);
  expect(changes).toMatchObject([{ name: 'u.service', change: 'added', origin: { source: '00-worker' } }]);
});

test('knows nothing of the contents of configs from a pasted table', async () => {
  const [from, to] = ['old', 'new'].map((seed) => renderedName('worker', seed));
  const row = (...cells: string[]) =>
    `${cells
      .map((cell) => cell.padEnd(52))
      .join('')
      .trimEnd()}\n`;
  const rows = [from, to].map((name) => row(name, 'a'.repeat(40), '3.4.0', '5d'));
  const table = `$ oc get mc\n${row('NAME', 'GENERATEDBYCONTROLLER', 'IGNITIONVERSION', 'AGE')}${rows.join('')}`;
  const { id } = await importFiles({ 'ticket.txt': table });
  expect(await api.diffConfigs(id, from, to)).toMatchObject({ changes: [], action: 'unknown' });
});

describe('a proposal', async () => {
  const { id } = await importFiles(tunedCluster().cluster.asGather());
  const attempt = (body) => api.tryProposal(id, { paths: [writeFile('proposal.yaml', toYaml(body))], without: [] });
  const forWorkers = (contents, name = '99-new') => fragment(name, 'worker', contents);

  test('shows its diff and cost in the pools that take it', async () => {
    expect(await attempt(forWorkers({ files: [file('/etc/containers/policy.json', '{}')] }))).toMatchObject({
      mistakes: [],
      pools: [
        { pool: 'master', outcome: 'unaffected' },
        { pool: 'worker', diff: { action: 'reload', changes: [{ change: 'added', origin: { source: '99-new' } }] } },
      ],
    });
  });

  test('can leave a fragment out', async () => {
    const { pools } = await api.tryProposal(id, { paths: [], without: ['50-time'] });
    expect(pools[1].diff.changes).toMatchObject([
      { name: '/etc/chrony.conf', change: 'modified', origin: { source: '00-worker' } },
    ]);
    const { pools: unniced } = await api.tryProposal(id, { paths: [], without: ['60-nice'] });
    expect(unniced[1].diff.changes).toMatchObject([{ name: 'u.service', origin: { source: '60-nice', former: true } }]);
    await expect(api.tryProposal(id, { paths: [], without: ['nothing'] })).rejects.toThrow(
      'nothing is not a MachineConfig',
    );
  });

  test.each([
    [
      'mode',
      forWorkers({ files: [file('/etc/a', '', { mode: 644 })] }),
      'means 01204. For 0644, write 420',
      'rejected',
    ],
    ['mode', forWorkers({ files: [file('/etc/a', '', { mode: 400 })] }), 'means 0620', 'rendered'],
    ['role', fragment('99-new', 'workers'), 'No pool selects the role "workers"', 'unaffected'],
    ['role', machineConfig('99-new'), 'lacks the label', 'unaffected'],
    ['ignition-version', forWorkers({ version: '3.5.0' }), 'OpenShift 4.16 reads', 'rejected'],
    ['unreconcilable', forWorkers({ users: [{ name: 'ops' }] }), 'no user but core', 'rejected'],
    ['extension', forWorkers({ extensions: ['nosuchext'] }), 'no extension "nosuchext"', 'rejected'],
    ['extension', forWorkers({ extensions: ['sysstat'] }), 'OpenShift 4.16 has no', 'rejected'],
    ['field', forWorkers({ units: [{ name: 'a.service', enabled: 'true' }] }), 'without quotes', 'rejected'],
    ['contents', forWorkers({ units: [{ name: 'a' }] }), 'lacks its type', 'rejected'],
    ['contents', forWorkers({ files: [{ path: '/a', contents: { inline: 'x' } }] }), 'Butane', 'rendered'],
    ['field', forWorkers({ files: [file('/a', 'x'.repeat(2e6))] }), 'too large for etcd', 'rejected'],
    ['override', forWorkers({ files: [chrony('ntp9')] }), 'replaces that of 50-time', 'rendered'],
    ['overridden', forWorkers({ files: [chrony('ntp9')] }, '100-new'), '50-time, which is merged later', 'rendered'],
    ['field', forWorkers({ kernelArgs: ['a'] }), 'spec.kernelArgs', 'rendered'],
    ['field', forWorkers({ kernelType: 'realtime', extensions: ['kernel-devel'] }), 'kernel-devel', 'rejected'],
    ['generated', forWorkers({}, '00-worker'), 'will restore it', 'rendered'],
  ])('is flagged for its %s', async (mistake, body, text, outcome) => {
    const { mistakes, pools } = await attempt(body);
    expect(mistakes).toMatchObject([{ id: mistake, text: expect.stringContaining(text) }]);
    expect(pools[1].outcome).toBe(outcome);
  });

  test('is refused if its file also holds what makes other MachineConfigs', async () => {
    const kubelet = { apiVersion: `${MCO}/v1`, kind: 'KubeletConfig', metadata: { name: 'pods' } };
    await expect(attempt(listOf([forWorkers({}), kubelet]))).rejects.toThrow('It also holds KubeletConfig pods');
  });

  test('says what else it costs nodes that are behind', async () => {
    const { pools } = await attempt(forWorkers({ files: [file('/var/lib/kubelet/config.json', '{}')] }));
    expect(pools[1]).toMatchObject({ diff: { action: 'none' }, remark: expect.stringContaining('drains and reboots') });
  });

  test('that is no MachineConfig is refused by name', async () => {
    await expect(attempt({ kind: 'Pod', metadata: { name: 'a' } })).rejects.toThrow(
      /proposal\.yaml: It holds no MachineConfig/,
    );
  });
});

describe('the cluster’s settings', () => {
  const PULL_SECRET = { files: [file('/var/lib/kubelet/config.json', '{}')] };
  async function trying(version: string, prepare, contents, without = []) {
    const cluster = new TestCluster({ version });
    prepare(cluster);
    const { id } = await importFiles(cluster.asGather());
    const paths = [writeFile('new.yaml', toYaml(fragment('99-new', 'worker', contents)))];
    const { pools, mistakes } = await api.tryProposal(id, { paths, without });
    return { ...pools[1], mistakes };
  }
  const adding =
    (apiVersion: string, kind: string, metadata, rest = {}) =>
    (cluster) =>
      cluster.add({ apiVersion, kind, metadata, ...rest });

  test('image layering is told by a node’s annotations, or by a MachineOSConfig', async () => {
    const annotated = (cluster) => cluster.annotate('worker-1', { currentImage: 'os@1', desiredImage: 'os@1' });
    const declared = adding(
      `${MCO}/v1`,
      'MachineOSConfig',
      { name: 'a' },
      { spec: { machineConfigPool: { name: 'worker' } } },
    );
    expect((await trying('4.19.5', annotated, PULL_SECRET)).diff.action).toBe('reboot');
    expect((await trying('4.19.5', declared, PULL_SECRET)).diff.action).toBe('reboot');
    expect((await trying('5.0.1', annotated, PULL_SECRET)).diff.action).toBe('none');
  });

  test('a node that takes a new image along with a harmless change reboots', async () => {
    const cluster = new TestCluster({ version: '4.20.1' });
    const { from, to } = retarget(cluster, 'worker', [], { files: [chrony('ntp1'), ...PULL_SECRET.files] });
    cluster.annotate('worker-1', { desiredConfig: to, currentImage: 'os@1', desiredImage: 'os@2' });
    const { id } = await importFiles(cluster.asGather());
    expect(await api.diffConfigs(id, from, to)).toMatchObject({ action: 'reboot', changes: [{ action: 'none' }] });
  });

  test('a ConfigMap spares the drain for the registries', async () => {
    const override = adding('v1', 'ConfigMap', {
      name: 'image-registry-override-drain',
      namespace: 'openshift-machine-config-operator',
    });
    const files = [file('/etc/containers/registries.conf', '[[registry]]\nlocation = "quay.io"\n')];
    expect((await trying('4.18.1', override, { files })).diff.action).toBe('reload');
  });

  test('an override lets the storage sections that it names change', async () => {
    const spec = { irreconcilableValidationOverrides: { storage: ['FileSystems'] } };
    const override = adding('operator.openshift.io/v1', 'MachineConfiguration', { name: 'cluster' }, { spec });
    const section = (name) => ({
      config: { ignition: { version: '3.5.0' }, storage: { [name]: [{ device: '/dev/sdb' }] } },
    });
    expect((await trying('4.20.1', override, section('filesystems'))).diff.action).toBe('none');
    expect((await trying('4.20.1', override, section('disks'))).diff.action).toBe('unreconcilable');
  });

  test('the OS image comes from the pool’s stream, which rules out an override', async () => {
    const streams = (cluster) => {
      const availableStreams = [9, 10].map((n) => ({ name: `rhel-${n}`, osImage: `os-${n}` }));
      adding(
        `${MCO}/v1`,
        'OSImageStream',
        { name: 'cluster' },
        { status: { availableStreams, defaultStream: 'rhel-9' } },
      )(cluster);
      cluster.get('MachineConfigPool', 'worker').spec.osImageStream = { name: 'rhel-10' };
      cluster.get('MachineConfig', renderedName('worker', 'old')).spec.osImageURL = 'os-10';
    };
    expect(await trying('5.0.1', streams, PULL_SECRET)).toMatchObject({ remark: null, diff: { action: 'none' } });
    expect((await trying('5.0.1', streams, { osImageURL: 'own' })).outcome).toBe('rejected');
  });

  test('a pool that cannot render takes nothing until the cause is gone, and then all that queued up', async () => {
    const stuck = (cluster) => {
      setCondition(cluster.get('MachineConfigPool', 'worker'), 'RenderDegraded', 'True', 60);
      cluster.get('MachineConfig', renderedName('worker', 'old')).spec.config.storage.files[0].overwrite = true;
      cluster.add(fragment('90-bad', 'worker', { extensions: ['nosuchext'] }));
      cluster.add(fragment('91-queued', 'worker', { kernelArguments: ['nosmt'] }));
    };
    expect(await trying('4.18.1', stuck, PULL_SECRET)).toMatchObject({
      outcome: 'rejected',
      mistakes: [{ fragment: '90-bad' }],
    });
    expect((await trying('4.18.1', stuck, PULL_SECRET, ['90-bad'])).diff).toMatchObject({
      action: 'reboot',
      changes: [{ origin: { source: '99-new' } }, { origin: { source: '91-queued' } }],
    });
  });
});

describe('saving a tree', async () => {
  const files = [
    file('/etc/a', '\ufeffone\r\n'),
    file('/etc/b.env', 'PASSWORD=hunter2\n'),
    { path: '/etc/krb5.keytab', contents: { source: 'data:,%00%01' } },
    ...['/../outside', '../../outside', '/etc/../../outside', '/', '/etc/a/below'].map((path) => file(path, 'x')),
  ];
  const body = machineConfig('../name', { files, units: [{ name: '../../../../outside', contents: 'x' }] });
  body.spec.config.storage.links = [{ path: '/etc/link', target: '/' }];
  const config = { in: 'file', path: writeFile('config.yaml', toYaml(body)) };
  const { id } = await importFiles(new TestCluster().asGather());
  const contentsOf = (folder: string) => readdirSync(folder, { recursive: true }).sort();

  test('stays inside the chosen folder, and keeps secrets hidden', async () => {
    const parent = tempFolder();
    const { folder, masked, skipped } = await api.saveConfig(id, config, null, parent, false);
    expect(contentsOf(parent)).toEqual(['name', 'name/etc', 'name/etc/a', 'name/etc/b.env']);
    expect([masked, skipped.length]).toEqual([1, 7]);
    expect(readFileSync(join(folder, 'etc/a'), 'utf8')).toBe('\ufeffone\r\n');
    expect(readFileSync(join(folder, 'etc/b.env'), 'utf8')).toBe('PASSWORD=<masked>\n');
    expect(statSync(folder).mode & 0o077).toBe(0);
  });

  test('writes one file exactly when secrets are shown, and overwrites nothing', async () => {
    const parent = tempFolder();
    for (const key of ['file:/etc/a', 'file:/etc/krb5.keytab']) await api.saveConfig(id, config, key, parent, true);
    expect(contentsOf(join(parent, 'name'))).toEqual(['etc', 'etc/a']);
    expect([...readFileSync(join(parent, 'name-2/etc/krb5.keytab'))]).toEqual([0, 1]);
  });
});
