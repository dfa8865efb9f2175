import { ADMIN_POLICY, BASELINE_POLICY } from '../graph/admin-policies.ts';
import {
  backendsOf,
  meantBy,
  strayTargetPort,
  portsRoutedTo,
  unofferedPort,
  type Backends,
} from '../graph/backends.ts';
import type { Edge } from '../graph/edge.ts';
import { Graph } from '../graph/graph.ts';
import { blockersOfRouters } from '../graph/network-policies.ts';
import { KINDS, refTo, type Kind, type KubeObject } from '../manifests/refs.ts';
import { citeField } from '../objects/citation.ts';
import { describeRequirement, labelsOf } from '../objects/selectors.ts';
import { flagAt, listAt, textAt, type FieldPath } from '../text/json.ts';
import { counted, listed, unique } from '../text/words.ts';
import type { RouterConfig } from './haproxy.ts';
import { lacking, namesOf, quoted, stepNamed, type Step } from './trace.ts';

const SLICE: Kind = { group: 'discovery.k8s.io', kind: 'EndpointSlice' };
const ADMIN_POLICIES = [ADMIN_POLICY, BASELINE_POLICY];
const [SERVICE, ENDPOINTS, PODS, POLICIES] = [
  stepNamed('Service'),
  stepNamed('Endpoints'),
  stepNamed('Pods'),
  stepNamed('Network policies'),
];

/** From one Service of a Route on to its pods. `configs` are those that have a backend for the Route. */
export function stepsBehind(
  route: KubeObject,
  { to, field }: Edge & { field: FieldPath },
  configs: RouterConfig[],
  graph: Graph,
): Step[] {
  const service = graph.object(to);
  if (!service) {
    const first = lacking(SERVICE, to, citeField(route, ...field), graph);
    const result = first.result === 'broken' ? 'skipped' : 'unknown';
    return [first, ...[ENDPOINTS, PODS, POLICIES].map((step) => step(result, 'This takes the Service to tell.'))];
  }
  const backends = backendsOf(service, graph);
  return [
    serviceStep(route, field, service, backends, graph),
    endpointsStep(service, backends, configs, graph),
    podsStep(service, backends, graph),
    policiesStep(route, service, backends?.pods ?? [], graph),
  ];
}

function serviceStep(
  route: KubeObject,
  field: FieldPath,
  service: KubeObject,
  backends: Backends | null,
  graph: Graph,
): Step {
  const { ref, body, partial } = service;
  const subject = `Service ${ref.name}`;
  const [ofPorts, ofSelector] = [citeField(service, 'spec', 'ports'), citeField(service, 'spec', 'selector')];
  const unoffered = unofferedPort(route, field, service, graph);
  if (unoffered) {
    const text = `${subject} has no port ${unoffered.wanted}, which the Route names. It has ${listed(unoffered.offered)}.`;
    return SERVICE('broken', text, [service], [citeField(route, ...unoffered.field), ofPorts]);
  }
  if (!backends) {
    const outside = textAt(body, 'spec', 'externalName');
    if (outside)
      return SERVICE(
        'unknown',
        `${subject} stands for ${outside}, and has no endpoints.`,
        [service],
        [citeField(service, 'spec')],
      );
    return partial
      ? SERVICE('unknown', `The text does not show what ${subject} selects.`, [service])
      : SERVICE(
          'pass',
          `${subject} has no selector, so its endpoints are kept by hand.`,
          [service],
          [citeField(service, 'spec')],
        );
  }
  const { selector, pods, serving, workloads } = backends;
  const selects = `${subject} selects ${selector.map(describeRequirement).join(', ')}`;
  if (pods.length === 0 && workloads.length === 0) {
    const { meant, theirs } = meantBy(ref, selector, graph);
    if (!graph.holdsAll(KINDS.pod, ref.namespace) && theirs.length === 0)
      return SERVICE(
        'unknown',
        `${selects}. No pod in this snapshot has that, but not all were collected.`,
        [service],
        [ofSelector],
      );
    const hint = meant && theirs.length > 0 ? ` ${meant.ref.kind} ${meant.ref.name} has ${listed(theirs)}.` : '';
    return SERVICE(
      'broken',
      `${selects}, which no pod has.${hint}`,
      [service, ...(meant ? [meant] : [])],
      [ofSelector],
    );
  }
  const routed = portsRoutedTo(route, service);
  const stray = strayTargetPort(service, serving, routed.length === 1 ? routed[0]?.port : undefined, graph);
  if (stray) {
    const text = `${subject} sends traffic to targetPort ${stray.wanted}, which its pods do not declare.${stray.offered.length > 0 ? ` They have ${listed(stray.offered)}.` : ''}`;
    return SERVICE(
      'broken',
      text,
      [service],
      [citeField(service, ...stray.field), citeField(stray.pod, ...stray.theirField)],
    );
  }
  const targets = listed(routed.map(({ port, target }) => target || port));
  return SERVICE('pass', `${selects}${targets && `, on targetPort ${targets}`}.`, [service], [ofSelector, ofPorts]);
}

