import { NO_EDITS, readEdits } from '../../../analyzer/summary/edits.ts';
import { namesOfPeople } from '../../../analyzer/summary/identity.ts';
import { composeSummary, type Composition } from '../../../analyzer/summary/summary.ts';
import { unique } from '../../../analyzer/text/words.ts';
import type { Core } from '../core.ts';
import type { SummaryOptions } from './api.ts';
import { gatherMaterial, identityOf, secretsOf, snapshotsDrawnOn } from './material.ts';

/** The words to anonymize are kept like the edits of an audience of this name. */
const WORDS = 'anonymize';

export async function composeFor(core: Core, snapshotId: string, options: SummaryOptions): Promise<Composition> {
  const { audience, anonymize, words = [], withoutEdits, withNotes = false } = options;
  const material = await gatherMaterial(core, snapshotId);
  const edits = withoutEdits ? NO_EDITS : readEdits(core.home.library.casework.summaryEdits(snapshotId, audience));
  const drawnOn = snapshotsDrawnOn(material, edits.sections.length > 0);
  const { report, record, pins } = material;
  const secrets = await secretsOf(core, drawnOn, pins);
  const oddNames: string[] = [];
  for (const id of drawnOn) oddNames.push(...(await core.derive(id, 'oddNames')));
  const people = namesOfPeople(pins.flatMap(({ target }) => (target.kind === 'answer' && target.people) || []));
  const identity = anonymize
    ? await identityOf(core, drawnOn, record.customer, [
        record.number,
        ...storedWords(core, report.caseId),
        ...words,
        ...people,
      ])
    : null;
  return composeSummary(material, { audience, edits, withNotes, secrets, oddNames, identity });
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
    for (const { id } of library.snapshots(caseId)) library.casework.saveSummaryEdits(id, WORDS, json);
  });
}
