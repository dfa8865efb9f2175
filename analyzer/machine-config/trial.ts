import { MCO } from '../cluster/objects.ts';
import type { Pool } from '../cluster/pools.ts';
import { matchesSelector } from '../cluster/selectors.ts';
import { textMapAt, type JsonObject } from '../manifests/json.ts';
import { listed } from '../text/words.ts';
import type { ConfigCatalog } from './catalog.ts';
import { diffConfigs, type ConfigDiff, type Side } from './diff.ts';
import { checkMerge, whyNoMerge } from './history.ts';
import { nameOf, roleOf } from './merge.ts';
import { mistakesIn, type Mistake } from './mistakes.ts';
import { originIn, type Recipe } from './origin.ts';
import { titleOfEntry } from './wording.ts';

/** A proposal with its files read. A fragment replaces the one of its name. */
export interface Experiment {
  added: JsonObject[];
  without: string[];
}

export interface PoolOutcome {
  pool: string;
  machines: number;
  outcome: 'unaffected' | 'unknown' | 'rejected' | 'rendered';
  remark: string | null;
  diff: ConfigDiff | null;
}

export interface Trial {
  proposed: { name: string; role: string; replaces: boolean }[];
  mistakes: Mistake[];
  pools: PoolOutcome[];
}

const SEVERITIES: Mistake['severity'][] = ['rejected', 'error', 'warning'];

export function runTrial(catalog: ConfigCatalog, experiment: Experiment): Trial {
  const { pools, configs } = catalog.cluster;
  if (pools.length === 0) throw new Error('This snapshot has no pools, so nothing can be tried on it.');
  const stranger = experiment.without.find((name) => !pools.some(({ fragments }) => fragments.includes(name)));
  if (stranger !== undefined) throw new Error(`${stranger} is not a fragment of any pool, so it cannot be left out.`);
  // While an upgrade has not reached the controller, the pools' targets tell its version better than the cluster does.
  const minor = catalog.minorOf(catalog.config(pools[0]?.targetConfig ?? ''));
  const mistakes = [
    ...experiment.added.flatMap((body) => [
      ...mistakesIn(body, catalog.decode(body), minor),
      ...(pools.some((pool) => selects(pool, body)) ? [] : [roleMistake(body, pools)]),
    ]),
    ...[...experiment.added.map(nameOf), ...experiment.without]
      .filter((name) => catalog.config(name)?.controllerVersion)
      .map((fragment): Mistake => ({
        id: 'generated',
        severity: 'error',
        fragment,
        text: 'The controller generates this config, and will restore it. Change the object that it comes from.',
      })),
  ];
  const results = pools.map((pool) => tryOnPool(catalog, pool, experiment, mistakes));
  const all = [...mistakes, ...results.flatMap((result) => result.mistakes)];
  return {
    proposed: experiment.added.map((body) => ({
      name: nameOf(body),
      role: roleOf(body),
      replaces: configs.some(({ name }) => name === nameOf(body)),
    })),
    mistakes: [...new Map(all.map((mistake) => [mistake.fragment + mistake.text, mistake])).values()].sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
    ),
    pools: results.map(({ outcome }) => outcome),
  };
}

/** What a pool would render. */
export function trialSide(catalog: ConfigCatalog, pool: Pool, experiment: Experiment): Side & { recipe: Recipe } {
  const obstacle = whyNoMerge(catalog, pool);
  if (obstacle) throw new Error(obstacle);
  const gone = [...experiment.without, ...experiment.added.map(nameOf)];
  const kept = pool.fragments
    .filter((name) => !gone.includes(name))
    .flatMap<JsonObject>((name) => catalog.body(name) ?? []);
  const added = experiment.added.filter((body) => selects(pool, body));
  const name = `${pool.name}, ${gone.length === 0 ? 'as it is' : 'as proposed'}`;
  const recipe = catalog.recipe(pool, [...kept, ...added], name);
  return { recipe, config: recipe.merged, originOf: (entry, fields) => originIn(recipe, entry, fields) };
}

function selects(pool: Pool, body: JsonObject): boolean {
  if (pool.configSelector.length > 0)
    return matchesSelector(pool.configSelector, textMapAt(body, 'metadata', 'labels'));
  // A trimmed pool shows no selector, but its base fragment shows the role that it inherits.
  return roleOf(body) === pool.name || pool.fragments.includes(`00-${roleOf(body)}`);
}

