import { caseHeading, type CaseFields } from './case-fields.ts';
import { CONCLUSION, type Conclusion } from './conclusion.ts';
import type { Cause, JudgedHeadline } from './digest.ts';

interface OtherCase extends CaseFields {
  id: number;
  name: string;
  updatedAt: number;
  closedAt: number | null;
  conclusion: Conclusion | null;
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
  /** What its engineer concluded. `isAlike` means that it only looked the same. */
  conclusion: (Pick<Conclusion, 'title' | 'fix'> & { isAlike: boolean }) | null;
}

type Match = Pick<Precedent, 'snapshotId' | 'version' | 'cause'>;

/** Once the user has named the cause of a case, what its snapshots suggest no longer counts. */
export function causesOfCase({ snapshots, conclusion }: Pick<OtherCase, 'snapshots' | 'conclusion'>): Match[] {
  const all = snapshots.flatMap(({ id, headline }) =>
    (headline?.causes ?? []).map((cause) => ({ snapshotId: id, version: headline?.version ?? null, cause })),
  );
  const confirmed = all.filter(({ cause }) => cause.isConfirmed);
  const origin = snapshots.find(({ id }) => id === conclusion?.snapshotId) ?? snapshots.at(-1);
  if (!conclusion || !origin) return confirmed.length > 0 ? confirmed : all;
  const { title, likenesses } = conclusion;
  const concluded = [...likenesses.ofSymptoms, ...likenesses.ofCause].map((likeness) => ({
    snapshotId: origin.id,
    version: origin.headline?.version ?? null,
    cause: { signature: CONCLUSION, likeness, title, isConfirmed: true },
  }));
  return [...confirmed, ...concluded];
}

/** Conclusions come first, then those that say how they ended, then confirmed ones, then the recent. */
export function findPrecedents(cases: OtherCase[], likenesses: string[]): Precedent[] {
  return cases
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .flatMap((record): Precedent[] => {
      const match = causesOfCase(record).findLast(({ cause }) => likenesses.includes(cause.likeness));
      if (!match) return [];
      const { id: caseId, name, customer, status, resolution, closedAt } = record;
      const own = match.cause.signature === CONCLUSION ? record.conclusion : null;
      const isAlike = !own?.likenesses.ofCause.includes(match.cause.likeness);
      const conclusion = own && { title: own.title, fix: own.fix, isAlike };
      const heading = caseHeading(record);
      return [{ caseId, name, heading, customer, status, resolution, closedAt, conclusion, ...match }];
    })
    .sort(
      (a, b) =>
        Number(b.conclusion !== null) - Number(a.conclusion !== null) ||
        Number(b.resolution !== '') - Number(a.resolution !== '') ||
        Number(b.cause.isConfirmed) - Number(a.cause.isConfirmed),
    );
}

export function describeLikeness({ cause, conclusion }: Precedent): string {
  if (conclusion?.isAlike) return 'Looked the same, and was concluded';
  return cause.isConfirmed ? 'Same cause, confirmed' : 'Same likely cause';
}
