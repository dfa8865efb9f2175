import { describeCollectionTime, versionOf, type Cluster } from '../objects/cluster.ts';
import { upgradeProgress } from '../objects/upgrade.ts';
import { listed } from '../text/words.ts';

/** The facts that head a summary, as label and value. */
export function clusterFacts(cluster: Cluster): [string, string][] {
  const upgrade = upgradeProgress(cluster);
  const tally = (items: { name: string }[], failing: { name: string }[]): string => {
    if (items.length === 0) return 'not in this snapshot';
    const names = failing.length > 0 && failing.length <= 8 ? ` (${listed(failing.map(({ name }) => name))})` : '';
    return `${items.length}, of which ${failing.length || 'none'} ${failing.length > 1 ? 'are' : 'is'} unhealthy${names}`;
  };
  const isBad = ({ health }: { health: string }): boolean => health === 'bad';
  const rows: [string, string | null | undefined][] = [
    ['Cluster ID', cluster.version?.clusterId],
    ['Version', upgrade ? `upgrading from ${upgrade.from} to ${upgrade.to}` : (versionOf(cluster) ?? 'unknown')],
    ['Installation', cluster.version?.activity === 'installing' ? 'has not completed' : null],
    ['Platform', cluster.platform],
    ['Collected', describeCollectionTime(cluster)],
    ['Operators', tally(cluster.operators, cluster.operators.filter(isBad))],
    ['Nodes', tally(cluster.nodes, cluster.nodes.filter(isBad))],
  ];
  return rows.flatMap(([label, value]) => (value ? [[label, value]] : []));
}
