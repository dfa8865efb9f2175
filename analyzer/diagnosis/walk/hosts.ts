import { Graph } from '../../graph/graph.ts';
import { describeFullness, FULL, fullnessOf, holdsNodeData, NEARLY_FULL } from '../../hosts/file-systems.ts';
import type { Stated } from '../../hosts/host-files.ts';
import { hostFactsOf, hostNames, type HostFacts } from '../../hosts/hosts.ts';
import { isShortOfMemory } from '../../hosts/topics.ts';
import { KINDS, refTo } from '../../manifests/refs.ts';
import { readConditions, statusOf } from '../../objects/conditions.ts';
import { formatMemory } from '../../objects/quantity.ts';
import { quote } from '../../text/excerpt.ts';
import { DAY, HOUR } from '../../text/time.ts';
import { fieldEvidence, lineEvidence } from '../sign.ts';
import { FAILS_ITS_PODS, type Survey, type Trouble } from '../survey.ts';
import type { Answers, Cause, Mechanism } from './answer.ts';

/** The units without which a host cannot be a node, in the order in which they start. */
const VITAL_UNITS: [name: string, mechanism: Mechanism][] = [
  ['ovs-configuration.service', 'ovs-configuration-failed'],
  ['crio.service', 'node-runtime-down'],
  ['kubelet.service', 'kubelet-failed-to-start'],
];
const NO_ROOM = 99;
const HAS_A_FAULT = 'Has a fault on its host';

/** A sosreport may come without any object. Its host then stands in for the node. */
export function addFaultyHosts(survey: Survey): void {
  const { graph } = survey;
  if (graph.cluster.nodes.length > 0) return;
  for (const name of hostNames(graph)) {
    const standing = { health: 'bad' as const, state: HAS_A_FAULT, since: null, complaints: [] };
    const node = { ref: refTo(KINDS.node, name), source: '', body: {}, partial: true as const, standing, since: null };
    const [fault] = [...hostFaults(node, graph), ...failedUnits(node, graph)];
    if (fault && !survey.at(node.ref)) survey.add({ ...node, source: fault.evidence[0]?.source ?? '' }, standing);
  }
}

/** What a node's own files show, if it accounts for the state that the node is in. */
export function* hostFaults(trouble: Trouble, graph: Graph): Answers<Cause> {
  const { fileSystems, memory, routes, bonds } = factsDuring(trouble, graph) ?? {};
  const { name } = trouble.ref;
  const disk = fileSystems?.find(holdsNodeData);
  const fullness = disk ? fullnessOf(disk) : 0;
  const isExhausted = fullness >= NO_ROOM && (isDown(trouble) || trouble.standing.state === FAILS_ITS_PODS);
  // A disk that is merely short of room makes the kubelet evict pods, but does not stop it.
  const isPressed =
    trouble.standing.state === HAS_A_FAULT
      ? fullness >= FULL
      : fullness >= NEARLY_FULL && statusIn(trouble, 'DiskPressure') === 'True' && !isDown(trouble);
  if (disk && (isExhausted || isPressed))
    yield {
      ...shownAt(disk, `${fullness}%`, trouble, graph),
      mechanism: isExhausted ? 'node-disk-full' : 'node-disk-pressure',
      title: `File system ${disk.mount} of node ${name} ${describeFullness(disk)}`,
    };
  if (memory && statusIn(trouble, 'MemoryPressure') === 'True' && isShortOfMemory(memory))
    yield {
      ...shownAt(memory, '', trouble, graph),
      mechanism: 'node-memory-pressure',
      title: `Node ${name} has ${formatMemory(memory.availableBytes ?? 0)} of its ${formatMemory(memory.totalBytes)} of memory left, and evicts pods`,
    };
  // A host may well have a spare bond that is down, and reach the cluster by another way.
  const hasPorts = bonds?.filter(({ ports }) => ports.length > 0) ?? [];
  const isRouted = routes?.some(({ isDefault, text }) => isDefault && !/linkdown| dev bond/.test(text)) ?? true;
  const [bond] = hasPorts.every(({ isUp }) => !isUp) && !isRouted && isDown(trouble) ? hasPorts : [];
  if (bond)
    yield {
      ...shownAt(bond, 'down', trouble, graph),
      mechanism: 'host-network-not-online',
      title: `Bond ${bond.name} of node ${name} is down: none of its ports has a link`,
    };
}

/** That a unit failed is certain, but not why, so whatever its journal says comes first. */
export function* failedUnits(trouble: Trouble, graph: Graph): Answers<Cause> {
  const units = isDown(trouble) ? factsDuring(trouble, graph)?.failedUnits : null;
  for (const [name, mechanism] of VITAL_UNITS) {
    const unit = units?.find((each) => each.name === name);
    const title = `Unit ${name} has failed on node ${trouble.ref.name}`;
    if (unit) yield { ...shownAt(unit, 'failed', trouble, graph), mechanism, title, proof: 'stated' };
  }
}

function statusIn({ body }: Trouble, type: string): string {
  return statusOf({ conditions: readConditions(body) }, type);
}

function isDown(trouble: Trouble): boolean {
  return ['False', 'Unknown'].includes(statusIn(trouble, 'Ready')) || trouble.standing.state === HAS_A_FAULT;
}

function shownAt(
  { source, line }: Stated<object>,
  marked: string,
  trouble: Trouble,
  graph: Graph,
): Omit<Cause, 'mechanism' | 'title'> {
  const text = graph.reader.readText(source)?.split('\n')[line - 1]?.trim() ?? '';
  const own = trouble.standing.complaints.slice(0, 1).map((said) => fieldEvidence(trouble, said.field, said.text));
  const evidence = [lineEvidence(source, line, quote(text, marked)), ...own];
  return { culprit: trouble.ref, evidence, values: { node: trouble.ref.name }, proof: 'shown', isLasting: true };
}

/** A sosreport from before the trouble began, or from days after it was seen, shows another state. */
function factsDuring({ ref, since }: Trouble, graph: Graph): HostFacts | null {
  const [facts, { now }] = [hostFactsOf(ref.name, graph), graph];
  const at = facts?.collectedAt ?? null;
  return at === null || (at >= (since ?? (now ?? 0) - DAY) - HOUR && at <= (now ?? Infinity) + 3 * DAY) ? facts : null;
}
