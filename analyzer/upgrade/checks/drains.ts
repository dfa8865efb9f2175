import { holdsEveryNode, isSingleNode } from '../../graph/coverage.ts';
import type { Graph } from '../../graph/graph.ts';
import { allocatableOf, loadOf, sumOf, type Amounts, type Load, type LoadingPod } from '../../graph/load.ts';
import { objectionsTo, type Objection } from '../../graph/scheduling.ts';
import { isAnyKind, KINDS, type KubeObject } from '../../manifests/refs.ts';
import { citeField, citeLine } from '../../objects/citation.ts';
import type { ClusterNode } from '../../objects/nodes.ts';
import { formatCpu, formatMemory } from '../../objects/quantity.ts';
import { listAt, objectAt, textAt } from '../../text/json.ts';
import { counted, listedBriefly } from '../../text/words.ts';
import { gapOf, type Detail, type Outcome, type Subject } from './check.ts';

const OVERCOMMIT_ALERT = /^Kube(?:CPU|Memory)Overcommit$/;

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

type Admission = 'open' | 'tied' | 'closed';

/** Whether each node would take a pod if it had the room. Pods with the same constraints share the answers. */
function admissionOf(pod: KubeObject, graph: Graph): (node: KubeObject) => Admission {
  const { nodeSelector, affinity, tolerations, volumes } = objectAt(pod.body, 'spec');
  const claims = listAt(volumes).flatMap((volume) => textAt(volume, 'persistentVolumeClaim', 'claimName') || []);
  const namespace = affinity || claims.length > 0 ? pod.ref.namespace : '';
  const key = JSON.stringify(['admission', namespace, nodeSelector, affinity, tolerations, claims]);
  const answers = graph.once(key, () => new Map<string, Admission>());
  return (node) => {
    let answer = answers.get(node.ref.name);
    if (!answer) {
      const objections = objectionsTo(pod, node, graph).filter(({ filter }) => filter !== 'size');
      answer = objections.length === 0 ? 'open' : objections.every(isTie) ? 'tied' : 'closed';
      answers.set(node.ref.name, answer);
    }
    return answer;
  };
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
    const admission = admissionOf(pod, graph);
    const host = hosts
      .sort((a, b) => memoryOf(b.free) - memoryOf(a.free))
      .find(
        ({ node, free }) =>
          asked.every(([resource, amount]) => amount <= (free.get(resource) ?? (resource === 'pods' ? Infinity : 0))) &&
          admission(node) === 'open',
      );
    if (host) {
      host.free = sumOf([
        host.free,
        new Map(asked.flatMap(([resource, amount]) => (host.free.has(resource) ? [[resource, -amount]] : []))),
      ]);
      return false;
    }
    const isAny = (wanted: Admission): boolean => hosts.some(({ node }) => admission(node) === wanted);
    return isAny('open') || !isAny('tied');
  });
}
