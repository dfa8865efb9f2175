import { X509Certificate } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { expect, test } from 'vitest';
import { searchConfigs } from '#analyzer/machine-config/browse.ts';
import { compareEntries, patchOf } from '#analyzer/machine-config/compare-entry.ts';
import { describeTerm } from '#analyzer/machine-config/wording.ts';
import { dataUrl, file, machineConfig } from '../../support/cluster.ts';
import { compare, compareFile, side } from '../../support/config-fixtures.ts';

const termsIn = ({ diff, entry }, reveal = false) => entry(diff.changes[0].key, reveal).terms.map(describeTerm);

test.each([
  ['/etc/a.json', '{"a":{"b":1,"c":2}}', '{"a":{"c":2,"b":"1"}}', ['a.b: 1 → "1"']],
  ['/etc/a.json', '{"a":1}', '{"a":1,}', ['JSON syntax: valid → invalid']],
  [
    '/etc/kubelet.conf',
    'kind: K\ngates:\n  A: true\n',
    'kind: K\ngates:\n  B: true\n',
    ['gates.B: added true', 'gates.A: removed true'],
  ],
  [
    '/etc/p.yaml',
    'env:\n- {name: B, value: x}\n',
    'env:\n- {name: A}\n- {name: B, value: y}\n',
    ['env[A].name: added A', 'env[B].value: x → y'],
  ],
  [
    '/etc/crio/crio.conf.d/01',
    '[crio.runtime]\npids_limit = 1\n',
    '[crio.runtime]\npids_limit = 2\n',
    ['crio.runtime.pids_limit: 1 → 2'],
  ],
  ['/etc/nm.conf', '# c\n[main]\ndns=none\n', '[main]\ndns = default\n', ['main.dns: none → default']],
  ['/etc/sysconfig/x', 'A="1"\nB=2\n', 'export A=1\nB=3\n', ['B: 2 → 3']],
  ['/etc/mco/proxy.env', 'NO_PROXY=a,b,c\n', 'NO_PROXY=a,c,d\n', ['NO_PROXY: added d', 'NO_PROXY: removed b']],
  ['/etc/mco/proxy.env', 'NO_PROXY=a,b\n', 'NO_PROXY=b,a\n', ['NO_PROXY: the same entries, in another order']],
  ['/usr/local/bin/x', '#!/bin/sh\nexport NO_PROXY=a\n', '#!/bin/sh\nexport NO_PROXY=a,b\n', ['NO_PROXY: added b']],
  ['/etc/motd', 'Hello there\n', 'Goodbye\n', []],
])('reads the keys of %s', (path, before, after, expected) => {
  expect(termsIn(compareFile(path, before, after))).toEqual(expected);
});

test('reads a unit and each of its drop-ins', () => {
  const unit = (start: string, hosts: string, ...more) => ({
    units: [
      {
        name: 'u.service',
        contents: `[Service]\nExecStart=/bin/u \\\n  ${start}\n`,
        dropins: [{ name: '10.conf', contents: `[Service]\nEnvironment=A=1 "NO_PROXY=${hosts}"\n` }, ...more],
      },
    ],
  });
  expect(termsIn(compare(unit('-a', 'x'), unit('-b', 'x,y', { name: '20.conf', contents: '' })))).toEqual([
    'Service.ExecStart: /bin/u -a → /bin/u -b',
    '10.conf: Service.Environment.NO_PROXY: added y',
    'Drop-in 20.conf: added',
  ]);
});

test('names the certificates that a bundle gains and loses', () => {
  const [kept, lost, gained] = rootCertificates.filter((pem) => /^CN=[\w ]+$/m.test(new X509Certificate(pem).subject));
  const terms = termsIn(compareFile('/etc/ca.crt', `${kept}\n${lost}\n`, `${gained}\n${kept}\n`));
  expect(terms).toHaveLength(2);
  for (const [term, pem, change] of [
    [terms[0], gained, 'added'],
    [terms[1], lost, 'removed'],
  ]) {
    const { subject, validToDate } = new X509Certificate(pem);
    expect(term).toContain(/^CN=.*/m.exec(subject)![0]);
    expect(term).toContain(`${change} (expires ${validToDate.toISOString().slice(0, 10)}`);
  }
});

