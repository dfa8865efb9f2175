import type { Cluster } from '../cluster/cluster.ts';
import type { HoldingId } from '../cluster/holdings.ts';
import { originOfLog } from '../logs/log-origin.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { compareText } from '../text/words.ts';
import { CHECKS, type Check } from './checks/index.ts';
import { describe } from './describe.ts';
import { isAlarm, rootsOf, SEVERITIES, symptomsOf, type Diagnosis, type Finding } from './finding.ts';
import { groupObservations } from './group.ts';
import { judge } from './judge.ts';
import { linkDrafts } from './link.ts';
import { observe } from './observe.ts';
import type { Signature } from './signature.ts';
import { readStatements, type Place } from './statements.ts';
import { observeUnexplained } from './unexplained.ts';

export function diagnose(
  signatures: Signature[],
  cluster: Cluster,
  reader: SnapshotReader,
  held: HoldingId[],
): Diagnosis {
  const context = { cluster, reader, statements: readStatements(cluster, reader) };
  const known = judge(observe(signatures, context), context);
  const unexplained = signatures
    .filter(({ check }) => check === 'unexplained')
    .flatMap((signature) => observeUnexplained(signature, known, context));
  const drafts = groupObservations([...known, ...judge(unexplained, context)], cluster);
  linkDrafts(drafts, cluster);
  const findings = drafts.map((draft) => describe(draft, context, held));
  // A cause that names no node, such as a budget, holds up the same change as its symptoms.
  for (const root of rootsOf(findings)) {
    root.configStep ??=
      symptomsOf(root, findings).find(({ finding }) => finding.configStep)?.finding.configStep ?? null;
  }
  return {
    findings: rank(findings),
    unchecked: uncheckedSignatures(signatures, reader, held),
  };
}

const CONFIDENCE_ORDER = ['high', 'medium', 'low'];
const STATUS_ORDER = ['current', 'passing', 'history'];

/** Causes by gravity and by how much they explain, then their symptoms, then what is only worth knowing. */
function rank(unranked: Finding[]): Finding[] {
  const findings = unranked.toSorted(
    (a, b) => (a.since ?? Infinity) - (b.since ?? Infinity) || compareText(a.id, b.id),
  );
  const weigh = (finding: Finding): number[] => {
    const chain = [finding, ...symptomsOf(finding, findings).map((symptom) => symptom.finding)];
    return [
      finding.role === 'cause' ? 0 : 1,
      Math.min(...chain.map(({ severity }) => SEVERITIES.indexOf(severity))),
      -chain.length,
      CONFIDENCE_ORDER.indexOf(finding.confidence.level),
    ];
  };
  const roots = rootsOf(findings)
    .map((finding) => ({ finding, weights: weigh(finding) }))
    .sort((a, b) => a.weights.map((weight, i) => weight - (b.weights[i] ?? 0)).find(Boolean) ?? 0)
    .map(({ finding }) => finding);
  const ranked = new Set([
    ...roots,
    ...roots.flatMap((root) => symptomsOf(root, findings).map(({ finding }) => finding)),
  ]);
  const rest = findings
    .filter((finding) => !ranked.has(finding))
    .sort(
      (a, b) =>
        Number(isAlarm(b)) - Number(isAlarm(a)) || STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status),
    );
  return [...ranked, ...rest];
}

const HOLDING_OF_PLACE: Record<Place, HoldingId> = {
  'node-update': 'nodes',
  node: 'nodes',
  pool: 'pools',
  'controller-config': 'controller-config',
  operator: 'operators',
  'cluster-version': 'version',
};

function uncheckedSignatures(signatures: Signature[], reader: SnapshotReader, held: HoldingId[]): string[] {
  const programs = new Set(
    reader.files().flatMap(({ source, size }) => (size > 0 ? (originOfLog(source)?.program ?? []) : [])),
  );
  const isLogged = (program: string): boolean => programs.has(program) || (program === '*' && programs.size > 0);
  const couldRun = ({ check, match }: Signature): boolean =>
    (check === undefined || (CHECKS[check] as Check).needs.every((id) => held.includes(id))) &&
    match.every(
      (rule) => rule.in.every((place) => held.includes(HOLDING_OF_PLACE[place])) && rule.logs.every(isLogged),
    );
  return signatures.filter((signature) => !couldRun(signature)).map(({ id }) => id);
}
