import { holdsEveryCsv, holdsEveryNode } from '../graph/coverage.ts';
import type { Graph } from '../graph/graph.ts';
import type { AddOn } from '../health/add-ons.ts';
import { KINDS, refTo, type Kind, type KubeObject } from '../manifests/refs.ts';
import { citeField, citeLine, type Citation } from '../objects/citation.ts';
import { versionOf } from '../objects/cluster.ts';
import { parseConfigValue, readConfigValue } from '../objects/config-maps.ts';
import { upgradeProgress } from '../objects/upgrade.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { fieldsAt, flagAt, isObject, listAt, objectAt, textAt, textsAt, valueAt } from '../text/json.ts';
import { formatTime } from '../text/time.ts';
import { counted, listedBriefly, unique } from '../text/words.ts';
import { birthOf } from './origin.ts';

export interface FactValue {
  text: string;
  evidence: Citation | null;
}

export interface Fact {
  id: string;
  label: string;
  /** Empty if it was not collected. A cluster that has none of something says "None". */
  values: FactValue[];
}

interface FactSources {
  graph: Graph;
  addOns: AddOn[];
  /** Whether finding none of a kind means that there is none. */
  isCollected: (kind: Kind) => boolean;
}

type Reading = (sources: FactSources) => FactValue[];

const CONFIG = 'config.openshift.io';
const NONE: FactValue = { text: 'None', evidence: null };

const said = (text: string, object: KubeObject | null, path = ''): FactValue[] =>
  text ? [{ text, evidence: object && citeField(object, ...(path ? path.split('.') : [])) }] : [];
const textOf = (object: KubeObject | null, path: string): string => textAt(object?.body, ...path.split('.'));
const setting = (graph: Graph, kind: string, group = CONFIG): KubeObject | null =>
  graph.object(refTo({ group, kind }, kind === 'ClusterVersion' ? 'version' : 'cluster'));
/** What a whole object leaves out is not set, while a table may just not show it. */
const orElse = (values: FactValue[], text: string, object: KubeObject | null): FactValue[] =>
  values.length > 0 || !object || object.partial ? values : said(text, object, 'spec');

const field =
  (kind: string, path: string, absent = ''): Reading =>
  ({ graph }) =>
    orElse(said(textOf(setting(graph, kind), path), setting(graph, kind), path), absent, setting(graph, kind));

const FACTS: [id: string, label: string, Reading][] = [
  ['version', 'Version', version],
  ['channel', 'Channel', field('ClusterVersion', 'spec.channel', 'None')],
  ['birth', 'Installed', birth],
  ['cluster-id', 'Cluster ID', field('ClusterVersion', 'spec.clusterID')],
  ['api', 'API', field('Infrastructure', 'status.apiServerURL')],
  ['platform', 'Platform', platform],
  ['install-method', 'Install method', installMethod],
  ['topology', 'Topology', topology],
  ['nodes', 'Nodes', nodes],
  ['fips', 'FIPS', fips],
  ['feature-set', 'Feature set', field('FeatureGate', 'spec.featureSet', 'Default')],
  ['capabilities', 'Capabilities', capabilities],
  ['network-plugin', 'Network plug-in', networkPlugin],
  ['cluster-network', 'Pod network', podNetwork],
  ['service-network', 'Service network', serviceNetwork],
  ['machine-network', 'Machine network', machineNetwork],
  ['proxy', 'Proxy', proxy],
  ['ingress', 'Ingress', ingress],
  ['mirrors', 'Mirrors', mirrors],
  ['registry', 'Image registry', registry],
  ['identity-providers', 'Identity providers', identityProviders],
  ['storage-classes', 'Storage classes', storageClasses],
  ['olm-operators', 'OLM operators', olmOperators],
];

export function readFacts(sources: FactSources): Fact[] {
  return FACTS.map(([id, label, read]) => ({
    id,
    label,
    values: read(sources).map((value) => ({ ...value, text: maskSecrets(value.text) })),
  }));
}

function version({ graph }: FactSources): FactValue[] {
  const [progress, own] = [upgradeProgress(graph.cluster), setting(graph, 'ClusterVersion')];
  const isInstalling = graph.cluster.version?.activity === 'installing';
  const text = progress ? `${progress.from}, upgrading to ${progress.to}` : versionOf(graph.cluster);
  if (text) return said(text + (isInstalling ? ', not fully installed' : ''), own, 'status.history');
  return [...Map.groupBy(graph.cluster.nodes, ({ kubeletVersion }) => kubeletVersion)].flatMap(([kubelet, [node]]) =>
    kubelet && node ? { text: `kubelet ${kubelet}`, evidence: citeField(node, 'status', 'nodeInfo') } : [],
  );
}

