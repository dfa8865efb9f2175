import * as fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { maskFile, maskSecretData } from '#analyzer/redaction/mask-files.ts';
import { maskObject } from '#analyzer/redaction/mask-object.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import { file, machineConfig, toYaml } from '../../support/cluster.ts';

const SECRET = 'Zq7hunter2Zq7hunter2Zq7';
const base64 = (text) => Buffer.from(text).toString('base64');

const PLACES = [
  `{"auths":{"registry.example.com":{"auth":"${SECRET}"}}}`,
  JSON.stringify(JSON.stringify({ password: `two words ${SECRET}` })),
  `HTTPS_PROXY=http://user:${SECRET}@proxy.example.com:3128`,
  `Environment=HTTP_PROXY=http://user:p@ss${SECRET}@proxy.example.com`,
  `-----BEGIN EC PRIVATE KEY-----\n${SECRET}\n-----END EC PRIVATE KEY-----`,
  `-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n${SECRET}`,
  `passwordHash: $6$salt$${SECRET}`,
  `    client-key-data: ${SECRET}`,
  `  token: |\n    ${SECRET}\n  next: 1`,
  `node.session.auth.password = two words ${SECRET}`,
  `psk=${SECRET}`,
  `E0312 login failed user=admin password=${SECRET} retrying`,
  `Authorization: Bearer ${SECRET}`,
  `oc login https://api.example.com:6443 -u kubeadmin -p ${SECRET}`,
  `oc login --token=sha256~${SECRET}`,
  `curl -u admin:${SECRET} https://example.com`,
  `level=info msg="Login to the console with user: \\"kubeadmin\\", and password: \\"${SECRET}\\""`,
  `got eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0AAA.${SECRET}`,
  `aws_secret_access_key = ${SECRET}`,
  `- name: DB_PASSWORD\n  value: ${SECRET}`,
];

describe.each(PLACES)('%j', (text) => {
  test('is masked, and keeps its lines', () => {
    expect(maskSecrets(text)).not.toContain(SECRET);
    expect(maskSecrets(text).split('\n')).toHaveLength(text.split('\n').length);
  });

  test('is masked in every encoding', () => {
    for (const encoded of [base64(text), base64(base64(text)), base64(gzipSync(text)), encodeURIComponent(text)]) {
      expect(maskSecrets(`source: "data:text/plain,${encoded}"`)).not.toContain(encoded.slice(-24));
    }
  });
});

test.each([
  'pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp: lookup quay.io on 192.0.2.53:53: i/o timeout',
  'unable to retrieve auth token: invalid username/password: unauthorized',
  'secrets "serving-cert" not found',
  'podman pull --authfile /var/lib/kubelet/config.json registry.example.com:5000/os@sha256:56bab0cd6a692bb7021640889ca69a11d6fc6df1af210c4e24d4feef81c6d7b0',
  'automountServiceAccountToken: false',
  '  tokenFile: /var/run/secrets/token',
  'PasswordAuthentication no',
  '-----BEGIN CERTIFICATE-----\nMIIDEDCCAfigAwIBAgIIAAAAAAAAAAAwDQYJ\n-----END CERTIFICATE-----',
])('%j is left as it is', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('masking keeps the lines of any text', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.constantFrom(...PLACES, '\n', '\r\n', 'password:', '"'), fc.string())),
      (parts) => {
        const text = parts.join('');
        expect(maskSecrets(text).split('\n')).toHaveLength(text.split('\n').length);
      },
    ),
  );
});

test('a password that is a number is masked too', () => {
  expect(maskSecrets('{"password": 123456, "port": 80}')).toBe('{"password": <masked>, "port": 80}');
  expect(maskObject({ password: 123456, port: 80 })).toEqual({ password: '<masked>', port: 80 });
});

test('a file of key material is masked whole', () => {
  expect(maskFile('/etc/chrony.keys', `1 SHA1 HEX:${SECRET}\n`)).toBe('<masked>\n');
});

const secret = { apiVersion: 'v1', data: { anything: SECRET }, kind: 'Secret', metadata: { name: 'shown' } };

test.each([toYaml(secret), JSON.stringify(secret), JSON.stringify(secret, null, 4)])(
  'a Secret’s data is masked in its text',
  (text) => {
    expect(maskSecretData(text)).not.toContain(SECRET);
    expect(maskSecretData(text)).toContain('shown');
  },
);

test.each([
  secret,
  { metadata: { annotations: { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(secret) } } },
  { spec: { containers: [{ env: [{ name: 'API_TOKEN', value: SECRET }] }] } },
  machineConfig('99-keys', { files: [file('/etc/luks.key', SECRET), file('/etc/app.conf', `password=${SECRET}\n`)] }),
])('an object’s secrets are masked by its structure', (object) => {
  expect(JSON.stringify(maskObject(object))).not.toContain(SECRET);
});
