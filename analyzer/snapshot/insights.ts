import type { ImpliedType } from '../manifests/identity.ts';
import { parseTime } from '../text/time.ts';

const CONFIG_KINDS = new Map([
  ['version', 'ClusterVersion'],
  ['infrastructure', 'Infrastructure'],
  ['proxy', 'Proxy'],
  ['network', 'Network'],
  ['ingress', 'Ingress'],
  ['apiserver', 'APIServer'],
  ['oauth', 'OAuth'],
  ['authentication', 'Authentication'],
  ['featuregate', 'FeatureGate'],
  ['image', 'Image'],
  ['schedulers/cluster', 'Scheduler'],
]);

const FOLDER_TYPES: [folder: RegExp, apiVersion: string, kind: string][] = [
  [/config\/clusteroperator/, 'config.openshift.io/v1', 'ClusterOperator'],
  [/config\/node/, 'v1', 'Node'],
  [/config\/pod\/[^/]+|conditional\/namespaces\/[^/]+\/pods\/[^/]+/, 'v1', 'Pod'],
  [/config\/persistentvolumes/, 'v1', 'PersistentVolume'],
  [/config\/persistentvolumeclaims\/[^/]+/, 'v1', 'PersistentVolumeClaim'],
  [/config\/pdbs(?:\/[^/]+)?/, 'policy/v1', 'PodDisruptionBudget'],
  [/config\/storage\/storageclasses/, 'storage.k8s.io/v1', 'StorageClass'],
  [/config\/machineconfigpools/, 'machineconfiguration.openshift.io/v1', 'MachineConfigPool'],
  [/config\/machineconfigs/, 'machineconfiguration.openshift.io/v1', 'MachineConfig'],
  [/config\/machines\/[^/]+/, 'machine.openshift.io/v1beta1', 'Machine'],
  [/config\/validatingwebhookconfigurations/, 'admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration'],
  [/config\/mutatingwebhookconfigurations/, 'admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration'],
  [/config\/certificatesigningrequests/, 'certificates.k8s.io/v1', 'CertificateSigningRequest'],
  [
    /config\/clusteroperator\/imageregistry\.operator\.openshift\.io\/config/,
    'imageregistry.operator.openshift.io/v1',
    'Config',
  ],
  [/config\/securitycontextconstraint/, 'security.openshift.io/v1', 'SecurityContextConstraints'],
  [/events/, 'v1', 'Event'],
  // Older troubleshoot.sh bundles leave the kind out as well.
  [/cluster-resources\/pods/, 'v1', 'Pod'],
  [/cluster-resources\/deployments/, 'apps/v1', 'Deployment'],
  [/cluster-resources\/services/, 'v1', 'Service'],
  [/machinesets\/[^/]+/, 'machine.openshift.io/v1beta1', 'MachineSet'],
];
const FOLDERS = FOLDER_TYPES.map(([folder, apiVersion, kind]) => ({
  pattern: new RegExp(`(?:^|/)(?:${folder.source})/[^/]+\\.json$`),
  apiVersion,
  kind,
}));

/** Insights leaves `kind` out of many objects, and their path is all that tells it. */
export function typeImpliedByPath(path: string): ImpliedType | null {
  if (!path.endsWith('.json')) return null;
  if (path.endsWith('/cluster-resources/nodes.json')) return { apiVersion: 'v1', kind: 'Node' };
  const kind = CONFIG_KINDS.get(/(?:^|\/)config\/([\w/]+)\.json$/.exec(path)?.[1] ?? '');
  return kind
    ? { apiVersion: 'config.openshift.io/v1', kind }
    : (FOLDERS.find(({ pattern }) => pattern.test(path)) ?? null);
}

/** An Insights archive has its time in its name only: `insights-2024-10-24-131500.tar.gz`, in UTC. */
export function timeInInsightsName(rootPath: string): number | null {
  const [, day, hours, minutes, seconds] = /insights-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)[^/]*\/$/.exec(rootPath) ?? [];
  return parseTime(`${day}T${hours}:${minutes}:${seconds}Z`);
}
