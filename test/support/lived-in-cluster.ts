import { App, ownedBy, repeated, touch } from './application.ts';
import { ago, machineConfig, renderedName, setCondition, TestCluster } from './cluster.ts';
import { addCertificate, addObject, addPod, addWarning } from './workloads.ts';

const DAY = 24 * 60;
/** When it was last upgraded, in minutes before collection. Every node rebooted then. */
const UPGRADED = 170;
const MASTERS = ['master-0', 'master-1', 'master-2'];
const WORKERS = ['worker-0', 'worker-1', 'worker-2'];
const OPERATORS = `authentication cloud-credential console dns etcd image-registry ingress insights kube-apiserver
  kube-controller-manager kube-scheduler machine-api machine-approver machine-config marketplace monitoring network
  node-tuning openshift-apiserver operator-lifecycle-manager service-ca storage`.split(/\s+/);

/** What controllers log all day. */
const CHATTER = [
  'E Operation cannot be fulfilled on configmaps "lock": the object has been modified; please apply your changes to the latest version and try again',
  'I Waited for 1.19s due to client-side throttling, not priority and fairness, request: GET:https://172.30.0.1:443/api/v1/secrets',
  'W watch of *v1.Secret ended with: too old resource version: 40211 (41877)',
  'I http: TLS handshake error from 10.128.0.2:51234: EOF',
  'W would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false',
  'I Sync finished with 0 errors; failed=0 degraded=false',
];

/** What they logged while the control plane restarted. */
const DURING_UPGRADE = [
  'E error retrieving resource lock lock: Get "https://172.30.0.1:443/apis": dial tcp 172.30.0.1:443: connect: connection refused',
  'E sync failed: etcdserver: leader changed',
  'E sync failed: etcdserver: request timed out',
  'E failed to list *v1.Route: the server is currently unable to handle the request (get routes.route.openshift.io)',
  'E dial tcp: lookup api-int.example.com on 172.30.0.10:53: read udp 10.128.0.8:5->172.30.0.10:53: i/o timeout',
  'E Get "https://10.0.0.4:10250/metrics": context deadline exceeded',
];

type Lines = [minutes: number, text: string][];

const every = (step: number, first: number, texts: string[]): Lines =>
  Array.from({ length: Math.floor(first / step) + 1 }, (_, at) => [first - at * step, texts[at % texts.length]]);
const duringUpgrade = (texts: string[]): Lines => texts.flatMap((text) => repeated(text, UPGRADED + 4, UPGRADED));
const inOrder = (lines: Lines) => lines.toSorted(([a], [b]) => b - a);

/** Each text begins with its level. */
function klogs(lines: Lines): Lines {
  const header = (minutes: number) =>
    ago(minutes).replace(/^\d+-(\d+)-(\d+)T(.*)Z/, '$1$2 $3.000000       1 sync.go:88]');
  return inOrder(lines).map(([minutes, text]) => [minutes, text[0] + header(minutes) + text.slice(1)]);
}

const stamped = (lines: Lines) => lines.map(([minutes, text]) => `${ago(minutes)} ${text}\n`).join('');

/** A healthy cluster three hours after an upgrade, with the errors, restarts and leftovers that real ones hold. */
export function livedInCluster() {
  const cluster = new TestCluster();
  const { history } = cluster.get('ClusterVersion', 'version').status;
  history.push({ ...history[0], version: '4.15.33' });
  Object.assign(history[0], { startedTime: ago(UPGRADED + 60), completionTime: ago(UPGRADED - 10) });
  for (const name of OPERATORS) addOperator(cluster, name);
  addNodesPast(cluster);
  addEtcd(cluster);
  addAlerts(cluster);
  addCertificate(cluster, 'openshift-ingress/router-certs', 6 * DAY, 700 * DAY);
  addCertificate(cluster, 'openshift-kube-apiserver/internal-serving-cert', 6 * DAY, 24 * DAY);
  return { cluster, ...addShop(cluster) };
}