function endpointsStep(service: KubeObject, backends: Backends | null, configs: RouterConfig[], graph: Graph): Step {
  const { name, namespace } = service.ref;
  if (textAt(service.body, 'spec', 'externalName')) return ENDPOINTS('skipped', 'Such a Service has none.');
  const slices = graph
    .objects(SLICE, namespace)
    .filter((slice) => labelsOf(slice)['kubernetes.io/service-name'] === name);
  const older = graph.object(refTo(KINDS.endpoints, name, namespace));
  // A pod has an address in one slice of each IP family.
  const ofFamily = slices.filter(({ body }) => textAt(body, 'addressType') === textAt(slices[0]?.body, 'addressType'));
  const inSubsets = (list: string, isReady: boolean): boolean[] =>
    listAt(older?.body, 'subsets').flatMap((subset) => listAt(subset, list).map(() => isReady));
  const readiness =
    slices.length > 0
      ? ofFamily.flatMap(({ body }) =>
          listAt(body, 'endpoints').map((each) => flagAt(each, 'conditions', 'ready') !== false),
        )
      : [...inSubsets('addresses', true), ...inSubsets('notReadyAddresses', false)];
  const held = slices.length > 0 ? slices : older && !older.partial ? [older] : [];
  const ready = readiness.filter(Boolean).length;
  const servers = configs.map((config) => config.servers?.filter((each) => each === name).length ?? 0);
  const evidence = [...held.map((each) => citeField(each)), ...configs.map(({ place }) => place)];
  const told = (result: Step['result'], text: string): Step => ENDPOINTS(result, text, held, evidence);
  const inHaproxy = configs.length > 0 ? ` HAProxy has ${counted(Math.min(...servers), 'server')} for it.` : '';

  if (backends?.isIdled && ready === 0) return told('waiting', 'The Service is idled. The first request wakes it.');
  if (held.length === 0 && !graph.holdsAll(KINDS.endpoints, namespace) && !graph.holdsAll(SLICE, namespace))
    return told(
      configs.length === 0 ? 'unknown' : servers.includes(0) ? 'broken' : 'pass',
      `They were not collected.${inHaproxy}`,
    );
  if (ready === 0) {
    const why = backends?.stopped
      ? ': the workload is scaled to 0'
      : backends?.pods.length && backends.serving.length === 0
        ? ': no pod is ready'
        : '';
    return told('broken', `No address is ready, so the router answers 503${why}.${inHaproxy}`);
  }
  const text = `${ready} of ${counted(readiness.length, 'address', 'addresses')} ${ready === 1 ? 'is' : 'are'} ready.${inHaproxy}`;
  return told(
    servers.includes(0) ? 'warn' : 'pass',
    servers.includes(0) ? `${text} Its config is older or newer than they are, or the router has not reloaded.` : text,
  );
}

