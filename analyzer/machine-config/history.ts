import { isInCluster } from '../objects/configs.ts';
import type { Pool } from '../objects/pools.ts';
import { counted, listed, unique } from '../text/words.ts';
import type { ConfigCatalog } from './catalog.ts';
import type { Action } from './cost.ts';
import { diffConfigs, sideWithoutOrigins, type ConfigDiff } from './diff.ts';
import { describeChanges, titleOfEntry } from './wording.ts';

export interface HistoryItem {
  name: string;
  /** Something refers to it, but the snapshot lacks it. */
  missing: boolean;
  createdAt: number | null;
  release: string;
  isTarget: boolean;
  nodes: string[];
  /** Nodes that were told to move to it, and have not arrived. */
  arriving: string[];
  /** How it differs from the config that was rendered before it. */
  step: { from: string; action: Action; summary: string } | null;
}

export interface PoolHistory {
  /** Missing ones first, then newest first. */
  items: HistoryItem[];
  merge: MergeCheck;
}

/** Whether the pool's fragments, merged here, give its target. */
interface MergeCheck {
  outcome: 'equal' | 'different' | 'impossible';
  text: string;
}

export function historyOf(catalog: ConfigCatalog, pool: Pool): PoolHistory {
  const { cluster } = catalog;
  const nodes = cluster.nodes.filter((node) => node.pool === pool.name);
  const own = cluster.configs
    .filter(({ rendered, role, name }) => rendered && role === pool.name && isInCluster(name, cluster))
    .sort((a, b) => (b.createdAt ?? 0) - (a.createdAt ?? 0))
    .map(({ name }) => name);
  const named = [
    pool.targetConfig,
    pool.currentConfig,
    ...nodes.flatMap(({ update }) => [update.desiredConfig, update.currentConfig]),
  ];
  // A pasted row of an updating pool names only the config that it is leaving.
  const isTargetKnown =
    pool.fragments.length > 0 || pool.targetConfig !== pool.currentConfig || pool.state === 'Updated';
  const items = unique([...named.filter((name) => name && !own.includes(name)), ...own]).map((name): HistoryItem => {
    const missing = !isInCluster(name, cluster);
    const summary = missing ? undefined : cluster.configs.find((config) => config.name === name);
    const from = own.includes(name) ? own[own.indexOf(name) + 1] : undefined;
    const diff = from === undefined ? null : diffByName(catalog, from, name);
    return {
      name,
      missing,
      createdAt: summary?.createdAt ?? null,
      release: summary?.releaseVersion ?? '',
      isTarget: name === pool.targetConfig && isTargetKnown,
      nodes: nodes.filter(({ update }) => update.currentConfig === name).map((node) => node.name),
      arriving: nodes
        .filter(({ update }) => update.desiredConfig === name && update.currentConfig !== name)
        .map((node) => node.name),
      step: diff && { from: diff.from, action: diff.action, summary: describeChanges(diff) },
    };
  });
  return { items, merge: checkMerge(catalog, pool) };
}

function diffByName(catalog: ConfigCatalog, from: string, to: string): ConfigDiff | null {
  const [before, after] = [catalog.config(from), catalog.config(to)];
  return (
    before &&
    after &&
    diffConfigs(sideWithoutOrigins(before), sideWithoutOrigins(after), catalog.context(before, after))
  );
}

/** Why a pool's merge cannot be recomputed, if it cannot. */
export function whyNoMerge(catalog: ConfigCatalog, pool: Pool): string | null {
  if (pool.fragments.length === 0)
    return 'The pool does not list its MachineConfigs, so its merge cannot be recomputed.';
  const unreadable = catalog.unreadableFragments(pool);
  if (unreadable.length === 0) return null;
  const names = unreadable.length > 3 ? counted(unreadable.length, 'MachineConfig') : listed(unreadable);
  return `The merge cannot be recomputed: this snapshot lacks the contents of ${names}.`;
}

export function checkMerge(catalog: ConfigCatalog, pool: Pool): MergeCheck {
  const [target, recipe] = [catalog.config(pool.targetConfig), catalog.recipeOf(pool.targetConfig)];
  const obstacle = whyNoMerge(catalog, pool);
  if (obstacle || !target || !recipe || target.withheld.size > 0)
    return { outcome: 'impossible', text: obstacle ?? 'The contents of the pool’s target are not in this snapshot.' };
  const { changes } = diffConfigs(
    sideWithoutOrigins(target),
    sideWithoutOrigins(recipe.merged),
    catalog.context(target, target),
  );
  const merging = `Merging its ${counted(pool.fragments.length, 'MachineConfig')}`;
  if (changes.length === 0) return { outcome: 'equal', text: `${merging} gives the target, entry for entry.` };
  const where = changes.length > 3 ? counted(changes.length, 'entry', 'entries') : listed(changes.map(titleOfEntry));
  return {
    outcome: 'different',
    text: `${merging} does not give the target: they differ in ${where}. They may have changed since it was rendered.`,
  };
}
