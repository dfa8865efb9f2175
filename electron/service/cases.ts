import { gravestSnapshot, type Headline } from '../../analyzer/snapshot/headline.ts';
import type { CaseRecord, SnapshotRecord } from '../../db/library/library.ts';
import type { Core } from './core.ts';

export interface ListedSnapshot extends SnapshotRecord {
  /** Null until the snapshot has been opened by this release. */
  headline: Headline | null;
}

export interface ListedCase extends CaseRecord {
  /** Oldest first. */
  snapshots: ListedSnapshot[];
  /** The one to open: the last imported, or the gravest of several that came together. */
  latest: ListedSnapshot | undefined;
}

export interface CaseApi {
  /** Most recently used first. */
  listCases(): ListedCase[];
  getCase(id: number): ListedCase;
  /** The snapshot with that number, or else all that the last import made, the one to look at first. */
  findSnapshots(caseName: string, number?: number): Promise<[SnapshotRecord, ...SnapshotRecord[]]>;
  renameCase(id: number, name: string): void;
  deleteCase(id: number): Promise<void>;
}

export function validCaseName(name: string): string {
  if (name.trim() === '') throw new Error('A case needs a name.');
  return name.trim();
}

export function caseApi(core: Core): CaseApi {
  const { home } = core;
  const { library } = home;

  function withSnapshots(record: CaseRecord): ListedCase {
    const snapshots = library
      .snapshots(record.id)
      .map((snapshot) => ({ ...snapshot, headline: core.headlineOf(snapshot.id) }));
    const lastImport = new Set(library.importedWith(snapshots.at(-1)?.id ?? '').map(({ id }) => id));
    return { ...record, snapshots, latest: gravestSnapshot(snapshots.filter(({ id }) => lastImport.has(id))) };
  }

  return {
    listCases: () => library.cases().map(withSnapshots),

    getCase(id) {
      const record = library.caseById(id);
      if (!record) throw new Error('This case no longer exists.');
      return withSnapshots(record);
    },

    async findSnapshots(caseName, number) {
      const record = library.caseByName(caseName.trim());
      if (!record) throw new Error(`There is no case named "${caseName}".`);
      const snapshots = library.snapshots(record.id);
      const snapshot =
        number === undefined ? snapshots.at(-1) : snapshots.find((candidate) => candidate.number === number);
      const together = snapshot && number === undefined ? library.importedWith(snapshot.id) : [];
      // Their headlines decide, so caches that are out of date are rebuilt first.
      if (together.length > 1) for (const { id } of together) await core.snapshot(id);
      const first = together.length > 1 ? withSnapshots(record).latest : snapshot;
      if (first) return [first, ...together.filter(({ id }) => id !== first.id)];
      throw new Error(
        `Case "${caseName}" has no snapshot ${number}. It has: ${snapshots.map((other) => other.number).join(', ')}.`,
      );
    },

    renameCase(id, wanted) {
      const name = validCaseName(wanted);
      library.exclusively(() => {
        if ((library.caseByName(name)?.id ?? id) !== id) throw new Error(`There is already a case named "${name}".`);
        library.renameCase(id, name);
      });
    },

    async deleteCase(id) {
      await Promise.all(library.snapshots(id).map((snapshot) => core.closeSnapshot(snapshot.id)));
      library.deleteCase(id);
      home.sweep();
    },
  };
}
