import type { Library } from '#db/library/library.ts';
import type { PackedCase } from '../../workers/case-file/schema.ts';
import { CASE_GONE } from '../cases.ts';
import { storesOf } from '../casework/listing.ts';

interface Packing {
  packed: PackedCase;
  /** In the order in which its parts count them. */
  storeIds: string[];
}

/** Run it in a transaction. */
export function pack(library: Library, caseId: number): Packing {
  const record = library.caseTables.caseById(caseId);
  if (!record) throw new Error(CASE_GONE);
  const snapshots = library.snapshotTables.definedSnapshots(caseId);
  const storeIds = storesOf(snapshots);
  const bySnapshot = <Row extends { snapshotId: string }>(rows: Row[]): Map<string, Row[]> =>
    Map.groupBy(rows, ({ snapshotId }) => snapshotId);
  const pins = bySnapshot(library.casework.pins(caseId));
  const verdicts = bySnapshot(library.casework.verdicts(caseId));
  const edits = bySnapshot(library.casework.allSummaryEdits(caseId));
  // The writer's schema leaves out the fields that mean something only in this library.
  const packed = {
    ...record,
    lastSnapshotNumber: library.snapshotTables.lastSnapshotNumber(caseId),
    conclusion: library.casework.conclusion(caseId),
    exchanged: library.caseTables.exchanged(caseId),
    storeCount: storeIds.length,
    snapshots: snapshots.map((snapshot) => ({
      ...snapshot,
      parts: snapshot.parts.map((part) => ({ ...part, store: storeIds.indexOf(part.storeId) })),
      pins: pins.get(snapshot.id) ?? [],
      verdicts: verdicts.get(snapshot.id) ?? [],
      summaryEdits: edits.get(snapshot.id) ?? [],
    })),
  };
  return { packed, storeIds };
}
