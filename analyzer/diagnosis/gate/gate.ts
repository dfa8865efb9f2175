import { KINDS, MCO, refTo } from '../../manifests/refs.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import { isDown, type ClusterNode } from '../../objects/nodes.ts';
import { textAt } from '../../text/json.ts';
import { fillCommand } from '../../text/template.ts';
import { counted, listed } from '../../text/words.ts';
import type { Context } from '../context.ts';
import { combined } from '../facts.ts';
import type { Remedy, Verdict } from '../finding.ts';
import { situationOf } from '../situation/situation.ts';
import { etcdHealthOf } from './etcd-health.ts';
import { reachOf, runsEtcd, type Subject } from './reach.ts';
import type { Outage } from './takes-down.ts';

// The one check of every remedy that can take a master or a member of etcd down. See docs/signatures.md.

export interface Gate {
  /** False only if the remedy is known to leave the masters alone. */
  applies: boolean;
  preconditions: Remedy['preconditions'];
  /** Commands that check them on the live cluster. */
  checks: string[];
}

interface Answer {
  verdict: Verdict;
  /** What stands in the way. */
  but?: string;
}

const MET: Answer = { verdict: 'met' };
const UNKNOWN: Answer = { verdict: 'unknown' };
const refused = (but: string): Answer => ({ verdict: 'not-met', but });

/** The fewest members that can spare one. */
const FAULT_TOLERANT = 3;
const SIZE_OF_TOPOLOGY = new Map([
  ['SingleReplica', 1],
  ['DualReplica', 2],
  ['External', 0],
]);

const SHOW_MASTERS = 'oc get nodes -l node-role.kubernetes.io/master';
const annotation = (name: string): string => `.metadata.annotations.${MCO.replaceAll('.', '\\.')}/${name}`;
const SHOW_CONFIGS = `${SHOW_MASTERS} -o 'custom-columns=NAME:.metadata.name,CURRENT:${annotation('currentConfig')},DESIRED:${annotation('desiredConfig')}'`;
const SHOW_MEMBERS = 'oc -n openshift-etcd exec etcd-{{master}} -c etcdctl -- etcdctl endpoint health -w table';
const SHOW_MEMBERS_WITHOUT_API = `ssh core@{{master}} 'sudo crictl exec $(sudo crictl ps -q --name etcdctl) etcdctl endpoint health -w table'`;

export function gateOf(outage: Outage, command: string, subjects: Subject[], context: Context): Gate {
  const { reachesMaster, nodes } = reachOf(outage, command, subjects, context);
  const size = sizeOf(context);
  if (reachesMaster === false || (size.planned === 0 && outage !== 'etcd'))
    return { applies: false, preconditions: [{ text: 'it takes no master down', verdict: 'met' }], checks: [] };

  const { out } = etcdHealthOf(context);
  const sound = context.cluster.nodes.filter((node) => node.isMaster && node.ready && !out.includes(node.name));
  const master = (sound.find(({ name }) => !nodes.includes(name)) ?? sound[0])?.name;
  if (outage === 'etcd') {
    const preconditions = [worded('etcd has lost its quorum', [quorumIsLost(context)])];
    return { applies: true, preconditions, checks: [fillCommand(SHOW_MEMBERS_WITHOUT_API, { master })] };
  }

  const [masters, members] = answersOn(outage, nodes, context);
  const unless = reachesMaster ? '' : 'it takes no master down, or ';
  const other = outage === 'node' || outage === 'etcd-member' ? 'the other' : 'all';
  const acceptsOutage = outage !== 'etcd-member' && size.isSmallByPlan;
  const ofMasters = `${other} masters are Ready, and ${other === 'all' && nodes.length > 0 ? 'no other' : 'none'} is cordoned or between configs`;
  const ofMembers = acceptsOutage
    ? `there is a fresh etcd backup, and the whole cluster may stop meanwhile, since etcd has only ${counted(size.members ?? 1, 'member')}`
    : `${other} etcd members are healthy, and keep their quorum with one member out`;
  return {
    applies: true,
    preconditions: [
      ...(size.members === 1 && size.isSmallByPlan ? [] : [worded(unless + ofMasters, masters)]),
      worded(unless + ofMembers, members),
    ],
    checks:
      situationOf(context).api === 'down'
        ? [fillCommand(SHOW_MEMBERS_WITHOUT_API, { master })]
        : [SHOW_MASTERS, SHOW_CONFIGS, 'oc get clusteroperator etcd', fillCommand(SHOW_MEMBERS, { master })],
  };
}

/** With one or two members, none can be replaced: those that remain are no majority. */
export function isTooSmallToReplaceMember(context: Context): boolean {
  const { members } = sizeOf(context);
  return members !== null && members > 0 && members < FAULT_TOLERANT;
}

function worded(text: string, answers: Answer[]): Gate['preconditions'][number] {
  const verdict = combined(answers.map((answer) => answer.verdict));
  const but = answers.find((answer) => answer.verdict === verdict && answer.but)?.but;
  return { text: but ? `${text}, but ${but}` : text, verdict };
}

function answersOn(outage: Outage, nodes: string[], context: Context): [masters: Answer[], members: Answer[]] {
  // A pool waits for a node that is cordoned or between configs, and the remedy is what frees it.
  if (outage === 'pool' || outage === 'masters')
    return [[mastersAreSettled(undefined, nodes, context)], [membersAreHealthy(outage, undefined, context)]];
  // The member that is out is most likely the one meant, though nothing shows it.
  const isGuess = outage === 'etcd-member' && nodes.length === 0;
  const targets = nodes.length > 0 ? nodes : [isGuess ? likelyMember(context) : undefined];
  const doubt = isGuess && targets[0] ? [UNKNOWN] : [];
  const together = outage === 'etcd-member' && nodes.length > 1 ? [refused(`${listed(nodes)} are all affected`)] : [];
  return [
    [...targets.map((target) => mastersAreSettled(target, [], context)), ...doubt],
    [...together, ...targets.map((target) => membersAreHealthy(outage, target, context)), ...doubt],
  ];
}

