import { MCO } from '../manifests/refs.ts';
import { configHash } from '../objects/configs.ts';
import type { Pool } from '../objects/pools.ts';
import { textAt, type JsonObject } from '../text/json.ts';
import { formatBytes, listed, unique } from '../text/words.ts';
import type { ConfigCatalog } from './catalog.ts';
import { collisions } from './collisions.ts';
import { gravest } from './cost.ts';
import { diffConfigs, sideWithoutOrigins, type ConfigDiff, type CostedEntry } from './diff.ts';
import { mistakesIn } from './fragment-mistakes.ts';
import { checkMerge, whyNoMerge } from './history.ts';
import { isGenerated, nameOf, roleOf } from './merge.ts';
import type { Mistake } from './mistake.ts';
import type { Recipe } from './origin.ts';
import {
  cannotRender,
  keptFragments,
  presentFragments,
  selects,
  sideOfRecipe,
  trialRecipe,
  trialSide,
  type Experiment,
} from './proposal.ts';
import { FIRST_MINOR_REFUSING_TO_RENDER } from './refusals.ts';
import { describeDisruption, titleOfEntry } from './wording.ts';

interface PoolOutcome {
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

export const OUTCOME_TITLES: Record<PoolOutcome['outcome'], string> = {
  unaffected: 'not affected',
  unknown: 'cannot be worked out',
  rejected: 'the proposal is rejected',
  rendered: 'takes the proposal',
};

/** What etcd takes in one request. */
const LARGEST_RENDERED_CONFIG = 1.5 * 2 ** 20;
const NOTHING_RENDERED = 'Nothing is rendered while the mistake stands, so no node is touched.';
const SEVERITIES: Mistake['severity'][] = ['rejected', 'error', 'warning'];

export function runTrial(catalog: ConfigCatalog, experiment: Experiment): Trial {
  const { pools, configs } = catalog.cluster;
  if (pools.length === 0) throw new Error('This snapshot has no pools, so nothing can be tried on it.');
  const stranger = experiment.without.find(
    (name) => !pools.some((pool) => presentFragments(catalog, pool).includes(name)),
  );
  if (stranger !== undefined)
    throw new Error(`${stranger} is not a MachineConfig of any pool, so it cannot be left out.`);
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
  const results = pools.map((pool) => tryOnPool(catalog, pool, experiment, mistakes, minor));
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
  minor: number | null,
): { outcome: PoolOutcome; mistakes: Mistake[] } {
  const result = (
    outcome: PoolOutcome['outcome'],
    remark: string | null,
    mistakes: Mistake[] = [],
    diff: ConfigDiff | null = null,
  ): ReturnType<typeof tryOnPool> => ({
    outcome: { pool: pool.name, machines: pool.counts.machines, outcome, remark, diff },
    mistakes,
  });
  const added = experiment.added.filter((body) => selects(pool, body));
  const taken = added.map(nameOf);
  const gone = [...experiment.without, ...experiment.added.map(nameOf)];
  if (taken.length === 0 && !presentFragments(catalog, pool).some((name) => gone.includes(name)))
    return result('unaffected', null);
  const isRejected = ({ severity }: Mistake): boolean => severity === 'rejected';
  if (known.some((mistake) => isRejected(mistake) && taken.includes(mistake.fragment)))
    return result('rejected', NOTHING_RENDERED);
  const obstacle = whyNoMerge(catalog, pool);
  if (obstacle) return result('unknown', obstacle);

  const kept = keptFragments(catalog, pool, experiment);
  const recipe = trialRecipe(catalog, pool, experiment);
  const rejections = [
    ...(cannotRender(pool) ? kept : [])
      .flatMap((body) => mistakesIn(body, catalog.decode(body), minor))
      .filter(isRejected),
    ...whyMergeIsRejected(recipe, [...kept, ...added], catalog.streamNameOf(pool.name), minor).map((text): Mistake => ({
      id: 'field',
      severity: 'rejected',
      fragment: taken[0] ?? gone[0] ?? '',
      text,
    })),
  ];
  if (rejections.length > 0) return result('rejected', NOTHING_RENDERED, rejections);

  const before = trialSide(catalog, pool, { added: [], without: [] });
  const diff = diffConfigs(before, sideOfRecipe(recipe), catalog.context(before.config, recipe.merged));
  const mistakes = [...refusalsIn(diff, gone[0] ?? ''), ...taken.flatMap((name) => collisions(name, recipe))];
  return diff.action === 'unreconcilable' && (minor ?? 0) >= FIRST_MINOR_REFUSING_TO_RENDER
    ? result('rejected', NOTHING_RENDERED, mistakes, diff)
    : result('rendered', remarksOn(catalog, pool, recipe, diff).join(' ') || null, mistakes, diff);
}

/** Mistakes that show only in the fragments together. */
function whyMergeIsRejected(
  { merged, size }: Recipe,
  bodies: JsonObject[],
  stream: string,
  minor: number | null,
): string[] {
  const { entries } = merged;
  const overridesImage = bodies.some((body) => !isGenerated(body) && textAt(body, 'spec', 'osImageURL'));
  return [
    entries.has('kernelType:kernelType') &&
      entries.get('extensions:extensions')?.fields.has('kernel-devel') &&
      'The kernel-devel extension cannot be combined with a kernel type other than the default.',
    stream !== '' &&
      overridesImage &&
      (minor ?? Infinity) >= 22 &&
      `osImageURL cannot be set while the pool names an OS image stream, here ${stream}.`,
    size > LARGEST_RENDERED_CONFIG && `At ${formatBytes(size)} the rendered config is too large for etcd.`,
  ].filter((text) => typeof text === 'string');
}

function refusalsIn({ changes, reencoded, grounds }: ConfigDiff, fallback: string): Mistake[] {
  const textOf = (entry: CostedEntry): string => `${titleOfEntry(entry)}: ${entry.reason}`;
  return [
    ...changes.map((change) => ({ ...change, fragment: change.origin.source ?? fallback, text: textOf(change) })),
    ...reencoded.map((entry) => ({ ...entry, fragment: fallback, text: textOf(entry) })),
    ...grounds.map(({ action, because }) => ({
      action,
      fragment: fallback,
      text: `It is refused, because ${because}.`,
    })),
  ]
    .filter(({ action }) => action === 'unreconcilable')
    .map(({ fragment, text }) => ({
      id: 'unreconcilable',
      severity: 'error',
      fragment,
      text: `${text} The pool would be degraded.`,
    }));
}

function remarksOn(catalog: ConfigCatalog, pool: Pool, { merged }: Recipe, diff: ConfigDiff): string[] {
  const check = checkMerge(catalog, pool);
  // A node that is behind goes straight to the newest config, with all that was pending.
  const behind = unique([
    pool.currentConfig,
    ...catalog.cluster.nodes.filter((node) => node.pool === pool.name).map(({ update }) => update.currentConfig),
  ])
    .filter((name) => name !== pool.targetConfig)
    .flatMap((name) => catalog.config(name) ?? [])
    .map((config) =>
      diffConfigs(sideWithoutOrigins(config), sideWithoutOrigins(merged), catalog.context(config, merged)),
    )
    .filter(({ action }) => gravest([action, diff.action]) !== diff.action);
  return [
    cannotRender(pool)
      ? 'The pool cannot render at present. If this removes the cause, all that has queued up rolls out with it, as shown.'
      : check.outcome === 'different' && check.text,
    pool.paused && 'The pool is paused, so its nodes wait until it is resumed.',
    ...behind.map(
      (step) =>
        `Nodes that are still on ${configHash(step.from)} take the pending change too, which costs more: ${describeDisruption(step).headline.toLowerCase()}.`,
    ),
  ].filter((remark) => typeof remark === 'string');
}
