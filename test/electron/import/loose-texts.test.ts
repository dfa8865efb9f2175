import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '#analyzer/manifests/yaml.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { writeFile, writeFolder } from '../../support/files.ts';
import { chains, openLibrary } from '../../support/library.ts';
import { cutAt, outcomeOf, saved, savedText } from '../../support/saved.ts';

const { importOne, importAll, importFiles, api } = openLibrary();
const nodes = (status: string) =>
  `$ oc get nodes\nNAME       STATUS     ROLES    AGE    VERSION\nworker-0   ${status.padEnd(8)}   worker   240d   v1.27.6\n`;

describe('what a terminal shows above a manifest changes nothing', async () => {
  const cluster = new TestCluster();
  cluster.degrade('console', 0.5, 'route is down');
  const yaml = cluster.asLists()['clusteroperators.yaml'];
  const json = JSON.stringify(parseDocument(yaml), null, 4);
  const reference = await importFiles({ 'co.yaml': yaml });
  const THROTTLED =
    'I0603 09:20:41.118402  771204 request.go:665] Waited for 1.16s due to client-side throttling, not priority and fairness, request: GET:https://api.example.com:6443/apis/apps/v1?timeout=32s\n';

  test('although the failure is the latest change that it shows', () => {
    expect(reference.findings[0].severity).not.toBe('info');
  });

  test.each([
    ['a prompt', 'co.txt', `$ oc get co -o yaml\n${yaml}`],
    ['a coloured prompt', 'co.log', `\x1b[32mops@bastion\x1b[0m ~ % oc get co -o yaml\n${yaml}`],
    ["PowerShell's prompt", 'co.yaml', `PS C:\\Users\\ops> .\\oc.exe get co -o yaml\n${yaml}`],
    ['throttling', 'co.json', THROTTLED + json],
    ['throttling, in a log', 'out.log', `[core@bastion ~]$ oc get co -o json\n${THROTTLED}${json}\n[core@bastion ~]$ `],
    ['a warning', 'out', `Warning: apps.openshift.io/v1 DeploymentConfig is deprecated in v4.14+\n${json}`],
  ])('%s', async (_, name, text) => {
    const report = await importFiles({ [name]: text });
    expect([outcomeOf(report), report.cluster.collected, report.layout]).toEqual([
      outcomeOf(reference),
      reference.cluster.collected,
      'files',
    ]);
    const { object, field } = report.findings[0].evidence[0];
    const { first } = await api.locateField(report.id, object, field);
    expect(text.split('\n')[first - 1]).toContain('route is down');
  });

  test.each(['Here is what you asked for.', 'Long ago:\nI0103 09:20:41.118402 1 main.go:1] started'])(
    'nor does %j',
    async (lead) => {
      const report = await importFiles({ 'co.txt': `${lead}\n\n${yaml}` });
      expect([outcomeOf(report), report.cluster.collected]).toEqual([
        outcomeOf(reference),
        reference.cluster.collected,
      ]);
    },
  );

  test.each([
    ['YAML', `$ oc get co -o yaml\n${yaml}`],
    ['JSON', `${json}\n`],
  ])('a session that goes on after its %s is read to its end', async (_, start) => {
    const { cluster: read } = await importFiles({ 'session.txt': start + nodes('NotReady') });
    expect([read.operators.length, read.nodes.length]).toEqual([reference.cluster.operators.length, 1]);
  });
});

test('400 polls are one snapshot, with the result of the last', async () => {
  const polls = Array.from({ length: 400 }, (_, at) => nodes(at % 2 ? 'NotReady' : 'Ready'));
  const report = await importOne(writeFile('polling.txt', polls.join('')));
  expect(outcomeOf(report)).toEqual(outcomeOf(await importOne(writeFile('last.txt', nodes('NotReady')))));
  const { object, field } = report.findings[0].evidence[0];
  expect((await api.locateField(report.id, object, field)).first).toBe(1200);
});

