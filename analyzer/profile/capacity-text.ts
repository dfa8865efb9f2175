import { formatCpu, formatMemory, readableQuantity } from '../objects/quantity.ts';
import { alignedRows, counted } from '../text/words.ts';
import { ranked, totalOf, type Capacity, type Consumer, type NodeCapacity, type Usage } from './capacity.ts';

export const COLLECT_CAPACITY = 'oc get nodes,pods -A -o yaml';
export const TOP_CONSUMERS = 10;

const BAR_LENGTH = 10;

export const RESOURCES = {
  cpu: {
    title: 'CPU',
    format: formatCpu,
    requests: 'cpuRequestsMillicores',
    limits: 'cpuLimitsMillicores',
    allocatable: 'cpuAllocatableMillicores',
  },
  memory: {
    title: 'Memory',
    format: formatMemory,
    requests: 'memoryRequestsBytes',
    limits: 'memoryLimitsBytes',
    allocatable: 'memoryAllocatableBytes',
  },
} as const;
export type Resource = keyof typeof RESOURCES;

/** Rounded down, as oc does. Null if the whole is not known. */
export function percentOf(part: number, whole: number | null): number | null {
  return whole ? Math.floor((part * 100) / whole) : null;
}

/** The answer in a sentence or two. */
export function describeCapacity({ nodes, hasPods, atLeast, unscheduled }: Capacity): string {
  if (!hasPods) return 'What pods request is not known.';
  const total = totalOf(nodes);
  const [cpu, memory] = Object.values(RESOURCES).map(({ format, requests, allocatable }) => {
    const sizes = nodes.map((node) => node[allocatable]);
    const whole = sizes.includes(null) ? 0 : sizes.reduce<number>((sum, size) => sum + (size ?? 0), 0);
    return format(total[requests]) + (whole ? ` of ${format(whole)} (${percentOf(total[requests], whole)}%)` : '');
  });
  const waiting = `CPU ${formatCpu(unscheduled.cpuRequestsMillicores)}, memory ${formatMemory(unscheduled.memoryRequestsBytes)}`;
  return [
    `Pods on ${counted(nodes.length, 'node')} request ${atLeast ? 'at least ' : ''}${cpu} of CPU and ${memory} of memory.`,
    ...(unscheduled.pods > 0 ? [`${counted(unscheduled.pods, 'pod has', 'pods have')} no node yet (${waiting}).`] : []),
  ].join(' ');
}

export function describeOtherResources({ otherResources }: NodeCapacity): [name: string, amount: string][] {
  return otherResources.map(({ name, requests, allocatable }) => [
    name,
    [requests, allocatable]
      .flatMap((amount) => (amount === null ? [] : readableQuantity(`${amount}`, name)))
      .join(' of '),
  ]);
}

export function capacityLines(capacity: Capacity, top = TOP_CONSUMERS, by: Resource = 'memory'): string[] {
  const { nodes, hasPods, atLeast, notCollected, namespaces, workloads, pods } = capacity;
  const consumers = (title: string, all: Consumer[]): string[] => {
    const rows = ranked(all, by)
      .slice(0, top)
      .map((consumer) => [nameOf(consumer), `${consumer.pods}`, ...figuresOf(consumer)]);
    const head = [`TOP ${title} BY ${by.toUpperCase()}`, 'PODS', 'CPU', 'CPU LIMITS', 'MEMORY', 'MEMORY LIMITS'];
    return rows.length > 0 ? ['', ...alignedRows([head, ...rows])] : [];
  };
  const requests = atLeast && hasPods ? 'REQUESTS, AT LEAST' : 'REQUESTS';
  const head = ['NODE', 'PODS', `CPU ${requests}`, 'LIMITS', `MEMORY ${requests}`, 'LIMITS', 'OTHER'];
  const hasOthers = nodes.some(({ otherResources }) => otherResources.length > 0);
  const table = [head, ...nodes.map((node) => rowOf(node, hasPods))].map((row) => (hasOthers ? row : row.slice(0, -1)));
  return [
    describeCapacity(capacity),
    ...notCollected,
    ...(nodes.length > 0 ? ['', ...alignedRows(table)] : []),
    ...consumers('NAMESPACES', namespaces),
    ...consumers('WORKLOADS', workloads),
    ...consumers('PODS', pods),
  ];
}

function nameOf({ ref: { kind, namespace, name } }: Consumer): string {
  return namespace ? `${namespace}/${name}${kind === 'Pod' ? '' : ` (${kind})`}` : name;
}

function figuresOf(usage: Usage): string[] {
  return Object.values(RESOURCES).flatMap(({ format, requests, limits }) => [
    format(usage[requests]),
    format(usage[limits]),
  ]);
}

function rowOf(node: NodeCapacity, hasPods: boolean): string[] {
  const cells = Object.values(RESOURCES).flatMap(({ format, requests, limits, allocatable }) => {
    const whole = node[allocatable];
    const of = whole === null ? '' : ` of ${format(whole)}`;
    if (!hasPods) return [`?${of}`, '?'];
    const percent = percentOf(node[requests], whole);
    const filled = Math.min(BAR_LENGTH, Math.round(((percent ?? 0) * BAR_LENGTH) / 100));
    const bar = percent === null ? '' : `${'█'.repeat(filled).padEnd(BAR_LENGTH, '░')} ${`${percent}%`.padStart(4)}  `;
    return [bar + format(node[requests]) + of, format(node[limits])];
  });
  const others = describeOtherResources(node).map((pair) => pair.join(' '));
  const pods = [hasPods ? node.pods : '?', node.podsAllocatable ?? []].flat().join('/');
  return [node.name, pods, ...cells, others.join(', ')];
}
