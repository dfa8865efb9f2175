import type { JsonObject } from '../manifests/json.ts';

export interface Kind {
  /** '' for the core group. */
  group: string;
  kind: string;
}

export interface ObjectRef extends Kind {
  /** '' for a cluster-scoped object. */
  namespace: string;
  name: string;
}

/** An object and the file that holds its current sighting. */
export interface Located {
  ref: ObjectRef;
  source: string;
}

export interface KubeObject extends Located {
  body: JsonObject;
}

const CONFIG = 'config.openshift.io';
export const MCO = 'machineconfiguration.openshift.io';
export const MCO_NAMESPACE = 'openshift-machine-config-operator';

export const KINDS = {
  clusterVersion: { group: CONFIG, kind: 'ClusterVersion' },
  operator: { group: CONFIG, kind: 'ClusterOperator' },
  infrastructure: { group: CONFIG, kind: 'Infrastructure' },
  network: { group: CONFIG, kind: 'Network' },
  proxy: { group: CONFIG, kind: 'Proxy' },
  node: { group: '', kind: 'Node' },
  pod: { group: '', kind: 'Pod' },
  event: { group: '', kind: 'Event' },
  machine: { group: 'machine.openshift.io', kind: 'Machine' },
  pool: { group: MCO, kind: 'MachineConfigPool' },
  config: { group: MCO, kind: 'MachineConfig' },
  controllerConfig: { group: MCO, kind: 'ControllerConfig' },
  machineConfiguration: { group: 'operator.openshift.io', kind: 'MachineConfiguration' },
} as const satisfies Record<string, Kind>;

export function refTo({ group, kind }: Kind, name: string, namespace = ''): ObjectRef {
  return { group, kind, namespace, name };
}

export function isKind(a: Kind, b: Kind): boolean {
  return a.group === b.group && a.kind === b.kind;
}

export function refKey({ group, kind, namespace, name }: ObjectRef): string {
  return `${group}/${kind}/${namespace}/${name}`;
}

export function uniqueRefs(refs: ObjectRef[]): ObjectRef[] {
  return [...new Map(refs.map((ref) => [refKey(ref), ref])).values()];
}

/** `Node/master-1`, `Pod/openshift-etcd/etcd-master-1` */
export function describeRef({ kind, namespace, name }: ObjectRef): string {
  return [kind, namespace, name].filter(Boolean).join('/');
}

/** The resource name that Kubernetes derives from a kind. */
export function pluralOf(kind: string): string {
  const singular = kind.toLowerCase();
  if (/(?:endpoints|constraints)$/.test(singular)) return singular;
  if (/(?:s|x|ch|sh)$/.test(singular)) return `${singular}es`;
  return /[^aeiou]y$/.test(singular) ? `${singular.slice(0, -1)}ies` : `${singular}s`;
}
