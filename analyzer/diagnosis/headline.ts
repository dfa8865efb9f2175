import { versionOf } from '../objects/cluster.ts';
import { datedTime } from '../objects/collection-time.ts';
import type { Analysis } from './analysis.ts';
import { isAlarm, SEVERITIES, type Severity } from './finding.ts';

/** The little that lists show of a snapshot, kept apart so that it is quick to read. */
export interface Headline {
  version: string | null;
  collectedAt: number | null;
  clusterId: string | null;
  /** To tell clusters apart when there is no ID. Workers come and go. */
  masters: string[];
  finding: { title: string; severity: Severity; isCause: boolean; isPasted: boolean } | null;
}

export function headlineOf({ cluster, findings }: Analysis): Headline {
  const top = findings.find(isAlarm);
  return {
    version: versionOf(cluster),
    collectedAt: datedTime(cluster.collected),
    clusterId: cluster.version?.clusterId || null,
    masters: cluster.nodes.filter((node) => node.isMaster).map((node) => node.name),
    finding: top
      ? {
          title: top.title,
          severity: top.severity,
          isCause: top.role === 'cause' && top.signature !== 'unrecognised',
          isPasted: top.pasted,
        }
      : null,
  };
}

/** Says why two snapshots cannot be of one cluster; null if they may be. */
export function clusterConflict(a: Omit<Headline, 'finding'>, b: Omit<Headline, 'finding'>): string | null {
  if (a.clusterId && b.clusterId)
    return a.clusterId === b.clusterId ? null : `their cluster IDs differ (${a.clusterId} and ${b.clusterId})`;
  // A grep may show one master of three, so it takes a majority on each side to be sure.
  const areDisjoint =
    a.masters.length > 1 && b.masters.length > 1 && !a.masters.some((name) => b.masters.includes(name));
  return areDisjoint ? 'they have no master in common' : null;
}

/**
 * Of snapshots that came together, the one to look at first: a later healthy state must not hide the failure. In a
 * ticket that is the reporter's, which comes before any commenter's.
 */
export function gravestSnapshot<T extends { headline: Headline | null }>(snapshots: T[]): T | undefined {
  const firstFailing = snapshots.find(({ headline }) => headline?.finding);
  if (firstFailing?.headline?.finding?.isPasted) return firstFailing;
  const weight = ({ headline }: T): number => {
    const finding = headline?.finding;
    return finding ? SEVERITIES.length * (finding.isCause ? 2 : 1) - SEVERITIES.indexOf(finding.severity) : 0;
  };
  return snapshots.reduce<T | undefined>(
    (best, snapshot) => (best && weight(best) > weight(snapshot) ? best : snapshot),
    undefined,
  );
}