function birth({ graph }: FactSources): FactValue[] {
  const { version, collected } = graph.cluster;
  const [at, first] = [birthOf(graph), version?.history.at(-1)];
  // A table's row gives the time of the last upgrade.
  if (at === null || collected?.basis === 'relative' || setting(graph, 'ClusterVersion')?.partial) return [];
  const upgrades = (version?.history.length ?? 1) - 1;
  const text = `${formatTime(at)}${first ? `, at ${first.version}` : ''}`;
  return [
    {
      text: upgrades > 0 ? `${text}; ${counted(upgrades, 'upgrade')} since` : text,
      evidence: version && first ? citeField(version, 'status', 'history', upgrades) : null,
    },
  ];
}

function platform({ graph }: FactSources): FactValue[] {
  const infrastructure = setting(graph, 'Infrastructure');
  const body = infrastructure?.body;
  const [region] = fieldsAt(body, ['status', 'platformStatus'], '*.region').map((path) => textAt(body, ...path));
  const external = textOf(infrastructure, 'spec.platformSpec.external.platformName');
  return said([graph.cluster.platform, external, region].filter(Boolean).join(', '), infrastructure, 'status');
}

const INVOKERS: [RegExp, string][] = [
  [/^agent-installer/, 'Agent-based installer'],
  [/^assisted-installer-operator/, 'Assisted Installer, from a hub cluster'],
  [/^assisted-installer/, 'Assisted Installer'],
  [/^image-based/, 'Image-based installation'],
  [/^hypershift|^ROKS/, 'Hosted control plane'],
  [/^ARO/, 'Azure Red Hat OpenShift'],
  [/^hive/, 'Hive'],
];

/** The installer writes `openshift-install` only when it creates the infrastructure, and the other map always. */
function installMethod({ graph }: FactSources): FactValue[] {
  const [creator, renderer] = ['openshift-install', 'openshift-install-manifests'].map((name) =>
    readConfigValue(graph.reader, 'openshift-config', name, 'invoker'),
  );
  const value = creator ?? renderer;
  if (!value) return [];
  const known = INVOKERS.find(([pattern]) => pattern.test(value.text))?.[1];
  const isWhole = value.evidence.object === null || graph.holdsAll(KINDS.configMap, 'openshift-config');
  const method = creator ? 'Installer-provisioned (IPI)' : isWhole ? 'User-provisioned (UPI)' : '';
  const text = known ?? method;
  return text ? [{ text, evidence: value.evidence }] : [];
}

function topology({ graph }: FactSources): FactValue[] {
  const infrastructure = setting(graph, 'Infrastructure');
  const stated = textOf(infrastructure, 'status.controlPlaneTopology');
  const { nodes } = graph.cluster;
  const isCompact = nodes.length > 1 && nodes.every(({ isMaster, roles }) => isMaster && roles.includes('worker'));
  const words: Record<string, string> = {
    HighlyAvailable: isCompact ? 'Highly available, compact' : 'Highly available',
    SingleReplica: 'Single node',
    External: 'Hosted control plane',
    DualReplica: 'Two nodes with fencing',
    HighlyAvailableArbiter: 'Two nodes and an arbiter',
  };
  return said(
    Object.hasOwn(words, stated) ? (words[stated] ?? '') : stated,
    infrastructure,
    'status.controlPlaneTopology',
  );
}

function nodes({ graph }: FactSources): FactValue[] {
  const kinds = Map.groupBy(graph.cluster.nodes, ({ roles, ref }) => {
    const node = graph.object(ref)?.body;
    const named = roles.filter((role) => role !== 'control-plane' || !roles.includes('master')).join('+');
    const machine = textAt(node, 'metadata', 'labels', 'node.kubernetes.io/instance-type');
    const architecture = textAt(node, 'status', 'nodeInfo', 'architecture');
    return [named || 'without a role', machine, architecture].filter(Boolean).join(', ');
  });
  const bound = holdsEveryNode(graph) ? '' : 'at least ';
  return [...kinds].flatMap(([kind, all]) =>
    all[0] ? { text: `${bound}${all.length} ${kind}`, evidence: citeField(all[0], 'metadata', 'labels') } : [],
  );
}

