import {
  isKind,
  KINDS,
  MCO_NAMESPACE,
  pluralOf,
  refTo,
  type Kind,
  type KubeObject,
  type ObjectRef,
} from '../manifests/refs.ts';
import { originOfLog } from '../snapshot/log-origin.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt } from '../text/json.ts';
import type { Cluster } from './cluster.ts';
import { referencesOf } from './references.ts';

export interface Relation {
  /** How it relates, such as "Current config". */
  role: string;
  ref: ObjectRef;
}

/** The objects that an object names or is named by. They need not be in the snapshot. */
export function relationsOf(object: KubeObject, cluster: Cluster, reader: SnapshotReader, kinds: Kind[]): Relation[] {
  const { ref, body } = object;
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
  return [...owners, ...referencesOf(object), ...declared];
}

/** Where an operator's pods are: in the namespaces that it declares or, as in a pasted table, those named after it. */
export function namespacesOfOperator({ ref, body }: KubeObject): string[] {
  const declared = listAt(body, 'status', 'relatedObjects')
    .filter((related) => textAt(related, 'resource') === 'namespaces')
    .map((related) => textAt(related, 'name'));
  const name = ref.name.replace(/^openshift-|-operator$/g, '');
  const usual = [`openshift-${name}`, `openshift-${name}-operator`, `openshift-cluster-${name}-operator`];
  return declared.length > 0 ? declared : usual;
}

export function daemonsOf(node: string, reader: SnapshotReader): Relation[] {
  return reader
    .objects(KINDS.pod, MCO_NAMESPACE)
    .filter(
      ({ ref, body }) => ref.name.startsWith('machine-config-daemon') && textAt(body, 'spec', 'nodeName') === node,
    )
    .map(({ ref }) => ({ role: 'Config daemon', ref }));
}

export interface RelatedLog {
  label: string;
  source: string;
}

/** The logs to read about a node, which are its daemon's and its own, or those of an operator's pods in `namespaces`. */
export function logsOf(
  ref: ObjectRef,
  relations: Relation[],
  reader: SnapshotReader,
  namespaces: string[] = [],
): RelatedLog[] {
  const isNode = isKind(ref, KINDS.node);
  const pods = isNode ? relations.map((relation) => relation.ref).filter((other) => isKind(other, KINDS.pod)) : [];
  const words = [...(isNode ? [ref.name] : []), ...pods.map(({ name }) => name), ...namespaces];
  return reader.files().flatMap(({ source, size }) => {
    const origin = size > 0 && words.some((word) => source.includes(word)) ? originOfLog(source) : null;
    if (!origin || origin.program.startsWith('kube-rbac-proxy')) return [];
    const isOwn =
      pods.some(({ name, namespace }) => name === origin.pod && namespace === origin.namespace) ||
      (isNode && origin.node === ref.name) ||
      (namespaces.includes(origin.namespace ?? '') && /operator$|^machine-config-controller$/.test(origin.program));
    return isOwn ? [{ label: origin.live ? origin.program : `${origin.program} (earlier)`, source }] : [];
  });
}

export interface PodLog {
  container: string;
  source: string;
  run: 'current' | 'previous' | 'rotated';
  size: number;
}

/** Empty files are included: they show that a log was asked for and did not come. */
export function logsOfPod({ namespace, name }: ObjectRef, reader: SnapshotReader): PodLog[] {
  return reader.files().flatMap(({ source, size }) => {
    const origin = source.includes(name) ? originOfLog(source) : null;
    if (origin?.pod !== name || origin.namespace !== namespace) return [];
    const run = origin.live ? 'current' : source.includes('/rotated/') ? 'rotated' : 'previous';
    return [{ container: origin.program, source, run, size }];
  });
}
