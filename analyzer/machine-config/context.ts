import { KINDS, MCO_NAMESPACE, refTo } from '../manifests/refs.ts';
import type { Cluster } from '../objects/cluster.ts';
import { poolInConfigName } from '../objects/configs.ts';
import { readLayering } from '../objects/layering.ts';
import { minorOf } from '../objects/version.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt, textsAt, valueAt } from '../text/json.ts';
import { unique } from '../text/words.ts';
import type { DisruptionContext } from './cost.ts';
import type { DecodedConfig } from './entry.ts';

const DRAIN_OVERRIDE = refTo({ group: '', kind: 'ConfigMap' }, 'image-registry-override-drain', MCO_NAMESPACE);
const FIRST_MINOR_WITH_STORAGE_OVERRIDES = 20;

/** For configs that come without a cluster: only their own annotations say anything. */
export function standaloneContext(to: DecodedConfig): DisruptionContext {
  return { minor: minorOf(to.releaseVersion), policies: undefined, singleNode: false, hidesLayering: true };
}

/** The settings of a cluster that bear on what a step from one config to another costs. */
export function readContext(
  cluster: Cluster,
  reader: SnapshotReader,
  [from, to]: [DecodedConfig, DecodedConfig],
  minor: number | null,
): DisruptionContext {
  const settings = reader.object(refTo(KINDS.machineConfiguration, 'cluster'))?.body;
  const infrastructure = reader.object(refTo(KINDS.infrastructure, 'cluster'))?.body;
  const topology = textAt(infrastructure, 'status', 'controlPlaneTopology');
  const masters = cluster.pools.find(({ name }) => name === 'master')?.counts.machines;
  const policies = valueAt(settings, 'status', 'nodeDisruptionPolicyStatus', 'clusterPolicies');
  const overrides = textsAt(settings, 'spec', 'irreconcilableValidationOverrides', 'storage');
  return {
    minor,
    // The operator always lists its defaults here, so without files it has not written the status yet.
    policies: listAt(policies, 'files').length > 0 ? policies : undefined,
    singleNode: topology ? topology === 'SingleReplica' : masters === 1 && cluster.nodes.length === 1,
    ...layeringOfStep(cluster, reader, from, to),
    overridesRegistryDrain: reader.object(DRAIN_OVERRIDE) !== null,
    toleratedSections:
      (minor ?? Infinity) >= FIRST_MINOR_WITH_STORAGE_OVERRIDES
        ? overrides.map((section) => `storage.${section.toLowerCase()}`)
        : [],
  };
}

function layeringOfStep(
  { pools, nodes }: Cluster,
  reader: SnapshotReader,
  from: DecodedConfig,
  to: DecodedConfig,
): Pick<DisruptionContext, 'layering' | 'hidesLayering'> {
  const roles = unique([to.role, from.role]).filter(Boolean);
  // A custom pool takes the workers' fragments too.
  const heirs = to.isFragment
    ? pools.filter(({ fragments }) => roles.some((role) => fragments.includes(`00-${role}`)))
    : [];
  const names = roles.length > 0 ? unique([...roles, ...heirs.map(({ name }) => name)]) : pools.map(({ name }) => name);
  for (const name of names) {
    const pool = pools.find((other) => other.name === name);
    // A snapshot may hold nodes and configs without their pool.
    const layering = pool ? pool.layering : readLayering(reader, { name, targetConfig: '' });
    if (!layering) continue;
    const takesNewImage = nodes.some(({ update: { currentConfig, desiredConfig, currentImage, desiredImage } }) => {
      if (currentConfig !== from.name) return false;
      if (desiredConfig === to.name) return currentImage !== desiredImage;
      return to.name === pool?.targetConfig && (layering.targetImage ?? currentImage) !== currentImage;
    });
    const changesPool = !from.isFragment && !to.isFragment && roles.length > 1;
    return { layering: { pool: name, changesImage: takesNewImage || changesPool } };
  }
  return { hidesLayering: !nodes.some(({ update }) => names.includes(poolInConfigName(update.currentConfig))) };
}
