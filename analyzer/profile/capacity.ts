import { holdsEveryNode } from '../graph/coverage.ts';
import type { Graph } from '../graph/graph.ts';
import { allocatableOf, inWholeUnits, loadOf, sumOf, type Load, type LoadingPod } from '../graph/load.ts';
import { limitOf } from '../graph/scheduling.ts';
import { KINDS, refKey, refTo, type ObjectRef } from '../manifests/refs.ts';
import { citeField, type Citation } from '../objects/citation.ts';
import { compareText, counted, listedBriefly, unique } from '../text/words.ts';

export interface Usage {
  pods: number;
  cpuRequestsMillicores: number;
  cpuLimitsMillicores: number;
  memoryRequestsBytes: number;
  memoryLimitsBytes: number;
}

/** A namespace, a workload or a pod. */
export interface Consumer extends Usage {
  ref: ObjectRef;
}

export interface PodConsumer extends Consumer {
  node: string;
  workload: ObjectRef;
}

export interface NodeCapacity extends Usage {
  name: string;
  roles: string[];
  /** As `oc get nodes` prints it; '' if only its pods name it. */
  status: string;
  /** Null where the snapshot does not show it. */
  cpuAllocatableMillicores: number | null;
  memoryAllocatableBytes: number | null;
  podsAllocatable: number | null;
  /** GPUs, huge pages and the like, where a pod asks for them. */
  otherResources: { name: string; requests: number; allocatable: number | null }[];
  evidence: Citation | null;
}

export interface Capacity {
  /** Set if pods may be missing, so that every sum is a lower bound. */
  atLeast: boolean;
  /** False if no pod shows its requests, so that the sums say nothing. */
  hasPods: boolean;
  notCollected: string[];
  missingNamespaces: string[];
  nodes: NodeCapacity[];
  /** Each with the greatest request of memory first. */
  namespaces: Consumer[];
  workloads: Consumer[];
  pods: PodConsumer[];
  /** What the pods that have no node yet ask for. */
  unscheduled: Usage;
}

/** What pods have reserved on each node. What they really use is in no snapshot. `only` narrows it to one node. */
export function readCapacity(graph: Graph, only: string | null = null): Capacity {
  const load = loadOf(graph);
  const podsOn = new Map([...load.pods].map(([node, pods]) => [node, pods.map((pod) => consumerOf(pod, graph))]));
  const known = new Map(graph.cluster.nodes.map((node) => [node.name, node]));
  const names = unique([...known.keys(), ...podsOn.keys()]).filter((name) => name && name === (only ?? name));
  const pods = names.flatMap((name) => podsOn.get(name) ?? []);
  const grouped = (ownerOf: (pod: PodConsumer) => ObjectRef): Consumer[] => {
    const owned = pods.map((pod) => ({ pod, owner: ownerOf(pod) }));
    return [...Map.groupBy(owned, ({ owner }) => refKey(owner)).values()].flatMap((group) =>
      group[0] ? { ref: group[0].owner, ...totalOf(group.map(({ pod }) => pod)) } : [],
    );
  };
  const nodes = names.sort(compareText).map((name): NodeCapacity => {
    const [node, allocatable] = [known.get(name), allocatableOf(graph, name)];
    const asked = sumOf((load.pods.get(name) ?? []).map(({ requests }) => requests));
    return {
      name,
      roles: node?.roles ?? [],
      status: node?.status ?? '',
      ...totalOf(podsOn.get(name) ?? []),
      cpuAllocatableMillicores: allocatable.get('cpu') ?? null,
      memoryAllocatableBytes: allocatable.get('memory') ?? null,
      podsAllocatable: allocatable.get('pods') ?? null,
      otherResources: [...asked]
        .filter(([resource, amount]) => amount > 0 && !['cpu', 'memory', 'pods'].includes(resource))
        .map(([resource, requests]) => ({ name: resource, requests, allocatable: allocatable.get(resource) ?? null })),
      evidence: node ? citeField(node, 'status', 'allocatable') : null,
    };
  });
  return {
    atLeast: !load.isWhole,
    hasPods: load.pods.size > 0,
    notCollected: gapsOf(load, nodes, holdsEveryNode(graph)),
    missingNamespaces: load.missing,
    nodes,
    namespaces: ranked(grouped(({ ref }) => refTo(KINDS.namespace, ref.namespace))),
    workloads: ranked(grouped(({ workload }) => workload)),
    pods: ranked(pods),
    unscheduled: totalOf((only === null && podsOn.get('')) || []),
  };
}

export function ranked<T extends Consumer>(consumers: T[], by: 'cpu' | 'memory' = 'memory'): T[] {
  const figure = by === 'cpu' ? 'cpuRequestsMillicores' : 'memoryRequestsBytes';
  return consumers.toSorted((a, b) => b[figure] - a[figure] || compareText(a.ref.name, b.ref.name));
}

export function totalOf(all: Usage[]): Usage {
  const sum = (figure: keyof Usage): number => all.reduce((total, usage) => total + usage[figure], 0);
  return {
    pods: sum('pods'),
    cpuRequestsMillicores: sum('cpuRequestsMillicores'),
    cpuLimitsMillicores: sum('cpuLimitsMillicores'),
    memoryRequestsBytes: sum('memoryRequestsBytes'),
    memoryLimitsBytes: sum('memoryLimitsBytes'),
  };
}

function consumerOf({ pod, requests }: LoadingPod, graph: Graph): PodConsumer {
  return {
    ref: pod.ref,
    node: pod.node,
    workload: graph.workloadOf(pod.ref),
    pods: 1,
    cpuRequestsMillicores: requests.get('cpu') ?? 0,
    cpuLimitsMillicores: inWholeUnits(limitOf(pod, 'cpu'), 'cpu'),
    memoryRequestsBytes: requests.get('memory') ?? 0,
    memoryLimitsBytes: inWholeUnits(limitOf(pod, 'memory'), 'memory'),
  };
}

function gapsOf({ pods, unread, isWhole, missing }: Load, nodes: NodeCapacity[], hasEveryNode: boolean): string[] {
  const namespaces = unique([...pods.values()].flat().map(({ pod }) => pod.ref.namespace));
  const unsized = nodes.filter(({ cpuAllocatableMillicores }) => cpuAllocatableMillicores === null);
  const leftOut = missing.length > 0 ? ` Those of ${listedBriefly(missing)} were not collected.` : '';
  return [
    pods.size === 0 && unread === 0 && 'No running pod was collected as YAML or JSON.',
    pods.size > 0 &&
      !isWhole &&
      `The snapshot holds running pods of ${counted(namespaces.length, 'namespace')}, and the cluster may have more.${leftOut}`,
    unread > 0 && `${counted(unread, 'pod comes', 'pods come')} from a table or a description, without requests.`,
    unsized.length > 0 &&
      `The allocatable resources of ${counted(unsized.length, 'node')} are not known: they are read from a node’s YAML or JSON only.`,
    unsized.length === 0 && !hasEveryNode && 'Some nodes may not have been collected.',
  ].filter((gap) => gap !== false);
}