function fromInstallConfig(graph: Graph, read: (config: unknown) => string[]): FactValue[] {
  const value = readConfigValue(graph.reader, 'kube-system', 'cluster-config-v1', 'install-config');
  const config = value && parseConfigValue(value);
  return value && isObject(config) ? read(config).map((text) => ({ text, evidence: value.evidence })) : [];
}

function fips({ graph }: FactSources): FactValue[] {
  const name = graph.cluster.pools.find((pool) => pool.name === 'master')?.targetConfig ?? '';
  const config = graph.object(refTo(KINDS.config, name));
  const isOn = flagAt(config?.body, 'spec', 'fips');
  if (isOn !== null) return said(isOn ? 'On' : 'Off', config, 'spec.fips');
  return fromInstallConfig(graph, (installed) => [flagAt(installed, 'fips') ? 'On' : 'Off']);
}

function capabilities({ graph }: FactSources): FactValue[] {
  const own = setting(graph, 'ClusterVersion');
  const [known = [], enabled = []] = ['knownCapabilities', 'enabledCapabilities'].map((key) =>
    textsAt(own?.body, 'status', 'capabilities', key),
  );
  const off = known.filter((name) => !enabled.includes(name));
  const values = said(off.length > 0 ? `Without ${off.join(', ')}` : '', own, 'status.capabilities');
  return orElse(values, 'All', own);
}

/** What is in effect, or else what was asked for. The operator's settings repeat the ranges. */
function fromNetwork(graph: Graph, key: string, read: (value: unknown, network: unknown) => string[]): FactValue[] {
  const places = [
    [setting(graph, 'Network'), 'status'],
    [setting(graph, 'Network'), 'spec'],
    [setting(graph, 'Network', 'operator.openshift.io'), 'spec'],
  ] as const;
  const [object = null, part = ''] = places.find(([own, where]) => valueAt(own?.body, where, key)) ?? [];
  const network = valueAt(object?.body, part);
  return object ? read(valueAt(network, key), network).flatMap((text) => said(text, object, `${part}.${key}`)) : [];
}

function networkPlugin({ graph }: FactSources): FactValue[] {
  const stated = fromNetwork(graph, 'networkType', (type, network) => {
    const mtu = textAt(network, 'clusterNetworkMTU');
    return [textAt(type) + (mtu && `, MTU ${mtu}`)];
  });
  return stated.length > 0 ? stated : fromNetwork(graph, 'defaultNetwork', (network) => [textAt(network, 'type')]);
}

function podNetwork({ graph }: FactSources): FactValue[] {
  return fromNetwork(graph, 'clusterNetwork', (ranges) =>
    listAt(ranges).map((range) => {
      const prefix = textAt(range, 'hostPrefix');
      return textAt(range, 'cidr') + (prefix && `, /${prefix} for each node`);
    }),
  );
}

function serviceNetwork({ graph }: FactSources): FactValue[] {
  return fromNetwork(graph, 'serviceNetwork', (ranges) => textsAt(ranges));
}

function machineNetwork({ graph }: FactSources): FactValue[] {
  return fromInstallConfig(graph, (config) => {
    const ranges = listAt(config, 'networking', 'machineNetwork').map((range) => textAt(range, 'cidr'));
    return [...ranges, textAt(config, 'networking', 'machineCIDR')].filter(Boolean);
  });
}

function proxy({ graph }: FactSources): FactValue[] {
  const own = setting(graph, 'Proxy');
  const values = ['httpProxy', 'httpsProxy', 'noProxy'].flatMap((key) => {
    const value = textOf(own, `spec.${key}`);
    return said(value && `${key} ${value}`, own, `spec.${key}`);
  });
  return orElse(values, 'None', own);
}

