import { servicesIn, type Address } from '../../graph/addresses.ts';
import { Graph } from '../../graph/graph.ts';
import { podSelectorOf } from '../../graph/relations.ts';
import { KINDS, refTo, type Kind, type KubeObject } from '../../manifests/refs.ts';
import { changesTo, createdAtOf, creationOf } from '../../objects/changes.ts';
import { readPod } from '../../objects/pod.ts';
import { labelsOf, matchesSelector, readSelector } from '../../objects/selectors.ts';
import { flagAt, listAt, textAt, textsAt, valueAt } from '../../text/json.ts';
import { latest } from '../../text/time.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import type { Answers, Cause } from './answer.ts';
import { changeOf, describeChange, holdsWord } from './blame.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import type { Words } from './words.ts';

/** One end of a connection. */
interface Peer {
  namespace: string;
  namespaceLabels: Record<string, string> | null;
  labels: Record<string, string>;
}

interface Port {
  /** Its number and its name; empty if any will do. */
  names: string[];
  protocol: string;
}

const ROUTERS: Peer = {
  namespace: 'openshift-ingress',
  namespaceLabels: {
    'kubernetes.io/metadata.name': 'openshift-ingress',
    name: 'openshift-ingress',
    'network.openshift.io/policy-group': 'ingress',
    'policy-group.network.openshift.io/ingress': '',
    'policy-group.network.openshift.io/host-network': '',
  },
  labels: { 'ingresscontroller.operator.openshift.io/deployment-ingresscontroller': 'default' },
};
const DNS: Peer = {
  namespace: 'openshift-dns',
  namespaceLabels: { 'kubernetes.io/metadata.name': 'openshift-dns' },
  labels: { 'dns.operator.openshift.io/daemonset-dns': 'default' },
};

function peerOf(pod: KubeObject, graph: Graph): Peer {
  const { namespace } = pod.ref;
  const object = graph.object(refTo(KINDS.namespace, namespace));
  return { namespace, namespaceLabels: object && labelsOf(object), labels: labelsOf(pod) };
}

/** What is not known counts as allowed. */
function admits(rule: unknown, direction: 'ingress' | 'egress', own: string, peer: Peer, port: Port): boolean {
  const [peers, ports] = [listAt(rule, direction === 'ingress' ? 'from' : 'to'), listAt(rule, 'ports')];
  const isPeer = (stated: unknown): boolean => {
    if (valueAt(stated, 'ipBlock')) return true;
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
      valueAt(stated, 'endPort') !== undefined);
  return (peers.length === 0 || peers.some(isPeer)) && (ports.length === 0 || ports.some(isPort));
}

/** The policies that isolate a pod in this direction, if none of them lets the peer through. The newest comes first. */
function blockers(
  pod: KubeObject,
  direction: 'ingress' | 'egress',
  peer: Peer,
  port: Port,
  graph: Graph,
): KubeObject[] {
  const { namespace } = pod.ref;
  if (flagAt(pod.body, 'spec', 'hostNetwork')) return [];
  const isolating = graph.objects(KINDS.networkPolicy, namespace).filter((policy) => {
    const types = textsAt(policy.body, 'spec', 'policyTypes').map((type) => type.toLowerCase());
    const selection = podSelectorOf(policy);
    const applies =
      types.length > 0
        ? types.includes(direction)
        : direction === 'ingress' || listAt(policy.body, 'spec', 'egress').length > 0;
    return applies && selection !== null && matchesSelector(selection.selector, labelsOf(pod));
  });
  const isOpen = isolating.some(({ body }) =>
    listAt(body, 'spec', direction).some((rule) => admits(rule, direction, namespace, peer, port)),
  );
  const touchedAt = (policy: KubeObject): number =>
    latest([createdAtOf(policy), ...changesTo(policy, graph.nodeNames).map(({ at }) => at)]) ?? 0;
  return isOpen ? [] : isolating.sort((a, b) => touchedAt(b) - touchedAt(a));
}

function* blocked(
  [policy, ...others]: KubeObject[],
  claim: string,
  trouble: Trouble,
  evidence: Evidence[],
  graph: Graph,
): Answers<Cause> {
  if (!policy) return;
  const change = changeOf(policy, ['spec'], graph) ?? creationOf(policy);
  yield {
    mechanism: 'network-policy-blocks',
    culprit: policy.ref,
    title: `${namedInFull(policy.ref)} ${claim}`,
    blame: describeChange(change, trouble.since, graph),
    evidence: [
      settingEvidence(policy, ['spec']),
      ...evidence,
      ...others.map((other) => settingEvidence(other, ['spec'])),
    ],
    proof: 'shown',
    isLasting: true,
  };
}

