import { holdsEveryNode } from '../../graph/coverage.ts';
import { citeField } from '../../objects/citation.ts';
import { failingConditions, statusOf } from '../../objects/conditions.ts';
import { minorOfKubelet, nameOfMinor, supportedKubeletLag } from '../../objects/version.ts';
import { counted, listedBriefly } from '../../text/words.ts';
import { detailOf, gapOf, type Detail, type Outcome, type Subject } from './check.ts';

const COLLECT_NODES = 'oc get nodes -o yaml';

export function poolHealth({ graph, status }: Subject): Outcome {
  const { pools, nodes } = graph.cluster;
  const details = pools.flatMap((pool): Detail[] => {
    const { name, paused, counts, maxUnavailable } = pool;
    // A pool’s own count can lag behind its nodes, by which oc counts.
    const byNodes = status.pools.find((own) => own.name === name && own.total === counts.machines);
    const updated = Math.min(counts.updated, byNodes?.updated ?? Infinity);
    const progress = `${updated} of ${counted(counts.machines, 'node')} updated`;
    const [failing] = failingConditions(pool).sort((a, b) => Number(!a.message) - Number(!b.message));
    const found: (Detail | false | undefined)[] = [
      failing && detailOf('block', `Pool ${name} is Degraded, with ${progress}`, pool, failing),
      paused && {
        result: name === 'master' ? 'block' : 'warn',
        text: `Pool ${name} is paused, so ${name === 'master' ? 'the upgrade cannot finish' : `its ${counted(counts.machines, 'node')} will not be updated`}.`,
        evidence: citeField(pool, 'spec', 'paused'),
      },
      pool.state === 'Updating' && {
        result: 'warn',
        text: `Pool ${name} is still Updating, with ${progress}.`,
        evidence: citeField(pool, 'status', 'updatedMachineCount'),
      },
      name === 'master' &&
        maxUnavailable > 1 && {
          result: 'warn',
          text: `Pool master has maxUnavailable ${maxUnavailable}. More than 1 puts etcd’s quorum at risk.`,
          evidence: citeField(pool, 'spec', 'maxUnavailable'),
        },
    ];
    return found.filter((detail) => !!detail);
  });
  const isShown =
    ['master', 'worker'].every((usual) => pools.some(({ name }) => name === usual)) &&
    pools.every(({ ref, state }) => state !== 'Unknown' && !graph.object(ref)?.partial) &&
    nodes.every(({ pool, update }) => pool || !update.currentConfig);
  return {
    details,
    fine: `${pools.length} pools are Updated, and none is paused.`,
    gap: gapOf(!isShown, 'The MachineConfigPools were not collected whole.', 'oc get machineconfigpools -o yaml'),
  };
}

export function nodeHealth({ graph }: Subject): Outcome {
  const { nodes } = graph.cluster;
  const details = nodes.flatMap((node): Detail[] => {
    const { name, ready, cordoned, update } = node;
    const failing = failingConditions(node);
    const worst = failing.find(({ type }) => type === 'Ready') ?? failing[0];
    if (worst)
      return [
        detailOf(ready ? 'warn' : 'block', `${name} ${ready ? `has ${worst.type}` : 'is NotReady'}`, node, worst),
      ];
    if (update.phase === 'Degraded')
      return [
        {
          result: 'block',
          text: `${name} is ${update.state}: ${update.reason}`,
          evidence: citeField(node, 'metadata', 'annotations'),
        },
      ];
    const text = `${name} is cordoned, and counts against its pool’s maxUnavailable.`;
    return cordoned ? [{ result: 'warn', text, evidence: citeField(node, 'spec', 'unschedulable') }] : [];
  });
  const isShown = holdsEveryNode(graph) && nodes.every((node) => statusOf(node, 'Ready') !== '');
  return {
    details,
    fine: `${counted(nodes.length, 'node is', 'nodes are')} Ready and schedulable.`,
    gap: gapOf(!isShown, 'Not all nodes were collected.', COLLECT_NODES),
  };
}

export function kubeletSkew({ graph, step: { fromMinor, toMinor } }: Subject): Outcome {
  const { nodes } = graph.cluster;
  const byMinor = Map.groupBy(nodes, ({ kubeletVersion }) => minorOfKubelet(kubeletVersion));
  const details = [...byMinor].flatMap(([minor, own]): Detail[] => {
    const [first] = own;
    if (!first || minor === null || fromMinor === null || toMinor === null || minor >= fromMinor) return [];
    // The control plane passes through every version, and its next one decides whether it can start.
    const next = Math.min(toMinor, fromMinor + 1);
    const [lag, most] = [next - minor, supportedKubeletLag(next)];
    const names = listedBriefly(own.map(({ name }) => name));
    const text = `The kubelet of ${names} is ${first.kubeletVersion}, of ${nameOfMinor(minor)}. That is ${counted(lag, 'minor version')} behind ${nameOfMinor(next)}, which supports ${most}.`;
    return [
      {
        result: lag > most ? 'block' : 'warn',
        text,
        evidence: citeField(first, 'status', 'nodeInfo', 'kubeletVersion'),
      },
    ];
  });
  return {
    details,
    fine: 'No kubelet trails the control plane.',
    evidence: nodes[0] ? citeField(nodes[0], 'status', 'nodeInfo', 'kubeletVersion') : null,
    gap:
      gapOf(!holdsEveryNode(graph) || byMinor.has(null), 'Not all kubelet versions were collected.', COLLECT_NODES) ??
      gapOf(fromMinor === null, 'The version of the cluster is not known.', 'oc get clusterversion -o yaml'),
  };
}
