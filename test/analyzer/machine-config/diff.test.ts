import * as fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { compareWithRealFile, patchOf } from '#analyzer/machine-config/compare-entry.ts';
import { diffConfigs } from '#analyzer/machine-config/diff.ts';
import { describeCaveats } from '#analyzer/machine-config/wording.ts';
import { file, machineConfig } from '../../support/cluster.ts';
import { compare, compareFile, side } from '../../support/config-fixtures.ts';

const name = fc.constantFrom('a', 'b', 'c', 'd.json', 'e.env');
const text = fc.oneof(fc.constantFrom('', 'A=1\n', 'A=2\n', '{"a":1}'), fc.string({ unit: 'grapheme' }));
const named = (fields) => fc.uniqueArray(fc.record({ name, ...fields }), { selector: (item) => item.name });
const configs = fc.record({
  files: named({ text, mode: fc.constantFrom(420, 384) }).map((files) =>
    files.map(({ name, text, mode }) => file(`/etc/${name}`, text, { mode })),
  ),
  units: named({
    contents: text,
    enabled: fc.constantFrom(true, false, undefined),
    dropins: named({ contents: text }),
  }),
  users: fc.subarray(['ssh-rsa A', 'ssh-rsa B']).map((sshAuthorizedKeys) => [{ name: 'core', sshAuthorizedKeys }]),
  extensions: fc.subarray(['usbguard', 'kerberos']),
  kernelArguments: fc.subarray(['quiet', 'nosmt']),
});
const listOf = ({ diff }) => diff.changes.map(({ key, change }) => `${change} ${key}`);
const context = { minor: 16, policies: undefined, singleNode: false };

describe('for any config', () => {
  test('the order of entries changes no content', async () => {
    await fc.assert(
      fc.property(configs, (config) => {
        const { diff } = compare(config, {
          ...config,
          files: config.files.toReversed(),
          units: config.units.map((unit) => ({ ...unit, dropins: unit.dropins.toReversed() })).toReversed(),
          users: config.users.map((user) => ({ ...user, sshAuthorizedKeys: user.sshAuthorizedKeys.toReversed() })),
        });
        expect(diff.changes).toEqual([]);
      }),
    );
  });

  test('swapping the sides mirrors the result', async () => {
    const mirrored = { added: 'removed', removed: 'added', modified: 'modified' };
    const terms = (comparison, key, isMirrored = false) =>
      comparison
        .entry(key, true)
        .terms.map(({ name, change, before, after }) =>
          JSON.stringify(isMirrored ? [name, mirrored[change], after, before] : [name, change, before, after]),
        )
        .sort();
    await fc.assert(
      fc.property(configs, configs, (a, b) => {
        const [there, back] = [compare(a, b), compare(b, a)];
        expect(listOf(back)).toEqual(there.diff.changes.map(({ key, change }) => `${mirrored[change]} ${key}`));
        expect(back.diff.unchanged).toEqual(there.diff.unchanged);
        for (const { key, kind } of there.diff.changes)
          if (kind !== 'file') expect(terms(back, key, true)).toEqual(terms(there, key));
      }),
    );
  });

  test('re-encoding changes no content, and is listed apart', async () => {
    await fc.assert(
      fc.property(configs, fc.boolean(), (config, isZipped) => {
        const files = config.files.map((own) => {
          const bytes = Buffer.from(decodeURIComponent(own.contents.source.slice('data:,'.length)));
          const source = `data:;base64,${(isZipped ? gzipSync(bytes) : bytes).toString('base64')}`;
          return { ...own, contents: { source, compression: isZipped ? 'gzip' : '' } };
        });
        const { diff } = compare(config, { ...config, files });
        expect(diff.changes).toEqual([]);
        expect(diff.reencoded).toHaveLength(files.length);
      }),
    );
  });
});

test.each(['3.0.0', '3.2.0', '3.5.0'])('Ignition 2.2 equals the same config in %s', (version) => {
  const [one, two] = [
    { name: '10-a.conf', contents: 'a' },
    { name: '20-b.conf', contents: 'b' },
  ];
  const old = {
    version: '2.2.0',
    files: [file('/etc/a', 'loses'), file('/etc/a', 'wins', { filesystem: 'root', user: { id: 0 } })],
    units: [
      { name: 'x.service', contents: '[Unit]', enable: true, dropins: [one] },
      { name: 'x.service', dropins: [two] },
    ],
  };
  const files = [file('/etc/a', 'wins', { overwrite: true, user: { id: 0 } })];
  const { diff } = compare(old, {
    version,
    files,
    units: [{ name: 'x.service', contents: '[Unit]', enabled: true, dropins: [two, one] }],
  });
  expect(diff).toMatchObject({ changes: [], reencoded: [] });
});

