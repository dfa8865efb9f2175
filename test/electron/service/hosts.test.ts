import { describe, expect, test } from 'vitest';
import { hostLines } from '#analyzer/hosts/topics.ts';
import { KINDS } from '#analyzer/manifests/refs.ts';
import { commandLine } from '../../support/cli.ts';
import { setCondition, TestCluster } from '../../support/cluster.ts';
import { writeFolder } from '../../support/files.ts';
import { alarms, openLibrary } from '../../support/library.ts';
import { diagnoseCluster } from '../../support/memory-snapshot.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { bondOf, dfOf, sosreport, unitsOf } from '../../support/sosreport.ts';

const { core, api, importOne, importFiles } = openLibrary();

const DF = 'sos_commands/filesys/df_-al_-x_autofs';
const UNITS = 'sos_commands/systemd/systemctl_list-units_--failed';
const ROUTES = 'sos_commands/networking/ip_route_show_table_all';
const TRACKING = 'sos_commands/chrony/chronyc_tracking';
const BOND = 'proc/4711/net/bonding/bond0';

async function alone(changes = {}) {
  const report = await importFiles(sosreport('worker-0', changes));
  return { report, host: await api.hostReport(report.id, 'worker-0.example.com') };
}

test('a sound sosreport gives each fact, and no trouble', async () => {
  const { report, host } = await alone();
  expect(hostLines(host).map((line) => line.replace(/ +/g, ' '))).toEqual([
    'Sosreport of: 12 Mar 2025 14:40 UTC',
    'OS: Red Hat Enterprise Linux CoreOS 416.94',
    'Kernel: 5.14.0-427.el9.x86_64',
    'Command line: BOOT_IMAGE=/vmlinuz rw nosmt rd.iscsi.password=<masked>',
    'Uptime: 3 days, 2:10, load average: 0.64, 0.37, 0.23',
    'Memory: 8 GiB available of 16 GiB, no swap',
    'File systems: /var is 40% full: 71.7 GiB free of 119.4 GiB on /dev/sda4',
    ' /boot is 36% full: 212.1 MiB free of 349.9 MiB on /dev/sda3',
    'Addresses: 10.0.0.21/24 on bond0',
    'Routes: default via 10.0.0.1 dev bond0',
    ' 10.0.0.0/24 dev bond0 proto kernel',
    'Bonds: bond0 is up, fault-tolerance (active-backup): eno0 up, eno1 up',
    'NIC errors: eno0: 1 error and 2 dropped in 1,000,000 packets',
    'Time sync: Synchronised with 10.0.0.1, 0.2 ms behind',
    'Failed units: None',
    'Not collected: hardware and CPUs.',
  ]);
  expect(JSON.stringify(host)).not.toContain('ZebraQuilt');
  expect(alarms(report)).toEqual([]);
});

test('what is wrong is marked at its line, and a full disk is a finding even without a cluster', async () => {
  const { report, host } = await alone({
    [DF]: dfOf(100),
    [BOND]: bondOf('up', 'down'),
    [UNITS]: unitsOf('kdump.service'),
    [TRACKING]: 'Reference ID    : 00000000 ()\nLeap status     : Not synchronised\n',
    'proc/meminfo': 'MemTotal: 16777216 kB\nMemAvailable: 100000 kB\n',
    'proc/4711/net/dev': 'Inter-| Receive\n eno0: 1 5000 700 0 0 0 0 0 1 5000 0 0 0 0 0 0\n',
  });
  const marked = host.topics.flatMap(({ title, rows }) =>
    rows.flatMap(({ trouble, evidence }) => (trouble ? `${title} ${trouble} ${evidence.line}` : [])),
  );
  expect(marked).toEqual([
    'Memory bad 2',
    'File systems bad 4',
    'Bonds warn 9',
    'NIC errors warn 2',
    'Time sync bad 2',
    'Failed units bad 2',
  ]);
  expect(alarms(report)).toMatchObject([
    { title: 'File system /var of node worker-0.example.com is 100% full', evidence: [{ source: DF, line: 4 }] },
  ]);
});

test('a command that failed is not collected, never in order', async () => {
  const failure = 'Failed to connect to bus: No such file or directory\n';
  const { host } = await alone({
    [UNITS]: failure,
    [DF]: failure,
    [ROUTES]: '',
    [TRACKING]: '506 Cannot talk to daemon\n',
  });
  expect(host.notCollected).toEqual(expect.arrayContaining(['File systems', 'Routes', 'Time sync', 'Failed units']));
});

