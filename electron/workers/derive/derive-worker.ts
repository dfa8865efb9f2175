import { serialize } from 'node:v8';
import { Cache, DAMAGED_CACHE, keepDerived } from '#db/cache/cache.ts';
import { Store } from '#db/store/store.ts';
import { serveJobs } from '../serve-jobs.ts';
import { SnapshotData } from '../snapshot-data.ts';
import { caseworkDerivations } from './casework.ts';
import { healthDerivations } from './health.ts';
import { logDerivations } from './logs.ts';
import { profileDerivations } from './profile.ts';
import { resourceDerivations } from './resources.ts';
import { searchDerivations } from './search.ts';
import { summaryDerivations } from './summary.ts';
import { timelineDerivations } from './timeline.ts';

/** What is worked out from a snapshot on first need. Inputs must survive JSON, and results structured cloning. */
const derivations = {
  ...caseworkDerivations,
  ...healthDerivations,
  ...logDerivations,
  ...profileDerivations,
  ...resourceDerivations,
  ...searchDerivations,
  ...summaryDerivations,
  ...timelineDerivations,
};

export type DerivationName = keyof typeof derivations;
type Derivation<Name extends DerivationName> = Extract<(typeof derivations)[Name], (...args: never[]) => unknown>;
export type DerivationInput<Name extends DerivationName> =
  Parameters<Derivation<Name>> extends [unknown, ...infer Input] ? Input : [];
export type Derived<Name extends DerivationName> = Awaited<ReturnType<Derivation<Name>>>;

export interface DeriveOrder {
  cachePath: string;
  stamp: string;
  stores: Map<string, { path: string }>;
  name: DerivationName;
  input: unknown[];
  /** What the result is kept under in the cache, or null if it is not to be kept. */
  key: string | null;
}

/** The result is serialised once, for both the cache and the caller. */
async function derive({ cachePath, stamp, stores: paths, name, input, key }: DeriveOrder): Promise<Uint8Array> {
  const cache = Cache.open(cachePath, stamp);
  // Another process has replaced the cache. The code has the service let go of its own, so that the next try works.
  if (!cache)
    throw Object.assign(new Error('The snapshot changed while it was being read. Try again.'), { code: DAMAGED_CACHE });
  const stores = new Map<string, Store>();
  const data = new SnapshotData(cache, stores);
  try {
    for (const [id, { path }] of paths) stores.set(id, new Store(path).lockedUntilClosed());
    const result = await (derivations[name] as (data: SnapshotData, ...input: unknown[]) => unknown)(data, ...input);
    const serialized = serialize(result);
    if (key !== null) keepDerived(cachePath, stamp, key, serialized);
    return serialized;
  } finally {
    data.close();
  }
}

const jobs = { derive };
export type DeriveJobs = typeof jobs;

serveJobs(jobs);
