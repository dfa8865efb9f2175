import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { AUDIENCES } from '#analyzer/summary/document.ts';
import { FORMAT_IDS } from '#analyzer/summary/formats/formats.ts';
import { BIN, commandLine } from '../../support/cli.ts';
import { file, logLine, machineConfig, MCO, renderedName, TestCluster } from '../../support/cluster.ts';
import { copyOfHome, openLibrary } from '../../support/library.ts';
import { pdfText } from '../../support/pdf-text.ts';
import { privateKey, secretOf } from '../../support/secrets.ts';

const [OLD, NEW] = [renderedName('worker', 'old'), renderedName('worker', 'new')];
const base64 = (text) => Buffer.from(text).toString('base64');

/** Each place has a secret of its own, and this is all that would give one away. */
const telltales = new Map<string, string>();
function plant(place: string, encode = (secret: string) => secret) {
  const [secret, encoded] = [secretOf(place), encode(secretOf(place))];
  telltales.set(secret.slice(0, 12), place);
  if (!encoded.includes(secret)) telltales.set(encoded.slice(-18, -4), `${place}, encoded`);
  return encoded;
}
function plantKey(place: string) {
  const key = privateKey(place);
  for (const line of key.split('\n').slice(1, -1)) telltales.set(line.slice(12, 28), place);
  return key;
}
const auths = (auth: string) => JSON.stringify({ auths: { 'registry.example.com': { auth } } });
const everyByte = (text: string) => Buffer.from(text).toString('hex').replace(/../g, '%$&');

const { api, home, importFiles } = openLibrary();
let report, cliHome;

beforeAll(async () => {
  const cluster = new TestCluster();
  const files = [
    file('/etc/a/proxy.env', `HTTPS_PROXY=http://user:${plant('proxy')}@proxy.example.com\n`),
    file('/etc/b/config.json', auths(plant('pull secret', (secret) => base64(`robot:${secret}`)))),
    file('/etc/c/tls.pem', plantKey('config key')),
    file('/etc/d/kubeconfig', `users:\n- user:\n    token: ${plant('kubeconfig')}\n`),
    file('/etc/e/disk.key', plant('key file')),
    file('/etc/f/start.sh', `connect ${secretOf('proxy')} ${secretOf('Secret')}\n`),
    {
      path: '/etc/g/cloud.conf',
      contents: { compression: 'gzip', source: `data:;base64,${base64(gzipSync(`password = ${plant('cloud')}\n`))}` },
    },
  ];
  const config = cluster.add(machineConfig(NEW, { files }));
  config.spec.config.passwd = { users: [{ name: 'core', passwordHash: `$6$salt$${plant('hash')}` }] };
  config.metadata.annotations = {
    'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ password: plant('last applied') }),
  };
  const metadata = { name: 'opaque', namespace: 'openshift-config' };
  cluster.add({ apiVersion: 'v1', kind: 'Secret', metadata, data: { anything: plant('Secret', base64) } });
  cluster.annotate('worker-0', { desiredConfig: NEW });

  const bare = ['proxy', 'pull secret', 'Secret', 'key file', 'cloud', 'earlier line'].map(secretOf).join(' ');
  const error = `failed to update OS to os@sha256:0a: ${bare} via http://u:${plant('reason')}@proxy.example.com ${plant('base64', (secret) => base64(auths(secret)))}`;
  cluster.failUpdate(['worker-0'], error);
  const lines = [
    `connecting with password=${plant('earlier line')}`,
    `GET ${plant('percent', (secret) => everyByte(`token=${secret}`))}`,
    `Authorization: Bearer ${plant('bearer')}`,
    `contents ${plant('gzip', (secret) => base64(gzipSync(auths(secret))))}`,
    `got ${plant('twice', (secret) => base64(base64(auths(secret))))}`,
    `bad key:\n${plantKey('log key')}`,
    error,
  ];
  const source = cluster.addLog('machine-config-daemon', lines.map((line) => logLine(1, line)).join(''), 'worker-0');
  report = await importFiles(cluster.asGather());

  const { id, caseId, findings } = report;
  const pin = (target, comment = '') => api.addPin(id, target, comment);
  await pin({ kind: 'finding', findingId: findings[0].id }, `**password:** ${plant('comment')}`);
  await pin({ kind: 'lines', source, firstLine: 1, lastLine: 22 }, `they typed ${secretOf('bearer')}`);
  await pin({ kind: 'lines', source, firstLine: 10, lastLine: 12 });
  await pin({ kind: 'object', ref: { group: '', kind: 'Secret', ...metadata } });
  await pin({ kind: 'object', ref: { group: MCO, kind: 'MachineConfig', namespace: '', name: NEW } });
  const keys = (await api.diffConfigs(id, OLD, NEW)).changes.map(({ key }) => key);
  await pin({ kind: 'diff', title: `token=${plant('title')}`, text: await api.configPatch(id, OLD, NEW, keys, true) });
  await api.setVerdict(id, {
    findingId: findings[0].id,
    verdict: 'confirmed',
    reason: `the password is ${plant('verdict')}`,
  });
  const draft = await api.draftConclusion(id, [{ kind: 'finding', findingId: findings[0].id }]);
  const words = {
    title: `It failed to update OS with token=${plant('cause')} and ${secretOf('Secret')}`,
    explanation: `They use ${secretOf('cause')} and ${secretOf('fix')}.`,
    fix: `Log in again.\noc login -u kubeadmin \\\n  -p ${plant('fix')}`,
    prevention: `Change password=${plant('prevention')} and ${secretOf('proxy')}.`,
  };
  await api.conclude(id, { ...draft, ...words }, null);
  const notes = [
    `oc login -u kubeadmin -p ${plant('notes')}, and again ${secretOf('notes')} and ${secretOf('hash')}`,
    plantKey('notes key').split('\n').slice(3, 8).join('\n'),
    `kind: Secret\ndata:\n  anything: ${plant('notes Secret', base64)}`,
    `[the console](https://admin:${plant('link')}@console.example.com)`,
    `| user | token: ${plant('table')} |\n|---|---|\n| a | ${secretOf('kubeconfig')} |`,
  ];
  api.saveNotes(caseId, notes.join('\n\n'), '');
  for (const audience of AUDIENCES) {
    const sections = [
      ...['pins', 'config', 'evidence'].map((id) => ({ id, shown: true })),
      {
        id: 'gaps',
        markdown: `## Gaps ${secretOf('comment')}\n\nUse \`--token ${plant('edit')}\`, not ${secretOf('edit')}`,
      },
      { id: 'own-1', markdown: `## password=${plant('own section')}` },
    ];
    api.saveSummaryEdits(id, audience, JSON.stringify({ version: 1, sections }));
  }
  cliHome = copyOfHome(home);
});

