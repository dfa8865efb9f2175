import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { numberAt } from '#analyzer/text/json.ts';
import type { Core } from '../core.ts';
import { readJsonFile, writeJsonFile } from '../disk/json-file.ts';

/** The case that `casebook use` chose. */
interface CaseInUseApi {
  /** Its name. Null if none was chosen, or it has been deleted. */
  caseInUse(): string | null;
  useCase(id: number | null): void;
}

export function caseInUseApi({ home }: Core): CaseInUseApi {
  // Not by name, so that it follows a renaming and a deleted case leaves none of its text here.
  const path = join(home.path, 'case-in-use.json');
  return {
    caseInUse() {
      const kept = readJsonFile(path);
      const record = home.library.caseTables.caseById(numberAt(kept, 'id') ?? -1);
      // A library that was restored from a backup gives its last ids out again.
      return record && record.createdAt === numberAt(kept, 'createdAt') ? record.name : null;
    },

    useCase(id) {
      if (id === null) rmSync(path, { force: true });
      else writeJsonFile(path, { id, createdAt: home.library.caseTables.caseById(id)?.createdAt });
    },
  };
}
