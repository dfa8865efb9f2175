import { KINDS } from '../manifests/refs.ts';
import { readPod, type Pod } from '../objects/pod.ts';
import { parseQuantity } from '../objects/quantity.ts';
import { textMapAt } from '../text/json.ts';
import { unique } from '../text/words.ts';
import { coverageOf, type Coverage } from './coverage.ts';
import type { Graph } from './graph.ts';
import { holdsRoom, requestOf } from './scheduling.ts';

/** By resource, in the scheduler's whole units: millicores, bytes or pieces. */
export type Amounts = Map<string, number>;

export interface LoadingPod {
  pod: Pod;
  /** With one of `pods`, so that a node's limit on their number is a resource like any other. */
  requests: Amounts;
}

/** What the pods of a snapshot ask of its nodes. */
export interface Load extends Coverage {
  /** By node; those that have none yet are under ''. */
  pods: Map<string, LoadingPod[]>;
  /** The pods that come from a table or a description, which do not show their requests. */
  unread: number;
}

export function loadOf(graph: Graph): Load {
  const all = graph.objects(KINDS.pod).map(readPod).filter(holdsRoom);
  const read = all.filter(({ partial }) => !partial).map((pod) => ({ pod, requests: requestsOf(pod) }));
  const pods = Map.groupBy(read, ({ pod }) => pod.node);
  const { isWhole, missing } = coverageOf(graph, KINDS.pod);
  // Every working node runs something, so a list with nothing for one was filtered.
  const isFiltered = graph.cluster.nodes.some(
    ({ name, ready }) => ready && !pods.get(name)?.some(({ pod }) => pod.phase === 'Running'),
  );
  const unread = all.length - read.length;
  return { pods, unread, missing, isWhole: isWhole && !isFiltered && unread === 0 };
}

/** Empty if the snapshot does not show it. */
export function allocatableOf(graph: Graph, node: string): Amounts {
  const body = graph.object({ ...KINDS.node, namespace: '', name: node })?.body;
  return new Map(
    Object.entries(textMapAt(body, 'status', 'allocatable')).flatMap(([resource, text]) => {
      const amount = parseQuantity(text);
      return amount === null ? [] : [[resource, inWholeUnits(amount, resource)]];
    }),
  );
}

export function sumOf(all: Amounts[]): Amounts {
  const sum: Amounts = new Map();
  for (const amounts of all)
    for (const [resource, amount] of amounts) sum.set(resource, (sum.get(resource) ?? 0) + amount);
  return sum;
}

/** Rounds up as Kubernetes does, but not for the error of a binary fraction. */
export function inWholeUnits(amount: number, resource: string): number {
  return Math.ceil(Number((resource === 'cpu' ? amount * 1000 : amount).toPrecision(15)));
}

function requestsOf(pod: Pod): Amounts {
  const named = pod.containers.flatMap(({ requests, limits }) => Object.keys({ ...requests, ...limits }));
  const asked = unique(['cpu', 'memory', ...named]).map(
    (resource) => [resource, inWholeUnits(requestOf(pod, resource), resource)] as const,
  );
  return new Map([...asked, ['pods', 1]]);
}
