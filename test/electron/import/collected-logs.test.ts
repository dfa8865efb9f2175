import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ago, MCO, TestCluster } from '../../support/cluster.ts';
import { clusterDump, CRASH, IMAGE, supportBundle, TWO_TIMES, vendorGather } from '../../support/collectors.ts';
import { under } from '../../support/files.ts';
import { alarms, chains, openLibrary } from '../../support/library.ts';
import { addObject, addPod, waiting } from '../../support/workloads.ts';

const { importFiles, api, core } = openLibrary();
const KERNEL = [
  'watchdog: BUG: soft lockup - CPU#3 stuck for 23s! [java:123]',
  'XFS (sda4): Metadata corruption detected at xfs_buf_ioend+0x51/0x240 [xfs]',
];
const DMESG = KERNEL.map((text, at) => `[ 12${at}.456] ${text}\n`).join('');
const journal = (host: string, tag: string, ...lines: string[]) =>
  lines.map((text, at) => `Mar 12 14:2${at}:00 ${host} ${tag}: ${text}\n`).join('');
const NO_REGISTRY =
  'pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp: lookup quay.io on 10.0.0.1:53: no such host';
const NO_CONFIG =
  '[  12.1] ignition[800]: GET error: Get "https://api-int.x.example.com:22623/config/master": dial tcp 10.0.0.5:22623: i/o timeout\n';
const SOS = { 'sos_commands/host/hostname': 'w0\n' };
const BUNDLE = { 'bootstrap/journals/kubelet.log': journal('b', 'kubelet[1]', 'ok') };
const BOTH = ['node-disk-failing', 'node-kernel-hang'];
const signaturesOf = (findings) => findings.map(({ signature }) => signature).sort();
const nodesOf = ({ objects }) => objects.map(({ name }) => name).sort();

describe('every log is diagnosed', () => {
  test.each([
    ['must-gather’s dmesg', { 'etcd_info/member_list.json': '{}', 'nodes/w0/dmesg': DMESG }],
    ['sos’s dmesg', { ...SOS, 'sos_commands/kernel/dmesg': DMESG }],
    [
      'a journal that sos had to cut',
      {
        ...SOS,
        'sos_commands/logs/journalctl_--no-pager_--boot': '../../sos_strings/logs/journalctl_--no-pager_--boot.tailed',
        'sos_strings/logs/journalctl_--no-pager_--boot.tailed': journal('w0', 'kernel', ...KERNEL),
      },
    ],
    [
      'a journal at a path that nobody knows',
      { ...SOS, 'extra/saved.gz': gzipSync(journal('w0', 'kernel', ...KERNEL)) },
    ],
  ])('%s, with its host', async (_, files) => {
    const found = alarms(await importFiles(files));
    expect([signaturesOf(found), found.map(nodesOf)]).toEqual([BOTH, [['w0'], ['w0']]]);
  });

  test.each([
    [
      'image-pull-dns-failure',
      {
        ...BUNDLE,
        'bootstrap/journals/node-image-pull.log': journal('b', 'node-image-pull.sh[1]', `error: ${NO_REGISTRY}`),
      },
    ],
    ['mcs-ignition-fetch-failed', { ...BUNDLE, 'serial/x-master-0-serial.log': NO_CONFIG }],
    [
      'etcd-data-damaged',
      {
        'config/id': 'x',
        'namespaces/openshift-etcd/pods/etcd-m0/etcd/current.log': `${ago(0)} {"level":"fatal","error":"walpb: crc mismatch"}\n`,
      },
    ],
  ])('%s', async (signature, files) => {
    expect(signaturesOf(alarms(await importFiles(files)))).toEqual([signature]);
  });

  test('a text that only quotes an error is no log', async () => {
    const report = await importFiles({ ...SOS, 'sos_commands/notes/readme': `Watch for this:\n${KERNEL[0]}\n` });
    expect([report.findings, await api.listLogs(report.id)]).toEqual([[], []]);
  });

  test.each([
    ['a vendor’s image', { ...under(IMAGE, vendorGather()), 'must-gather.local.1/timestamp': TWO_TIMES }],
    ['a vendor’s script', vendorGather()],
    ['cluster-info dump', clusterDump()],
    ['troubleshoot.sh', supportBundle()],
  ])('the last words of a crashing pod are found in what %s wrote', async (_, files) => {
    const found = alarms(await importFiles(files)).filter(({ explainedBy }) => !explainedBy);
    expect(found.map(({ title }) => title)).toEqual([expect.stringContaining(CRASH)]);
  });

  test('a vendor’s logs are tied to their pods by name, or by the YAML beside them', async () => {
    const logs = await api.listLogs((await importFiles(under(IMAGE, vendorGather()))).id);
    expect(logs.slice(0, 2).map(({ pod, name, parts }) => [pod, name, parts.map(({ run }) => run)])).toEqual([
      ['accel-operator-5d8f7-x2x4z', 'manager', ['previous', 'current']],
      ['driver-b7k2p', 'driver', ['previous', 'current']],
    ]);
  });

  test('an event of Insights, which names no object', async () => {
    const message = 'Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node';
    const reportOf = (minutes) => {
      const event = {
        namespace: 'shop',
        lastTimestamp: ago(minutes),
        reason: 'FailedAttachVolume',
        message,
        type: 'Warning',
      };
      return importFiles(
        under('insights-2025-03-12-143000', {
          'config/id': 'x',
          'events/shop.json': JSON.stringify({ items: [event] }),
        }),
      );
    };
    expect([chains(await reportOf(0.5)), chains(await reportOf(60))]).toEqual([['volume-multi-attach'], []]);
  });
});

