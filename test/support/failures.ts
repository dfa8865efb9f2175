import { ago, logLine, MCO, renderedName, setCondition, type TestCluster } from './cluster.ts';

/** Five failures from real tickets, as each would appear in an archive. */

const MASTERS = ['master-0', 'master-1', 'master-2'];

export function bootstrapMismatch(cluster: TestCluster, noProxy: string) {
  cluster.get('ClusterVersion', 'version').status.history[0].state = 'Partial';
  cluster.add({
    apiVersion: 'config.openshift.io/v1',
    kind: 'Proxy',
    metadata: { name: 'cluster' },
    status: { noProxy },
  });
  const served = renderedName('master', 'bootstrap');
  for (const node of MASTERS) cluster.annotate(node, { currentConfig: served, desiredConfig: served });
  cluster.failUpdate(MASTERS, `machineconfig.${MCO} "${served}" not found`);
}

export function nodesLostInUpgrade(cluster: TestCluster) {
  cluster.startUpgrade('4.17.3');
  for (const node of ['master-1', 'worker-1']) {
    cluster.annotate(node, { state: 'Working', desiredConfig: renderedName(node.split('-')[0], 'new') });
    cluster.loseNode(node, 95, { cordoned: true });
  }
  cluster.degrade(
    'monitoring',
    85,
    'updating DaemonSet object failed: waiting for DaemonSetRollout of openshift-monitoring/node-exporter: got 2 unavailable nodes',
  );
  cluster.degrade(
    'machine-config',
    85,
    'during waitForDaemonsetRollout: Daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 4, unavailable: 2)',
  );
  cluster.degrade(
    'network',
    83,
    'DaemonSet "openshift-multus/multus" rollout is not making progress - last change 2025-03-12T12:55:00Z',
  );
  cluster.degrade('dns', 88, 'DNS default is degraded');
  cluster.degrade('etcd', 92, 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy');
  cluster.degrade(
    'openshift-apiserver',
    90,
    'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver',
  );
}

export function podNetworkBroken(cluster: TestCluster, resolver = '172.30.0.10') {
  const unavailable = (name, minutes, message) =>
    setCondition(cluster.get('ClusterOperator', name), 'Available', 'False', minutes, message);
  unavailable(
    'authentication',
    600,
    `OAuthVersionRouteAvailable: HTTP request to "https://oauth-openshift.apps.example.com/healthz" failed: dial tcp: lookup oauth-openshift.apps.example.com on ${resolver}:53: read udp 10.128.0.20:40000->${resolver}:53: i/o timeout`,
  );
  unavailable(
    'openshift-apiserver',
    130,
    'APIServicesAvailable: "image.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)',
  );
  unavailable('console', 598, 'DeploymentAvailable: 0 pods available for console deployment');
}

export function onDiskStateUnexpected(cluster: TestCluster) {
  const config = renderedName('worker', 'old');
  cluster.failUpdate(
    ['worker-0', 'worker-1'],
    `during bootstrap: unexpected on-disk state validating against ${config}`,
  );
  return config;
}

export const TEMPLATE_ERROR =
  'failed to create MachineConfig for role master: failed to execute template: executing "/etc/mcc/templates/common/vsphere/files/vsphere-NetworkManager-kni-conf.yaml" at <.Infra.Status.PlatformStatus.VSphere>: nil pointer evaluating *v1.Infrastructure.Status';

export function vsphereTemplateFails(cluster: TestCluster) {
  cluster.startUpgrade('4.4.5');
  cluster.degrade(
    'machine-config',
    100,
    'controllerconfig is not completed: ControllerConfig has not completed: completed(false) running(false) failing(true)',
  );
  return cluster.addLog(
    'machine-config-controller',
    `${ago(120)} starting\n${logLine(2, TEMPLATE_ERROR)}${logLine(1, TEMPLATE_ERROR)}`,
  );
}
