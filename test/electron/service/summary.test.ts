import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { draftSignature } from '#analyzer/authoring/draft.ts';
import { AUDIENCES } from '#analyzer/summary/document.ts';
import { inOrder } from '#analyzer/summary/edits.ts';
import { commandLine } from '../../support/cli.ts';
import { TestCluster } from '../../support/cluster.ts';
import { vsphereTemplateFails } from '../../support/failures.ts';
import { tempFolder, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { pdfText } from '../../support/pdf-text.ts';
import { hasSharedData, SHARED, sharedData } from '../../support/shared-data.ts';

const CLUSTER_ID = '0b1c2d3e-0000-4000-8000-000000000001';

async function openCase(input: string) {
  const library = openLibrary();
  await library.importAll(input);
  const { api } = library;
  const [{ id }] = await api.findSnapshots('test');
  return {
    ...library,
    id,
    report: await api.report(id),
    edit: (audience, edits) => api.saveSummaryEdits(id, audience, JSON.stringify({ version: 1, ...edits })),
    outline: async (section: string) =>
      (await api.previewSummary(id, { audience: 'engineering', anonymize: false })).outline.find(
        (entry) => entry.id === section,
      ),
    markdown: async (audience = 'engineering', anonymize = false, withNotes = true) =>
      Buffer.from((await api.exportSummary(id, { audience, anonymize, withNotes }, 'md')).bytes).toString(),
  };
}

function stuckUpgrade() {
  const cluster = new TestCluster({ version: '4.3.22', platform: 'VSphere' });
  vsphereTemplateFails(cluster);
  return openCase(writeFolder(cluster.asGather()));
}

const headings = (markdown: string) => markdown.match(/^## [^:\n]*/gm)!.map((heading) => heading.slice(3));

test('verdicts decide what is called the cause', async () => {
  const { api, id, report, markdown } = await stuckUpgrade();
  const [cause] = report.findings;
  expect(await markdown('customer')).toMatch(/## Likely root cause\n[^]*we have not confirmed it yet/);

  await api.setVerdict(id, { findingId: cause.id, verdict: 'confirmed', reason: 'reproduced in the lab' });
  expect(await markdown()).toMatch(/## Confirmed root cause: [^]*Confirmed: reproduced in the lab/);
  expect(await markdown('customer')).not.toMatch(/likely|in the lab/i);

  await api.setVerdict(id, { findingId: cause.id, verdict: 'dismissed', reason: 'an old line' });
  expect(await markdown()).toMatch(/## Symptom, cause not found: [^]*## Ruled out[^]*an old line/);
  expect(await markdown('impact')).not.toMatch(/vSphere template|oc delete|an old line/);
  expect(await markdown('customer')).toMatch(/## What we ruled out[^#]*not the cause[^#]*vSphere template/);
  expect(await markdown('customer')).not.toMatch(/root cause|oc delete|an old line/i);

  for (const { id: findingId } of report.findings)
    await api.setVerdict(id, { findingId, verdict: 'dismissed', reason: 'expected' });
  expect(headings(await markdown('customer'))[0]).toBe('No cause established');
});

test('each audience gets its own, and every one the risk, conditions and cluster of a remedy', async () => {
  const { api, id, report, markdown, edit } = await stuckUpgrade();
  api.saveNotes(report.caseId, '# Between us\n\nThey ignore advice.', '');
  await api.addPin(id, { kind: 'object', ref: report.cluster.nodes[0].ref }, 'Looks neglected');
  edit('customer', {
    sections: [
      { id: 'pins', shown: true },
      { id: 'notes', shown: true },
    ],
  });

  const [handOver, reply, impact] = [await markdown(), await markdown('customer'), await markdown('impact')];
  expect(handOver).toMatch(/## Pinned[^]*Looks neglected[^]*## Internal notes\n\n```text\n# Between us/);
  expect(reply).toContain('kubeletVersion');
  expect(reply + impact).not.toMatch(/neglected|Between us|ignore advice/);
  expect(headings(impact).slice(0, 4)).toEqual([
    'Who is impacted?',
    'What is the impact?',
    'How involved is remediation?',
    'Is this a regression?',
  ]);
  expect(impact.match(/^> \*\*Open:\*\*/gm)).toHaveLength(4);
  for (const text of [handOver, reply, impact])
    expect(text).toMatch(
      new RegExp(
        `Meant only for cluster ${CLUSTER_ID}[^]*High risk:[^]*Only if the platform is vSphere \\(met\\)[^]*oc delete[^]*Do not:`,
      ),
    );
});

test('edits are ordered, left out, kept when the case changes, and cannot strip a remedy', async () => {
  const { api, id, report, markdown, edit, outline } = await stuckUpgrade();
  const [cause, remedies] = [await outline('cause'), await outline('remedies')];
  const untouched = await markdown();
  edit('engineering', { sections: [{ id: 'remedies', markdown: remedies.generated, basis: remedies.basis }] });
  expect(await markdown()).toBe(untouched);

  edit('engineering', {
    order: ['remedies', 'own-1', 'cause'],
    sections: [
      { id: 'cause', markdown: '## My reading', basis: cause.basis },
      { id: 'remedies', markdown: '## Just run\n\n    oc delete controllerconfig machine-config-controller' },
      { id: 'evidence', shown: false },
      { id: 'own-1', markdown: '## Regards' },
    ],
  });
  const edited = await markdown();
  expect(headings(edited).filter((heading) => /Just|Regards|My|Evidence/.test(heading))).toEqual([
    'Just run',
    'Regards',
    'My reading',
  ]);
  expect(edited).toMatch(
    /oc delete[^#]*> - \*\*High risk:[^#]*Only if an upgrade is under way[^#]*> Meant only for cluster/,
  );
  expect((await outline('cause')).isStale).toBe(false);

  await api.setVerdict(id, { findingId: report.findings[0].id, verdict: 'confirmed', reason: '' });
  expect(await markdown()).toContain('## My reading');
  const { warnings } = await api.exportSummary(id, { audience: 'engineering', anonymize: false }, 'txt');
  expect(warnings.join()).toMatch(/has changed since you edited .*"Cause and symptoms"/);
});

test('notes, comments and reasons leave only when asked for, also from within an edit', { tags: 'slow' }, async () => {
  const { api, id, report, markdown, edit, home } = await stuckUpgrade();
  api.saveNotes(report.caseId, 'They ignore advice.', '');
  await api.addPin(id, { kind: 'object', ref: report.cluster.nodes[0].ref }, 'Looks *neglected*');
  await api.setVerdict(id, { findingId: report.findings[0].id, verdict: 'confirmed', reason: 'their own fault' });
  const own = /ignore advice|neglected|own fault/g;

  const preview = (withNotes) => api.previewSummary(id, { audience: 'engineering', anonymize: false, withNotes });
  const sections = (await preview(true)).outline.map(({ id, generated, basis }) => ({
    id,
    markdown: generated,
    basis,
  }));
  edit('engineering', { sections });
  expect((await markdown()).match(own)).toHaveLength(3);
  expect((await markdown('engineering', false, false)).match(own)).toBeNull();
  expect((await preview(false)).outline.filter(({ isStale }) => isStale)).toEqual([]);

  const { run } = commandLine(home);
  expect(run(['export', '--case', 'test', '--no-edits']).stdout.match(own)).toBeNull();
  expect(run(['export', '--case', 'test', '--no-edits', '--with-notes']).stdout.match(own)).toHaveLength(3);
});

test('the title and the name of a case head only the hand-over', async () => {
  const { api, id, home } = await stuckUpgrade();
  commandLine(home).run(['case', 'set', '--case', 'test', '--title', 'Clueless again', '--number', '04200001']);
  const headed = async (audience) => {
    const { bytes, name } = await api.exportSummary(id, { audience, anonymize: false }, 'txt');
    return [Buffer.from(bytes).toString().split('\n')[0], name];
  };
  expect([await headed('engineering'), await headed('customer'), await headed('impact')]).toEqual([
    ['04200001 · Clueless again', '04200001-Clueless-again-summary.txt'],
    ['Support case 04200001', 'Support-case-04200001-reply.txt'],
    ['Impact statement: case 04200001', 'Impact-statement-case-04200001.txt'],
  ]);
});

test('notes, comments, reasons and pins are exported as typed and whole', async () => {
  const lines = Array.from(
    { length: 700 },
    (_, number) => `line ${number} ${number === 9 ? 'long '.repeat(900) : ''}end`,
  );
  const { api, id, report } = await openCase(join(writeFolder({ 'app.log': lines.join('\n') }), 'app.log'));
  const typed = '# oc get nodes\nNAME    STATUS\nrm -rf /a/*.pem /b/*.bak\nmount \\\\nas\\__init__\n\n3. drain';
  api.saveNotes(report.caseId, typed, '');
  await api.addPin(id, { kind: 'lines', source: 'app.log', firstLine: 1, lastLine: 700 }, typed);
  for (const format of ['md', 'txt', 'jira', 'html']) {
    const { bytes } = await api.exportSummary(
      id,
      { audience: 'engineering', anonymize: false, withNotes: true },
      format,
    );
    const text = Buffer.from(bytes).toString();
    for (const line of typed.split('\n').filter(Boolean)) expect(text.split(line), line).toHaveLength(3);
    expect(lines.filter((line) => !text.includes(line))).toEqual([]);
  }
});

test('a reply to a kubectl session needs neither oc nor a must-gather, and quotes its lines as they are', async () => {
  const session = `$ kubectl -n shop describe pod db-0
Name:         db-0
Namespace:    shop
Node:         <none>
Status:       Pending
Containers:
  db:
    Image:  registry.example.com/db:1
Volumes:
  data:
    Type:       PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)
    ClaimName:  datas
Events:
  Type     Reason            Age   From               Message
  ----     ------            ----  ----               -------
  Warning  FailedScheduling  20m   default-scheduler  0/4 nodes are available: persistentvolumeclaim "datas" not found.
`;
  const { markdown } = await openCase(join(writeFolder({ 'session.txt': session }), 'session.txt'));
  const reply = await markdown('customer');
  expect(reply).toContain('`kubectl -n shop get pods`');
  expect(reply).toContain('\nClaimName:  datas\n');
  expect(reply).not.toMatch(/\boc |must-gather/);
});

test('the prompt of a draft signature is in no summary', async () => {
  const line = 'E0312 14:00:00.000000 1 main.go:1] the flux capacitor has lost its alignment';
  const { api, importAll } = openLibrary();
  await api.saveSignature(draftSignature(line, null), null);
  await importAll(join(writeFolder({ 'app.log': `${line}\n` }), 'app.log'));
  const [{ id }] = await api.findSnapshots('test');
  for (const audience of AUDIENCES) {
    const text = JSON.stringify(await api.previewSummary(id, { audience, anonymize: false }));
    expect(text).toContain('The flux capacitor');
    expect(text).not.toContain('Say what this means');
  }
});

test('a section that the stored order does not know keeps its neighbour', () => {
  expect(inOrder(['a', 'new', 'b', 'c'], ['c', 'gone', 'a', 'b', 'c'])).toEqual(['c', 'a', 'new', 'b']);
});

test(
  'the command makes every format, anonymizes, and refuses edits that it cannot read',
  { tags: 'slow' },
  async () => {
    const { api, id, report, home } = await stuckUpgrade();
    const run = (...args: string[]) => commandLine(home).run(['export', '--case', 'test', ...args]);
    api.saveNotes(report.caseId, 'Globex and Falcon run worker-1 at 10.1.2.3', '');
    await api.saveAnonymizedWords(report.caseId, ['globex']);

    const { stdout, stderr } = run('--format', 'json', '--word', 'falcon', '--with-notes');
    expect(JSON.parse(stdout)).toMatchObject({ schema: 1, title: 'Support case', anonymized: true });
    expect(stdout).toContain('name-1 and name-2 run worker-b at 198.18.1.1');
    expect(stdout).not.toContain(CLUSTER_ID);
    expect(stderr).toContain('internal notes');

    const path = join(tempFolder(), 'reply.pdf');
    expect(run('--audience', 'customer', '-o', path)).toMatchObject({
      status: 0,
      stdout: '',
      stderr: `Wrote ${path}\n`,
    });
    expect(pdfText(readFileSync(path))).toContain('What we recommend');

    api.saveSummaryEdits(id, 'engineering', '{"version":2}');
    expect(run()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('a newer release') });
    expect(run('--no-edits', '--format', 'jira').stdout).toMatch(/^h1\. test\n/);
    api.saveSummaryEdits(id, 'engineering', '{"version":1,"sections":[{"id":5}]}');
    expect(run().stderr).toContain('sections.0.id is invalid');
  },
);

describe.skipIf(!hasSharedData)('of real data', () => {
  test('a stuck upgrade is told on two pages, with the line that proves it', async () => {
    const { markdown } = await openCase(sharedData('upgrades/os-pull-dns-timeout'));
    const text = await markdown();
    const line = Number(/`node\.yaml:(\d+), Node\//.exec(text)![1]);
    const stated = readFileSync(sharedData('upgrades/os-pull-dns-timeout/node.yaml'), 'utf8').split('\n')[line - 1];
    expect(stated).toContain('machineconfiguration.openshift.io/reason');
    expect(text.match(/i\/o timeout/g)).toHaveLength(1);
    expect(text).toMatch(
      /Extensions image:\*\* modified\. The error names it[^]*## Timeline[^]*Upgrade to 4\.20.* begins[^]*is cordoned/,
    );
    expect(text.length).toBeLessThan(5000);
    expect(await markdown('engineering', true)).not.toMatch(/pw3ghqzh|faf5ca13|168\.63|10\.0\.0/);
  });

  test('nodes are not called Ready while operators report one that is not', async () => {
    const { markdown } = await openCase(sharedData('upgrades/master-not-ready'));
    expect(await markdown('rca')).toMatch(/Nodes:\*\* 6\n[^]*is NotReady, because/);
    for (const audience of AUDIENCES)
      expect(await markdown(audience)).not.toMatch(/None of 6 nodes|all Ready|6 nodes are Ready/);
  });

  test('a reply does not call clear what another part of the ticket explains', async () => {
    const { markdown } = await openCase(join(SHARED, 'cases/thread-bootstrap-render-mismatch-proxy/input.txt'));
    const reply = await markdown('customer');
    expect(reply).toMatch(/what may lie behind this[^\n]*noProxy/);
    expect(reply).not.toContain('points clearly');
  });

  test('a ticket about two clusters is answered about the reporter’s, and says so', async () => {
    const { markdown } = await openCase(join(SHARED, 'cases/thread-monitoring-degraded-nodes-not-ready/input.txt'));
    expect(await markdown('customer')).toMatch(/about the state at 10 Mar 2021 13:20 UTC only[^]*node-exporter/);
  });
});
