import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
import type { ConfigComparison, Side } from '#analyzer/machine-config/diff.ts';
import { compareIn } from '../configs/api.ts';
import { findSide, namesMatching, readLocalFile, sideInFile } from '../configs/lookup.ts';
import type { OpenCore } from '../local-service.ts';

/** Whole decoded configs, with their secrets. Without a snapshot, these do not open the library. */
export interface ConfigSideApi {
  findConfigSide(snapshotId: string, address: ConfigAddress): Promise<Side>;
  readConfigSide(path: string): Side;
  /** The cost is that in the snapshot's cluster, wherever the configs come from. */
  compareConfigSides(snapshotId: string | null, from: Side, to: Side): Promise<ConfigComparison>;
  /** What the snapshot has of exactly this name. */
  configOrFileNamed(snapshotId: string, name: string): Promise<'config' | 'file' | null>;
  readLocalFile(path: string): Uint8Array;
}

export function configSideApi(core: OpenCore): ConfigSideApi {
  return {
    findConfigSide: async (id, address) => findSide(await core(), await (await core()).snapshot(id), address),
    readConfigSide: sideInFile,
    readLocalFile,

    compareConfigSides: async (id, from, to) =>
      compareIn(id === null ? null : await (await core()).snapshot(id), from, to),

    async configOrFileNamed(id, name) {
      const data = await (await core()).snapshot(id);
      return namesMatching(data, name).includes(name) ? 'config' : data.cache.file(name) ? 'file' : null;
    },
  };
}
