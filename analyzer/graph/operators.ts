import { KINDS, pluralOf, refKey, refTo, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { KNOWN_KINDS } from '../objects/names.ts';
import { TOP_WORKLOAD_KINDS } from '../objects/workload.ts';
import { listAt, textAt } from '../text/json.ts';
import type { Target } from './edge.ts';
import { ObjectIndex } from './object-index.ts';

/** What every operator reads, and none runs in. */
const SHARED_NAMESPACE = /^(?:openshift-config(?:-managed)?|kube-system)$/;

const setting = (kind: string): ObjectRef => refTo({ group: 'config.openshift.io', kind }, 'cluster');
const MONITORING = 'openshift-monitoring';
const USER_MONITORING = 'openshift-user-workload-monitoring';
const CLOUD_CONFIG = refTo(KINDS.configMap, 'cloud-provider-config', 'openshift-config');

/** The settings that an operator acts on without listing them among its related objects. */
const SETTINGS: Record<string, ObjectRef[]> = {
  authentication: ['Ingress', 'APIServer', 'Proxy'].map(setting),
  'cloud-controller-manager': [CLOUD_CONFIG, ...['Infrastructure', 'Proxy'].map(setting)],
  console: ['Ingress'].map(setting),
  etcd: ['APIServer'].map(setting),
  'image-registry': [
    ...['Image', 'Proxy'].map(setting),
    refTo(KINDS.secret, 'image-registry-private-configuration-user', 'openshift-image-registry'),
  ],
  ingress: ['Ingress', 'DNS', 'APIServer', 'Proxy'].map(setting),
  insights: ['Proxy'].map(setting),
  'kube-apiserver': ['APIServer', 'FeatureGate', 'Authentication', 'Image', 'Proxy'].map(setting),
  'kube-controller-manager': [CLOUD_CONFIG, ...['FeatureGate', 'Proxy'].map(setting)],
  'machine-api': ['Proxy'].map(setting),
  'machine-config': [
    ...['Image', 'Proxy', 'Node', 'FeatureGate'].map(setting),
    refTo(KINDS.secret, 'pull-secret', 'openshift-config'),
  ],
  marketplace: ['OperatorHub'].map(setting),
  monitoring: [
    refTo(KINDS.configMap, 'cluster-monitoring-config', MONITORING),
    refTo(KINDS.configMap, 'user-workload-monitoring-config', USER_MONITORING),
    refTo(KINDS.secret, 'alertmanager-main', MONITORING),
  ],
  network: ['Network', 'Proxy'].map(setting),
  'openshift-apiserver': ['APIServer', 'Image', 'Project', 'Ingress'].map(setting),
  'openshift-controller-manager': ['Build', 'Image'].map(setting),
  'openshift-samples': ['Image', 'Proxy'].map(setting),
  storage: [CLOUD_CONFIG, setting('Proxy')],
};

interface Need {
  operator: string;
  /** What it provides. */
  service: string;
  /** What an error says when that is lacking. */
  sign: RegExp;
  /** The operators that need it, if not every program does. */
  by?: string[];
  /** Set if the sign points to a few pods, whose logs are worth reading even while they are ready. */
  isServedByPods?: true;
}

/** What the platform's parts need of each other. The most particular sign comes first. */
const NEEDS: Need[] = [
  { operator: 'etcd', service: 'etcd', sign: /etcdserver:|:2379\b|etcd.*(?:failed|quorum)|quorum/i },
  {
    operator: 'dns',
    service: 'cluster DNS',
    isServedByPods: true,
    sign: /\blookup \S+(?: on \S+:53)?: |name resolution|UnknownHost|EAI_AGAIN|(?:not|unable to) (?:resolve|translate) host|:53\b/i,
  },
  {
    operator: 'image-registry',
    service: 'the image registry',
    isServedByPods: true,
    sign: /image-registry\.openshift-image-registry\.svc/,
  },
  {
    operator: 'openshift-apiserver',
    service: 'the OpenShift API',
    isServedByPods: true,
    sign: /(?:unable to handle the request|server was unable|503).*\.openshift\.io|\.openshift\.io\S*: .*(?:unable to handle|stale)/,
  },
  {
    operator: 'authentication',
    service: 'logins',
    // The console's pods are not ready until they reach the OAuth server.
    sign: /oauth|replicas available for console/i,
    by: ['console', 'monitoring'],
  },
  { operator: 'ingress', service: 'the routers', sign: /\.apps\.|route|ingress/i, by: ['authentication', 'console'] },
  {
    operator: 'kube-apiserver',
    service: 'the API',
    sign: /:6443\b|172\.30\.0\.1:443|kubernetes\.default|leader ?election lost|renew lease|well-known/i,
  },
  { operator: 'storage', service: 'volumes', sign: /provision|csi|attach/i },
  { operator: 'cloud-credential', service: 'cloud credentials', sign: /credential/i },
  { operator: 'service-ca', service: 'serving certificates', sign: /serving-cert|service-ca/ },
  { operator: 'monitoring', service: 'metrics', sign: /metrics\.k8s\.io|thanos-querier/ },
  {
    operator: 'network',
    service: 'the pod network',
    sign: /no route to host|i\/o timeout|Client\.Timeout|unreachable|\bCNI\b|sandbox|NetworkPlugin/,
  },
];

export function needsOf(operator: string | undefined): Need[] {
  return NEEDS.filter((need) => need.operator !== operator && (need.by?.includes(operator ?? '') ?? true));
}

/** Where an operator's pods are: in the namespaces that it declares or, as in a pasted table, those named after it. */
export function namespacesOfOperator({ ref, body }: KubeObject): string[] {
  const declared = listAt(body, 'status', 'relatedObjects')
    .filter((related) => textAt(related, 'resource') === 'namespaces')
    .map((related) => textAt(related, 'name'));
  const name = ref.name.replace(/^openshift-|-operator$/g, '');
  const usual = [`openshift-${name}`, `openshift-${name}-operator`, `openshift-cluster-${name}-operator`];
  return (declared.length > 0 ? declared : usual).filter((namespace) => !SHARED_NAMESPACE.test(namespace));
}

/** Operators also list namespaces that they only read, and some share one. Then the likeliest name decides. */
export function operatorsRunning({ namespace, name }: ObjectRef, index: ObjectIndex): ObjectRef[] {
  const byNamespace = index.once('operators by namespace', () => {
    const pairs = index
      .objects(KINDS.operator)
      .flatMap((operator) => namespacesOfOperator(operator).map((its) => ({ namespace: its, ref: operator.ref })));
    return Map.groupBy(pairs, (pair) => pair.namespace);
  });
  const candidates = (byNamespace.get(namespace) ?? []).map(({ ref }) => ref);
  const likeness = (operator: ObjectRef): number => {
    if (!namespace.includes(operator.name)) return name.includes(operator.name) ? 2 : 0;
    return name.includes(operator.name) ? 3 : 1;
  };
  const best = Math.max(...candidates.map(likeness));
  return candidates.filter((operator) => likeness(operator) === best);
}

/** What a ClusterOperator lists as related, the settings that it acts on, and the workloads that it runs. */
export function managedBy(operator: KubeObject, index: ObjectIndex): Target[] {
  const related = listAt(operator.body, 'status', 'relatedObjects').flatMap((entry, position): Target[] => {
    const [group, resource, namespace, name] = ['group', 'resource', 'namespace', 'name'].map((key) =>
      textAt(entry, key),
    );
    const isMeant = (kind: Kind): boolean => kind.group === group && pluralOf(kind.kind) === resource;
    const kind = index.kinds().find(isMeant) ??
      KNOWN_KINDS.find(isMeant) ?? { group: group ?? '', kind: resource ?? '' };
    const stated = { role: kind.kind, field: ['status', 'relatedObjects', position], optional: true } as const;
    if (name) return [{ ...stated, to: refTo(kind, name, namespace) }];
    return index.refs(kind, namespace || undefined).map((to) => ({ ...stated, to, wholesale: true }));
  });
  const { name } = operator.ref;
  const settings = (Object.hasOwn(SETTINGS, name) ? (SETTINGS[name] ?? []) : [])
    .filter((to) => index.presence(to) === 'present')
    .map((to) => ({ role: 'Settings', to, field: null }));
  const workloads = namespacesOfOperator(operator)
    .flatMap((namespace) => TOP_WORKLOAD_KINDS.flatMap((kind) => index.refs(kind, namespace)))
    .filter((workload) => operatorsRunning(workload, index).some((other) => other.name === name))
    .map((to) => ({ role: to.kind, to, field: null }));
  return [...new Map([...settings, ...workloads, ...related].map((target) => [refKey(target.to), target])).values()];
}

/** An operator's settings repeat its conditions, as does a node's update record those of the node. */
export function isEcho({ group, kind }: ObjectRef): boolean {
  return (
    (/(?:^|\.)operator\.openshift\.io$/.test(group) && !/^(?:IngressController|DNSRecord)$/.test(kind)) ||
    kind === KINDS.nodeUpdate.kind
  );
}
