import { readEtcdState } from '../../health/etcd-members.ts';
import { nodeNamed, type Cluster } from '../../objects/cluster.ts';
import { failingConditions, statusOf } from '../../objects/conditions.ts';
import { unique } from '../../text/words.ts';
import type { Context } from '../context.ts';

/** What all sources together say of etcd. Where they differ, the worst counts. */
interface EtcdHealth {
  /** How many members there are, if a source says so. */
  size: number | null;
  /** The nodes whose members are out, and how many are, which may be more than are named. */
  out: string[];
  outCount: number;
  /** Whether etcd or its operator has accounted for every member. */
  isCounted: boolean;
  hasLostQuorum: boolean;
  /** The word of its operator and alerts. `restarting` is the rollout of a revision, member by member. */
  state: 'unavailable' | 'degraded' | 'restarting' | 'healthy' | 'unknown';
}

interface Count {
  size: number;
  available: number;
  out: string[];
}

const MEMBER_COUNT = /\b(\d+)(?: of (\d+))? members are available((?:, \S+ (?:is unhealthy|has not started))*)/g;
const FAILING_POD = /\bpods?\/etcd-([\w.-]+) container \\*"etcd\\*" is (?:waiting|terminated)/g;
const MEMBER_ALERT = /^etcd(?:MembersDown|InsufficientMembers|NoLeader)$/;
/** While any alarm is raised, etcdctl calls every member unhealthy, but only after it has answered through consensus. */
export const ANSWERED_WITH_ALARM = /^Active Alarm/;

const known = new WeakMap<Context, EtcdHealth>();

export function etcdHealthOf(context: Context): EtcdHealth {
  const health = known.get(context) ?? readHealth(context);
  known.set(context, health);
  return health;
}

/** The nodes whose etcd container this message of the operator reports as not running. */
export function nodesOfFailingPods(text: string): string[] {
  return [...text.matchAll(FAILING_POD)].map(([, node = '']) => node);
}

function readHealth(context: Context): EtcdHealth {
  const { cluster, pods, pastedLines } = context;
  const conditions = cluster.operators.find(({ name }) => name === 'etcd')?.conditions ?? [];
  // Degraded turns true only after some minutes, so the messages of healthy conditions count too.
  const reported = conditions.flatMap(({ message }) => countsIn(message));
  const probed = probedCount(context);
  // A pasted line may be old, so it can tell of trouble but not of health.
  const quoted = reported.length > 0 ? [] : pastedLines.flatMap(({ text }) => countsIn(text)).slice(-1);
  const counts = [...reported, ...(probed ? [probed] : []), ...quoted];
  const out = unique(
    [
      ...counts.flatMap((count) => count.out),
      ...failingConditions({ conditions }).flatMap(({ message }) => nodesOfFailingPods(message)),
      ...pods
        .filter(
          ({ ref, failing, containers, phase }) =>
            ref.namespace === 'openshift-etcd' &&
            (phase === 'Pending' ? containers : failing).some(({ name }) => name === 'etcd'),
        )
        .map(({ ref, node }) => node || ref.name.replace(/^etcd-/, '')),
    ].map((name) => nodeNamed(cluster, name)?.name ?? name),
  );
  const lacksMajority = ({ size, available }: Count): boolean => available <= size / 2;
  return {
    size: counts.length > 0 ? Math.max(...counts.map(({ size }) => size)) : null,
    out,
    outCount: Math.max(out.length, ...counts.map(({ size, available }) => size - available)),
    isCounted: reported.length > 0 || probed !== null,
    hasLostQuorum: probed ? lacksMajority(probed) : counts.some(lacksMajority),
    state: stateOf(context),
  };
}

function countsIn(text: string): Count[] {
  return [...text.matchAll(MEMBER_COUNT)].map(([, available, size = available, names = '']) => ({
    size: Number(size),
    available: Number(available),
    out: [...names.matchAll(/, (\S+)/g)].map(([, name = '']) => name),
  }));
}

/** From the health check in `etcd_info`. A member that it leaves out has not answered. */
function probedCount({ reader, cluster }: Context): Count | null {
  const { members } = readEtcdState(reader);
  if (members.every(({ isHealthy }) => isHealthy === null)) return null;
  const silent = members.filter(({ isHealthy, answer }) => !isHealthy && !ANSWERED_WITH_ALARM.test(answer));
  const unfit = members.filter(({ role, problems }) => role === 'Learner' || problems.includes('Alarm CORRUPT'));
  return {
    size: members.length,
    available: members.length - silent.length,
    out: [...silent, ...unfit].flatMap(({ name }) => (name.includes('://') ? (nodeAt(name, cluster) ?? []) : name)),
  };
}

export function nodeAt(endpoint: string, { nodes }: Cluster): string | undefined {
  const address = endpoint.replace(/^https?:\/\/\[?|\]?:\d+$/g, '');
  return nodes.find(({ internalIp }) => internalIp === address)?.name;
}

function stateOf({ cluster, statements }: Context): EtcdHealth['state'] {
  const operator = cluster.operators.find(({ name }) => name === 'etcd') ?? { conditions: [] };
  const is = (type: string, status: string): boolean => statusOf(operator, type) === status;
  if (is('Available', 'False')) return 'unavailable';
  if (is('Progressing', 'True')) return 'restarting';
  if (is('Degraded', 'True') || statements.some(({ values }) => MEMBER_ALERT.test(values.alert ?? '')))
    return 'degraded';
  return is('Available', 'True') && is('Degraded', 'False') ? 'healthy' : 'unknown';
}
