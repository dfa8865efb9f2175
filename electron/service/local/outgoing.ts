import { writeFileSync } from 'node:fs';
import type { FindingVerdict } from '../../../analyzer/casework/casework.ts';
import type { SnapshotReport } from '../../../analyzer/diagnosis/report.ts';
import { KnownSecrets } from '../../../analyzer/redaction/known-secrets.ts';
import { maskFinding } from '../../../analyzer/summary/mask-finding.ts';
import { summaryDerivations } from '../../workers/derive/summary.ts';
import type { Core } from '../core.ts';
import { reasonOf } from '../disk-errors.ts';
import { refuseCaseFile, refuseDataFolder } from '../output-path.ts';

export interface OutgoingReport extends SnapshotReport {
  /** Without their reasons, which are the user's own. */
  verdicts: FindingVerdict[];
}

export interface OutgoingApi {
  /**
   * For a diagnosis that leaves the app: also masks the bare values of secrets that its snapshots hold elsewhere. For
   * snapshots that are not kept, the search is not worth a thread and a place in the cache.
   */
  maskReports(reports: SnapshotReport[], areKept: boolean): Promise<OutgoingReport[]>;
  writeSummaryFile(path: string, bytes: Uint8Array): void;
}

export function outgoingApi(core: Core): OutgoingApi {
  return {
    maskReports: (reports, areKept) => maskReports(core, reports, areKept),

    writeSummaryFile(path, bytes) {
      try {
        refuseDataFolder(path, core.home.path);
        refuseCaseFile(path);
        writeFileSync(path, bytes);
      } catch (error) {
        throw new Error(`The summary could not be written to ${path}. ${reasonOf(error)}`, { cause: error });
      }
    },
  };
}

async function maskReports(core: Core, reports: SnapshotReport[], areKept: boolean): Promise<OutgoingReport[]> {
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
