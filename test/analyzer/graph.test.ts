import { expect, test } from 'vitest';
import { neighboursOf } from '#analyzer/graph/neighbours.ts';
import { canReach } from '#analyzer/graph/reach.ts';
import { describeRef, KINDS, refTo } from '#analyzer/manifests/refs.ts';
import { App } from '../support/application.ts';
import { graphOf } from '../support/memory-snapshot.ts';
import { addObject } from '../support/workloads.ts';

const graph = graphOf((cluster) => {
  const volumes = ['tls', 'gone'].map((secretName) => ({ name: secretName, secret: { secretName } }));
  const env = [{ name: 'DB_HOST', value: 'db' }];
  new App(cluster, 'shop/web', { volumes, serviceAccountName: 'web', container: { env } }).service();
  new App(cluster, 'shop/db').service();
  new App(cluster, 'openshift-console/console');
  addObject(cluster, 'v1 Secret', 'shop/tls');
  addObject(cluster, 'v1 ResourceQuota', 'shop/team');
  addObject(cluster, 'example.com/v1 Kettle', 'shop/tea', {
    spec: { water: { credentialsSecretRef: { name: 'tls' } } },
  });
  cluster.get('ClusterOperator', 'dns').status.relatedObjects = [
    { group: 'example.com', resource: 'kettles', name: '' },
  ];
});
const POD = refTo(KINDS.pod, 'web-abc-0', 'shop');
const neighbours = (ref) =>
  neighboursOf(ref, graph).map(({ role, ref, presence }) => `${role}: ${describeRef(ref)} ${presence}`);

test('what is absent is never confused with what was not collected', () => {
  expect(neighbours(POD)).toEqual([
    'Owner: ReplicaSet/shop/web-abc present',
    'Node: Node/worker-0 present',
    'Secret: Secret/shop/tls present',
    'Secret: Secret/shop/gone absent',
    'Service account: ServiceAccount/shop/web not-collected',
    'Uses: Service/shop/db present',
    'Quota: ResourceQuota/shop/team present',
    'Service: Service/shop/web present',
  ]);
});

test('edges are followed backwards, also from a custom kind', () => {
  expect(neighbours(refTo(KINDS.secret, 'tls', 'shop')).sort()).toEqual([
    'Used by: Deployment/shop/web present',
    'Used by: Kettle/shop/tea present',
  ]);
});

test('a related object without a name means all of that kind', () => {
  expect(graph.from(refTo(KINDS.operator, 'dns'), 'manages').map(({ to }) => to.name)).toEqual(['tea']);
});

test.each([
  [refTo(KINDS.node, 'worker-0'), POD, true],
  [refTo(KINDS.node, 'worker-1'), POD, false],
  [POD, refTo(KINDS.operator, 'console'), false],
  [refTo(KINDS.operator, 'ingress'), refTo(KINDS.operator, 'console'), true],
  [refTo(KINDS.deployment, 'console', 'openshift-console'), refTo(KINDS.operator, 'ingress'), false],
])('whether %j can reach %j', (cause, effect, expected) => {
  expect(canReach(graph, cause, effect)).toBe(expected);
});
