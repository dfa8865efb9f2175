import { expect, test } from 'vitest';
import { readNode } from '../../../analyzer/cluster/nodes.ts';
import { readPool } from '../../../analyzer/cluster/pools.ts';
import { driftedPath, waitingFor } from '../../../analyzer/machine-config/waiting.ts';
import { TestCluster } from '../../support/cluster.ts';
import { retarget } from '../../support/config-fixtures.ts';

function read(cluster: TestCluster) {
  const all = (kind: string) =>
    cluster.objects.filter((body) => body.kind === kind).map((body) => ({ ref: body.metadata, source: '', body }));
  const pools = all('MachineConfigPool').map(readPool);
  const nodes = all('Node').map((node) => readNode(node, pools));
  const worker = nodes.find(({ name }) => name === 'worker-0');
  return { worker, waiting: waitingFor(worker, { nodes, pools }) };
}

test('says what a node is waiting for', () => {
  const cluster = new TestCluster();
  expect(read(cluster).waiting).toMatch(/^Nothing/);
  const { to } = retarget(cluster, 'worker', [], {});
  expect(read(cluster).waiting).toBe('The controller to pick it.');
  cluster.loseNode('worker-2', 30);
  expect(read(cluster).waiting).toBe('Its turn. The pool allows 1 node to be unavailable, and worker-2 already is.');
  const { spec } = cluster.get('MachineConfigPool', 'worker');
  spec.maxUnavailable = '70%';
  expect(read(cluster).waiting).toBe('The controller to pick it.');
  spec.paused = true;
  expect(read(cluster).waiting).toBe('Pool worker to be unpaused.');
  cluster.annotate('worker-0', { desiredConfig: to, state: 'Working', desiredDrain: `drain-${to}` });
  expect(read(cluster).waiting).toBe('The controller to evict its pods.');
});

test('explains why a node is in its pool, or in none', () => {
  const cluster = new TestCluster();
  const join = (name: string) => {
    cluster.add({
      kind: 'MachineConfigPool',
      metadata: { name },
      spec: { nodeSelector: { matchLabels: { [name]: 'yes' } } },
    });
    cluster.get('Node', 'worker-0').metadata.labels[name] = 'yes';
    return read(cluster).worker;
  };
  expect(join('infra')).toMatchObject({
    pool: 'infra',
    poolReason:
      'Its labels match the selector of infra: infra=yes. They also match worker, but a custom pool comes before worker.',
  });
  expect(join('gpu')).toMatchObject({ pool: '', poolReason: expect.stringContaining('custom pools infra and gpu') });
});

test('finds the file that drifted', () => {
  const cluster = new TestCluster();
  cluster.failUpdate(['worker-0'], 'unexpected on-disk state: content mismatch for file "/etc/chrony.conf"');
  expect(driftedPath(read(cluster).worker)).toBe('/etc/chrony.conf');
  expect(read(cluster).waiting).toBe('/etc/chrony.conf on its disk to match its config again.');
});
