import type { JsonObject } from '../text/json.ts';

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
const OLM = 'operators.coreos.com';
const ADMISSION = 'admissionregistration.k8s.io';
export const MCO = 'machineconfiguration.openshift.io';
export const MCO_NAMESPACE = 'openshift-machine-config-operator';

export const KINDS = {
  apiServerSettings: { group: CONFIG, kind: 'APIServer' },
  apiService: { group: 'apiregistration.k8s.io', kind: 'APIService' },
  bareMetalHost: { group: 'metal3.io', kind: 'BareMetalHost' },
  budget: { group: 'policy', kind: 'PodDisruptionBudget' },
  catalogSource: { group: OLM, kind: 'CatalogSource' },
  clusterVersion: { group: CONFIG, kind: 'ClusterVersion' },
  config: { group: MCO, kind: 'MachineConfig' },
  controllerConfig: { group: MCO, kind: 'ControllerConfig' },
  csr: { group: 'certificates.k8s.io', kind: 'CertificateSigningRequest' },
  csv: { group: OLM, kind: 'ClusterServiceVersion' },
  deployment: { group: 'apps', kind: 'Deployment' },
  endpoints: { group: '', kind: 'Endpoints' },
  event: { group: '', kind: 'Event' },
  infrastructure: { group: CONFIG, kind: 'Infrastructure' },
  ingressController: { group: 'operator.openshift.io', kind: 'IngressController' },
  ingressSettings: { group: CONFIG, kind: 'Ingress' },
  installPlan: { group: OLM, kind: 'InstallPlan' },
  kubeletConfig: { group: MCO, kind: 'KubeletConfig' },
  machine: { group: 'machine.openshift.io', kind: 'Machine' },
  machineConfiguration: { group: 'operator.openshift.io', kind: 'MachineConfiguration' },
  mutatingWebhook: { group: ADMISSION, kind: 'MutatingWebhookConfiguration' },
  namespace: { group: '', kind: 'Namespace' },
  network: { group: CONFIG, kind: 'Network' },
  node: { group: '', kind: 'Node' },
  nodeUpdate: { group: MCO, kind: 'MachineConfigNode' },
  operator: { group: CONFIG, kind: 'ClusterOperator' },
  osBuild: { group: MCO, kind: 'MachineOSBuild' },
  pod: { group: '', kind: 'Pod' },
  pool: { group: MCO, kind: 'MachineConfigPool' },
  proxy: { group: CONFIG, kind: 'Proxy' },
  registry: { group: 'imageregistry.operator.openshift.io', kind: 'Config' },
  replicaSet: { group: 'apps', kind: 'ReplicaSet' },
  runtimeConfig: { group: MCO, kind: 'ContainerRuntimeConfig' },
  secret: { group: '', kind: 'Secret' },
  subscription: { group: OLM, kind: 'Subscription' },
  validatingWebhook: { group: ADMISSION, kind: 'ValidatingWebhookConfiguration' },
} as const satisfies Record<string, Kind>;

/** The settings of the platform's operators, whose conditions their ClusterOperators sum up. */
export const OPERATOR_KINDS: Kind[] = [
  'Authentication',
  'CloudCredential',
  'Console',
  'DNS',
  'Etcd',
  'KubeAPIServer',
  'KubeControllerManager',
  'KubeScheduler',
  'Network',
  'OpenShiftAPIServer',
  'OpenShiftControllerManager',
  'ServiceCA',
  'Storage',
].map((kind) => ({ group: 'operator.openshift.io', kind }));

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
