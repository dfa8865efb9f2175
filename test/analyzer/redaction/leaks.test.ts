import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '#analyzer/manifests/yaml.ts';
import { KnownSecrets } from '#analyzer/redaction/known-secrets.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import { fillCommand, fillText } from '#analyzer/text/template.ts';
import { CHECKOUT } from '../../support/cli.ts';
import { privateKey } from '../../support/secrets.ts';

const SECRET = 'Zq7hunter2Xk9vLm4Tw8';
const base64 = (text) => Buffer.from(text).toString('base64');

test.each([
  `I0312 14:00:00.1 1 client.go:1] using token: ${SECRET} for the hub`,
  `the password is ${SECRET}.`,
  `proxy http://user:a/${SECRET}@proxy.example.com:3128`,
  `https://me@corp.example.com:${SECRET}@proxy.example.com`,
  `httpProxy: user:${SECRET}@proxy.example.com:3128`,
  `git clone https://${SECRET}@git.example.com/repo`,
  `GET https://blob.example.com/x?sv=1&sig=${SECRET}`,
  `<bindPassword>${SECRET}</bindPassword>`,
  `    auth_pass ${SECRET}`,
  `DB_PASS=${SECRET}`,
  `machine example.com login me password ${SECRET}`,
  `1 SHA1 HEX:${SECRET}`,
  `Cookie: session=${SECRET}`,
  `sshpass -p ${SECRET} ssh core@node`,
  `password: \`${SECRET}\``,
  `cut short: {\\"auth\\":\\"${SECRET}\\`,
  `+  token: |\n+    ${SECRET}`,
  `+- name: DB_PASSWORD\n+  value: ${SECRET}`,
  JSON.stringify(JSON.stringify({ env: [{ name: 'API_TOKEN', value: SECRET }] })),
  `applying ${JSON.stringify(JSON.stringify({ data: { anything: SECRET }, kind: 'Secret' }))}`,
  `data:\n\n  anything: ${SECRET}\nkind: Secret`,
])('%j is masked', (text) => {
  expect(maskSecrets(text)).not.toContain(SECRET);
});

