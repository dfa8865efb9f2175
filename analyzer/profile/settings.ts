import type { Graph } from '../graph/graph.ts';
import { isKind, KINDS, MCO, refTo, type Kind, type KubeObject } from '../manifests/refs.ts';
import { changesTo, createdAtOf, creationOf, lastChangeOf, managersOf, type Change } from '../objects/changes.ts';
import { citeField } from '../objects/citation.ts';
import { parseConfigValue, readConfigValue } from '../objects/config-maps.ts';
import { isObject, numberAt, objectAt, textAt, valueAt, type FieldPath } from '../text/json.ts';
import { unique } from '../text/words.ts';
import { describeValue, type Area, type Customization } from './customization.ts';
import { isDuringInstallation } from './origin.ts';

const SETTINGS_GROUP = /^(?:config|(?:imageregistry\.|samples\.)?operator)\.openshift\.io$/;
/** These only report, or are told as whole objects. */
const NO_SETTINGS = /^(?:ClusterOperator|Image\w+(?:Policy|MirrorSet)|\w*ImagePolicy)$/;

/**
 * The fields of `spec` that are empty or in `DEFAULTS` until someone sets them, by the first word of the API group and
 * the kind. Any other field counts only if a client is recorded as having set it, since operators fill in their own.
 */
const KNOBS: Record<string, Partial<Record<Area, string>>> = {
  'config APIServer': {
    certificates: 'servingCerts clientCA',
    security: 'audit encryption tlsSecurityProfile additionalCORSAllowedOrigins',
  },
  'config Authentication': { security: 'type serviceAccountIssuer oidcProviders oauthMetadata' },
  'config Build': { certificates: 'additionalTrustedCA', settings: 'buildDefaults buildOverrides' },
  'config ClusterVersion': { overrides: 'overrides desiredUpdate.force', settings: 'upstream capabilities' },
  'config Console': { settings: 'authentication' },
  'config FeatureGate': { overrides: 'featureSet customNoUpgrade' },
  'config Image': {
    certificates: 'additionalTrustedCA',
    images: 'registrySources allowedRegistriesForImport externalRegistryHostnames',
  },
  'config Ingress': { certificates: 'componentRoutes', network: 'appsDomain requiredHSTSPolicies' },
  'config Network': { network: 'externalIP serviceNodePortRange' },
  'config Node': { nodes: 'cgroupMode workerLatencyProfile' },
  'config OAuth': { security: 'identityProviders tokenConfig templates' },
  'config OperatorHub': { images: 'disableAllDefaultSources sources' },
  'config Project': { policies: 'projectRequestTemplate projectRequestMessage' },
  'config Proxy': { certificates: 'trustedCA', network: 'httpProxy httpsProxy noProxy' },
  'config Scheduler': { nodes: 'defaultNodeSelector mastersSchedulable profile policy' },
  'operator CloudCredential': { security: 'credentialsMode' },
  'operator ClusterCSIDriver': { storage: 'storageClassState' },
  'operator DNS': { network: 'servers upstreamResolvers nodePlacement cache' },
  'operator Etcd': { settings: 'controlPlaneHardwareSpeed backendQuotaGiB' },
  'operator IngressController': {
    certificates: 'defaultCertificate clientTLS',
    network:
      'replicas nodePlacement routeSelector namespaceSelector routeAdmission tuningOptions tlsSecurityProfile logging httpHeaders httpErrorCodePages',
  },
  'operator MachineConfiguration': { nodes: 'nodeDisruptionPolicy' },
  'operator Network': {
    network:
      'additionalNetworks migration useMultiNetworkPolicy disableMultiNetwork disableNetworkDiagnostics exportNetworkFlows defaultNetwork.ovnKubernetesConfig.ipsecConfig defaultNetwork.ovnKubernetesConfig.gatewayConfig defaultNetwork.ovnKubernetesConfig.hybridOverlayConfig',
  },
  'imageregistry Config': { images: 'defaultRoute routes readOnly disableRedirect nodeSelector tolerations' },
  'imageregistry ImagePruner': { images: 'suspend schedule' },
  'machineconfiguration MachineConfigPool': { nodes: 'paused maxUnavailable' },
};
const OF_EVERY_OPERATOR: Partial<Record<Area, string>> = {
  overrides: 'managementState unsupportedConfigOverrides',
  settings: 'logLevel operatorLogLevel',
};

/** What the API or an operator fills in, as `field=value` of a path's end. */
const DEFAULTS = new RegExp(
  `(?:^|\\.)(?:${[
    'managementState=Managed',
    '(?:operatorL|l)ogLevel=Normal',
    'audit.profile=Default',
    'encryption.type=identity',
    'type=IntegratedOAuth',
    'cgroupMode=v2',
    'workerLatencyProfile=Default',
    'profile=LowNodeUtilization',
    'baselineCapabilitySet=vCurrent',
    'upstream=https://api.openshift.com/api/upgrades_info/v1/graph',
    'storageClassState=Managed',
    'backendQuotaGiB=8',
    'maxUnavailable=1',
    'upstreamResolvers.(?:policy=Sequential|upstreams.(?:port=53|type=SystemResolvConf))',
    'ipsecConfig.mode=Disabled',
    'httpEmptyRequestsPolicy=Respond',
  ].join('|')})$`,
);
/** Not a choice, or told among the facts. */
const NEVER_TOLD = /^(?:observedConfig|httpSecret|clusterID|channel|desiredUpdate|configuration)$/;

export function isSettingsKind(kind: Kind): boolean {
  return (SETTINGS_GROUP.test(kind.group) && !NO_SETTINGS.test(kind.kind)) || isKind(kind, KINDS.pool);
}