test('shows modes in octal, owners and masks', () => {
  const { diff } = compare(
    { files: [file('/etc/a', 'x')], units: [{ name: 'u.service' }] },
    { files: [file('/etc/a', 'x', { mode: 384, user: { name: 'core' } })], units: [{ name: 'u.service', mask: true }] },
  );
  expect(diff.changes.map(({ gist }) => gist)).toEqual([
    'mode 0644 → 0600, owner unset → core:root',
    'masked unset → true',
  ]);
});

test('tells binary files apart by their bytes', () => {
  const binary = (bytes: string) => ({ files: [{ path: '/opt/b', contents: { source: `data:,${bytes}` } }] });
  expect(listOf(compare(binary('%00%80'), binary('%00%80')))).toEqual([]);
  const comparison = compare(binary('%00%80'), binary('%00%81'));
  expect(listOf(comparison)).toEqual(['modified file:/opt/b']);
  expect(comparison.entry('file:/opt/b', true).notes.after).toBe('Binary, 2 bytes');
});

test('withheld contents are not available, and never removed', () => {
  const whole = { files: [file('/etc/a', 'x')], units: [{ name: 'u.service', contents: 'y' }] };
  const redacted = {
    files: [{ path: '/etc/a', contents: { source: '_REDACTED' } }],
    units: [{ name: 'u.service', contents: '_REDACTED' }],
  };
  expect(compare(whole, redacted).diff).toMatchObject({
    changes: [],
    unavailable: [{ name: '/etc/a' }, { name: 'u.service' }],
    action: 'unknown',
  });
  const insights = compare(whole, { ...whole, files: null });
  expect(insights.diff).toMatchObject({ changes: [], unavailable: [{ name: '/etc/a' }], action: 'unknown' });
  expect(insights.entry('file:/etc/a', false).rows.some(({ changed }) => changed)).toBe(false);
});

test('a bare Ignition file says nothing about the OS', () => {
  const config = machineConfig('rendered-a', { files: [file('/etc/a', 'x')], osImageURL: 'example.com/os' });
  const diff = diffConfigs(side(config), side(config.spec.config), context);
  expect(diff).toMatchObject({ changes: [], unchanged: [{ name: '/etc/a' }], unavailable: [{ kind: 'osImage' }] });
});

test('one undecodable file is one marked entry', () => {
  const broken = { path: '/etc/a', contents: { source: 'data:;base64,!' } };
  const comparison = compare(
    { files: [file('/etc/a', 'x'), file('/etc/b', '1')] },
    { files: [broken, file('/etc/b', '2')] },
  );
  expect(listOf(comparison)).toEqual(['modified file:/etc/a', 'modified file:/etc/b']);
  expect(describeCaveats(comparison.diff)).toEqual(['/etc/a cannot be decoded.']);
});

test('folds a change of digests only if nothing else changes', () => {
  const image = (repository: string, digit: string) => `image = ${repository}@sha256:${digit.repeat(64)}\n`;
  expect(compareFile('/etc/a', image('a', '1'), image('a', '2')).diff.changes[0].group).toBe('digests');
  expect(compareFile('/etc/a', image('a', '1'), image('b', '2')).diff.changes[0].group).toBe('content');
});

test('a patch names the files on the node', () => {
  const config = (contents: string) =>
    side(
      machineConfig('c', {
        units: [{ name: 'u.service', contents: '[Unit]\n', dropins: [{ name: '10.conf', contents }] }],
      }),
    ).config;
  const path = '/etc/systemd/system/u.service.d/10.conf';
  expect(patchOf(config('A=1\n'), config('A=2\n'), ['unit:u.service'], false)).toBe(
    `--- a${path}\n+++ b${path}\n@@ -1,1 +1,1 @@\n-A=1\n+A=2\n`,
  );
});

test('compares a node’s real file byte for byte', () => {
  const { config } = side(machineConfig('c', { files: [file('/etc/a.env', 'A=1\n')] }));
  const against = (real: string) => compareWithRealFile(config, '/etc/a.env', Buffer.from(real), false);
  expect(against('A=1\n').identical).toBe(true);
  expect(against('A=1')).toMatchObject({ identical: false, rows: [{ changed: true, right: { unterminated: true } }] });
  expect(against('A=1\r\n').terms).toMatchObject([{ name: 'Line endings', before: 'LF', after: 'CRLF' }]);
  expect(() => compareWithRealFile(config, '/etc/b', Buffer.from(''), false)).toThrow(
    'no readable contents for /etc/b',
  );
});