test('reads kernel arguments as entries, and notices their order', () => {
  const terms = (before, after) => termsIn(compare({ kernelArguments: before }, { kernelArguments: after }));
  expect(terms(['quiet hugepages=4'], ['hugepages=8', 'quiet', 'nosmt'])).toEqual([
    'hugepages: hugepages=4 → hugepages=8',
    'nosmt: added',
  ]);
  expect(terms(['a', 'b'], ['b', 'a'])).toEqual(['Kernel arguments: the same entries, in another order']);
});

test('reads registries and mirrors by name', () => {
  const quay = '[[registry]]\nlocation = "quay.io"\n';
  const after = `[[registry]]\nlocation = "docker.io"\nblocked = true\n${quay}[[registry.mirror]]\nlocation = "m.example.com"\npull-from-mirror = "digest-only"\n`;
  expect(termsIn(compareFile('/etc/containers/registries.conf', quay, after))).toEqual([
    'Registry docker.io: added blocked',
    'Mirror m.example.com of quay.io: added digest-only',
  ]);
});

test('says whose credential changed, and shows it to nobody', () => {
  const secret = (quay: string) =>
    JSON.stringify({ auths: { 'quay.io': { auth: quay }, 'r.example.com': { auth: 'c2FtZQ==' } } });
  expect(termsIn(compareFile('/var/lib/kubelet/config.json', secret('b2xk'), secret('bmV3')), true)).toEqual([
    'Credential for quay.io: changed',
  ]);
});

const withFile = (path: string, text: (secret: string) => string) => (secret: string) => ({
  files: [file(path, text(secret))],
});

test.each([
  ['a proxy URL', withFile('/etc/mco/proxy.env', (secret) => `HTTP_PROXY=http://u:${secret}@p:1\n`)],
  ['a pull secret', withFile('/var/lib/kubelet/config.json', (secret) => `{"auths":{"q":{"auth":"${secret}"}}}`)],
  ['a JSON value', withFile('/etc/a.json', (secret) => `{"a":{"password":"${secret}"}}`)],
  ['a pod’s variable', withFile('/etc/p.yaml', (secret) => `env:\n- name: DB_PASSWORD\n  value: ${secret}\n`)],
  ['a YAML block', withFile('/etc/p.yaml', (secret) => `a: 1\ntoken: |\n  ${secret}\n`)],
  ['an INI value', withFile('/etc/cloud.conf', (secret) => `[Global]\npassword = "${secret}"\n`)],
  [
    'a key whose line looks like an assignment',
    withFile('/etc/a.ini', (secret) => `[a]\n-----BEGIN PRIVATE KEY-----\n${secret}==\n-----END PRIVATE KEY-----\n`),
  ],
  ['a file of keys', withFile('/etc/chrony.keys', (secret) => `one=${secret}\n`)],
  [
    'a unit',
    (secret) => ({ units: [{ name: 'u.service', contents: `[Service]\nEnvironment="API_TOKEN=${secret}"\n` }] }),
  ],
  ['a kernel argument', (secret) => ({ kernelArguments: [`rd.iscsi.password=${secret}`] })],
  ['a password hash', (secret) => ({ users: [{ name: 'core', passwordHash: secret }] })],
  [
    'a LUKS key',
    (secret) => ({ config: { storage: { luks: [{ name: 'root', keyFile: { source: dataUrl(secret) } }] } } }),
  ],
])('hides %s in keys, lines, patches and search until it is revealed', (_, contents) => {
  const [before, after] = ['S3cretOld', 'S3cretNew'].map((secret) => side(machineConfig('c', contents(secret))).config);
  const keys = [...after.entries.keys()];
  const outputs = (reveal: boolean) =>
    [
      compareEntries(before, after, keys[0], reveal),
      patchOf(before, after, keys, reveal),
      searchConfigs([after], 's3cret', reveal),
    ].map((output) => JSON.stringify(output));
  for (const output of outputs(false)) expect(output).not.toContain('S3cret');
  for (const output of outputs(true)) expect(output).toContain('S3cretNew');
  const { diff } = compare(contents('S3cretOld'), contents('S3cretNew'));
  expect(diff.changes).toHaveLength(1);
  expect(JSON.stringify(diff)).not.toContain('S3cret');
});