describe('the walk', () => {
  const lose = (cluster: TestCluster) => cluster.loseNode('worker-0', 60);
  const press = (type: string) => (cluster: TestCluster) =>
    setCondition(
      cluster.get('Node', 'worker-0'),
      type,
      'True',
      60,
      `kubelet has ${type === 'DiskPressure' ? 'disk pressure' : 'insufficient memory available'}`,
    );
  const causes = (change, files) =>
    alarms(
      diagnoseCluster((cluster) => {
        change(cluster);
        Object.assign(cluster.logs, sosreport('worker-0', files));
      }),
    ).flatMap(({ title, explainedBy }) => (explainedBy === null ? title : []));
  const cutOff = { [BOND]: bondOf('down', 'down'), [ROUTES]: 'default via 10.0.0.1 dev bond0 linkdown\n' };
  const inodes = {
    'sos_commands/filesys/df_-aliT_-x_autofs': 'Filesystem Type Inodes\n/dev/sda4 xfs 9 9 0 100% /host/var\n',
  };

  test.each([
    ['File system /var of node worker-0 is 100% full', lose, { [DF]: dfOf(100), [UNITS]: unitsOf('crio.service') }],
    ['File system /var of node worker-0 is 88% full', press('DiskPressure'), { [DF]: dfOf(88) }],
    ['File system /var of node worker-0 has used 100% of its inodes', press('DiskPressure'), inodes],
    [
      'Node worker-0 has 512 MiB of its 16 GiB of memory left, and evicts pods',
      press('MemoryPressure'),
      { 'proc/meminfo': 'MemTotal: 16777216 kB\nMemAvailable: 524288 kB\n' },
    ],
    ['Bond bond0 of node worker-0 is down: none of its ports has a link', lose, cutOff],
    ['Unit crio.service has failed on node worker-0', lose, { [UNITS]: unitsOf('kubelet.service', 'crio.service') }],
  ])('finds: %s', (title, change, files) => {
    expect(causes(change, files)).toEqual([title]);
  });

  test.each([
    ['a disk with room left', { [DF]: dfOf(96) }],
    ['a unit that the node can do without', { [UNITS]: unitsOf('kdump.service') }],
    ['a spare bond', { ...cutOff, [ROUTES]: 'default via 10.0.0.1 dev eno5\n' }],
    ['a sosreport of last week', { [DF]: dfOf(100), 'sos_commands/date/date_--utc': 'Wed Mar  5 14:40:00 UTC 2025\n' }],
    ['another host', { [DF]: dfOf(100), 'sos_commands/host/hostname': 'worker-1\n' }],
  ])('does not blame %s', (_, files) => {
    expect(causes(lose, files)).toEqual(['worker-0 is NotReady']);
  });
});

test(
  'the command line points to a sosreport in another snapshot, and describes the node once it is evidence',
  { tags: 'slow' },
  () => {
    const { run, json } = commandLine();
    const sos = writeFolder(sosreport('worker-0', { [BOND]: bondOf('up', 'down') }));
    for (const input of [sos, writeFolder(new TestCluster().asGather())]) run(['import', input, '--case', 'a']);
    expect(run(['host', '--case', 'a'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Snapshot 1 is a sosreport'),
    });
    run(['import', sos, '--case', 'a', '--snapshot', '2', '--again']);
    expect(run(['describe', 'node', 'worker-0', '--case', 'a']).stdout).toMatch(/Host:[^]*Bonds: +! bond0 is up/);
    expect(json('host', 'er-0', '--case', 'a', '--json').hosts).toMatchObject([
      {
        name: 'worker-0',
        memory: { totalBytes: 2 ** 34 },
        failedUnits: [],
        problems: [{ topic: 'Bonds', health: 'warn' }],
      },
    ]);
  },
);

test.skipIf(!hasSharedData)(
  'in a real gather, a node’s folder agrees with the Node, and no Route is broken',
  async () => {
    const { id, cluster } = await importOne(sharedData('gathers/gcp-4.18.tar.gz'));
    const [node] = cluster.nodes;
    const { facts, notCollected } = await api.hostReport(id, node.name);
    const { yaml } = await api.objectDetail(id, node.ref, false);
    expect(facts.kernel.text).toBe(node.kernelVersion);
    expect(yaml).toContain(`memory: ${facts.memory.totalBytes / 1024}Ki`);
    expect(notCollected).toEqual(expect.arrayContaining(['File systems', 'Failed units', 'Bonds']));

    const routes = (await core.snapshot(id)).refs(KINDS.route);
    const reserved = [];
    for (const ref of routes)
      for (const { step, result } of (await api.objectAnswers(id, ref)).trace.steps)
        if (result !== 'pass') reserved.push(`${ref.name} ${step} ${result}`);
    // One of its pods is being replaced.
    expect([routes.length, reserved]).toEqual([8, ['oauth-openshift Pods warn']]);
  },
);

test('several sosreports in one snapshot keep their files apart', async () => {
  const { id } = await importFiles(new TestCluster().asGather());
  const second = sosreport('worker-1', { [DF]: dfOf(70), 'proc/4711/net/bonding/bond1': bondOf('down') });
  for (const files of [sosreport('worker-0'), second])
    await api.importInputs({ jobId: 'job', inputs: [writeFolder(files, 'sosreport')], snapshotId: id });
  const told = async (name: string) => {
    const { fileSystems, bonds } = (await api.hostReport(id, name)).facts;
    return [fileSystems[0].usedPercent, bonds.length];
  };
  expect([await told('worker-0'), await told('worker-1')]).toEqual([
    [40, 1],
    [70, 2],
  ]);
});
