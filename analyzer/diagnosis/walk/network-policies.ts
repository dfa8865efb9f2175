import { servicesIn, type Address } from '../../graph/addresses.ts';
import { Graph } from '../../graph/graph.ts';
import { blockers, blockersOfRouters, DNS, peerOf, portsOf } from '../../graph/network-policies.ts';
import { KINDS, type Kind, type KubeObject, type ObjectRef } from '../../manifests/refs.ts';
import { creationOf } from '../../objects/changes.ts';
import { listAt, textAt } from '../../text/json.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import type { Answers, Cause } from './answer.ts';
import { changeOf, describeChange, holdsWord } from './blame.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import type { Words } from './words.ts';

/** Where cluster DNS runs on another Kubernetes. */
const KUBE_DNS = {
  namespace: 'kube-system',
  namespaceLabels: { 'kubernetes.io/metadata.name': 'kube-system' },
  labels: { 'k8s-app': 'kube-dns' },
};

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

export function* blockedFromRouters(route: Trouble, service: KubeObject, graph: Graph): Answers<Cause> {
  const [selected] = graph.from(service.ref, 'selects');
  const pod = selected && graph.object(selected.to);
  if (!pod) return;
  const claim = `does not let the routers reach ${named(graph.workloadOf(pod.ref))}, so ${named(route.ref)} cannot answer`;
  yield* blocked(
    blockersOfRouters(route, service, pod, graph),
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
  const mayUseKubeDns =
    graph.cluster.operators.length === 0 &&
    blockers(client, 'egress', KUBE_DNS, { names: ['53', 'dns'], protocol: 'UDP' }, graph).length === 0;
  if (!mayUseKubeDns && /lookup |:53\b|resol|EAI_AGAIN|UnknownHost/i.test(words.text))
    yield* block(
      blockers(client, 'egress', DNS, { names: ['5353', 'dns'], protocol: 'UDP' }, graph),
      `does not let ${name} reach cluster DNS`,
    );
  for (const { service } of services) {
    const server = serverBehind(service, graph);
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

/** A pod that it selects, or else one that has an address of its Endpoints. */
function serverBehind(service: ObjectRef, graph: Graph): KubeObject | undefined {
  const [selected] = graph.from(service, 'selects').flatMap(({ to }) => graph.object(to) ?? []);
  const endpoints = selected ? null : graph.object({ ...service, ...KINDS.endpoints });
  const address = textAt(endpoints?.body, 'subsets', 0, 'addresses', 0, 'ip');
  if (!address) return selected;
  return graph.objects(KINDS.pod, service.namespace).find(({ body }) => textAt(body, 'status', 'podIP') === address);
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
