import { beforeAll, expect, test } from 'vitest';
import { KINDS, refTo } from '../../../analyzer/manifests/refs.ts';
import { openLibrary } from '../../support/library.ts';
import { INGRESS, PASSWORD, shopCluster } from '../../support/shop.ts';
import { addObject } from '../../support/workloads.ts';

const { api, importFiles } = openLibrary();
const CRASHING = refTo(KINDS.pod, 'router-6d5-zzzzz', INGRESS);
let id: string;

beforeAll(async () => {
  const cluster = shopCluster();
  const ownerReferences = [{ apiVersion: 'apps/v1', kind: 'Deployment', name: 'router', uid: 'an-earlier-one' }];
  addObject(cluster, 'apps/v1 ReplicaSet', `${INGRESS}/router-orphan`, {}, { ownerReferences });
  ({ id } = await importFiles(cluster.asGather()));
});

async function pageOf(kind, query = {}, range = {}, snapshotId = id) {
  for (;;) {
    const { table } = await api.resourcePage(snapshotId, kind, query, { first: 0, count: 50, ...range });
    if (table !== 'pending') return table;
  }
}

const namesIn = async (...asked) => (await pageOf(...asked)).rows.map(({ ref }) => ref.name.slice(-5));

async function dependantsOf(ref) {
  const groups = await api.objectDependants(id, ref);
  return Object.fromEntries(groups.map(({ title, rows }) => [title, rows.map((row) => row.ref.name)]));
}

test('rows are filtered, sorted and paged by the service, with the worst first', async () => {
  expect(await namesIn(null)).toEqual(['zzzzz', 'aaaaa']);
  expect(await namesIn(KINDS.pod, { sort: { column: 0, descending: false } })).toEqual(['aaaaa', 'zzzzz']);
  expect(await namesIn(KINDS.pod, { node: 'worker-0', labels: 'app in (router)' })).toEqual(['aaaaa']);
  expect(await namesIn(KINDS.pod, { text: 'crashloop INGRESS' })).toEqual(['zzzzz']);
  expect(await namesIn(KINDS.pod, { troubled: true })).toEqual(['zzzzz']);
  expect(await namesIn(KINDS.pod, { namespace: 'shop' })).toEqual([]);
  expect(await pageOf(KINDS.pod, {}, { first: 1, open: CRASHING })).toMatchObject({
    matching: 2,
    openPosition: 0,
    rows: [{ health: 'ok' }],
  });
});

test('a kind without its definition shows what its conditions say, and one that is absent says so', async () => {
  const { rows } = await pageOf({ group: 'shop.example.com', kind: 'Pot' });
  expect([rows[0].health, ...rows[0].cells.slice(0, 2)]).toEqual(['bad', 'clay', 'Ready=False']);
  expect(await pageOf({ group: 'batch', kind: 'Job' })).toBe('absent');
});

test('secrets reach the window only when they are revealed', async () => {
  const sent = async (reveal: boolean) =>
    [await api.objectDetail(id, CRASHING, reveal), await api.objectEvents(id, CRASHING, reveal)].map((answer) =>
      JSON.stringify(answer).includes(PASSWORD),
    );
  expect([await sent(false), await sent(true)]).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(JSON.stringify(await pageOf(KINDS.event))).toContain('admin:<masked>@');
});

test('operators, nodes, deployments and services lead to their pods', async () => {
  const Pods = ['router-6d5-zzzzz', 'router-6d5-aaaaa'];
  expect(await dependantsOf(refTo(KINDS.operator, 'ingress'))).toEqual({ Pods });
  expect(await dependantsOf(refTo({ group: '', kind: 'Service' }, 'router', INGRESS))).toEqual({ Pods });
  expect(await dependantsOf(refTo({ group: 'apps', kind: 'Deployment' }, 'router', INGRESS))).toEqual({
    Pods,
    'Owns: ReplicaSet': ['router-6d5'],
  });
  expect(await dependantsOf(refTo(KINDS.node, 'worker-1'))).toEqual({
    Pods: [Pods[0]],
    CSRs: ['csr-join'],
  });
});

test('having no events is told apart from their not being collected', async () => {
  const quiet = await api.objectEvents(id, { ...CRASHING, name: 'router-6d5-aaaaa' }, false);
  const unknown = await api.objectEvents(id, refTo({ group: '', kind: 'Secret' }, 'till', 'shop'), false);
  expect([quiet, unknown]).toMatchObject([
    { total: 0, collected: true },
    { total: 0, collected: false },
  ]);
});

test('in a paste without a date, a pasted age holds, and the age of a real timestamp is unknown', async () => {
  const pasted = [
    '$ oc get pods -n shop',
    'NAME    READY   STATUS             RESTARTS   AGE',
    'web-1   1/2     CrashLoopBackOff   9          3h',
    '$ oc get pod web-2 -n shop -o yaml',
    'apiVersion: v1\nkind: Pod\nmetadata:\n  name: web-2\n  namespace: shop\n  uid: u2',
    '  creationTimestamp: "2020-01-01T00:00:00Z"\nstatus:\n  phase: Pending\n',
  ];
  const report = await importFiles({ 'ticket.txt': pasted.join('\n') });
  const { rows } = await pageOf(KINDS.pod, {}, {}, report.id);
  expect(rows.map(({ cells }) => cells.slice(0, 5))).toEqual([
    ['web-1', '1/2', 'CrashLoopBackOff', '9', report.cluster.collected.at - 3 * 3_600_000],
    ['web-2', '0/?', 'Pending', '0', '<unknown>'],
  ]);
});
