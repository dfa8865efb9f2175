import { KINDS, refTo } from '../../manifests/refs.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import { poolInConfigName } from '../../objects/configs.ts';
import type { ClusterNode } from '../../objects/nodes.ts';
import { textAt } from '../../text/json.ts';
import { valuesIn, type Values } from '../../text/template.ts';
import { unique } from '../../text/words.ts';
import type { Context } from '../context.ts';
import type { Sign } from '../sign.ts';
import { nodesOfFailingPods } from './etcd-health.ts';
import type { Outage } from './takes-down.ts';

export type Subject = Pick<Sign, 'values' | 'evidence'>;

interface Reach {
  /** Null if the snapshot does not tell. */
  reachesMaster: boolean | null;
  /** The finding's nodes that are masters, or may be. */
  nodes: string[];
}

/** An arbiter is no master, but runs a member of etcd. */
const ETCD_POOLS = ['master', 'arbiter'];

export function runsEtcd({ isMaster, roles }: ClusterNode): boolean {
  return isMaster || roles.includes('arbiter');
}

export function machineIsMaster({ reader }: Context, { name = '', namespace }: Values): boolean | null {
  const machine = reader.object(refTo(KINDS.machine, name, namespace));
  const role = textAt(machine?.body, 'metadata', 'labels', 'machine.openshift.io/cluster-api-machine-role');
  return role ? ETCD_POOLS.includes(role) : /master|control-plane/.test(name) || null;
}

/** Which masters a remedy would act on, for the subjects of its finding. */
export function reachOf(outage: Outage, command: string, subjects: Subject[], context: Context): Reach {
  const { cluster } = context;
  const pools = subjects.flatMap(({ values }) => values.pool ?? (poolInConfigName(values.config ?? '') || []));
  const byPools = pools.length > 0 ? pools.some((pool) => ETCD_POOLS.includes(pool)) : null;
  const hosts = subjects.flatMap((subject) => {
    const { values } = subject;
    const inCommand = valuesIn(command, values).filter((value) => nodeNamed(cluster, value));
    const isMachine = values.kind === 'machine';
    const names = isMachine ? [nodeOfMachine(context, values)] : [...nodesOf(outage, subject, context), ...inCommand];
    return names.map((name) => {
      const node = nodeNamed(cluster, name);
      const byRole = node?.roles.length ? runsEtcd(node) : null;
      return { name: node?.name ?? name, isMaster: byRole ?? (isMachine ? machineIsMaster(context, values) : byPools) };
    });
  });
  const nodes = unique(hosts.filter(({ isMaster }) => isMaster !== false).map(({ name }) => name));
  if (outage !== 'node' && outage !== 'pool') return { reachesMaster: true, nodes };
  const answers = hosts.map(({ isMaster }) => isMaster);
  // The finding may hold a report about the master pool that names no node.
  if (hosts.length === 0 || byPools) answers.push(byPools);
  return { reachesMaster: answers.includes(true) || (answers.includes(null) ? null : false), nodes };
}

function nodesOf(
  outage: Outage,
  { values: { node, podNode, pod, writer }, evidence }: Subject,
  { cluster }: Context,
): string[] {
  // Where a pod happens to run says nothing about the pools that a change reaches.
  const named = node ?? (outage === 'pool' ? undefined : podNode);
  if (named) return [named];
  // A refused eviction does not name its node, which is one of those that are being drained.
  if (outage === 'node' && evidence.some(({ text }) => text.includes('evicting pod')))
    return cluster.nodes.filter(({ update }) => update.drainPending).map(({ name }) => name);
  if (outage !== 'etcd-member') return [];
  const ofPod = /^etcd-(?!operator-|guard-)(.+)/.exec(pod ?? writer ?? '')?.[1];
  return ofPod ? [ofPod] : evidence.flatMap(({ text }) => nodesOfFailingPods(text));
}

function nodeOfMachine({ reader }: Context, { name = '', namespace }: Values): string {
  return textAt(reader.object(refTo(KINDS.machine, name, namespace))?.body, 'status', 'nodeRef', 'name') || name;
}
