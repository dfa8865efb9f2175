import { caseHeading, type CaseFields } from './case-fields.ts';
import type { Cause, JudgedHeadline } from './digest.ts';

interface OtherCase extends CaseFields {
  id: number;
  name: string;
  updatedAt: number;
  closedAt: number | null;
  snapshots: { id: string; headline: JudgedHeadline | null }[];
}

/** Another case with the same cause, and how it ended. */
export interface Precedent extends Pick<OtherCase, 'name' | 'customer' | 'status' | 'resolution' | 'closedAt'> {
  caseId: number;
  /** The snapshot that shows the cause. */
  snapshotId: string;
  heading: string;
  version: string | null;
  cause: Cause;
}

/** Once the user has named the cause of a case, what its other snapshots suggest no longer counts. */
export function causesOfCase(snapshots: OtherCase['snapshots']): Pick<Precedent, 'snapshotId' | 'version' | 'cause'>[] {
  const all = snapshots.flatMap(({ id, headline }) =>
    (headline?.causes ?? []).map((cause) => ({ snapshotId: id, version: headline?.version ?? null, cause })),
  );
  const confirmed = all.filter(({ cause }) => cause.isConfirmed);
  return confirmed.length > 0 ? confirmed : all;
}

/** Those that say how they ended come first, then confirmed ones, then the recent. */
export function findPrecedents(cases: OtherCase[], likenesses: string[]): Precedent[] {
  return cases
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .flatMap((record): Precedent[] => {
      const match = causesOfCase(record.snapshots).findLast(({ cause }) => likenesses.includes(cause.likeness));
      if (!match) return [];
      const { id: caseId, name, customer, status, resolution, closedAt } = record;
      return [{ caseId, name, heading: caseHeading(record), customer, status, resolution, closedAt, ...match }];
    })
    .sort(
      (a, b) =>
        Number(b.resolution !== '') - Number(a.resolution !== '') ||
        Number(b.cause.isConfirmed) - Number(a.cause.isConfirmed),
    );
}
