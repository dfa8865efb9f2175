import { coverageOf, holdsEveryNode } from '../../graph/coverage.ts';
import type { Graph } from '../../graph/graph.ts';
import { allocatableOf, loadOf, sumOf, type Amounts, type Load, type LoadingPod } from '../../graph/load.ts';
import { holdsRoom, objectionsTo, type Objection } from '../../graph/scheduling.ts';
import { isAnyKind, isSameRef, KINDS, refKey, refTo, type KubeObject } from '../../manifests/refs.ts';
import { readBudget } from '../../objects/budget.ts';
import { citeField, citeLine } from '../../objects/citation.ts';
import type { ClusterNode } from '../../objects/nodes.ts';
import { readPod } from '../../objects/pod.ts';
import { formatCpu, formatMemory } from '../../objects/quantity.ts';
import { textAt } from '../../text/json.ts';
import { formatDuration, MINUTE } from '../../text/time.ts';
import { counted, listed, listedBriefly } from '../../text/words.ts';
import { gapOf, type Detail, type Outcome, type Subject } from './check.ts';

/** A PDB is at its limit for a while whenever its pods are replaced. */
const USUAL_ROLLOUT = 15 * MINUTE;
const BUDGET_ALERT = /^PodDisruptionBudget(?:At)?Limit$/;
const OVERCOMMIT_ALERT = /^Kube(?:CPU|Memory)Overcommit$/;

/** The node of a single-node cluster reboots without a drain. */
function isSingleNode(graph: Graph): boolean {
  const infrastructure = graph.object(refTo(KINDS.infrastructure, 'cluster'));
  const topology = textAt(infrastructure?.body, 'status', 'controlPlaneTopology');
  const [only, ...others] = graph.cluster.nodes;
  return topology
    ? topology === 'SingleReplica' && others.length === 0
    : others.length === 0 && only?.isMaster === true && only.pool !== '' && holdsEveryNode(graph);
}

export function disruptionBudgets({ graph, alerts }: Pick<Subject, 'graph' | 'alerts'>): Outcome {
  if (isSingleNode(graph))
    return { details: [], fine: 'A single node is not drained, so no PDB holds it up.', gap: null };
  const budgets = graph.objects(KINDS.budget);
  const ofAlerts = alerts.alerts.flatMap(({ alert, state, labels, source, line }): Detail[] => {
    const ref = refTo(KINDS.budget, labels.poddisruptionbudget ?? '', labels.namespace);
    if (!BUDGET_ALERT.test(alert) || budgets.some((budget) => isSameRef(budget.ref, ref))) return [];
    const text = `PDB ${ref.namespace}/${ref.name} allows no eviction, says the alert ${alert}. It was not collected.`;
    return [{ result: state === 'Pending' ? 'warn' : 'block', text, evidence: citeLine(source, line) }];
  });
  const { isWhole } = coverageOf(graph, KINDS.budget);
  const isJudged = budgets.every((budget) => readBudget(budget).allowed !== null);
  const seen =
    budgets.length > 0
      ? `${counted(budgets.length, 'PDB was', 'PDBs were')} checked, but those of other namespaces may be missing.`
      : '';
  return {
    details: [...budgets.flatMap((budget) => refusalOf(budget, graph)), ...overlapsOf(budgets, graph), ...ofAlerts],
    fine: `None of ${counted(budgets.length, 'PDB')} keeps a pod from being evicted.`,
    gap: gapOf(!isWhole || !isJudged, seen || 'No PDB was collected.', 'oc get poddisruptionbudgets -A -o yaml'),
  };
}

