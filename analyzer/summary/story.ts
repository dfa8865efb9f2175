import type { CaseFields } from '../casework/case-fields.ts';
import type { Pin, StoredVerdict } from '../casework/casework.ts';
import { isConfirmedCause, judge, type Judged, type Judgement } from '../casework/judge.ts';
import { rootsOf, symptomsOf, type Finding } from '../diagnosis/finding.ts';
import type { Headline } from '../diagnosis/headline.ts';
import type { SnapshotReport } from '../diagnosis/report.ts';
import type { ConfigComparison } from '../machine-config/diff.ts';
import type { TimelineEntry } from '../timeline/entry.ts';

/** All that a summary is made from. */
export interface Material {
  report: SnapshotReport;
  record: CaseFields & { name: string; notes: string };
  /** On this snapshot's findings. */
  verdicts: StoredVerdict[];
  /** Of the whole case. */
  pins: Pin[];
  otherSnapshots: { id: string; number: number; headline: Headline | null }[];
  /** Empty unless it has real dates. */
  timeline: TimelineEntry[];
  /** Of the config change that the first cause with one is in the middle of. */
  comparison: ConfigComparison | null;
  /** The lines on which the fields that are evidence stand in their files, by `whereIs`. */
  lines: Map<string, number>;
}

/** The material, with the user's verdicts applied. */
export interface Story extends Material {
  judgement: Judgement;
  /** The findings that are told in full, the root cause first. */
  causes: Judged[];
  /** Further warnings that no finding explains, which are only named. */
  minorCauses: Judged[];
}

const CAUSES_IN_FULL = 3;

export function storyOf(material: Material): Story {
  const { findings } = material.report;
  const orphans = material.verdicts.filter(({ findingId }) => !findings.some(({ id }) => id === findingId));
  const judgement = judge([...findings, ...orphans.map(findingOfVerdict)], material.verdicts);
  const roots = rootsOf(judgement.findings) as Judged[];
  const isPinned = ({ id }: Judged): boolean =>
    material.pins.some(
      ({ snapshotId, target }) =>
        snapshotId === material.report.id && target.kind === 'finding' && target.findingId === id,
    );
  const causes = roots.filter(
    (finding, position) =>
      position === 0 ||
      isConfirmedCause(finding) ||
      isPinned(finding) ||
      (position < CAUSES_IN_FULL && finding.severity === 'critical'),
  );
  return { ...material, judgement, causes, minorCauses: roots.filter((finding) => !causes.includes(finding)) };
}

/** If so, the list of nodes is stale or from elsewhere, and is no ground for calling them Ready. */
export function areNodesInDoubt({ report }: Story): boolean {
  return report.findings.some(({ signature }) => signature === 'sources-disagree');
}

/** A verdict stands even if today's signatures no longer make its finding. */
function findingOfVerdict({ findingId, finding: { signature, title, severity, role } }: StoredVerdict): Finding {
  return {
    id: findingId,
    signature,
    title,
    severity,
    role,
    area: '',
    kind: 'specific',
    names: [],
    mayFollowFrom: [],
    chain: [],
    folded: [],
    pasted: false,
    status: 'current',
    explainedBy: null,
    linkReason: null,
    confidence: { level: 'low', reason: 'the present diagnosis does not find it' },
    since: null,
    meaning: 'This comes from an earlier diagnosis. The present one does not find it, so it has no evidence here.',
    harmless: null,
    objects: [],
    configStep: null,
    evidence: [],
    remedies: [],
    collect: [],
    references: [],
  };
}

/** The causes with all that follows from them. */
export function chainOf({ causes, judgement }: Story): Judged[] {
  return causes.flatMap((cause) => [
    cause,
    ...symptomsOf(cause, judgement.findings).map(({ finding }) => finding as Judged),
  ]);
}

/** False for a failure whose reason the data does not give. */
export function namesACause({ role, kind }: Judged): boolean {
  return role === 'cause' && kind !== 'unrecognised';
}
