import { isLocalhost } from '../../logs/hosts.ts';
import { KINDS, MCO } from '../../manifests/refs.ts';
import { conditionField, conditionOf } from '../../objects/conditions.ts';
import type { ClusterNode } from '../../objects/nodes.ts';
import type { Operator } from '../../objects/operators.ts';
import { minorOf, minorOfKubelet, supportedKubeletLag } from '../../objects/version.ts';
import { textAt } from '../../text/json.ts';
import { latest, MINUTE } from '../../text/time.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../sign.ts';
import { hostsNamedLocalhost } from './hosts.ts';

/** A younger step is told as part of the rollout. */
const ROUTINE_STEP = 30 * MINUTE;

/** The control plane's operators turn Degraded whenever a master reboots. These wait for longer than a reboot takes. */
function showsLongAbsence({ name, state }: Operator): boolean {
  return state === 'Unavailable' || (state === 'Degraded' && /^(?:machine-config|monitoring|network|dns)$/.test(name));
}

function notReadySign(node: ClusterNode, { cluster }: Context): Sign[] {
  const ready = conditionOf(node, 'Ready');
  if (!ready || node.ready) return [];
  const { field, text } = conditionField(ready);
  const cordon = node.cordoned
    ? [fieldEvidence(node, ['spec', 'unschedulable'], `true (${node.status})`, node.status)]
    : [];
  return [
    {
      values: { node: node.name },
      evidence: [fieldEvidence(node, field, text), ...cordon],
      since: ready.since,
      routine: node.cordoned && !cluster.operators.some(showsLongAbsence),
      ...(node.isMaster ? { severity: 'critical' as const } : {}),
    },
  ];
}

export function nodeNotReady(context: Context): Sign[] {
  return context.cluster.nodes
    .filter((node) => node.update.state !== 'Working')
    .flatMap((node) => notReadySign(node, context));
}

export function nodeLostDuringUpdate(context: Context): Sign[] {
  return context.cluster.nodes
    .filter((node) => node.update.state === 'Working')
    .flatMap((node) => notReadySign(node, context));
}

export function nodeWithoutCurrentConfig({ cluster, graph }: Context): Sign[] {
  return cluster.nodes
    .filter(({ update }) => update.desiredConfig && !update.currentConfig)
    .filter(({ ref }) => !graph.object(ref)?.partial)
    .map((node) => ({
      values: { node: node.name },
      evidence: [
        fieldEvidence(
          node,
          ['metadata', 'annotations'],
          `${MCO}/currentConfig is absent; desiredConfig is ${node.update.desiredConfig}`,
        ),
      ],
      since: node.createdAt,
    }));
}

/** The annotations carry no time. The cordon dates the step, or else the pool does for the first node to take it. */
export function nodeBetweenConfigs({ cluster }: Context): Sign[] {
  return cluster.nodes
    .filter(({ ready, update }) => ready && (update.phase === 'Draining' || update.phase === 'Updating'))
    .flatMap((node) => {
      const pool = cluster.pools.find(({ name }) => name === node.pool);
      const poolStart = pool?.state === 'Updating' && pool.counts.updated === 0 && conditionOf(pool, 'Updating')?.since;
      const since = node.cordonedSince ?? (poolStart || null);
      if (since === null || !cluster.collected || cluster.collected.at - since < ROUTINE_STEP) return [];
      const { currentConfig, desiredConfig, currentImage, desiredImage, phase } = node.update;
      const [step, current, desired] =
        currentConfig === desiredConfig && currentImage !== desiredImage
          ? ['Image', currentImage, desiredImage]
          : ['Config', currentConfig, desiredConfig];
      const text = `${desired || 'absent'} (current${step} is ${current || 'absent'})`;
      const evidence = [fieldEvidence(node, ['metadata', 'annotations', `${MCO}/desired${step}`], text, desired)];
      return [{ values: { node: node.name, phase: phase.toLowerCase() }, evidence, since }];
    });
}

/** A cordon that the daemon did not ask for uses up its pool's allowance of unavailable nodes. */
export function cordonStallsPool({ cluster }: Context): Sign[] {
  return cluster.pools
    .filter(({ state }) => state === 'Updating')
    .flatMap((pool) => {
      const nodes = cluster.nodes.filter((node) => node.pool === pool.name);
      if (!nodes.every(({ update }) => update.phase === 'Done' || update.phase === 'Queued')) return [];
      if (!nodes.some(({ update }) => update.phase === 'Queued')) return [];
      return nodes
        .filter(({ cordoned, ready }) => cordoned && ready)
        .map((node) => ({
          values: { node: node.name, pool: pool.name },
          evidence: [fieldEvidence(node, ['spec', 'unschedulable'], `true (${node.status})`, node.status)],
          since: latest([node.cordonedSince, conditionOf(pool, 'Updating')?.since ?? null]),
        }));
    });
}

/** One minor version behind is part of every upgrade, and more of an upgrade between EUS versions. */
export function kubeletSkew({ cluster }: Context): Sign[] {
  const apiServer = cluster.operators.find(({ name }) => name === 'kube-apiserver')?.version;
  const minor = minorOf(apiServer || (cluster.version?.activity === 'settled' ? cluster.version.version : ''));
  if (minor === null || minor < 4) return [];
  return cluster.nodes.flatMap((node): Sign[] => {
    const lag = minor - (minorOfKubelet(node.kubeletVersion) ?? minor);
    if (lag < 2) return [];
    const evidence = [fieldEvidence(node, ['status', 'nodeInfo', 'kubeletVersion'], node.kubeletVersion)];
    const severity = lag > supportedKubeletLag(minor) ? 'warning' : 'info';
    return [{ values: { node: node.name, lag: String(lag) }, evidence, since: null, severity }];
  });
}

export function nodeNamedLocalhost(context: Context): Sign[] {
  const { cluster, reader } = context;
  const ofNodes = cluster.nodes
    .filter(({ name }) => isLocalhost(name))
    .map((node) => fieldEvidence(node, ['metadata', 'name'], node.name));
  const ofRequests = reader.objects(KINDS.csr).flatMap((csr) => {
    const requestor = textAt(csr.body, 'spec', 'username');
    return isLocalhost(requestor.replace('system:node:', ''))
      ? [fieldEvidence(csr, ['spec', 'username'], requestor)]
      : [];
  });
  const ofObjects = [...ofNodes, ...ofRequests].map((evidence) => ({ values: {}, evidence: [evidence], since: null }));
  return [...ofObjects, ...hostsNamedLocalhost(context)];
}
