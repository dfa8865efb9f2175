import { isKind, pluralOf, type Kind } from '../manifests/refs.ts';

/** A kind with the names that `oc get` takes for it. */
export interface NamedKind extends Kind {
  plural: string;
  shortNames: string[];
}

/** By API group: each kind, then its short names. The first of two that share a name wins. */
const WELL_KNOWN: Record<string, string[]> = {
  '': [
    ...['Pod po', 'Node no', 'Event ev', 'Namespace ns', 'Service svc', 'Endpoints ep', 'ConfigMap cm', 'Secret'],
    ...['PersistentVolume pv', 'PersistentVolumeClaim pvc', 'ServiceAccount sa', 'ReplicationController rc'],
    ...['ResourceQuota quota', 'LimitRange limits'],
  ],
  apps: ['Deployment deploy', 'DaemonSet ds', 'StatefulSet sts', 'ReplicaSet rs'],
  autoscaling: ['HorizontalPodAutoscaler hpa'],
  batch: ['Job', 'CronJob cj'],
  policy: ['PodDisruptionBudget pdb'],
  'networking.k8s.io': ['Ingress ing', 'NetworkPolicy netpol'],
  'coordination.k8s.io': ['Lease'],
  'events.k8s.io': ['Event ev'],
  'discovery.k8s.io': ['EndpointSlice'],
  'storage.k8s.io': ['StorageClass sc', 'VolumeAttachment', 'CSIDriver', 'CSINode'],
  'certificates.k8s.io': ['CertificateSigningRequest csr'],
  'scheduling.k8s.io': ['PriorityClass pc'],
  'admissionregistration.k8s.io': ['ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration'],
  'apiextensions.k8s.io': ['CustomResourceDefinition crd crds'],
  'rbac.authorization.k8s.io': ['Role', 'RoleBinding', 'ClusterRole', 'ClusterRoleBinding'],
  'apps.openshift.io': ['DeploymentConfig dc'],
  'build.openshift.io': ['Build', 'BuildConfig bc'],
  'image.openshift.io': ['ImageStream is', 'ImageStreamTag istag'],
  'project.openshift.io': ['Project'],
  'route.openshift.io': ['Route'],
  'security.openshift.io': ['SecurityContextConstraints scc'],
  'config.openshift.io': [
    ...['ClusterOperator co operator operators', 'ClusterVersion cv', 'Network', 'DNS', 'Authentication', 'Console'],
    ...['ImageDigestMirrorSet idms', 'ImageTagMirrorSet itms'],
  ],
  'operator.openshift.io': ['IngressController', 'ImageContentSourcePolicy icsp'],
  'machineconfiguration.openshift.io': [
    'MachineConfigPool mcp pool pools',
    'MachineConfig mc config configs',
    'ContainerRuntimeConfig ctrcfg',
  ],
  'machine.openshift.io': ['Machine', 'MachineSet', 'MachineHealthCheck mhc mhcs'],
  'metal3.io': ['BareMetalHost bmh bmhost'],
  'operators.coreos.com': [
    ...['ClusterServiceVersion csv csvs', 'Subscription sub subs', 'InstallPlan ip', 'CatalogSource catsrc'],
    'OperatorGroup og',
  ],
  'monitoring.coreos.com': ['Prometheus prom', 'PrometheusRule promrule', 'ServiceMonitor smon', 'Alertmanager am'],
  'k8s.cni.cncf.io': ['NetworkAttachmentDefinition net-attach-def'],
  'nmstate.io': [
    'NodeNetworkConfigurationPolicy nncp',
    'NodeNetworkConfigurationEnactment nnce',
    'NodeNetworkState nns',
  ],
  'kubevirt.io': ['VirtualMachine vm vms', 'VirtualMachineInstance vmi vmis'],
};

/** Short names above that are Casebook's own. In a cluster, other kinds go by them. */
export const OWN_SHORT_NAMES = ['operator', 'operators', 'pool', 'pools', 'config', 'configs'];

export const PROJECT: Kind = { group: 'project.openshift.io', kind: 'Project' };
export const NEWER_EVENT: Kind = { group: 'events.k8s.io', kind: 'Event' };

export const KNOWN_KINDS: NamedKind[] = Object.entries(WELL_KNOWN).flatMap(([group, entries]) =>
  entries.map((entry) => {
    const [kind = '', ...shortNames] = entry.split(' ');
    return { group, kind, plural: pluralOf(kind), shortNames };
  }),
);

/** What an engineer looks at most, with their groups. */
export const COMMON_KINDS = [
  ...['Pod', 'Event', 'Deployment.apps', 'DaemonSet.apps', 'StatefulSet.apps', 'Job.batch', 'Service'],
  ...['Route.route.openshift.io', 'ConfigMap', 'Secret', 'PersistentVolumeClaim', 'Namespace', 'Node'],
  'Machine.machine.openshift.io',
];

/** What `oc get all` lists. */
export const KINDS_IN_ALL = [
  ...['Pod', 'ReplicationController', 'Service', 'DaemonSet', 'Deployment', 'ReplicaSet', 'StatefulSet'],
  ...['HorizontalPodAutoscaler', 'CronJob', 'Job', 'DeploymentConfig', 'BuildConfig', 'Build', 'ImageStream', 'Route'],
].flatMap((name) => KNOWN_KINDS.find(({ kind }) => kind === name) ?? []);

export function withNames<T extends Kind>(kind: T): T & NamedKind {
  const shortNames = KNOWN_KINDS.find((known) => isKind(known, kind))?.shortNames ?? [];
  return { plural: pluralOf(kind.kind), shortNames, ...kind };
}

/** Finds a kind by any name that `oc get` takes: singular, plural, short, or qualified by its version and group. */
export function resolveKind(name: string, held: Kind[], defined: NamedKind[] = []): NamedKind | undefined {
  const [resource = '', ...qualifier] = name.toLowerCase().split('.');
  const group = qualifier.join('.').replace(/^v\d\w*(?:\.|$)/, '');
  const builtInFirst = held.toSorted((a, b) => Number(a.group.includes('.')) - Number(b.group.includes('.')));
  const candidates = [...KNOWN_KINDS, ...builtInFirst.map(withNames), ...defined].filter(
    (candidate) =>
      candidate.group.startsWith(group) &&
      [candidate.kind.toLowerCase(), candidate.plural, ...candidate.shortNames].includes(resource),
  );
  const exact = candidates.filter((candidate) => group !== '' && candidate.group === group);
  const likely = exact.length > 0 ? exact : candidates;
  // Without any node, `nodes` must not turn into the settings that config.openshift.io calls Node.
  return likely.find((kind) => kind.group === '' || held.some((other) => isKind(other, kind))) ?? likely[0];
}

const SHORT_KINDS = new Map([
  ['SecurityContextConstraints', 'SCC'],
  ['PodDisruptionBudget', 'PDB'],
  ['CertificateSigningRequest', 'CSR'],
  ['PersistentVolumeClaim', 'PVC'],
  ['ClusterServiceVersion', 'CSV'],
  ['CustomResourceDefinition', 'CRD'],
  ['HorizontalPodAutoscaler', 'HPA'],
  ['ValidatingWebhookConfiguration', 'Validating webhook'],
  ['MutatingWebhookConfiguration', 'Mutating webhook'],
]);

/** What people call a kind whose name is too long to say. */
export function shortKind(kind: string): string {
  return SHORT_KINDS.get(kind) ?? kind;
}

/** `deployment.apps`, `pods` */
export function qualified(name: string, { group }: Kind): string {
  return group ? `${name}.${group}` : name;
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}
