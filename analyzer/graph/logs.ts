import { runOf, type Run } from '../logs/catalogue.ts';
import { isKind, isSameRef, KINDS, MCO_NAMESPACE, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { nodeNamed } from '../objects/cluster.ts';
import { nodeOf } from '../objects/node-of.ts';
import { readPod, type Pod } from '../objects/pod.ts';
import { readSelector, type Requirement } from '../objects/selectors.ts';
import { API_AUDIT, COLLECTOR } from '../snapshot/log-origin.ts';
import { objectAt } from '../text/json.ts';
import { Graph } from './graph.ts';
import { namespacesOfOperator, operatorsRunning } from './operators.ts';

export interface WrittenLog {
  /** The container or unit. Empty for a pod's log that does not say which of its containers wrote it. */
  program: string;
  source: string;
  run: Run;
  size: number;
  /** Set for a journal that all the nodes of a role share. */
  isShared?: true;
}

/** A pod's logs, or a node's journals. Empty files are included: they show that a log was asked for and did not come. */
export function logsWrittenBy(ref: ObjectRef, graph: Graph): WrittenLog[] {
  const byWriter = graph.once('logs by writer', () => {
    const logs = graph.reader.files().flatMap(({ source, size, origin }) => {
      if (!origin || origin.isPast || origin.program === COLLECTOR || origin.program === API_AUDIT) return [];
      const writer = origin.pod ? `${origin.namespace}/${origin.pod}` : (origin.node?.split('.')[0] ?? '');
      const run = origin.live ? 'current' : runOf(source) === 'rotated' ? 'rotated' : 'previous';
      return [{ writer, log: { program: origin.program, source, run, size } as const }];
    });
    return Map.groupBy(logs, ({ writer }) => writer);
  });
  const of = (writer: string): WrittenLog[] => (byWriter.get(writer) ?? []).map(({ log }) => log);
  if (isKind(ref, KINDS.pod)) return of(`${ref.namespace}/${ref.name}`);
  if (!isKind(ref, KINDS.node)) return [];
  const folder = nodeNamed(graph.cluster, ref.name)?.isMaster ? '/masters/' : '/workers/';
  const shared = of('').filter(({ source }) => source.includes(folder));
  return [...of(ref.name.split('.')[0] ?? ''), ...shared.map((log) => ({ ...log, isShared: true as const }))];
}

/** The pods of a workload or a Service, in the order in which `oc logs` prefers them: running, ready, restarted, old. */
export function podsBehind(ref: ObjectRef, graph: Graph): ObjectRef[] {
  const owned = graph.podsOf(ref).flatMap((pod) => graph.object(pod) ?? []);
  const object = graph.object(ref);
  // Its ReplicaSets may not have been collected.
  const selector = object && owned.length === 0 ? selectorOf(object) : [];
  const pods = (selector.length > 0 ? graph.matching(KINDS.pod, ref.namespace, selector) : owned).map(readPod);
  const standingOf = ({ node, phase, ready, total }: Pod): number =>
    (node ? 8 : 0) + 2 * ['Pending', 'Unknown', 'Running'].indexOf(phase) + Number(total > 0 && ready === total);
  return pods
    .sort((a, b) => standingOf(b) - standingOf(a) || b.restarts - a.restarts || (a.createdAt ?? 0) - (b.createdAt ?? 0))
    .map((pod) => pod.ref);
}

function selectorOf({ body }: KubeObject): Requirement[] {
  const stated = objectAt(body, 'spec', 'selector');
  return readSelector('matchLabels' in stated || 'matchExpressions' in stated ? stated : { matchLabels: stated });
}

/** The pod of one of the platform's DaemonSets on a node. */
export function daemonOn(node: string, daemonSet: string, namespace: string, graph: Graph): ObjectRef | undefined {
  const byNode = graph.once(`daemons ${namespace} ${daemonSet}`, () => {
    const pods = graph.filtered(KINDS.pod, (_, { name }) => name.startsWith(daemonSet), namespace);
    const ownerOf = (pod: ObjectRef): string =>
      graph.from(pod, 'owned-by')[0]?.to.name ?? pod.name.slice(0, pod.name.lastIndexOf('-'));
    const own = pods.filter(({ ref }) => ownerOf(ref) === daemonSet);
    return new Map(own.map((pod) => [nodeOf(pod), pod.ref]));
  });
  return byNode.get(node);
}

export function configDaemonOn(node: string, graph: Graph): ObjectRef | undefined {
  return daemonOn(node, 'machine-config-daemon', MCO_NAMESPACE, graph);
}

/** The pods in which a ClusterOperator's own program runs, as opposed to its operands. */
export function podsOfOperator(operator: ObjectRef, graph: Graph): ObjectRef[] {
  const object = graph.object(operator);
  return (object ? namespacesOfOperator(object) : [])
    .flatMap((namespace) => graph.refs(KINDS.pod, namespace))
    .filter(({ name }) => /-operator-|^machine-config-controller-/.test(name) && !name.includes('webhook'))
    .filter((pod) => operatorsRunning(pod, graph).some((other) => isSameRef(other, operator)));
}

export interface RelatedLog {
  label: string;
  source: string;
}

/** The logs to read about a node, which are its daemon's and its own, or about an operator. */
export function logsAbout(ref: ObjectRef, graph: Graph): RelatedLog[] {
  const isNode = isKind(ref, KINDS.node);
  const ofOperator = isKind(ref, KINDS.operator) ? podsOfOperator(ref, graph) : [];
  return (isNode ? [configDaemonOn(ref.name, graph) ?? [], ref].flat() : ofOperator)
    .flatMap((writer) => logsWrittenBy(writer, graph))
    .filter(({ program, size, isShared }) => size > 0 && !isShared && !program.startsWith('kube-rbac-proxy'))
    .map(({ program, run, source }) => ({ label: run === 'current' ? program : `${program} (earlier)`, source }));
}