function likelyMember(context: Context): string | undefined {
  return etcdHealthOf(context).out[0] ?? context.cluster.nodes.find((node) => runsEtcd(node) && isDown(node))?.name;
}

function sizeOf(context: Context): { members: number | null; planned: number | null; isSmallByPlan: boolean } {
  const { cluster, reader } = context;
  const infrastructure = reader.object(refTo(KINDS.infrastructure, 'cluster'))?.body;
  const topology = textAt(infrastructure, 'status', 'controlPlaneTopology');
  const planned = topology ? (SIZE_OF_TOPOLOGY.get(topology) ?? FAULT_TOLERANT) : null;
  const listedHosts = cluster.nodes.filter(runsEtcd).length;
  const inPools = cluster.pools
    .filter(({ name }) => name === 'master' || name === 'arbiter')
    .reduce((sum, { counts }) => sum + counts.machines, 0);
  // Fewer than three nodes may be a selection.
  const hosts = listedHosts >= FAULT_TOLERANT ? Math.max(listedHosts, inPools) : inPools || planned;
  const members = etcdHealthOf(context).size ?? hosts;
  // Without the topology, only a cluster that shows no second master is taken to be built that small.
  const intended = planned ?? (Math.max(listedHosts, inPools) > 1 ? FAULT_TOLERANT : 1);
  const isSmallByPlan = members === intended && intended < FAULT_TOLERANT;
  return { members, planned, isSmallByPlan };
}

function mastersAreSettled(target: string | undefined, awaited: string[], context: Context): Answer {
  const { nodes, pools } = context.cluster;
  const masters = nodes.filter(runsEtcd);
  const others = masters.filter(({ name }) => name !== target);
  const troubles = others.flatMap((node) => {
    const trouble = isDown(node) ? 'not Ready' : awaited.includes(node.name) ? null : unsettled(node);
    return trouble ? [`${node.name} is ${trouble}`] : [];
  });
  if (troubles.length > 0) return refused(listed(troubles));
  const pool = pools.find(({ name }) => name === 'master');
  // A table of nodes lacks the annotations that show an update.
  const isShown = ({ ready, update }: ClusterNode): boolean =>
    ready && (update.phase !== 'Unknown' || pool?.state === 'Updated');
  const expected = sizeOf(context).members ?? FAULT_TOLERANT;
  if (others.length < expected - (target ? 1 : 0) || !others.every(isShown)) return UNKNOWN;
  const isHeldUp = masters.some((node) => node.update.phase === 'Degraded' || isDown(node) || unsettled(node));
  const next = others.find(({ update }) => update.phase === 'Queued');
  return target && next && !isHeldUp ? refused(`${next.name} is about to be updated`) : MET;
}

function unsettled({ cordoned, update }: ClusterNode): string | null {
  const { currentConfig, desiredConfig, drainPending, phase } = update;
  const isMoving = drainPending || phase === 'Updating' || phase === 'Rebooting';
  const isBetween = isMoving || (currentConfig !== '' && desiredConfig !== '' && currentConfig !== desiredConfig);
  return cordoned ? 'cordoned' : isBetween ? 'between configs' : null;
}

function membersAreHealthy(outage: Outage, target: string | undefined, context: Context): Answer {
  const { out, outCount, isCounted, hasLostQuorum, state } = etcdHealthOf(context);
  const { members, isSmallByPlan } = sizeOf(context);
  const isReplacement = outage === 'etcd-member';
  const isTargetOut = target !== undefined && out.includes(target);
  const othersOut = out.filter((name) => name !== target);

  if (hasLostQuorum && members !== 1) return refused('etcd has lost its quorum');
  if (othersOut.length > 0) return refused(`the member is out on ${listed(othersOut)}`);
  if (outCount > (isTargetOut || isReplacement ? 1 : 0)) return refused(`${outCount} of ${members} are out`);
  if (members !== null && members < FAULT_TOLERANT)
    return isSmallByPlan && !isReplacement ? UNKNOWN : refused(`etcd has only ${counted(members, 'member')}`);
  if (state === 'unavailable') return refused('its operator is unavailable');

  const node = nodeNamed(context.cluster, target);
  // A member that is out already accounts for the operator's trouble, and holds up its rollout.
  if (isTargetOut || isReplacement || (node && isDown(node))) {
    if (outCount > 0 && !isTargetOut) return UNKNOWN;
  } else if (state === 'restarting') return refused('its operator is restarting the members');
  else if (state === 'degraded')
    return isCounted ? { verdict: 'unknown', but: 'etcd reports other trouble' } : refused('etcd is degraded');
  return members !== null && (isCounted || state === 'healthy') ? MET : UNKNOWN;
}

function quorumIsLost(context: Context): Answer {
  const { hasLostQuorum, isCounted, state } = etcdHealthOf(context);
  if (hasLostQuorum) return MET;
  // Any one member's failure ends such a quorum, and with it the operator's reports.
  if (isTooSmallToReplaceMember(context)) return UNKNOWN;
  return (isCounted && state !== 'unavailable') || state === 'healthy' ? refused('a majority works') : UNKNOWN;
}
