import { expect, test } from 'vitest';
import { describeCapacity } from '#analyzer/profile/capacity-text.ts';
import { readCapacity } from '#analyzer/profile/capacity.ts';
import { commandLine } from '../../support/cli.ts';
import { listOf, TestCluster, toYaml } from '../../support/cluster.ts';
import { writeFile, writeFolder } from '../../support/files.ts';
import { graphOf } from '../../support/memory-snapshot.ts';
import { addRunning, container, sizeNodes } from '../../support/sizing.ts';
import { addObject } from '../../support/workloads.ts';

const [Mi, Gi] = [2 ** 20, 2 ** 30];

function usageOf(spec, status = {}) {
  const graph = graphOf((cluster) =>
    Object.assign(addRunning(cluster, 'shop/web-0', 'worker-0', {}, spec).status, status),
  );
  const node = readCapacity(graph).nodes.find(({ name }) => name === 'worker-0');
  return [node.cpuRequestsMillicores, node.memoryRequestsBytes, node.cpuLimitsMillicores, node.memoryLimitsBytes];
}

const resized = { containerStatuses: [{ name: 'a', resources: { requests: { cpu: '300m' } } }] };

test.each([
  [
    'containers add up without a rounding error, and a limit stands in for a request',
    { containers: [container('a', { cpu: '0.1', memory: '1e8' }), container('b', { cpu: 0.2 }, { memory: '33Mi' })] },
    {},
    [300, 1e8 + 33 * Mi, 0, 33 * Mi],
  ],
  [
    'the largest init container counts, with the sidecars that started before it',
    {
      initContainers: [
        container('first', { cpu: '750m' }),
        container('sidecar', { cpu: '100m', memory: '1Gi' }, {}, { restartPolicy: 'Always' }),
        container('second', { cpu: '700m', memory: '1Mi' }),
      ],
      containers: [container('a', { cpu: '50m', memory: '2Gi' })],
    },
    {},
    [800, 3 * Gi, 0, 0],
  ],
  [
    'overhead counts, and for a limit only if there is one',
    { overhead: { cpu: '250m', memory: '120Mi' }, containers: [container('a', { cpu: '10m' }, { memory: '64Mi' })] },
    {},
    [260, 184 * Mi, 0, 184 * Mi],
  ],
  [
    'a figure for the whole pod wins',
    { resources: { requests: { cpu: '400m' } }, containers: [container('a', { cpu: '10m', memory: '1500m' })] },
    {},
    [400, 2, 0, 0],
  ],
  ['a pod that shrinks keeps what it has', { containers: [container('a', { cpu: '100m' })] }, resized, [300, 0, 0, 0]],
  [
    'a resize that cannot be done does not count',
    { containers: [container('a', { cpu: '90' })] },
    { ...resized, conditions: [{ type: 'PodResizePending', status: 'True', reason: 'Infeasible' }] },
    [300, 0, 0, 0],
  ],
  [
    'a pod that has ended holds nothing',
    { containers: [container('a', { cpu: '1' })] },
    { phase: 'Failed' },
    [0, 0, 0, 0],
  ],
])('%s', (_, spec, status, expected) => {
  expect(usageOf(spec, status)).toEqual(expected);
});

function shop() {
  const cluster = new TestCluster();
  sizeNodes(cluster);
  addObject(cluster, 'apps/v1 StatefulSet', 'shop/db');
  addRunning(cluster, 'shop/db-0', 'worker-0', { cpu: '1', memory: '4Gi' });
  addRunning(cluster, 'shop/db-1', 'worker-1', { cpu: '1', memory: '4Gi' });
  addRunning(cluster, 'ml/train-0', 'worker-0', { cpu: '2500m', memory: '6Gi', 'nvidia.com/gpu': '1' });
  addRunning(cluster, 'ml/train-1', '', { memory: '90Gi' }).status.phase = 'Pending';
  return cluster;
}

test('without pods, nothing is said to be free', () => {
  const capacity = readCapacity(graphOf(() => {}));
  expect([capacity.atLeast, describeCapacity(capacity)]).toEqual([true, 'What pods request is not known.']);
});

test('a gather gives lower bounds until a list of all pods is added to it', { tags: 'slow' }, () => {
  const { run, json } = commandLine();
  const [whole, platform] = [shop(), shop()];
  platform.objects = platform.objects.filter(({ metadata }) => !['shop', 'ml'].includes(metadata.namespace));
  addObject(platform, 'v1 PersistentVolume', 'data', { spec: { claimRef: { namespace: 'shop', name: 'data' } } });
  run(['import', writeFolder(platform.asGather()), '--case', 'c']);
  expect(json('capacity', '--case', 'c', '--json')).toMatchObject({ atLeast: true, missingNamespaces: ['shop'] });
  expect(run(['capacity', '--case', 'c']).stdout).toMatch(/request at least[^]*Those of shop were not collected/);

  const pods = toYaml(listOf(whole.objects.filter(({ metadata }) => metadata.namespace)));
  run(['import', writeFile('pods.yaml', pods), '--case', 'c', '--snapshot', '1']);
  const capacity = json('capacity', '--case', 'c', '--json', '--top', '2');
  expect(capacity).toMatchObject({
    atLeast: false,
    notCollected: [],
    topNamespaces: [{ name: 'shop', memoryRequestsBytes: 8 * Gi }, { name: 'ml' }],
    topWorkloads: [{ kind: 'StatefulSet', name: 'db', pods: 2 }, { name: 'train-0' }],
    unscheduled: { pods: 1, memoryRequestsBytes: 90 * Gi },
  });
  expect(capacity.nodes[3]).toMatchObject({
    name: 'worker-0',
    pods: 3,
    cpuRequestsMillicores: 3500,
    memoryRequestsBytes: 10 * Gi,
    cpuAllocatableMillicores: 4000,
    memoryAllocatableBytes: 16 * Gi,
    otherResources: [{ name: 'nvidia.com/gpu', requests: 1, allocatable: null }],
    evidence: { object: 'Node/worker-0', field: 'status.allocatable' },
  });
  const { stdout } = run(['capacity', '--case', 'c', '--node', 'worker-0', '--by', 'cpu', '--top', '1']);
  expect(stdout).toMatch(/█████████░ +87% +3\.5 cores of 4 cores .* 62% +10 GiB of 16 GiB[^]*BY CPU.*\nml /);
  expect(stdout).not.toMatch(/at least|worker-1/i);
  expect(run(['capacity', '--case', 'c', '--node', 'nowhere']).status).toBe(1);
});

test('a list of one node’s pods is not taken for all', { tags: 'slow' }, () => {
  const { run, json } = commandLine();
  const cluster = shop();
  cluster.objects = cluster.objects.filter(({ kind, spec }) => kind !== 'Pod' || spec.nodeName === 'worker-0');
  run(['import', writeFolder(cluster.asLists()), '--case', 'c']);
  expect(json('capacity', '--case', 'c', '--json').atLeast).toBe(true);
});