/** The kinds of settings that every cluster has. */
export const CLUSTER_SETTINGS: Kind[] = ['APIServer', 'FeatureGate', 'Image', 'OAuth', 'Proxy', 'Scheduler'].map(
  (kind) => ({ group: 'config.openshift.io', kind }),
);

export function readSettings(graph: Graph): Customization[] {
  const objects = graph.kinds().flatMap((kind) => (isSettingsKind(kind) ? graph.objects(kind) : []));
  return [...objects.flatMap((object) => settingsOf(object, graph)), ...configMapSettings(graph)];
}

function settingsOf(object: KubeObject, graph: Graph): Customization[] {
  const { ref, body } = object;
  const ofKind = KNOBS[`${ref.group.split('.')[0]} ${ref.kind}`] ?? {};
  const knobs = [ofKind, ref.group.includes('operator.') ? OF_EVERY_OPERATOR : {}].flatMap((table) =>
    Object.entries(table).flatMap(([area, paths]) => paths.split(' ').map((path) => ({ area: area as Area, path }))),
  );
  const changes = changesTo(object, graph.nodeNames);
  const isUnderKnob = (field: FieldPath): boolean =>
    knobs.some(({ path }) => `${field.slice(1).join('.')}.`.startsWith(`${path}.`));
  const written = changes
    .flatMap(({ fields }) => (ref.group === MCO ? [] : fields))
    .filter((field) => field[0] === 'spec' && field.length > 1 && !isUnderKnob(field))
    .map((field) => `${field[1]}`);
  const others = unique(written)
    .filter((path) => !NEVER_TOLD.test(path))
    .map((path) => ({ area: 'settings' as const, path }));

  return [...knobs, ...others].flatMap(({ area, path }): Customization[] => {
    const field = ['spec', ...path.split('.')];
    const change = lastChangeOf(object, field, graph.nodeNames);
    const stated = valueAt(body, ...field);
    if (isChosenByPlatform(object, path, stated, change, graph)) return [];
    const value = path === 'replicas' ? stated : withoutDefaults(stated, path);
    if (value === undefined) return [];
    const text = describeValue(value, `${field.at(-1)}`);
    return [
      {
        ...authorshipOf(object, change, graph),
        area,
        ref,
        setting: field.join('.'),
        text,
        evidence: citeField(object, ...field),
      },
    ];
  });
}

/** Defaults that depend on the platform and the topology. */
function isChosenByPlatform(
  { ref }: KubeObject,
  path: string,
  value: unknown,
  change: Change | null,
  graph: Graph,
): boolean {
  if (change) return false;
  const topology = textAt(
    graph.object(refTo(KINDS.infrastructure, 'cluster'))?.body,
    'status',
    'infrastructureTopology',
  );
  // The registry removes itself where there is no storage for it, and the samples where they cannot be pulled.
  if (path === 'managementState') return value === 'Removed' && /^(?:imageregistry|samples)\./.test(ref.group);
  if (path === 'replicas') return value === (topology === 'SingleReplica' ? 1 : 2);
  return path === 'mastersSchedulable' && graph.cluster.nodes.every(({ isMaster }) => isMaster);
}

function authorshipOf(
  object: KubeObject | null,
  change: Change | null,
  graph: Graph,
): Pick<Customization, 'action' | 'by' | 'at' | 'atInstallation' | 'isCertain'> {
  const isAsCreated =
    object !== null &&
    (numberAt(object.body, 'metadata', 'generation') === 1 ||
      (managersOf(object).length === 1 && creationOf(object)?.by));
  const at = change?.at ?? (isAsCreated ? createdAtOf(object) : null);
  return {
    action: 'set',
    by: change?.by ?? null,
    at,
    atInstallation: isDuringInstallation(at, graph),
    isCertain: true,
  };
}

/** Undefined if nothing is left. */
function withoutDefaults(value: unknown, path: string): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => withoutDefaults(item, path)).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (isObject(value)) {
    // An override is no default, even if it says false, and a label selects by its key alone.
    if (/(?:unsupportedConfigOverrides|matchLabels|nodeSelector)$/.test(path) && !('matchLabels' in value))
      return Object.keys(value).length > 0 ? value : undefined;
    const pairs = Object.entries(value).map(([key, child]) => [key, withoutDefaults(child, `${path}.${key}`)] as const);
    const kept = pairs.filter(([, child]) => child !== undefined);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }
  return !value || value === '0s' || DEFAULTS.test(`${path}=${textAt(value)}`) ? undefined : value;
}

/** Settings that have a ConfigMap in place of a kind. */
export const SETTINGS_MAPS: [namespace: string, name: string, key: string, Area][] = [
  ['openshift-monitoring', 'cluster-monitoring-config', 'config.yaml', 'settings'],
  ['openshift-user-workload-monitoring', 'user-workload-monitoring-config', 'config.yaml', 'settings'],
  ['openshift-config', 'user-ca-bundle', 'ca-bundle.crt', 'certificates'],
];

function configMapSettings(graph: Graph): Customization[] {
  return SETTINGS_MAPS.flatMap(([namespace, name, key, area]): Customization[] => {
    const value = readConfigValue(graph.reader, namespace, name, key);
    if (!value?.text.trim()) return [];
    const ref = refTo(KINDS.configMap, name, namespace);
    const object = graph.object(ref);
    const change = object && lastChangeOf(object, ['data', key], graph.nodeNames);
    const parsed = area === 'certificates' ? 'Additional trusted CAs' : parseConfigValue(value);
    if (parsed === null || (isObject(parsed) && Object.keys(objectAt(parsed)).length === 0)) return [];
    const text = parsed === undefined ? 'It is not valid YAML.' : describeValue(parsed);
    return [{ ...authorshipOf(object, change, graph), area, ref, setting: key, text, evidence: value.evidence }];
  });
}
