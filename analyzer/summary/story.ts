import type { CaseFields } from '../casework/case-fields.ts';
import type { Pin } from '../casework/casework.ts';
import { findingOfVerdict, type Decisions, type Fate, type FollowedCause } from '../casework/decisions.ts';
import { isConfirmedCause, judge, type Judged, type Judgement } from '../casework/judge.ts';
import { rootsOf, symptomsOf, type Finding } from '../diagnosis/finding.ts';
import type { Headline } from '../diagnosis/headline.ts';
import type { SnapshotReport } from '../diagnosis/report.ts';
import type { Ticket } from '../diagnosis/ticket.ts';
import type { ConfigComparison } from '../machine-config/diff.ts';
import type { Cluster } from '../objects/cluster.ts';
import type { TimelineEntry } from '../timeline/entry.ts';

/** What a later snapshot of the same cluster says of the first cause. */
export interface FollowUp {
  number: number;
  cluster: Cluster;
  fate: Fate;
  /** The titles of the warnings in it that nothing explains. */
  failures: string[];
}

/** All that a summary is made from. */
export interface Material extends Omit<Decisions, 'causes'> {
  report: SnapshotReport;
  record: CaseFields & { name: string; notes: string };
  caseCauses: FollowedCause[];
  /** Set for a document that looks back on the case. It tells no cause beside those that were established. */
  looksBack: boolean;
  /** What the user wrote in the conclusion, as it was typed. */
  concluded: { texts: string[]; prevention: string };
  /** Oldest first. */
  followUps: FollowUp[];
  /** Of the whole case. */
  pins: Pin[];
  otherSnapshots: { id: string; number: number; headline: Headline | null }[];
  /** Set if it is one part of a pasted ticket. */
  ticket: Ticket | null;
  /** Empty unless it has real dates. */
  timeline: TimelineEntry[];
  /** Of the config change that the first cause with one is in the middle of. */
  comparison: ConfigComparison | null;
  /** The lines on which the fields that are evidence stand in their files, by `whereIs`. */
  lines: Map<string, number>;
}

/** The material, with the user's decisions applied. */
export interface Story extends Material {
  judgement: Judgement;
  /** The findings that are told in full, the root cause first. */
  causes: Judged[];
  /** Further warnings that no finding explains, which are only named. */
  minorCauses: Judged[];
  /** Causes of the case that do not stand among this snapshot's findings, as when they are gone. */
  causesElsewhere: FollowedCause[];
}

const CAUSES_IN_FULL = 3;
const UNFOUND = 'This was established earlier, so its evidence is not repeated here.';

export function storyOf(material: Material): Story {
  const { report, verdicts, caseCauses } = material;
  const unfound = judge(report.findings, verdicts, caseCauses).orphans.map(findingOfVerdict);
  const all = [...report.findings, ...unfound.map((finding) => ({ ...finding, meaning: UNFOUND }))];
  const judgement = judge(all, verdicts, caseCauses);
  const roots = rootsOf(judgement.findings) as Judged[];
  const isPinned = ({ id }: Judged): boolean =>
    material.pins.some(
      ({ snapshotId, target }) => snapshotId === report.id && target.kind === 'finding' && target.findingId === id,
    );
  const causes = roots.filter(
    (finding, position) =>
      position === 0 ||
      isConfirmedCause(finding) ||
      (!material.looksBack && (isPinned(finding) || (position < CAUSES_IN_FULL && finding.severity === 'critical'))),
  );
  return {
    ...material,
    judgement,
    causes,
    minorCauses: roots.filter((finding) => !causes.includes(finding)),
    causesElsewhere: caseCauses.filter(({ isInForce, fate }) => !isInForce && fate !== null),
  };
}

export function mapFindings(material: Material, change: (finding: Finding) => Finding): Material {
  const { report, caseCauses } = material;
  return {
    ...material,
    report: { ...report, findings: report.findings.map(change) },
    caseCauses: caseCauses.map((cause) => ({ ...cause, finding: change(cause.finding) })),
  };
}

/** If so, the list of nodes is stale or from elsewhere, and is no ground for calling them Ready. */
export function areNodesInDoubt({ report }: Story): boolean {
  return report.findings.some(({ signature }) => signature === 'sources-disagree');
}

/** The causes with all that follows from them. */
export function chainOf({ causes, judgement }: Pick<Story, 'causes' | 'judgement'>): Judged[] {
  return causes.flatMap((cause) => [
    cause,
    ...symptomsOf(cause, judgement.findings).map(({ finding }) => finding as Judged),
  ]);
}

/** Set for a cause that was established in another snapshot. */
export function followedFrom({ id }: Finding, { caseCauses }: Story): FollowedCause | undefined {
  return caseCauses.find(({ finding, fate, isInForce }) => isInForce && fate !== null && finding.id === id);
}

/** False if the data only says what fails. */
export function givesAReason(finding: Judged): boolean {
  return isConfirmedCause(finding) || (finding.role === 'cause' && !/^(?:broad|unrecognised)$/.test(finding.kind));
}
