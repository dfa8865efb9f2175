import { readFileSync, statSync } from 'node:fs';
import { KINDS, refTo, type KubeObject } from '../../analyzer/cluster/objects.ts';
import { contextInCluster, standaloneContext } from '../../analyzer/machine-config/context.ts';
import {
  compareEntry,
  diffConfigs,
  type ConfigComparison,
  type ConfigDiff,
  type EntryComparison,
} from '../../analyzer/machine-config/diff.ts';
import { decodeConfig } from '../../analyzer/machine-config/entries.ts';
import { readConfigFile } from '../../analyzer/machine-config/config-file.ts';
import { messageOf } from '../../analyzer/text/words.ts';
import type { SnapshotData } from '../workers/snapshot-data.ts';
import type { Core } from './core.ts';

export interface ConfigApi {
  diffConfigs(snapshotId: string, from: string, to: string): Promise<ConfigDiff>;
  compareConfigEntry(
    snapshotId: string,
    from: string,
    to: string,
    key: string,
    revealSecrets: boolean,
  ): Promise<EntryComparison>;
}

export function configApi(core: Core): ConfigApi {
  return {
    diffConfigs: async (snapshotId, from, to) => compareConfigs(await core.snapshot(snapshotId), from, to).diff,

    async compareConfigEntry(snapshotId, from, to, key, revealSecrets) {
      const data = await core.snapshot(snapshotId);
      return compareEntry(
        decodeConfig(configNamed(data, from).body),
        decodeConfig(configNamed(data, to).body),
        key,
        revealSecrets,
      );
    },
  };
}

export function compareConfigs(data: SnapshotData, from: string, to: string): ConfigComparison {
  return compare(configNamed(data, from), configNamed(data, to), data);
}

/** For the command line, where each side is a config of the snapshot if it has one of that name, or else a file. */
export function compareNamesOrFiles(data: SnapshotData | null, from: string, to: string): ConfigComparison {
  const find = (name: string): KubeObject => {
    const isFile = statSync(name, { throwIfNoEntry: false })?.isDirectory() === false;
    if (data && (!isFile || data.cache.sighting(refTo(KINDS.config, name)))) return configNamed(data, name);
    if (!isFile) throw new Error(`${name}: there is no such file. To compare the configs of a case, add --case NAME.`);
    try {
      return readConfigFile(name, readFileSync(name));
    } catch (error) {
      throw new Error(`${name}: ${messageOf(error)}`, { cause: error });
    }
  };
  return compare(find(from), find(to), data);
}

function compare(from: KubeObject, to: KubeObject, data: SnapshotData | null): ConfigComparison {
  const context = data ? contextInCluster(to, data.cache.document('analysis').cluster, data) : standaloneContext(to);
  const [before, after] = [decodeConfig(from.body), decodeConfig(to.body)];
  return {
    diff: diffConfigs(before, after, context),
    entry: (key, revealSecrets) => compareEntry(before, after, key, revealSecrets),
  };
}

/** A rendered config can also be named by the start of its hash, as the window shows it. */
function configNamed(data: SnapshotData, name: string): KubeObject {
  const names = data.cache.sightings(KINDS.config).map((sighting) => sighting.name);
  const matches = names.includes(name)
    ? [name]
    : names.filter(
        (other) =>
          name.length >= 6 && /^rendered-/.test(other) && (other.startsWith(name) || other.includes(`-${name}`)),
      );
  if (matches.length > 1) throw new Error(`"${name}" could be any of ${matches.join(', ')}.`);
  const config = matches[0] === undefined ? null : data.object(refTo(KINDS.config, matches[0]));
  if (!config)
    throw new Error(`MachineConfig ${name} is not in this snapshot${matches[0] ? ' in a readable form' : ''}.`);
  return config;
}
