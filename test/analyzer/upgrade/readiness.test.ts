import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readReadiness } from '#analyzer/upgrade/readiness.ts';
import { sentencesOf } from '#analyzer/upgrade/verdict.ts';
import { headlineOf } from '#analyzer/upgrade/wording.ts';
import { commandLine } from '../../support/cli.ts';
import { listOf, setCondition, TestCluster, toYaml } from '../../support/cluster.ts';
import { tempFolder, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { graphOf } from '../../support/memory-snapshot.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { addBudget, addRunning, sizeNodes } from '../../support/sizing.ts';
import { addAlert, addCertificate, addObject } from '../../support/workloads.ts';

const TARGET = '4.17.3';
const CSV = 'operators.coreos.com/v1alpha1 ClusterServiceVersion';
const COUNT = 'apiserver.openshift.io/v1 APIRequestCount';
const versionOf = (cluster) => cluster.get('ClusterVersion', 'version');

function setEtcd(cluster, { unhealthy = -1, dbSize = 1e8 } = {}) {
  const endpoints = [0, 1, 2].map((number) => `https://10.0.0.${number}:2379`);
  const status = (Endpoint, at) => ({ Endpoint, Status: { header: { member_id: at + 1 }, leader: 1, dbSize } });
  cluster.logs['etcd_info/endpoint_status.json'] = JSON.stringify(endpoints.map(status));
  cluster.logs['etcd_info/endpoint_health.json'] = JSON.stringify(
    endpoints.map((endpoint, at) => ({ endpoint, health: at !== unhealthy })),
  );
}

/** Adds all that the checks need, with nothing wrong. The namespaces show that none is missing. */
function complete(cluster: TestCluster) {
  sizeNodes(cluster);
  setEtcd(cluster);
  addAlert(cluster, 'Watchdog', 'firing', 'none');
  addCertificate(cluster, 'openshift-kube-apiserver/serving', 100, 40_000);
  versionOf(cluster).status.availableUpdates = [{ version: TARGET }, { version: '4.16.25' }];
  setCondition(versionOf(cluster), 'RetrievedUpdates', 'True', 100);
  addObject(cluster, 'v1 ConfigMap', 'openshift-config-managed/admin-gates', { data: { 'ack-4.15-old': 'Past.' } });
  addObject(cluster, 'v1 ConfigMap', 'openshift-config/admin-acks', { data: {} });
  addObject(cluster, COUNT, 'pods.v1');
  addObject(cluster, CSV, 'openshift-operator-lifecycle-manager/packageserver', { status: { phase: 'Succeeded' } });
  addObject(cluster, 'operators.coreos.com/v1 OperatorGroup', 'openshift-operators/global-operators');
  addObject(cluster, 'v1 Namespace', 'kube-public');
  for (const list of ['core/pods', 'policy/poddisruptionbudgets'])
    for (const namespace of [
      'kube-public',
      'shop',
      ...cluster.objects.flatMap(({ metadata }) => metadata.namespace ?? []),
    ])
      cluster.logs[`namespaces/${namespace}/${list}.yaml`] = toYaml(listOf([]));
  return cluster;
}

const readinessOf = (change, to = TARGET, known = null) =>
  readReadiness(
    graphOf((cluster) => change(complete(cluster))),
    to,
    known,
  );

/** The checks that did not pass, as `id result: text`. */
const faultsOf = (change, to = TARGET, known = null) =>
  readinessOf(change, to, known)
    .checks.filter(({ result }) => result !== 'pass')
    .map((check) => `${check.id} ${check.result}: ${sentencesOf(check).join(' ')}`);

const refuse = (cluster) =>
  setCondition(cluster.get('ClusterOperator', 'network'), 'Upgradeable', 'False', 60, 'SDN is going');
const addGate = (cluster) =>
  (cluster.get('ConfigMap', 'admin-gates').data['ack-4.16-apis-in-4.17'] = 'Look at the APIs.');
const addCalls = (cluster, removedInRelease, username, userAgent = 'tool/v1') => {
  const hour = { byNode: [{ byUser: [{ username, userAgent, requestCount: 7 }] }] };
  const status = { removedInRelease, requestCount: 14, currentHour: hour, last24h: [hour, hour] };
  addObject(cluster, COUNT, 'things.v1beta1.example.io', { status });
};
const addLimited = (cluster, value) => {
  const annotations = { 'olm.properties': `[{"type": "olm.maxOpenShiftVersion", "value": ${value}}]` };
  addObject(cluster, CSV, 'shop/store.v1', { status: { phase: 'Succeeded' } }, { annotations });
};
const limitFor = (cluster, minutes) =>
  setCondition(addBudget(cluster, 'shop/db', { minAvailable: 2 }, [3, 2, 2]), 'DisruptionAllowed', 'False', minutes);
const fillWorkers = (cluster, spec = {}) =>
  [0, 1, 2].map((number) => addRunning(cluster, `shop/db-${number}`, `worker-${number}`, { memory: '9Gi' }, spec));

test('a sound cluster with all its data is ready', () => {
  expect(faultsOf(() => {})).toEqual([]);
  expect(readinessOf(() => {})).toMatchObject({ verdict: 'pass', headline: 'Ready for 4.17.3: all 15 checks passed' });
});

test('a warning on incomplete data is no verdict of ready', () => {
  const verdictOf = (isWhole) =>
    readinessOf((cluster) => {
      limitFor(cluster, 1);
      addAlert(cluster, 'KubeCPUOvercommit', 'firing');
      if (!isWhole) cluster.remove('Namespace', 'kube-public');
    }).verdict;
  expect([true, false].map(verdictOf)).toEqual(['warn', 'unknown']);
});

test('no check passes on an empty snapshot', () => {
  const empty = graphOf((cluster) => (cluster.objects = []));
  for (const to of [null, TARGET]) {
    const { verdict, checks } = readReadiness(empty, to, null);
    expect(new Set([verdict, ...checks.map(({ result }) => result)])).toEqual(new Set(['unknown']));
  }
});

test.each([
  ['ClusterOperator', ['operators', 'operator-gates']],
  ['MachineConfigPool', ['pools']],
  ['Node', ['nodes', 'kubelet-skew', 'drain-room']],
  ['Namespace', ['pdbs', 'drain-room']],
  ['ConfigMap', ['admin-gates']],
  ['APIRequestCount', ['removed-apis']],
  ['ClusterServiceVersion', ['olm-operators']],
  ['Secret', ['certificates']],
  ['etcd_info/', ['etcd']],
  ['monitoring/', ['alerts']],
])('without %s, the checks that read it are unknown', (what, ids) => {
  const { verdict, checks } = readinessOf((cluster) => {
    cluster.objects = cluster.objects.filter(({ kind }) => kind !== what);
    cluster.logs = Object.fromEntries(Object.entries(cluster.logs).filter(([path]) => !path.startsWith(what)));
  });
  expect([verdict, checks.flatMap(({ id, result }) => (result === 'pass' ? [] : `${id} ${result}`))]).toEqual([
    'unknown',
    ids.map((id) => `${id} unknown`),
  ]);
});

test.each([
  [refuse, 'operator-gates block: network is not Upgradeable: SDN is going'],
  [
    (cluster) => (versionOf(cluster).spec.overrides = [{ kind: 'Deployment', name: 'dns', unmanaged: true }]),
    'operator-gates block: The ClusterVersion overrides Deployment dns',
  ],
  [
    (cluster) => setCondition(versionOf(cluster), 'Upgradeable', 'False', 9, 'Deleting', 'ResourceDeletesInProgress'),
    'operator-gates block: The ClusterVersion is not Upgradeable: Deleting',
  ],
  [addGate, 'admin-gates block: ack-4.16-apis-in-4.17 is not acknowledged'],
  [
    (cluster) => setCondition(versionOf(cluster), 'Upgradeable', 'False', 9, 'Ack it', 'AdminAckRequired'),
    'admin-gates block: An acknowledgement is required: Ack it',
  ],
  [(cluster) => cluster.degrade('dns', 60, 'No pods'), 'operators block: dns is Degraded: No pods'],
  [
    (cluster) => addBudget(cluster, 'shop/db', { maxUnavailable: 0 }, [3, 3, 3]),
    'pdbs block: PDB shop/db allows no eviction of its 3 pods, with maxUnavailable: 0',
  ],
  [(cluster) => limitFor(cluster, 120), 'pdbs block: PDB shop/db has allowed no eviction for 2 h'],
  [(cluster) => limitFor(cluster, 1), 'pdbs warn: PDB shop/db has allowed no eviction for 1 min'],
  [
    (cluster) => {
      addRunning(cluster, 'shop/db-0', 'worker-0', {});
      for (const name of ['a', 'b']) addBudget(cluster, `shop/${name}`, { maxUnavailable: 1 }, [1, 1, 0], 'db');
    },
    'pdbs block: The PDBs a and b in shop select the same pod, db-0',
  ],
  [(cluster) => (cluster.get('MachineConfigPool', 'worker').spec.paused = true), 'pools warn: Pool worker is paused'],
  [(cluster) => (cluster.get('MachineConfigPool', 'master').spec.paused = true), 'pools block: Pool master is paused'],
  [
    (cluster) => setCondition(cluster.get('MachineConfigPool', 'worker'), 'RenderDegraded', 'True', 9, 'Bad'),
    'pools block: Pool worker is Degraded',
  ],
  [(cluster) => cluster.loseNode('worker-1', 60), 'nodes block: worker-1 is NotReady'],
  [
    (cluster) => (cluster.get('Node', 'worker-1').status.nodeInfo.kubeletVersion = 'v1.28.3'),
    'kubelet-skew block: The kubelet of worker-1 is v1.28.3',
  ],
  [
    (cluster) => addCalls(cluster, '1.30', 'system:serviceaccount:openshift-gitops:argo'),
    'removed-apis block: things.v1beta1.example.io is removed in Kubernetes 1.30, and is called by system:serviceaccount:openshift-gitops:argo (tool/v1), 14 requests',
  ],
  [
    (cluster) => addLimited(cluster, '"4.16"'),
    'olm-operators block: store.v1 in shop (store.v1) runs on OpenShift up to 4.16',
  ],
  [
    (cluster) => addAlert(cluster, 'KubeAPIDown', 'firing', 'critical'),
    'alerts block: KubeAPIDown (critical) is firing',
  ],
  [(cluster) => addAlert(cluster, 'TargetDown', 'firing'), 'alerts warn: TargetDown (warning) is firing'],
  [(cluster) => setEtcd(cluster, { unhealthy: 1 }), 'etcd block: Member https://10.0.0.1:2379: It is not healthy'],
  [
    (cluster) => setEtcd(cluster, { dbSize: 7.5e9 }),
    'etcd warn: Member https://10.0.0.0:2379 has filled 7.5 GB of 8.6 GB',
  ],
  [
    (cluster) => addCertificate(cluster, 'openshift-config/router', 90_000, -10),
    'certificates block: Secret openshift-config/router: expired',
  ],
  [
    fillWorkers,
    'drain-room warn: While worker-0 is drained, no other node has a place for 1 pod (CPU 0, memory 9 GiB): shop/db-0',
  ],
  [
    (cluster) => {
      for (const number of [0, 1, 2]) addRunning(cluster, `shop/db-${number}`, `worker-${number}`, { memory: '6Gi' });
      cluster.get('MachineConfigPool', 'worker').spec.maxUnavailable = 2;
    },
    'drain-room warn: While worker-0 and worker-1 are drained together',
  ],
  [
    (cluster) => {
      const risks = [{ name: 'Leak', message: 'It leaks.', matchingRules: [{ type: 'Always' }] }];
      Object.assign(versionOf(cluster).status, {
        availableUpdates: [],
        conditionalUpdates: [{ release: { version: TARGET }, risks }],
      });
    },
    'known-risks block: Leak applies: It leaks.',
  ],
  [
    (cluster) => setCondition(versionOf(cluster), 'Failing', 'True', 9, 'Stuck'),
    'update-path block: Failing=True: Stuck',
  ],
])('one fault fails one check: %#', (change, expected) => {
  expect(faultsOf(change)).toEqual([expect.stringContaining(expected)]);
});

test.each([
  [
    'an acknowledged gate',
    (cluster) => addGate(cluster) && (cluster.get('ConfigMap', 'admin-acks').data['ack-4.16-apis-in-4.17'] = 'true'),
  ],
  ['a PDB without pods', (cluster) => addBudget(cluster, 'shop/db', { maxUnavailable: 0 }, [0, 0, 0])],
  [
    'the PDB of a virtual machine',
    (cluster) =>
      (addBudget(cluster, 'shop/vm', { minAvailable: 1 }, [1, 1, 1]).metadata.ownerReferences = [
        { apiVersion: 'kubevirt.io/v1', kind: 'VirtualMachineInstance', name: 'vm' },
      ]),
  ],
  ['an API that a later version removes', (cluster) => addCalls(cluster, '1.32', 'ann')],
  [
    'an API that only the platform calls',
    (cluster) => addCalls(cluster, '1.30', 'system:serviceaccount:openshift-monitoring:operator'),
  ],
  ['a maximum version that is written as a number', (cluster) => addLimited(cluster, '4.20')],
  ['a pending alert', (cluster) => addAlert(cluster, 'KubeAPIDown', 'pending', 'critical')],
  [
    'pods that wait for their own node by design',
    (cluster) => {
      const term = { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { app: 'db' } } };
      fillWorkers(cluster, {
        affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } },
      });
    },
  ],
])('%s is no obstacle', (_, change) => {
  expect(faultsOf(change)).toEqual([]);
});

