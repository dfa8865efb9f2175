import { expect, test } from 'vitest';
import { describeCaveats, describeDisruption } from '../../../analyzer/machine-config/wording.ts';
import { file } from '../../support/cluster.ts';
import { compare, compareFile } from '../../support/config-fixtures.ts';

const PULL_SECRET = '/var/lib/kubelet/config.json';
const REGISTRIES = '/etc/containers/registries.conf';

test.each([
  [PULL_SECRET, 6, 'reboot'],
  [PULL_SECRET, 7, 'none'],
  [PULL_SECRET, null, 'unknown'],
  ['/etc/containers/policy.json', 9, 'reboot'],
  ['/etc/containers/policy.json', 10, 'reload'],
  ['/etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt', 14, 'restart'],
  ['/etc/containers/registries.d/a.yaml', 15, 'reboot'],
  ['/etc/containers/registries.d/a.yaml', 16, 'reload'],
  ['/etc/chrony.conf', null, 'reboot'],
])('%s in 4.%s costs %s', (path, minor, action) => {
  expect(compareFile(path, 'a', 'b', { minor }).diff.action).toBe(action);
});

const registry = (more = '') => `[[registry]]\nlocation = "quay.io"\n${more}`;
const mirror = (more = '') => `[[registry.mirror]]\nlocation = "m.example.com"\n${more}`;
const BY_DIGEST = 'pull-from-mirror = "digest-only"\n';

test.each([
  ['a mirror by digest is added', registry(), registry(mirror(BY_DIGEST)), 16, 'reload'],
  ['the same in 4.7', registry(), registry(mirror(BY_DIGEST)), 7, 'drain'],
  ['a mirror for tags is added', registry(), registry(mirror()), 16, 'drain'],
  ['a mirror is removed', registry(mirror(BY_DIGEST)), registry(), 16, 'drain'],
  ['a registry is blocked', registry(), registry('blocked = true'), 16, 'drain'],
  ['a registry by digest is added in 4.10', '', registry(`mirror-by-digest-only = true\n${mirror()}`), 10, 'reload'],
  ['the same in 4.16, which asks each mirror', '', registry(`mirror-by-digest-only = true\n${mirror()}`), 16, 'drain'],
  [
    'search registries swap',
    'unqualified-search-registries = ["a","b"]',
    'unqualified-search-registries = ["b","a"]',
    16,
    'drain',
  ],
  ['it is not TOML', registry(), '[[', 16, 'unknown'],
])('registries: %s', (_, before, after, minor, action) => {
  expect(compareFile(REGISTRIES, before, after, { minor }).diff.action).toBe(action);
});

test('follows the cluster’s policy, by the longest path', () => {
  const restart = { type: 'Restart', restart: { serviceName: 'chronyd.service' } };
  const policies = {
    files: [
      { path: '/etc/app', actions: [{ type: 'Drain' }] },
      { path: '/etc/app/time', actions: [restart] },
    ],
    units: [{ name: 'u.service', actions: [{ type: 'None' }] }],
  };
  const cost = (path: string, more = {}) =>
    compareFile(path, 'a', 'b', { minor: 18, policies, ...more }).diff.changes[0];
  expect(cost('/etc/app/time/a')).toMatchObject({
    action: 'restart',
    reason: expect.stringContaining('Restart chronyd.service'),
  });
  expect(cost('/etc/app/a').action).toBe('drain');
  expect(cost('/etc/app/a', { singleNode: true }).action).toBe('none');
  expect(cost('/etc/apple').action).toBe('reboot');
  expect(cost('/etc/app/a', { minor: 15 }).action).toBe('reboot');
  const units = [{ name: 'u.service', contents: 'x' }];
  expect(compare({}, { units }, { minor: 18, policies }).diff.action).toBe('none');
  expect(compare({}, { units, kernelArguments: ['a'] }, { minor: 18, policies }).diff.action).toBe('reboot');
});

test('says when it assumes the default policy, and that a single node is not drained', () => {
  const { diff } = compareFile('/etc/a', 'a', 'b', { minor: 18, singleNode: true });
  expect(describeCaveats(diff)).toEqual([expect.stringContaining('default node disruption policy')]);
  expect(describeDisruption(diff).headline).toBe('Reboots the node, without a drain');
});

test('warns that an older daemon reboots for the order of units', () => {
  const units = [{ name: 'a.service' }, { name: 'b.service' }];
  const caveats = (minor: number) => describeCaveats(compare({ units }, { units: units.toReversed() }, { minor }).diff);
  expect(caveats(16)).toEqual([expect.stringContaining('units stand in another order')]);
  expect(caveats(18)).toEqual([]);
});

test('a password can be set from 4.13', () => {
  const users = [{ name: 'core', passwordHash: 'x' }];
  expect([12, 13].map((minor) => compare({}, { users }, { minor }).diff.action)).toEqual(['unreconcilable', 'none']);
});

const storage = (storage) => ({ config: { storage } });
const link = (path: string) => ({ path, target: '/t' });
const appended = file('/etc/a', '', { append: [{ source: 'data:,x' }] });

test.each([
  ['FIPS', {}, { fips: true }, 'unreconcilable'],
  ['a disk', {}, storage({ disks: [{ device: '/dev/sdb' }] }), 'unreconcilable'],
  ['a directory', {}, storage({ directories: [{ path: '/d' }] }), 'unreconcilable'],
  ['one link fewer', storage({ links: [link('/a'), link('/b')] }), storage({ links: [link('/a')] }), 'unreconcilable'],
  ['no links left', storage({ links: [link('/a')] }), {}, 'none'],
  ['another user', {}, { users: [{ name: 'ops' }] }, 'unreconcilable'],
  ['the groups of core', {}, { users: [{ name: 'core', groups: ['wheel'] }] }, 'unreconcilable'],
  ['a key of core', {}, { users: [{ name: 'core', sshAuthorizedKeys: ['ssh-rsa A'] }] }, 'none'],
  [
    'anything beside an appended file',
    { files: [appended] },
    { files: [appended, file('/etc/b', '')] },
    'unreconcilable',
  ],
])('%s', (_, before, after, action) => {
  expect(compare(before, after).diff.action).toBe(action);
});
