import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readUpgradeStatus } from '#analyzer/upgrade/status.ts';
import { describeSkippedVersions } from '#analyzer/upgrade/wording.ts';
import { commandLine } from '../../support/cli.ts';
import { machineConfig, MCO, renderedName, setCondition, TestCluster, toYaml } from '../../support/cluster.ts';
import { retarget } from '../../support/config-fixtures.ts';
import { tarOf, writeFile, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { readTestCluster } from '../../support/memory-snapshot.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';

const QUERY = [{ type: 'PromQL', promql: { promql: 'group(up)' } }];
const EDGES = {
  'blocked-edges/always.yaml': toYaml({
    to: '4.17.3',
    from: '4[.]16[.].*',
    name: 'Always',
    message: 'm',
    matchingRules: [{ type: 'Always' }],
  }),
  'blocked-edges/query.yaml': toYaml({
    to: '4.17.3',
    from: '^4[.]16[.]20[+].*$',
    name: 'Query',
    message: 'm',
    matchingRules: QUERY,
  }),
  'blocked-edges/other-start.yaml': toYaml({ to: '4.17.3', from: '^4[.]16[.]2[+].*$', name: 'OtherStart' }),
  'blocked-edges/other-architecture.yaml': toYaml({ to: '4.17.3+s390x', from: '.*', name: 'OtherArchitecture' }),
  'blocked-edges/broken.yaml': 'to: 4.17.3\nfrom: "(open"\n',
};

function upgrading() {
  const cluster = new TestCluster();
  cluster.startUpgrade('4.17.3');
  const target = renderedName('master', 'new');
  cluster.add(machineConfig(target, { metadata: { annotations: { [`${MCO}/release-image-version`]: '4.17.3' } } }));
  cluster.get('MachineConfigPool', 'master').spec.configuration.name = target;
  cluster.get('MachineConfigPool', 'worker').spec.paused = true;
  cluster.annotate('master-0', { currentConfig: target, desiredConfig: target });
  cluster.annotate('master-1', {
    desiredConfig: target,
    state: 'Working',
    desiredDrain: `drain-${target}`,
    lastAppliedDrain: 'uncordon-old',
  });
  setCondition(cluster.get('ClusterOperator', 'network'), 'Upgradeable', 'False', 60, 'Migrate first');
  const risks = ['Named', 'Other'].map((name) => ({
    name,
    message: name,
    url: `https://example.com/${name}`,
    matchingRules: QUERY,
  }));
  cluster.get('ClusterVersion', 'version').status.conditionalUpdates = [
    { release: { version: '4.17.5' }, risks, conditions: [{ type: 'Recommended', status: 'False', reason: 'Named' }] },
    { release: { version: '4.17.6' }, risks, conditions: [{ type: 'Recommended', status: 'True' }] },
  ];
  return writeFolder(cluster.asLists());
}

test('casebook upgrade gives phases, blockers, history and risks', { tags: 'slow' }, () => {
  const { run, json } = commandLine();
  run(['import', upgrading(), '--case', 'up']);
  const result = json('upgrade', '--case', 'up', '--json');
  expect(result.nodes.map(({ name, pool, phase }) => `${name} ${pool} ${phase}`).slice(0, 4)).toEqual([
    'master-1 master Draining',
    'master-2 master Pending',
    'master-0 master Updated',
    'worker-0 worker Paused',
  ]);
  expect(result).toMatchObject({
    progress: { from: '4.16.20', to: '4.17.3' },
    blockers: [{ name: 'network', message: 'Migrate first' }],
    knownRisks: null,
  });
  expect(result.conditionalUpdates.map(({ risks }) => risks.map(({ applies }) => applies))).toEqual([
    ['yes', 'undecided'],
    ['no', 'no'],
  ]);

  const loaded = run([
    'upgrade',
    '--case',
    'up',
    '--load-risks',
    writeFile('graph.tar.gz', gzipSync(tarOf(writeFolder(EDGES)))),
  ]);
  expect(loaded.stderr).toMatch(/warning: .*broken\.yaml[^]*Loaded 4 risks/);
  expect(loaded.stdout).toMatch(/4\.16\.20, completed, .*installed at this version/);
  expect(
    json('upgrade', '--case', 'up', '--json')
      .knownRisks.map(({ name, applies }) => `${name} ${applies}`)
      .sort(),
  ).toEqual(['Always yes', 'Query undecided']);
  expect(run(['upgrade', '--case', 'up', '--to', '4.18.99']).stdout).toContain('or the data is older than it');
  expect(run(['upgrade', '--case', 'up', '--to', '5.0.1']).stdout).toContain('beginning with a version of 4.18');
  expect(run(['upgrade', '--case', 'up', '--to', '4.18'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('whole version'),
  });
  expect(run(['upgrade', '--case', 'up', '--load-risks', upgrading()])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('holds no risk data'),
  });
});

function statusOf(source: TestCluster) {
  const { cluster, reader } = readTestCluster(source);
  return readUpgradeStatus(cluster, reader);
}
const workersOf = (cluster: TestCluster) =>
  statusOf(cluster)
    .nodes.filter(({ pool }) => pool === 'worker')
    .map(({ assessment, phase }) => `${assessment} ${phase}`);

test('a rollout within one release shows, whether of a config or of a layered image', () => {
  const expected = ['Progressing Updating', 'Outdated Pending', 'Outdated Pending'];
  const [plain, layered] = [new TestCluster(), new TestCluster({ version: '5.0.1' })];
  plain.annotate('worker-0', { desiredConfig: retarget(plain, 'worker', [], {}).to, state: 'Working' });
  expect(workersOf(plain)).toEqual(expected);
  for (const n of [0, 1, 2])
    layered.annotate(`worker-${n}`, { currentImage: 'os@1', desiredImage: n ? 'os@1' : 'os@2' });
  expect(workersOf(layered)).toEqual(expected);
});

test('nodes whose configs name no release are updated, until an upgrade starts', () => {
  const cluster = new TestCluster({ version: '4.8.2' });
  cluster.get('MachineConfig', renderedName('worker', 'old')).metadata.annotations = {};
  expect(workersOf(cluster)[0]).toBe('Completed Updated');
  cluster.startUpgrade('4.9.1');
  expect(workersOf(cluster)[0]).toBe('Outdated Pending');
});

test('4.22 goes straight to 5.0, with the risks of the release’s architecture', () => {
  expect(describeSkippedVersions('4.22.3', '5.0.1')).toBeNull();
  expect(describeSkippedVersions('4.22.3', '5.1.0')).toContain('a version of 5.0');
  const cluster = new TestCluster({ version: '4.22.3' });
  setCondition(
    cluster.get('ClusterVersion', 'version'),
    'ReleaseAccepted',
    'True',
    9,
    'Payload loaded architecture="Multi"',
  );
  expect(statusOf(cluster).architecture).toBe('multi');
});

test('a risk that was accepted still applies', () => {
  const cluster = new TestCluster({ version: '5.0.1' });
  const { spec, status } = cluster.get('ClusterVersion', 'version');
  const risks = ['Judged', 'Accepted', 'Other'].map((name) => ({ name, matchingRules: QUERY }));
  spec.desiredUpdate = { acceptRisks: [{ name: 'Judged' }, { name: 'Accepted' }] };
  status.conditionalUpdateRisks = [{ name: 'Judged', conditions: [{ type: 'Applies', status: 'True' }] }];
  status.conditionalUpdates = [{ risks, conditions: [{ type: 'Recommended', status: 'True' }] }];
  expect(statusOf(cluster).conditionalUpdates[0].risks.map(({ applies }) => applies)).toEqual([
    'yes',
    'undecided',
    'no',
  ]);
});

describe.skipIf(!hasSharedData)('on real data', () => {
  const { importOne, api } = openLibrary();

  test.each([
    'drain-blocked',
    'just-started',
    'master-not-ready',
    'os-pull-dns-timeout',
    'paused-workers',
    'single-node',
    'three-pools-updating',
  ])('%s has the nodes of oc adm upgrade status', async (state) => {
    const printed = readFileSync(sharedData(`upgrades-expected/${state}.txt`), 'utf8');
    const expected = [
      ...printed.matchAll(/^(\S+) +([A-Z][a-z]+) +(Draining|Updating|Rebooting|Paused|Pending|Updated) +(\S+)/gm),
    ].map((row) => row.slice(1).join(' '));
    const { nodes } = await api.upgradeStatus((await importOne(sharedData(`upgrades/${state}`))).id);
    // oc leaves the masters out once the control plane has finished.
    const listed = nodes.filter(({ pool }) => pool !== 'master' || printed.includes('Control Plane Nodes'));
    expect(
      listed.map(({ name, assessment, phase, version }) => `${name} ${assessment} ${phase} ${version ?? '?'}`),
    ).toEqual(expected);
  });

  test('the public risk data loads whole', async () => {
    expect(await api.loadRiskData(sharedData('upgrade-risks.tar.gz'))).toEqual({ entries: 1717, skipped: [] });
    expect(api.knownRisks('4.13.19', '4.14.1', 'amd64').risks).toContainEqual(
      expect.objectContaining({ name: 'IngressDegradedOnRouterReloads', applies: 'yes' }),
    );
  });
});
