import { isKind, isSameRef, KINDS, refKey, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { HEALTH_ORDER } from '../objects/conditions.ts';
import { qualified } from '../objects/names.ts';
import { formatSelector } from '../objects/selectors.ts';
import { textAt, valueAt } from '../text/json.ts';
import type { Edge, EdgeType, Presence } from './edge.ts';
import { Graph } from './graph.ts';
import { configDaemonOn } from './logs.ts';
import { namespacesOfOperator, operatorsRunning } from './operators.ts';
import { podSelectorOf, RELATIONS } from './relations.ts';

export interface Neighbour {
  /** How it relates, such as "Current config". */
  role: string;
  ref: ObjectRef;
  presence: Presence;
}

/** Objects of one kind that an object runs, selects or owns. */
export interface Dependants {
  title: string;
  kind: Kind;
  refs: ObjectRef[];
  /** Set if a filter of the kind's table lists the same. */
  filter?: { namespace?: string; node?: string; labels?: string };
}

const OUTWARD: EdgeType[] = ['owned-by', 'runs-on', 'references', 'needs', 'admitted-by', 'selects', 'manages'];
/** An operator that lists a whole kind would bury all else. */
const MOST_OF_A_KIND = 20;
const INWARD: EdgeType[] = ['selects', 'references', 'needs', 'manages'];

/** What an object names or is named by. Pods, which can be many, are among its dependants instead. */
export function neighboursOf(ref: ObjectRef, graph: Graph): Neighbour[] {
  return neighboursBySide(ref, graph).flat();
}

/** What it depends on, and what depends on it. */
export function neighboursBySide(ref: ObjectRef, graph: Graph): [Neighbour[], Neighbour[]] {
  const outward = OUTWARD.flatMap((type) => graph.from(ref, type))
    .filter(
      ({ type, to, wholesale }) =>
        !(type === 'selects' && isKind(to, KINDS.pod)) && !(wholesale && graph.refs(to).length > MOST_OF_A_KIND),
    )
    .map(({ role, to }) => ({ role, ref: to }));
  const inward = INWARD.flatMap((type) => graph.to(ref, type))
    .filter(
      ({ from, wholesale }) => !wholesale && (!isKind(from, KINDS.pod) || isSameRef(graph.workloadOf(from), from)),
    )
    .map((edge) => ({ role: inverseRole(edge), ref: edge.from }));
  const daemon = isKind(ref, KINDS.node) ? configDaemonOn(ref.name, graph) : undefined;
  const keyOf = ({ role, ref }: Omit<Neighbour, 'presence'>): string => `${role} ${refKey(ref)}`;
  const seen = new Set<string>();
  const distinct = (side: Omit<Neighbour, 'presence'>[]): Neighbour[] =>
    side
      .filter((neighbour) => !seen.has(keyOf(neighbour)) && seen.add(keyOf(neighbour)))
      .map((neighbour) => ({ ...neighbour, presence: graph.presence(neighbour.ref) }));
  return [distinct(outward), distinct([...inward, ...(daemon ? [{ role: 'Config daemon', ref: daemon }] : [])])];
}

function inverseRole({ type, role, from, to }: Edge): string {
  if (type === 'references' && isKind(to, KINDS.config)) return `${role} of`;
  if (type === 'selects')
    return isKind(from, KINDS.pool) ? (isKind(to, KINDS.node) ? 'Pool' : 'Merged into') : from.kind;
  return RELATIONS[type].inverse;
}

export function dependantsOf(object: KubeObject, graph: Graph): Dependants[] {
  const { ref } = object;
  const pods = (refs: ObjectRef[], filter?: Dependants['filter']): Dependants => ({
    title: 'Pods',
    kind: KINDS.pod,
    refs,
    filter,
  });
  const sources = (type: EdgeType, kind: Kind): ObjectRef[] => graph.to(ref, type, [kind]).map(({ from }) => from);
  if (isKind(ref, KINDS.node)) {
    const filter = { node: ref.name };
    const requests = { title: 'CSRs', kind: KINDS.csr, refs: sources('runs-on', KINDS.csr), filter };
    return [pods(sources('runs-on', KINDS.pod), filter), requests];
  }
  if (isKind(ref, KINDS.operator)) {
    const all = namespacesOfOperator(object).flatMap((namespace) => graph.refs(KINDS.pod, namespace));
    return [pods(all.filter((pod) => operatorsRunning(pod, graph).some((other) => isSameRef(other, ref))))];
  }
  if (isKind(ref, KINDS.namespace)) return [pods(graph.refs(KINDS.pod, ref.name), { namespace: ref.name })];

  const selection = podSelectorOf(object);
  const stated = selection && valueAt(object.body, ...selection.field);
  const labels = formatSelector(isKind(ref, KINDS.service) ? { matchLabels: stated } : stated);
  const selected = graph.from(ref, 'selects').map(({ to }) => to);
  const admitted = graph.to(ref, 'admitted-by').map(({ from }) => from);
  const running = [...(ref.namespace ? graph.podsOf(ref) : []), ...admitted];
  // The uid tells it from an earlier object of the same name.
  const isOfNamesake = ({ from, field }: Edge): boolean => {
    const uids = [textAt(graph.object(from)?.body, ...(field ?? []), 'uid'), textAt(object.body, 'metadata', 'uid')];
    return !uids.includes('') && uids[0] !== uids[1];
  };
  const owned = Map.groupBy(
    graph
      .to(ref, 'owned-by')
      .flatMap((edge) => (isKind(edge.from, KINDS.pod) || isOfNamesake(edge) ? [] : [edge.from])),
    (child) => qualified(child.kind, child),
  );
  return [
    ...(selection ? [pods(selected, { namespace: ref.namespace, labels })] : []),
    ...(running.length > 0 ? [pods(running)] : []),
    ...[...owned.values()].flatMap((refs) =>
      refs.slice(0, 1).map(({ group, kind }) => ({ title: `Owns: ${kind}`, kind: { group, kind }, refs })),
    ),
  ];
}

/** Which events concern an object. An operator reports what it does on its own Deployment. */
export function eventSubjectsOf(ref: ObjectRef, graph: Graph): ObjectRef[] {
  const deployments = graph
    .from(ref, 'manages')
    .flatMap(({ to }) => (isKind(to, KINDS.deployment) && to.name.endsWith('operator') ? [to] : []));
  return [ref, ...deployments];
}

/** What has done its work comes last. Among an operator's pods, its own says most. */
export function worstFirst(objects: KubeObject[], graph: Graph): KubeObject[] {
  const weightOf = (object: KubeObject): number => {
    const { health, state } = graph.standing(object);
    return (
      4 * HEALTH_ORDER[health] + 2 * Number(state === 'Completed') + Number(!object.ref.name.includes('-operator-'))
    );
  };
  return objects.toSorted((a, b) => weightOf(a) - weightOf(b));
}
