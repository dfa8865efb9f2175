import type { Cluster } from '../objects/cluster.ts';
import { statusOf } from '../objects/conditions.ts';
import { isBetweenConfigs, type ClusterNode } from '../objects/nodes.ts';
import type { Pool } from '../objects/pools.ts';
import { counted, listed, unique } from '../text/words.ts';

/** What stands between a node and its pool's target config and image. */
export function waitingFor(node: ClusterNode, cluster: Pick<Cluster, 'nodes' | 'pools'>): string {
  const { phase, state, drainPending, currentConfig, desiredConfig } = node.update;
  const step = currentConfig === desiredConfig && isBetweenConfigs(node.update) ? 'OS image' : 'config';
  const pool = cluster.pools.find(({ name }) => name === node.pool);
  switch (phase) {
    case 'Degraded':
      if (state === 'Unreconcilable') return 'A config that it can apply: the daemon refused the desired one.';
      if (driftedPath(node)) return `${driftedPath(node)} on its disk to match its config again.`;
      if (configNotFound(node)) return `${configNotFound(node)}, which its daemon cannot find.`;
      return drainPending ? 'Its drain, which is failing.' : 'The daemon’s error to be resolved; it keeps retrying.';
    case 'Draining':
      return 'The controller to evict its pods.';
    case 'Rebooting':
      return 'The node to report again. It is not ready in the middle of an update, as during a reboot.';
    case 'Updating':
      return state === 'Working'
        ? `The daemon to finish applying the ${step}.`
        : `Its daemon to start on the desired ${step}.`;
    case 'Paused':
      return `Pool ${node.pool} to be unpaused.`;
    case 'Unknown':
      return 'Not known: the node shows no current or desired config.';
    case 'Done':
      if (pool?.layering?.targetImage === null)
        return 'Nothing that it was asked for. It has its pool’s target config; the pool’s newest image is not known.';
      return pool?.targetConfig
        ? 'Nothing: it is on its pool’s target.'
        : 'Nothing that it was asked for. Its target is not known.';
    case 'Queued': {
      const build = pool && waitingForBuild(node, pool, cluster.nodes);
      if (build) return build;
      const out = cluster.nodes.filter((other) => other.pool === node.pool && isUnavailable(other, pool));
      const budget = pool?.maxUnavailable ?? 1;
      if (out.length < budget) return 'The controller to pick it.';
      const names = out.map(({ name }) => (name === node.name ? 'this node' : name));
      const who = names.length > 3 ? `${names.length} nodes` : listed(names);
      return `Its turn. The pool allows ${counted(budget, 'node')} to be unavailable, and ${who} already ${out.length === 1 ? 'is' : 'are'}.`;
    }
  }
}

/** The controller picks no node of a layered pool until the image for the target config is built. */
function waitingForBuild(
  node: ClusterNode,
  { name, layering, targetConfig }: Pool,
  nodes: ClusterNode[],
): string | null {
  if (!layering || layering.build === 'done' || layering.targetImage === '') return null;
  if (layering.build === 'failed') return `The OS image of pool ${name}, whose build failed.`;
  if (layering.build === 'running') return `The OS image of pool ${name} to be built.`;
  const isBuilt =
    (layering.targetImage !== null && node.update.currentConfig === targetConfig) ||
    nodes.some(({ update }) => update.desiredConfig === targetConfig && update.desiredImage !== '');
  return isBuilt ? null : `The OS image of pool ${name}. This snapshot does not show whether it is built.`;
}

/** Such a node uses up its pool's budget, whether or not an update is the cause. */
function isUnavailable(node: ClusterNode, pool?: Pool): boolean {
  const { currentConfig, desiredConfig, state, phase } = node.update;
  const isImpaired = ['DiskPressure', 'NetworkUnavailable'].some((type) => /True|Unknown/.test(statusOf(node, type)));
  if (!node.ready || node.cordoned || isImpaired) return true;
  // One that failed on its way to an earlier target is simply given the new one.
  if (phase === 'Degraded') return currentConfig === desiredConfig || desiredConfig === pool?.targetConfig;
  return isBetweenConfigs(node.update) || state === 'Working';
}

/** "1a2b3c4d", or "1a2b3c4d → 5e6f7a8b" for a node between two layered images. */
export function describeImageStep({ update }: ClusterNode): string {
  const brief = (image: string): string => /@sha256:(\w{1,8})/.exec(image)?.[1] ?? (image || 'the release’s image');
  return unique([update.currentImage, update.desiredImage]).map(brief).join(' → ');
}

/** The file that a node's daemon found changed on its disk. */
export function driftedPath({ update }: ClusterNode): string | null {
  return /content mismatch for file:? \\*"?(\/[^\s":\\]*)/.exec(update.reason)?.[1] ?? null;
}

/** The config that a node's daemon says the cluster lacks. */
export function configNotFound({ update }: ClusterNode): string | undefined {
  return /(rendered-[\w.-]+-[0-9a-f]{32})\\*"? not found/.exec(update.reason)?.[1];
}
