import * as fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { describeDisruption } from '#analyzer/machine-config/wording.ts';
import { compare } from '../../support/config-fixtures.ts';

const PULL_SECRET = '/var/lib/kubelet/config.json';

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const owner = maybe({}, { id: 0 }, { name: 'root' }, { name: '' }, { id: 1000 });
const listOf = (key: string, names: string[], fields) =>
  fc.uniqueArray(fc.record({ [key]: fc.constantFrom(...names), ...fields }), { selector: (item) => item[key] });

const configs = fc.record({
  files: listOf('path', ['/etc/a', '/etc/b', PULL_SECRET], {
    mode: maybe(420, 384),
    overwrite: maybe(true, false),
    user: owner,
    group: owner,
    contents: fc.record({
      source: maybe('', 'data:,', 'data:,x', 'data:,%78', 'data:;base64,eA=='),
      compression: maybe(''),
      verification: maybe({}, { hash: 'sha512-0' }),
      httpHeaders: maybe([], [{ name: 'a', value: 'b' }]),
    }),
  }),
  units: listOf('name', ['a.service', 'b.service'], {
    contents: maybe('', '[Unit]'),
    enabled: maybe(true, false),
    mask: maybe(true, false),
    dropins: listOf('name', ['a.conf', 'b.conf'], { contents: maybe('', '[Service]') }),
  }),
  users: fc
    .shuffledSubarray(['ssh-rsa A', 'ssh-rsa A\n', 'ssh-rsa B'], { minLength: 1 })
    .map((sshAuthorizedKeys) => [{ name: 'core', sshAuthorizedKeys }]),
  extensions: fc.shuffledSubarray(['usbguard', 'kerberos']),
  kernelArguments: fc.shuffledSubarray(['a', 'b', 'a b', '']),
  kernelType: maybe('', 'default', 'realtime'),
});

/** Every config that differs from `base` in one place: a value taken from `donor`, or a list reversed. */
function neighbours(base, donor) {
  if (Array.isArray(base)) {
    const inner = base.flatMap((item, at) =>
      typeof item === 'object' && donor?.[0]
        ? neighbours(item, donor[at] ?? donor[0]).map((own) => base.with(at, own))
        : [],
    );
    return [base.toReversed(), donor ?? [], ...inner];
  }
  if (typeof base !== 'object' || typeof donor !== 'object') return [donor];
  return Object.keys({ ...base, ...donor })
    .filter((key) => key !== 'path' && key !== 'name')
    .flatMap((key) => neighbours(base[key], donor[key]).map((own) => ({ ...base, [key]: own })));
}

/** As Go holds it: an absent pointer differs from every value, and an empty list or struct is an absent one. */
function asStruct(value) {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.length > 0 ? value.map(asStruct) : undefined;
  const fields = Object.entries(value).flatMap(([key, own]) =>
    asStruct(own) === undefined ? [] : [[key, asStruct(own)]],
  );
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

function daemonSees(before, after, minor: number) {
  const differ = (read) => !isDeepStrictEqual(asStruct(read(before)), asStruct(read(after)));
  const byKey = (items, key: string) => Object.fromEntries(items.map((item) => [item[key], item]));
  const reboots =
    differ(({ kernelArguments, extensions, kernelType }) => [kernelArguments, extensions, kernelType === 'realtime']) ||
    differ(({ units }) => (minor < 17 ? units : byKey(units, 'name'))) ||
    differ(({ files }) => ({ ...byKey(files, 'path'), [PULL_SECRET]: undefined }));
  return { reboots, differs: reboots || differ(({ files, units, users }) => [files, units, users]) };
}

test('the verdict agrees with the daemon’s strict comparison of whole records', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(configs, configs, fc.constantFrom(10, 16, 17, 20, 23), (before, donor, minor) => {
      for (const after of neighbours(before, donor)) {
        const { diff } = compare(before, after, { minor });
        const { reboots, differs } = daemonSees(before, after, minor);
        const verdict = [diff.action, describeDisruption(diff).headline !== 'No differences'];
        expect(verdict, JSON.stringify(after)).toEqual([reboots ? 'reboot' : 'none', differs]);
        seen.add(verdict.join());
      }
    }),
    { numRuns: 60 },
  );
  expect([...seen].sort()).toEqual(['none,false', 'none,true', 'reboot,true']);
});