describe('the target', () => {
  test('gates and removals do not hold up a patch update, but a PDB does', () => {
    const faults = faultsOf((cluster) => {
      for (const add of [refuse, addGate]) add(cluster);
      addCalls(cluster, '1.30', 'ann');
      addLimited(cluster, '"4.16"');
      addBudget(cluster, 'shop/db', { minAvailable: 1 }, [1, 1, 1]);
    }, '4.16.25');
    expect(faults).toEqual([expect.stringMatching(/^pdbs block/)]);
  });

  test.each([
    ['4.18.2', 'update-path block: No update goes straight from 4.16.20 to 4.18.2'],
    ['4.16.3', 'update-path block: The target is older than 4.16.20'],
    ['4.17.99', 'does not offer 4.17.99'],
    [null, 'known-risks unknown'],
  ])('%s', (to, expected) => {
    expect(faultsOf(() => {}, to)[0]).toContain(expected);
  });

  test('loaded risk data passes only a version that it knows', () => {
    const resultOf = (known) =>
      readinessOf(() => {}, '4.17.9', { entries: 1, risks: [], ...known }).checks.at(-1).result;
    const risks = [{ name: 'Maybe', message: 'm', url: '', applies: 'undecided' }];
    expect([{ coversTarget: false }, { coversTarget: true }, { coversTarget: true, risks }].map(resultOf)).toEqual([
      'unknown',
      'pass',
      'warn',
    ]);
  });
});