test.each([
  'failed to sync secret: etcd-serving-ip-10-0-1-2 is missing',
  'error getting token: unauthorized',
  'the password was rejected, and the token is expired.',
  'docker://registry.example.com:5000/ocp/release@sha256:56bab0cd',
  'oci://mirror:tag/path@sha256:56bab0cd',
  'expiry of the token: 2025-03-12T14:30:00Z',
  'reason: RequiredPoolsFailed_MachineConfigDaemonFailed_NodeInstallerDegraded',
  'namespaces/openshift-machine-config-operator/pods/machine-config-daemon-abcde',
  'sha256:56bab0cd6a692bb7021640889ca69a11d6fc6df1af210c4e24d4feef81c6d7b0',
  'https://example.com/?next=host%3Apath',
])('%j is left as it is', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

describe('an encoded secret', () => {
  const pullSecret = JSON.stringify({ padding: 'x'.repeat(40), auths: { 'r.example.com': { auth: SECRET } } });

  test.each([1, 2, 3, 4, 5])('is masked with %i digits cut off at either end', (cut) => {
    expect(maskSecrets(`got …${base64(pullSecret).slice(cut, -cut)}… back`)).toBe('got …<masked>… back');
  });

  test.each([
    ['user and password', base64(`robot:${SECRET}`)],
    ['URL-safe base64', Buffer.from(`???>>>${pullSecret}`).toString('base64url')],
    ['gzip without its end', base64(gzipSync(pullSecret).subarray(0, -8))],
    ['percent-encoding behind a stray percent sign', `100%,${encodeURIComponent(pullSecret)}`],
    ['percent-encoded base64', encodeURIComponent(base64(`???>>>${pullSecret}`))],
    ['gzip that expands too far to be read', base64(gzipSync(' '.repeat(1e6) + pullSecret))],
  ])('is masked as %s', (_, encoded) => {
    expect(maskSecrets(`got ${encoded} back`)).toBe('got <masked> back');
  });

  test('is masked as part of a path', () => {
    expect(maskSecrets(`GET /v2/my-login/${base64(`password=${SECRET}`)}`)).toBe('GET /v2/my-login/<masked>');
  });
});

describe('a private key that was cut off', () => {
  const lines = privateKey('cut').split('\n');
  const body = lines.slice(1, -1);

  test.each([
    ['at its start', lines.slice(4).join('\n')],
    ['at its start, within a message', `bad key "…${lines.slice(4).join('\\n')}"`],
    ['at its start, with its lines joined', `bad key ${lines.slice(4).join(' ')}`],
    ['at both ends', body.slice(3).join('\n')],
    ['at both ends, within a message', `bad key "…${body.slice(3, 7).join('\\n')}…"`],
    ['at both ends, in a log', body.map((line) => `2025-03-12T14:30:00.1Z ${line}`).join('\n')],
    ['at both ends, in a diff', body.map((line) => `+    ${line}`).join('\n')],
    ['from its header', `key is ${body.join('')}`],
  ])('%s is masked', (_, text) => {
    const masked = maskSecrets(text);
    expect(body.filter((line) => line.length > 20 && masked.includes(line.slice(4, 20)))).toEqual([]);
    expect(masked.split('\n')).toHaveLength(text.split('\n').length);
  });

  test('is not confused with a certificate', () => {
    const certificate = ['-----BEGIN CERTIFICATE-----', ...body.slice(1), '-----END CERTIFICATE-----'].join('\n');
    expect(maskSecrets(certificate)).toBe(certificate);
  });
});

describe('a secret that was seen once', () => {
  const knowing = (text: string) => {
    const secrets = new KnownSecrets();
    secrets.learn(text);
    return (other: string) => secrets.mask(other);
  };

  test.each([
    SECRET,
    `${SECRET.slice(0, 17)}…`,
    SECRET.slice(3),
    base64(SECRET),
    base64(`it is ${SECRET}, I think`),
    base64(gzipSync(SECRET)),
  ])('is masked as %s', (form) => {
    expect(knowing(`password=${SECRET}`)(`tried ${form} twice`)).toMatch(/^tried <masked>…?=* twice$/);
  });

  test('is masked where a cut left little of it', () => {
    const mask = knowing(`password=${SECRET}`);
    expect(mask(`…${SECRET.slice(-7)}, then x=${SECRET.slice(0, 9)}…`)).toBe('…<masked>, then x=<masked>…');
  });

  test('is known from within its encodings', () => {
    const auths = JSON.stringify({ auths: { 'r.example.com': { auth: base64('robot:hunter2') } } });
    expect(knowing(`source: data:;base64,${base64(auths)}`)('robot tried hunter2')).toBe('robot tried <masked>');
    expect(knowing('http://u:p%40ss%21word@proxy')('is p@ss!word right?')).toBe('is <masked> right?');
  });

  test('takes no names and words with it', () => {
    const mask = knowing('secret: router-certs\nbad password: authentication failed\nhttp://u:freedom@proxy');
    const text = 'router-certs, authentication, registry.freedom.example';
    expect(mask(`${text} and freedom.`)).toBe(`${text} and <masked>.`);
  });
});

test('masking changes no advice of any signature', () => {
  const folder = join(CHECKOUT, 'resources/signatures');
  const advice = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.yaml'))
    .flatMap((path) => {
      const { title, meaning, remedies = [], collect = [] } = parseDocument(readFileSync(join(folder, path), 'utf8'));
      return [
        ...[title, meaning].map((text) => fillText(text, {}, false)),
        ...[...remedies, ...collect].flatMap(({ text, command = '' }) => [
          fillText(text, {}, false),
          fillCommand(command, {}),
        ]),
      ];
    });
  expect(advice.length).toBeGreaterThan(1000);
  expect(advice.filter((text) => new KnownSecrets().mask(text) !== text)).toEqual([]);
});

// A pattern that backtracks over the line would take hours here, and so fail by the time limit of the run.
test.each([
  'a',
  'aA0+',
  ' ',
  '-',
  '%41',
  'password="',
  'token: ',
  '\\"',
  '://a:',
  'eyJ',
  '-----END PRIVATE KEY',
  'data: {',
  'password:a',
  'curl "',
  '-----BEGIN PRIVATE KEY-----',
])('a long line of %j is masked', (piece) => {
  const line = `kind: Secret ${piece.repeat(200_000 / piece.length)}`;
  expect(new KnownSecrets([SECRET]).mask(`${SECRET} ${line}`)).toMatch(/^<masked> kind/);
});

test.each(['Bearer ', 'password="'])('a value of megabytes after %j is masked', (opening) => {
  expect(maskSecrets(opening + 'a'.repeat(8e6)).slice(0, 100)).toBe(`${opening}<masked>`);
});
