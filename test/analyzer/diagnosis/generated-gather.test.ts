import { describe, expect, test } from 'vitest';
import { repeated } from '../../support/application.ts';
import {
  bootstrapMismatch,
  nodesLostInUpgrade,
  onDiskStateUnexpected,
  podNetworkBroken,
  vsphereTemplateFails,
} from '../../support/failures.ts';
import { tarOf, under, writeFile, writeFolder } from '../../support/files.ts';
import { alarms, openLibrary } from '../../support/library.ts';
import { livedInCluster } from '../../support/lived-in-cluster.ts';

const { importOne } = openLibrary();

function gatherWith(plant) {
  const parts = livedInCluster();
  plant(parts);
  const folder = writeFolder(under('quay-io-must-gather-sha256-0f1e', parts.cluster.asGather()), 'must-gather.local.1');
  return importOne(writeFile('must-gather.tar.gz', tarOf(folder, '-z')));
}

test('a healthy gather gives no warning, though it is full of errors', async () => {
  const report = await gatherWith(() => {});
  expect(report.held).toEqual(expect.arrayContaining(['pod-logs', 'journals', 'events', 'alerts', 'etcd', 'secrets']));
  expect(alarms(report)).toEqual([]);
  expect(report.findings.some(({ status }) => status === 'history')).toBe(true);
});

describe('a failure planted in it is the only cause', () => {
  test.each([
    [
      'mco-noproxy-empty-etcd-domain',
      'etcd-0.',
      ({ cluster }) => bootstrapMismatch(cluster, '.svc,etcd-0.,etcd-1.,etcd-2.'),
    ],
    ['node-lost-during-update', 'stopped posting', ({ cluster }) => nodesLostInUpgrade(cluster)],
    ['pod-network-broken', '172.30.0.10:53', ({ cluster }) => podNetworkBroken(cluster)],
    [
      'mcd-rendered-config-not-found',
      'rendered-worker-',
      ({ cluster }) => cluster.remove('MachineConfig', onDiskStateUnexpected(cluster)),
    ],
    ['mcc-vsphere-template-nil-pointer', 'nil pointer', ({ cluster }) => vsphereTemplateFails(cluster)],
    [
      'crash-with-error',
      'permission denied',
      ({ web }) => web.crash(30, ['FATAL open /var/lib/web/index: permission denied']),
    ],
    [
      'backend-scaled-to-zero',
      'replicas',
      ({ web, database }) => {
        database.scaleToZero();
        for (const pod of web.notReady(30).pods)
          web.log(pod, repeated('ERROR dial tcp database.shop.svc:80: connect: connection refused', 30));
      },
    ],
  ])('%s, which quotes "%s"', async (signature, quoted, plant) => {
    const report = await gatherWith(plant);
    const roots = alarms(report).filter(({ explainedBy }) => explainedBy === null);
    expect(roots.map((finding) => [finding.signature, finding.role])).toEqual([[signature, 'cause']]);
    expect(report.findings[0].id).toBe(roots[0].id);
    expect(roots[0].evidence.map(({ text }) => text).join('\n')).toContain(quoted);
  });
});
