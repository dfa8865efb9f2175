import {
  ago,
  file,
  listOf,
  logLine,
  machineConfig,
  MCO,
  renderedName,
  TestCluster,
  toYaml,
} from '../support/cluster.ts';
import { writeArchive, type Member } from './archive.ts';
import { madeOnce } from './inputs.ts';
import { times } from './made-gather.ts';

const PODS_IN_NAMESPACE = 100;

/** For each node it has 40 pods and 600 events, and two rendered configs for five. One pod in 50 and one node in 25 fail. */
export function largeCluster(nodes: number) {
  return clusterArchive(`cluster-${nodes}`, nodes, function* (namespace, pods) {
    yield [`namespaces/${namespace}/core/events.yaml`, toYaml(listOf(pods.flatMap(eventsOf)))];
  });
}

/** For each node it has 400 short logs. */
export function manyLogs(nodes: number) {
  const text = times(5, (number) => logLine(9 - number, `Served request ${number}`)).join('');
  return clusterArchive(`logs-${nodes}`, nodes, function* (_, pods) {
    for (const { metadata } of pods)
      yield* times(10, (at): Member => [logPath(metadata, `app-${at}`, 'current'), text]);
  });
}

export const logPath = ({ namespace, name }, container: string, run: string) =>
  `namespaces/${namespace}/pods/${name}/${container}/${container}/logs/${run}.log`;

function clusterArchive(
  name: string,
  nodes: number,
  filesOf: (namespace: string, pods: ReturnType<typeof podOf>[]) => Iterable<Member>,
) {
  function* members(): Generator<Member> {
    yield* Object.entries(clusterOf(nodes).asGather());
    for (let group = 0; group < (nodes * 40) / PODS_IN_NAMESPACE; group++) {
      const namespace = `team-${group}`;
      const numbers = times(PODS_IN_NAMESPACE, (number) => group * PODS_IN_NAMESPACE + number);
      const pods = numbers.map((number) => podOf(namespace, number, nodes));
      yield [`namespaces/${namespace}/core/pods.yaml`, toYaml(listOf(pods))];
      yield* filesOf(namespace, pods);
    }
  }
  return madeOnce(`${name}.tar.gz`, (path) => writeArchive(path, members()));
}

export function clusterOf(nodes: number) {
  const cluster = new TestCluster();
  const model = cluster.get('Node', 'worker-0');
  for (let number = 3; number < nodes; number++) {
    cluster.add({
      ...structuredClone(model),
      metadata: { ...structuredClone(model.metadata), name: `worker-${number}` },
    });
    if (number % 25 === 0) cluster.loseNode(`worker-${number}`, 30 + number);
  }
  for (let number = 0; number < nodes * 0.4; number++) {
    const files = times(60, (at) =>
      file(`/etc/unit-${at}.conf`, `revision ${at === number % 60 ? number : 0}\n`.repeat(100)),
    );
    const metadata = {
      creationTimestamp: ago(20_000 - number),
      annotations: { [`${MCO}/release-image-version`]: '4.16.20' },
    };
    cluster.add(machineConfig(renderedName('worker', String(number)), { files, metadata }));
  }
  return cluster;
}

function podOf(namespace: string, number: number, nodes: number) {
  const isFailing = number % 50 === 0;
  const state = isFailing ? { waiting: { reason: 'CrashLoopBackOff' } } : { running: { startedAt: ago(500) } };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `app-${number}`, namespace, creationTimestamp: ago(600), labels: { app: `app-${number % 7}` } },
    spec: { nodeName: `worker-${number % nodes}`, containers: [{ name: 'app', image: 'registry.example.com/app:1' }] },
    status: {
      phase: 'Running',
      conditions: [{ type: 'Ready', status: isFailing ? 'False' : 'True', lastTransitionTime: ago(500) }],
      containerStatuses: [{ name: 'app', ready: !isFailing, restartCount: isFailing ? 40 : 0, state }],
    },
  };
}

function eventsOf({ metadata: { name, namespace }, status }) {
  const isFailing = !status.containerStatuses[0].ready;
  return times(15, (number) => ({
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: `${name}.${number}`, namespace, creationTimestamp: ago(170) },
    involvedObject: { kind: 'Pod', name, namespace },
    type: isFailing || number === 0 ? 'Warning' : 'Normal',
    reason: isFailing ? 'BackOff' : 'Pulled',
    message: isFailing ? 'Back-off restarting failed container' : `Image ${number} is present`,
    count: 1 + number,
    firstTimestamp: ago(170),
    lastTimestamp: ago(number * 10),
  }));
}
