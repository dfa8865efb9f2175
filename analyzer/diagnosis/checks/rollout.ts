import type { Located } from '../../manifests/refs.ts';
import { conditionField, conditionOf, type Condition } from '../../objects/conditions.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../sign.ts';

export function rolloutInProgress({ cluster }: Context): Sign[] {
  const signOf = (
    owner: Located & { conditions: Condition[] },
    type: string,
    values: Record<string, string>,
  ): Sign[] => {
    const condition = conditionOf(owner, type);
    if (!condition) return [];
    const { field, text } = conditionField(condition);
    return [{ values, evidence: [fieldEvidence(owner, field, text)], since: condition.since }];
  };
  return [
    ...cluster.operators
      .filter(({ health }) => health === 'busy')
      .flatMap((operator) => signOf(operator, 'Progressing', { operator: operator.name })),
    ...cluster.pools
      .filter(({ state }) => state === 'Updating')
      .flatMap((pool) => signOf(pool, 'Updating', { pool: pool.name })),
  ];
}