function addOperator(cluster: TestCluster, name: string) {
  const namespace = `openshift-${name.replace('openshift-', '')}-operator`;
  const operator =
    cluster.get('ClusterOperator', name) ??
    addObject(
      cluster,
      'config.openshift.io/v1 ClusterOperator',
      name,
      structuredClone({ status: cluster.get('ClusterOperator', 'dns')?.status ?? {} }),
    );
  operator.status.relatedObjects = [{ group: '', resource: 'namespaces', name: namespace }];
  const remark = {
    etcd: 'EtcdMembersDegraded: No unhealthy members found',
    monitoring: 'Prometheus is running without persistent storage which can lead to data loss',
  }[name];
  setCondition(operator, 'Degraded', 'False', UPGRADED - 5, remark ?? 'All is well', 'AsExpected');

  const app = new App(cluster, `${namespace}/${name}-operator`, { nodes: [MASTERS[name.length % 3]] });
  const [pod] = app.pods;
  const lastState = { terminated: { exitCode: 255, reason: 'Error', finishedAt: ago(UPGRADED) } };
  Object.assign(pod.status.containerStatuses[0], { restartCount: 2, lastState });
  setCondition(pod, 'Ready', 'True', UPGRADED - 1);
  app.log(pod, klogs([...duringUpgrade(DURING_UPGRADE), [UPGRADED, 'F leaderelection lost']]), 'previous');
  app.log(pod, klogs(every(1, UPGRADED - 1, CHATTER)));
  app
    .warn(
      UPGRADED + 3,
      'FailedScheduling',
      '0/6 nodes are available: 1 node(s) were unschedulable, 5 Insufficient cpu.',
    )
    .warn(UPGRADED + 2, 'FailedMount', 'MountVolume.SetUp failed for volume "tls" : secret "serving-cert" not found')
    .warn(
      UPGRADED + 1,
      'FailedCreatePodSandBox',
      'Failed to create pod sandbox: No CNI configuration file in /etc/kubernetes/cni/net.d/',
    )
    .warn(UPGRADED, 'BackOff', 'Back-off restarting failed container')
    .warn(12, 'Unhealthy', 'Readiness probe failed: HTTP probe failed with statuscode: 500');
}

function addNodesPast(cluster: TestCluster) {
  const journals = { masters: [], workers: [] };
  for (const name of [...MASTERS, ...WORKERS]) {
    const [role] = name.split('-');
    const node = cluster.get('Node', name);
    setCondition(node, 'Ready', 'True', UPGRADED);
    for (const type of ['MemoryPressure', 'DiskPressure', 'PIDPressure']) setCondition(node, type, 'False', UPGRADED);
    const daemon = klogs([
      [
        UPGRADED + 9,
        'I Could not reset unit preset for zincati.service, skipping. (Error msg: Unit file does not exist.)',
      ],
      [UPGRADED + 8, `I Node will reboot into config ${renderedName(role, 'old')}`],
      [UPGRADED + 7, 'W Got SIGTERM, but actively updating'],
      ...duringUpgrade(DURING_UPGRADE.slice(0, 1)),
      [UPGRADED - 2, `I In desired config ${renderedName(role, 'old')}`],
    ]);
    cluster.addLog('machine-config-daemon', stamped(daemon), name);
    const kubelet = klogs([
      ...duringUpgrade([
        'E "Skipping pod synchronization" err="container runtime status check may not have completed yet"',
        'E "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady"',
        'E "Failed to update lease" err="dial tcp 10.0.0.2:6443: connect: connection refused"',
      ]),
      ...every(2, UPGRADED, [
        'E "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = could not find container"',
        'I "SyncLoop (probe)" probe="readiness" status="ready"',
      ]),
    ]);
    for (const [minutes, text] of kubelet)
      journals[`${role}s`].push(`Mar 12 ${ago(minutes).slice(11, 19)}.000000 ${name} kubenswrapper[2101]: ${text}\n`);
  }
  for (const [role, lines] of Object.entries(journals))
    cluster.logs[`host_service_logs/${role}/kubelet_service.log`] = lines.join('');

  const drain = duringUpgrade([
    'E error when evicting pods/"web-abc-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod\'s disruption budget.',
    'I node worker-0: Drain failed. Waiting 1 minute then retrying.',
    'W ignoring DaemonSet-managed Pods: openshift-dns/dns-default-x',
  ]);
  cluster.addLog('machine-config-controller', stamped(klogs([...drain, ...every(5, UPGRADED, CHATTER)])));
  for (const pool of ['master', 'worker'])
    cluster.add(machineConfig(renderedName(pool, 'older'), { metadata: { creationTimestamp: ago(9500) } }));
  const empty = structuredClone(cluster.get('MachineConfigPool', 'worker'));
  empty.metadata.name = 'infra';
  empty.spec.nodeSelector.matchLabels = { 'node-role.kubernetes.io/infra': '' };
  Object.assign(empty.status, { machineCount: 0, readyMachineCount: 0, updatedMachineCount: 0 });
  cluster.add(empty);

  for (const [name, phase, exitCode] of [
    ['installer-6-master-0', 'Failed', 1],
    ['installer-6-retry-1-master-0', 'Succeeded', 0],
    ['revision-pruner-6-master-0', 'Succeeded', 0],
  ]) {
    const terminated = { exitCode, reason: exitCode ? 'Error' : 'Completed', finishedAt: ago(UPGRADED + 20) };
    const pod = addPod(cluster, `openshift-kube-apiserver/${name}`, UPGRADED + 21 + exitCode, {
      state: { terminated },
    });
    Object.assign(pod.spec, { nodeName: 'master-0', restartPolicy: 'Never' });
    pod.status.phase = phase;
  }
}

