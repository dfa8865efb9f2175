import { dump } from 'js-yaml';
import { createHash } from 'node:crypto';
import { pluralOf } from '#analyzer/manifests/refs.ts';

export const MCO = 'machineconfiguration.openshift.io';
export const COLLECTED = Date.parse('2025-03-12T14:30:00Z');

/** The time this many minutes before collection. */
export const ago = (minutes: number) => new Date(COLLECTED - minutes * 60_000).toISOString().replace('.000', '');
export const renderedName = (pool: string, seed: string) =>
  `rendered-${pool}-${createHash('md5')
    .update(pool + seed)
    .digest('hex')}`;
export const toYaml = (value) =>
  dump(value, { seqNoIndent: true, lineWidth: 120, sortKeys: true, noRefs: true, skipInvalid: true });
export const listOf = (items) => ({ apiVersion: 'v1', items, kind: 'List', metadata: { resourceVersion: '' } });

export const dataUrl = (text: string) => `data:,${encodeURIComponent(text)}`;
export const file = (path: string, text: string, more = {}) => ({
  path,
  mode: 420,
  contents: { source: dataUrl(text) },
  ...more,
});

export function machineConfig(
  name: string,
  { files = [], units = [], users = undefined, version = '3.4.0', metadata = {}, ...spec } = {},
) {
  return {
    apiVersion: `${MCO}/v1`,
    kind: 'MachineConfig',
    metadata: { name, creationTimestamp: ago(9000), ...metadata },
    spec: {
      config: { ignition: { version }, storage: { files }, systemd: { units }, passwd: users && { users } },
      ...spec,
    },
  };
}

export function setCondition(object, type: string, status: string, minutes: number, message = '', reason = '') {
  const condition = { type, status, lastTransitionTime: ago(minutes), message, reason };
  const conditions = (object.status.conditions ??= []);
  const existing = conditions.find((other) => other.type === type);
  if (existing) Object.assign(existing, condition);
  else conditions.push(condition);
}

/** A klog line as the kubelet stores it. */
export function logLine(minutes: number, text: string) {
  const time = ago(minutes).slice(0, -1);
  return `${time}.000000000Z E${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11)}.000000       1 main.go:1] ${text}\n`;
}

const OPERATORS = [
  'authentication',
  'console',
  'dns',
  'etcd',
  'ingress',
  'kube-apiserver',
  'machine-config',
  'monitoring',
  'network',
  'openshift-apiserver',
];

/** A small healthy cluster that a test then breaks. */
export class TestCluster {
  objects = [];
  logs: Record<string, string> = {};

  constructor({ version = '4.16.20', platform = 'None', id = '0b1c2d3e-0000-4000-8000-000000000001' } = {}) {
    const config = (kind: string, name: string, rest) =>
      this.add({
        apiVersion: 'config.openshift.io/v1',
        kind,
        metadata: { name, creationTimestamp: ago(9000) },
        ...rest,
      });
    const history = [{ version, state: 'Completed', startedTime: ago(9000), completionTime: ago(8950) }];
    setCondition(
      config('ClusterVersion', 'version', { spec: { clusterID: id }, status: { history } }),
      'Available',
      'True',
      8950,
    );
    config('Infrastructure', 'cluster', { status: { platform } });
    for (const name of OPERATORS) {
      const operator = config('ClusterOperator', name, { status: { versions: [{ name: 'operator', version }] } });
      for (const type of ['Available', 'Progressing', 'Degraded'])
        setCondition(operator, type, type === 'Available' ? 'True' : 'False', 8950);
    }
    for (const pool of ['master', 'worker']) this.addPool(pool, version);
  }

  private addPool(name: string, version: string) {
    const files = [file('/etc/chrony.conf', 'server ntp1.example.com\n')];
    const rendered = renderedName(name, 'old');
    this.add(machineConfig(`00-${name}`, { files, metadata: { labels: { [`${MCO}/role`]: name } } }));
    this.add(
      machineConfig(rendered, { files, metadata: { annotations: { [`${MCO}/release-image-version`]: version } } }),
    );
    const configuration = () => ({ name: rendered, source: [{ name: `00-${name}` }] });
    const pool = this.add({
      apiVersion: `${MCO}/v1`,
      kind: 'MachineConfigPool',
      metadata: { name, creationTimestamp: ago(9000) },
      spec: {
        configuration: configuration(),
        nodeSelector: { matchLabels: { [`node-role.kubernetes.io/${name}`]: '' } },
      },
      status: {
        configuration: configuration(),
        machineCount: 3,
        readyMachineCount: 3,
        updatedMachineCount: 3,
        degradedMachineCount: 0,
      },
    });
    for (const type of ['Updated', 'Updating', 'Degraded'])
      setCondition(pool, type, type === 'Updated' ? 'True' : 'False', 8950);
    for (const node of [0, 1, 2].map((number) => `${name}-${number}`)) {
      this.add({
        apiVersion: 'v1',
        kind: 'Node',
        metadata: {
          name: node,
          creationTimestamp: ago(9000),
          labels: { [`node-role.kubernetes.io/${name}`]: '' },
          annotations: {
            [`${MCO}/currentConfig`]: rendered,
            [`${MCO}/desiredConfig`]: rendered,
            [`${MCO}/state`]: 'Done',
          },
        },
        spec: {},
        status: {
          conditions: [{ type: 'Ready', status: 'True', lastHeartbeatTime: ago(0), lastTransitionTime: ago(8950) }],
          nodeInfo: { kubeletVersion: 'v1.29.9' },
        },
      });
    }
  }

