import { KINDS, MCO, pluralOf, type Kind } from '../manifests/refs.ts';

export interface Resource extends Kind {
  version: string;
  namespaced: boolean;
  /** The name of the only object of its kind. */
  singleton?: string;
  aliases: string[];
}

const OLM = 'operators.coreos.com';

function clusterWide(kind: Kind, aliases: string[] = [], singleton?: string): Resource {
  return { ...kind, version: 'v1', namespaced: false, aliases, singleton };
}

function namespaced(group: string, kind: string, aliases: string[] = [], version = 'v1'): Resource {
  return { group, kind, version, namespaced: true, aliases };
}

const RESOURCES: Resource[] = [
  clusterWide(KINDS.operator, ['co']),
  clusterWide(KINDS.clusterVersion, [], 'version'),
  clusterWide(KINDS.infrastructure, [], 'cluster'),
  clusterWide(KINDS.network, [], 'cluster'),
  clusterWide(KINDS.proxy, [], 'cluster'),
  clusterWide(KINDS.node, ['no']),
  clusterWide(KINDS.pool, ['mcp']),
  clusterWide(KINDS.config, ['mc']),
  clusterWide(KINDS.controllerConfig, [], 'machine-config-controller'),
  clusterWide(KINDS.machineConfiguration, [], 'cluster'),
  clusterWide({ group: MCO, kind: 'KubeletConfig' }),
  clusterWide({ group: MCO, kind: 'ContainerRuntimeConfig' }, ['ctrcfg']),
  clusterWide({ group: MCO, kind: 'MachineConfigNode' }),
  ...['Etcd', 'KubeAPIServer', 'KubeControllerManager', 'KubeScheduler', 'Network'].map((kind) =>
    clusterWide({ group: 'operator.openshift.io', kind }, [], 'cluster'),
  ),
  clusterWide({ group: 'certificates.k8s.io', kind: 'CertificateSigningRequest' }, ['csr']),
  clusterWide({ group: 'apiregistration.k8s.io', kind: 'APIService' }),
  clusterWide({ group: '', kind: 'PersistentVolume' }, ['pv']),
  clusterWide({ group: '', kind: 'Namespace' }, ['ns']),
  namespaced('', 'Pod', ['po']),
  namespaced('', 'Event', ['ev']),
  namespaced('', 'PersistentVolumeClaim', ['pvc']),
  namespaced('', 'ConfigMap', ['cm']),
  namespaced('', 'Service', ['svc']),
  namespaced('apps', 'Deployment', ['deploy']),
  namespaced('apps', 'DaemonSet', ['ds']),
  namespaced('apps', 'StatefulSet', ['sts']),
  namespaced('apps', 'ReplicaSet', ['rs']),
  namespaced('batch', 'Job'),
  namespaced('policy', 'PodDisruptionBudget', ['pdb']),
  namespaced('operator.openshift.io', 'IngressController'),
  namespaced(KINDS.machine.group, 'Machine', [], 'v1beta1'),
  namespaced(KINDS.machine.group, 'MachineSet', [], 'v1beta1'),
  namespaced(OLM, 'ClusterServiceVersion', ['csv', 'csvs'], 'v1alpha1'),
  namespaced(OLM, 'Subscription', ['sub', 'subs'], 'v1alpha1'),
  namespaced(OLM, 'InstallPlan', ['ip'], 'v1alpha1'),
  namespaced(OLM, 'CatalogSource', ['catsrc'], 'v1alpha1'),
];

const BY_NAME = Map.groupBy(
  RESOURCES.flatMap((resource) =>
    [resource.kind.toLowerCase(), pluralOf(resource.kind), ...resource.aliases].map((name) => ({ name, resource })),
  ),
  ({ name }) => name,
);

/** Finds a resource by its kind, or by any name that `oc` takes for it. */
export function resourceNamed(name: string): Resource | undefined {
  const [word = '', ...qualifier] = name.toLowerCase().split('.');
  const group = qualifier.join('.').replace(/^v\d\w*(?:\.|$)/, '');
  return BY_NAME.get(word)?.find(({ resource }) => resource.group.startsWith(group))?.resource;
}

export function apiVersionOf({ group, version }: Resource): string {
  return group ? `${group}/${version}` : version;
}
