import {
  backendsOf,
  labelledIn,
  meantBy,
  portsOfService,
  servicesBehind,
  strayTargetPort,
  unofferedPort,
} from '../../graph/backends.ts';
import { Graph } from '../../graph/graph.ts';
import { isUnmanaged, MANAGEMENT_STATE } from '../../health/management.ts';
import {
  isAnyKind,
  isKind,
  isPlatformNamespace,
  KINDS,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { changesTo, createdAtOf, creationOf, isOnlyByMachinery, mayHaveChanges } from '../../objects/changes.ts';
import { writerOf } from '../../objects/managers.ts';
import type { Requirement } from '../../objects/selectors.ts';
import { templateField } from '../../objects/workload.ts';
import { textAt, valueAt } from '../../text/json.ts';
import { DAY } from '../../text/time.ts';
import { listed } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import { isFromPaste } from '../paste/pasted.ts';
import type { Trouble } from '../survey.ts';
import { stepsTo, through, type Answers, type Cause, type Walker } from './answer.ts';
import { blamed, inWorkload, originAt, sourcesOf, type Origin } from './blame.ts';
import { blockedFromRouters } from './network-policies.ts';
import { named, namedInFull, selectorText, settingEvidence } from './quoting.ts';
import { messagesOf } from './words.ts';

const LATELY = 3 * DAY;

/** Who needs a Service, and what shows that. */
export interface Demand {
  trouble: Trouble;
  /** In words; '' if the Service is looked at for its own sake. */
  user: string;
  /** The Service's port that it uses, if that is known. */
  port?: string;
  evidence: Evidence[];
}

/** Why a Service does not answer: no pods, none ready, or no such port. It gives nothing if all of that is in order. */
export function* backendOf(ref: ObjectRef, demand: Demand, walker: Walker): Answers {
  const { graph } = walker;
  const service = graph.object(ref);
  const backends = service && backendsOf(service, graph);
  if (!service || !backends) return;
  if (backends.serving.length > 0) return yield* ports(service, backends.serving, demand, walker);
  const { selector, pods, workloads, stopped, isIdled } = backends;

  const reason = `${named(ref)} has no ready pod.`;
  yield* through(
    [ref],
    stepsTo(
      [...workloads, ...pods].map((object) => object.ref),
      reason,
      walker,
    ),
  );
  if (pods.length > 0 || isIdled) return;
  if (stopped && demand.user)
    yield { ...scaledToZero(stopped, `${demand.user} has nothing behind ${named(ref)}`, demand, graph), via: [ref] };
  if (workloads.length === 0) yield* selectsNothing(service, selector, demand, graph);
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
  const unmanaged = sourcesOf(workload.ref, graph)
    .filter(isUnmanaged)
    .map((config) => settingEvidence(config, MANAGEMENT_STATE));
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

/**
 * Healthy clusters have Services that reach nothing and that nobody calls, such as for metrics. Without a caller, one
 * matters only if a person has pasted it, or has lately made or changed it or its backend.
 */
function isBeingWorkedOn(service: KubeObject, backend: KubeObject, graph: Graph): boolean {
  const sources = [service, ...graph.owners(backend.ref).flatMap((owner) => graph.object(owner) ?? []), backend];
  const changes = sources.flatMap((object) => changesTo(object, graph.nodeNames));
  const isOfOperator =
    graph.owners(service.ref).length > 0 || writerOf(creationOf(service)?.by ?? '', graph.nodeNames) === 'machinery';
  const made = isOfOperator ? [] : sources.filter(({ ref }) => !isKind(ref, KINDS.pod)).map(createdAtOf);
  const isLately = (at: number | null): boolean => at === null || graph.now === null || graph.now - at < LATELY;
  return isFromPaste(graph, service.ref) || [...changes.map(({ at }) => at), ...made].some(isLately);
}

function* selectsNothing(
  service: KubeObject,
  selector: Requirement[],
  { trouble, user, evidence }: Demand,
  graph: Graph,
): Answers<Cause> {
  const { ref } = service;
  if (!graph.holdsAll(KINDS.pod, ref.namespace) && labelledIn(ref.namespace, graph).length === 0) return;
  const { meant, theirs } = meantBy(ref, selector, graph);
  const origin = originAt(service, ['spec', 'selector'], graph);
  const wasEdited = origin.change?.isCreation === false;
  // A Service that was left behind harms nobody, and the platform keeps some for components that are not in use.
  const matters =
    user !== '' ||
    wasEdited ||
    (meant !== undefined && !isPlatformNamespace(ref.namespace) && isBeingWorkedOn(service, meant, graph));
  if (!matters || (!graph.holdsAll(KINDS.pod, ref.namespace) && !meant)) return;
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
  const offered = portsOfService(service);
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
  const wrong = strayTargetPort(service, pods, isHeadless ? undefined : port, graph);
  if (!wrong || (/^\d+$/.test(wrong.wanted) && !user && !isBeingWorkedOn(service, wrong.pod, graph))) return;
  const title = `${namedInFull(ref)} sends traffic to targetPort ${wrong.wanted}, which ${named(graph.workloadOf(wrong.pod.ref))} does not have${wrong.offered.length > 0 ? `; it has ${listed(wrong.offered)}` : ''}`;
  const theirField = inWorkload(wrong.pod, wrong.theirField, graph);
  const own = originAt(service, wrong.field, graph);
  const [change = null] = [own, theirField].flatMap((origin) => origin.change ?? []).sort((a, b) => b.at - a.at);
  yield mismatch({ ...own, change }, title, [settingEvidence(theirField.object, theirField.field)]);
}

/** Whether a Route, an Ingress, a webhook or an aggregated API reaches a pod. */
export function* whyUnserved(trouble: Trouble, walker: Walker): Answers {
  const { graph } = walker;
  const { ref } = trouble;
  for (const { to, field } of servicesBehind(trouble, graph)) {
    const service = graph.object(to);
    if (!service) continue;
    const evidence = [settingEvidence(trouble, field)];
    const wrong = unofferedPort(trouble, field, service, graph);
    if (wrong) {
      const { setting, ...blame } = blamed(originAt(trouble, wrong.field, graph), trouble, graph);
      const title = `${namedInFull(ref)} sends traffic to port ${wrong.wanted}, which ${named(to)} does not have; it has ${listed(wrong.offered)}`;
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
    if (isAnyKind(ref, KINDS.route, KINDS.ingress)) yield* through([to], blockedFromRouters(trouble, service, graph));
  }
}

/** Services, Routes and webhooks have no status that says whether they work, so each that may not is looked at. */
export function wiringToCheck(graph: Graph): KubeObject[] {
  const served = new Set<string>();
  const note = (text: string, { namespace, name }: ObjectRef): false => {
    if (/(?<!f:)\baddresses"?:/.test(text)) served.add(`${namespace}/${name}`);
    return false;
  };
  graph.filtered(KINDS.endpoints, note);
  // What an operator keeps, and nobody has touched, is in order if it has endpoints.
  const mayBeBroken = (text: string, ref: ObjectRef): boolean =>
    !(isPlatformNamespace(ref.namespace) || isOnlyByMachinery(text, graph.nodeNames)) ||
    !served.has(`${ref.namespace}/${ref.name}`) ||
    mayHaveChanges(text, ref, graph.nodeNames);
  const mayBeCutOff = (text: string, ref: ObjectRef): boolean =>
    mayBeBroken(text, ref) || graph.refs(KINDS.networkPolicy, ref.namespace).length > 0;
  return [
    ...[KINDS.route, KINDS.ingress].flatMap((kind) => graph.filtered(kind, mayBeCutOff)),
    ...graph.filtered(KINDS.service, mayBeBroken),
  ];
}
