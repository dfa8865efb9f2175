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

/** An object and the file that holds its current occurrence. */
export interface Located {
  ref: ObjectRef;
  source: string;
}

export interface KubeObject extends Located {
  body: JsonObject;
  /** Set if it comes from a table or a description, so that an absent field is unknown rather than empty. */
  partial?: true;
}

const CONFIG = 'config.openshift.io';
const OLM = 'operators.coreos.com';
const ADMISSION = 'admissionregistration.k8s.io';
export const MCO = 'machineconfiguration.openshift.io';
export const MCO_NAMESPACE = 'openshift-machine-config-operator';

export const KINDS = {
  admissionBinding: { group: ADMISSION, kind: 'ValidatingAdmissionPolicyBinding' },
  admissionPolicy: { group: ADMISSION, kind: 'ValidatingAdmissionPolicy' },
  apiServerSettings: { group: CONFIG, kind: 'APIServer' },
  apiService: { group: 'apiregistration.k8s.io', kind: 'APIService' },
  autoscaler: { group: 'autoscaling', kind: 'HorizontalPodAutoscaler' },
  bareMetalHost: { group: 'metal3.io', kind: 'BareMetalHost' },
  budget: { group: 'policy', kind: 'PodDisruptionBudget' },
  catalogSource: { group: OLM, kind: 'CatalogSource' },
  claim: { group: '', kind: 'PersistentVolumeClaim' },
  clusterQuota: { group: 'quota.openshift.io', kind: 'ClusterResourceQuota' },
  clusterVersion: { group: CONFIG, kind: 'ClusterVersion' },
  config: { group: MCO, kind: 'MachineConfig' },
  configMap: { group: '', kind: 'ConfigMap' },
  controllerConfig: { group: MCO, kind: 'ControllerConfig' },
  cronJob: { group: 'batch', kind: 'CronJob' },
  csr: { group: 'certificates.k8s.io', kind: 'CertificateSigningRequest' },
  csv: { group: OLM, kind: 'ClusterServiceVersion' },
  daemonSet: { group: 'apps', kind: 'DaemonSet' },
  deployment: { group: 'apps', kind: 'Deployment' },
  deploymentConfig: { group: 'apps.openshift.io', kind: 'DeploymentConfig' },
  endpoints: { group: '', kind: 'Endpoints' },
  event: { group: '', kind: 'Event' },
  infrastructure: { group: CONFIG, kind: 'Infrastructure' },
  ingress: { group: 'networking.k8s.io', kind: 'Ingress' },
  ingressController: { group: 'operator.openshift.io', kind: 'IngressController' },
  ingressSettings: { group: CONFIG, kind: 'Ingress' },
  installPlan: { group: OLM, kind: 'InstallPlan' },
  job: { group: 'batch', kind: 'Job' },
  kubeletConfig: { group: MCO, kind: 'KubeletConfig' },
  limitRange: { group: '', kind: 'LimitRange' },
  machine: { group: 'machine.openshift.io', kind: 'Machine' },
  machineConfiguration: { group: 'operator.openshift.io', kind: 'MachineConfiguration' },
  machineHealthCheck: { group: 'machine.openshift.io', kind: 'MachineHealthCheck' },
  mutatingWebhook: { group: ADMISSION, kind: 'MutatingWebhookConfiguration' },
  namespace: { group: '', kind: 'Namespace' },
  network: { group: CONFIG, kind: 'Network' },
  networkAttachment: { group: 'k8s.cni.cncf.io', kind: 'NetworkAttachmentDefinition' },
  networkPolicy: { group: 'networking.k8s.io', kind: 'NetworkPolicy' },
  node: { group: '', kind: 'Node' },
  nodeUpdate: { group: MCO, kind: 'MachineConfigNode' },
  operator: { group: CONFIG, kind: 'ClusterOperator' },
  osBuild: { group: MCO, kind: 'MachineOSBuild' },
  pod: { group: '', kind: 'Pod' },
  pool: { group: MCO, kind: 'MachineConfigPool' },
  priorityClass: { group: 'scheduling.k8s.io', kind: 'PriorityClass' },
  proxy: { group: CONFIG, kind: 'Proxy' },
  quota: { group: '', kind: 'ResourceQuota' },
  registry: { group: 'imageregistry.operator.openshift.io', kind: 'Config' },
  replicaSet: { group: 'apps', kind: 'ReplicaSet' },
  replicationController: { group: '', kind: 'ReplicationController' },
  route: { group: 'route.openshift.io', kind: 'Route' },
  runtimeClass: { group: 'node.k8s.io', kind: 'RuntimeClass' },
  runtimeConfig: { group: MCO, kind: 'ContainerRuntimeConfig' },
  scc: { group: 'security.openshift.io', kind: 'SecurityContextConstraints' },
  scheduler: { group: CONFIG, kind: 'Scheduler' },
  secret: { group: '', kind: 'Secret' },
  service: { group: '', kind: 'Service' },
  serviceAccount: { group: '', kind: 'ServiceAccount' },
  statefulSet: { group: 'apps', kind: 'StatefulSet' },
  storageClass: { group: 'storage.k8s.io', kind: 'StorageClass' },
  subscription: { group: OLM, kind: 'Subscription' },
  validatingWebhook: { group: ADMISSION, kind: 'ValidatingWebhookConfiguration' },
  volume: { group: '', kind: 'PersistentVolume' },
  volumeAttachment: { group: 'storage.k8s.io', kind: 'VolumeAttachment' },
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

export function isAnyKind(kind: Kind, ...kinds: Kind[]): boolean {
  return kinds.some((other) => isKind(kind, other));
}

export function isSameRef(a: ObjectRef, b: ObjectRef): boolean {
  return isKind(a, b) && a.namespace === b.namespace && a.name === b.name;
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

export function isPlatformNamespace(namespace: string): boolean {
  return /^(?:openshift|kube)(?:-|$)/.test(namespace);
}
