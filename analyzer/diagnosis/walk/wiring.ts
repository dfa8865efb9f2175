import type { Edge } from '../../graph/edge.ts';
import { Graph } from '../../graph/graph.ts';
import { podSelectorOf } from '../../graph/relations.ts';
import {
  isAnyKind,
  isKind,
  isPlatformNamespace,
  KINDS,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { mayHaveChanges } from '../../objects/changes.ts';
import { readPod } from '../../objects/pod.ts';
import { matchesSelector, type Requirement } from '../../objects/selectors.ts';
import { podLabelsOf, readReplicas, templateField, TOP_WORKLOAD_KINDS } from '../../objects/workload.ts';
import { fieldsAt, listAt, textAt, valueAt, type FieldPath } from '../../text/json.ts';
import { listed, unique } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import { stepsTo, through, type Answers, type Cause, type Walker } from './answer.ts';
import { blamed, changeOf, originAt, sourcesOf, type Origin } from './blame.ts';
import { blockedFromRouters } from './network-policies.ts';
import { inWorkload } from './placement.ts';
import { named, namedInFull, selectorText, settingEvidence } from './quoting.ts';
import { messagesOf } from './words.ts';

/** Who needs a Service, and what shows that. */
export interface Demand {
  trouble: Trouble;
  /** In words; '' if the Service is looked at for its own sake. */
  user: string;
  /** The Service's port that it uses, if that is known. */
  port?: string;
  evidence: Evidence[];
}

const IDLED = 'idling.alpha.openshift.io/idled-at';

function isServing(pod: KubeObject, graph: Graph): boolean {
  const { health, state } = graph.standing(pod);
  return state === 'Restarting' || (health === 'ok' && state === 'Running');
}

/** Why a Service does not answer: no pods, none ready, or no such port. It gives nothing if all of that is in order. */
export function* backendOf(ref: ObjectRef, demand: Demand, walker: Walker): Answers {
  const { graph } = walker;
  const service = graph.object(ref);
  const selection = service && podSelectorOf(service);
  if (!service || !selection) return;
  const pods = graph
    .matching(KINDS.pod, ref.namespace, selection.selector)
    .filter((pod) => readPod(pod).phase !== 'Succeeded');
  const workloads = TOP_WORKLOAD_KINDS.filter((kind) => !isKind(kind, KINDS.cronJob)).flatMap((kind) =>
    graph.matching(kind, ref.namespace, selection.selector),
  );
  const serving = pods.filter((pod) => isServing(pod, graph));
  if (serving.length > 0) return yield* ports(service, serving, demand, walker);

  const reason = `${named(ref)} has no ready pod.`;
  yield* through(
    [ref],
    stepsTo(
      [...workloads, ...pods].map((object) => object.ref),
      reason,
      walker,
    ),
  );
  if (pods.length > 0 || textAt(service.body, 'metadata', 'annotations', IDLED)) return;
  const stopped = workloads.find(
    (workload) => readReplicas(workload).wanted === 0 && !isKind(workload.ref, KINDS.daemonSet),
  );
  if (stopped && demand.user)
    yield { ...scaledToZero(stopped, `${demand.user} has nothing behind ${named(ref)}`, demand, graph), via: [ref] };
  if (workloads.length === 0) yield* selectsNothing(service, selection.selector, demand, graph);
}

export function scaledToZero(
  workload: KubeObject,
  effect: string,
  { trouble, evidence }: Omit<Demand, 'user'>,
  graph: Graph,
): Cause {
  const field = ['spec', 'replicas'];
  const holder = sourcesOf(workload.ref, graph).findLast((source) => valueAt(source.body, ...field) === 0) ?? workload;
  const { setting, ...blame } = blamed(originAt(holder, field, graph), trouble, graph);
  // That is why its operator does not scale it up again.
  const state = ['spec', 'managementState'];
  const unmanaged = sourcesOf(workload.ref, graph)
    .filter(({ body }) => textAt(body, ...state) === 'Unmanaged')
    .map((config) => settingEvidence(config, state));
  const title = `${namedInFull(holder.ref)} is scaled to 0 replicas, so ${effect}`;
  return {
    ...blame,
    mechanism: 'backend-scaled-to-zero',
    title,
    evidence: [setting, ...evidence.slice(0, 1), ...unmanaged, ...evidence.slice(1)],
    proof: 'shown',
    isLasting: true,
  };
}

function* selectsNothing(
  service: KubeObject,
  selector: Requirement[],
  { trouble, user, evidence }: Demand,
  graph: Graph,
): Answers<Cause> {
  const { ref } = service;
  const candidates = [...TOP_WORKLOAD_KINDS, KINDS.pod]
    .flatMap((kind) => graph.objects(kind, ref.namespace))
    .filter((object) => Object.keys(podLabelsOf(object)).length > 0);
  if (!graph.holdsAll(KINDS.pod, ref.namespace) && candidates.length === 0) return;
  const likeness = (object: KubeObject): number =>
    2 * Number(object.ref.name === ref.name) +
    Number(object.ref.name.startsWith(ref.name) || ref.name.startsWith(object.ref.name)) +
    selector.filter(({ key, values }) =>
      values.some(
        (value) =>
          podLabelsOf(object)[key]?.toLowerCase() === value.toLowerCase() ||
          Object.values(podLabelsOf(object)).includes(value),
      ),
    ).length;
  const [meant] = candidates.filter((object) => likeness(object) > 0).sort((a, b) => likeness(b) - likeness(a));
  const origin = originAt(service, ['spec', 'selector'], graph);
  const wasEdited = origin.change?.isCreation === false;
  // A Service that was left behind harms nobody, and the platform keeps some for components that are not in use.
  const matters = user !== '' || wasEdited || (meant !== undefined && !isPlatformNamespace(ref.namespace));
  if (!matters || (!graph.holdsAll(KINDS.pod, ref.namespace) && !meant)) return;
  const theirs = meant
    ? selector.flatMap(({ key }) =>
        key in podLabelsOf(meant) &&
        !matchesSelector(
          selector.filter((own) => own.key === key),
          podLabelsOf(meant),
        )
          ? [`${key}=${podLabelsOf(meant)[key]}`]
          : [],
      )
    : [];
  const { setting, ...blame } = blamed(origin, trouble, graph);
  const labels = meant ? [settingEvidence(meant, [...(templateField(meant.ref) ?? []), 'metadata', 'labels'])] : [];
  yield {
    ...blame,
    mechanism: 'service-selects-nothing',
    title: `${namedInFull(ref)} selects pods labelled ${selectorText(selector)}, and there are none${meant && theirs.length > 0 ? ` (${named(meant.ref)} has ${listed(theirs)})` : ''}`,
    evidence: [setting, ...labels, ...evidence],
    proof: 'shown',
    isLasting: true,
  };
}

function* ports(
  service: KubeObject,
  pods: KubeObject[],
  { trouble, user, port, evidence }: Demand,
  { graph }: Walker,
): Answers<Cause> {
  const { ref, body } = service;
  const offered = fieldsAt(body, ['spec'], 'ports.*').map((field) => ({
    field,
    port: textAt(body, ...field, 'port'),
    target: textAt(body, ...field, 'targetPort'),
  }));
  const mismatch = (origin: Origin, title: string, more: Evidence[]): Cause => {
    const { setting, ...blame } = blamed(origin, trouble, graph);
    return {
      ...blame,
      mechanism: 'port-matches-nothing',
      title,
      evidence: [setting, ...more, ...evidence],
      proof: 'shown',
      isLasting: true,
    };
  };
  const isHeadless = textAt(body, 'spec', 'clusterIP') === 'None';
  if (port && offered.length > 0 && !isHeadless && !offered.some((each) => each.port === port)) {
    const title = `${namedInFull(ref)} has no port ${port}, which ${user} calls; it has ${listed(offered.map((each) => each.port))}`;
    return yield mismatch(originAt(service, ['spec', 'ports'], graph), title, []);
  }
  const containers = pods
    .slice(0, 20)
    .flatMap((pod) => readPod(pod).containers.map((container) => ({ pod, container })));
  const declared = containers.flatMap(({ container }) => container.ports);
  const known = new Set([
    ...declared.flatMap((each) => [each.name, each.port]),
    ...containers.flatMap(({ container }) => container.probes.map((probe) => probe.port)),
  ]);
  const used = offered.filter((each) => each.target && (!port || isHeadless || each.port === port));
  const astray = used.filter(({ target }) => !known.has(target));
  const holder = containers.find(({ container }) => container.ports.length > 0) ?? containers[0];
  const isEdited = ({ field }: { field: FieldPath }): boolean => changeOf(service, field, graph)?.isCreation === false;
  // A container may listen on a port that it does not declare, but a name must be declared.
  const wrong =
    astray.find(
      (each) => !/^\d+$/.test(each.target) && (astray.length === used.length || isEdited(each)) && !holder?.pod.partial,
    ) ??
    (declared.length > 0
      ? astray.find((each) => isEdited(each) || (astray.length === used.length && !isPlatformNamespace(ref.namespace)))
      : undefined);
  if (!wrong || !holder) return;
  const theirs = unique(declared.map((each) => (each.name ? `${each.name} (${each.port})` : each.port)));
  const title = `${namedInFull(ref)} sends traffic to targetPort ${wrong.target}, which the pods of ${named(graph.workloadOf(holder.pod.ref))} do not have${theirs.length > 0 ? `; they have ${listed(theirs)}` : ''}`;
  const theirField = inWorkload(holder.pod, [...holder.container.specField, 'ports'], graph);
  const own = originAt(service, [...wrong.field, 'targetPort'], graph);
  const [change = null] = [own, theirField].flatMap((origin) => origin.change ?? []).sort((a, b) => b.at - a.at);
  yield mismatch({ ...own, change }, title, [settingEvidence(theirField.object, theirField.field)]);
}

/** Whether a Route, an Ingress, a webhook or an aggregated API reaches a pod. */
export function* whyUnserved(trouble: Trouble, walker: Walker): Answers {
  const { graph } = walker;
  const { ref, body } = trouble;
  const edges = graph.from(ref, 'references').filter(({ to }) => isKind(to, KINDS.service));
  const isUsed = ({ field }: Edge): boolean =>
    valueAt(body, ...(field ?? []).slice(0, -1), 'weight') !== 0 &&
    textAt(body, ...(field ?? []).slice(0, 2), 'failurePolicy') !== 'Ignore';
  for (const { to, field } of edges.filter(isUsed)) {
    const service = graph.object(to);
    if (!service || !field) continue;
    const evidence = [settingEvidence(trouble, field)];
    const wanted = [
      ['spec', 'port', 'targetPort'],
      [...field.slice(0, -1), 'port', 'number'],
      [...field.slice(0, -1), 'port', 'name'],
      [...field.slice(0, -1), 'port'],
    ].find((at) => textAt(body, ...at));
    const offered = listAt(service.body, 'spec', 'ports');
    // A Route names a port of the endpoints, and the others one of the Service.
    const keys = isKind(ref, KINDS.route) ? ['name', 'targetPort'] : ['name', 'port'];
    const pods = graph
      .from(to, 'selects')
      .slice(0, 5)
      .flatMap((edge) => graph.object(edge.to) ?? []);
    const resolved = pods
      .flatMap((pod) => readPod(pod).containers.flatMap((container) => container.ports))
      .filter(({ name }) => offered.some((port) => name && textAt(port, 'targetPort') === name));
    const names = offered.flatMap((port) => keys.map((key) => textAt(port, key))).filter(Boolean);
    const value = wanted && textAt(body, ...wanted);
    const canResolve = !isKind(ref, KINDS.route) || pods.length > 0 || !/^\d+$/.test(value ?? '');
    if (
      wanted &&
      value &&
      names.length > 0 &&
      !service.partial &&
      canResolve &&
      ![...names, ...resolved.map(({ port }) => port)].includes(value)
    ) {
      const { setting, ...blame } = blamed(originAt(trouble, wanted, graph), trouble, graph);
      const title = `${namedInFull(ref)} sends traffic to port ${value}, which ${named(to)} does not have; it has ${listed(unique(names))}`;
      yield {
        ...blame,
        mechanism: 'port-matches-nothing',
        title,
        evidence: [setting, settingEvidence(service, ['spec', 'ports'])],
        proof: 'shown',
        isLasting: true,
      };
    }
    yield* backendOf(
      to,
      {
        trouble,
        user: named(ref),
        evidence: [
          ...messagesOf(trouble, walker.survey)
            .slice(0, 1)
            .map((words) => words.evidence),
          ...evidence,
        ],
      },
      walker,
    );
    if (isAnyKind(ref, KINDS.route, KINDS.ingress)) yield* through([to], blockedFromRouters(trouble, pods, graph));
  }
}

/** Services, Routes and webhooks have no status that says whether they work, so each that may not is looked at. */
export function wiringToCheck(graph: Graph): KubeObject[] {
  const served = new Set<string>();
  const note = (text: string, { namespace, name }: ObjectRef): false => {
    if (/(?<!f:)\baddresses"?:/.test(text)) served.add(`${namespace}/${name}`);
    return false;
  };
  graph.sifted(KINDS.endpoints, note);
  const mayBeBroken = (text: string, ref: ObjectRef): boolean =>
    !isPlatformNamespace(ref.namespace) ||
    !served.has(`${ref.namespace}/${ref.name}`) ||
    mayHaveChanges(text, ref, graph.nodeNames);
  const hasPolicies = (namespace: string): boolean => graph.refs(KINDS.networkPolicy, namespace).length > 0;
  const routes = (text: string, ref: ObjectRef): boolean =>
    !isPlatformNamespace(ref.namespace) ||
    mayHaveChanges(text, ref, graph.nodeNames) ||
    hasPolicies(ref.namespace) ||
    !served.has(`${ref.namespace}/${ref.name}`);
  return [
    ...[KINDS.route, KINDS.ingress].flatMap((kind) => graph.sifted(kind, routes)),
    ...graph.sifted(KINDS.service, mayBeBroken),
  ];
}
