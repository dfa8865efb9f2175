import { flagAt, listAt, numberAt, textAt, valueAt } from '../manifests/json.ts';
import { parseTime } from '../text/time.ts';
import { failingConditions, readConditions, statusOf, type Condition, type Health } from './conditions.ts';
import type { KubeObject, Located } from './objects.ts';
import { matchesSelector, readSelector, type Requirement } from './selectors.ts';

export interface Pool extends Located {
  name: string;
  createdAt: number | null;
  paused: boolean;
  /** The last config that every node reached. */
  currentConfig: string;
  targetConfig: string;
  /** The fragments of the target config, in merge order. */
  fragments: string[];
  nodeSelector: Requirement[];
  counts: { machines: number; ready: number; updated: number; degraded: number };
  conditions: Condition[];
  health: Health;
  state: 'Degraded' | 'Paused' | 'Updating' | 'Updated' | 'Unknown';
}

export function readPool({ ref, source, body }: KubeObject): Pool {
  const conditions = readConditions(body);
  const paused = flagAt(body, 'spec', 'paused') ?? false;
  const count = (field: string): number => numberAt(body, 'status', field) ?? 0;
  // The earliest releases keep the target in the status only.
  const target = valueAt(body, textAt(body, 'spec', 'configuration', 'name') ? 'spec' : 'status', 'configuration');
  return {
    ref,
    source,
    name: ref.name,
    createdAt: parseTime(textAt(body, 'metadata', 'creationTimestamp')),
    paused,
    currentConfig: textAt(body, 'status', 'configuration', 'name'),
    targetConfig: textAt(target, 'name'),
    fragments: listAt(target, 'source').map((fragment) => textAt(fragment, 'name')),
    nodeSelector: readSelector(valueAt(body, 'spec', 'nodeSelector')),
    counts: {
      machines: count('machineCount'),
      ready: count('readyMachineCount'),
      updated: count('updatedMachineCount'),
      degraded: count('degradedMachineCount'),
    },
    conditions,
    ...stateOf({ conditions }, paused),
  };
}

function stateOf(pool: { conditions: Condition[] }, paused: boolean): Pick<Pool, 'health' | 'state'> {
  if (failingConditions(pool).length > 0) return { health: 'bad', state: 'Degraded' };
  if (paused) return { health: 'warn', state: 'Paused' };
  if (statusOf(pool, 'Updating') === 'True') return { health: 'busy', state: 'Updating' };
  return statusOf(pool, 'Updated') === 'True'
    ? { health: 'ok', state: 'Updated' }
    : { health: 'unknown', state: 'Unknown' };
}

/** The one pool that manages a node with these labels, by the controller's rules. */
export function poolOfNode(labels: Record<string, string>, pools: Pool[]): Pool | undefined {
  if (labels['kubernetes.io/os'] === 'windows') return undefined;
  const matching = pools.filter(({ nodeSelector }) => nodeSelector.length > 0 && matchesSelector(nodeSelector, labels));
  const custom = matching.filter(({ name }) => name !== 'master' && name !== 'worker');
  if (custom.length > 1) return undefined;
  return matching.find(({ name }) => name === 'master') ?? custom[0] ?? matching[0];
}
