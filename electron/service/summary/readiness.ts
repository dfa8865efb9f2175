import { KnownSecrets } from '#analyzer/redaction/known-secrets.ts';
import { mapTexts, type Summary } from '#analyzer/summary/document.ts';
import { readinessReport } from '#analyzer/summary/readiness-report.ts';
import { anonymized } from '#analyzer/summary/summary.ts';
import type { Readiness } from '#analyzer/upgrade/verdict.ts';
import { caseworkApi } from '../casework/api.ts';
import type { Core } from '../core.ts';
import { snapshotApi } from '../snapshots.ts';
import { storedWords } from './compose.ts';
import { identityOf } from './material.ts';

/** Masked and anonymized as a summary is. */
export async function reportFor(core: Core, id: string, readiness: Readiness, anonymize: boolean): Promise<Summary> {
  const { cluster, caseId } = await snapshotApi(core).report(id);
  const secrets = new KnownSecrets(await core.derive(id, 'secrets'), await core.derive(id, 'oddNames'));
  const report = readinessReport(readiness, cluster);
  const sections = report.sections.map((section) => ({
    ...section,
    blocks: mapTexts(section.blocks, (text) => secrets.mask(text)),
  }));
  if (!anonymize) return { ...report, sections };
  const { record } = caseworkApi(core).casework(caseId);
  const identity = await identityOf(core, [id], record.customer, [record.number, ...storedWords(core, caseId)]);
  // The title is no one's name, so it needs no stand-in.
  return { ...anonymized({ ...report, title: 'Support case', sections }, identity).summary, title: report.title };
}
