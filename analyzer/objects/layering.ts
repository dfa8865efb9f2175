import { KINDS, MCO } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { textAt } from '../text/json.ts';
import { unique } from '../text/words.ts';
import { readConditions, statusOf } from './conditions.ts';
import { poolInConfigName } from './configs.ts';
import type { Layering, Pool } from './pools.ts';

const OS_CONFIG = { group: MCO, kind: 'MachineOSConfig' };

/**
 * Null unless the cluster builds an OS image for this pool. A must-gather may lack the MachineOSConfig, so the nodes'
 * image annotations count too.
 */
export function readLayering(reader: SnapshotReader, pool: Pick<Pool, 'name' | 'targetConfig'>): Layering | null {
  const settings = reader
    .objects(OS_CONFIG)
    .find(({ body }) => textAt(body, 'spec', 'machineConfigPool', 'name') === pool.name)?.body;
  const nodes = reader.objects(KINDS.node).flatMap(({ body }) => {
    const read = (key: string): string => textAt(body, 'metadata', 'annotations', `${MCO}/${key}`);
    const isMember = poolInConfigName(read('desiredConfig') || read('currentConfig')) === pool.name;
    return isMember ? [{ current: read('currentImage'), desired: read('desiredImage') }] : [];
  });
  if (!settings && !nodes.some(({ current, desired }) => current || desired)) return null;

  const goals = unique(nodes.filter(({ current, desired }) => current !== desired).map(({ desired }) => desired));
  // The preview API spells the field in its own way.
  const built =
    textAt(settings, 'status', 'currentImagePullSpec') || textAt(settings, 'status', 'currentImagePullspec');
  return {
    targetImage: built || (goals.length === 1 ? (goals[0] ?? null) : null),
    build: buildOf(reader, pool.targetConfig),
  };
}

/** How the newest build for a rendered config stands. */
function buildOf(reader: SnapshotReader, config: string): Layering['build'] {
  const createdAt = (body: unknown): string => textAt(body, 'metadata', 'creationTimestamp');
  const newest = reader
    .objects(KINDS.osBuild)
    .map(({ body }) => body)
    .filter((body) =>
      ['machineConfig', 'desiredConfig'].some((field) => textAt(body, 'spec', field, 'name') === config),
    )
    .sort((a, b) => createdAt(a).localeCompare(createdAt(b)))
    .at(-1);
  if (!config || !newest) return 'unknown';
  const is = (type: string): boolean => statusOf({ conditions: readConditions(newest) }, type) === 'True';
  return is('Succeeded') ? 'done' : is('Failed') || is('Interrupted') ? 'failed' : 'running';
}
