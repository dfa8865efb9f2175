import { expect, test } from 'vitest';
import { driftedPath, waitingFor } from '#analyzer/machine-config/waiting.ts';
import { MCO, TestCluster } from '../../support/cluster.ts';
import { retarget } from '../../support/config-fixtures.ts';
import { readTestCluster } from '../../support/memory-snapshot.ts';

function read(source: TestCluster) {
  const { cluster } = readTestCluster(source);
  const worker = cluster.nodes.find(({ name }) => name === 'worker-0');
  return { worker, phase: worker.update.phase, waiting: waitingFor(worker, cluster) };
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
      apiVersion: `${MCO}/v1`,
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

test('a node that is degraded on its own config uses up the budget, and one that failed on an earlier target does not', () => {
  const cluster = new TestCluster();
  retarget(cluster, 'worker', [], {});
  cluster.annotate('worker-1', { state: 'Degraded' });
  expect(read(cluster).waiting).toMatch(/^Its turn.*worker-1 already is/);
  cluster.annotate('worker-1', { desiredConfig: 'rendered-worker-abandoned' });
  expect(read(cluster).waiting).toBe('The controller to pick it.');
});

function layeredCluster() {
  const cluster = new TestCluster({ version: '4.19.5' });
  for (const n of [0, 1, 2]) cluster.annotate(`worker-${n}`, { currentImage: 'os@1', desiredImage: 'os@1' });
  const add = (kind: string, spec, status) =>
    cluster.add({ apiVersion: `${MCO}/v1`, kind, metadata: { name: 'worker' }, spec, status });
  return { cluster, add };
}

test('a node between two layered images is updating, and its siblings wait for it', () => {
  const { cluster } = layeredCluster();
  expect(read(cluster)).toMatchObject({ phase: 'Done', waiting: expect.stringContaining('image is not known') });
  cluster.annotate('worker-1', { desiredImage: 'os@2' });
  expect(read(cluster)).toMatchObject({ phase: 'Queued', waiting: expect.stringContaining('worker-1 already is') });
  cluster.annotate('worker-0', { desiredImage: 'os@2' });
  expect(read(cluster)).toMatchObject({ phase: 'Updating', waiting: 'Its daemon to start on the desired OS image.' });
});

test('a node of a layered pool follows the image of its MachineOSConfig, and waits for the build', () => {
  const { cluster, add } = layeredCluster();
  const { status } = add(
    'MachineOSConfig',
    { machineConfigPool: { name: 'worker' } },
    { currentImagePullSpec: 'os@1' },
  );
  expect(read(cluster).waiting).toBe('Nothing: it is on its pool’s target.');
  status.currentImagePullSpec = 'os@2';
  expect(read(cluster)).toMatchObject({ phase: 'Queued', waiting: 'The controller to pick it.' });

  const { to } = retarget(cluster, 'worker', [], {});
  expect(read(cluster).waiting).toMatch(/does not show whether it is built/);
  const condition = { type: 'Building', status: 'True' };
  add('MachineOSBuild', { machineConfig: { name: to } }, { conditions: [condition] });
  expect(read(cluster).waiting).toBe('The OS image of pool worker to be built.');
  condition.type = 'Failed';
  expect(read(cluster).waiting).toBe('The OS image of pool worker, whose build failed.');
  condition.type = 'Succeeded';
  expect(read(cluster).waiting).toBe('The controller to pick it.');
});
