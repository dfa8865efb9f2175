import { failingConditions, type Health } from '../../analyzer/objects/conditions.ts';
import { PHASE_HEALTH, type ClusterNode } from '../../analyzer/objects/nodes.ts';

/** The one word that matters most about a node. */
export function nodeStanding(node: ClusterNode): { text: string; health: Health } {
  const { phase } = node.update;
  const [failing] = failingConditions(node);
  if (failing && phase !== 'Failed') return { text: node.ready ? failing.type : 'NotReady', health: 'bad' };
  return { text: phase === 'Unknown' && node.ready ? 'Ready' : phase, health: PHASE_HEALTH[phase] };
}
