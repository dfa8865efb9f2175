import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { textsOf } from '#analyzer/summary/document.ts';
import { fontsFor } from '#electron/workers/system-fonts.ts';
import { TestCluster } from '../../support/cluster.ts';
import { tempFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { pdfText } from '../../support/pdf-text.ts';
import { SAMPLE } from '../../support/sample.ts';
import { hasSharedData, SHARED } from '../../support/shared-data.ts';
import { TICKET } from '../../support/ticket.ts';

const { api, importOne, importFiles } = openLibrary();
const exported = (id: string, audience: string, format = 'txt') =>
  api.exportSummary(id, { audience, anonymize: false }, format);
const paste = async (text: string) => {
  const { snapshots } = await api.importInputs({ jobId: 'paste', inputs: [{ name: 'Pasted text', text }] });
  return api.getCase(snapshots[0].caseId);
};

test('a reply with a step of high risk fits on a page, with every condition', async () => {
  const { id, findings } = await importOne(SAMPLE);
  const text = pdfText((await exported(id, 'customer', 'pdf')).bytes).replace(/\s+/g, ' ');
  expect(text).toContain('Page 1 of 1');
  const conditions = findings[0].remedies.flatMap(({ preconditions }) => preconditions);
  expect(conditions.length).toBeGreaterThan(2);
  for (const condition of conditions) expect(text).toContain(condition.text);
});

test('the picture of an analysis is drawn in HTML and PDF, and is a tree in text', async () => {
  const { id } = await importOne(SAMPLE);
  const as = async (format: string) => Buffer.from((await exported(id, 'rca', format)).bytes);
  expect((await as('html')).toString()).toMatch(/<svg role="img"[^]*<text[^>]*>MachineConfigPool<\/text>/);
  expect((await as('txt')).toString()).toMatch(/- Cause: A PDB.*\n(?: +- .*\n)* {4,}- MachineConfigPool: worker/);
  expect(pdfText(await as('pdf'))).toMatch(/From cause to impact[^]*MachineConfigPool/);
});

test('without a cause, a reply says what is ruled out and asks for what would decide it', async () => {
  const cluster = new TestCluster();
  cluster.degrade('monitoring', 60, 'something odd happened');
  cluster.addLog('machine-config-controller', 'nothing\n');
  const { id } = await importFiles(cluster.asGather());
  expect(Buffer.from((await exported(id, 'customer')).bytes).toString()).toMatch(
    /More data needed[^]*What we ruled out[^]*All 6 nodes are Ready[^]*oc adm inspect clusteroperator\/monitoring\n[^]*shortly before 12 Mar 2025 13:30 UTC/,
  );
});

describe('Chinese, Japanese and Korean in a PDF', () => {
  const TITLE = '证书过期 ノード 인증서';
  const wanted = [...TITLE.replaceAll(' ', '')];
  const isInstalled = fontsFor(wanted).flatMap(({ characters }) => characters).length === wanted.length;

  test('are drawn where the system has a font, and else warned of', async () => {
    const { id } = await openLibraryCase(TITLE);
    const { bytes, warnings } = await exported(id, 'customer', 'pdf');
    expect(warnings.join().includes('shows boxes')).toBe(!isInstalled);
    expect(pdfText(bytes).replace(/\s/g, '').includes(wanted.join(''))).toBe(isInstalled);
    expect(fontsFor(wanted, [tempFolder(), '/absent'])).toEqual([]);
  });

  async function openLibraryCase(title: string) {
    const { latest } = await paste(TICKET);
    await api.conclude(latest.id, { ...(await api.draftConclusion(latest.id, [])), title }, null);
    return latest;
  }
});

test('a pasted ticket names its case by its number, its subject, or else its failure', async () => {
  expect(await paste(`Subject: [Case 04200009] Worker down\n\n${TICKET}`)).toMatchObject({
    name: '04200009',
    number: '04200009',
    title: 'Worker down',
  });
  expect((await paste(`Subject: Worker down\n\n${TICKET}`)).name).toBe('Worker down');
  expect((await paste(TICKET.replaceAll('alpha', 'delta'))).name).toBe('delta-worker-0 is NotReady');
});

test.skipIf(!hasSharedData)(
  'no reply to a shared report holds a word of Casebook’s, outside what it quotes',
  async () => {
    const folder = join(SHARED, 'cases');
    for (const name of readdirSync(folder).filter((_, position) => position % 3 === 0)) {
      const { latest } = await paste(readFileSync(join(folder, name, 'input.txt'), 'utf8'));
      for (const audience of ['customer', 'rca']) {
        const { sections, subject } = (await api.previewSummary(latest.id, { audience, anonymize: false })).summary;
        const prose = sections.filter(({ id }) => id !== 'evidence').flatMap(({ blocks }) => textsOf(blocks));
        expect([subject, ...prose.filter((text) => !/^(?:oc|ssh) /.test(text))].join('\n'), name).not.toMatch(
          /\b(?:signature|snapshot|finding|Casebook)s?\b|Pasted text|\b(?:spec|status)\.[a-z]/,
        );
      }
    }
  },
  120_000,
);

test.skipIf(!hasSharedData)('another part of the same ticket does not show that a cause is gone', async () => {
  const text = readFileSync(join(SHARED, 'cases', 'thread-bootstrap-render-mismatch-proxy', 'input.txt'), 'utf8');
  const { snapshots } = await paste(text);
  const { id } = snapshots.find(({ headline }) => headline?.finding?.title.includes('noProxy'));
  await api.conclude(
    id,
    await api.draftConclusion(id, [{ kind: 'finding', findingId: (await api.report(id)).findings[0].id }]),
    null,
  );
  const fates = await Promise.all(
    snapshots.map(async (other) => (await api.decisions(other.id)).causes[0].fate?.state),
  );
  expect(fates).toContain('unseen');
  expect(fates).not.toContain('gone');
  expect(Buffer.from((await exported(id, 'closing')).bytes).toString()).toContain('Before we close');
});
