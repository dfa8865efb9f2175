import { KINDS, MCO, OPERATOR_KINDS, type Kind } from '../manifests/refs.ts';
import { KNOWN_KINDS, withNames } from '../objects/names.ts';

export interface Resource extends Kind {
  version: string;
  namespaced: boolean;
  /** The name of the only object of its kind. */
  singleton?: string;
}

const CLUSTER_WIDE =
  /^(?:Node\w*|Namespace|PersistentVolume|\w+Class|VolumeAttachment|CSI\w+|CertificateSigningRequest|CustomResourceDefinition|APIService|ClusterRole\w*|SecurityContextConstraints|\w+WebhookConfiguration|ValidatingAdmission\w+|ClusterResourceQuota)$/;
const SINGLETONS: Record<string, string> = {
  ClusterVersion: 'version',
  ControllerConfig: 'machine-config-controller',
};
const VERSIONS: Record<string, string> = { 'machine.openshift.io': 'v1beta1', 'operators.coreos.com': 'v1alpha1' };

const NAMED = [...KNOWN_KINDS, ...[...Object.values(KINDS), ...OPERATOR_KINDS].map(withNames)];
const BY_NAME = Map.groupBy(
  NAMED.flatMap((kind) => [kind.kind.toLowerCase(), kind.plural, ...kind.shortNames].map((name) => ({ name, kind }))),
  ({ name }) => name,
);

/** Finds a resource by its kind, or by any name that `oc` takes for it. */
export function resourceNamed(name: string): Resource | undefined {
  const [word = '', ...qualifier] = name.toLowerCase().split('.');
  const wanted = qualifier.join('.').replace(/^v\d\w*(?:\.|$)/, '');
  const found = BY_NAME.get(word)?.find(({ kind }) => kind.group.startsWith(wanted));
  if (!found) return undefined;
  const { group, kind } = found.kind;
  const isSetting = /^(?:config|(?:\w+\.)?operator)\.openshift\.io$/.test(group) && kind !== 'IngressController';
  const isOnlyOne = isSetting && !/^(?:ClusterOperator|Image\w+|DNS)$/.test(kind);
  return {
    group,
    kind,
    version: VERSIONS[group] ?? 'v1',
    namespaced: !isSetting && group !== MCO && !CLUSTER_WIDE.test(kind),
    singleton: SINGLETONS[kind] ?? (isOnlyOne ? 'cluster' : undefined),
  };
}

export function apiVersionOf({ group, version }: Resource): string {
  return group ? `${group}/${version}` : version;
}
