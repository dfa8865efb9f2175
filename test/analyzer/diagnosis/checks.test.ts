import { describe, expect, test } from 'vitest';
import { CHECK_NAMES } from '#analyzer/diagnosis/checks/index.ts';
import { ago, machineConfig, MCO, renderedName, setCondition, type TestCluster } from '../../support/cluster.ts';
import { bootstrapMismatch } from '../../support/failures.ts';
import { alarms } from '../../support/library.ts';
import { diagnoseCluster, diagnosePaste, signatures } from '../../support/memory-snapshot.ts';
import { addAlert, addCertificate, addObject, addPod, waiting } from '../../support/workloads.ts';

const DAY = 24 * 60;
const NEW = renderedName('worker', 'new');

const etcdInfo = (cluster: TestCluster, name: string, value) =>
  (cluster.logs[`etcd_info/${name}.json`] = JSON.stringify(value));
const machine = (cluster: TestCluster, phase: string, metadata) =>
  addObject(
    cluster,
    'machine.openshift.io/v1beta1 Machine',
    'openshift-machine-api/m',
    { status: { phase } },
    metadata,
  );

function startRollout(cluster: TestCluster, minutes: number) {
  const pool = cluster.get('MachineConfigPool', 'worker');
  pool.spec.configuration.name = NEW;
  pool.status.updatedMachineCount = 0;
  setCondition(pool, 'Updated', 'False', minutes);
  setCondition(pool, 'Updating', 'True', minutes);
  return pool;
}

function degradeInRollout(cluster: TestCluster, minutes: number, message: string) {
  startRollout(cluster, 5);
  cluster.degrade('console', minutes, message);
}

