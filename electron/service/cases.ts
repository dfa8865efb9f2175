import { LONGEST, parseTags, validFields, withinLimit, type CaseFields } from '#analyzer/casework/case-fields.ts';
import { fieldText, mergeField, type TextField } from '#analyzer/casework/merge-field.ts';
import type { Merged } from '#analyzer/casework/merge-text.ts';
import { findPrecedents, type Precedent } from '#analyzer/casework/precedents.ts';
import type { CaseRecord } from '#db/library/case-tables.ts';
import type { SnapshotRecord } from '#db/library/snapshot-tables.ts';
import { deleteCase, deleteSnapshot, type Deleted } from './casework/deletion.ts';
import { listCases, type ListedCase } from './casework/listing.ts';
import type { Core } from './core.ts';

export type { ListedCase, ListedSnapshot } from './casework/listing.ts';

export interface CaseApi {
  /** Most recently changed first. */
  listCases(): ListedCase[];
  getCase(id: number): ListedCase;
  findCase(name: string): ListedCase;
  /** The snapshot with that number, or else all that the last import made, the one to look at first. */
  findSnapshots(caseName: string, number?: number): Promise<[SnapshotRecord, ...SnapshotRecord[]]>;
  renameCase(id: number, name: string): void;
  /** Changes the given fields only. */
  updateCase(id: number, change: Partial<CaseFields & { name: string }>): CaseRecord;
  /** `basedOn` is the text that was edited. What was stored since then is merged in, never overwritten. */
  saveField(id: number, field: TextField, text: string, basedOn: string): Merged;
  /** The other cases whose cause is like one of these; see `likenessOf`. */
  seenBefore(caseId: number, likenesses: string[]): Precedent[];
  deleteCase(id: number): Promise<Deleted>;
  /** Its pins, verdicts and summary edits go with it. The case stays, even with no snapshot left. */
  deleteSnapshot(id: string): Promise<Deleted>;
}

export const CASE_GONE = 'This case no longer exists.';

export function validCaseName(name: string): string {
  if (name.trim() === '') throw new Error('A case needs a name.');
  return withinLimit(name.trim(), LONGEST.field, 'the name of a case');
}

export function caseApi(core: Core): CaseApi {
  const { library } = core.home;

  function getCase(id: number): ListedCase {
    const [record] = listCases(core, id);
    if (!record) throw new Error(CASE_GONE);
    return record;
  }

  function named(name: string): CaseRecord {
    const record = library.caseTables.caseByName(name.trim());
    if (!record) throw new Error(`There is no case named "${name}".`);
    return record;
  }

  const updateCase: CaseApi['updateCase'] = (id, change) =>
    library.exclusively(() => {
      const old = library.caseTables.caseById(id);
      if (!old) throw new Error(CASE_GONE);
      const name = change.name === undefined ? old.name : validCaseName(change.name);
      if ((library.caseTables.caseByName(name)?.id ?? id) !== id)
        throw new Error(`There is already a case named "${name}".`);
      const given = Object.entries(change).filter(([, value]) => value !== undefined);
      const fields = validFields({ ...old, ...Object.fromEntries(given) });
      const closedAt = fields.status === 'closed' ? (old.closedAt ?? Date.now()) : null;
      return library.caseTables.changeCase({ ...old, ...fields, name, closedAt });
    });

  return {
    listCases: () => listCases(core),
    getCase,
    findCase: (name) => getCase(named(name).id),

    async findSnapshots(caseName, number) {
      const record = named(caseName);
      const snapshots = library.snapshotTables.snapshots(record.id);
      if (snapshots.length === 0) throw new Error(`Case "${caseName}" has no snapshots left.`);
      const snapshot =
        number === undefined ? snapshots.at(-1) : snapshots.find((candidate) => candidate.number === number);
      const together = snapshot && number === undefined ? library.snapshotTables.importedWith(snapshot.id) : [];
      // Their headlines decide, so caches that are out of date are rebuilt first.
      if (together.length > 1) for (const { id } of together) await core.snapshot(id);
      const first = together.length > 1 ? getCase(record.id).latest : snapshot;
      if (first) return [first, ...together.filter(({ id }) => id !== first.id)];
      throw new Error(
        `Case "${caseName}" has no snapshot ${number}. It has: ${snapshots.map((other) => other.number).join(', ')}.`,
      );
    },

    renameCase: (id, name) => void updateCase(id, { name }),
    updateCase,

    saveField: (id, field, text, basedOn) =>
      library.exclusively(() => {
        const stored = library.caseTables.caseById(id);
        if (!stored) throw new Error(CASE_GONE);
        const merged = mergeField(field, basedOn, fieldText(stored, field), text);
        updateCase(id, { [field]: field === 'tags' ? parseTags(merged.text) : merged.text });
        return merged;
      }),

    seenBefore: (caseId, likenesses) =>
      findPrecedents(likenesses.length > 0 ? listCases(core).filter(({ id }) => id !== caseId) : [], likenesses),

    deleteCase: (id) => deleteCase(core, id),
    deleteSnapshot: (id) => deleteSnapshot(core, id),
  };
}
