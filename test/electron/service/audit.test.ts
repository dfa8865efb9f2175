import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { App, touch } from '../../support/application.ts';
import { AUDIT_LOG, auditEvent, auditLog } from '../../support/audit.ts';
import { commandLine } from '../../support/cli.ts';
import { ago, TestCluster } from '../../support/cluster.ts';
import { tempFolder, under, writeFile, writeFolder } from '../../support/files.ts';
import { alarms, openLibrary } from '../../support/library.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { addObject } from '../../support/workloads.ts';

const { core, api, importOne, importFiles } = openLibrary();

const EVENTS = [
  auditEvent(41, 'jsmith', 'delete secrets shop/tls'),
  auditEvent(30, 'mjones', 'patch services cart/cart'),
  auditEvent(25, 'mjones', 'patch deployments.apps/scale till/till', { as: 'system:admin' }),
  auditEvent(20, 'areader', 'list secrets', {
    code: 403,
    uri: '/x?e=x509: certificate has expired or is not yet valid',
  }),
];

function gather() {
  const cluster = new TestCluster();
  new App(cluster, 'shop/web', { volumes: [{ name: 'tls', secret: { secretName: 'tls' } }] }).cannotStart(38);
  touch(new App(cluster, 'cart/cart').service({ selector: { app: 'kart' } }), 30, 'spec.selector');
  const till = new App(cluster, 'till/till').scaleToZero();
  till.service();
  till.route();
  return cluster;
}

describe('a gather with the audit logs of a second run', async () => {
  const run = (name: string, files) =>
    under(`${name}/`, { timestamp: gather().asGather().timestamp, ...under('image-sha256-0a/', files) });
  const report = await importFiles({
    ...run('must-gather.local.1', gather().asGather()),
    ...run('must-gather.local.2', {
      [`${AUDIT_LOG}.gz`]: gzipSync(auditLog(EVENTS)),
      'audit_logs/kube-apiserver/termination.log': 'stop\n',
    }),
  });
  const titles = (findings) =>
    alarms({ findings })
      .map(({ title }) => title)
      .sort();

  test('the diagnosis names who deleted, edited and scaled, also after a rebuild', async () => {
    expect(titles(report.findings)).toEqual([
      expect.stringMatching(
        /scaled to 0 replicas.*; scaled by mjones as system:admin with oc 25 min before collection$/,
      ),
      'Deployment web in shop names Secret tls, which does not exist; it was deleted by jsmith with oc 3 min before',
      expect.stringMatching(/^Service cart .*; edited by mjones with kubectl 30 min before collection$/),
    ]);
    const quoted = alarms(report).flatMap(({ evidence }) =>
      evidence.filter(({ source }) => source.includes('audit_logs')),
    );
    expect(quoted.map(({ line, text, highlight }) => [line, text.slice(...highlight)]).sort()).toEqual([
      [1, 'jsmith'],
      [2, 'mjones'],
      [3, 'mjones'],
    ]);
    await core.letGoOf(report.id);
    rmSync(core.home.cachePath(report.id));
    expect(titles((await api.report(report.id)).findings)).toEqual(titles(report.findings));
  });

  test('the timeline has each write once, with its user, field and request', async () => {
    const changes = (await core.derive(report.id, 'timeline')).entries.filter(({ lane }) => lane === 'changes');
    expect(changes.map(({ title, change, request }) => [title, change.paths, request.line])).toEqual([
      ['Secret shop/tls deleted by jsmith with oc', [], 1],
      ['Service cart/cart changed by mjones with kubectl-edit', [['spec', 'selector']], 2],
      ['Deployment till/till scaled by mjones as system:admin with oc', [], 3],
    ]);
  });

  test('an answer says which masters and times the logs lack', async () => {
    const { total, gaps, logs } = await api.queryAudit('job', report.id, { filter: { from: Date.parse(ago(600)) } });
    expect([total, logs.length]).toEqual([4, 1]);
    expect(gaps).toEqual([
      expect.stringContaining('master-1 and master-2'),
      'The logs begin at 12 Mar 2025 13:49 UTC.',
    ]);
  });
});

test('a deletion explains nothing once the object was made again, or if it came after collection', async () => {
  for (const events of [
    [EVENTS[0], auditEvent(40, 'jsmith', 'create secrets shop/tls')],
    [auditEvent(-5, 'jsmith', 'delete secrets shop/tls')],
  ]) {
    const report = await importFiles({ ...gather().asGather(), [AUDIT_LOG]: auditLog(events) });
    expect(alarms(report).map(({ title }) => title)).toContain(
      'Deployment web in shop names Secret tls, which does not exist',
    );
  }
});

