import type { Cluster } from '../objects/cluster.ts';
import { statusOf } from '../objects/conditions.ts';
import type { Pool } from '../objects/pools.ts';
import { matchesSelector } from '../objects/selectors.ts';
import { textMapAt, type JsonObject } from '../text/json.ts';
import { unique } from '../text/words.ts';
import type { ConfigCatalog } from './catalog.ts';
import type { Side } from './diff.ts';
import { whyNoMerge } from './history.ts';
import { nameOf, roleOf } from './merge.ts';
import { originIn, type Recipe } from './origin.ts';

/** A proposal with its files read. A fragment replaces the one of its name. */
export interface Experiment {
  added: JsonObject[];
  without: string[];
}

export function selects(pool: Pool, body: JsonObject): boolean {
  if (pool.configSelector.length > 0)
    return matchesSelector(pool.configSelector, textMapAt(body, 'metadata', 'labels'));
  // A trimmed pool shows no selector, but its base fragment shows the role that it inherits.
  return roleOf(body) === pool.name || pool.fragments.includes(`00-${roleOf(body)}`);
}

export const cannotRender = (pool: Pool): boolean => statusOf(pool, 'RenderDegraded') === 'True';

/** A pool that cannot render lists the fragments of its last good config, and not those that have queued up since. */
export function presentFragments(catalog: ConfigCatalog, pool: Pool): string[] {
  const queued = (cannotRender(pool) ? catalog.cluster.configs : []).filter(
    ({ name, rendered }) => !rendered && selects(pool, catalog.body(name) ?? {}),
  );
  return unique([...pool.fragments, ...queued.map(({ name }) => name)]);
}

/** The pool's fragments that an experiment neither replaces nor leaves out. */
export function keptFragments(catalog: ConfigCatalog, pool: Pool, { added, without }: Experiment): JsonObject[] {
  const gone = [...without, ...added.map(nameOf)];
  return presentFragments(catalog, pool)
    .filter((name) => !gone.includes(name))
    .flatMap<JsonObject>((name) => catalog.body(name) ?? []);
}

export function trialRecipe(catalog: ConfigCatalog, pool: Pool, experiment: Experiment): Recipe {
  const obstacle = whyNoMerge(catalog, pool);
  if (obstacle) throw new Error(obstacle);
  const added = experiment.added.filter((body) => selects(pool, body));
  const name = `${pool.name}, ${isEmpty(experiment) ? 'as it is' : 'as proposed'}`;
  return catalog.recipe(pool, [...keptFragments(catalog, pool, experiment), ...added], name);
}

export function sideOfRecipe(recipe: Recipe): Side {
  return { config: recipe.merged, originOf: (entry, fields) => originIn(recipe, entry, fields) };
}

/** What a pool would render. One that cannot render stands, as it is, at its last good config. */
export function trialSide(catalog: ConfigCatalog, pool: Pool, experiment: Experiment): Side {
  const lastGood = isEmpty(experiment) && cannotRender(pool) ? catalog.side(pool.targetConfig) : null;
  return lastGood ?? sideOfRecipe(trialRecipe(catalog, pool, experiment));
}

const isEmpty = ({ added, without }: Experiment): boolean => added.length + without.length === 0;

/** The MachineConfigs that some pool merges. A pool that cannot render does not list the one that is to blame. */
export function mergedConfigNames({ pools, configs }: Pick<Cluster, 'pools' | 'configs'>): string[] {
  const unlisted = pools.some(cannotRender) ? configs.filter(({ rendered }) => !rendered).map(({ name }) => name) : [];
  return unique([...pools.flatMap((pool) => pool.fragments), ...unlisted]).sort();
}