function refusalOf(object: KubeObject, graph: Graph): Detail[] {
  const { rule, ruleField, expected, healthy, desired, allowed, since, forbidsAll } = readBudget(object);
  const name = `PDB ${object.ref.namespace}/${object.ref.name}`;
  if ((allowed ?? 0) > 0 || (allowed === null && !forbidsAll)) return [];
  if (expected === 0 && graph.from(object.ref, 'selects').length === 0) return [];
  // KubeVirt guards each virtual machine in this way, and answers an eviction by migrating it.
  if (graph.from(object.ref, 'owned-by').some(({ to }) => to.kind === 'VirtualMachineInstance')) return [];
  const evidence = citeField(object, ...ruleField);
  if (expected === null)
    return [
      { result: 'block', text: `${name} allows no eviction of any pod that it selects, with ${rule}.`, evidence },
    ];
  if (forbidsAll)
    return [
      {
        result: 'block',
        text: `${name} allows no eviction of its ${counted(expected, 'pod')}, with ${rule}.`,
        evidence,
      },
    ];
  const counts = `healthy pods are ${healthy ?? 0} of ${expected}, and it needs ${desired}`;
  const age = since === null || graph.now === null ? null : graph.now - since;
  const isFailing = graph.from(object.ref, 'selects').some(({ to }) => {
    const pod = graph.object(to);
    return pod !== null && graph.standing(pod).health === 'bad';
  });
  const isPassing = age !== null && age < USUAL_ROLLOUT && !isFailing;
  const text = `${name} ${age === null ? 'allows no eviction now' : `has allowed no eviction for ${formatDuration(age)}`}: ${counts}.`;
  return [{ result: isPassing ? 'warn' : 'block', text, evidence: citeField(object, 'status', 'disruptionsAllowed') }];
}

/** The API refuses to evict a pod that several PDBs select, whatever they allow. */
function overlapsOf(budgets: KubeObject[], graph: Graph): Detail[] {
  const rivals = [...Map.groupBy(budgets, ({ ref }) => ref.namespace).values()].filter((own) => own.length > 1).flat();
  const edges = rivals.flatMap((budget) => graph.from(budget.ref, 'selects').map(({ to }) => ({ budget, pod: to })));
  const found = new Map<string, Detail>();
  for (const [first, ...others] of Map.groupBy(edges, ({ pod }) => refKey(pod)).values()) {
    const pod = first && graph.object(first.pod);
    if (!first || !pod || others.length === 0 || readPod(pod).phase === 'Pending' || !holdsRoom(readPod(pod))) continue;
    const names = `${listed([first, ...others].map(({ budget }) => budget.ref.name))} in ${pod.ref.namespace}`;
    const text = `The PDBs ${names} select the same pod, ${pod.ref.name}, which therefore cannot be evicted.`;
    found.set(names, { result: 'block', text, evidence: citeField(first.budget, 'spec', 'selector') });
  }
  return [...found.values()];
}

export function roomToDrain({ graph, alerts }: Subject): Outcome {
  if (isSingleNode(graph)) {
    const text = 'The only node reboots, and all that it runs is down meanwhile.';
    return { details: [{ result: 'warn', text, evidence: null }], fine: '', gap: null };
  }
  const { nodes, pools } = graph.cluster;
  const load = loadOf(graph);
  const free = new Map(nodes.map(({ name }) => [name, freeOn(name, load, graph)]));
  const isSized = holdsEveryNode(graph) && nodes.every(({ name }) => free.get(name)?.has('cpu'));
  const share = ({ name }: ClusterNode): number =>
    (free.get(name)?.get('memory') ?? 0) - (allocatableOf(graph, name).get('memory') ?? 0);
  const together = pools.flatMap(({ name, maxUnavailable }) => {
    const fullest = nodes.filter(({ pool }) => pool === name).sort((a, b) => share(a) - share(b));
    return maxUnavailable > 1 && fullest.length > 1 ? [fullest.slice(0, maxUnavailable)] : [];
  });
  // Room on a node that is not in the snapshot would go unseen.
  const drains = isSized ? [...nodes.map((node) => [node]), ...together] : [];
  const ofDrains = drains.flatMap((drained): Detail[] => {
    const stranded = strandedBy(drained, load, free, graph);
    const [first] = stranded;
    if (!first) return [];
    const asked = sumOf(stranded.map(({ requests }) => requests));
    const amount = `CPU ${formatCpu(asked.get('cpu') ?? 0)}, memory ${formatMemory(asked.get('memory') ?? 0)}`;
    const pods = listedBriefly(
      stranded.map(({ pod: { ref } }) => `${ref.namespace}/${ref.name}`),
      2,
    );
    const subject = `${listedBriefly(drained.map(({ name }) => name))} ${drained.length > 1 ? 'are drained together' : 'is drained'}`;
    const text = `While ${subject}, no other node has a place for ${counted(stranded.length, 'pod')} (${amount}): ${pods}.`;
    return [{ result: 'warn', text, evidence: citeField(first.pod, 'spec') }];
  });
  const ofAlerts = alerts.alerts.flatMap(({ alert, state, description, source, line }): Detail[] =>
    OVERCOMMIT_ALERT.test(alert) && state === 'Firing'
      ? [{ result: 'warn', text: `${alert}: ${description}`, evidence: citeLine(source, line) }]
      : [],
  );
  const partly = load.pods.size > 0 && isSized;
  return {
    details: [...ofDrains, ...ofAlerts],
    fine: 'By their requests, the pods of each node fit on the others.',
    gap: gapOf(
      !load.isWhole || !isSized,
      partly
        ? 'Only the collected pods were placed, and those of other namespaces may be missing.'
        : 'The pods’ requests and the nodes’ sizes were not all collected.',
      'oc get nodes,pods -A -o yaml',
    ),
  };
}

