import { labelsOf, listedIn, selectorOf } from '../labels.ts';
import { cellOf, cellsOf, type Cell } from '../lines.ts';
import type { Entry } from '../outline.ts';
import { accessModesIn, subsetsOf } from '../tables/row-objects.ts';
import { stated, Stated, statedNumber, statedPort, type Fields } from '../tree.ts';
import { amountsIn, child, orNothing, rowsOf, valueIn } from './fields.ts';
import { describedPod, podSpecOf } from './pods.ts';
import { describedPolicy } from './policies.ts';

interface Layout {
  /** A description with all the keys of one of these lists is of this kind. */
  marks: string[][];
  read(roots: Entry[]): Fields;
}

/** The kinds that `oc describe` prints in a layout of their own. All others follow their fields. */
export const DESCRIBED_KINDS: Record<string, Layout> = {
  Node: { marks: [['roles'], ['unschedulable']], read: node },
  Deployment: { marks: [['strategyType', 'podTemplate']], read: workload },
  DaemonSet: { marks: [['desiredNumberOfNodesScheduled']], read: daemonSet },
  StatefulSet: { marks: [['updateStrategy', 'podTemplate']], read: workload },
  Job: { marks: [['parallelism', 'podsStatuses']], read: (roots) => ({ spec: templateIn(roots) }) },
  ReplicaSet: { marks: [['podsStatus', 'podTemplate']], read: workload },
  Pod: { marks: [['containers'], ['node', 'status']], read: describedPod },
  Service: { marks: [['selector', 'targetPort']], read: service },
  Endpoints: { marks: [['subsets']], read: endpoints },
  PersistentVolumeClaim: { marks: [['usedBy'], ['mountedBy']], read: claim },
  ResourceQuota: { marks: [['resourceUsedHard']], read: quota },
  NetworkPolicy: { marks: [['createdOn', 'spec']], read: describedPolicy },
  Route: { marks: [['requestedHost']], read: route },
};

/** The number before a word in a line such as `2 desired | 2 updated`. */
function countOf(entry: Entry | undefined, word: string): Stated | undefined {
  return statedNumber(entry && cellsOf(new RegExp(String.raw`(?<count>\d+) ${word}`, 'd'), entry.value)?.count);
}

function templateIn(roots: Entry[]): Fields {
  const entries = child(roots, 'podTemplate')?.children ?? [];
  return {
    selector: selectorOf(child(roots, 'selector')?.value),
    template: { metadata: { labels: labelsOf(rowsOf(child(entries, 'labels'))) }, spec: podSpecOf(entries) },
  };
}

function workload(roots: Entry[]): Fields {
  const replicas = child(roots, 'replicas');
  return {
    spec: { replicas: countOf(replicas, 'desired'), ...templateIn(roots) },
    status: {
      replicas: countOf(replicas, 'total') ?? countOf(replicas, 'current'),
      updatedReplicas: countOf(replicas, 'updated'),
      readyReplicas: countOf(replicas, 'available'),
    },
  };
}

function daemonSet(roots: Entry[]): Fields {
  const count = (key: string): Stated | undefined => statedNumber(child(roots, key)?.value);
  return {
    spec: templateIn(roots),
    status: {
      desiredNumberScheduled: count('desiredNumberOfNodesScheduled'),
      currentNumberScheduled: count('currentNumberOfNodesScheduled'),
      numberReady: count('numberOfNodesScheduledWithAvailablePods'),
    },
  };
}

function service(roots: Entry[]): Fields {
  const ports = roots.flatMap((entry, at) => {
    const cells = entry.key === 'port' ? cellsOf(/^(?:(?<name>\S+)\s+)?(?<port>\d+)\//d, entry.value) : null;
    const next = roots[at + 1];
    const target = next?.key === 'targetPort' ? cellOf(next.value, 0, next.value.text.indexOf('/')) : undefined;
    return cells ? [{ name: stated(cells.name), port: statedNumber(cells.port), targetPort: statedPort(target) }] : [];
  });
  return {
    spec: {
      type: valueIn(roots, 'type'),
      clusterIP: valueIn(roots, 'ip'),
      selector: labelsOf(rowsOf(child(roots, 'selector')).flatMap(listedIn)),
      ports: orNothing(ports),
    },
  };
}

function endpoints(roots: Entry[]): Fields {
  const fields = child(roots, 'subsets')?.children;
  const addresses = (key: string): Cell[] => rowsOf(child(fields, key)).flatMap(listedIn);
  return { subsets: subsetsOf(addresses('addresses'), addresses('notReadyAddresses')) };
}

function claim(roots: Entry[]): Fields {
  const phase = child(roots, 'status')?.value;
  return {
    spec: {
      storageClassName: valueIn(roots, 'storageClass'),
      volumeName: valueIn(roots, 'volume'),
      accessModes: accessModesIn(child(roots, 'accessModes')?.value),
    },
    status: {
      phase: stated(phase && cellsOf(/^(?<word>\w+)/d, phase)?.word),
      capacity: { storage: valueIn(roots, 'capacity') },
    },
  };
}

function quota(roots: Entry[]): Fields {
  const rows = rowsOf(child(roots, 'resourceUsedHard')).flatMap((row) =>
    [cellsOf(/^(?<name>\w\S*)\s+(?<used>\S+)\s+(?<hard>\S+)$/d, row)].filter((cells) => cells !== null),
  );
  const column = (key: string): Fields =>
    Object.fromEntries(rows.map((row) => [row.name?.text ?? '', stated(row[key])]));
  return { spec: { hard: column('hard') }, status: { hard: column('hard'), used: column('used') } };
}

function route(roots: Entry[]): Fields {
  const port = child(roots, 'endpointPort')?.value;
  return {
    spec: {
      host: valueIn(roots, 'requestedHost'),
      to: { name: valueIn(roots, 'service') },
      port: { targetPort: port?.text.startsWith('<') ? undefined : statedPort(port) },
    },
  };
}

function node(roots: Entry[]): Fields {
  const cordon = child(roots, 'unschedulable')?.value;
  const taints = rowsOf(child(roots, 'taints')).flatMap((row) => {
    const cells = cellsOf(/^(?<key>[^\s=:]+)(?:=(?<value>[^\s:]*))?:(?<effect>\w+)$/d, row);
    return cells ? [{ key: stated(cells.key), value: stated(cells.value), effect: stated(cells.effect) }] : [];
  });
  const addresses = child(roots, 'addresses')?.children.map(({ line, value }) => ({
    type: line.text.split(':')[0],
    address: stated(value),
  }));
  return {
    spec: {
      unschedulable:
        cordon && /^(?:true|false)$/.test(cordon.text) ? new Stated(cordon.text === 'true', cordon) : undefined,
      taints: orNothing(taints),
      providerID: valueIn(roots, 'providerID'),
    },
    status: {
      addresses: orNothing(addresses ?? []),
      capacity: amountsIn(child(roots, 'capacity')),
      allocatable: amountsIn(child(roots, 'allocatable')),
      nodeInfo: amountsIn(child(roots, 'systemInfo')),
    },
  };
}
