import { beforeAll, expect, test } from 'vitest';
import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
import { valueOf } from '#analyzer/objects/tables/coded.ts';
import { allRows, cellsTitled } from '#analyzer/objects/tables/table.ts';
import { keptTable } from '#electron/service/resources/inventory.ts';
import { ago, listOf, TestCluster, toYaml } from '../../support/cluster.ts';
import { openLibrary } from '../../support/library.ts';
import { INGRESS, PASSWORD, shopCluster } from '../../support/shop.ts';
import { addObject } from '../../support/workloads.ts';

const { api, core, importFiles } = openLibrary();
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

const eventOf = (name: string, subject: string, more = {}) => ({
  apiVersion: 'v1',
  involvedObject: { kind: 'Pod', name: subject, namespace: 'shop' },
  kind: 'Event',
  lastTimestamp: ago(5),
  metadata: { name, namespace: 'shop' },
  reason: 'Pulled',
  type: 'Normal',
  ...more,
});

test("an object's events are found however they are written", async () => {
  const quoting = { message: toYaml({ note: '', involvedObject: { name: 'other' } }) };
  const { involvedObject, ...rest } = eventOf('quoting', 'till', quoting);
  const { id } = await importFiles({
    ...new TestCluster().asGather(),
    'namespaces/shop/core/events.yaml': toYaml(listOf([eventOf('listed', 'till'), eventOf('other', 'till-2')])),
    'alone.yaml': toYaml({ ...rest, involvedObject }),
    'quoted.yaml': toYaml(eventOf('quoted', 'till')).replace('name: till', 'name: "till"'),
    'json.json': JSON.stringify(listOf([eventOf('json', 'till')])),
  });
  const { events } = await api.objectEvents(id, refTo(KINDS.pod, 'till', 'shop'), false);
  expect(events.map(({ ref }) => ref.name).sort()).toEqual(['json', 'listed', 'quoted', 'quoting']);
});

test('a table that several threads make has every row once, with its own cells', async () => {
  const numbers = Array.from({ length: 16_001 }, (_, number) => String(number).padStart(5, '0'));
  const events = numbers.map((number) => eventOf(`e${number}`, `pod-${number}`, { reason: `Step${number % 3}` }));
  const { id } = await importFiles({ 'events.json': JSON.stringify(listOf(events)) });
  const table = await keptTable(core, id, KINDS.event);
  const [reasons, names] = [cellsTitled(table, 'REASON'), cellsTitled(table, 'NAME')];
  const rowAt = (row: number) => [valueOf(names, row), valueOf(reasons, row), valueOf(table.subjects, row).name].join();
  expect(allRows(table).map(rowAt)).toEqual(numbers.map((number) => `e${number},Step${number % 3},pod-${number}`));
  expect([reasons.values.length, table.namespaces.values]).toEqual([3, ['shop']]);
});
