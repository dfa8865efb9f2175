import type { Finding } from '#analyzer/diagnosis/finding.ts';
import { rank } from '#analyzer/diagnosis/rank.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { isTicket, linksAcross } from '#analyzer/diagnosis/ticket.ts';
import { describeRef } from '#analyzer/manifests/refs.ts';
import { versionOf } from '#analyzer/objects/cluster.ts';
import { datedTime, realTime } from '#analyzer/objects/collection-time.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import { formatFieldPath, type JsonObject } from '#analyzer/text/json.ts';
import { isoTime } from '#analyzer/text/time.ts';
import type { OutgoingReport } from '../service/local/outgoing.ts';

/** The output of `analyze --json`. Programs rely on it: fields may be added, but never renamed or removed. */
export function analysisJson(reports: OutgoingReport[]): JsonObject {
  const links = isTicket(reports) ? linksAcross(reports) : [];
  const linked = (finding: Reported): Reported => {
    const link = links.find(({ effect }) => `${effect.number}/${effect.id}` === finding.id);
    const explainedBy = link && `${link.cause.number}/${link.cause.id}`;
    return explainedBy ? { ...finding, role: 'symptom', explainedBy, linkReason: link.reason } : finding;
  };
  const ranked = rank(reports.flatMap((report) => withDistinctIds(report, reports.length > 1)).map(linked));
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
      lacking: report.lacking,
      caseCauses: report.causes.map(({ finding, origin, fate, explains }) => ({
        id: finding.id,
        title: finding.title,
        establishedIn: origin?.number ?? null,
        state: fate?.state ?? 'present',
        explains,
      })),
    })),
    findings: ranked.map((finding) => findingJson(finding, finding.report)),
    problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
  };
}

type Reported = Finding & { report: SnapshotReport; verdict: string | null };

function withDistinctIds(report: OutgoingReport, oneOfSeveral: boolean): Reported[] {
  const distinct = (id: string): string => (oneOfSeveral ? `${report.number}/${id}` : id);
  const isJudged = ({ id }: Finding): boolean => report.verdicts.some(({ findingId }) => findingId === id);
  return report.findings
    .flatMap((finding) => [finding, ...finding.folded.filter(isJudged)])
    .map((finding) => ({
      ...finding,
      id: distinct(finding.id),
      explainedBy: finding.explainedBy && distinct(finding.explainedBy),
      report,
      verdict: report.verdicts.find(({ findingId }) => findingId === finding.id)?.verdict ?? null,
    }));
}

function clusterJson(report: SnapshotReport | undefined): JsonObject {
  const cluster = report?.cluster;
  const collectedAt = datedTime(cluster?.collected ?? null);
  return {
    id: cluster?.version?.clusterId || null,
    version: cluster ? versionOf(cluster) : null,
    platform: cluster?.platform ?? null,
    collectedAt: collectedAt === null ? null : isoTime(collectedAt),
    collectedAtInferred: collectedAt === null ? null : cluster?.collected?.basis !== 'recorded',
  };
}

function findingJson(finding: Reported, report: SnapshotReport): JsonObject {
  const since = realTime(finding.since, report.cluster.collected);
  return {
    id: finding.id,
    signature: finding.signature,
    title: finding.title,
    area: finding.area,
    severity: finding.severity,
    role: finding.role,
    explainedBy: finding.explainedBy,
    evidence: finding.evidence.map(({ source, line, object, field, text }) => ({
      source,
      line,
      ...(object ? { object: describeRef(object), field: formatFieldPath(field ?? []) } : {}),
      text,
    })),
    snapshot: report.number,
    verdict: finding.verdict,
    kind: finding.kind,
    status: finding.status,
    since: since === null ? null : isoTime(since),
    objects: finding.objects.map(describeRef),
    chain: finding.chain.flatMap(({ objects }) => objects.map(describeRef)),
    steps: finding.chain.map(({ objects, count, state, after }) => ({
      objects: objects.map(describeRef),
      count,
      state,
      after,
    })),
    linkReason: finding.linkReason,
    confidence: finding.confidence,
    meaning: finding.meaning,
    remedies: finding.remedies,
    collect: finding.collect,
    references: finding.references,
  };
}