function addEtcd(cluster: TestCluster) {
  const endpoint = (member: number) => `https://10.0.0.${member + 3}:2379`;
  const info = (name: string, value) => (cluster.logs[`etcd_info/${name}.json`] = JSON.stringify(value));
  info('member_list', { members: MASTERS.map((name, at) => ({ ID: at + 1, name, clientURLs: [endpoint(at)] })) });
  info('alarm_list', {});
  info('endpoint_health', [
    ...MASTERS.map((_, at) => ({ endpoint: endpoint(at), health: true, took: '14.2ms' })),
    { endpoint: 'unixs://10.0.0.3:0', health: false, error: 'context deadline exceeded' },
  ]);
  info(
    'endpoint_status',
    MASTERS.map((_, at) => ({
      Endpoint: endpoint(at),
      Status: { header: { member_id: at + 1 }, leader: 1, dbSize: 2e8, dbSizeInUse: 9e7 },
    })),
  );
  const warning = (msg: string, more = {}) => JSON.stringify({ level: 'warn', msg, ...more });
  const log = inOrder([
    ...duringUpgrade([
      warning('lost TCP streaming connection with remote peer'),
      warning('slow fdatasync', { took: '1.2s' }),
    ]),
    ...every(9, UPGRADED, [
      warning('apply request took too long', { took: '131ms' }),
      warning('rejected connection', { error: 'EOF' }),
    ]),
  ]);
  for (const node of MASTERS) {
    addPod(cluster, `openshift-etcd/etcd-${node}`, UPGRADED, { name: 'etcd', ready: true }).spec.nodeName = node;
    cluster.logs[`namespaces/openshift-etcd/pods/etcd-${node}/etcd/etcd/logs/current.log`] = stamped(log);
  }
}

function addAlerts(cluster: TestCluster) {
  const rules = [
    ['Watchdog', 'none', 'firing'],
    ['AlertmanagerReceiversNotConfigured', 'warning', 'firing'],
    ['UpdateAvailable', 'info', 'firing'],
    ['KubePodNotReady', 'warning', 'pending'],
  ].map(([alertname, severity, state]) => ({
    name: alertname,
    type: 'alerting',
    alerts: [{ labels: { alertname, severity }, state, activeAt: ago(state === 'firing' ? UPGRADED : 1) }],
  }));
  cluster.logs['monitoring/prometheus/rules.json'] = JSON.stringify({ data: { groups: [{ rules }] } });
}

function addShop(cluster: TestCluster) {
  const web = new App(cluster, 'shop/web');
  const database = new App(cluster, 'shop/database', { nodes: ['worker-2'] });
  for (const app of [web, database]) app.service();
  web.route();
  touch(web.deployment, 40, 'spec.replicas');
  for (const pod of web.pods)
    web.log(
      pod,
      every(3, 90, ['GET /cart 200', 'GET /favicon.ico 404 not found', 'WARN login failed: invalid password']),
    );
  addObject(cluster, 'policy/v1 PodDisruptionBudget', 'shop/web', {
    spec: { minAvailable: 1, selector: { matchLabels: { app: 'web' } } },
    status: { currentHealthy: 2, desiredHealthy: 1, expectedPods: 2, disruptionsAllowed: 1 },
  });
  new App(cluster, 'shop/retired').scaleToZero();
  const job = addObject(cluster, 'batch/v1 Job', 'shop/report', { status: { failed: 1, succeeded: 1 } });
  setCondition(job, 'Complete', 'True', 55);
  const firstTry = addPod(cluster, 'shop/report-first', 60, {
    state: { terminated: { exitCode: 1, reason: 'Error', finishedAt: ago(58) } },
  });
  firstTry.status.phase = 'Failed';
  firstTry.metadata.ownerReferences = ownedBy(job);
  addWarning(cluster, firstTry, 59, 'Failed', 'Failed to pull image "registry.example.com/report:1": unexpected EOF');
  return { web, database };
}
