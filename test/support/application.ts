import { ago, setCondition, type TestCluster } from './cluster.ts';
import { addObject, addWarning, waiting } from './workloads.ts';

/** Applications for a `TestCluster`, and the ways in which they fail. */

const LISTED = ['core/pods', 'core/secrets', 'core/configmaps', 'core/services', 'core/persistentvolumeclaims'];

/** Records that a client set a dotted field, `minutes` before collection. */
export function touch(object, minutes: number, field: string, manager = 'kubectl-edit') {
  const fieldsV1 = field.split('.').reduceRight((inner, key) => ({ [`f:${key}`]: inner }), {});
  (object.metadata.managedFields ??= []).push({ manager, operation: 'Update', time: ago(minutes), fieldsV1 });
  return object;
}

export const ownedBy = ({ apiVersion, kind, metadata }) => [{ apiVersion, kind, name: metadata.name }];

/** A healthy Deployment with a pod on each of `nodes`, in a namespace that was collected whole. */
export class App {
  readonly cluster: TestCluster;
  readonly deployment;
  readonly set;
  readonly pods;

  constructor(cluster: TestCluster, path: string, { nodes = ['worker-0', 'worker-1'], container = {}, ...spec } = {}) {
    const [namespace, name] = path.split('/');
    const [labels, old] = [{ app: name }, { creationTimestamp: ago(5000) }];
    const ports = [{ name: 'http', containerPort: 8080 }];
    const template = () => ({
      metadata: { labels },
      spec: structuredClone({
        containers: [{ name, image: `registry.example.com/${name}:1`, ports, ...container }],
        ...spec,
      }),
    });
    const replicas = nodes.length;
    const counted = () => ({
      spec: { replicas, template: template() },
      status: { replicas, readyReplicas: replicas, updatedReplicas: replicas },
    });
    this.cluster = cluster;
    this.deployment = addObject(cluster, 'apps/v1 Deployment', path, counted(), old);
    this.set = addObject(cluster, 'apps/v1 ReplicaSet', `${path}-abc`, counted(), {
      ...old,
      ownerReferences: ownedBy(this.deployment),
    });
    this.pods = nodes.map((nodeName, at) => {
      const status = {
        phase: 'Running',
        containerStatuses: [{ name, ready: true, restartCount: 0, state: { running: {} } }],
      };
      const metadata = { ...old, labels, ownerReferences: ownedBy(this.set) };
      return addObject(
        cluster,
        'v1 Pod',
        `${path}-abc-${at}`,
        { spec: { ...template().spec, nodeName }, status },
        metadata,
      );
    });
    for (const list of LISTED) cluster.logs[`namespaces/${namespace}/${list}.yaml`] = 'items: []\n';
  }

  service(spec = {}) {
    const { name, namespace } = this.deployment.metadata;
    const ports = [{ name: 'http', port: 80, targetPort: 'http' }];
    return addObject(this.cluster, 'v1 Service', `${namespace}/${name}`, {
      spec: { selector: { app: name }, ports, ...spec },
    });
  }

  route(spec = {}) {
    const { name, namespace } = this.deployment.metadata;
    return addObject(this.cluster, 'route.openshift.io/v1 Route', `${namespace}/${name}`, {
      spec: { host: 'shop.example.com', to: { name }, ...spec },
    });
  }

  notReady(minutes: number, container = {}, pods = this.pods) {
    for (const pod of pods) {
      Object.assign(pod.status.containerStatuses[0], { ready: false }, container);
      setCondition(pod, 'Ready', 'False', minutes);
    }
    for (const { status } of [this.deployment, this.set]) status.readyReplicas -= pods.length;
    return this;
  }

  crash(minutes: number, lines: string[], ended = {}, pods = this.pods) {
    const lastState = { terminated: { exitCode: 1, reason: 'Error', finishedAt: ago(2), ...ended } };
    for (const pod of pods)
      this.log(
        pod,
        lines.map((line) => [2, line]),
        'previous',
      );
    return this.notReady(minutes, { ...waiting('CrashLoopBackOff'), restartCount: 4, lastState }, pods);
  }

  cannotStart(minutes: number, reason = 'ContainerCreating') {
    for (const pod of this.pods) pod.status.phase = 'Pending';
    return this.notReady(minutes, waiting(reason));
  }

  unscheduled(minutes: number, message = '0/6 nodes are available', pods = this.pods) {
    this.notReady(minutes, {}, pods);
    for (const pod of pods) {
      delete pod.spec.nodeName;
      pod.metadata.creationTimestamp = ago(minutes);
      pod.status = { phase: 'Pending' };
      setCondition(pod, 'PodScheduled', 'False', minutes, message, 'Unschedulable');
    }
    return this;
  }

  refused(minutes: number, message: string) {
    this.withoutPods();
    setCondition(this.deployment, 'ReplicaFailure', 'True', minutes, message, 'FailedCreate');
    return this;
  }

  withoutPods() {
    for (const { metadata } of this.pods) this.cluster.remove('Pod', metadata.name);
    for (const object of [this.deployment, this.set]) object.status = { replicas: 0 };
    return this;
  }

  scaleToZero() {
    for (const { spec } of [this.deployment, this.set]) spec.replicas = 0;
    return this.withoutPods();
  }

  warn(minutes: number, reason: string, message: string, pods = this.pods) {
    for (const pod of pods) addWarning(this.cluster, pod, minutes, reason, message);
    return this;
  }

  log({ metadata: { namespace, name }, spec }, lines: [minutes: number, text: string][], run = 'current') {
    const container = spec.containers[0].name;
    const path = `namespaces/${namespace}/pods/${name}/${container}/${container}/logs/${run}.log`;
    this.cluster.logs[path] = lines.map(([minutes, text]) => `${ago(minutes)} ${text}\n`).join('');
  }
}

/** The same line once a minute, from `first` to `last` minutes before collection. */
export const repeated = (text: string, first: number, last = 0): [number, string][] =>
  Array.from({ length: first - last + 1 }, (_, at) => [first - at, text]);