function ingress({ graph }: FactSources): FactValue[] {
  const controllers = graph.objects(KINDS.ingressController).flatMap((controller) => {
    const of = (path: string): string => textOf(controller, `status.${path}`) || textOf(controller, `spec.${path}`);
    const replicas = textOf(controller, 'spec.replicas');
    const parts = [
      of('domain'),
      of('endpointPublishingStrategy.type'),
      of('endpointPublishingStrategy.loadBalancer.scope'),
      replicas && counted(Number(replicas), 'replica'),
      textOf(controller, 'spec.defaultCertificate.name') && 'custom certificate',
    ];
    return said([controller.ref.name, parts.filter(Boolean).join(', ')].filter(Boolean).join(': '), controller, 'spec');
  });
  const settings = setting(graph, 'Ingress');
  return controllers.length > 0 ? controllers : said(textOf(settings, 'spec.domain'), settings, 'spec.domain');
}

const MIRROR_KINDS: [Kind, list: string][] = [
  [{ group: CONFIG, kind: 'ImageDigestMirrorSet' }, 'imageDigestMirrors'],
  [{ group: CONFIG, kind: 'ImageTagMirrorSet' }, 'imageTagMirrors'],
  [{ group: 'operator.openshift.io', kind: 'ImageContentSourcePolicy' }, 'repositoryDigestMirrors'],
];

/** A disconnected cluster mirrors hundreds of repositories, so each object is told by its registries. */
function mirrors({ graph, isCollected }: FactSources): FactValue[] {
  const values = MIRROR_KINDS.flatMap(([kind, list]) =>
    graph.objects(kind).flatMap((object) => {
      const rules = listAt(object.body, 'spec', list);
      const hosts = (names: string[]): string =>
        listedBriefly(unique(names.map((name) => (rules.length > 1 ? name.replace(/\/.*/, '') : name))));
      const from = hosts(rules.map((rule) => textAt(rule, 'source')));
      const to = hosts(rules.flatMap((rule) => textsAt(rule, 'mirrors')));
      const count = rules.length > 1 ? ` (${counted(rules.length, 'repository', 'repositories')})` : '';
      return said(from ? `${from} → ${to || 'nowhere'}${count}` : object.ref.name, object, 'spec');
    }),
  );
  return values.length === 0 && MIRROR_KINDS.slice(0, 2).every(([kind]) => isCollected(kind)) ? [NONE] : values;
}

function registry({ graph }: FactSources): FactValue[] {
  const own = graph.object(refTo(KINDS.registry, 'cluster'));
  const storage = Object.keys(objectAt(own?.body, 'spec', 'storage')).filter((key) => key !== 'managementState');
  const state = textOf(own, 'spec.managementState');
  return said(state === 'Removed' ? state : state && `${state}, on ${storage.join(', ') || 'no storage'}`, own, 'spec');
}

function identityProviders({ graph }: FactSources): FactValue[] {
  const [oauth, authentication] = [setting(graph, 'OAuth'), setting(graph, 'Authentication')];
  const providers = (object: KubeObject | null, list: string): FactValue[] =>
    listAt(object?.body, 'spec', list).flatMap((provider) =>
      said(`${textAt(provider, 'name')} (${textAt(provider, 'type') || 'external OIDC'})`, object, `spec.${list}`),
    );
  return orElse(
    [...providers(oauth, 'identityProviders'), ...providers(authentication, 'oidcProviders')],
    'None',
    oauth,
  );
}

function storageClasses({ graph }: FactSources): FactValue[] {
  const values = graph.objects(KINDS.storageClass).flatMap((object) => {
    const marks = ['storageclass.kubernetes.io', 'storageclass.beta.kubernetes.io'];
    const isDefault = marks.some(
      (mark) => textAt(object.body, 'metadata', 'annotations', `${mark}/is-default-class`) === 'true',
    );
    const provisioner = textOf(object, 'provisioner');
    return said(`${object.ref.name}${isDefault ? ' (default)' : ''}${provisioner && `: ${provisioner}`}`, object);
  });
  return values.length === 0 && graph.holdsAll(KINDS.storageClass) ? [NONE] : values;
}

function olmOperators({ addOns, graph }: FactSources): FactValue[] {
  const installed = addOns.filter(({ parts }) => parts[0]?.title !== 'packageserver');
  const values = installed.map(({ title, version, channel, namespace, parts: [part] }): FactValue => {
    const place = part?.ref ? citeField({ ref: part.ref, source: part.source }) : part && citeLine(part.source);
    const text = [`${title} ${version}`.trim(), channel && `channel ${channel}`, namespace && `in ${namespace}`];
    return { text: text.filter(Boolean).join(', '), evidence: place ?? null };
  });
  return values.length === 0 && holdsEveryCsv(graph) ? [NONE] : values;
}
