import { Graph } from '../../graph/graph.ts';
import { KINDS, MCO, refTo, type Located } from '../../manifests/refs.ts';
import type { Cluster } from '../../objects/cluster.ts';
import {
  conditionField,
  conditionOf,
  failingConditions,
  readConditions,
  type Condition,
} from '../../objects/conditions.ts';
import type { ClusterNode } from '../../objects/nodes.ts';
import type { SnapshotReader } from '../../snapshot/reader.ts';
import { textMapAt } from '../../text/json.ts';
import { severityOfGate } from '../paste/pasted.ts';
import type { Place, Statement } from './statement.ts';

/** The statements of nodes, pools, operators and the cluster version. */
export function clusterStatements(graph: Graph): Statement[] {
  const { cluster, reader } = graph;
  const controllerConfigs = reader
    .objects(KINDS.controllerConfig)
    .map((object) => ({ ...object, conditions: readConditions(object.body) }));
  return [
    ...cluster.nodes.flatMap((node) => updateFailure(node, cluster)),
    ...cluster.nodes.flatMap((node) => fromConditions('node', node, { node: node.name })),
    ...cluster.pools.flatMap((pool) => fromConditions('pool', pool, { pool: pool.name })),
    ...controllerConfigs.flatMap((config) => fromConditions('controller-config', config, {})),
    ...cluster.operators.flatMap((operator) => fromConditions('operator', operator, { operator: operator.name })),
    ...poolSummaries(cluster, reader),
    ...versionFailures(cluster),
    ...upgradeGates(graph),
  ];
}

/** The machine-config operator repeats each pool's error, which helps when the pool's own message is not at hand. */
function poolSummaries({ pools }: Cluster, reader: SnapshotReader): Statement[] {
  const operator = reader.object(refTo(KINDS.operator, 'machine-config'));
  if (!operator) return [];
  const speaksItself = (name: string): boolean =>
    pools.some((pool) => pool.name === name && pool.conditions.some(({ message }) => message));
  return Object.entries(textMapAt(operator.body, 'status', 'extension'))
    .filter(([pool, text]) => text.startsWith('pool is degraded') && !speaksItself(pool))
    .map(([pool, text]) => ({
      place: 'pool',
      owner: operator,
      field: ['status', 'extension', pool],
      text,
      since: null,
      values: { pool, state: 'degraded' },
    }));
}

/** `oc get clusterversion` shows only the Progressing message, which repeats a failure. */
function versionFailures({ version }: Cluster): Statement[] {
  if (!version) return [];
  const progress = conditionOf(version, 'Progressing');
  if (conditionOf(version, 'Failing') || !progress || !/^(?:Unable to apply|Error while)/.test(progress.message))
    return fromConditions('cluster-version', version, {});
  const values = { state: 'failing' };
  return [{ place: 'cluster-version', owner: version, ...conditionField(progress), since: null, values }];
}

/** These stand in the way of a later upgrade only. */
function upgradeGates(graph: Graph): Statement[] {
  const { version, operators } = graph.cluster;
  return [...operators, ...(version ? [version] : [])].flatMap((owner) =>
    owner.conditions
      .filter(({ type, status }) => status === 'False' && /^(?:Upgradeable|RetrievedUpdates$)/.test(type))
      .map((condition): Statement => {
        const { field, text } = conditionField(condition);
        return {
          place: 'upgrade-gate',
          owner,
          field,
          text: condition.reason && condition.message ? `${condition.reason}: ${text}` : text,
          since: condition.since,
          values: {},
          ceiling: severityOfGate(graph, owner.ref, field),
        };
      }),
  );
}

function updateFailure(node: ClusterNode, cluster: Cluster): Statement[] {
  // An excerpt may have the reason without the state.
  if (node.update.phase !== 'Degraded' && (node.update.state || !node.update.reason)) return [];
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
      values: { node: node.name, state: node.update.state.toLowerCase() || 'failing' },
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

function stateWord({ type }: Condition): string {
  if (type === 'Available' || type.endsWith('Unavailable')) return 'unavailable';
  if (type.endsWith('Pressure')) return `under ${type.slice(0, -'Pressure'.length).toLowerCase()} pressure`;
  return type === 'Ready' ? 'not ready' : type.endsWith('Degraded') ? 'degraded' : 'failing';
}