test.each([
  ['audit.json', auditLog(EVENTS)],
  ['from-jq.json', EVENTS.map((event) => `${JSON.stringify(event, null, 2)}\n`).join('')],
  ['list.json', JSON.stringify(EVENTS, null, 2).replaceAll('\n', '\r\n')],
  [
    'session.txt',
    `$ oc adm node-logs --role=master --path=kube-apiserver/audit.log\n${auditLog(EVENTS).replace(/^(?=.)/gm, 'm0 ')}`,
  ],
  ['one-line.json', JSON.stringify(EVENTS)],
  ['tabs.json', JSON.stringify(EVENTS, null, '\t').replaceAll('\n', ' \n')],
  ['fenced.md', `\`\`\`json\n${JSON.stringify(EVENTS, null, 4).replaceAll('": ', '":  ')}\n\`\`\`\n`],
  [
    'reordered.txt',
    `$ jq . audit.log\n${EVENTS.map((event) => JSON.stringify(Object.fromEntries(Object.entries(event).reverse()), null, 2)).join('\n')}`,
  ],
  ['returns.log', auditLog(EVENTS).replaceAll('\n', '\r')],
  ['powershell.txt', Buffer.from(`\ufeff${auditLog(EVENTS)}`, 'utf16le')],
])('%s is an audit log, and what it quotes is no failure', async (name, contents) => {
  const report = await importOne(writeFile(name, contents));
  expect([report.findings, report.problems]).toEqual([[], []]);
  const { groups } = await api.queryAudit('job', report.id, { filter: {}, by: ['user'] });
  expect(groups.user).toEqual([
    { key: 'mjones', count: 2 },
    { key: 'areader', count: 1 },
    { key: 'jsmith', count: 1 },
  ]);
});

test('new SCCs, webhooks and policies are on the timeline, but not those that a release brings', async () => {
  const cluster = new TestCluster();
  const add = (type: string, path: string, more = {}) =>
    addObject(cluster, type, path, {}, { creationTimestamp: ago(9), ...more });
  add('security.openshift.io/v1 SecurityContextConstraints', 'vendor');
  add('security.openshift.io/v1 SecurityContextConstraints', 'restricted-v3', {
    annotations: { 'include.release.openshift.io/self-managed-high-availability': 'true' },
  });
  add('admissionregistration.k8s.io/v1 MutatingWebhookConfiguration', 'injector');
  add('networking.k8s.io/v1 NetworkPolicy', 'shop/closed');
  const { entries } = await core.derive((await importFiles(cluster.asGather())).id, 'timeline');
  expect(entries.flatMap(({ change, object }) => (change ? object.name : [])).sort()).toEqual([
    'closed',
    'injector',
    'vendor',
  ]);
});

describe('casebook audit', { tags: 'slow' }, () => {
  const { run, json } = commandLine();
  const importLog = (name: string) => run(['import', writeFile('audit.log', auditLog(EVENTS)), '--case', name]);
  beforeAll(() => void importLog('a'));
  const audit = (...args: string[]) => run(['audit', '--case', 'a', ...args]);

  test('filters, counts and refuses what is malformed', () => {
    expect(json('audit', '--case', 'a', '--since', '11m', '--by', 'code', '--json')).toMatchObject({
      total: 3,
      groups: [
        { key: '200', count: 2 },
        { key: '403', count: 1 },
      ],
    });
    expect(audit('--verb', 'delete', '-n', 'shop').stdout).toMatch(
      /jsmith +delete +secrets shop\/tls +200 .* audit.log:1\n$/,
    );
    expect([audit('--code', 'bad').status, audit('--by', 'colour').status, audit('--since', 'then').status]).toEqual([
      2, 2, 2,
    ]);
  });

  test('a pinned answer survives a hand-over, and its users are anonymized', () => {
    audit('--by', 'user', '--pin');
    const file = join(tempFolder(), 'a.casebook');
    run(['case', 'export', '--case', 'a', '-o', file]);
    const other = commandLine();
    other.run(['case', 'open', file]);
    expect(other.run(['export', '--case', 'a']).stdout).toMatch(/API requests by user[^]*25\.0% +areader/);
    const anonymous = other.run(['export', '--case', 'a', '--anonymize']).stdout;
    expect(anonymous).toContain('25.0%');
    expect(anonymous).not.toMatch(/areader|jsmith|mjones/);
  });

  test('fails where there are no audit logs, and names the snapshot that has some', () => {
    importLog('b');
    run(['import', writeFolder(new TestCluster().asGather()), '--case', 'b']);
    expect(run(['audit', '--case', 'b', '--by', 'user'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Choose snapshot 1'),
    });
  });
});

test.skipIf(!hasSharedData)('a real audit log is counted as parsing every line counts it', async () => {
  const packed = execFileSync('tar', ['xzOf', sharedData('lab.tar.gz'), '--wildcards', '*-audit.log.gz']);
  const events = gunzipSync(packed)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const requests = [...new Map(events.map((event) => [event.auditID, event])).values()];
  const keys = {
    user: ({ user }) => user.username,
    verb: ({ verb }) => verb,
    resource: ({ objectRef }) => objectRef?.resource ?? '',
    namespace: ({ objectRef }) => objectRef?.namespace ?? '',
    code: ({ responseStatus }) => String(responseStatus.code),
    agent: ({ userAgent }) => userAgent ?? '',
  };
  const { id } = await importOne(writeFile('audit.log.gz', packed));
  const { groups } = await api.queryAudit('job', id, { filter: {}, by: Object.keys(keys) });
  for (const [by, keyOf] of Object.entries(keys))
    expect(new Map(groups[by].map(({ key, count }) => [key, count]))).toEqual(
      new Map([...Map.groupBy(requests, keyOf)].map(([key, own]) => [key, own.length])),
    );
});
