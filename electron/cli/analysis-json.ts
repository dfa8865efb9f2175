import { versionOf } from '../../analyzer/cluster/cluster.ts';
import { describeRef } from '../../analyzer/cluster/objects.ts';
import { isAlarm, type Finding } from '../../analyzer/diagnosis/finding.ts';
import { formatFieldPath, type JsonObject } from '../../analyzer/manifests/json.ts';
import { maskSecrets } from '../../analyzer/redaction/mask.ts';
import type { SnapshotReport } from '../../analyzer/snapshot/report.ts';
import { isoTime } from '../../analyzer/text/time.ts';

/** The output of `analyze --json`. Programs rely on it: fields may be added, but never renamed or removed. */
export function analysisJson(reports: SnapshotReport[]): JsonObject {
  const all = reports.flatMap((report) => report.findings.map((finding) => ({ finding, report })));
  const standing = ({ finding }: { finding: Finding }): number =>
    !isAlarm(finding) ? 3 : finding.role === 'symptom' ? 2 : finding.severity === 'critical' ? 0 : 1;
  const ranked = reports.length > 1 ? all.toSorted((a, b) => standing(a) - standing(b)) : all;
  const problems = reports.flatMap((report) =>
    report.problems.map(({ source, message }) => ({ source, message: maskSecrets(message) })),
  );
  return {
    schema: 1,
    cluster: clusterJson(ranked[0]?.report ?? reports[0]),
    snapshots: reports.map((report) => ({
      number: report.number,
      label: report.label,
      cluster: clusterJson(report),
      holds: report.held,
      unchecked: report.unchecked,
    })),
    findings: ranked.map(({ finding, report }) => findingJson(finding, report.number, reports.length > 1)),
    problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
  };
}

function clusterJson(report: SnapshotReport | undefined): JsonObject {
  const cluster = report?.cluster;
  return {
    id: cluster?.version?.clusterId || null,
    version: cluster ? versionOf(cluster) : null,
    platform: cluster?.platform ?? null,
    collectedAt: cluster?.collected ? isoTime(cluster.collected.at) : null,
    collectedAtInferred: cluster?.collected ? cluster.collected.basis !== 'recorded' : null,
  };
}

function findingJson(finding: Finding, snapshot: number, oneOfSeveral: boolean): JsonObject {
  const uniqueId = (id: string): string => (oneOfSeveral ? `${snapshot}/${id}` : id);
  const {
    signature,
    title,
    area,
    severity,
    role,
    status,
    linkReason,
    confidence,
    meaning,
    remedies,
    collect,
    references,
  } = finding;
  return {
    id: uniqueId(finding.id),
    signature,
    title,
    area,
    severity,
    role,
    explainedBy: finding.explainedBy && uniqueId(finding.explainedBy),
    evidence: finding.evidence.map(({ source, line, object, field, text }) => ({
      source,
      line,
      ...(object ? { object: describeRef(object), field: formatFieldPath(field ?? []) } : {}),
      text,
    })),
    snapshot,
    status,
    since: finding.since === null ? null : isoTime(finding.since),
    objects: finding.objects.map(describeRef),
    linkReason,
    confidence,
    meaning,
    remedies,
    collect,
    references,
  };
}