/** For each check: a change to a healthy cluster that is the fault if `bad`, and otherwise its nearest harmless twin. */
const CASES: Record<string, (cluster: TestCluster, bad: boolean) => unknown> = {
  'agent-validation-failed': (cluster, bad) =>
    (cluster.logs['postgresql/hosts-status'] =
      ` a | b | ${bad ? 'insufficient' : 'installing'} | [{"id":"ntp-synced","status":"failure","message":"No NTP"}]\n`),
  'booted-kernel-arguments': (cluster, bad) => {
    cluster.logs['nodes/worker-0/proc_cmdline'] = 'rw\n';
    if (bad) cluster.failUpdate(['worker-0'], 'missing expected kernel arguments: [nosmt]');
  },
  'host-without-default-route': (cluster, bad) =>
    (cluster.logs['control-plane/192.0.2.9/network/ip-route.txt'] =
      `${bad ? '' : 'default via 192.0.2.1 dev eth0\n'}192.0.2.0/24 dev eth0\n`),
  'install-still-waiting': (cluster, bad) => {
    cluster.logs['.openshift_install.log'] = 'level=info msg="Waiting up to 45m0s for bootstrapping to complete..."\n';
    if (bad) cluster.remove('ClusterVersion', 'version');
  },
  'saved-bootstrap-difference': (cluster, bad) => {
    cluster.logs['machine_config_ondisk/master-0/bootstrapconfigdiff'] = ' &{osUpdate:false files:true}\n';
    if (bad)
      cluster.failUpdate(['master-0'], 'bootstrap generated MC rendered-master-1 and rendered-master-2 do not match');
  },
  'bootstrap-config-missing': (cluster, bad) =>
    bad
      ? bootstrapMismatch(cluster, '.svc')
      : (cluster.get('ClusterVersion', 'version').status.history[0].state = 'Partial'),
  'budget-allows-no-eviction': (cluster, bad) => {
    cluster.annotate('worker-0', { state: 'Working', desiredDrain: 'drain-x', lastAppliedDrain: 'uncordon-y' });
    const status = { disruptionsAllowed: 0, expectedPods: 2, desiredHealthy: bad ? 2 : 1 };
    addObject(cluster, 'policy/v1 PodDisruptionBudget', 'shop/db', { status });
  },
  'certificate-expired': (cluster, bad) =>
    addCertificate(cluster, bad ? 'openshift-ingress/custom' : 'openshift-etcd/serving-cert-3', 90 * DAY, -DAY),
  'certificate-expiring': (cluster, bad) =>
    addCertificate(cluster, 'openshift-ingress/tls', bad ? 360 * DAY : 60, 23 * 60),
  'cordon-stalls-pool': (cluster, bad) => {
    startRollout(cluster, 60);
    cluster.get('Node', 'worker-0').spec.unschedulable = true;
    if (bad) return;
    cluster.annotate('worker-0', { state: 'Working', desiredConfig: NEW });
  },
  'csr-pending': (cluster, bad) => {
    const spec = { username: 'system:serviceaccount:openshift-machine-config-operator:node-bootstrapper' };
    const rest = { spec, status: bad ? {} : { conditions: [{ type: 'Approved', status: 'True' }] } };
    addObject(cluster, 'certificates.k8s.io/v1 CertificateSigningRequest', 'csr-a', rest, {
      creationTimestamp: ago(40),
    });
  },
  'etcd-member-unhealthy': (cluster, bad) =>
    etcdInfo(cluster, 'endpoint_health', [
      { endpoint: 'https://192.0.2.1:2379', health: true, took: '9ms' },
      { endpoint: bad ? 'https://192.0.2.2:2379' : 'unixs://192.0.2.2:0', health: false },
    ]),
  'etcd-nearly-full': (cluster, bad) =>
    etcdInfo(cluster, 'endpoint_status', [
      { Endpoint: 'https://192.0.2.1:2379', Status: { dbSize: bad ? 7.5e9 : 2e9 } },
    ]),
  'etcd-out-of-space': (cluster, bad) => etcdInfo(cluster, 'alarm_list', bad ? { alarms: [{ alarm: 1 }] } : {}),
  'etcd-slow': (cluster, bad) =>
    etcdInfo(cluster, 'endpoint_health', [
      { endpoint: 'https://192.0.2.1:2379', health: true, took: bad ? '2.1s' : '21.3ms' },
    ]),
  'kubelet-skew': (cluster, bad) =>
    (cluster.get('Node', 'worker-0').status.nodeInfo.kubeletVersion = bad ? 'v1.26.1' : 'v1.28.1'),
  'machine-failed': (cluster, bad) => machine(cluster, bad ? 'Failed' : 'Running', { creationTimestamp: ago(60) }),
  'machine-stuck-deleting': (cluster, bad) => machine(cluster, 'Deleting', { deletionTimestamp: ago(bad ? 90 : 3) }),
  'machine-without-node': (cluster, bad) => machine(cluster, 'Provisioned', { creationTimestamp: ago(bad ? 90 : 6) }),
  'no-proxy-empty-etcd-domain': (cluster, bad) =>
    bad
      ? bootstrapMismatch(cluster, 'etcd-0.,etcd-1.')
      : addObject(cluster, 'config.openshift.io/v1 Proxy', 'cluster', { status: { noProxy: 'etcd-0.example.com' } }),
  'node-between-configs': (cluster, bad) => {
    startRollout(cluster, bad ? 200 : 10);
    cluster.annotate('worker-0', { state: 'Working', desiredConfig: NEW });
  },
  'node-lost-during-update': (cluster, bad) => {
    cluster.annotate('worker-0', { state: 'Working' });
    cluster.loseNode('worker-0', bad ? 90 : 15);
  },
  'node-named-localhost': (cluster, bad) =>
    (cluster.get('Node', 'worker-0').metadata.name = bad ? 'localhost.localdomain' : 'localhost-1.example.com'),
  'node-not-ready': (cluster, bad) => cluster.loseNode('worker-0', bad ? 30 : 2, { cordoned: true }),
  'node-without-current-config': (cluster, bad) => {
    const { metadata } = cluster.get('Node', 'worker-0');
    metadata.annotations[`${MCO}/currentConfig`] = '';
    metadata.creationTimestamp = ago(bad ? 60 : 2);
  },
  'operator-unmanaged': (cluster, bad) =>
    addObject(cluster, 'operator.openshift.io/v1 DNS', 'default', {
      spec: { managementState: bad ? 'Unmanaged' : 'Managed' },
    }),
  'overrides-set': (cluster, bad) =>
    (cluster.get('ClusterVersion', 'version').spec.overrides = [{ kind: 'Deployment', name: 'dns', unmanaged: bad }]),
  'pod-out-of-memory': (cluster, bad) =>
    addPod(cluster, 'shop/db-0', 60, {
      ...(bad ? waiting('CrashLoopBackOff') : { ready: true }),
      lastState: { terminated: { reason: 'OOMKilled' } },
    }),
  'pod-stuck-terminating': (cluster, bad) =>
    (addPod(cluster, 'shop/db-0', 600).metadata.deletionTimestamp = ago(bad ? 60 : 1)),
  'pool-node-degraded': (cluster, bad) =>
    setCondition(
      cluster.get('MachineConfigPool', 'worker'),
      'NodeDegraded',
      bad ? 'True' : 'False',
      60,
      'A node fails',
    ),
  'pool-paused': (cluster, bad) =>
    ((bad ? startRollout(cluster, 5) : cluster.get('MachineConfigPool', 'worker')).spec.paused = true),
  'rendered-config-missing': (cluster, bad) => {
    cluster.remove('MachineConfig', renderedName('worker', 'old'));
    if (bad) cluster.failUpdate(['worker-0'], 'it is gone');
  },
  unexplained: (cluster, bad) => degradeInRollout(cluster, bad ? 60 : 1, 'the flux capacitor is not charged'),
  'unexplained-alert': (cluster, bad) => addAlert(cluster, 'ShopIsClosed', bad ? 'firing' : 'pending'),
  'unexplained-state': (cluster, bad) => degradeInRollout(cluster, bad ? 60 : 1, ''),
  'webhook-without-endpoints': (cluster, bad) => {
    const hook = { name: 'check.example.com', clientConfig: { service: { namespace: 'shop', name: 'check' } } };
    const webhooks = [{ ...hook, failurePolicy: bad ? 'Fail' : 'Ignore' }];
    addObject(cluster, 'admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration', 'check', { webhooks });
    addObject(cluster, 'v1 Endpoints', 'shop/check');
  },
};

