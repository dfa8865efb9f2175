import { lesser, type Finding } from '../diagnosis/finding.ts';
import type { StoredVerdict } from './casework.ts';
import { essenceOf, hasNewGrounds, type Grounds } from './grounds.ts';

type Grounded = Pick<Finding, 'id' | 'title' | 'severity'> & { grounds?: Grounds };

/** The verdicts of a case, as they bear on one of its snapshots. */
export interface Carried {
  /** Its own, and those of other snapshots on the same finding with the same evidence. */
  verdicts: StoredVerdict[];
  /** Those of other snapshots on a finding whose evidence has changed. They do not count here. */
  doubted: StoredVerdict[];
}

/** `ofCluster` are the verdicts of all snapshots that may be of its cluster, oldest first. The latest word stands. */
export function carryVerdicts(snapshotId: string, findings: Grounded[], ofCluster: StoredVerdict[]): Carried {
  const carried: Carried = { verdicts: [], doubted: [] };
  for (const [findingId, given] of Map.groupBy(ofCluster, (verdict) => verdict.findingId)) {
    const finding = findings.find(({ id }) => id === findingId);
    // What was confirmed and is now over must not become a warning again.
    const candidates = given.filter(
      (verdict) => verdict.snapshotId === snapshotId || (finding && !isConfirmedAndOver(verdict, finding)),
    );
    // A verdict without grounds is from a release in which it held for one snapshot, so it overturns no other's own.
    const hasOwn = given.some((verdict) => verdict.snapshotId === snapshotId);
    const standing = candidates.findLast(
      (verdict) =>
        verdict.snapshotId === snapshotId ||
        (finding && !hasChanged(verdict, finding) && (!hasOwn || verdict.finding.grounds)),
    );
    if (standing) carried.verdicts.push(standing);
    else carried.doubted.push(...candidates.slice(-1));
  }
  return carried;
}

/** The confirmations of causes that no later verdict has overturned. */
export function confirmedCauses(verdicts: StoredVerdict[]): StoredVerdict[] {
  const latest = new Map(verdicts.map((verdict) => [verdict.findingId, verdict]));
  return [...latest.values()].filter(({ verdict, finding }) => verdict === 'confirmed' && finding.role === 'cause');
}

function isConfirmedAndOver({ verdict, finding: judged }: StoredVerdict, { severity }: Grounded): boolean {
  return verdict === 'confirmed' && severity === 'info' && judged.severity !== 'info';
}

function hasChanged({ verdict, finding: judged }: StoredVerdict, { severity, title, grounds }: Grounded): boolean {
  if (verdict === 'dismissed' && severity === 'info') return false;
  if (verdict === 'dismissed' && lesser(severity, judged.severity) !== severity) return true;
  return judged.grounds && grounds
    ? hasNewGrounds(judged.grounds, grounds)
    : essenceOf(judged.title) !== essenceOf(title);
}
