import { createHash } from 'node:crypto';
import { AUDIT_LOG, auditEvent, auditLog } from '../support/audit.ts';
import { ago, listOf, TestCluster, toYaml } from '../support/cluster.ts';
import { journalLine, klog } from '../support/logs.ts';
import type { Member } from './archive.ts';

const [NAMESPACES, PODS, EVENTS_PER_POD, LOG_LINES] = [60, 5, 30, 1200];
const STEPS = ['sync', 'list', 'watch', 'update', 'patch', 'reconcile', 'probe', 'mount', 'resolve', 'renew', 'drain'];
const THINGS = ['secret', 'lease', 'route', 'endpoint', 'volume', 'certificate', 'deployment'];
const CAUSES = ['connection refused', 'i/o timeout', 'context canceled', 'not found', 'the object has been modified'];

export const times = <T>(count: number, make: (number: number) => T) =>
  Array.from({ length: count }, (_, number) => make(number));
const hexOf = (seed: unknown) => createHash('md5').update(String(seed)).digest('hex');

/** About 110 MB in the proportions of a real gather, for a machine that has none. */
export function* madeGather(): Generator<Member> {
  yield* Object.entries(new TestCluster().asGather());
  const journal = times(40_000, (at) => journalLine(40_000 - at, `master-${at % 3}`, messageOf(at)));
  yield ['host_service_logs/masters/kubelet_service.log', journal.join('')];
  for (const namespace of times(NAMESPACES, (number) => `openshift-part-${number}`)) {
    const [folder, names] = [`namespaces/${namespace}`, times(PODS, (number) => `server-${number}`)];
    const pods = names.map((name) => podOf(namespace, name));
    const events = names.flatMap((name) => times(EVENTS_PER_POD, (number) => eventOf(namespace, name, number)));
    const configs = names.map((name) => objectOf('ConfigMap', namespace, name, { data: { ids: idsOf(namespace) } }));
    const services = names.map((name) =>
      objectOf('Service', namespace, name, { spec: { ports: [{ port: 443 }], selector: { app: name } } }),
    );
    for (const [kind, items] of Object.entries({ configmaps: configs, events, pods, services }))
      yield [`${folder}/core/${kind}.yaml`, toYaml(listOf(items))];
    for (const pod of pods) {
      const { name } = pod.metadata;
      yield [`${folder}/pods/${name}/${name}.yaml`, toYaml(pod)];
      yield [`${folder}/pods/${name}/server/server/logs/current.log`, logOf(namespace + name)];
    }
  }
}

/** 200,000 requests, one in ten of them a write. */
export function* madeAuditLogs(): Generator<Member> {
  yield* Object.entries(new TestCluster().asGather());
  const events = times(200_000, (at) => {
    const what = `${at % 10 === 0 ? 'update' : 'get'} configmaps team-${at % 97}/${THINGS[at % THINGS.length]}`;
    return auditEvent(200 - at / 1000, `system:serviceaccount:team-${at % 97}:default`, what, { ms: at % 991 });
  });
  yield [AUDIT_LOG, auditLog(events)];
}

function messageOf(number: number, seed = '') {
  const [step, thing] = [STEPS[number % STEPS.length], THINGS[number % THINGS.length]];
  return `"Began to ${step} the ${thing}" uid="${hexOf(seed + (number >> 2))}" attempt=${number % 5} address="10.0.${number % 251}.7:8443"`;
}

function logOf(seed: string) {
  const lineAt = (at: number) =>
    at % 17 === 0
      ? klog('E', LOG_LINES - at, `${messageOf(at, seed)} err="${CAUSES[at % CAUSES.length]}"`)
      : klog('I', LOG_LINES - at, messageOf(at, seed));
  return times(LOG_LINES, lineAt).join('');
}

const idsOf = (seed: string) => times(600, (number) => `${hexOf(seed + (number % 100))}\n`).join('');

/** Its keys are in Go's order, and it records their writer as an API server does. */
function objectOf(kind: string, namespace: string, name: string, rest: object) {
  const fieldsOf = (value: unknown) =>
    typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([key, child]) => [`f:${key}`, fieldsOf(child)]))
      : {};
  const managedFields = [{ fieldsV1: fieldsOf(rest), manager: 'kubelet', operation: 'Update', time: ago(600) }];
  const metadata = { creationTimestamp: ago(600), labels: { app: name }, managedFields, name, namespace };
  const fields = Object.entries({ apiVersion: 'v1', kind, metadata, ...rest });
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1))) as { metadata: typeof metadata };
}

function podOf(namespace: string, name: string) {
  const env = times(60, (number) => ({ name: `SETTING_${number}`, value: hexOf(number) }));
  const container = { env, image: 'registry.example.com/server:1', name: 'server', ports: [{ containerPort: 443 }] };
  return objectOf('Pod', namespace, name, {
    spec: { containers: [container], nodeName: 'master-0' },
    status: {
      conditions: [{ lastTransitionTime: ago(500), status: 'True', type: 'Ready' }],
      containerStatuses: [
        { name: 'server', ready: true, restartCount: 0, state: { running: { startedAt: ago(500) } } },
      ],
      phase: 'Running',
    },
  });
}

function eventOf(namespace: string, pod: string, number: number) {
  return objectOf('Event', namespace, `${pod}.${hexOf(number).slice(0, 16)}`, {
    count: 1,
    firstTimestamp: ago(170 - number),
    involvedObject: { apiVersion: 'v1', kind: 'Pod', name: pod, namespace },
    lastTimestamp: ago(170 - number),
    message: messageOf(number, namespace),
    reason: 'Progressed',
    source: { component: 'kubelet', host: 'master-0' },
    type: number % 10 === 0 ? 'Warning' : 'Normal',
  });
}
