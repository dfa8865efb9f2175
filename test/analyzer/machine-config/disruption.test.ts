import { expect, test } from 'vitest';
import { diffConfigs } from '#analyzer/machine-config/diff.ts';
import { describeCaveats, describeDisruption } from '#analyzer/machine-config/wording.ts';
import { file } from '../../support/cluster.ts';
import { compare, compareFile, fragment, side } from '../../support/config-fixtures.ts';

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
  ['/etc/containers/registries.d/more/a.yaml', 16, 'reboot'],
  ['/etc/containers/registries.d/more/a.yaml', 17, 'reload'],
  ['/etc/kubernetes/credential-providers/ecr.yaml', 21, 'reboot'],
  ['/etc/kubernetes/credential-providers/ecr.yaml', 22, 'restart'],
  ['/etc/iri-registry/tls.crt', 23, 'restart'],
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
  ['a comment is added in 4.9', registry(), registry('# a'), 9, 'drain'],
  ['the same in 4.10', registry(), registry('# a'), 10, 'reload'],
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

const verdict = ({ diff }) => Object.values(describeDisruption(diff)).join(' ');

test('before 4.17 the daemon reboots for the order of units', () => {
  const units = [{ name: 'a.service' }, { name: 'b.service' }];
  const reversed = (minor) => compare({ units }, { units: units.toReversed() }, { minor });
  expect([16, 17, null].map((minor) => reversed(minor).diff.action)).toEqual(['reboot', 'none', 'unknown']);
  expect(verdict(reversed(16))).toContain('because the units stand in another order');
});

const bare = { path: '/etc/a', contents: { source: 'data:,x' } };
const withFile = (more) => ({ files: [{ ...bare, ...more }] });
const withUnit = (more) => ({ units: [{ name: 'u.service', ...more }] });
const [early, late] = [{ name: 'a.conf' }, { name: 'b.conf' }];
const blankCompression = withFile({ contents: { ...bare.contents, compression: '' } });

test.each([
  ['/etc/a is written differently (mode unset → 0644)', withFile({}), withFile({ mode: 420 })],
  ['(user.name unset → "root")', withFile({}), withFile({ user: { name: 'root' } })],
  ['(compression unset → "")', withFile({}), blankCompression],
  ['(mask unset → false)', withUnit({}), withUnit({ mask: false })],
  ['(drop-ins in another order)', withUnit({ dropins: [early, late] }), withUnit({ dropins: [late, early] })],
  ['the extensions change', { extensions: ['usbguard', 'kerberos'] }, { extensions: ['kerberos', 'usbguard'] }],
  ['the kernel arguments change', {}, { kernelArguments: [''] }],
])('reboots, saying %s', (reason, before, after) => {
  const text = verdict(compare(before, after, { minor: 18 }));
  expect(text).toMatch(/^Drains and reboots each node because /);
  expect(text).toContain(reason);
});

test('two fragments are alike where their release renders them alike', () => {
  const action = (after, minor) =>
    diffConfigs(side(fragment('99-a', 'worker', withFile({}))), side(fragment('99-a', 'worker', after)), { minor })
      .action;
  expect([19, 20, null].map((minor) => action(blankCompression, minor))).toEqual(['reboot', 'none', 'unknown']);
  expect([11, 12].map((minor) => action(withFile({ overwrite: true }), minor))).toEqual(['reboot', 'none']);
});

test('withheld contents never read as no differences', () => {
  const files = [{ path: PULL_SECRET, contents: { source: '_REDACTED' } }];
  expect(verdict(compare({ files }, { files }))).toMatch(/^No drain or reboot whether or not/);
});

test('with image layering every change reboots before 4.20, and from then a new image does', () => {
  const layered = (minor, changesImage = false) =>
    compareFile(PULL_SECRET, 'a', 'b', { minor, layering: { pool: 'worker', changesImage } });
  expect([18, 19, 20, null].map((minor) => layered(minor).diff.action)).toEqual([
    'reboot',
    'reboot',
    'none',
    'unknown',
  ]);
  expect(verdict(layered(19))).toContain('pool worker uses image layering');
  expect(verdict(layered(20, true))).toMatch(/^Drains and reboots.*change their OS image/);
});

test('the override of the registries’ drain holds from 4.14 to 4.19', () => {
  const action = (minor) =>
    compareFile(REGISTRIES, registry(), '', { minor, overridesRegistryDrain: true }).diff.action;
  expect([13, 14, 19, 20].map(action)).toEqual(['drain', 'reload', 'reload', 'drain']);
});

test('the preview of policies matches no folder but the daemon’s own', () => {
  const policies = { files: [{ path: '/etc/app', actions: [{ type: 'None' }] }] };
  const action = (path) => compareFile(path, 'a', 'b', { minor: 16, policies }).diff.action;
  expect(['/etc/app', '/etc/app/a', '/etc/containers/registries.d/a.yaml'].map(action)).toEqual([
    'none',
    'reboot',
    'reload',
  ]);
});

test('the user core can be removed from 4.14', () => {
  const users = [{ name: 'core', sshAuthorizedKeys: ['ssh-rsa A'] }];
  expect([13, 14].map((minor) => compare({ users }, {}, { minor }).diff.action)).toEqual(['unreconcilable', 'none']);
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
  [
    'links in another order',
    storage({ links: [link('/a'), link('/b')] }),
    storage({ links: [link('/b'), link('/a')] }),
    'unreconcilable',
  ],
  [
    'a link’s default',
    storage({ links: [link('/a')] }),
    storage({ links: [{ ...link('/a'), hard: false }] }),
    'unreconcilable',
  ],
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
