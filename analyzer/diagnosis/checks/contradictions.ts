import { KINDS, MCO } from '../../manifests/refs.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import { conditionField, conditionOf } from '../../objects/conditions.ts';
import { quote } from '../../text/excerpt.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, statementEvidence, type Sign } from '../sign.ts';

/** Each sign quotes both sides, and `claim` says how they differ. */
export function sourcesDisagree(context: Context): Sign[] {
  return [...reportsAgainstNodes(context), ...poolsAgainstNodes(context)];
}

function reportsAgainstNodes({ statements, cluster, graph }: Context): Sign[] {
  const isFullList = graph.holdsAll(KINDS.node);
  return statements
    .filter(({ place }) => place === 'operator')
    .flatMap((statement) =>
      [...statement.text.matchAll(/node "([\w.-]+)" not ready since/g)].flatMap(([said, name = '']): Sign[] => {
        const node = nodeNamed(cluster, name);
        const ready = node?.ready ? conditionOf(node, 'Ready') : undefined;
        if (node ? !ready : !isFullList) return [];
        const denial = node && ready ? [fieldEvidence(node, conditionField(ready).field, 'Ready=True')] : [];
        const claim = `operators report ${name} as not ready, but ${node ? 'it is Ready' : 'there is no such node'}`;
        const evidence = [statementEvidence(statement, quote(statement.text, said)), ...denial];
        return [{ values: { subject: name, claim }, evidence, since: null }];
      }),
    );
}

function poolsAgainstNodes({ cluster }: Context): Sign[] {
  return cluster.pools.flatMap((pool) => {
    const updated = conditionOf(pool, 'Updated');
    const behind = cluster.nodes.find(
      ({ pool: name, update }) =>
        name === pool.name && update.currentConfig && update.currentConfig !== pool.currentConfig,
    );
    if (updated?.status !== 'True' || !pool.currentConfig || !behind) return [];
    const claim = `pool ${pool.name} reports all nodes updated, but ${behind.name} has another config`;
    const evidence = [
      fieldEvidence(pool, ['status', 'configuration', 'name'], pool.currentConfig),
      fieldEvidence(behind, ['metadata', 'annotations', `${MCO}/currentConfig`], behind.update.currentConfig),
    ];
    return [{ values: { subject: pool.name, claim }, evidence, since: null }];
  });
}
