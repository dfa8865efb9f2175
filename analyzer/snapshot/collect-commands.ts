import { fillCommand } from '../text/template.ts';

/** What the customer runs for something that a snapshot lacks. */
export const COLLECT = {
  mustGather: 'oc adm must-gather',
  etcdLogs: 'oc adm inspect ns/openshift-etcd',
  connectivityChecks: 'oc get podnetworkconnectivitychecks -n openshift-network-diagnostics -o yaml',
  olm: 'oc get subscriptions.operators.coreos.com,csv,installplans,catalogsources -A -o yaml',
  clusterState: 'oc get clusterversion,co,nodes,mcp -o yaml',
};

const MCO = '-n openshift-machine-config-operator';
const DAEMON = `oc get pods ${MCO} -l k8s-app=machine-config-daemon --field-selector spec.nodeName={{node}} -o name`;

export function collectDaemonLog(node: string): string {
  return fillCommand(`oc logs ${MCO} -c machine-config-daemon "$(${DAEMON})"`, { node });
}

/** Of a pod, of a node, or else all. */
export function collectLogs(pod?: { namespace: string; name: string }, node?: string): string {
  if (pod) return fillCommand('oc logs {{name}} -n {{namespace}} --all-containers --timestamps', { ...pod });
  return node ? fillCommand('oc adm node-logs {{node}} -u kubelet', { node }) : COLLECT.mustGather;
}
