import { readFileSync, statSync } from 'node:fs';
import type { ConfigAddress, Proposal } from '#analyzer/machine-config/address.ts';
import { ConfigCatalog } from '#analyzer/machine-config/catalog.ts';
import { readConfigFile, readProposedConfigs } from '#analyzer/machine-config/config-file.ts';
import { sideWithoutOrigins, type Side } from '#analyzer/machine-config/diff.ts';
import { nameOf } from '#analyzer/machine-config/merge.ts';
import { trialSide, type Experiment } from '#analyzer/machine-config/proposal.ts';
import { KINDS } from '#analyzer/manifests/refs.ts';
import type { Pool } from '#analyzer/objects/pools.ts';
import { formatBytes, listed, messageOf } from '#analyzer/text/words.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { fileBytes } from '../files.ts';

const LARGEST_FILE = 100e6;

const catalogs = new WeakMap<SnapshotData, ConfigCatalog>();

export function catalogOf(data: SnapshotData): ConfigCatalog {
  const catalog = catalogs.get(data) ?? new ConfigCatalog(data.cache.document('analysis').cluster, data);
  catalogs.set(data, catalog);
  return catalog;
}

/** `data` is the snapshot at hand. */
export async function findSide(core: Core, data: SnapshotData, address: ConfigAddress): Promise<Side> {
  if (typeof address === 'string') return sideNamed(data, address);
  switch (address.in) {
    case 'snapshot':
      return sideNamed(await core.snapshot(address.snapshotId), address.name);
    case 'snapshot-file':
      return naming(address.source, () =>
        sideWithoutOrigins(readConfigFile(address.source, Buffer.concat([...fileBytes(data, address.source)]))),
      );
    case 'file':
      return sideInFile(address.path);
    case 'merge':
      return trialSide(catalogOf(data), poolNamed(data, address.pool), readProposal(address.proposal));
  }
}

export function sideInFile(path: string): Side {
  const bytes = readLocalFile(path);
  return naming(path, () => sideWithoutOrigins(readConfigFile(path, bytes)));
}

/** A rendered config can also be named by the start of its hash, as the window shows it. */
export function namesMatching(data: SnapshotData, name: string): string[] {
  const names = data.cache.occurrences(KINDS.config).map((occurrence) => occurrence.name);
  if (names.includes(name)) return [name];
  return names.filter(
    (other) => name.length >= 6 && /^rendered-/.test(other) && (other.startsWith(name) || other.includes(`-${name}`)),
  );
}

export function sideNamed(data: SnapshotData, name: string): Side {
  const matches = namesMatching(data, name);
  if (matches.length > 1) throw new Error(`"${name}" could be any of ${matches.join(', ')}.`);
  const side = matches[0] === undefined ? null : catalogOf(data).side(matches[0]);
  if (!side)
    throw new Error(`MachineConfig ${name} is not in this snapshot${matches[0] ? ' in a readable form' : ''}.`);
  return side;
}

export function poolNamed(data: SnapshotData, name: string): Pool {
  const { pools } = catalogOf(data).cluster;
  const pool = pools.find((other) => other.name === name);
  if (pool) return pool;
  throw new Error(`This snapshot has no pool ${name}. It has ${listed(pools.map((other) => other.name)) || 'none'}.`);
}

export function readProposal({ paths, without }: Proposal): Experiment {
  const bodies = paths.flatMap((path) => {
    const bytes = readLocalFile(path);
    return naming(path, () => readProposedConfigs(bytes));
  });
  // As with `oc apply`, the last of one name counts.
  return { added: [...new Map(bodies.map((body) => [nameOf(body), body])).values()], without };
}

export function readLocalFile(path: string): Uint8Array {
  return naming(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error('there is no such file.');
    if (stats.isDirectory()) throw new Error('it is a folder, not a file.');
    if (stats.size > LARGEST_FILE) throw new Error(`at ${formatBytes(stats.size)} it is too large to compare.`);
    return readFileSync(path);
  });
}

function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`, { cause: error });
  }
}
