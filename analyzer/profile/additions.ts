import type { Graph } from '../graph/graph.ts';
import { decodeConfig } from '../machine-config/entries.ts';
import { isKind, isPlatformNamespace, KINDS, MCO, type Kind, type KubeObject } from '../manifests/refs.ts';
import { createdAtOf, managersOf, type Change } from '../objects/changes.ts';
import { citeField } from '../objects/citation.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { isNodeCopy } from '../snapshot/layout.ts';
import { flagAt, formatFieldPath, listAt, numberAt, textAt, textsAt, valueAt } from '../text/json.ts';
import { listedBriefly, shortened, unique } from '../text/words.ts';
import { describeValue, type Area, type Customization } from './customization.ts';
import { isDuringInstallation, laterChangesTo, originOf } from './origin.ts';

interface AddedKind extends Kind {
  area: Area;
  /** Whether the platform brings some that nothing marks as its own. */
  isShipped?: true;
  /** What one does. Without this, its `spec` is quoted. */
  describe?: (object: KubeObject) => string;
}

const kindsOf = (area: Area, group: string, ...kinds: string[]): AddedKind[] =>
  kinds.map((kind) => ({ area, group, kind }));

/** The kinds by which people shape a cluster. */
export const ADDED_KINDS: AddedKind[] = [
  { ...KINDS.config, area: 'nodes', describe: describeConfig },
  { ...KINDS.pool, area: 'nodes', describe: quoting('spec.nodeSelector', 'spec.paused', 'spec.maxUnavailable') },
  { ...KINDS.kubeletConfig, area: 'nodes' },
  { ...KINDS.runtimeConfig, area: 'nodes' },
  ...kindsOf('nodes', MCO, 'MachineOSConfig'),
  ...kindsOf('nodes', 'performance.openshift.io', 'PerformanceProfile'),
  { group: 'tuned.openshift.io', kind: 'Tuned', area: 'nodes', isShipped: true, describe: quoting('spec.recommend') },
  { group: 'machine.openshift.io', kind: 'MachineHealthCheck', area: 'nodes' },
  ...kindsOf('nodes', 'autoscaling.openshift.io', 'ClusterAutoscaler', 'MachineAutoscaler'),
  { ...KINDS.scc, area: 'security', isShipped: true, describe: describeScc },
  { ...KINDS.validatingWebhook, area: 'webhooks', isShipped: true, describe: describeWebhooks },
  { ...KINDS.mutatingWebhook, area: 'webhooks', isShipped: true, describe: describeWebhooks },
  { ...KINDS.admissionPolicy, area: 'policies', isShipped: true, describe: quoting('spec.validations') },
  { ...KINDS.admissionBinding, area: 'policies', isShipped: true },
  { ...KINDS.networkPolicy, area: 'policies', isShipped: true },
  ...kindsOf('policies', 'policy.networking.k8s.io', 'AdminNetworkPolicy', 'BaselineAdminNetworkPolicy'),
  ...kindsOf('policies', 'k8s.ovn.org', 'EgressFirewall'),
  ...kindsOf('policies', 'network.openshift.io', 'EgressNetworkPolicy'),
  ...kindsOf('policies', 'kyverno.io', 'ClusterPolicy'),
  ...[KINDS.quota, KINDS.clusterQuota, KINDS.limitRange].map((kind): AddedKind => ({ ...kind, area: 'policies' })),
  { ...KINDS.ingressController, area: 'network', describe: quoting('spec.domain') },
  { ...KINDS.networkAttachment, area: 'network', isShipped: true },
  ...kindsOf('network', 'nmstate.io', 'NodeNetworkConfigurationPolicy'),
  ...kindsOf('network', 'k8s.ovn.org', 'EgressIP', 'UserDefinedNetwork', 'ClusterUserDefinedNetwork'),
  ...kindsOf('images', 'operator.openshift.io', 'ImageContentSourcePolicy'),
  ...kindsOf('images', 'config.openshift.io', 'ImageDigestMirrorSet', 'ImageTagMirrorSet', 'ClusterImagePolicy'),
  { ...KINDS.catalogSource, area: 'images', isShipped: true, describe: quoting('spec.image', 'spec.address') },
  { ...KINDS.storageClass, area: 'storage', isShipped: true, describe: quoting('provisioner') },
];

interface Additions {
  changes: Customization[];
  /** Those of which a table shows too little to tell whose they are. */
  untold: KubeObject[];
}

/** The objects that the platform did not bring, and those of its own that were edited. */
export function readAdditions(graph: Graph): Additions {
  const additions: Additions = { changes: [], untold: [] };
  for (const kind of ADDED_KINDS) {
    const mayMatter = (_: string, { name }: { name: string }): boolean =>
      !isKind(kind, KINDS.config) || !name.startsWith('rendered-');
    for (const object of graph.filtered(kind, mayMatter)) {
      const { ref, source, partial } = object;
      if (!mayMatter('', ref) || isNodeCopy(source)) continue;
      const isInProject = ref.namespace !== '' && !isPlatformNamespace(ref.namespace);
      const origin = originOf(object, graph, kind.isShipped === true && !isInProject);
      if (origin.isPlatform) additions.changes.push(...editsOf(object, kind.area, graph));
      else if (partial && !origin.isCertain) additions.untold.push(object);
      else {
        const at = createdAtOf(object);
        additions.changes.push({
          area: kind.area,
          ref,
          action: 'added',
          setting: '',
          text: partial ? '' : (kind.describe ?? quoting('spec'))(object),
          by: origin.by,
          at,
          atInstallation: isDuringInstallation(at, graph),
          isCertain: origin.isCertain,
          evidence: citeField(object),
        });
      }
    }
  }
  return additions;
}

