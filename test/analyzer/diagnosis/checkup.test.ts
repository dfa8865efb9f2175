import { expect, test } from 'vitest';
import { readCheckup } from '#analyzer/diagnosis/checkup.ts';
import { neighbourhoodOf } from '#analyzer/graph/neighbourhood.ts';
import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
import { App } from '../../support/application.ts';
import { ago } from '../../support/cluster.ts';
import { diagnoseCluster, graphOf } from '../../support/memory-snapshot.ts';
import { addObject, addWarning } from '../../support/workloads.ts';

const checkupOf = (change) => readCheckup(graphOf(change), diagnoseCluster(change));

function addInstaller(cluster, name: string, minutes: number) {
  const state = { terminated: { exitCode: 1, reason: 'Error', finishedAt: ago(minutes) } };
  const status = { phase: 'Failed', containerStatuses: [{ name: 'installer', state }] };
  const spec = { nodeName: 'master-0', containers: [{ name: 'installer' }] };
  return addObject(cluster, 'v1 Pod', `openshift-etcd/${name}`, { spec, status });
}

test('lists pods, then their events, then the rest, and leaves out what failed long ago', () => {
  const { unhealthy, endedEarlier, failingPods } = checkupOf((cluster) => {
    const app = new App(cluster, 'shop/web', { nodes: ['worker-0'] });
    app.crash(30, ['fatal: cannot log in to https://admin:hunter2secret@db.example.com']);
    app.warn(1, 'BackOff', 'Back-off restarting failed container');
    addWarning(cluster, addInstaller(cluster, 'installer-3-master-0', 300), 299, 'InstallerFailed', 'timed out');
  });
  expect(unhealthy.map(({ ref, about, state }) => `${ref.kind} ${about.name} ${state}`)).toEqual([
    'Pod web-abc-0 CrashLoopBackOff',
    'Event web-abc-0 BackOff',
    'Deployment web 0 of 1 ready',
  ]);
  expect(unhealthy[0].message).toMatch(/cannot log in to https:..admin:<masked>@/);
  expect([endedEarlier, failingPods]).toEqual([1, 1]);
});

test('a Ready node whose pods all fail is not fine, and one with a single failing pod is', () => {
  const { nodes, fine } = checkupOf((cluster) => {
    for (const name of ['web', 'api', 'cache']) {
      const app = new App(cluster, `shop/${name}`);
      app.notReady(30, {}, app.pods.slice(1));
    }
    new App(cluster, 'shop/batch', { nodes: ['worker-0'] }).crash(30, ['panic: no input']);
  });
  expect(nodes.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
    { name: 'worker-0', failingPods: 1, isShared: false },
    { name: 'worker-1', failingPods: 3, isShared: true },
  ]);
  expect(fine).toEqual(expect.arrayContaining(['5 of 6 nodes', '3 of 7 pods']));
});

test('what was not collected is never called fine', () => {
  expect(checkupOf(() => {}).fine.join()).toMatch(/^All 6 nodes,All \d+ operators,2 pools$/);
});

test('neighbours fold by relation and state, with the failing ones first', () => {
  const graph = graphOf((cluster) => {
    const app = new App(cluster, 'shop/web', { nodes: Array(202).fill('worker-0') });
    app.crash(30, [], {}, app.pods.slice(2)).service();
  });
  const around = (ref) =>
    neighbourhoodOf(graph.object(ref), graph).map(({ side, objects, count, state }) => [
      side,
      objects[0].kind,
      count,
      state,
    ]);
  expect(around(refTo(KINDS.service, 'web', 'shop'))).toEqual([
    ['self', 'Service', 1, ''],
    ['before', 'Pod', 200, 'CrashLoopBackOff'],
    ['before', 'Endpoints', 1, 'not collected'],
    ['before', 'Pod', 2, 'Running'],
  ]);
  expect(around(refTo(KINDS.node, 'worker-0'))).toContainEqual(['after', 'Pod', 200, 'CrashLoopBackOff']);
});