test(
  'the command gives JSON, a masked report and a pin, which reach a summary and another library',
  { tags: 'slow' },
  () => {
    const { run, json } = commandLine();
    const cluster = complete(new TestCluster());
    addBudget(cluster, 'shop/db', { maxUnavailable: 0 }, [3, 3, 3]);
    cluster.degrade('dns', 60, 'Get "https://ann:hunter2secret@dns.acme-corp.com": <script> from 10.20.30.40');
    run(['import', writeFolder(cluster.asGather()), '--case', 'c']);
    const check = (...args) => run(['upgrade', '--check', '--case', 'c', ...args]);

    const { verdict, to, checks } = JSON.parse(check('--json').stdout);
    expect([verdict, to]).toEqual(['block', '4.17']);
    expect(checks.find(({ id }) => id === 'pdbs')).toMatchObject({
      result: 'block',
      text: 'PDB shop/db allows no eviction of its 3 pods, with maxUnavailable: 0.',
      evidence: { object: 'PodDisruptionBudget/shop/db', field: 'spec.maxUnavailable' },
    });
    expect(run(['upgrade', '--case', 'c']).stdout).toMatch(/PDBs that hold up a drain\n {2}PDB shop\/db/);
    expect(
      [check('--to', '1.31'), check('--json', '-o', 'x.md'), run(['upgrade', '--case', 'c', '-o', 'x.md'])].map(
        ({ status }) => status,
      ),
    ).toEqual([2, 2, 2]);

    const path = join(tempFolder(), 'report.html');
    check('-o', path);
    expect(readFileSync(path, 'utf8')).toMatch(
      /Not ready for 4\.17[^]*To resolve before[^]*acme-corp[^]*shop\/db[^]*etcd backup/,
    );
    expect(readFileSync(path, 'utf8')).not.toMatch(/hunter2|<script>/);
    const anonymous = check('--anonymize').stdout;
    expect(anonymous).toMatch(/^# Upgrade readiness[^]*dns is Degraded/);
    expect(anonymous).not.toMatch(/acme-corp|10\.20\.30\.40|0b1c2d3e/);

    check('--to', TARGET, '--pin');
    for (const command of ['profile', 'capacity']) run([command, '--case', 'c', '--pin']);
    const [other, file] = [commandLine(), join(tempFolder(), 'c.casebook')];
    run(['case', 'export', '--case', 'c', '-o', file]);
    other.run(['case', 'open', file]);
    const summary = other.run(['export', '--case', 'c']).stdout;
    expect(summary).toMatch(
      /Upgrade readiness[^]*Not ready for 4\.17\.3[^]*Cluster profile[^]*Capacity[^]*Pods on 6 nodes/,
    );
    expect(summary).not.toContain('hunter2');
    expect(json('profile', '--case', 'c', '--json').facts[0].values[0].text).toBe('4.16.20');
  },
);

describe.skipIf(!hasSharedData)('pools are summed up as oc does', () => {
  const { api, importOne } = openLibrary();

  test.each([
    ['drain-blocked', 'Pool worker is Degraded: 22 of 59 nodes updated'],
    ['paused-workers', 'Upgrading from 4.14.0 to 4.14.1'],
    ['three-pools-updating', expect.stringMatching(/^Upgrading/)],
  ])('%s', async (name, headline) => {
    const status = await api.upgradeStatus((await importOne(sharedData(`upgrades/${name}`))).id);
    const printed = readFileSync(sharedData(`upgrades-expected/${name}.txt`), 'utf8');
    const rows = [...printed.matchAll(/^(\w+) +(\w+) +\d+% \((\d+)\/(\d+)\).* (\d+) Draining/gm)].map((row) =>
      row.slice(1).join(),
    );
    const pools = status.pools.filter(({ name }) => name !== 'master');
    expect(
      pools.map(({ name, assessment, updated, total, draining }) =>
        [name, assessment, updated, total, draining].join(),
      ),
    ).toEqual(rows);
    expect(headlineOf(status)).toEqual(headline);
  });
});