test.each([['events.k8s.io/v1'], ['events.k8s.io/v1', 'v1']])(
  'an event counts once, saved as %s',
  async (...versions) => {
    const cluster = new TestCluster();
    const pod = addPod(cluster, 'shop/db-0', 60, waiting('ContainerCreating'));
    const [about, reason] = [{ kind: 'Pod', ...pod.metadata }, 'FailedAttachVolume'];
    const message = 'Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node';
    for (const version of versions) {
      const own = version === 'v1' ? { involvedObject: about, message } : { regarding: about, note: message };
      addObject(cluster, `${version} Event`, 'shop/db-0.1', { type: 'Warning', reason, eventTime: ago(30), ...own });
    }
    const report = await importFiles(cluster.asGather());
    expect([report.findings[0].signature, report.held]).toEqual([
      'volume-multi-attach',
      expect.arrayContaining(['events']),
    ]);
    const { entries } = await core.derive(report.id, 'timeline');
    expect(entries.filter(({ lane }) => lane === 'events')).toHaveLength(1);
    expect(
      (await api.objectEvents(report.id, { group: '', kind: 'Pod', namespace: 'shop', name: 'db-0' }, false)).total,
    ).toBe(1);
  },
);

test('a rebuilt cache finds the same logs and findings as the import did', async () => {
  const first = openLibrary();
  const report = await first.importFiles({
    ...under(IMAGE, vendorGather()),
    [`${IMAGE}/kernel-of-gpu-0.txt`]: journal('gpu-0', 'kernel', ...KERNEL),
  });
  const logs = await first.api.listLogs(report.id);
  await first.core.close();
  rmSync(join(first.home, 'caches', `${report.id}.db`));
  const { api } = openLibrary(first.home);
  expect(signaturesOf(report.findings)).toEqual(expect.arrayContaining(BOTH));
  expect([(await api.report(report.id)).findings, await api.listLogs(report.id)]).toEqual([report.findings, logs]);
});

describe('what is over is history', () => {
  const later = 'Mar 12 14:25:00 w0 systemd[1]: Started.\n';
  test.each([
    [
      'an earlier boot',
      { ...SOS, 'sos_commands/logs/journalctl_--no-pager_--boot_-1': journal('w0', 'kernel', ...KERNEL) },
      BOTH,
    ],
    [
      'an earlier boot within one journal',
      {
        ...SOS,
        'sos_commands/logs/journalctl_--no-pager': `${journal('w0', 'kernel', ...KERNEL)}-- Boot 0a1b2c3d --\n${later}`,
      },
      BOTH,
    ],
    [
      'a kernel’s line of days ago',
      { ...SOS, 'sos_commands/kernel/dmesg': `${DMESG}[400000.000000] eth0: up\n` },
      BOTH,
    ],
    [
      'an error that a recovery follows',
      { ...BUNDLE, 'serial/x-master-0-serial.log': `${NO_CONFIG}[  17.1] ignition[800]: GET result: OK\n` },
      ['mcs-ignition-fetch-failed'],
    ],
  ])('%s', async (_, files, signatures) => {
    const report = await importFiles(files);
    expect([signaturesOf(report.findings), alarms(report)]).toEqual([signatures, []]);
  });

  test('a log of unknown origin in a healthy cluster', async () => {
    const log = `${ago(1)} ${NO_REGISTRY}\n`;
    expect(alarms(await importFiles({ ...new TestCluster().asGather(), 'vendor/agent.out': log }))).toEqual([]);
  });
});

