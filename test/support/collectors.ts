import { ago, listOf, toYaml } from './cluster.ts';
import type { Files } from './files.ts';

/** Made-up output of collectors other than must-gather, in the layouts that their source gives. */

export const IMAGE = 'must-gather.local.1/registry-example-com-vendor-sha256-0a1b';
export const TWO_TIMES = '2025-03-12 14:29:00.1 +0000 UTC m=+0.1\n2025-03-12 14:30:00.2 +0000 UTC m=+60.2\n';
export const CRASH = 'open /etc/driver/licence.conf: permission denied';

const stamped = (...lines: string[]) => lines.map((text) => `${ago(1)} ${text}\n`).join('');

/** A pod whose first container crashes, if `crashes`. */
function podOf(name: string, containers: string[], crashes = false) {
  const status = (container: string, at: number) => ({
    name: container,
    ready: !crashes || at > 0,
    restartCount: crashes && at === 0 ? 12 : 0,
    state: crashes && at === 0 ? { waiting: { reason: 'CrashLoopBackOff' } } : { running: { startedAt: ago(60) } },
    ...(crashes && at === 0 && { lastState: { terminated: { exitCode: 1, reason: 'Error', finishedAt: ago(1) } } }),
  });
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, namespace: 'accel', creationTimestamp: ago(60) },
    spec: { nodeName: 'gpu-0', containers: containers.map((container) => ({ name: container, image: 'x' })) },
    status: {
      phase: 'Running',
      conditions: [{ type: 'Ready', status: crashes ? 'False' : 'True', lastTransitionTime: ago(60) }],
      containerStatuses: containers.map(status),
    },
  };
}

/** One flat folder of tables, descriptions, YAML and logs. */
export function vendorGather(): Files {
  const [operator, driver] = [
    podOf('accel-operator-5d8f7-x2x4z', ['manager']),
    podOf('driver-b7k2p', ['driver'], true),
  ];
  const plugins = ['plugin-c4d5f', 'plugin-g6h7j', 'plugin-k8l9m'].map((name) => podOf(name, ['plugin']));
  const row = ({ metadata, status }) =>
    `${metadata.name.padEnd(29)}${status.containerStatuses[0].ready ? '1/1     Running            0 ' : '0/1     CrashLoopBackOff   12'}         60m\n`;
  const table = (pods) =>
    `NAME                         READY   STATUS             RESTARTS   AGE\n${pods.map(row).join('')}`;
  const described = ({ metadata }) =>
    `Name:             ${metadata.name}\nNamespace:        accel\nPriority:         0\nNode:             gpu-0/192.0.2.5\nLabels:           <none>\nAnnotations:      <none>\nStatus:           Running\nIP:               10.128.0.5\n`;
  return {
    'nodes.status': 'NAME    STATUS   ROLES    AGE   VERSION\ngpu-0   Ready    worker   40d   v1.29.9\n',
    'operator_pod.status': table([operator]),
    'operator_pod.yaml': toYaml(operator),
    'operator_pod.log': stamped('reconciling'),
    'operator_pod.previous.log': '',
    'operand_pods.status': table([operator, driver, ...plugins]),
    'operand_pods.yaml': toYaml(listOf([operator, driver, ...plugins])),
    'drivers.yaml': toYaml(listOf([])),
    ...Object.fromEntries(
      [driver, ...plugins].flatMap((pod) => [
        [`operand_pod_${pod.metadata.name}.descr`, described(pod)],
        [`operand_pod_${pod.metadata.name}.log`, stamped('starting')],
        [`operand_pod_${pod.metadata.name}.previous.log`, pod === driver ? stamped('starting', `fatal: ${CRASH}`) : ''],
      ]),
    ),
  };
}

const typedList = (kind: string, items: object[]) =>
  `${JSON.stringify({ kind: `${kind}List`, apiVersion: 'v1', metadata: {}, items: items.map((item) => ({ ...item, kind: undefined, apiVersion: undefined })) }, null, 4)}\n`;
const GPU_NODE = {
  metadata: { name: 'gpu-0' },
  status: { conditions: [{ type: 'Ready', status: 'True', lastHeartbeatTime: ago(0), lastTransitionTime: ago(900) }] },
};
const CRASHING = podOf('driver-b7k2p', ['driver', 'metrics'], true);

/** `kubectl cluster-info dump`, in the order in which it prints these without a folder to write to. */
export function clusterDump(): Files {
  const section = (container: string, text: string) =>
    `==== START logs for container ${container} of pod accel/driver-b7k2p ====\n${text}==== END logs for container ${container} of pod accel/driver-b7k2p ====\n`;
  return {
    'nodes.json': typedList('Node', [GPU_NODE]),
    'accel/events.json': typedList('Event', []),
    'accel/replication-controllers.json': typedList('ReplicationController', []),
    'accel/pods.json': typedList('Pod', [CRASHING]),
    'accel/driver-b7k2p/logs.txt':
      section('driver', `starting [\nfatal: ${CRASH}`) + section('metrics', 'error: no scrape target {\n'.repeat(4000)),
  };
}

export function supportBundle(): Files {
  return {
    'version.yaml': 'apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\nspec:\n  versionNumber: 0.100.0\n',
    'cluster-resources/nodes.json': typedList('Node', [GPU_NODE]),
    'cluster-resources/pods/accel.json': typedList('Pod', [CRASHING]),
    'cluster-resources/pods-errors.json': '["pods is forbidden"]',
    'cluster-resources/events/accel.json': typedList('Event', []),
    'cluster-resources/pods/logs/accel/driver-b7k2p/driver.log': '',
    'cluster-resources/pods/logs/accel/driver-b7k2p/driver-previous.log': `starting\nfatal: ${CRASH}\n`,
    'cluster-resources/pods/logs/accel/driver-b7k2p/metrics.log': 'listening\n',
  };
}
