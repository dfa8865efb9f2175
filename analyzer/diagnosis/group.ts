import { hashOf } from '../logs/shape.ts';
import { isKind, KINDS, refTo, uniqueRefs } from '../manifests/refs.ts';
import { nodeNamed, type Cluster } from '../objects/cluster.ts';
import { poolInConfigName } from '../objects/configs.ts';
import { isEventKind } from '../objects/events.ts';
import { templateField } from '../objects/workload.ts';
import { earliest } from '../text/time.ts';
import { unique } from '../text/words.ts';
import { givesItsReason, type Draft, type JudgedObservation } from './observation.ts';
import { borrowsSubject } from './paste/rules.ts';

const STATUS_ORDER = ['current', 'passing', 'history'] as const;
const ORIGIN_ORDER = ['object', 'log', 'report'] as const;
/** What the walk found comes first, unless it only adds to what a signature saw. */
const placeOf = ({ found, isLed, detail }: JudgedObservation): number => (detail ? 2 : found ? (isLed ? 1 : -1) : 0);

/** One failure on many nodes is one finding, unless the signature's `per` values differ. */
export function groupObservations(observations: JudgedObservation[], cluster: Cluster): Draft[] {
  const subjectOf = ({ signature, values }: JudgedObservation): string =>
    signature.per.flatMap((name) => values[name] || []).join('/');
  const named = new Map(observations.filter(subjectOf).map((seen) => [seen.signature, subjectOf(seen)]));
  const pods = Map.groupBy(
    observations.filter((seen) => seen.values.pod && subjectOf(seen)),
    ({ signature }) => signature,
  );
  // An operator repeats what its pod says, and names that pod.
  const quotedSubject = ({ signature, evidence }: JudgedObservation): string | undefined => {
    const quoted = pods
      .get(signature)
      ?.find(({ values: { pod } }) => evidence.some(({ text }) => text.includes(`"${pod}"`)));
    return quoted && subjectOf(quoted);
  };
  const groups = Map.groupBy(observations, (seen) => {
    const subject = subjectOf(seen) || quotedSubject(seen) || (borrowsSubject(seen) && named.get(seen.signature));
    return `${seen.signature.id}:${subject || 'cluster'}`;
  });
  const drafts = [...groups]
    .flatMap(([id, group]) => splitByCause(id, group))
    .flatMap(([id, group]) => draftOf(id, group, cluster) ?? []);
  // What is happening now need not be told as history too.
  const active = new Set(drafts.filter(({ status }) => status !== 'history').map(({ signature }) => signature));
  return drafts.filter(({ status, signature }) => status !== 'history' || !active.has(signature));
}

/** Independent failures stay apart. The largest keeps the plain id, and the others add a hash of their cause. */
function splitByCause(id: string, group: JudgedObservation[]): [id: string, group: JudgedObservation[]][] {
  const hasOwnTrouble = ({ about, status }: JudgedObservation): boolean =>
    status !== 'history' && about !== undefined && templateField(about) !== null;
  const parts = Map.groupBy(
    group,
    (seen) => seen.root ?? (hasOwnTrouble(seen) && !givesItsReason(seen.signature) ? '' : null),
  );
  const loose = parts.get(null) ?? [];
  parts.delete(null);
  const [largest = [], ...others] = [...parts.values()].sort((a, b) => b.length - a.length);
  const nameOf = ([first]: JudgedObservation[]): string =>
    first?.root ? hashOf(first.root).toString(36) : 'unexplained';
  return [
    [id, [...largest, ...loose]],
    ...others.map((part): [string, JudgedObservation[]] => [`${id}@${nameOf(part)}`, part]),
  ];
}

function draftOf(id: string, group: JudgedObservation[], cluster: Cluster): Draft | null {
  const status = STATUS_ORDER.find((candidate) => group.some((observation) => observation.status === candidate));
  // An object's own condition dates a failure better than a log, which may have been rotated a minute ago.
  const observations = group
    .filter(
      (observation) =>
        observation.status === status || (observation.status === 'passing' && observation.origin === 'log'),
    )
    .sort(
      (a, b) =>
        placeOf(a) - placeOf(b) ||
        ORIGIN_ORDER.indexOf(a.origin) - ORIGIN_ORDER.indexOf(b.origin) ||
        (b.lastSeen ?? 0) - (a.lastSeen ?? 0),
    );
  const [first] = observations;
  if (!first || !status) return null;

  const named = (name: string): string[] => unique(observations.flatMap(({ values }) => values[name] ?? []));
  const [nodes, operators, pods] = [named('node'), named('operator'), named('pod')];
  const pools = unique([
    ...named('pool'),
    ...nodes.flatMap((node) => nodeNamed(cluster, node)?.pool || []),
    ...named('config').flatMap((name) => poolInConfigName(name) || []),
  ]);
  const speakers = observations
    .filter(({ origin }) => origin === 'object')
    .flatMap(({ evidence, found, about }) =>
      found && about ? [found.culprit, about] : evidence.flatMap(({ object }) => object ?? []),
    );
  const objects = uniqueRefs([
    ...nodes.map((name) => refTo(KINDS.node, name)),
    ...pools.map((name) => refTo(KINDS.pool, name)),
    ...operators.map((name) => refTo(KINDS.operator, name)),
    ...named('config').map((name) => refTo(KINDS.config, name)),
    ...speakers.filter((ref) => !isKind(ref, KINDS.node) && !isEventKind(ref)),
  ]);
  const since = earliest(observations.map((observation) => observation.since));
  return {
    id,
    signature: first.signature,
    observations,
    status,
    since,
    nodes,
    pools,
    operators,
    pods,
    objects,
    link: null,
  };
}
