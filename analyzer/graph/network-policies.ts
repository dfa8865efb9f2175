import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { changesTo, createdAtOf } from '../objects/changes.ts';
import { readPod } from '../objects/pod.ts';
import { labelsOf, matchesSelector, readSelector } from '../objects/selectors.ts';
import { flagAt, listAt, textAt, textsAt, valueAt } from '../text/json.ts';
import { latest } from '../text/time.ts';
import { ADMIN_POLICY, adminVerdict, BASELINE_POLICY, type Direction, type Peer, type Port } from './admin-policies.ts';
import { portsRoutedTo } from './backends.ts';
import { Graph } from './graph.ts';
import { podSelectorOf } from './relations.ts';

export const ROUTER_LABEL = 'ingresscontroller.operator.openshift.io/deployment-ingresscontroller';
const ROUTERS: Peer = {
  namespace: 'openshift-ingress',
  namespaceLabels: {
    'kubernetes.io/metadata.name': 'openshift-ingress',
    name: 'openshift-ingress',
    'network.openshift.io/policy-group': 'ingress',
    'policy-group.network.openshift.io/ingress': '',
    'policy-group.network.openshift.io/host-network': '',
  },
  labels: {},
};
export const DNS: Peer = {
  namespace: 'openshift-dns',
  namespaceLabels: { 'kubernetes.io/metadata.name': 'openshift-dns' },
  labels: { 'dns.operator.openshift.io/daemonset-dns': 'default' },
};

export function peerOf(pod: KubeObject, graph: Graph): Peer {
  const { namespace } = pod.ref;
  const object = graph.object(refTo(KINDS.namespace, namespace));
  return { namespace, namespaceLabels: object && labelsOf(object), labels: labelsOf(pod) };
}

/** What is not known counts as allowed. */
function admits(rule: unknown, direction: Direction, own: string, peer: Peer, port: Port): boolean {
  const [peers, ports] = [listAt(rule, direction === 'ingress' ? 'from' : 'to'), listAt(rule, 'ports')];
  const isPeer = (stated: unknown): boolean => {
    if (valueAt(stated, 'ipBlock')) return !peer.isStrict;
    const namespaces = valueAt(stated, 'namespaceSelector');
    const isThere = namespaces
      ? !peer.namespaceLabels || matchesSelector(readSelector(namespaces), peer.namespaceLabels)
      : peer.namespace === own;
    return isThere && matchesSelector(readSelector(valueAt(stated, 'podSelector')), peer.labels);
  };
  const isPort = (stated: unknown): boolean =>
    (textAt(stated, 'protocol') || 'TCP') === port.protocol &&
    (port.names.length === 0 ||
      ['', ...port.names].includes(textAt(stated, 'port')) ||
      port.names.some(
        (name) => Number(name) >= Number(textAt(stated, 'port')) && Number(name) <= Number(textAt(stated, 'endPort')),
      ) ||
      (valueAt(stated, 'endPort') !== undefined && !port.names.some((name) => Number(name))));
  return (peers.length === 0 || peers.some(isPeer)) && (ports.length === 0 || ports.some(isPort));
}

/** The policies that isolate a pod in this direction, if none of them lets the peer through. The newest comes first. */
export function blockers(pod: KubeObject, direction: Direction, peer: Peer, port: Port, graph: Graph): KubeObject[] {
  const { namespace } = pod.ref;
  if (flagAt(pod.body, 'spec', 'hostNetwork')) return [];
  const connection = { own: peerOf(pod, graph), direction, peer, port };
  const admin = adminVerdict(ADMIN_POLICY, connection, graph);
  if (admin && admin.action !== 'Pass') return admin.action === 'Deny' ? [admin.policy] : [];
  const isolating = graph.objects(KINDS.networkPolicy, namespace).filter((policy) => {
    const types = textsAt(policy.body, 'spec', 'policyTypes').map((type) => type.toLowerCase());
    const selection = podSelectorOf(policy);
    const applies =
      types.length > 0
        ? types.includes(direction)
        : direction === 'ingress' || listAt(policy.body, 'spec', 'egress').length > 0;
    return applies && selection !== null && matchesSelector(selection.selector, labelsOf(pod));
  });
  const baseline = isolating.length === 0 ? adminVerdict(BASELINE_POLICY, connection, graph) : null;
  if (baseline?.action === 'Deny') return [baseline.policy];
  const isOpen = isolating.some(({ body }) =>
    listAt(body, 'spec', direction).some((rule) => admits(rule, direction, namespace, peer, port)),
  );
  const touchedAt = (policy: KubeObject): number =>
    latest([createdAtOf(policy), ...changesTo(policy, graph.nodeNames).map(({ at }) => at)]) ?? 0;
  return isOpen ? [] : isolating.sort((a, b) => touchedAt(b) - touchedAt(a));
}

export function portsOf(pod: KubeObject): Port {
  const names = readPod(pod).containers.flatMap(({ ports }) => ports.flatMap(({ name, port }) => [name, port]));
  return { names: names.filter(Boolean), protocol: 'TCP' };
}

/** The policies that keep every router of a Route from one of its pods. */
export function blockersOfRouters(
  route: KubeObject,
  service: KubeObject,
  pod: KubeObject,
  graph: Graph,
  isStrict = false,
): KubeObject[] {
  const targets = portsRoutedTo(route, service).map(({ port, target }) => target || port);
  const declared = readPod(pod)
    .containers.flatMap(({ ports }) => ports)
    .filter(({ name, port }) => targets.includes(name) || targets.includes(port));
  const names = [...targets, ...declared.flatMap(({ name, port }) => [name, port])].filter(Boolean);
  const port = names.length > 0 && !service.partial ? { names, protocol: 'TCP' } : portsOf(pod);
  const routers = listAt(route.body, 'status', 'ingress').flatMap((each) => textAt(each, 'routerName') || []);
  const ofEach = (routers.length > 0 ? routers : ['default']).map((name) =>
    blockers(pod, 'ingress', { ...ROUTERS, labels: { [ROUTER_LABEL]: name }, isStrict }, port, graph),
  );
  return ofEach.find((policies) => policies.length === 0) ?? ofEach[0] ?? [];
}
