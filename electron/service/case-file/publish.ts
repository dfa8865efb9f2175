import type { Gains } from '#analyzer/casework/gains.ts';
import { claimPath } from '#analyzer/text/unique-path.ts';
import type { DefinedSnapshot, SnapshotPart } from '#db/library/snapshot-tables.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import type { Home } from '../home.ts';
import { exchangedAfter } from './exchange.ts';
import { WorkMerge } from './merge-work.ts';
import { pack } from './pack.ts';
import { isSamePart, newSnapshotsOf, twinsOf } from './relatives.ts';

export interface Unpacked {
  packed: PackedCase;
  /** By their new ids. */
  stores: Map<string, { path: string }>;
  /** By their ids in the file, with new ones. Those that have been diagnosed have a cache. */
  snapshots: Map<string, Omit<DefinedSnapshot, 'caseId'> & { cachePath?: string }>;
}

/** Run it in a transaction. A new case is an empty one into which all is merged. */
export function publishAsNew(home: Home, unpacked: Unpacked, checksum: string, chosenName?: string): number {
  const { library } = home;
  const { packed } = unpacked;
  if (chosenName !== undefined && library.caseTables.caseByName(chosenName))
    throw new Error(`There is already a case named "${chosenName}".`);
  const name =
    chosenName ?? claimPath(packed.name.trim(), new Set(library.caseTables.cases().map((other) => other.name)));
  const { id } = library.caseTables.createCase(name, checksum);
  mergeInto(home, id, unpacked);
  library.caseTables.saveCase({ ...packed, id, name });
  return id;
}

/** Run it in a transaction. Null if the file holds nothing new. */
export function mergeInto(home: Home, caseId: number, { packed, stores, snapshots }: Unpacked): Gains | null {
  const { library } = home;
  const { packed: mine, storeIds } = pack(library, caseId);
  const ids = new Map<string, string>();
  const ownStores = new Map<string, string>();
  const extended = new Map<string, SnapshotPart[]>();
  for (const [other, own] of twinsOf(mine, packed)) {
    ids.set(other.id, own.id);
    for (const part of snapshots.get(other.id)?.parts ?? []) {
      const twin = own.parts.find((ownPart) => isSamePart(ownPart, part));
      if (!twin) extended.set(own.id, [...(extended.get(own.id) ?? []), part]);
      else if (twin.fingerprint === part.fingerprint) ownStores.set(part.storeId, storeIds[twin.store] ?? part.storeId);
    }
  }

  // They keep their numbers unless I have given those out.
  let lastNumber = mine.lastSnapshotNumber;
  const added = newSnapshotsOf(mine, packed)
    .flatMap(({ id }) => {
      const snapshot = snapshots.get(id);
      if (snapshot) ids.set(id, snapshot.id);
      return snapshot ?? [];
    })
    .sort((a, b) => a.number - b.number)
    .map((snapshot) => ({
      ...snapshot,
      caseId,
      number: (lastNumber = Math.max(lastNumber + 1, snapshot.number)),
      parts: snapshot.parts.map((part) => ({ ...part, storeId: ownStores.get(part.storeId) ?? part.storeId })),
    }));
  library.snapshotTables.restoreSnapshots(caseId, added, Math.max(lastNumber, packed.lastSnapshotNumber));
  for (const [id, parts] of extended) library.snapshotTables.addParts(id, parts);

  const gains = { ...new WorkMerge(library, caseId, mine, packed, ids).run(), snapshots: added.length + extended.size };
  library.caseTables.setExchanged(caseId, exchangedAfter(packed, mine.exchanged));
  const inUse = library.snapshotTables.idsInUse();
  for (const [id, { path }] of stores) if (inUse.has(id)) home.publishStore(path, id);
  for (const { id, cachePath } of added) if (cachePath) home.publishCache(cachePath, id);
  const { conflicts, ...counts } = gains;
  if (!Object.values(counts).some(Boolean)) return null;
  library.caseTables.touchCase(caseId);
  return { ...counts, conflicts };
}