/** These never warn, so their finding itself must come and go. */
const NOTES: typeof CASES = {
  'rollout-in-progress': (cluster, bad) => bad && startRollout(cluster, 5),
  'sources-disagree': (cluster, bad) =>
    cluster.add(machineConfig(NEW)) &&
    cluster.annotate('worker-0', bad ? { currentConfig: NEW, desiredConfig: NEW } : {}),
};

const signatureWith = (check: string) => signatures.find((signature) => signature.check === check).id;
const idsOf = (findings) => findings.map(({ signature }) => signature);

test('every check has a case', () => {
  expect([...Object.keys(CASES), ...Object.keys(NOTES), 'pasted-noise', 'walk'].sort()).toEqual(CHECK_NAMES.toSorted());
});

test.each([
  ['code = NotFound desc = could not find container', ['known-noise']],
  ['code = DeadlineExceeded desc = context deadline exceeded', []],
])('a paste is called routine only where the log viewer agrees: %s', (error, expected) => {
  const line = `E0312 14:00:10.000000  1 log.go:32] "ContainerStatus from runtime service failed" err="rpc error: ${error}"`;
  expect(idsOf(diagnosePaste(line).findings).filter((id) => id === 'known-noise')).toEqual(expected);
});

describe.each(Object.entries(CASES))('%s', (check, change) => {
  test('warns of the fault, with evidence and a title that is filled in', () => {
    const finding = alarms(diagnoseCluster((cluster) => change(cluster, true))).find(
      ({ signature }) => signature === signatureWith(check),
    );
    expect(finding.evidence).not.toEqual([]);
    expect(`${finding.title} ${finding.meaning}`).not.toMatch(/<\w+>|\{\{/);
  });

  test('is quiet about its harmless twin', () => {
    expect(idsOf(alarms(diagnoseCluster((cluster) => change(cluster, false))))).toEqual([]);
  });
});

test.each(Object.entries(NOTES))('%s is noted only when it holds', (check, change) => {
  expect(idsOf(diagnoseCluster((cluster) => change(cluster, true)).findings)).toEqual([signatureWith(check)]);
  expect(diagnoseCluster((cluster) => change(cluster, false)).findings).toEqual([]);
});
