import { compareText } from '../text/words.ts';
import { isAlarm, rootsOf, SEVERITIES, symptomsOf, type Finding } from './finding.ts';
import { weightsInPaste } from './paste/rules.ts';

const CONFIDENCE_ORDER = ['high', 'medium', 'low'];
const STATUS_ORDER = ['current', 'passing', 'history'];
const KIND_ORDER: Finding['kind'][] = ['specific', 'broad', 'unrecognised', 'advisory'];

/** Lower comes first. */
function weigh(root: Finding, findings: Finding[], causes: Finding[]): number[] {
  const chain = [root, ...symptomsOf(root, findings).map(({ finding }) => finding)];
  const kind = KIND_ORDER.indexOf(root.kind);
  return [
    root.role === 'cause' ? 0 : 1,
    root.kind === 'advisory' ? 1 : 0,
    ...weightsInPaste(root, kind, causes),
    SEVERITIES.findIndex((severity) => chain.some((finding) => finding.severity === severity)),
    -chain.length,
    kind,
    CONFIDENCE_ORDER.indexOf(root.confidence.level),
  ];
}

/**
 * Causes by gravity and by how much they explain, then their symptoms, then what is only worth knowing. Ids must be
 * distinct, also when the findings come from several snapshots.
 */
export function rank<Ranked extends Finding>(unranked: Ranked[]): Ranked[] {
  const findings = unranked.toSorted(
    (a, b) => (a.since ?? Infinity) - (b.since ?? Infinity) || compareText(a.id, b.id),
  );
  const causes = rootsOf(findings).filter(({ role }) => role === 'cause');
  const roots = rootsOf(findings)
    .map((finding) => ({ finding, weights: weigh(finding, findings, causes) }))
    .sort((a, b) => a.weights.map((weight, i) => weight - (b.weights[i] ?? 0)).find(Boolean) ?? 0)
    .map(({ finding }) => finding);
  const leaders = [...roots, ...roots.flatMap((root) => symptomsOf(root, findings).map(({ finding }) => finding))];
  const positions = new Map(leaders.map((finding, position) => [finding, position]));
  return findings.sort(
    (a, b) =>
      (positions.get(a) ?? leaders.length) - (positions.get(b) ?? leaders.length) ||
      Number(isAlarm(b)) - Number(isAlarm(a)) ||
      STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status),
  );
}
