import { describeRef } from '../manifests/refs.ts';
import { describeCollectionTime, type Cluster } from '../objects/cluster.ts';
import { datedTime } from '../objects/collection-time.ts';
import { describeInventory } from '../objects/inventory.ts';
import { formatFieldPath } from '../text/json.ts';
import { formatDuration, MINUTE } from '../text/time.ts';
import { counted, listed } from '../text/words.ts';
import type { Analysis } from './analysis.ts';
import type { Evidence, Finding, Risk, Verdict } from './finding.ts';

export const RISK_LABELS: Record<Risk, string> = {
  'read-only': 'Read-only',
  low: 'Low risk',
  high: 'High risk',
  'do-not': 'Do not',
};

export const VERDICT_LABELS: Record<Verdict, string> = { met: 'met', 'not-met': 'not met', unknown: 'check first' };

export function roleLabel(finding: Finding, isFirst: boolean): string {
  if (finding.status === 'history') return 'History';
  if (finding.status === 'passing') return 'Just began';
  if (finding.severity === 'info') return 'Note';
  if (finding.role === 'symptom') return finding.explainedBy ? 'Symptom' : 'Symptom, cause not found';
  if (finding.signature === 'unrecognised') return 'Unrecognised error';
  return isFirst ? 'Likely root cause' : 'Separate cause';
}

/** `path:line`, or the object and field with the file that holds them. */
export function whereIs({ source, line, object, field }: Evidence): string {
  if (!object) return line === null ? source : `${source}:${line}`;
  return `${[describeRef(object), formatFieldPath(field ?? [])].filter(Boolean).join(', ')} (${source})`;
}

/** "first seen 2 h before collection" */
export function firstSeen({ since }: Finding, { cluster: { collected } }: Analysis): string | null {
  if (since === null || !collected || since > collected.at) return null;
  if (collected.basis === 'lower-bound' && collected.at - since < MINUTE) return null;
  return `first seen ${collected.basis === 'lower-bound' ? 'at least ' : ''}${formatDuration(collected.at - since)} before collection`;
}

/** A precondition that is met holds for one cluster at one time, and advice gets passed on. */
export function describeScope(cluster: Cluster): string {
  const name = cluster.version?.clusterId ? `cluster ${cluster.version.clusterId}` : 'this cluster';
  const time =
    datedTime(cluster.collected) === null
      ? ' as it was when the data was taken'
      : ` as it was at ${describeCollectionTime(cluster)}`;
  return `These steps are for ${name}${time}. Check each condition again before acting, and do not apply them to another cluster.`;
}

/** What to say when there is no warning. Missing data never counts as health. */
export function describeQuiet({ cluster, held }: Analysis): { headline: string; detail: string; complete: boolean } {
  const complete = cluster.operators.length > 0 && cluster.nodes.length > 0;
  const { lacks } = describeInventory(held);
  const gaps = lacks.length > 0 ? ` This snapshot has no ${listed(lacks, 'or')}, so those were not checked.` : '';
  if (!complete)
    return {
      complete,
      headline: 'Too little to judge the cluster',
      detail: `No known failure shows in what is here.${gaps}`,
    };
  const checked = `${counted(cluster.operators.length, 'operator')} and ${counted(cluster.nodes.length, 'node')}`;
  return { complete, headline: 'No failure found', detail: `None of the ${checked} has a lasting fault.${gaps}` };
}