function roleMistake(body: JsonObject, pools: Pool[]): Mistake {
  const fault = roleOf(body) ? `No pool selects the role "${roleOf(body)}"` : `It lacks the label ${MCO}/role`;
  const text = `${fault}, so it reaches no node. The pools are ${listed(pools.map(({ name }) => name))}.`;
  return { id: 'role', severity: 'error', fragment: nameOf(body), text };
}

function tryOnPool(
  catalog: ConfigCatalog,
  pool: Pool,
  experiment: Experiment,
  known: Mistake[],
): { outcome: PoolOutcome; mistakes: Mistake[] } {
  const result = (
    outcome: PoolOutcome['outcome'],
    remark: string | null,
    diff: ConfigDiff | null = null,
  ): PoolOutcome => ({
    pool: pool.name,
    machines: pool.counts.machines,
    outcome,
    remark,
    diff,
  });
  const taken = experiment.added.filter((body) => selects(pool, body)).map(nameOf);
  const gone = [...experiment.without, ...experiment.added.map(nameOf)];
  if (taken.length === 0 && !pool.fragments.some((name) => gone.includes(name)))
    return { outcome: result('unaffected', null), mistakes: [] };
  const rejection = result('rejected', 'Nothing is rendered while the mistake stands, so no node is touched.');
  if (known.some(({ severity, fragment }) => severity === 'rejected' && taken.includes(fragment)))
    return { outcome: rejection, mistakes: [] };
  const obstacle = whyNoMerge(catalog, pool);
  if (obstacle) return { outcome: result('unknown', obstacle), mistakes: [] };

  const [before, after] = [trialSide(catalog, pool, { added: [], without: [] }), trialSide(catalog, pool, experiment)];
  const { entries } = after.config;
  if (entries.has('kernelType:kernelType') && entries.get('extensions:extensions')?.fields.has('kernel-devel')) {
    const text = 'The kernel-devel extension cannot be combined with a kernel type other than the default.';
    return { outcome: rejection, mistakes: [{ id: 'field', severity: 'rejected', fragment: taken[0] ?? '', text }] };
  }
  const diff = diffConfigs(before, after, catalog.context(after.config));
  const check = checkMerge(catalog, pool);
  const remarks = [
    check.outcome === 'different' && check.text,
    pool.paused && 'The pool is paused, so its nodes wait until it is resumed.',
  ];
  return {
    outcome: result('rendered', remarks.filter(Boolean).join(' ') || null, diff),
    mistakes: [
      ...diff.changes
        .filter(({ action }) => action === 'unreconcilable')
        .map((change): Mistake => ({
          id: 'unreconcilable',
          severity: 'error',
          fragment: change.origin.source ?? gone[0] ?? '',
          text: `${titleOfEntry(change)}: ${change.reason} The pool would be degraded.`,
        })),
      ...taken.flatMap((name) => collisions(name, after.recipe)),
    ],
  };
}

/** Where a fragment and another one both give a file or unit its contents. */
function collisions(fragment: string, { fragments, merged }: Recipe): Mistake[] {
  const position = fragments.findIndex(({ name }) => name === fragment);
  return [...(fragments[position]?.config?.entries ?? [])].flatMap(([key, entry]): Mistake[] => {
    if (entry.kind !== 'file' && entry.kind !== 'unit') return [];
    const texts = [...entry.fields.keys()].filter((field) => /^(?:contents|drop-in )/.test(field));
    const rival = fragments.findLast(
      ({ name, config }) => name !== fragment && texts.some((field) => config?.entries.get(key)?.fields.has(field)),
    );
    if (!rival) return [];
    if (fragments.indexOf(rival) > position) {
      const text = `${entry.name} is also set by ${rival.name}, which is merged later and wins.`;
      return [{ id: 'overridden', severity: 'error', fragment, text }];
    }
    if (merged.entries.get(key)?.fingerprint?.startsWith('raw:') && !entry.fingerprint?.startsWith('raw:')) {
      const text = `${entry.name} inherits gzip from the file that it overrides, and cannot be decoded. Set compression: "".`;
      return [{ id: 'contents', severity: 'error', fragment, text }];
    }
    const lasting = rival.config?.controllerVersion
      ? ' Updates to it, as in an upgrade, will no longer reach the nodes.'
      : '';
    return [
      {
        id: 'override',
        severity: 'warning',
        fragment,
        text: `${entry.name} replaces that of ${rival.name}.${lasting}`,
      },
    ];
  });
}
