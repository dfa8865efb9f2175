import type { CaseRecord } from '#db/library/case-tables.ts';
import type { Library } from '#db/library/library.ts';
import type { SnapshotPart } from '#db/library/snapshot-tables.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import { entriesOfSnapshot, markOf, type PackedSnapshot } from './exchange.ts';

type Part = Omit<SnapshotPart, 'storeId'>;

/** A store that lost a snapshot has an id in place of its checksum. */
const isPruned = ({ fingerprint }: Part): boolean => fingerprint.includes('-');

export function isSamePart(a: Part, b: Part): boolean {
  return a.root === b.root && (a.fingerprint === b.fingerprint || isPruned(a) || isPruned(b));
}

type Identifiable = Pick<PackedSnapshot, 'importedAt' | 'label'> & { parts: Part[] };

function isSameImport(a: Identifiable, b: Identifiable): boolean {
  return a.importedAt === b.importedAt && a.label === b.label;
}

/** Both sides may have been sent the same archive. */
function isSameData({ parts: [a] }: Identifiable, { parts: [b] }: Identifiable): boolean {
  return (
    !!a &&
    !!b &&
    a.fingerprint === b.fingerprint &&
    a.root === b.root &&
    JSON.stringify(a.ranges) === JSON.stringify(b.ranges)
  );
}

/** The cases here of which a case file holds a copy, the likeliest first. A case keeps its time of creation everywhere. */
export function relativesOf(library: Library, packed: PackedCase): CaseRecord[] {
  const isRelated = ({ id, name, number, createdAt }: CaseRecord): boolean =>
    createdAt === packed.createdAt &&
    (name === packed.name ||
      (number !== '' && number === packed.number) ||
      library.caseTables.exchanged(id).some((mark) => marks.has(mark)) ||
      library.snapshotTables
        .definedSnapshots(id)
        .some((own) => packed.snapshots.some((other) => isSameImport(own, other))));
  const marks = new Set(packed.snapshots.flatMap(entriesOfSnapshot).map(markOf));
  return library.caseTables
    .cases()
    .filter(isRelated)
    .sort((a, b) => Number(b.name === packed.name) - Number(a.name === packed.name) || a.id - b.id);
}

/** For each of their snapshots, the one of mine that it is. */
export function twinsOf(mine: PackedCase, theirs: PackedCase): Map<PackedSnapshot, PackedSnapshot> {
  const twins = new Map<PackedSnapshot, PackedSnapshot>();
  for (const isSame of [isSameImport, isSameData])
    for (const other of theirs.snapshots.filter((snapshot) => !twins.has(snapshot))) {
      const taken = new Set(twins.values());
      const twin = mine.snapshots.find((own) => !taken.has(own) && isSame(own, other));
      if (twin) twins.set(other, twin);
    }
  return twins;
}

/** Those that I lack, but for any that I have deleted and in which nothing has been done since. */
export function newSnapshotsOf(mine: PackedCase, theirs: PackedCase): PackedSnapshot[] {
  const [twins, seen] = [twinsOf(mine, theirs), new Set(mine.exchanged)];
  return theirs.snapshots.filter(
    (snapshot) => !twins.has(snapshot) && entriesOfSnapshot(snapshot).some((entry) => !seen.has(markOf(entry))),
  );
}
