import { clusterConflict } from '#analyzer/diagnosis/headline.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { ticketOf, type Ticket } from '#analyzer/diagnosis/ticket.ts';
import type { Core } from './core.ts';

export interface SnapshotApi {
  report(snapshotId: string): Promise<SnapshotReport>;
  /** What all the snapshots show that one text was split into. */
  ticket(snapshotId: string): Promise<Ticket>;
  /** Overrules the collection time, at which everything is judged. Null goes back to what the data says. */
  setCollectionTime(snapshotId: string, time: number | null): void;
}

export function snapshotApi(core: Core): SnapshotApi {
  async function report(id: string): Promise<SnapshotReport> {
    const signatureDigest = core.signatures.digest;
    const data = await core.snapshot(id);
    const snapshot = core.home.library.snapshotTables.snapshot(id);
    const owner = snapshot && core.home.library.caseTables.caseById(snapshot.caseId);
    if (!snapshot || !owner) throw new Error('This snapshot no longer exists.');
    const headline = data.cache.document('headline');
    const otherClusters = core.home.library.snapshotTables.snapshots(owner.id).flatMap((other) => {
      const theirs = other.id === id ? null : core.headlineOf(other.id);
      const reason = theirs && clusterConflict(headline, theirs);
      return reason ? [{ number: other.number, reason }] : [];
    });
    return {
      ...data.cache.document('analysis'),
      ...data.cache.document('description'),
      otherClusters,
      signatureDigest,
      importedWith: core.home.library.snapshotTables
        .importedWith(id)
        .flatMap((other) => (other.id === id ? [] : other.number)),
      id,
      caseId: owner.id,
      caseName: owner.name,
      number: snapshot.number,
      label: snapshot.label,
      problems: data.cache.document('problems'),
    };
  }

  return {
    report,
    async ticket(snapshotId) {
      const parts = [];
      for (const { id, number } of core.home.library.snapshotTables.importedWith(snapshotId))
        parts.push({ id, number, ...(await core.snapshot(id)).cache.document('analysis') });
      return ticketOf(parts);
    },
    setCollectionTime: (id, time) => core.home.library.snapshotTables.setCollectionTime(id, time),
  };
}
