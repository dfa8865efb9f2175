import type { FindingVerdict } from '../../../analyzer/casework/casework.ts';
import type { SnapshotReport } from '../../../analyzer/diagnosis/report.ts';
import { KnownSecrets } from '../../../analyzer/redaction/known-secrets.ts';
import { maskFinding } from '../../../analyzer/summary/mask-finding.ts';
import { summaryDerivations } from '../../workers/derive/summary.ts';
import type { Core } from '../core.ts';

export interface OutgoingReport extends SnapshotReport {
  /** Without their reasons, which are the user's own. */
  verdicts: FindingVerdict[];
}

/**
 * For a diagnosis that leaves the app: also masks the bare values of secrets that its snapshots hold elsewhere. For
 * snapshots that are not kept, the search is not worth a thread and a place in the cache.
 */
export async function maskedReports(
  core: Core,
  reports: SnapshotReport[],
  areKept: boolean,
): Promise<OutgoingReport[]> {
  const derived = async (name: 'secrets' | 'oddNames'): Promise<string[]> => {
    const values: string[][] = [];
    if (reports.some(({ findings, problems }) => findings.length + problems.length > 0))
      for (const { id } of reports)
        values.push(areKept ? await core.derive(id, name) : summaryDerivations[name](await core.snapshot(id)));
    return values.flat();
  };
  const secrets = new KnownSecrets(await derived('secrets'), await derived('oddNames'));
  return reports.map((report) => ({
    ...report,
    verdicts: core.home.library.casework
      .verdicts(report.caseId)
      .flatMap(({ snapshotId, findingId, verdict }) =>
        snapshotId === report.id ? { findingId, verdict, reason: '' } : [],
      ),
    findings: report.findings.map((finding) => maskFinding(finding, secrets)),
    problems: report.problems.map((problem) => ({ ...problem, message: secrets.mask(problem.message) })),
  }));
}
