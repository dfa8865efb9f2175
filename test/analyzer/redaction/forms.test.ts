import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { wayToCollect } from '#analyzer/redaction/collecting.ts';
import { KnownSecrets } from '#analyzer/redaction/known-secrets.ts';
import { maskFile } from '#analyzer/redaction/mask-files.ts';
import { maskObject } from '#analyzer/redaction/mask-object.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import forms from '../../fixtures/secret-forms.json' with { type: 'json' };
import { toYaml } from '../../support/cluster.ts';

// The forms are made up and model-labelled. The rules were fitted to them, so they catch regressions and measure nothing.
const VALUES = {
  password: 'Tulip4821river',
  hex: '9b1c7e02d4a6485f8c3b2a1d0e9f7c65',
  token: 'Qm7xT2vLp9Rk4WzB8nYc3HdJ6sFg1AeU',
};
const outgoing = (text: string) => new KnownSecrets().mask(text);

test('no made-up secret leaves, and each form keeps its lines', () => {
  const filled = forms.secret.map((form) => form.replace(/\{(password|hex|token)\}/, (_, kind) => VALUES[kind]));
  const masked = filled.map(outgoing);
  expect(masked.filter((text) => Object.values(VALUES).some((value) => text.includes(value)))).toEqual([]);
  expect(masked.map((text) => text.split('\n').length)).toEqual(filled.map((text) => text.split('\n').length));
});

test('no harmless line is spoilt, alone or among the others', () => {
  expect(forms.harmless.map(outgoing)).toEqual(forms.harmless);
  expect(outgoing(forms.harmless.join('\n\n')).split('\n\n')).toEqual(forms.harmless);
});

test.each([
  'curl -sku root:% https://bmc/redfish/v1',
  "oc --kubeconfig=a login -u admin \\\n  -p '%' https://api:6443",
  'command failed: iscsiadm -m node -n node.session.auth.password -v %: exit status 21',
  'exec ["ipmitool", "-U", "root", "-P", "%", "power"] failed',
  'command:\n- redis-cli\n- -a\n- %',
  'mysql -u root -p% app',
  'run: iscsiadm -n node.session.auth.password\n    -v %',
  'run: racadm -u root -p\n    % getsysinfo',
  'run: app --password\n    % --port 80',
  'htpasswd -cBb users admin %',
  "echo 'core:%' | sudo chpasswd",
  'oc create secret generic a --from-literal=user=bob --from-literal=anything=%',
  'oc set env dc/a DB_PASSWORD=% DB_USER=app',
  'https://sso/token?user=bob&password=%&next=1',
  '{User:bob Password:% Insecure:true}',
  '| user | password | role |\n|---|---|---|\n| admin | % | owner |',
  'Password:\n%',
  'HTTP_SECRET=%',
  '[sudo] password for core: %',
  'the password is "%", I think',
])('its place alone gives away a plain word in %j, and nothing else is masked', (form) => {
  expect(maskSecrets(form.replace('%', 'sunflower'))).toBe(form.replace('%', '<masked>'));
});

test.each([`dckr_pat_${'aB3'.repeat(9)}`, `hf_${'aBcD'.repeat(8)}xy`, `npm_${'aB3'.repeat(12)}`])(
  'the rule set knows %s',
  (token) => expect(maskSecrets(`tried ${token} twice`)).toBe('tried <masked> twice'),
);

describe('an unexplained word', () => {
  test('is masked in what leaves, and shown in the window', () => {
    const text = `try ${VALUES.token} or ${VALUES.password} or ${VALUES.hex}`;
    expect([maskSecrets(text), outgoing(text)]).toEqual([text, 'try <masked> or <masked> or <masked>']);
  });

  test('stays if it is an ID of the cluster', () => {
    expect(new KnownSecrets([], [VALUES.hex]).mask(`saw ${VALUES.hex} twice`)).toBe(`saw ${VALUES.hex} twice`);
  });

  test('is caught 99 times in 100 if it is a token', () => {
    const tokens = Array.from({ length: 1000 }, (_, seed) =>
      createHash('sha256').update(`${seed}`).digest('base64url'),
    );
    expect(tokens.filter((token) => outgoing(`try ${token} now`).includes(token.slice(4, -4))).length).toBeLessThan(10);
  });
});

test('a text that mentions the edges of a key stays whole', () => {
  const text =
    'It starts with -----BEGIN PRIVATE KEY----- here.\n\nDo NOT restart.\n\nIt lacks -----END PRIVATE KEY-----';
  expect(outgoing(text)).toBe(text);
});

test('a ConfigMap keeps its data beside a Secret', () => {
  const items = ['ConfigMap', 'Secret', 'ConfigMap'].map((kind) => ({
    apiVersion: 'v1',
    data: { a: `of-${kind}` },
    kind,
  }));
  for (const text of [toYaml({ items }), items.map(toYaml).join('---\n'), JSON.stringify({ items }, null, 2)])
    expect(maskSecrets(text).match(/of-\w+/g)).toEqual(['of-ConfigMap', 'of-ConfigMap']);
});

test('a customer is not asked for the data of Secrets, and is warned of the pull secret', () => {
  expect(['secrets -A', 'machineconfigs', 'machineconfigpools'].map(wayToCollect)).toEqual([
    { command: 'oc get secrets -A' },
    { command: 'oc get machineconfigs -o yaml', caution: expect.stringContaining('pull secret') },
    { command: 'oc get machineconfigpools -o yaml' },
  ]);
});

test('an argument is masked by the one before it', () => {
  expect(maskObject({ args: ['--password', 'sunflower', '--port', '80'] })).toEqual({
    args: ['--password', '<masked>', '--port', '80'],
  });
});

test.each([
  ['/etc/app/seed', 0o600, true],
  ['/etc/app/seed', 0o400, true],
  ['/etc/app/seed', 0o640, false],
  ['/etc/ntp/keys', 0o644, true],
  ['/etc/pam.d/passwd', 0o644, false],
  ['/etc/NetworkManager/system-connections/a.nmconnection', 0o600, false],
])('%s with mode %d is secret: %s', (path, mode, isSecret) => {
  const neighbour = { contents: { source: 'data:,shown' }, mode: 0o644, path: '/etc/motd' };
  const config = { files: [neighbour, { contents: { source: 'data:,sunflower' }, mode, path }, neighbour] };
  const texts = [toYaml(config), JSON.stringify(config), JSON.stringify(config, null, 2)].map(maskSecrets);
  for (const text of [...texts, JSON.stringify(maskObject(config))])
    expect(text.match(/shown|sunflower/g)).toEqual(isSecret ? ['shown', 'shown'] : ['shown', 'sunflower', 'shown']);
  expect(maskFile(path, 'sunflower', mode)).toBe(isSecret ? '<masked>' : 'sunflower');
});
