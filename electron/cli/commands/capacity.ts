import { InvalidArgumentError, Option, type Command } from 'commander';
import { pinOfCapacity } from '#analyzer/casework/answers.ts';
import { fullNodeName } from '#analyzer/objects/short-names.ts';
import {
  capacityLines,
  COLLECT_CAPACITY,
  describeCapacity,
  RESOURCES,
  TOP_CONSUMERS,
  type Resource,
} from '#analyzer/profile/capacity-text.ts';
import { ranked, type Capacity, type Consumer } from '#analyzer/profile/capacity.ts';
import { citationJson } from '../citation-json.ts';
import { PIN_OPTION, pinIfAsked, type PinOptions } from '../pinning.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { plain, printJson, printLines, tell } from '../terminal.ts';

interface CapacityOptions extends SnapshotOptions, PinOptions {
  node?: string;
  top: number;
  by: Resource;
  json?: boolean;
}

const NO_USAGE = {
  pods: null,
  cpuRequestsMillicores: null,
  cpuLimitsMillicores: null,
  memoryRequestsBytes: null,
  memoryLimitsBytes: null,
};

export function addCapacityCommand(program: Command): void {
  addSnapshotOptions(program.command('capacity'))
    .description('show what pods request of each node, and who requests most')
    .option('--node <name>', 'only this node and its pods; the end of its name will do')
    .option('--top <n>', 'how many consumers to list', parseCount, TOP_CONSUMERS)
    .addOption(new Option('--by <resource>', 'what to rank them by').choices(Object.keys(RESOURCES)).default('memory'))
    .option('--json', 'print JSON')
    .option(...PIN_OPTION)
    .action((options: CapacityOptions) =>
      withSnapshotParts(['health', 'casework'], options, async (id, { api }) => {
        const whole = await api.clusterCapacity(id, null);
        const capacity =
          options.node === undefined ? whole : await api.clusterCapacity(id, nodeNamed(whole, options.node));
        const lines = capacityLines(capacity, options.top, options.by);
        await pinIfAsked(api, id, options, () => pinOfCapacity(capacity, lines));
        if (options.json) return printJson(capacityJson(capacity, options));
        printLines(lines.map(plain));
        if (capacity.notCollected.length > 0) tell(`For the whole cluster, ask for: ${COLLECT_CAPACITY}`);
      }),
    );
}

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function nodeNamed({ nodes }: Capacity, wanted: string): string {
  const names = nodes.map(({ name }) => name);
  const name = fullNodeName(wanted, names);
  if (!names.includes(name)) throw new Error(`This snapshot has no node "${wanted}".`);
  return name;
}

/** Programs rely on this: fields may be added, but never renamed or removed. */
function capacityJson(capacity: Capacity, { top, by }: CapacityOptions): object {
  const { atLeast, hasPods, notCollected, missingNamespaces, nodes, namespaces, workloads, pods, unscheduled } =
    capacity;
  const topOf = (all: Consumer[]): object[] =>
    ranked(all, by)
      .slice(0, top)
      .map(({ ref: { kind, namespace, name }, ...usage }) => ({ kind, namespace, name, ...usage }));
  return {
    schema: 1,
    text: describeCapacity(capacity),
    atLeast,
    notCollected,
    missingNamespaces,
    nodes: nodes.map((node) => ({ ...node, ...(hasPods ? {} : NO_USAGE), evidence: citationJson(node.evidence) })),
    topNamespaces: topOf(namespaces),
    topWorkloads: topOf(workloads),
    topPods: topOf(pods),
    unscheduled: hasPods ? unscheduled : NO_USAGE,
  };
}
