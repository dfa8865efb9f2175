import { originOfLog } from '../logs/log-origin.ts';
import { listAt, textAt } from '../manifests/json.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import type { Cluster } from './cluster.ts';
import {
  isKind,
  KINDS,
  MCO_NAMESPACE,
  pluralOf,
  refTo,
  type Kind,
  type KubeObject,
  type ObjectRef,
} from './objects.ts';

export interface Relation {
  /** How it relates, such as "Current config". */
  role: string;
  ref: ObjectRef;
}

/** The objects that an object names or is named by. They need not be in the snapshot. */
export function relationsOf(
  { ref, body }: KubeObject,
  cluster: Cluster,
  reader: SnapshotReader,
  kinds: Kind[],
): Relation[] {
  const to = (role: string, kind: Kind, name = '', namespace = ''): Relation[] =>
    name ? [{ role, ref: refTo(kind, name, namespace) }] : [];
  const owners = listAt(body, 'metadata', 'ownerReferences').flatMap((owner) => {
    const kind = { group: /^(.*)\//.exec(textAt(owner, 'apiVersion'))?.[1] ?? '', kind: textAt(owner, 'kind') };
    const name = textAt(owner, 'name');
    return to('Owner', kind, name, reader.object(refTo(kind, name)) ? '' : ref.namespace);
  });

  if (isKind(ref, KINDS.node)) {
    const node = cluster.nodes.find(({ name }) => name === ref.name);
    const [machineNamespace, machine] = textAt(body, 'metadata', 'annotations', 'machine.openshift.io/machine').split(
      '/',
    );
    return [
      ...to('Pool', KINDS.pool, node?.pool),
      ...to('Current config', KINDS.config, node?.update.currentConfig),
      ...to('Desired config', KINDS.config, node?.update.desiredConfig),
      ...to('Machine', KINDS.machine, machine, machineNamespace),
      ...daemonsOf(ref.name, reader),
    ];
  }
  if (isKind(ref, KINDS.pool)) {
    const pool = cluster.pools.find(({ name }) => name === ref.name);
    return [
      ...to('Current config', KINDS.config, pool?.currentConfig),
      ...to('Target config', KINDS.config, pool?.targetConfig),
      ...cluster.nodes.filter((node) => node.pool === ref.name).map((node) => ({ role: 'Node', ref: node.ref })),
      ...(pool?.fragments ?? []).flatMap((name) => to('Fragment', KINDS.config, name)),
    ];
  }
  if (isKind(ref, KINDS.config)) {
    return [
      ...owners,
      ...cluster.pools
        .filter((pool) => pool.fragments.includes(ref.name))
        .map((pool) => ({ role: 'Merged into', ref: pool.ref })),
      ...cluster.nodes
        .filter((node) => node.update.currentConfig === ref.name)
        .map((node) => ({ role: 'Current on', ref: node.ref })),
      ...cluster.nodes
        .filter(({ update }) => update.desiredConfig === ref.name && update.currentConfig !== ref.name)
        .map((node) => ({ role: 'Desired by', ref: node.ref })),
    ];
  }
  const declared = listAt(body, 'status', 'relatedObjects').flatMap((related) => {
    const [group, resource] = [textAt(related, 'group'), textAt(related, 'resource')];
    const kind = kinds.find((known) => known.group === group && pluralOf(known.kind) === resource) ?? {
      group,
      kind: resource,
    };
    return to(kind.kind, kind, textAt(related, 'name'), textAt(related, 'namespace'));
  });
  return [
    ...owners,
    ...to('Node', KINDS.node, isKind(ref, KINDS.pod) ? textAt(body, 'spec', 'nodeName') : ''),
    ...declared,
  ];
}

export function daemonsOf(node: string, reader: SnapshotReader): Relation[] {
  return reader
    .objects(KINDS.pod, MCO_NAMESPACE)
    .filter(
      ({ ref, body }) => ref.name.startsWith('machine-config-daemon') && textAt(body, 'spec', 'nodeName') === node,
    )
    .map(({ ref }) => ({ role: 'Config daemon', ref }));
}

/** The logs to read about an object: a pod's own, a node's daemon and kubelet, or those of an operator's pod. */
export function logsOf(
  ref: ObjectRef,
  relations: Relation[],
  reader: SnapshotReader,
): { label: string; source: string }[] {
  const pods = [ref, ...relations.map((relation) => relation.ref)].filter((other) => isKind(other, KINDS.pod));
  const namespaces = isKind(ref, KINDS.operator)
    ? relations.filter((relation) => relation.ref.kind === 'Namespace').map((relation) => relation.ref.name)
    : [];
  return reader.files().flatMap(({ source, size }) => {
    const origin = size > 0 ? originOfLog(source) : null;
    if (!origin || origin.program.startsWith('kube-rbac-proxy')) return [];
    const isOwn =
      pods.some(({ name, namespace }) => name === origin.pod && namespace === origin.namespace) ||
      (isKind(ref, KINDS.node) && origin.node === ref.name) ||
      (namespaces.includes(origin.namespace ?? '') && /operator$|^machine-config-controller$/.test(origin.program));
    return isOwn ? [{ label: origin.live ? origin.program : `${origin.program} (earlier)`, source }] : [];
  });
}