function editsOf(object: KubeObject, area: Area, graph: Graph): Customization[] {
  // Their settings are told one by one.
  if (isKind(object.ref, KINDS.pool) || isKind(object.ref, KINDS.ingressController)) return [];
  const recorded = laterChangesTo(object, graph).map((change) => editOf(change, area));
  // No operator writes these again, so without a record of managers their generation still tells.
  const isLeftAlone =
    textAt(object.body, 'metadata', 'annotations', 'release.openshift.io/create-only') === 'true' ||
    object.ref.name.endsWith('-ssh');
  const generation = numberAt(object.body, 'metadata', 'generation') ?? 1;
  if (managersOf(object).length > 0 || !isLeftAlone || generation === 1) return recorded;
  return [
    {
      ...editOf({ object, at: 0, by: null, isCreation: false, fields: [['metadata', 'generation']] }, area),
      at: null,
    },
  ];
}

const FIELDS_QUOTED = 4;

export function editOf({ object, at, by, isCreation, fields }: Change, area: Area): Customization {
  const { ref, body } = object;
  // What a Secret or a ConfigMap holds is long or secret, and one click away.
  const isQuoted = (field: (typeof fields)[number]): boolean => !/^(?:data|binaryData|stringData)$/.test(`${field[0]}`);
  const told = fields.slice(0, FIELDS_QUOTED).map((field) => {
    const holder = isQuoted(field) && !field.includes('env') && !isKind(ref, KINDS.config);
    const value = holder ? `: ${shortened(describeValue(valueAt(body, ...field), `${field.at(-1)}`), 80)}` : '';
    return formatFieldPath(field) + value;
  });
  const more = fields.length > FIELDS_QUOTED ? [`${fields.length - FIELDS_QUOTED} more`] : [];
  return {
    area,
    ref,
    action: isCreation ? 'added' : 'edited',
    setting: '',
    text: [...told, ...more].join('; '),
    by,
    at,
    atInstallation: false,
    isCertain: true,
    evidence: citeField(object, ...(isCreation ? [] : (fields[0] ?? []))),
  };
}

function quoting(...paths: string[]): (object: KubeObject) => string {
  return ({ body }) => {
    const pairs = paths
      .map((path) => [path.split('.').at(-1), valueAt(body, ...path.split('.'))] as const)
      .filter(([, value]) => value);
    return pairs.length === 0 ? '' : describeValue(paths[0] === 'spec' ? pairs[0]?.[1] : Object.fromEntries(pairs));
  };
}

/** Names what it sets, and quotes no file. */
function describeConfig({ body }: KubeObject): string {
  const { role, entries, withheld } = decodeConfig(body);
  const parts = [...entries.values()].map(({ kind, name, text }) => {
    if (kind === 'user') return `user ${name}`;
    if (/^(?:file|unit|link|directory|ignition)$/.test(kind)) return name;
    return `${kind} ${shortened((text ?? '').trim().replace(/\s+/g, ' '), 120)}`;
  });
  const sets = listedBriefly(parts, 6) || (withheld.size > 0 ? 'its files were not collected' : 'nothing');
  return maskSecrets(role ? `${role}: ${sets}` : sets);
}

function describeScc({ body }: KubeObject): string {
  const allowed = ['PrivilegedContainer', 'HostNetwork', 'HostPID', 'HostIPC', 'HostPorts', 'HostDirVolumePlugin'];
  const [priority, granted] = [numberAt(body, 'priority'), [...textsAt(body, 'users'), ...textsAt(body, 'groups')]];
  return [
    priority !== null && `priority ${priority}`,
    textAt(body, 'runAsUser', 'type') && `runAsUser ${textAt(body, 'runAsUser', 'type')}`,
    ...allowed.map((what) => flagAt(body, `allow${what}`) && `allow${what}`),
    flagAt(body, 'readOnlyRootFilesystem') && 'readOnlyRootFilesystem',
    granted.length > 0 && `for ${listedBriefly(granted)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function describeWebhooks({ body }: KubeObject): string {
  const hooks = listAt(body, 'webhooks').map((hook) => {
    const resources = unique(listAt(hook, 'rules').flatMap((rule) => textsAt(rule, 'resources')));
    const service = ['namespace', 'name'].map((key) => textAt(hook, 'clientConfig', 'service', key));
    const target = textAt(hook, 'clientConfig', 'url') || service.join('/');
    return `${listedBriefly(resources) || 'nothing'} to ${target}, failurePolicy ${textAt(hook, 'failurePolicy') || 'Fail'}`;
  });
  return shortened(maskSecrets(unique(hooks).join('; ')), 300);
}