function podsStep({ ref, partial }: KubeObject, backends: Backends | null, graph: Graph): Step {
  if (!backends)
    return PODS(
      partial ? 'unknown' : 'skipped',
      partial ? 'This takes the Service’s selector to tell.' : 'The Service selects none.',
    );
  const { pods, serving, workloads, stopped, isIdled } = backends;
  if (pods.length === 0) {
    if (isIdled) return PODS('waiting', 'They are idled.', workloads);
    if (stopped)
      return PODS(
        'broken',
        `${stopped.ref.kind} ${stopped.ref.name} is scaled to 0 replicas.`,
        [stopped],
        [citeField(stopped, 'spec', 'replicas')],
      );
    if (!graph.holdsAll(KINDS.pod, ref.namespace)) return PODS('unknown', 'They were not collected.', workloads);
    const [workload] = workloads;
    if (!workload) return PODS('skipped', 'The Service selects none.');
    const complaint = graph.standing(workload).complaints[0];
    const text = `${workload.ref.kind} ${workload.ref.name} has no pods${complaint ? `: ${quoted(complaint.text)}` : '.'}`;
    return PODS('broken', text, [workload], [citeField(workload, ...(complaint?.field ?? ['status']))]);
  }
  const failing = pods.filter((pod) => !serving.includes(pod));
  const states = unique(failing.map((pod) => graph.standing(pod).state).filter(Boolean));
  const shown = failing.length > 0 ? failing : pods;
  const text = `${serving.length} of ${counted(pods.length, 'pod')} ${serving.length === 1 ? 'is' : 'are'} ready${states.length > 0 ? `: ${quoted(listed(states))}` : '.'}`;
  const result = serving.length === 0 ? 'broken' : failing.length > 0 ? 'warn' : 'pass';
  return PODS(
    result,
    text,
    shown,
    shown.slice(0, 2).map((pod) => citeField(pod, 'status')),
  );
}

function policiesStep(route: KubeObject, service: KubeObject, pods: KubeObject[], graph: Graph): Step {
  const { namespace } = service.ref;
  const policies = graph.objects(KINDS.networkPolicy, namespace);
  const isWhole = graph.holdsAll(KINDS.networkPolicy, namespace);
  const about = (result: Step['result'], text: string, some: KubeObject[]): Step =>
    POLICIES(
      result,
      text,
      some,
      some.map((policy) => citeField(policy, 'spec')),
    );
  if (pods.length === 0 && policies.length > 0) return about('unknown', 'This takes the pods to tell.', policies);
  const blocking = (isStrict: boolean): KubeObject[][] =>
    pods.map((pod) => blockersOfRouters(route, service, pod, graph, isStrict)).filter((some) => some.length > 0);
  const blocked = blocking(false);
  if (blocked.length > 0) {
    const blockers = unique(blocked.flat());
    const whom = blocked.length === pods.length ? 'the pods' : `${blocked.length} of the pods`;
    return about(
      'broken',
      `The routers cannot reach ${whom}, which ${namesOf(blockers, 'NetworkPolicy').replace(/ys\b/, 'ies')} ${blockers.length > 1 ? 'isolate' : 'isolates'}. No rule admits them on that port.`,
      blockers,
    );
  }
  const doubtful = unique(blocking(true).flat());
  if (doubtful.length > 0) return about('unknown', 'Only a rule by IP address could admit the routers.', doubtful);
  const overriding = ADMIN_POLICIES.flatMap((kind) => graph.objects(kind)).filter(({ body }) =>
    listAt(body, 'spec', 'ingress').some((rule) => textAt(rule, 'action') === 'Deny'),
  );
  if (overriding.length > 0)
    return about('unknown', 'Admin network policies deny some traffic, and are not evaluated here.', overriding);
  if (!isWhole)
    return about(
      'unknown',
      policies.length > 0 ? 'These admit the routers, but there may be others.' : 'They were not collected.',
      policies,
    );
  return about('pass', policies.length > 0 ? 'They admit the routers.' : 'The namespace has none.', policies);
}
