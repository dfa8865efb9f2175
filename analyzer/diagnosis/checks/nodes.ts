import { conditionOf } from '../../cluster/conditions.ts';
import type { ClusterNode } from '../../cluster/nodes.ts';
import { MCO } from '../../cluster/objects.ts';
import { fieldEvidence, type Context, type Sign } from '../observation.ts';
import { conditionField } from '../statements.ts';

function notReadySign(node: ClusterNode): Sign[] {
  const ready = conditionOf(node, 'Ready');
  if (!ready || node.ready) return [];
  const { field, text } = conditionField(ready);
  const cordon = node.cordoned
    ? [fieldEvidence(node, ['spec', 'unschedulable'], `true (${node.status})`, node.status)]
    : [];
  return [
    {
      values: { node: node.name },
      evidence: [fieldEvidence(node, field, text), ...cordon],
      since: ready.since,
      ...(node.isMaster ? { severity: 'critical' as const } : {}),
    },
  ];
}

export function nodeNotReady({ cluster }: Context): Sign[] {
  return cluster.nodes.filter((node) => node.update.state !== 'Working').flatMap(notReadySign);
}

export function nodeLostDuringUpdate({ cluster }: Context): Sign[] {
  return cluster.nodes.filter((node) => node.update.state === 'Working').flatMap(notReadySign);
}

export function nodeWithoutCurrentConfig({ cluster }: Context): Sign[] {
  return cluster.nodes
    .filter(({ update }) => update.desiredConfig && !update.currentConfig)
    .map((node) => ({
      values: { node: node.name },
      evidence: [
        fieldEvidence(
          node,
          ['metadata', 'annotations'],
          `${MCO}/currentConfig is absent; desiredConfig is ${node.update.desiredConfig}`,
        ),
      ],
      since: node.createdAt,
    }));
}