function freeOn(node: string, load: Load, graph: Graph): Amounts {
  const asked = sumOf((load.pods.get(node) ?? []).map(({ requests }) => requests));
  return new Map(
    [...allocatableOf(graph, node)].map(([resource, amount]) => [resource, amount - (asked.get(resource) ?? 0)]),
  );
}

/** Such a pod is meant to wait until its own node is back. */
function isTie(objection: Objection): boolean {
  const isToHost =
    objection.filter === 'selector' && /^(?:kubernetes\.io\/hostname|metadata\.name)$/.test(objection.requirement.key);
  return isToHost || objection.filter === 'anti-affinity' || objection.filter === 'volume';
}

/** Places the evicted pods, the largest first, each on the emptiest node that takes it. Gives those that are left. */
function strandedBy(drained: ClusterNode[], load: Load, freeBefore: Map<string, Amounts>, graph: Graph): LoadingPod[] {
  const memoryOf = (amounts: Amounts): number => amounts.get('memory') ?? 0;
  const hosts = graph.cluster.nodes
    .filter((node) => node.ready && !drained.includes(node))
    .flatMap(({ name, ref }) => {
      const [node, free] = [graph.object(ref), freeBefore.get(name)];
      return node && free ? { node, free } : [];
    });
  const evicted = drained
    .flatMap(({ name }) => load.pods.get(name) ?? [])
    .filter(({ pod }) => {
      // Daemons and static pods stay, and nothing makes a pod without an owner again.
      const [owner] = graph.from(pod.ref, 'owned-by');
      return owner && !isAnyKind(owner.to, KINDS.daemonSet, KINDS.node) && pod.deletionDue === null;
    })
    .sort((a, b) => memoryOf(b.requests) - memoryOf(a.requests));
  return evicted.filter(({ pod, requests }) => {
    const asked = [...requests].filter(([, amount]) => amount > 0);
    const host = hosts
      .sort((a, b) => memoryOf(b.free) - memoryOf(a.free))
      .find(
        ({ node, free }) =>
          asked.every(([resource, amount]) => amount <= (free.get(resource) ?? (resource === 'pods' ? Infinity : 0))) &&
          objectionsTo(pod, node, graph).length === 0,
      );
    if (host) {
      host.free = sumOf([
        host.free,
        new Map(asked.flatMap(([resource, amount]) => (host.free.has(resource) ? [[resource, -amount]] : []))),
      ]);
      return false;
    }
    const objections = hosts.map(({ node }) =>
      objectionsTo(pod, node, graph).filter(({ filter }) => filter !== 'size'),
    );
    return objections.some((own) => own.length === 0) || !objections.some((own) => own.every(isTie));
  });
}
