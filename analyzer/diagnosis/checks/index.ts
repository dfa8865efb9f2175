import type { InventoryId } from '../../objects/inventory.ts';
import type { Context } from '../context.ts';
import { installStillWaiting } from '../install-logs.ts';
import type { Sign } from '../sign.ts';
import { certificateExpired, certificateExpiring, csrPending } from './certificates.ts';
import { bootstrapConfigMissing, noProxyEmptyEtcdDomain, renderedConfigMissing } from './configs.ts';
import { sourcesDisagree } from './contradictions.ts';
import { etcdMemberUnhealthy, etcdNearlyFull, etcdOutOfSpace, etcdSlow } from './etcd.ts';
import {
  agentValidationFailed,
  bootedKernelArguments,
  hostWithoutDefaultRoute,
  savedBootstrapDifference,
} from './hosts.ts';
import { machineFailed, machineStuckDeleting, machineWithoutNode } from './machines.ts';
import { operatorUnmanaged, overridesSet } from './management.ts';
import {
  cordonStallsPool,
  kubeletSkew,
  nodeBetweenConfigs,
  nodeLostDuringUpdate,
  nodeNamedLocalhost,
  nodeNotReady,
  nodeWithoutCurrentConfig,
} from './nodes.ts';
import { pastedNoise } from './noise.ts';
import { poolNodeDegraded, poolPaused } from './pools.ts';
import { rolloutInProgress } from './rollout.ts';
import { budgetAllowsNoEviction, podOutOfMemory, podStuckTerminating, webhookWithoutEndpoints } from './workloads.ts';

export interface Check {
  /** It is reported as not checked when the snapshot lacks any of these. */
  needs: InventoryId[];
  run(context: Context): Sign[];
}

/** What a signature's `check` may name. Its prose stays in the signature's file. */
export const CHECKS = {
  'agent-validation-failed': { needs: [], run: agentValidationFailed },
  'booted-kernel-arguments': { needs: [], run: bootedKernelArguments },
  'bootstrap-config-missing': { needs: ['nodes', 'version'], run: bootstrapConfigMissing },
  'budget-allows-no-eviction': { needs: ['budgets'], run: budgetAllowsNoEviction },
  'certificate-expired': { needs: ['secrets'], run: certificateExpired },
  'certificate-expiring': { needs: ['secrets'], run: certificateExpiring },
  'cordon-stalls-pool': { needs: ['nodes', 'pools'], run: cordonStallsPool },
  'csr-pending': { needs: ['csrs'], run: csrPending },
  'etcd-member-unhealthy': { needs: ['etcd'], run: etcdMemberUnhealthy },
  'etcd-nearly-full': { needs: ['etcd'], run: etcdNearlyFull },
  'etcd-out-of-space': { needs: ['etcd'], run: etcdOutOfSpace },
  'etcd-slow': { needs: ['etcd'], run: etcdSlow },
  'host-without-default-route': { needs: [], run: hostWithoutDefaultRoute },
  'install-still-waiting': { needs: [], run: installStillWaiting },
  'kubelet-skew': { needs: ['nodes', 'version'], run: kubeletSkew },
  'machine-failed': { needs: ['machines'], run: machineFailed },
  'machine-stuck-deleting': { needs: ['machines'], run: machineStuckDeleting },
  'machine-without-node': { needs: ['machines'], run: machineWithoutNode },
  'no-proxy-empty-etcd-domain': { needs: ['proxy'], run: noProxyEmptyEtcdDomain },
  'node-between-configs': { needs: ['nodes'], run: nodeBetweenConfigs },
  'node-lost-during-update': { needs: ['nodes'], run: nodeLostDuringUpdate },
  'node-named-localhost': { needs: ['nodes'], run: nodeNamedLocalhost },
  'node-not-ready': { needs: ['nodes'], run: nodeNotReady },
  'node-without-current-config': { needs: ['nodes'], run: nodeWithoutCurrentConfig },
  'operator-unmanaged': { needs: ['pods'], run: operatorUnmanaged },
  'overrides-set': { needs: ['version'], run: overridesSet },
  'pasted-noise': { needs: [], run: pastedNoise },
  'pod-out-of-memory': { needs: ['pods'], run: podOutOfMemory },
  'pod-stuck-terminating': { needs: ['pods'], run: podStuckTerminating },
  'pool-node-degraded': { needs: ['pools'], run: poolNodeDegraded },
  'pool-paused': { needs: ['pools'], run: poolPaused },
  'rendered-config-missing': { needs: ['configs'], run: renderedConfigMissing },
  'rollout-in-progress': { needs: ['operators'], run: rolloutInProgress },
  'saved-bootstrap-difference': { needs: [], run: savedBootstrapDifference },
  'sources-disagree': { needs: ['nodes'], run: sourcesDisagree },
  'webhook-without-endpoints': { needs: ['webhooks'], run: webhookWithoutEndpoints },
  // The engine runs these itself: the walk names its signatures by id, and the rest get what no signature knows.
  walk: { needs: [], run: (): Sign[] => [] },
  unexplained: { needs: [], run: (): Sign[] => [] },
  'unexplained-alert': { needs: ['alerts'], run: (): Sign[] => [] },
  'unexplained-state': { needs: [], run: (): Sign[] => [] },
} satisfies Record<string, Check>;

export const CHECK_NAMES = Object.keys(CHECKS) as (keyof typeof CHECKS)[];
