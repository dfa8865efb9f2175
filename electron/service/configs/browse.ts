import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
import { searchConfigs, type ConfigSearch, type SavedTree } from '#analyzer/machine-config/browse.ts';
import { compareWithRealFile } from '#analyzer/machine-config/compare-entry.ts';
import { entriesOf, labelOf, type EntryLabel } from '#analyzer/machine-config/entry.ts';
import type { Origin } from '#analyzer/machine-config/origin.ts';
import type { Core } from '../core.ts';
import { catalogOf, findSide, readLocalFile } from './lookup.ts';
import { saveTree } from './save.ts';

export interface ConfigListing {
  name: string;
  /** `paths` are what the entry writes to the node's disk. */
  entries: (EntryLabel & { paths: string[]; origin: Origin })[];
  isComplete: boolean;
}

export interface ConfigBrowseApi {
  listConfig(snapshotId: string, config: ConfigAddress): Promise<ConfigListing>;
  searchConfigs(snapshotId: string, query: string, revealSecrets: boolean): Promise<ConfigSearch>;
  /** Saves one entry, or all if `key` is null, in a new folder inside `parent`. */
  saveConfig(
    snapshotId: string,
    config: ConfigAddress,
    key: string | null,
    parent: string,
    revealSecrets: boolean,
  ): Promise<SavedTree>;
  /** Compares what a config puts at `path` with a node's real file, which is at `copy` on this computer. */
  compareWithRealFile(
    snapshotId: string,
    config: ConfigAddress,
    path: string,
    copy: string,
    revealSecrets: boolean,
  ): Promise<ReturnType<typeof compareWithRealFile>>;
}

export function configBrowseApi(core: Core): ConfigBrowseApi {
  const find = async (snapshotId: string, address: ConfigAddress): ReturnType<typeof findSide> =>
    findSide(core, await core.snapshot(snapshotId), address);
  return {
    async listConfig(snapshotId, address) {
      const side = await find(snapshotId, address);
      const entries = entriesOf(side.config).map((entry) => ({
        ...labelOf(entry),
        paths: entry.files.map(({ path }) => path),
        origin: side.originOf(entry),
      }));
      return { name: side.config.name, entries, isComplete: !side.config.withheld.has('file') };
    },

    async searchConfigs(snapshotId, query, revealSecrets) {
      const catalog = catalogOf(await core.snapshot(snapshotId));
      return searchConfigs(
        catalog.cluster.configs.flatMap(({ name }) => catalog.config(name) ?? []),
        query,
        revealSecrets,
      );
    },

    saveConfig: async (snapshotId, address, key, parent, revealSecrets) =>
      saveTree((await find(snapshotId, address)).config, key, parent, revealSecrets),

    compareWithRealFile: async (snapshotId, address, path, copy, revealSecrets) =>
      compareWithRealFile((await find(snapshotId, address)).config, path, readLocalFile(copy), revealSecrets),
  };
}