function portsOf(pod: KubeObject): Port {
  const names = readPod(pod).containers.flatMap(({ ports }) => ports.flatMap(({ name, port }) => [name, port]));
  return { names: names.filter(Boolean), protocol: 'TCP' };
}

export function* blockedFromRouters(route: Trouble, [pod]: KubeObject[], graph: Graph): Answers<Cause> {
  if (!pod) return;
  const claim = `does not let the routers reach ${named(graph.workloadOf(pod.ref))}, so ${named(route.ref)} cannot answer`;
  yield* blocked(
    blockers(pod, 'ingress', ROUTERS, portsOf(pod), graph),
    claim,
    route,
    [settingEvidence(route, ['spec', 'host'])],
    graph,
  );
}

/** Whether a policy at either end explains what a pod says of a connection that timed out. */
export function* blockedConnection(client: Trouble, words: Words, services: Address[], graph: Graph): Answers<Cause> {
  if (!/time[d ]*out|deadline exceeded|ETIMEDOUT|EAI_AGAIN|name resolution|UnknownHost|resolve host/i.test(words.text))
    return;
  const name = named(graph.workloadOf(client.ref));
  const block = (policies: KubeObject[], claim: string): Answers<Cause> =>
    blocked(policies, claim, client, [words.evidence], graph);
  // A policy sees the port of the DNS pods, not that of their Service.
  if (/lookup |:53\b|resol|EAI_AGAIN|UnknownHost/i.test(words.text))
    yield* block(
      blockers(client, 'egress', DNS, { names: ['5353', 'dns'], protocol: 'UDP' }, graph),
      `does not let ${name} reach cluster DNS`,
    );
  for (const { service } of services) {
    const server = graph.from(service, 'selects').flatMap(({ to }) => graph.object(to) ?? [])[0];
    if (!server) continue;
    const claim = `does not let ${name} reach ${named(service)}`;
    yield* block(blockers(server, 'ingress', peerOf(client, graph), portsOf(server), graph), claim);
    yield* block(blockers(client, 'egress', peerOf(server, graph), portsOf(server), graph), claim);
  }
  yield* blockedByFirewall(client, words, graph);
  const outside = { namespace: '', namespaceLabels: { outside: '' }, labels: {} };
  if (services.every(({ service }) => graph.from(service, 'selects').length === 0) && !words.text.includes('probe'))
    yield* block(
      blockers(client, 'egress', outside, { names: [], protocol: 'TCP' }, graph),
      `does not let ${name} connect to anything outside the pod network`,
    );
}

const FIREWALLS: Kind[] = [
  { group: 'k8s.ovn.org', kind: 'EgressFirewall' },
  { group: 'network.openshift.io', kind: 'EgressNetworkPolicy' },
];

/** The first rule that fits the address decides. */
function* blockedByFirewall(client: Trouble, words: Words, graph: Graph): Answers<Cause> {
  const [, address = '', port] = [...words.text.matchAll(/\b(\d+(?:\.\d+){3})(?::(\d+))?/g)].at(-1) ?? [];
  const host = /\/\/([\w.-]+)/.exec(words.text)?.[1] ?? '';
  const target = address || host;
  if (!target || servicesIn(words.text, client.ref.namespace, graph).length > 0 || words.text.includes('probe')) return;
  for (const firewall of FIREWALLS.flatMap((kind) => graph.objects(kind, client.ref.namespace))) {
    const decisive = listAt(firewall.body, 'spec', 'egress').find((rule) => {
      const [range, name, ports] = [
        textAt(rule, 'to', 'cidrSelector'),
        textAt(rule, 'to', 'dnsName'),
        listAt(rule, 'ports'),
      ];
      const isThere = name
        ? holdsWord(words.text, name.replace(/^\*\./, ''))
        : range === '0.0.0.0/0' || isInRange(address, range);
      return (
        isThere && (ports.length === 0 || port === undefined || ports.some((each) => textAt(each, 'port') === port))
      );
    });
    const claim = `does not let ${named(graph.workloadOf(client.ref))} reach ${target}${port ? `:${port}` : ''}`;
    if (textAt(decisive, 'type') === 'Deny') yield* blocked([firewall], claim, client, [words.evidence], graph);
  }
}

function isInRange(address: string, range: string): boolean {
  const [base = '', bits = '32'] = range.split('/');
  const network = (text: string): number =>
    Math.floor(text.split('.').reduce((sum, part) => sum * 256 + Number(part), 0) / 2 ** (32 - Number(bits)));
  return address !== '' && base.includes('.') && network(address) === network(base);
}
