import { expect, test } from 'vitest';
import { resolveKind } from '#analyzer/objects/names.ts';
import { poolOfNode } from '#analyzer/objects/pools.ts';
import { matchesSelector, parseSelector } from '#analyzer/objects/selectors.ts';
import { formatAge } from '#analyzer/objects/tables/age.ts';
import { DAY, HOUR, MINUTE } from '#analyzer/text/time.ts';
import { ago, COLLECTED, TestCluster } from '../../support/cluster.ts';
import { openLibrary } from '../../support/library.ts';

test.each([
  ['role=db', true],
  ['role==db,zone!=b', true],
  ['role in (web, db),!gone', true],
  ['zone notin (a)', false],
  ['empty=', true],
  ['constructor', false],
])('the selector %s gives %s', (selector, matches) => {
  expect(matchesSelector(parseSelector(selector), { role: 'db', zone: 'a', empty: '' })).toBe(matches);
});

test.each([
  [['worker'], 'worker'],
  [['worker', 'infra'], 'infra'],
  [['worker', 'infra', 'master'], 'master'],
  [['worker', 'infra', 'gpu'], undefined],
])('a node with the roles %j is in pool %s', (roles, pool) => {
  const pools = ['gpu', 'infra', 'master', 'worker'].map((name) => ({ name, nodeSelector: parseSelector(name) }));
  expect(poolOfNode(Object.fromEntries(roles.map((role) => [role, ''])), pools)?.name).toBe(pool);
});

test('ages are rounded as kubectl does', () => {
  const ages = [119_000, 5.5 * MINUTE, 179 * MINUTE, 4.5 * HOUR, 47 * HOUR, 6.125 * DAY, 101 * DAY, 800 * DAY];
  expect(ages.map(formatAge)).toEqual(['119s', '5m30s', '179m', '4h30m', '47h', '6d3h', '101d', '2y70d']);
});

test('"nodes" are machines, unless the config group is named', () => {
  const held = [{ group: 'config.openshift.io', kind: 'Node' }];
  expect(
    ['nodes', 'no', 'nodes.config', 'Node.v1.config.openshift.io'].map((name) => resolveKind(name, held).group),
  ).toEqual(['', '', held[0].group, held[0].group]);
});

test('the time of loose files is inferred despite one wrong clock, and the user can overrule it', async () => {
  const cluster = new TestCluster();
  cluster.get('Node', 'worker-0').status.conditions[0].lastHeartbeatTime = '2035-01-01T00:00:00Z';
  cluster.loseNode('worker-1', 2, { cordoned: true });
  const { importFiles, api } = openLibrary();
  const report = await importFiles(cluster.asLists());
  expect([report.cluster.collected, report.findings[0].severity]).toEqual([
    { at: COLLECTED, basis: 'inferred' },
    'info',
  ]);

  api.setCollectionTime(report.id, Date.parse(ago(-120)));
  const later = await api.report(report.id);
  expect([later.cluster.collected.basis, later.findings[0].severity]).toEqual(['chosen', 'warning']);
});