describe('the hosts of a failed installation', () => {
  const etcd = (...lines: string[]) => lines.map((text, at) => `2025-03-12 14:2${at}:30.000000 ${text}\n`).join('');
  const NO_ROUTE = 'N | etcdmain: failed to detect default host (could not find default route)';
  const master = (address: string, host: string, files = {}) =>
    under(`control-plane/${address}`, { 'journals/crio.log': journal(host, 'systemd[1]', 'Started CRI-O.'), ...files });

  test('each is named for what it lacks, and has its own journals', async () => {
    const report = await importFiles({
      'bootstrap/journals/bootkube.log': journal(
        'localhost',
        'bootkube.sh[1]',
        'etcdctl failed. Retrying in 5 seconds...',
      ),
      ...master('192.0.2.10', 'localhost.localdomain', { 'containers/etcd-member-0a1b2c3d4e5f.log': etcd(NO_ROUTE) }),
      ...master('192.0.2.11', 'localhost.localdomain', {
        'network/ip-route.txt': '192.0.2.0/24 dev eth0 proto kernel scope link src 192.0.2.11\n',
        'containers/etcd-member-1a1b2c3d4e5f.log': etcd('C | etcdmain: member 79b8 has already been bootstrapped'),
      }),
      ...master('192.0.2.12', 'm2.example.com', { 'network/ip-route.txt': 'default via 192.0.2.1 dev eth0\n' }),
    });
    const found = Object.fromEntries(alarms(report).map((finding) => [finding.signature, nodesOf(finding)]));
    expect(found).toEqual({
      'node-hostname-localhost': ['192.0.2.10', '192.0.2.11'],
      'host-no-default-route': ['192.0.2.10', '192.0.2.11'],
      'etcd-member-removed': ['192.0.2.11'],
      'install-bootkube-failed': ['bootstrap'],
    });
    const journals = (await api.listLogs(report.id)).filter(({ kind }) => kind === 'journal');
    expect(journals.map(({ node }) => node)).toEqual(['192.0.2.10', '192.0.2.11', 'bootstrap', 'm2.example.com']);
  });

  test('installing afresh is advised only beside the bootstrap host’s logs', async () => {
    const member = master('192.0.2.11', 'm1', {
      'containers/etcd-1a1b2c3d4e5f.log': etcd('C | etcdmain: member 79b8 has already been bootstrapped'),
    });
    const advice = async (files) => (await importFiles(files)).findings[0].remedies.map(({ text }) => text).join();
    expect(await advice({ ...member, ...BUNDLE })).toContain('afresh');
    expect(await advice(member)).not.toContain('afresh');
  });

  test('a sosreport shows the same of its own host', async () => {
    const report = await importFiles({
      'sos_commands/host/hostname': 'localhost.localdomain\n',
      'sos_commands/networking/ip_-o_addr': '2: eth0    inet 192.0.2.10/24 brd 192.0.2.255 scope global eth0\n',
      'sos_commands/networking/ip_route_show_table_all': '192.0.2.0/24 dev eth0 proto kernel scope link\n',
    });
    expect([signaturesOf(alarms(report)), alarms(report).map(nodesOf)]).toEqual([
      ['host-no-default-route', 'node-hostname-localhost'],
      [['192.0.2.10'], ['192.0.2.10']],
    ]);
  });

  test('agent-gather’s journal is read, and its table of hosts says what holds up the installer', async () => {
    const row = (status: string) =>
      ` 0a1b | Host does not meet the requirements | ${status} | {"network":[{"id":"ntp-synced","status":"failure","message":"Host couldn't synchronize with any NTP server"}]}\n`;
    const reportOf = (status: string) =>
      importFiles(
        under('agent-gather', {
          'journal.export': `__CURSOR=s=1\n__REALTIME_TIMESTAMP=1764583200000000\n_HOSTNAME=m0\nSYSLOG_IDENTIFIER=kernel\nMESSAGE=${KERNEL[0]}\n\n`,
          'postgresql/hosts-status': row(status),
        }),
      );
    const report = await reportOf('insufficient');
    expect([report.layout, alarms(report).map(({ title }) => title)]).toEqual([
      'agent-gather',
      [
        "The installer does not begin: Host couldn't synchronize with any NTP server",
        'The kernel of m0 hangs or panics',
      ],
    ]);
    expect(chains(await reportOf('installing'))).toEqual(['node-kernel-hang']);
  });

  test('a host with IPv6 needs no default route of IPv4', async () => {
    const network = {
      'network/ip-route.txt': '169.254.0.0/17 dev br-ex proto kernel scope link\n',
      'network/ip-addr.txt': '2: eth0: <UP>\n    inet6 2001:db8::10/64 scope global\n',
    };
    expect(alarms(await importFiles(master('2001:db8::10', 'm0', network)))).toEqual([]);
  });

  test('sos names a container’s log by its id, and a run that succeeded is history', async () => {
    const container = (id: string, state: string) => ({
      [`sos_commands/crio/containers/logs/crictl_logs_-t_${id}`]: `${ago(1)} walpb: crc mismatch\n`,
      [`sos_commands/crio/containers/crictl_inspect_${id}`]: JSON.stringify(
        {
          status: {
            state,
            exitCode: 0,
            labels: {
              'io.kubernetes.container.name': 'etcd',
              'io.kubernetes.pod.name': 'etcd-w0',
              'io.kubernetes.pod.namespace': 'openshift-etcd',
            },
          },
        },
        null,
        2,
      ),
    });
    const running = await importFiles({ ...SOS, ...container('0a1b2c3d4e5f', 'CONTAINER_RUNNING') });
    expect(await api.listLogs(running.id)).toMatchObject([{ pod: 'etcd-w0', name: 'etcd', node: 'w0' }]);
    const done = await importFiles({ ...SOS, ...container('0a1b2c3d4e5f', 'CONTAINER_EXITED') });
    expect([chains(running), chains(done)]).toEqual([['etcd-data-damaged'], []]);
  });
});

