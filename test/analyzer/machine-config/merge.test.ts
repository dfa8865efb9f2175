import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeConfig } from '#analyzer/machine-config/entries.ts';
import { inMergeOrder, mergeSpecs, nameOf } from '#analyzer/machine-config/merge.ts';
import { dataUrl, file, MCO } from '../../support/cluster.ts';
import { fragment } from '../../support/config-fixtures.ts';

function merged(minor: number, ...contents) {
  const fragments = contents.map((own, position) => fragment(`0${position}`, 'worker', own));
  return decodeConfig({ spec: mergeSpecs(fragments, { minor, osImage: 'release', extensionsImage: '' }) }).entries;
}

test('sorts by bytes, and from 4.15 puts a custom pool’s fragments last', () => {
  const fragments = [fragment('99-w', 'worker'), fragment('50-i', 'infra'), fragment('100-w', 'worker')];
  expect(inMergeOrder(fragments, 14).map(nameOf)).toEqual(['100-w', '50-i', '99-w']);
  expect(inMergeOrder(fragments, 15).map(nameOf)).toEqual(['100-w', '99-w', '50-i']);
});

test('from 4.6 a file inherits the fields that it leaves out', () => {
  const fragments = [
    { files: [file('/a', 'one', { mode: 384 })] },
    { files: [{ path: '/a', contents: { source: dataUrl('two') } }] },
  ].map((own) => ({ ...own, version: '2.2.0' }));
  expect(merged(5, ...fragments).get('file:/a')).toMatchObject({ text: 'two', attributes: { mode: '0644' } });
  expect(merged(6, ...fragments).get('file:/a')).toMatchObject({ text: 'two', attributes: { mode: '0600' } });
});

test('before 4.20 it inherits gzip too', () => {
  const zipped = {
    path: '/a',
    contents: { compression: 'gzip', source: `data:;base64,${gzipSync('one').toString('base64')}` },
  };
  const fragments = [{ files: [zipped] }, { files: [file('/a', 'two')] }];
  expect(merged(19, ...fragments).get('file:/a').note).toContain('Cannot be decoded');
  expect(merged(20, ...fragments).get('file:/a').text).toBe('two');
});

test('only 4.12 and 4.13 drop repeated kernel arguments', () => {
  const argumentsIn = (minor) =>
    merged(minor, { kernelArguments: ['a'] }, { kernelArguments: ['b', 'a'] }).get('kernelArguments:kernelArguments')
      .text;
  expect([11, 12, 13, 14].map(argumentsIn)).toEqual(['a\nb\na\n', 'a\nb\n', 'a\nb\n', 'a\nb\na\n']);
});

test('a fragment can override the OS image from 4.12', () => {
  expect(
    [11, 12].map((minor) => merged(minor, { osImageURL: 'own' }, { osImageURL: '' }).get('osImage:osImageURL').text),
  ).toEqual(['release\n', 'own\n']);
});

test('unites keys, keeps FIPS and a special kernel, and lets a link replace a file', () => {
  const core = (key: string) => [{ name: 'core', sshAuthorizedKeys: [key] }];
  const entries = merged(
    16,
    { fips: true, kernelType: 'realtime', users: core('a'), files: [file('/a', '')] },
    { fips: false, kernelType: 'default', users: core('b') },
    { config: { storage: { links: [{ path: '/a', target: '/b' }] } } },
  );
  expect([...entries.keys()]).toEqual([
    'link:/a',
    'user:core',
    'osImage:osImageURL',
    'kernelType:kernelType',
    'fips:fips',
  ]);
  expect(entries.get('user:core').value.sshAuthorizedKeys).toEqual(['a', 'b']);
});

test('from 4.21 a generated fragment does not decide the OS image', () => {
  const metadata = { annotations: { [`${MCO}/generated-by-controller-version`]: 'abc' } };
  const image = (minor) =>
    merged(minor, { osImageURL: 'own' }, { osImageURL: 'copy', metadata }).get('osImage:osImageURL').text;
  expect([20, 21].map(image)).toEqual(['copy\n', 'own\n']);
});

test('fills in overwrite from 4.12, and drops an empty compression from 4.20', () => {
  const files = [{ path: '/a', contents: { source: 'data:,', compression: '' } }];
  const written = (minor) => merged(minor, { files }).get('file:/a').spelling;
  expect([11, 12].map((minor) => written(minor).overwrite)).toEqual([undefined, 'true']);
  expect([19, 20].map((minor) => written(minor).compression)).toEqual(['""', undefined]);
});
