import { writeFileSync } from 'node:fs';
import type { FindingVerdict } from '#analyzer/casework/casework.ts';
import { CONCLUSION_TEXTS } from '#analyzer/casework/conclusion.ts';
import { UNDECIDED, type Decisions, type FollowedCause } from '#analyzer/casework/decisions.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { KnownSecrets } from '#analyzer/redaction/known-secrets.ts';
import { maskFinding } from '#analyzer/summary/mask-finding.ts';
import { summaryDerivations } from '../../workers/derive/summary.ts';
import { caseworkApi } from '../casework/api.ts';
import type { Core } from '../core.ts';
import { reasonOf } from '../disk/errors.ts';
import { refuseCaseFile, refuseDataFolder } from '../disk/output-path.ts';

export interface OutgoingReport extends SnapshotReport {
  /** Without their reasons, which are the user's own. */
  verdicts: FindingVerdict[];
  causes: FollowedCause[];
}

interface OutgoingApi {
  /**
   * For a diagnosis that leaves the app: also masks the bare values of secrets that its snapshots hold elsewhere. For
   * snapshots that are not kept, the search is not worth a thread and a place in the cache.
   */
  maskReports(reports: SnapshotReport[], areKept: boolean): Promise<OutgoingReport[]>;
  writeSummaryFile(path: string, bytes: Uint8Array, what?: string): void;
}

export function outgoingApi(core: Core): OutgoingApi {
  return {
    maskReports: (reports, areKept) => maskReports(core, reports, areKept),

    writeSummaryFile(path, bytes, what = 'summary') {
      try {
        refuseDataFolder(path, core.home.path);
        refuseCaseFile(path);
        writeFileSync(path, bytes);
      } catch (error) {
        throw new Error(`The ${what} could not be written to ${path}. ${reasonOf(error)}`, { cause: error });
      }
    },
  };
}

async function maskReports(core: Core, reports: SnapshotReport[], areKept: boolean): Promise<OutgoingReport[]> {
  const { library } = core.home;
  const caseId = reports[0]?.caseId ?? 0;
  const conclusion = library.casework.conclusion(caseId);
  const decided: Decisions[] = [];
  for (const { id } of reports) decided.push(await caseworkApi(core).decisions(id));
  // The cause of a case may quote any of its snapshots.
  const hasCauses = decided.some(({ causes }) => causes.length > 0);
  const derived = async (name: 'secrets' | 'oddNames'): Promise<string[]> => {
    const values: string[][] = [];
    if (hasCauses || reports.some(({ findings, problems }) => findings.length + problems.length > 0))
      for (const { id } of hasCauses ? library.snapshotTables.snapshots(caseId) : reports)
        values.push(areKept ? await core.derive(id, name) : summaryDerivations[name](await core.snapshot(id)));
    return values.flat();
  };
  const secrets = new KnownSecrets(await derived('secrets'), await derived('oddNames'));
  for (const field of CONCLUSION_TEXTS) secrets.learn(conclusion?.[field] ?? '');
  return reports.map((report, position) => {
    const { verdicts, causes } = decided[position] ?? UNDECIDED;
    return {
      ...report,
      verdicts: verdicts.map(({ findingId, verdict }) => ({ findingId, verdict, reason: '' })),
      causes: causes.map((cause) => ({ ...cause, finding: maskFinding(cause.finding, secrets) })),
      findings: report.findings.map((finding) => maskFinding(finding, secrets)),
      problems: report.problems.map((problem) => ({ ...problem, message: secrets.mask(problem.message) })),
    };
  });
}
