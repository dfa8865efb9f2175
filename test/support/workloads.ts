import { ago, setCondition, type TestCluster } from './cluster.ts';
import { pem } from './pem.ts';

/** Objects beyond the control plane's own, for a `TestCluster`. */

export function addObject(cluster: TestCluster, type: string, path: string, rest = {}, metadata = {}) {
  const [apiVersion, kind] = type.split(' ');
  const [name, namespace] = path.split('/').reverse();
  return cluster.add({ apiVersion, kind, metadata: { name, namespace, ...metadata }, ...rest });
}

/** A pod on worker-0 that has not been ready for `minutes`, unless its container says that it is. */
export function addPod(cluster: TestCluster, path: string, minutes: number, container = {}) {
  const status = { name: 'app', ready: false, restartCount: 0, ...container };
  const rest = { spec: { nodeName: 'worker-0' }, status: { phase: 'Running', containerStatuses: [status] } };
  const pod = addObject(cluster, 'v1 Pod', path, rest, { creationTimestamp: ago(minutes) });
  setCondition(pod, 'Ready', status.ready ? 'True' : 'False', minutes);
  return pod;
}

export const waiting = (reason: string, message = '') => ({ state: { waiting: { reason, message } } });

export function addWarning(cluster: TestCluster, about, minutes: number, reason: string, message: string) {
  const { name, namespace } = about.metadata;
  return addObject(cluster, 'v1 Event', `${namespace}/${name}.${cluster.objects.length}`, {
    type: 'Warning',
    involvedObject: { kind: about.kind, name, namespace },
    firstTimestamp: ago(minutes),
    lastTimestamp: ago(minutes),
    reason,
    message,
  });
}

export function addAlert(cluster: TestCluster, alertname: string, state: string, severity = 'warning', labels = {}) {
  const alert = {
    labels: { alertname, severity, ...labels },
    annotations: { description: 'See it.' },
    state,
    activeAt: ago(60),
  };
  const rules = { data: { groups: [{ rules: [{ name: alertname, alerts: [alert] }] }] } };
  cluster.logs['monitoring/prometheus/rules.json'] = JSON.stringify(rules);
}

export function addCertificate(cluster: TestCluster, path: string, issuedMinutesAgo: number, minutesLeft: number) {
  const certificate = pem('server', -issuedMinutesAgo / (24 * 60), minutesLeft / (24 * 60));
  return addObject(cluster, 'v1 Secret', path, { data: { 'tls.crt': btoa(certificate) } });
}
