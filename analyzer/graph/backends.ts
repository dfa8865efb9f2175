import { isKind, isPlatformNamespace, KINDS, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { lastChangeOf } from '../objects/changes.ts';
import { readPod } from '../objects/pod.ts';
import { matchesSelector, type Requirement } from '../objects/selectors.ts';
import { podLabelsOf, readReplicas, TOP_WORKLOAD_KINDS } from '../objects/workload.ts';
import { fieldsAt, listAt, textAt, valueAt, type FieldPath } from '../text/json.ts';
import { unique } from '../text/words.ts';
import type { Edge } from './edge.ts';
import { Graph } from './graph.ts';
import { podSelectorOf } from './relations.ts';

/** What a Service selects. */
export interface Backends {
  selector: Requirement[];
  pods: KubeObject[];
  /** Those of the pods that take traffic. */
  serving: KubeObject[];
  workloads: KubeObject[];
  /** One of those that is scaled to 0. */
  stopped: KubeObject | undefined;
  /** The first request wakes it. */
  isIdled: boolean;
}

/** A port that is asked for in a field, and those that there are instead. */
export interface WrongPort {
  field: FieldPath;
  wanted: string;
  offered: string[];
}

const IDLED = 'idling.alpha.openshift.io/idled-at';

/** Null for a Service without a selector. */
export function backendsOf(service: KubeObject, graph: Graph): Backends | null {
  const { namespace, name } = service.ref;
  // A row without its selector most likely stands before the workload of its own name.
  const namesake =
    service.partial && !textAt(service.body, 'spec', 'ports', 0, 'targetPort')
      ? TOP_WORKLOAD_KINDS.flatMap(
          (kind) => graph.object({ ...kind, namespace, name: name === 'kube-dns' ? 'coredns' : name }) ?? [],
        )[0]
      : undefined;
  const selector = podSelectorOf(service)?.selector ?? (namesake && []);
  if (!selector) return null;
  const isGuessed = namesake && selector.length === 0;
  const selected = isGuessed
    ? graph.podsOf(namesake.ref).flatMap((pod) => graph.object(pod) ?? [])
    : graph.matching(KINDS.pod, namespace, selector);
  const pods = selected.filter((pod) => readPod(pod).phase !== 'Succeeded');
  // Mostly a pod serves, and nobody asks for these.
  const workloads = (): KubeObject[] =>
    isGuessed
      ? [namesake]
      : TOP_WORKLOAD_KINDS.filter((kind) => !isKind(kind, KINDS.cronJob)).flatMap((kind) =>
          graph.matching(kind, namespace, selector),
        );
  return {
    selector,
    pods,
    serving: pods.filter((pod) => isServing(pod, graph)),
    get workloads() {
      return workloads();
    },
    get stopped() {
      return workloads().find((each) => readReplicas(each).wanted === 0 && !isKind(each.ref, KINDS.daemonSet));
    },
    isIdled: textAt(service.body, 'metadata', 'annotations', IDLED) !== '',
  };
}

export function isServing(pod: KubeObject, graph: Graph): boolean {
  const { health, state } = graph.standing(pod);
  return state === 'Restarting' || (health === 'ok' && state === 'Running');
}

/** The workloads and pods of a namespace that a selector could be about. */
export function labelledIn(namespace: string, graph: Graph): KubeObject[] {
  return [...TOP_WORKLOAD_KINDS, KINDS.pod]
    .flatMap((kind) => graph.objects(kind, namespace))
    .filter((object) => Object.keys(podLabelsOf(object)).length > 0);
}

/** What a Service that selects nothing was most likely meant to select, and the labels in which that differs. */
export function meantBy(
  ref: ObjectRef,
  selector: Requirement[],
  graph: Graph,
): { meant: KubeObject | undefined; theirs: string[] } {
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
  const [meant] = labelledIn(ref.namespace, graph)
    .filter((object) => likeness(object) > 0)
    .sort((a, b) => likeness(b) - likeness(a));
  const labels = meant ? podLabelsOf(meant) : {};
  const unmet = selector.filter((each) => each.key in labels && !matchesSelector([each], labels));
  return { meant, theirs: unique(unmet.map(({ key }) => `${key}=${labels[key]}`)) };
}

export function portsOfService({
  body,
}: KubeObject): { field: FieldPath; name: string; port: string; target: string }[] {
  return fieldsAt(body, ['spec'], 'ports.*').map((field) => ({
    field,
    name: textAt(body, ...field, 'name'),
    port: textAt(body, ...field, 'port'),
    target: textAt(body, ...field, 'targetPort'),
  }));
}

/** A targetPort that the pods do not have, with where one of them lists its own. `port` is the Service's that is used. */
export function strayTargetPort(
  service: KubeObject,
  pods: KubeObject[],
  port: string | undefined,
  graph: Graph,
): (WrongPort & { pod: KubeObject; theirField: FieldPath }) | null {
  const containers = pods
    .slice(0, 20)
    .flatMap((pod) => readPod(pod).containers.map((container) => ({ pod, container })));
  const declared = containers.flatMap(({ container }) => container.ports);
  const known = new Set([
    ...declared.flatMap((each) => [each.name, each.port]),
    ...containers.flatMap(({ container }) => container.probes.map((probe) => probe.port)),
  ]);
  // Most releases describe a container's ports without their names, so there only the lack of endpoints tells.
  const endpoints = graph.object({ ...service.ref, ...KINDS.endpoints });
  const showsNames =
    !pods[0]?.partial ||
    declared.some(({ name }) => name) ||
    (endpoints !== null && listAt(endpoints.body, 'subsets').length === 0);
  const used = portsOfService(service).filter(
    (each) => each.target && (!port || each.port === port) && (showsNames || /^\d+$/.test(each.target)),
  );
  const isConfigured = (target: string): boolean =>
    /^\d{4,5}$/.test(target) &&
    containers.some(({ pod, container }) =>
      ['command.*', 'args.*', 'env.*.value']
        .flatMap((path) => fieldsAt(pod.body, container.specField, path))
        .some((field) =>
          new RegExp(`(?:^|=|(?:0\\.0\\.0\\.0|\\]|[= ]):)${target}\\b`).test(textAt(pod.body, ...field)),
        ),
    );
  const astray = used.filter(({ target }) => !known.has(target) && !isConfigured(target));
  const isAll = astray.length === used.length;
  const holder = containers.find(({ container }) => container.ports.length > 0) ?? containers[0];
  const isEdited = ({ field }: { field: FieldPath }): boolean =>
    lastChangeOf(service, field, graph.nodeNames)?.isCreation === false;
  const hasOtherService = (): boolean =>
    pods[0] !== undefined && graph.to(pods[0].ref, 'selects', [KINDS.service]).length > 1;
  // A container may listen on a port that it does not declare, but a name must be declared.
  const wrong =
    astray.find((each) => !/^\d+$/.test(each.target) && (isAll || isEdited(each))) ??
    (declared.length > 0
      ? astray.find(
          (each) => isEdited(each) || (isAll && !isPlatformNamespace(service.ref.namespace) && !hasOtherService()),
        )
      : undefined);
  if (!wrong || !holder) return null;
  return {
    field: [...wrong.field, 'targetPort'],
    wanted: wrong.target,
    offered: unique(declared.map((each) => (each.name ? `${each.name} (${each.port})` : each.port))),
    pod: holder.pod,
    theirField: [...holder.container.specField, 'ports'],
  };
}

/** The edges to the Services that a Route, an Ingress, a webhook or an aggregated API depends on. */
export function servicesBehind({ ref, body }: KubeObject, graph: Graph): (Edge & { field: FieldPath })[] {
  return graph.from(ref, 'references').flatMap(({ field, ...edge }) => {
    const isUsed =
      field &&
      isKind(edge.to, KINDS.service) &&
      valueAt(body, ...field.slice(0, -1), 'weight') !== 0 &&
      textAt(body, ...field.slice(0, 2), 'failurePolicy') !== 'Ignore';
    return isUsed ? [{ ...edge, field }] : [];
  });
}

/** The port that such an object asks of the Service in `field`, if the Service does not have it. */
export function unofferedPort(user: KubeObject, field: FieldPath, service: KubeObject, graph: Graph): WrongPort | null {
  const portField = [
    ['spec', 'port', 'targetPort'],
    [...field.slice(0, -1), 'port', 'number'],
    [...field.slice(0, -1), 'port', 'name'],
    [...field.slice(0, -1), 'port'],
  ].find((at) => textAt(user.body, ...at));
  if (!portField || service.partial) return null;
  const [wanted, ports] = [textAt(user.body, ...portField), listAt(service.body, 'spec', 'ports')];
  // A Route names a port of the endpoints, and the others one of the Service.
  const isRoute = isKind(user.ref, KINDS.route);
  const keys = isRoute ? ['name', 'targetPort'] : ['name', 'port'];
  const pods = graph
    .from(service.ref, 'selects')
    .slice(0, 5)
    .flatMap((edge) => graph.object(edge.to) ?? []);
  const resolved = pods
    .flatMap((pod) => readPod(pod).containers.flatMap((container) => container.ports))
    .filter(({ name }) => ports.some((port) => name && textAt(port, 'targetPort') === name));
  const offered = unique(
    ports
      .flatMap((port) =>
        keys.map((key) => textAt(port, key)).filter((value, at) => !isRoute || at === 0 || /^\d+$/.test(value)),
      )
      .filter(Boolean),
  );
  const canResolve = !isRoute || pods.length > 0 || !/^\d+$/.test(wanted);
  const isOffered = [...offered, ...resolved.map(({ port }) => port)].includes(wanted);
  return offered.length > 0 && canResolve && !isOffered ? { field: portField, wanted, offered } : null;
}

/** The Service's ports that a Route sends traffic to: the one that it names, or else all. */
export function portsRoutedTo(route: KubeObject, service: KubeObject): ReturnType<typeof portsOfService> {
  const [wanted, all] = [textAt(route.body, 'spec', 'port', 'targetPort'), portsOfService(service)];
  const named = all.filter(({ name, port, target }) => wanted !== '' && [name, target || port].includes(wanted));
  return named.length > 0 ? named : all;
}
