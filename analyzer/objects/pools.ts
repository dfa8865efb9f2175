import type { KubeObject, Located } from '../manifests/refs.ts';
import { flagAt, listAt, numberAt, textAt, valueAt } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { listed } from '../text/words.ts';
import { failingConditions, readConditions, statusOf, type Condition, type Health } from './conditions.ts';
import { describeRequirement, matchesSelector, readSelector, type Requirement } from './selectors.ts';

/** On-cluster image layering: the cluster builds the pool's OS image, which its nodes take along with a config. */
export interface Layering {
  /** Null if the snapshot does not show it; '' if the nodes are going back to the release's image. */
  targetImage: string | null;
  /** The build for the pool's target config. */
  build: 'running' | 'failed' | 'done' | 'unknown';
}

export interface Pool extends Located {
  name: string;
  createdAt: number | null;
  paused: boolean;
  /** The last config that every node reached. */
  currentConfig: string;
  targetConfig: string;
  /** The fragments of the target config, in merge order. */
  fragments: string[];
  currentFragments: string[];
  /** It takes other objects to tell, so only the pools of a `Cluster` have it. */
  layering?: Layering | null;
  configSelector: Requirement[];
  nodeSelector: Requirement[];
  /** How many of its nodes may be out of service at once. */
  maxUnavailable: number;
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
    currentFragments: listAt(body, 'status', 'configuration', 'source').map((fragment) => textAt(fragment, 'name')),
    configSelector: readSelector(valueAt(body, 'spec', 'machineConfigSelector')),
    nodeSelector: readSelector(valueAt(body, 'spec', 'nodeSelector')),
    maxUnavailable: readBudget(textAt(body, 'spec', 'maxUnavailable'), count('machineCount')),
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

function readBudget(setting: string, machines: number): number {
  const amount = parseInt(setting, 10) || 1;
  return Math.max(1, setting.endsWith('%') ? Math.floor((amount * machines) / 100) : amount);
}

function stateOf(pool: { conditions: Condition[] }, paused: boolean): Pick<Pool, 'health' | 'state'> {
  if (failingConditions(pool).length > 0) return { health: 'bad', state: 'Degraded' };
  if (paused) return { health: 'warn', state: 'Paused' };
  if (statusOf(pool, 'Updating') === 'True') return { health: 'busy', state: 'Updating' };
  return statusOf(pool, 'Updated') === 'True'
    ? { health: 'ok', state: 'Updated' }
    : { health: 'unknown', state: 'Unknown' };
}

const isWindows = (labels: Record<string, string>): boolean => labels['kubernetes.io/os'] === 'windows';
const isCustom = ({ name }: Pool): boolean => name !== 'master' && name !== 'worker';

function poolsMatching(labels: Record<string, string>, pools: Pool[]): Pool[] {
  return pools.filter(({ nodeSelector }) => nodeSelector.length > 0 && matchesSelector(nodeSelector, labels));
}

/** The one pool that manages a node with these labels, by the controller's rules. */
export function poolOfNode(labels: Record<string, string>, pools: Pool[]): Pool | undefined {
  const matching = poolsMatching(labels, pools);
  const custom = matching.filter(isCustom);
  if (isWindows(labels) || custom.length > 1) return undefined;
  return matching.find(({ name }) => name === 'master') ?? custom[0] ?? matching[0];
}

/** Why a node with these labels is in its pool, or in none. */
export function explainPool(labels: Record<string, string>, pools: Pool[]): string {
  if (isWindows(labels)) return 'No pool manages a Windows node.';
  if (!pools.some(({ nodeSelector }) => nodeSelector.length > 0))
    return 'This snapshot does not show which nodes the pools select.';
  const [pool, matching] = [poolOfNode(labels, pools), poolsMatching(labels, pools)];
  const names = (some: Pool[]): string => listed(some.map(({ name }) => name));
  if (matching.length === 0) return 'Its labels match no pool in this snapshot.';
  if (!pool)
    return `Its labels match the custom pools ${names(matching.filter(isCustom))}. A node can be in only one, so none manages it.`;
  const others = matching.filter((other) => other !== pool);
  const precedence = isCustom(pool) ? 'a custom pool comes before worker' : 'master comes before any other pool';
  const match = `Its labels match the selector of ${pool.name}: ${pool.nodeSelector.map(describeRequirement).join(', ')}.`;
  return others.length > 0 ? `${match} They also match ${names(others)}, but ${precedence}.` : match;
}
