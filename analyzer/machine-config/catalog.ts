import { KINDS, MCO, refTo, type ObjectRef } from '../manifests/refs.ts';
import { versionOf, type Cluster } from '../objects/cluster.ts';
import { poolInConfigName } from '../objects/configs.ts';
import type { Pool } from '../objects/pools.ts';
import { minorOf } from '../objects/version.ts';
import { isNodeCopy } from '../snapshot/layout.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt, valueAt, type JsonObject } from '../text/json.ts';
import { readContext } from './context.ts';
import type { DisruptionContext } from './cost.ts';
import type { Side } from './diff.ts';
import { decodeConfig } from './entries.ts';
import type { DecodedConfig } from './entry.ts';
import { inMergeOrder, mergeSpecs, nameOf, type MergeRules } from './merge.ts';
import { noOrigin, originIn, type Fragment, type Recipe } from './origin.ts';

const OS_IMAGE_STREAM = refTo({ group: MCO, kind: 'OSImageStream' }, 'cluster');
const FIRST_MINOR_WITH_STREAMS = 21;

/** The MachineConfigs of one snapshot, each decoded and traced to its fragments when first asked for. */
export class ConfigCatalog {
  readonly cluster: Cluster;
  readonly reader: SnapshotReader;
  private readonly bodies = new Map<string, JsonObject | null>();
  private readonly decoded = new WeakMap<JsonObject, DecodedConfig>();

  constructor(cluster: Cluster, reader: SnapshotReader) {
    this.cluster = cluster;
    this.reader = reader;
  }

  body(name: string): JsonObject | null {
    if (!this.bodies.has(name)) this.bodies.set(name, this.read(name));
    return this.bodies.get(name) ?? null;
  }

  config(name: string): DecodedConfig | null {
    const body = this.body(name);
    return body && this.decode(body);
  }

  decode(body: JsonObject): DecodedConfig {
    const config = this.decoded.get(body) ?? decodeConfig(body);
    this.decoded.set(body, config);
    return config;
  }

  side(name: string): Side | null {
    const config = this.config(name);
    if (!config) return null;
    let recipe: Recipe | null | undefined;
    return {
      config,
      originOf: (entry, fields) => {
        if (recipe === undefined) recipe = this.recipeOf(name);
        if (recipe) return originIn(recipe, entry, fields);
        return noOrigin(
          poolInConfigName(name) ? 'source unknown: this snapshot does not list its MachineConfigs' : null,
        );
      },
    };
  }

  /** The version by whose rules a config is rendered and applied. */
  minorOf(config: DecodedConfig | null): number | null {
    return minorOf(config?.releaseVersion ?? '') ?? minorOf(versionOf(this.cluster) ?? '');
  }

  context(from: DecodedConfig, to: DecodedConfig): DisruptionContext {
    return readContext(this.cluster, this.reader, [from, to], this.minorOf(to));
  }

  rulesOf(pool: Pool): MergeRules {
    const target = this.body(pool.targetConfig);
    const controller = this.reader.object(refTo(KINDS.controllerConfig, 'machine-config-controller'))?.body;
    const minor = this.minorOf(this.config(pool.targetConfig));
    const base = this.body(pool.fragments.find((name) => /^00-(?:master|worker|arbiter)$/.test(name)) ?? '');
    const stream = (minor ?? Infinity) >= FIRST_MINOR_WITH_STREAMS ? this.imageStreamOf(pool) : null;
    return {
      minor,
      osImage:
        stream?.osImage ||
        textAt(controller, 'spec', (minor ?? Infinity) >= 12 ? 'baseOSContainerImage' : 'osImageURL') ||
        textAt(base, 'spec', 'osImageURL'),
      // No generated fragment carries this one.
      extensionsImage:
        stream?.extensionsImage || textAt(controller ?? target, 'spec', 'baseOSExtensionsContainerImage'),
    };
  }

  /** The OS image stream that a pool names, such as `rhel-10`. */
  streamNameOf(poolName: string): string {
    return textAt(this.reader.object(refTo(KINDS.pool, poolName))?.body, 'spec', 'osImageStream', 'name');
  }

