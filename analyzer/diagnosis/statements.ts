import type { Cluster } from '../cluster/cluster.ts';
import { failingConditions, readConditions, type Condition } from '../cluster/conditions.ts';
import type { ClusterNode } from '../cluster/nodes.ts';
import { KINDS, MCO, type Located } from '../cluster/objects.ts';
import type { FieldPath } from '../manifests/json.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';

export const PLACES = ['node-update', 'node', 'pool', 'controller-config', 'operator', 'cluster-version'] as const;
export type Place = (typeof PLACES)[number];

/** What an unhealthy object says is wrong with it now. Healthy conditions keep old text, so they are never read. */
export interface Statement {
  place: Place;
  owner: Located;
  field: FieldPath;
  text: string;
  since: number | null;
  /** Names the owner for titles, and `state` is its word for the condition. */
  values: Record<string, string>;
}

export function readStatements(cluster: Cluster, reader: SnapshotReader): Statement[] {
  const controllerConfigs = reader
    .objects(KINDS.controllerConfig)
    .map((object) => ({ ...object, conditions: readConditions(object.body) }));
  return [
    ...cluster.nodes.flatMap((node) => updateFailure(node, cluster)),
    ...cluster.nodes.flatMap((node) => fromConditions('node', node, { node: node.name })),
    ...cluster.pools.flatMap((pool) => fromConditions('pool', pool, { pool: pool.name })),
    ...controllerConfigs.flatMap((config) => fromConditions('controller-config', config, {})),
    ...cluster.operators.flatMap((operator) => fromConditions('operator', operator, { operator: operator.name })),
    ...(cluster.version ? fromConditions('cluster-version', cluster.version, {}) : []),
  ];
}

function updateFailure(node: ClusterNode, cluster: Cluster): Statement[] {
  if (node.update.phase !== 'Failed') return [];
  // The annotations carry no time, but the pool records when its first node failed.
  const pool = cluster.pools.find(({ name }) => name === node.pool);
  const poolFailure = pool?.conditions.find(({ type, status }) => type === 'NodeDegraded' && status === 'True');
  return [
    {
      place: 'node-update',
      owner: node,
      field: ['metadata', 'annotations', `${MCO}/${node.update.reason ? 'reason' : 'state'}`],
      text: node.update.reason || node.update.state,
      since: poolFailure?.since ?? null,
      values: { node: node.name, state: node.update.state.toLowerCase() },
    },
  ];
}

function fromConditions(
  place: Place,
  owner: Located & { conditions: Condition[] },
  values: Record<string, string>,
): Statement[] {
  const failing = failingConditions(owner);
  const explained = failing.filter((condition) => condition.message || condition.reason);
  return (explained.length > 0 ? explained : failing).map((condition) => ({
    place,
    owner,
    ...conditionField(condition),
    since: condition.since,
    values: { ...values, state: stateWord(condition) },
  }));
}

/** Early releases put the whole text in `reason`. */
export function conditionField({ index, type, status, reason, message }: Condition): {
  field: FieldPath;
  text: string;
} {
  return {
    field: ['status', 'conditions', index, message ? 'message' : reason ? 'reason' : 'status'],
    text: message || reason || `${type}=${status}`,
  };
}

function stateWord({ type }: Condition): string {
  if (type === 'Available' || type.endsWith('Unavailable')) return 'unavailable';
  if (type.endsWith('Pressure')) return `under ${type.slice(0, -'Pressure'.length).toLowerCase()} pressure`;
  return type === 'Ready' ? 'not ready' : type.endsWith('Degraded') ? 'degraded' : 'failing';
}
