import { nodeNamed } from '../objects/cluster.ts';
import { conditionOf } from '../objects/conditions.ts';
import type { ClusterNode } from '../objects/nodes.ts';
import { earliest, MINUTE } from '../text/time.ts';
import { counted } from '../text/words.ts';
import type { Context } from './context.ts';
import type { Finding } from './finding.ts';
import type { Draft } from './observation.ts';

/** A node and its pods take this long to find each other and the API. */
const SETTLING = 20 * MINUTE;

/** Whether a message that is over was last seen while the cluster was being installed, or a node was starting. */
export function isRoutine({ status, observations }: Draft, { cluster }: Context): boolean {
  const installed = cluster.version?.history.at(-1)?.completedAt ?? -Infinity;
  const starts = (node: string | undefined): number[] =>
    (nodeNamed(cluster, node) ? [nodeNamed(cluster, node) as ClusterNode] : cluster.nodes).flatMap((each) =>
      each.ready ? (conditionOf(each, 'Ready')?.since ?? []) : [],
    );
  return (
    status === 'history' &&
    observations.every(
      ({ lastSeen, values }) =>
        lastSeen !== undefined &&
        (lastSeen <= installed + SETTLING ||
          starts(values.node).some((start) => Math.abs(lastSeen - start) <= SETTLING)),
    )
  );
}

/** One line for all of them. */
export function foldedHistory(findings: Finding[]): Finding[] {
  const [first] = findings;
  if (!first) return [];
  return [
    {
      ...first,
      id: 'routine-history:cluster',
      signature: 'routine-history',
      title: `Earlier: ${counted(findings.length, 'kind')} of error that came and went with the installation or a reboot`,
      area: 'general',
      role: 'cause',
      kind: 'broad',
      names: [],
      mayFollowFrom: [],
      knownEffectOf: [],
      since: earliest(findings.map(({ since }) => since)),
      meaning:
        'While a cluster or a node starts, its parts log errors until those that they need are up. None of these lasted.',
      harmless: null,
      evidence: findings.flatMap(({ evidence }) => evidence.slice(0, 1)),
      references: [],
      folded: findings,
    },
  ];
}
