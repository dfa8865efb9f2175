import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
import { compareEntries, patchOf, type EntryComparison } from '#analyzer/machine-config/compare-entry.ts';
import { standaloneContext } from '#analyzer/machine-config/context.ts';
import { compareSides, type ConfigComparison, type ConfigDiff, type Side } from '#analyzer/machine-config/diff.ts';
import type { Origin } from '#analyzer/machine-config/origin.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { configBrowseApi, type ConfigBrowseApi } from './browse.ts';
import { catalogOf, findSide, sideNamed } from './lookup.ts';
import { configRolloutApi, type ConfigRolloutApi } from './rollout.ts';

export interface ConfigApi extends ConfigBrowseApi, ConfigRolloutApi {
  diffConfigs(snapshotId: string, from: ConfigAddress, to: ConfigAddress): Promise<ConfigDiff>;
  compareConfigEntry(
    snapshotId: string,
    from: ConfigAddress,
    to: ConfigAddress,
    key: string,
    revealSecrets: boolean,
  ): Promise<EntryComparison & { origin: Origin | null }>;
  configPatch(
    snapshotId: string,
    from: ConfigAddress,
    to: ConfigAddress,
    keys: string[],
    revealSecrets: boolean,
  ): Promise<string>;
}

export function configApi(core: Core): ConfigApi {
  async function sides(snapshotId: string, from: ConfigAddress, to: ConfigAddress): Promise<[Side, Side]> {
    const data = await core.snapshot(snapshotId);
    return [await findSide(core, data, from), await findSide(core, data, to)];
  }

  return {
    ...configBrowseApi(core),
    ...configRolloutApi(core),

    async diffConfigs(snapshotId, from, to) {
      const [before, after] = await sides(snapshotId, from, to);
      return compareIn(await core.snapshot(snapshotId), before, after).diff;
    },

    async compareConfigEntry(snapshotId, from, to, key, revealSecrets) {
      const [before, after] = await sides(snapshotId, from, to);
      const holder = after.config.entries.has(key) ? after : before;
      const entry = holder.config.entries.get(key);
      return {
        ...compareEntries(before.config, after.config, key, revealSecrets),
        origin: entry ? holder.originOf(entry) : null,
      };
    },

    async configPatch(snapshotId, from, to, keys, revealSecrets) {
      const [before, after] = await sides(snapshotId, from, to);
      return patchOf(before.config, after.config, keys, revealSecrets);
    },
  };
}

export function compareConfigs(data: SnapshotData, from: string, to: string): ConfigComparison {
  return compareIn(data, sideNamed(data, from), sideNamed(data, to));
}

/** The cost is that in the snapshot's cluster, wherever the configs come from. */
export function compareIn(data: SnapshotData | null, from: Side, to: Side): ConfigComparison {
  return compareSides(from, to, data ? catalogOf(data).context(from.config, to.config) : standaloneContext(to.config));
}
