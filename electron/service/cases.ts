import { Cache, type Headline } from '../../db/cache/cache.ts';
import type { CaseRecord, SnapshotRecord } from '../../db/library/library.ts';
import type { Core } from './core.ts';

export interface ListedSnapshot extends SnapshotRecord {
  /** Null until the snapshot has been opened by this release. */
  headline: Headline | null;
}

export interface ListedCase extends CaseRecord {
  /** Oldest first. */
  snapshots: ListedSnapshot[];
}

export interface CaseApi {
  /** Most recently used first. */
  listCases(): ListedCase[];
  getCase(id: number): ListedCase;
  /** The snapshot with that number, or the one imported last. */
  findSnapshot(caseName: string, number?: number): SnapshotRecord;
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

  function headlineOf(snapshotId: string): Headline | null {
    const cache = Cache.open(home.cachePath(snapshotId), core.stamp);
    const headline = cache?.document('headline') ?? null;
    cache?.close();
    return headline;
  }

  const withSnapshots = (record: CaseRecord): ListedCase => ({
    ...record,
    snapshots: library.snapshots(record.id).map((snapshot) => ({ ...snapshot, headline: headlineOf(snapshot.id) })),
  });

  return {
    listCases: () => library.cases().map(withSnapshots),

    getCase(id) {
      const record = library.caseById(id);
      if (!record) throw new Error('This case no longer exists.');
      return withSnapshots(record);
    },

    findSnapshot(caseName, number) {
      const record = library.caseByName(caseName.trim());
      if (!record) throw new Error(`There is no case named "${caseName}".`);
      const snapshots = library.snapshots(record.id);
      const snapshot =
        number === undefined ? snapshots.at(-1) : snapshots.find((candidate) => candidate.number === number);
      if (snapshot) return snapshot;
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
