import { beforeAll, describe, expect, test } from 'vitest';
import { standingOf } from '#analyzer/health/certificates.ts';
import { chartDelays } from '#analyzer/health/etcd-delays.ts';
import { bundlesIn } from '#analyzer/health/pem.ts';
import { ago, COLLECTED, TestCluster } from '../../support/cluster.ts';
import { openLibrary } from '../../support/library.ts';
import { pem } from '../../support/pem.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { etcdLog, troubledGather } from '../../support/troubled-cluster.ts';

const { api, importFiles, importOne } = openLibrary();

describe('a troubled cluster', () => {
  let id: string;
  beforeAll(async () => void ({ id } = await importFiles(troubledGather())));

  test('each certificate is listed once, by expiry, and only one in use is an alarm', async () => {
    const { certificates, unreadable } = await api.certificateHealth(id);
    const rows = certificates.map((own) => [
      own.subject,
      own.use,
      ...Object.values(standingOf(own, COLLECTED)),
      own.placeCount,
    ]);
    expect(rows.slice(0, 6)).toEqual([
      ['CN=root-0', 'public', 'Expired', 'unknown', 1],
      ['CN=etcd-old', 'spare', 'Expired', 'unknown', 1],
      ['CN=router', 'active', 'Expired', 'bad', 1],
      ['CN=etcd-new', 'active', 'Valid', 'ok', 1],
      ['CN=on-disk', 'bundle', 'Valid', 'ok', 2],
      ['CN=signer', 'bundle', 'Valid', 'ok', 3],
    ]);
    expect(certificates[2]).toMatchObject({
      hosts: ['router.example.com'],
      places: [{ ref: { name: 'custom-2024' }, within: 'data["tls.crt"]' }],
    });
    expect(unreadable).toMatchObject([{ within: 'data.broken' }]);
  });

  test('etcd: exact ids tell the leader, and a repeated log counts once', async () => {
    const { members, logs, elections } = await api.etcdHealth(id);
    expect(members).toMatchObject([
      { name: 'master-0', role: 'Follower', isHealthy: true, answer: '12.3ms', problems: ['Alarm NOSPACE'] },
      { name: 'master-1', role: 'Leader', id: 'd70ee276ae23755d', problems: [] },
      { name: 'master-2', role: null, isHealthy: false, answer: 'context deadline exceeded', size: null },
    ]);
    expect(elections).toMatchObject([{ term: 7, leaderId: members[1].id, time: Date.parse(ago(60)) }]);
    expect(chartDelays(logs, 'request', 100)).toMatchObject({
      step: 60_000,
      highest: 2,
      bars: [
        [
          { time: Date.parse(ago(30)), count: 2, longest: 1500, line: 3, source: etcdLog('master-0') },
          { count: 1, longest: 300 },
        ],
        [],
      ],
    });
    expect(chartDelays(logs, 'disk', 100).bars).toMatchObject([[], [{ count: 1, longest: 2100 }]]);
    expect(logs[1].covered).toEqual([[Date.parse(ago(20)), Date.parse(ago(15))]]);
  });

  test('firing alerts come first, masked, and lead to their objects', async () => {
    expect((await api.alertHealth(id)).alerts).toMatchObject([
      { alert: 'etcdMembersDown', state: 'Firing', health: 'bad', description: 'see https://admin:<masked>@grafana' },
      { alert: 'KubePodNotReady', state: 'Pending', wait: 600_000, objects: [{ kind: 'Pod', name: 'dns-default-a' }] },
    ]);
  });

  test('an add-on has its current plan, not an old one, and copies of a CSV are one row', async () => {
    const { addOns, plans } = await api.addOnHealth(id);
    expect(addOns).toMatchObject([
      { title: 'mesh.v2.0.0', namespace: 'mesh', state: 'Failed' },
      {
        title: 'Disks',
        version: '1.0.0',
        state: 'Needs approval',
        lacking: ['ClusterServiceVersion disks.v1.1.0', 'CatalogSource mirror'],
      },
    ]);
    expect(plans.map(({ title }) => title)).toEqual(['install-a', 'install-b']);
  });

  test('failing connectivity checks come first', async () => {
    expect(await api.connectivityHealth(id)).toMatchObject([
      {
        target: 'api-internal',
        from: 'worker-0',
        state: 'Unreachable',
        outages: [{ start: Date.parse(ago(20)), end: null }],
      },
      { target: 'api-external', state: 'Reachable', latency: 2 },
    ]);
  });
});

test('files of the wrong shape are absent data, not an all-clear', async () => {
  const { id } = await importFiles({
    ...new TestCluster().asGather(),
    'monitoring/prometheus/rules.json': '',
    'monitoring/prometheus/rules.stderr': 'error: no running pod',
    'etcd_info/member_list.json': '{"members":7}',
    'etcd_info/endpoint_status.json': '[null,{"Endpoint":3}]',
    'etcd_info/endpoint_health.json': '[{"endpoint":"https://10.0',
  });
  expect(await api.alertHealth(id)).toMatchObject({ isCollected: false, failure: { text: 'error: no running pod' } });
  expect(await api.etcdHealth(id)).toMatchObject({ members: [], logs: [] });
});

test('certificates are found in base64 at any offset, and in escaped text', () => {
  const text = pem('one', -1, 1);
  const [[body]] = bundlesIn(text);
  const forms = [
    ...['', '#', '##'].map((lead) => `ca: ${btoa(lead + text)}`),
    JSON.stringify(text),
    text.replaceAll('\n', '\r\n> '),
  ];
  for (const form of forms) expect(bundlesIn(form)).toEqual([[body]]);
  expect(bundlesIn('-----BEGIN CERTIFICATE-----\nANONYMIZED\n-----END CERTIFICATE-----')).toEqual([]);
});

test.skipIf(!hasSharedData)("an Insights archive's summaries fill the pages", async () => {
  const { id } = await importOne(sharedData('gathers/insights-4.7.tar.gz'));
  expect((await api.certificateHealth(id)).certificates).toContainEqual(
    expect.objectContaining({
      subject: 'Secret openshift-ingress/router-certs-default',
      notAfter: Date.parse('2026-06-07T07:27:36Z'),
    }),
  );
  expect((await api.etcdHealth(id)).slowTotals[0]).toEqual({
    member: 'ip-10-0-109-44.us-west-1.compute.internal',
    count: 8,
  });
  expect((await api.alertHealth(id)).alerts.at(-1)).toMatchObject({
    alert: 'AlertmanagerReceiversNotConfigured',
    state: 'Silenced',
  });
  expect((await api.addOnHealth(id)).addOns).toContainEqual(
    expect.objectContaining({ title: 'JBoss EAP', version: '2.1.1' }),
  );
  expect(await api.connectivityHealth(id)).toContainEqual(
    expect.objectContaining({ target: 'load-balancer-api-external', state: 'Has failed' }),
  );
});

test("an Insights summary of an operator joins that operator's subscription", async () => {
  const subscription = { apiVersion: 'operators.coreos.com/v1alpha1', kind: 'Subscription', spec: { name: 'disks' } };
  const { id } = await importFiles({
    'config/id': 'cluster',
    'config/subscriptions/storage/own.json': JSON.stringify({
      ...subscription,
      metadata: { name: 'own', namespace: 'storage' },
    }),
    'config/olm_operators.json': JSON.stringify([
      { name: 'disks.storage', version: 'v1.2.0', csv_conditions: [{ phase: 'Failed' }] },
    ]),
  });
  expect((await api.addOnHealth(id)).addOns).toMatchObject([
    { title: 'disks', version: '1.2.0', state: 'Failed', lacking: [] },
  ]);
});
