import { versionOf, type Cluster } from '../cluster/cluster.ts';
import { poolInConfigName, readConfigSummary } from '../cluster/configs.ts';
import { KINDS, refTo, type KubeObject } from '../cluster/objects.ts';
import { minorOf } from '../cluster/version.ts';
import { valueAt } from '../manifests/json.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import type { DiffContext } from './diff.ts';
import { decodeConfig, type DecodedConfig, type Entry } from './entries.ts';

/** For configs that come without a cluster: only their own annotations say anything. */
export function standaloneContext(to: KubeObject): DiffContext {
  return { minor: minorOf(readConfigSummary(to).releaseVersion), policies: undefined, sourceOf: () => null };
}

export function contextInCluster(to: KubeObject, cluster: Cluster, reader: SnapshotReader): DiffContext {
  const settings = reader.object(refTo(KINDS.machineConfiguration, 'cluster'))?.body;
  const fragments = new Map<string, DecodedConfig | null>();
  const fragment = (name: string): DecodedConfig | null => {
    if (!fragments.has(name)) {
      const object = reader.object(refTo(KINDS.config, name));
      fragments.set(name, object && valueAt(object.body, 'spec') ? decodeConfig(object.body) : null);
    }
    return fragments.get(name) ?? null;
  };
  return {
    minor: standaloneContext(to).minor ?? minorOf(versionOf(cluster) ?? ''),
    policies: valueAt(settings, 'status', 'nodeDisruptionPolicyStatus', 'clusterPolicies'),
    sourceOf(config, key) {
      const pool = cluster.pools.find(({ name }) => name === poolInConfigName(config.name));
      const entry = config.entries.get(key);
      return pool && entry ? supplierOf(entry, key, pool.fragments.map(fragment)) : null;
    },
  };
}

/**
 * The last fragment to set an entry supplies it. Fragments are edited in place, so it is named only while its
 * contents still match, and only if no later fragment is missing from the snapshot.
 */
function supplierOf(entry: Entry, key: string, fragments: (DecodedConfig | null)[]): string | null {
  // Generated fragments all repeat the release's images, which they do not choose.
  if (entry.kind === 'osImage' || entry.kind === 'extensionsImage') return null;
  const last = fragments.findLast((fragment) => fragment === null || fragment.entries.has(key));
  const own = last?.entries.get(key);
  if (!last || !own || own.fingerprint === null) return null;
  if (own.fingerprint === entry.fingerprint) return last.name;
  // A unit's drop-ins may come from other fragments than its text.
  const ownText = entry.kind === 'unit' ? own.text?.split(`\n# ${entry.name}.d/`)[0] : undefined;
  return ownText?.startsWith('#') === false && entry.text?.startsWith(ownText) ? last.name : null;
}
