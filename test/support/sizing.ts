import { ago, type TestCluster } from './cluster.ts';
import { addObject } from './workloads.ts';

/** Gives each node 4 cores, 16 GiB and a daemon, in three namespaces, so that a list of the pods counts as whole. */
export function sizeNodes(cluster: TestCluster) {
  const nodes = cluster.objects.filter(({ kind }) => kind === 'Node');
  for (const [position, node] of nodes.entries()) {
    const { name } = node.metadata;
    node.status.allocatable = { cpu: '4', memory: '16Gi', pods: '250' };
    node.metadata.labels['kubernetes.io/hostname'] = name;
    if (name.startsWith('master')) node.spec.taints = [{ key: 'node-role.kubernetes.io/master', effect: 'NoSchedule' }];
    const namespace = ['openshift-dns', 'openshift-multus', 'openshift-monitoring'][position % 3];
    addRunning(cluster, `${namespace}/daemon-${name}`, name, {}, {}, 'DaemonSet');
  }
}

export const container = (name: string, requests = {}, limits = {}, more = {}) => ({
  name,
  resources: { requests, limits },
  ...more,
});

export function addRunning(
  cluster: TestCluster,
  path: string,
  node: string,
  requests,
  spec = {},
  owner = 'StatefulSet',
) {
  const app = path.split('/')[1].replace(/-\d+$/, '');
  return addObject(
    cluster,
    'v1 Pod',
    path,
    { spec: { nodeName: node, containers: [container('app', requests)], ...spec }, status: { phase: 'Running' } },
    {
      creationTimestamp: ago(600),
      labels: { app },
      ownerReferences: [{ apiVersion: 'apps/v1', kind: owner, name: app }],
    },
  );
}

export function addBudget(
  cluster: TestCluster,
  path: string,
  rule,
  [expectedPods, currentHealthy, desiredHealthy],
  app = '',
) {
  const disruptionsAllowed = Math.max(0, currentHealthy - desiredHealthy);
  return addObject(cluster, 'policy/v1 PodDisruptionBudget', path, {
    spec: { selector: { matchLabels: { app: app || path.split('/')[1] } }, ...rule },
    status: { expectedPods, currentHealthy, desiredHealthy, disruptionsAllowed },
  });
}