/** Line breaks and escapes must not hide a leak from the test. */
function leaksIn(text: string) {
  const joined = text.replace(/[\s\\]/g, '');
  return [...new Set([...telltales].filter(([telltale]) => joined.includes(telltale)).map(([, place]) => place))];
}

test.each(FORMAT_IDS)('no planted secret is in the %s of any audience', async (format) => {
  const orders = AUDIENCES.flatMap((audience) => [false, true].map((anonymize) => ({ audience, anonymize })));
  for (const options of format === 'pdf' ? [{ audience: 'engineering', anonymize: false }] : orders) {
    const { bytes, name } = await api.exportSummary(report.id, { ...options, withNotes: true }, format);
    const text = format === 'pdf' ? pdfText(bytes) : Buffer.from(bytes).toString();
    expect(leaksIn(text + name), JSON.stringify(options)).toEqual([]);
    for (const kept of ['failed to update OS', 'Authorization: Bearer', '/etc/f/start.sh', 'Gaps'])
      expect(text).toContain(kept);
  }
});

test('nor in the preview, or in the text that an edit starts from', async () => {
  expect(
    leaksIn(
      JSON.stringify(
        await api.previewSummary(report.id, { audience: 'engineering', anonymize: true, withNotes: true }),
      ),
    ),
  ).toEqual([]);
});

test('nor in the script that collects, or in the signature that is made of the conclusion', async () => {
  expect(leaksIn((await api.collectScript(report.id)) + (await api.signatureOfConclusion(report.caseId)))).toEqual([]);
});

test('nor in a diagnosis, while cat has the original', { tags: 'slow' }, () => {
  const { run } = commandLine(cliHome);
  const diagnosis = run(['analyze', '--json', '--case', 'test']).stdout;
  expect(diagnosis).toContain('failed to update OS');
  expect(leaksIn(diagnosis + run(['analyze', '--case', 'test']).stdout)).toEqual([]);
  expect(leaksIn(run(['cat', 'current.log', '--case', 'test']).stdout)).toEqual(
    expect.arrayContaining(['proxy', 'bearer', 'log key', 'gzip, encoded']),
  );
});

test.each([
  [['get', 'secret', 'opaque', '-n', 'openshift-config', '-o', 'jsonpath={.data.anything}'], 'Secret, encoded'],
  [['get', 'machineconfig', NEW, '-o', 'yaml'], 'hash'],
  [['logs', '--file', 'current.log'], 'bearer'],
  [['search', 'Bearer'], 'bearer'],
])('%j masks on a terminal, and is exact in a pipe or when told to', { tags: 'slow' }, (command, place) => {
  const args = [...command, '--case', 'test'];
  const onTerminal = (...more: string[]) =>
    execFileSync(
      'python3',
      ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', process.execPath, BIN, ...args, ...more],
      {
        env: { ...process.env, CASEBOOK_HOME: cliHome, NO_COLOR: '1' },
        encoding: 'utf8',
      },
    );
  const masked = onTerminal();
  expect(masked).toContain('<masked>');
  expect(leaksIn(masked)).not.toContain(place);
  expect(leaksIn(onTerminal('--show-secrets'))).toContain(place);
  expect(leaksIn(commandLine(cliHome).run(args).stdout)).toContain(place);
});
