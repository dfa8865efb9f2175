import { ago, setCondition, type TestCluster } from './cluster.ts';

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

/** A TLS secret whose certificate has only as much structure as leads up to its dates. */
export function addCertificate(cluster: TestCluster, path: string, issuedMinutesAgo: number, minutesLeft: number) {
  const element = (tag: number, ...parts: Buffer[]) => {
    const content = Buffer.concat(parts);
    const length = content.length < 128 ? [content.length] : [0x82, content.length >> 8, content.length & 0xff];
    return Buffer.concat([Buffer.from([tag, ...length]), content]);
  };
  const time = (minutes: number) => element(0x17, Buffer.from(ago(minutes).replace(/^20|[-:T]/g, '')));
  const before = [element(0xa0, element(2)), element(2), element(0x30), element(0x30, Buffer.alloc(200))];
  const der = element(0x30, element(0x30, ...before, element(0x30, time(issuedMinutesAgo), time(-minutesLeft))));
  const pem = `-----BEGIN CERTIFICATE-----\n${der.toString('base64')}\n-----END CERTIFICATE-----\n`;
  return addObject(cluster, 'v1 Secret', path, { data: { 'tls.crt': btoa(pem) } });
}