test('a secret that wrapping has cut in two is masked whole in the evidence', async () => {
  const table = [
    'NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE',
    'network   4.16.20   True        False         True       2d      invalid proxy http://ops:Zq2first9Zq2second@proxy.example.com',
  ];
  const { findings } = await importFiles({ 'co.txt': cutAt(100, `${table.join('\n')}\n`) });
  expect(findings[0].evidence[0].text).toContain('http://ops:<masked>@proxy.example.com');
  expect(JSON.stringify(findings)).not.toMatch(/Zq2|second/);
});

test('and in a pin, the file, a search and the pasted text', async () => {
  const session = [
    savedText('tickets/plain.txt'),
    '$ oc login https://api.ocp.example.com:6443 --username kubeadmin --password Zq2first9Zq2second --v=2',
    '$ oc get secret db -o yaml | grep -A1 data:',
    'data:',
    `  uri: ${'WnEy'.repeat(24)}`,
  ];
  const { id } = await importFiles({ 'session.txt': cutAt(80, `${session.join('\n')}\n`) });
  const shown = (await api.readLines(id, 'session.txt', 1, 999, true)).lines;
  const line = shown.findIndex((text) => text.startsWith('irst9Zq2second')) + 1;

  const pin = await api.addPin(id, { kind: 'lines', source: 'session.txt', firstLine: line, lastLine: line }, '');
  expect(pin.text).toBe('<masked> --v=2');
  await api.startSearch('job', id, { pattern: '--v=2' });
  let update = await api.searchUpdate('job', 0);
  while (update.state === 'running') update = await api.searchUpdate('job', update.revision);
  expect(JSON.stringify(await api.previewHit('job', 0, 0, 2, false))).toMatch(/^(?!.*Zq2).*<masked> /);
  const views = [
    await api.readLines(id, 'session.txt', 1, 999, false),
    await api.pastePassages(id, 'session.txt', false),
  ];
  expect(JSON.stringify(views)).not.toMatch(/Zq2|second\b|WnEy|nEyW|EyWn|yWnE/);
});

test('a wrapped log is read whole beside objects too', async () => {
  const log = savedText('journals/short.log');
  const report = await importFiles({
    'nodes.yaml': new TestCluster().asLists()['nodes.yaml'],
    'node.log': cutAt(80, log),
  });
  expect(report.findings.map(({ signature }) => signature)).toContain('node-pleg-unhealthy');
});

describe('limits of pasted text', () => {
  const many = (count: number, text: string) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, text]));
  const longLog = logLine(1, 'nothing to see '.repeat(100)).repeat(6000);

  test('a table is found among more logs than the limit', async () => {
    const report = await importFiles({ ...many(250, logLine(1, 'fine')), 'nodes.txt': nodes('NotReady') });
    expect([chains(report), report.problems]).toEqual([['node-not-ready'], []]);
  });

  test('tables in too many files are reported', async () => {
    const [{ problems }] = await importAll(writeFolder(many(203, 'NAME    HOST\nshop    shop.example.com\n')));
    expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/200 files.* 2 other files/)]);
  });

  test('a table in too large a file is reported, and a large plain log is no problem', async () => {
    const { problems } = await importFiles({ 'session.txt': longLog + nodes('NotReady'), 'plain.log': longLog });
    expect(problems).toEqual([{ source: 'session.txt', message: expect.stringContaining('limit of 8 MiB') }]);
  });
});

describe('Deflate64', () => {
  test('opens', async () => {
    const report = await importOne(saved('deflate64.zip'));
    expect([report.fileCount, report.problems, chains(report)[0]]).toEqual([12, [], 'drain-blocked-by-pdb']);
  });

  test('a corrupt member costs only itself, and a cut archive what follows the cut', async () => {
    const zip = readFileSync(saved('deflate64.zip'));
    const data = zip.indexOf('core/nodes.yaml') + 100;
    const cut = await importOne(writeFile('cut.zip', zip.subarray(0, data)));
    expect([cut.cluster.version !== null, cut.problems[0].message]).toEqual([
      true,
      expect.stringContaining('cut short'),
    ]);
    const { problems, fileCount } = await importOne(writeFile('bad.zip', zip.fill(0xff, data - 60, data)));
    expect([fileCount, problems[0].source]).toEqual([12, expect.stringContaining('nodes.yaml')]);
  });
});
