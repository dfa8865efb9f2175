import { ago, listOf, logLine, toYaml } from '../support/cluster.ts';
import { writeArchive, type Member } from './archive.ts';
import { madeOnce } from './inputs.ts';
import { clusterOf, logPath } from './large-cluster.ts';
import { times } from './made-gather.ts';

const [REPLICAS, NODES, NAMESPACES] = [5, 500, 4];

/** The reason that a container waits, or none for a pod that has no node; and the pod's event. */
const FAILURES = [
  ['CrashLoopBackOff', 'BackOff', () => 'Back-off restarting failed container'],
  ['ImagePullBackOff', 'Failed', (app) => `Failed to pull image "registry.example.com/${app}:1": manifest unknown`],
  ['CreateContainerConfigError', 'Failed', (app) => `Error: configmap "${app}" not found`],
  [null, 'FailedScheduling', () => "0/9 nodes are available: 9 node(s) didn't match Pod's node affinity/selector."],
] as const;

/** Every pod fails, in one of four ways. Its few namespaces grow with it, so that work by namespace cannot hide. */
export function failingCluster(pods: number) {
  function* members(): Generator<Member> {
    yield* Object.entries(clusterOf(NODES).asGather());
    for (const namespace of times(NAMESPACES, (number) => `team-${number}`)) {
      const apps = times(pods / NAMESPACES / REPLICAS, (number) => appOf(namespace, number));
      for (const list of Object.keys(apps[0]))
        yield [`namespaces/${namespace}/${list}.yaml`, toYaml(listOf(apps.flatMap((app) => app[list])))];
      for (const { metadata, status } of apps.flatMap((app) => app['core/pods'])) {
        const text = logLine(9, 'Starting') + logLine(8, `panic: open /etc/${metadata.labels.app}.conf: no such file`);
        if (status.containerStatuses[0]?.restartCount) yield [logPath(metadata, 'app', 'previous'), text];
      }
    }
  }
  return madeOnce(`failing-pods-${pods}.tar.gz`, (path) => writeArchive(path, members()));
}

function appOf(namespace: string, number: number) {
  const app = `app-${number}`;
  const [waiting, reason, messageOf] = FAILURES[number % FAILURES.length];
  const [labels, message] = [{ app }, messageOf(app)];
  const objectOf = (type: string, name: string, rest, owner?: [kind: string, name: string]) => {
    const [apiVersion, kind] = type.split(' ');
    const ownerReferences = owner && [{ apiVersion: 'apps/v1', kind: owner[0], name: owner[1], controller: true }];
    return {
      apiVersion,
      kind,
      metadata: { name, namespace, labels, creationTimestamp: ago(600), ownerReferences },
      ...rest,
    };
  };
  const envFrom = waiting === 'CreateContainerConfigError' ? [{ configMapRef: { name: app } }] : [];
  const spec = {
    containers: [{ name: 'app', image: `registry.example.com/${app}:1`, envFrom }],
    nodeSelector: waiting ? {} : { disk: app },
  };
  const workload = {
    spec: { replicas: REPLICAS, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
    status: { replicas: REPLICAS, unavailableReplicas: REPLICAS },
  };
  const restartCount = waiting === 'CrashLoopBackOff' ? 40 : 0;
  const condition = waiting ? { type: 'Ready' } : { type: 'PodScheduled', reason: 'Unschedulable', message };
  const status = {
    phase: restartCount ? 'Running' : 'Pending',
    conditions: [{ ...condition, status: 'False', lastTransitionTime: ago(500) }],
    containerStatuses: waiting
      ? [{ name: 'app', ready: false, restartCount, state: { waiting: { reason: waiting } } }]
      : [],
  };
  const pods = times(REPLICAS, (replica) => {
    const nodeName = waiting ? `worker-${(number * REPLICAS + replica) % NODES}` : undefined;
    return objectOf('v1 Pod', `${app}-7d9f-${replica}`, { spec: { ...spec, nodeName }, status }, [
      'ReplicaSet',
      `${app}-7d9f`,
    ]);
  });
  const told = { type: 'Warning', reason, message, count: 30, firstTimestamp: ago(170), lastTimestamp: ago(1) };
  return {
    'apps/deployments': objectOf('apps/v1 Deployment', app, workload),
    'apps/replicasets': objectOf('apps/v1 ReplicaSet', `${app}-7d9f`, workload, ['Deployment', app]),
    'core/configmaps': [],
    'core/services': objectOf('v1 Service', app, { spec: { selector: labels, ports: [{ port: 80 }] } }),
    'core/pods': pods,
    'core/events': pods.map(({ metadata: { name } }) =>
      objectOf('v1 Event', `${name}.1`, { involvedObject: { kind: 'Pod', name, namespace }, ...told }),
    ),
  };
}
