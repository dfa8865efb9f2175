import { SUBJECT } from '#analyzer/summary/document.ts';
import { NO_EDITS, readEdits, withEdit } from '#analyzer/summary/edits.ts';
import { namesOfPeople } from '#analyzer/summary/identity.ts';
import type { Material } from '#analyzer/summary/story.ts';
import { composeScript, composeSummary, type Composition, type Order } from '#analyzer/summary/summary.ts';
import { unique } from '#analyzer/text/words.ts';
import type { Core } from '../core.ts';
import type { SummaryOptions } from './api.ts';
import { gatherMaterial, identityOf, secretsOf, snapshotsDrawnOn } from './material.ts';

/** The words to anonymize are kept like the edits of an audience of this name. */
const WORDS = 'anonymize';

export async function composeFor(core: Core, snapshotId: string, options: SummaryOptions): Promise<Composition> {
  const { audience, anonymize, words = [], withoutEdits, withNotes = false, subject } = options;
  const material = await gatherMaterial(core, snapshotId, audience === 'closing' || audience === 'rca');
  const stored = withoutEdits ? NO_EDITS : readEdits(core.home.library.casework.summaryEdits(snapshotId, audience));
  const drawnOn = snapshotsDrawnOn(material, stored.sections.length > 0 || subject !== undefined);
  const { report, record, pins } = material;
  const people = namesOfPeople(pins.flatMap(({ target }) => (target.kind === 'answer' && target.people) || []));
  const identity = anonymize
    ? await identityOf(core, drawnOn, record.customer, [
        record.number,
        ...storedWords(core, report.caseId),
        ...words,
        ...people,
      ])
    : null;
  const order = { audience, edits: stored, withNotes, identity, ...(await maskingFor(core, drawnOn, material)) };
  if (subject === undefined) return composeSummary(material, order);
  const basis = composeSummary(material, order).outline.find(({ id }) => id === SUBJECT)?.basis;
  return composeSummary(material, {
    ...order,
    edits: withEdit(stored, SUBJECT, { markdown: subject, basis, shown: true }),
  });
}

export async function scriptFor(core: Core, snapshotId: string): Promise<string> {
  const material = await gatherMaterial(core, snapshotId);
  return composeScript(material, await maskingFor(core, snapshotsDrawnOn(material, false), material));
}

async function maskingFor(
  core: Core,
  snapshotIds: string[],
  { pins }: Material,
): Promise<Pick<Order, 'secrets' | 'oddNames'>> {
  const secrets = await secretsOf(core, snapshotIds, pins);
  const oddNames: string[] = [];
  for (const id of snapshotIds) oddNames.push(...(await core.derive(id, 'oddNames')));
  return { secrets, oddNames };
}

export function storedWords(core: Core, caseId: number): string[] {
  const rows = core.home.library.casework.allSummaryEdits(caseId).filter(({ audience }) => audience === WORDS);
  return unique(rows.flatMap(({ json }) => readEdits(json).words));
}

/** With every snapshot, so that deleting one does not take the words away. */
export function storeWords(core: Core, caseId: number, words: string[]): void {
  const { library } = core.home;
  const json = JSON.stringify({ ...NO_EDITS, words: unique(words.map((word) => word.trim())).filter(Boolean) });
  // What could not be read again must not be stored.
  readEdits(json);
  library.exclusively(() => {
    for (const { id } of library.snapshotTables.snapshots(caseId)) library.casework.saveSummaryEdits(id, WORDS, json);
    library.caseTables.touchCase(caseId);
  });
}
