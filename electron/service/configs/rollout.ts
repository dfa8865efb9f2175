import { logsAbout } from '#analyzer/graph/logs.ts';
import type { ConfigAddress, Proposal } from '#analyzer/machine-config/address.ts';
import { findLooseConfigs, type LooseConfig } from '#analyzer/machine-config/config-file.ts';
import { historyOf, type PoolHistory } from '#analyzer/machine-config/history.ts';
import { compareThree, type ThreeWay } from '#analyzer/machine-config/three-way.ts';
import { runTrial, type Trial } from '#analyzer/machine-config/trial.ts';
import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
import type { ConfigSummary } from '#analyzer/objects/configs.ts';
import type { Core } from '../core.ts';
import { catalogOf, findSide, namesMatching, poolNamed, readProposal } from './lookup.ts';

export interface ConfigRolloutApi {
  poolHistory(snapshotId: string, pool: string): Promise<PoolHistory>;
  /** The source of the log that a node's config daemon is writing, if the snapshot has it. */
  daemonLog(snapshotId: string, node: string): Promise<string | null>;
  configSummaries(snapshotId: string): Promise<ConfigSummary[]>;
  looseConfigs(snapshotId: string): Promise<LooseConfig[]>;
  /** A name that the snapshot lacks counts as not to be had, like null. */
  compareThreeConfigs(snapshotId: string, configs: (ConfigAddress | null)[]): Promise<ThreeWay>;
  tryProposal(snapshotId: string, proposal: Proposal): Promise<Trial>;
}

export function configRolloutApi(core: Core): ConfigRolloutApi {
  return {
    async poolHistory(snapshotId, pool) {
      const data = await core.snapshot(snapshotId);
      return historyOf(catalogOf(data), poolNamed(data, pool));
    },

    async daemonLog(snapshotId, node) {
      const data = await core.snapshot(snapshotId);
      const logs = logsAbout(refTo(KINDS.node, node), data.graph);
      return logs.find(({ label }) => label === 'machine-config-daemon')?.source ?? null;
    },

    configSummaries: async (snapshotId) => catalogOf(await core.snapshot(snapshotId)).cluster.configs,
    looseConfigs: async (snapshotId) => findLooseConfigs(await core.snapshot(snapshotId)),

    async compareThreeConfigs(snapshotId, addresses) {
      const data = await core.snapshot(snapshotId);
      const configs = addresses.map(async (address) =>
        address === null || (typeof address === 'string' && namesMatching(data, address).length === 0)
          ? null
          : (await findSide(core, data, address)).config,
      );
      return compareThree(await Promise.all(configs));
    },

    tryProposal: async (snapshotId, proposal) =>
      runTrial(catalogOf(await core.snapshot(snapshotId)), readProposal(proposal)),
  };
}
