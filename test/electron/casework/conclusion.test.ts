import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { judge } from '#analyzer/casework/judge.ts';
import { unfolded } from '#analyzer/diagnosis/finding.ts';
import { AUDIENCES } from '#analyzer/summary/document.ts';
import { finishRepair } from '#electron/service/storage/repair.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { vsphereTemplateFails } from '../../support/failures.ts';
import { tempFolder, writeFile, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';

const COMPLAINT = 'the widget has lost its flange';
const NODE = { group: '', kind: 'Node', namespace: '' };

/** The reason is in a log line that nothing takes for an error. */
function widgetCluster({ isLogged = true, isDegraded = true, id = undefined } = {}) {
  const cluster = new TestCluster({ id });
  if (isDegraded) cluster.degrade('machine-config', 60, 'timed out waiting for the condition');
  const lines = [90, 60, 1].map((minutes) =>
    logLine(minutes, isLogged ? COMPLAINT : 'all is well').replace(/ E(?=\d{4})/, ' I'),
  );
  return Object.assign(cluster, { log: cluster.addLog('machine-config-controller', lines.join('')) });
}

function stuck() {
  const cluster = new TestCluster({ version: '4.3.22', platform: 'VSphere' });
  vsphereTemplateFails(cluster);
  return cluster;
}

function lostNodes(...names: string[]) {
  const cluster = new TestCluster();
  for (const name of names) cluster.loseNode(name, 90);
  return cluster;
}

async function openCase(cluster: TestCluster, library = openLibrary()) {
  const { api } = library;
  const add = (next: TestCluster) => library.importFiles(next.asGather());
  const report = await add(cluster);
  return {
    ...library,
    report,
    add,
    async conclude(words, ...targets) {
      return api.conclude(report.id, { ...(await api.draftConclusion(report.id, targets)), ...words }, null);
    },
    async judged({ id, findings } = report) {
      const { verdicts, causes } = await api.decisions(id);
      return judge(findings, verdicts, causes);
    },
    fateIn: async ({ id }) => (await api.decisions(id)).causes[0].fate,
    async text(audience: string, { id } = report) {
      const { bytes, warnings } = await api.exportSummary(id, { audience, anonymize: false }, 'txt');
      return [Buffer.from(bytes).toString(), ...warnings].join('\n');
    },
  };
}

async function concludedOnLine() {
  const cluster = widgetCluster();
  const opened = await openCase(cluster);
  const words = {
    title: 'The flange is missing',
    explanation: 'It came off.',
    fix: 'Put it back.\noc apply -f flange.yaml',
  };
  await opened.conclude(words, { kind: 'lines', source: cluster.log, firstLine: 1, lastLine: 1 });
  return opened;
}

describe('a conclusion', () => {
  test('leads the findings, the case list and every summary, and quotes its line', async () => {
    const { api, report, judged, text } = await concludedOnLine();
    expect((await judged()).findings).toMatchObject([
      { id: 'conclusion', title: 'The flange is missing' },
      { id: report.findings[0].id, role: 'symptom', explainedBy: 'conclusion', remedies: [], collect: [] },
    ]);
    expect(api.getCase(report.caseId)).toMatchObject({
      cause: { title: 'The flange is missing' },
      latest: { headline: { finding: { title: 'The flange is missing', isConfirmed: true } } },
    });
    for (const audience of AUDIENCES)
      expect(await text(audience)).toMatch(/The flange is missing[^]*Low risk: Put it back/);
    expect(await text('customer')).toMatch(
      new RegExp(
        `What is affected[^]*machine-config is degraded[^]*13:30 UTC[^]*\\| ${COMPLAINT}\\n[^]*How to see that it worked[^]*What we need`,
      ),
    );
    expect(await text('customer')).not.toMatch(/likely|not yet|signature|snapshot|finding|namespaces\//i);
  });

  test('takes the remedies from the cause that it explains, and keeps those that were chosen with their conditions', async () => {
    const { api, report, conclude, text } = await openCase(stuck());
    await conclude({ title: 'Someone edited the template', fix: 'Undo the edit.' });
    expect(await text('customer')).not.toMatch(/oc delete|RHBA/);

    await conclude({}, { kind: 'finding', findingId: report.findings[0].id });
    expect(await text('customer')).toMatch(
      /High risk:[^]*Only if the platform is vSphere \(met\)[^]*oc delete[^]*Do not:/,
    );
    expect(api.casework(report.caseId).record.notes).toMatch(/Someone edited the template[^]*Undo the edit/);
  });

  test('passes the gate, whatever risk the user gives it', async () => {
    const { conclude, judged } = await openCase(lostNodes('master-1'));
    const risks = {
      'Reboot master-0.': 'do-not',
      'Run `oc adm drain master-0` at night.': 'do-not',
      'Reboot worker-0, and then the first master.': 'do-not',
      'Reboot master-1.': 'high',
      'Reboot worker-0.': 'low',
    };
    await conclude({ title: 'Its disk hangs', fix: Object.keys(risks).join('\n\n'), risk: 'low' });
    const [{ remedies }] = (await judged()).findings;
    expect(Object.fromEntries(remedies.map(({ text, risk }) => [text, risk]))).toEqual(risks);
  });

  test('does not quote as proof that its object calls itself healthy', async () => {
    const { conclude, text } = await openCase(widgetCluster());
    const target = { kind: 'object', ref: { ...NODE, name: 'worker-0' } };
    await conclude({ title: 'The network of worker-0 is down', fix: 'Plug it in.' }, target);
    const reply = await text('customer');
    expect(reply).toContain('has no line to quote');
    expect(reply).not.toMatch(/Ready/);
  });

  test('keeps a command exactly as it was typed', async () => {
    const { conclude, text } = await openCase(widgetCluster());
    const command = `oc get pods -o go-template='{{range .items}}{{name}}{{end}}'`;
    await conclude({ title: 'T', fix: `Look.\n${command}` });
    expect(await text('customer')).toContain(command);
  });

  test('merges what was changed elsewhere meanwhile, and outlives its snapshot', async () => {
    const { api, report, add, judged } = await concludedOnLine();
    const { conclusion } = api.casework(report.caseId);
    const edit = (change) =>
      api.conclude(report.id, { ...conclusion, findingId: null, targets: [], ...change }, conclusion);
    await edit({ fix: 'Glue it.' });
    expect(await edit({ explanation: 'It rusted.' })).toMatchObject({ fix: 'Glue it.', explanation: 'It rusted.' });

    const later = await add(widgetCluster());
    await api.deleteSnapshot(report.id);
    expect((await judged(later)).findings[0]).toMatchObject({ title: 'The flange is missing', evidence: [] });
  });

  test('is seen before in a case that looks the same, and becomes a signature that finds it', async () => {
    const { api, report } = await concludedOnLine();
    await api.saveSignature(await api.signatureOfConclusion(report.caseId), null);
    const { snapshots } = await api.importInputs({
      jobId: 'next',
      inputs: [writeFolder(widgetCluster().asGather())],
      caseName: 'next',
    });
    expect((await api.report(snapshots[0].id)).findings[0]).toMatchObject({
      title: 'The flange is missing',
      status: 'current',
      remedies: [{ risk: 'low', command: 'oc apply -f flange.yaml' }],
    });

    const other = await openCase(stuck());
    await other.conclude({ title: 'Someone edited the template', fix: 'Undo it.' });
    expect(other.api.seenBefore(0, [other.report.findings[0].signature])).toMatchObject([
      { conclusion: { title: 'Someone edited the template', fix: 'Undo it.', isAlike: true } },
    ]);
  });

  test('as a signature, aims no step at the failing node that was meant for another', async () => {
    const { api, report, conclude } = await openCase(lostNodes('worker-0'));
    const field = ['status', 'conditions', 0, 'message'];
    const fix =
      'Reboot master-1.\nssh core@master-1 sudo reboot\n\nLook at worker-0.\noc get node worker-0\n\nThen reboot master-2.';
    await conclude(
      { title: 'Worker-0 is cut off', fix },
      { kind: 'object', ref: { ...NODE, name: 'worker-0' }, field },
    );
    const signature = await api.signatureOfConclusion(report.caseId);
    expect(signature).toContain('name: a node is cut off');
    await api.saveSignature(signature, null);
    const { findings } = await api.report(report.id);
    expect(
      unfolded(findings)
        .find(({ title }) => title === 'worker-0 is cut off')
        .remedies.slice(0, 2),
    ).toMatchObject([
      { command: 'ssh core@<master-b> sudo reboot', risk: 'high' },
      { command: 'oc get node worker-0' },
    ]);
    expect(signature).toContain('takesDown: masters');
    expect(signature).not.toContain('message:');
  });

  test('is brought back by a repair from a copy that was set aside', async () => {
    const first = openLibrary();
    const { report, core } = await openCase(widgetCluster(), first);
    await core.close();
    const home = tempFolder();
    cpSync(first.home, home, { recursive: true });
    const newer = openLibrary(first.home);
    await newer.api.conclude(
      report.id,
      { ...(await newer.api.draftConclusion(report.id, [])), title: 'Found later' },
      null,
    );
    await newer.core.close();

    const older = openLibrary(home);
    mkdirSync(older.core.home.folders.setAside, { recursive: true });
    cpSync(
      join(first.home, 'library.db'),
      join(older.core.home.folders.setAside, 'library-2025-01-01T00-00-00.000Z.db'),
    );
    await finishRepair(older.core, null);
    expect(older.api.casework(report.caseId).conclusion).toMatchObject({ title: 'Found later', snapshotId: report.id });
  });
});

describe('a later snapshot', () => {
  test('says whether the line of a conclusion is still there, gone, or cannot be seen', async () => {
    const { add, importOne, fateIn, text, report } = await concludedOnLine();
    expect(await text('closing')).toMatch(/no later data[^]*No later snapshot shows/);
    const same = await add(widgetCluster());
    expect(await fateIn(same)).toMatchObject({ state: 'present', symptoms: 'remain' });
    expect(await text('closing', same)).toMatch(/Before we close[^]*the cause is still there/);

    const pasted = await importOne(writeFile('nodes.yaml', widgetCluster().asLists()['nodes.yaml']));
    expect(await fateIn(pasted)).toMatchObject({ state: 'unseen' });
    const foreign = await add(widgetCluster({ isLogged: false, isDegraded: false, id: 'another' }));
    expect(await fateIn(foreign)).toMatchObject({
      state: 'unseen',
      detail: expect.stringContaining('another cluster'),
    });
    expect(await text('customer', foreign)).not.toContain('flange');
    const partly = await add(widgetCluster({ isLogged: false }));
    expect(await fateIn(partly)).toMatchObject({ state: 'gone', symptoms: 'remain' });
    expect(await text('closing', partly)).not.toMatch(/resolved/i);

    const healthy = await add(widgetCluster({ isLogged: false, isDegraded: false }));
    expect(await fateIn(healthy)).toMatchObject({ state: 'gone', symptoms: 'gone' });
    expect(await text('engineering', healthy)).toMatch(
      /cause of the case: The flange is missing[^]*Gone: It was established in snapshot 1/,
    );
    expect(await text('engineering', report)).toMatch(
      /Snapshot 2.*Still there[^]*Snapshot 3.*Cannot be seen[^]*Snapshot 6.*Gone/,
    );
    for (const shown of [report, healthy])
      expect(await text('closing', shown)).toMatch(
        /Resolved: The flange is missing[^]*Put it back[^]*no longer shows the cause/,
      );
    expect(await text('rca', healthy)).toMatch(
      /Impact[^]*Timeline[^]*is gone[^]*Root cause[^]*From cause to impact[^]*The fix[^]*Prevention/,
    );
  });

  test('follows a field: unchanged it is still there, and changed it is gone', async () => {
    const withMaxPods = (count: number) => {
      const cluster = new TestCluster();
      cluster.get('Node', 'worker-0').metadata.labels.pods = String(count);
      return cluster;
    };
    const { conclude, add, fateIn } = await openCase(withMaxPods(1));
    const target = { kind: 'object', ref: { ...NODE, name: 'worker-0' }, field: ['metadata', 'labels', 'pods'] };
    expect((await conclude({}, target)).title).toBe('Node worker-0 sets pods: 1');
    expect([(await fateIn(await add(withMaxPods(1)))).state, (await fateIn(await add(withMaxPods(9)))).state]).toEqual([
      'present',
      'gone',
    ]);
  });

  test('keeps a dismissal, and asks again only when the evidence has changed', async () => {
    const { api, report, add, judged, text } = await openCase(lostNodes('worker-0'));
    const [{ id: findingId }] = report.findings;
    await api.setVerdict(report.id, { findingId, verdict: 'dismissed', reason: 'Switched off on purpose' });
    const same = await add(lostNodes('worker-0'));
    expect((await judged(same)).dismissed).toMatchObject([{ id: findingId, verdict: { snapshotId: report.id } }]);
    expect(api.getCase(report.caseId).latest.headline).toMatchObject({ finding: null, dismissed: 1 });
    expect(await text('customer', same)).not.toMatch(/points clearly|root cause/i);

    const worse = await add(lostNodes('worker-0', 'worker-1'));
    expect(await api.decisions(worse.id)).toMatchObject({ verdicts: [], doubted: [{ findingId }] });
    expect(await text('engineering', worse)).toMatch(
      /dismissed in another snapshot, but its evidence has changed[^]*Judge it again/,
    );
    const elsewhere = new TestCluster({ id: 'another' });
    elsewhere.loseNode('worker-0', 90);
    expect(await api.decisions((await add(elsewhere)).id)).toMatchObject({ verdicts: [], doubted: [] });
  });

  test('names the confirmed cause after the fix, unless it was dismissed since', async () => {
    const { api, report, add, text } = await openCase(stuck());
    const [{ id: findingId }] = report.findings;
    await api.setVerdict(report.id, { findingId, verdict: 'confirmed', reason: '' });
    const same = await add(stuck());
    expect(await text('customer', same)).toMatch(/Cause found[^]*still there[^]*High risk/);
    const fixed = new TestCluster({ version: '4.4.5', platform: 'VSphere' });
    fixed.addLog('machine-config-controller', logLine(1, 'synced'));
    const healthy = await add(fixed);
    expect(await text('engineering', healthy)).toMatch(/Confirmed cause of the case: .*vSphere template[^]*Gone:/);
    expect(await text('engineering', healthy)).not.toContain('oc delete');
    expect(await text('closing', healthy)).toMatch(/Resolved[^]*High risk:[^]*Only if the platform is vSphere/);

    await api.setVerdict(same.id, { findingId, verdict: 'dismissed', reason: 'I was wrong' });
    for (const shown of [report, healthy]) expect(await text('engineering', shown)).not.toMatch(/Confirmed/);
    expect(api.getCase(report.caseId).cause).toBeNull();
  });
});

test('an edited section never calls a dismissed cause confirmed, and is kept', async () => {
  const { api, report, text } = await openCase(stuck());
  const give = (verdict: string) =>
    api.setVerdict(report.id, { findingId: report.findings[0].id, verdict, reason: 'so' });
  await give('confirmed');
  for (const audience of ['customer', 'engineering']) {
    const { outline, causes } = await api.previewSummary(report.id, { audience, anonymize: false });
    const sections = outline
      .filter(({ id }) => ['subject', 'cause', 'remedies'].includes(id))
      .map(({ id, generated, basis }) => ({ id, markdown: `${generated}\n\nMy words.`, basis }));
    const opening = {
      id: 'opening',
      markdown: 'We have confirmed that the old template is to blame.',
      basis: '',
      causes,
    };
    api.saveSummaryEdits(
      report.id,
      audience,
      JSON.stringify({ version: 1, sections: audience === 'customer' ? [opening, ...sections] : sections }),
    );
    expect(await text(audience)).toContain('My words.');
  }
  await give('dismissed');
  for (const audience of ['customer', 'engineering']) {
    expect(await text(audience)).not.toMatch(/(?<!not )confirmed|cause found|oc delete|My words/i);
    expect(await text(audience)).toContain('tells a cause that you have taken back');
  }
  await give('confirmed');
  expect(await text('customer')).toMatch(/We have confirmed[^]*My words\./);
});