describe('a node’s own files are evidence', () => {
  const quoted = ({ evidence }, source) => evidence.find((piece) => piece.source === source)?.text;
  const commands = ({ collect, remedies }) => [...collect, ...remedies].map(({ command }) => command).join();

  test('the command line that it booted with', async () => {
    const cluster = new TestCluster();
    cluster.failUpdate(['worker-0'], 'unexpected on-disk state: missing expected kernel arguments: [nosmt]');
    const source = 'nodes/worker-0/proc_cmdline';
    const [finding] = (await importFiles({ ...cluster.asGather(), [source]: 'rw console=ttyS0\n' })).findings;
    expect([finding.signature, quoted(finding, source)]).toEqual(['mcd-missing-kernel-arguments', 'rw console=ttyS0']);
  });

  test('the daemon’s saved difference, which is then not asked for', async () => {
    const cluster = new TestCluster();
    const config = cluster.get('Node', 'master-0').metadata.annotations[`${MCO}/currentConfig`];
    cluster.failUpdate(
      ['master-0'],
      `bootstrap generated MC ${config} and in-cluster generated MC x for this node do not match.`,
    );
    const source = 'machine_config_ondisk/master-0/bootstrapconfigdiff';
    const diff =
      'Bootstrap generated MC a vs In-cluster generated MC b diffs:\nGranular diff:\n &{osUpdate:false kargs:true files:true units:false} \nRaw diff:\n-  secret\n';
    const [finding] = (await importFiles({ ...cluster.asGather(), [source]: diff })).findings;
    expect(finding.title).toContain('kernel arguments and files');
    expect([quoted(finding, source), commands(finding)]).toEqual([
      expect.stringContaining('kargs:true'),
      expect.not.stringContaining('bootstrapconfigdiff'),
    ]);
  });
});
