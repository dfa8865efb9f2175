import type { HoldingId } from '../../cluster/holdings.ts';
import type { Context, Sign } from '../observation.ts';
import { bootstrapConfigMissing, noProxyEmptyEtcdDomain, renderedConfigMissing } from './configs.ts';
import { nodeLostDuringUpdate, nodeNotReady, nodeWithoutCurrentConfig } from './nodes.ts';
import { poolNodeDegraded, poolPaused } from './pools.ts';
import { rolloutInProgress } from './rollout.ts';

export interface Check {
  /** It is reported as not checked when the snapshot lacks any of these. */
  needs: HoldingId[];
  run(context: Context): Sign[];
}

/** What a signature's `check` may name. Its prose stays in the signature's file. */
export const CHECKS = {
  'bootstrap-config-missing': { needs: ['nodes', 'version'], run: bootstrapConfigMissing },
  'no-proxy-empty-etcd-domain': { needs: ['proxy'], run: noProxyEmptyEtcdDomain },
  'node-lost-during-update': { needs: ['nodes'], run: nodeLostDuringUpdate },
  'node-not-ready': { needs: ['nodes'], run: nodeNotReady },
  'node-without-current-config': { needs: ['nodes'], run: nodeWithoutCurrentConfig },
  'pool-node-degraded': { needs: ['pools'], run: poolNodeDegraded },
  'pool-paused': { needs: ['pools'], run: poolPaused },
  'rendered-config-missing': { needs: ['configs'], run: renderedConfigMissing },
  'rollout-in-progress': { needs: ['operators'], run: rolloutInProgress },
  /** The engine runs this one itself, on whatever the other signatures leave. */
  unexplained: { needs: [], run: (): Sign[] => [] },
} satisfies Record<string, Check>;

export const CHECK_NAMES = Object.keys(CHECKS) as (keyof typeof CHECKS)[];