  add(object) {
    this.objects.push(object);
    return object;
  }

  get(kind: string, name: string) {
    return this.objects.find((object) => object.kind === kind && object.metadata.name === name);
  }

  remove(kind: string, name: string) {
    this.objects = this.objects.filter((object) => object !== this.get(kind, name));
  }

  annotate(node: string, annotations: Record<string, string>) {
    for (const [key, value] of Object.entries(annotations))
      this.get('Node', node).metadata.annotations[`${MCO}/${key}`] = value;
  }

  degrade(operator: string, minutes: number, message: string) {
    setCondition(this.get('ClusterOperator', operator), 'Degraded', 'True', minutes, message);
  }

  startUpgrade(version: string) {
    this.get('ClusterVersion', 'version').status.history.unshift({ version, state: 'Partial', startedTime: ago(200) });
  }

  /** Fails the nodes' update, and has their pool and the operator repeat it as the real ones do. */
  failUpdate(nodes: string[], reason: string, minutes = 90) {
    const poolName = nodes[0].split('-')[0];
    const pool = this.get('MachineConfigPool', poolName);
    for (const node of nodes) this.annotate(node, { state: 'Degraded', reason });
    setCondition(
      pool,
      'NodeDegraded',
      'True',
      minutes,
      nodes.map((node) => `Node ${node} is reporting: ${JSON.stringify(reason)}`).join(', '),
    );
    setCondition(pool, 'Degraded', 'True', minutes);
    Object.assign(pool.status, { degradedMachineCount: nodes.length, updatedMachineCount: 3 - nodes.length });
    this.degrade(
      'machine-config',
      minutes - 10,
      `error during syncRequiredMachineConfigPools: error pool ${poolName} is not ready, retrying.`,
    );
  }

  loseNode(name: string, minutes: number, { cordoned = false } = {}) {
    const node = this.get('Node', name);
    setCondition(node, 'Ready', 'Unknown', minutes, 'Kubelet stopped posting node status.', 'NodeStatusUnknown');
    node.status.conditions[0].lastHeartbeatTime = ago(minutes);
    if (cordoned) node.spec.unschedulable = true;
  }

  /** Adds a pod of the Machine Config Operator with its log. A daemon's pod needs its node. */
  addLog(container: string, text: string, node?: string) {
    const [namespace, name] = ['openshift-machine-config-operator', `${container}-${node ?? 'abcde'}`];
    const ownerReferences = [{ apiVersion: 'apps/v1', kind: node ? 'DaemonSet' : 'ReplicaSet', name: container }];
    this.add({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name, namespace, ownerReferences },
      spec: { nodeName: node ?? 'master-0' },
    });
    const path = `namespaces/${namespace}/pods/${name}/${container}/${container}/logs/current.log`;
    this.logs[path] = text;
    return path;
  }

  /** In the layout of a must-gather. */
  asGather() {
    const files = {
      timestamp: `${ago(0).replace('T', ' ').slice(0, -1)}.5 +0000 UTC m=+1.5\n`,
      version: 'openshift/must-gather\n',
      ...this.logs,
    };
    for (const object of this.objects) {
      const { name, namespace } = object.metadata;
      const group = object.apiVersion.includes('/') ? object.apiVersion.split('/')[0] : 'core';
      const folder = namespace ? `namespaces/${namespace}` : 'cluster-scoped-resources';
      files[`${folder}/${group}/${pluralOf(object.kind)}/${name}.yaml`] = toYaml(object);
    }
    return files;
  }

  /** As the output of `oc get KIND -o yaml`, a file for each kind. */
  asLists() {
    return Object.fromEntries(
      [...Map.groupBy(this.objects, ({ kind }) => kind)].map(([kind, items]) => [
        `${pluralOf(kind)}.yaml`,
        toYaml(listOf(items)),
      ]),
    );
  }
}