  /** The images of a pool's stream. Where the snapshot lacks the streams, a target without an override has them. */
  private imageStreamOf(pool: Pool): Omit<MergeRules, 'minor'> | null {
    const status = valueAt(this.reader.object(OS_IMAGE_STREAM)?.body, 'status');
    const inherited = /^(?:master|arbiter)$/.test(pool.name) ? '' : this.streamNameOf('worker');
    const name = this.streamNameOf(pool.name) || inherited || textAt(status, 'defaultStream');
    const stream = listAt(status, 'availableStreams').find((other) => textAt(other, 'name') === name);
    if (stream) return { osImage: textAt(stream, 'osImage'), extensionsImage: textAt(stream, 'osExtensionsImage') };
    const target = this.body(pool.targetConfig);
    if (textAt(target, 'metadata', 'annotations', `${MCO}/os-image-url-overridden`) === 'true') return null;
    return {
      osImage: textAt(target, 'spec', 'osImageURL'),
      extensionsImage: textAt(target, 'spec', 'baseOSExtensionsContainerImage'),
    };
  }

  /** Merges fragments for a pool. */
  recipe(pool: Pool, bodies: JsonObject[], name: string): Recipe {
    const rules = this.rulesOf(pool);
    const ordered = inMergeOrder(bodies, rules.minor);
    const spec = mergeSpecs(ordered, rules);
    return {
      size: JSON.stringify(spec).length,
      fragments: ordered.map((body) => ({ name: nameOf(body), owner: ownerOf(body), config: this.decode(body) })),
      merged: {
        ...decodeConfig({ spec }, name),
        role: pool.name,
        isFragment: false,
        releaseVersion: this.config(pool.targetConfig)?.releaseVersion ?? '',
      },
    };
  }

  /** The fragments of a pool's target that are absent, or were collected without their contents. */
  unreadableFragments(pool: Pool): string[] {
    return pool.fragments.filter((name) => this.config(name)?.withheld.size !== 0);
  }

  /** The present state of the fragments from which a config was rendered. */
  recipeOf(name: string): Recipe | null {
    const pool = this.cluster.pools.find(
      (other) => other.targetConfig === name || other.name === poolInConfigName(name),
    );
    const summary = this.cluster.configs.find((config) => config.name === name);
    if (!pool || !summary || isNodeCopy(summary.source)) return null;
    const names = this.fragmentNames(pool, name, summary.createdAt);
    if (names.length === 0) return null;
    const recipe = this.recipe(
      pool,
      names.flatMap<JsonObject>((fragment) => this.body(fragment) ?? []),
      name,
    );
    if (recipe.fragments.length === names.length) return recipe;
    // The pool lists its fragments in merge order, which places the absent ones.
    const place = (fragment: string): Fragment =>
      recipe.fragments.find((other) => other.name === fragment) ?? { name: fragment, owner: null, config: null };
    return { ...recipe, fragments: names.map(place) };
  }

  /** What a pasted row or excerpt leaves out is not known to be absent, so its contents count as withheld. */
  private read(name: string): JsonObject | null {
    const ref = refTo(KINDS.config, name);
    const body = this.reader.object(ref)?.body;
    if (!body || !this.reader.pastedField(ref, [])) return body ?? null;
    const { entries } = this.decode(body);
    // The OS image is the last field of a whole rendered config, and its files are among the first.
    const kinds = new Set([...entries.values()].map(({ kind }) => kind));
    const isWhole = poolInConfigName(name) ? kinds.has('osImage') && kinds.has('file') : entries.size > 0;
    return isWhole ? body : { ...body, spec: null };
  }

  private fragmentNames(pool: Pool, config: string, renderedAt: number | null): string[] {
    if (config === pool.targetConfig) return pool.fragments;
    if (config === pool.currentConfig && pool.currentFragments.length > 0) return pool.currentFragments;
    const createdAt = (name: string): number =>
      this.cluster.configs.find((other) => other.name === name)?.createdAt ?? 0;
    return pool.fragments.filter((name) => createdAt(name) <= (renderedAt ?? Infinity));
  }
}

function ownerOf(body: JsonObject): ObjectRef | null {
  const [owner] = listAt(body, 'metadata', 'ownerReferences');
  const group = /^(.*)\//.exec(textAt(owner, 'apiVersion'))?.[1] ?? '';
  return owner ? refTo({ group, kind: textAt(owner, 'kind') }, textAt(owner, 'name')) : null;
}
