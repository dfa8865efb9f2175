import { conditionField, conditionOf } from '../../objects/conditions.ts';
import { pendingStepOfPool } from '../../objects/configs.ts';
import type { Pool } from '../../objects/pools.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../sign.ts';

export function poolNodeDegraded({ cluster }: Context): Sign[] {
  return cluster.pools.flatMap((pool) => {
    // A table has only the summary condition, and the count of degraded nodes.
    const summary = pool.counts.degraded > 0 ? conditionOf(pool, 'Degraded') : undefined;
    const condition = conditionOf(pool, 'NodeDegraded') ?? summary;
    if (condition?.status !== 'True') return [];
    const { field, text } = conditionField(condition);
    const { updated, machines } = pool.counts;
    const values = { pool: pool.name, progress: machines > 0 ? `, with ${updated} of ${machines} nodes updated` : '' };
    return [{ values, evidence: [fieldEvidence(pool, field, text)], since: condition.since }];
  });
}

function isBehind(pool: Pool): boolean {
  return pendingStepOfPool(pool) !== null || pool.counts.updated < pool.counts.machines;
}

export function poolPaused({ cluster }: Context): Sign[] {
  return cluster.pools
    .filter((pool) => pool.paused && pool.counts.machines > 0)
    .map((pool): Sign => {
      const upgrading = cluster.version?.activity === 'upgrading';
      const effect = upgrading
        ? 'its nodes will not take part in the running upgrade'
        : isBehind(pool)
          ? 'its nodes are not getting their new config'
          : null;
      return {
        values: { pool: pool.name, effect: effect ?? 'no change will reach its nodes' },
        evidence: [fieldEvidence(pool, ['spec', 'paused'], 'paused: true')],
        since: null,
        // An upgrade cannot finish without the masters; with nothing pending, a pause does no harm yet.
        severity: !effect ? 'info' : upgrading && pool.name === 'master' ? 'critical' : 'warning',
      };
    });
}
