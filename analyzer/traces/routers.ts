import { isServing } from '../graph/backends.ts';
import { Graph } from '../graph/graph.ts';
import { ROUTER_LABEL } from '../graph/network-policies.ts';
import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { createdAtOf } from '../objects/changes.ts';
import { citeField } from '../objects/citation.ts';
import { labelsOf, matchesSelector, readSelector } from '../objects/selectors.ts';
import { listAt, textAt, valueAt, type FieldPath } from '../text/json.ts';
import { MINUTE } from '../text/time.ts';
import { counted, listed, unique } from '../text/words.ts';
import type { RouterConfig } from './haproxy.ts';
import { quoted, stepNamed, type Step } from './trace.ts';

interface Admission {
  router: string;
  isAdmitted: boolean;
  why: string;
  field: FieldPath;
}

const ROUTERS = 'openshift-ingress';
/** A gather takes this long, and may copy the routers' configs before it lists the Routes. */
const COLLECTING = 15 * MINUTE;

export function admissionsOf({ body }: KubeObject): Admission[] {
  return listAt(body, 'status', 'ingress').flatMap((entry, position) => {
    const condition = listAt(entry, 'conditions').find((each) => textAt(each, 'type') === 'Admitted');
    const why = [textAt(condition, 'reason'), textAt(condition, 'message')].filter(Boolean).join(': ');
    const [router, isAdmitted] = [textAt(entry, 'routerName'), textAt(condition, 'status') === 'True'];
    return condition ? [{ router, isAdmitted, why, field: ['status', 'ingress', position] }] : [];
  });
}

/** The routers that take a Route, whether they run, and whether their HAProxy config has it. */
export function routerStep(route: KubeObject, configs: RouterConfig[], graph: Graph): Step {
  const step = stepNamed('Router');
  const admissions = admissionsOf(route);
  const admitted = admissions.filter(({ isAdmitted }) => isAdmitted).map(({ router }) => router);
  if (admissions.length > 0 && admitted.length === 0)
    return step('skipped', 'No router serves a Route that it has rejected.');

  const all = graph.objects(KINDS.ingressController);
  // A router that no longer selects a Route may leave its old word in the status.
  const selecting = all.filter((controller) => selects(controller, route, graph) !== false);
  const isHeld = (name: string): boolean => all.some(({ ref }) => ref.name === name);
  const taking = selecting
    .map(({ ref }) => ref.name)
    .filter((name) => admitted.length === 0 || admitted.includes(name));
  const names = unique([...taking, ...admitted.filter((name) => !isHeld(name))]);
  if (names.length === 0 && all.length > 0 && selecting.length === 0) {
    const text = 'No IngressController selects it: its labels, or its namespace’s, meet none’s selectors.';
    return step(
      'broken',
      text,
      all,
      all.map((controller) => citeField(controller, 'spec')),
    );
  }
  if (names.length === 0) return step('unknown', 'Nothing in this snapshot says which router serves it.');

  const controllers = all.filter(({ ref }) => names.includes(ref.name));
  const subject = `IngressController ${listed(names)}`;
  const pods = graph.objects(KINDS.pod, ROUTERS).filter((pod) => names.includes(labelsOf(pod)[ROUTER_LABEL] ?? ''));
  const ready = pods.filter((pod) => isServing(pod, graph));
  if (ready.length === 0 && (pods.length > 0 || (controllers.length > 0 && graph.holdsAll(KINDS.pod, ROUTERS)))) {
    const states = unique(pods.map((pod) => graph.standing(pod).state));
    const text = `${subject} has no ready router${states.length > 0 ? `: ${quoted(listed(states))}` : '.'}`;
    return step(
      'broken',
      text,
      [...controllers, ...pods],
      [...pods, ...controllers].map((each) => citeField(each, 'status')),
    );
  }

  const own = configs.filter(({ controller }) => names.includes(controller));
  const without = own.filter(({ servers }) => servers === null);
  const running =
    pods.length > 0
      ? `${subject} has ${ready.length} of ${counted(pods.length, 'router')} ready.`
      : `The routers of ${subject} were not collected.`;
  const told = (result: Step['result'], text: string): Step =>
    step(
      result,
      `${running} ${text}`,
      [...controllers, ...pods],
      [
        ...(without.length > 0 ? without : own).map(({ place }) => place),
        ...ready.slice(0, 1).map((pod) => citeField(pod, 'status')),
      ],
    );
  if (without.length > 0) {
    const isNew = graph.now !== null && (createdAtOf(route) ?? 0) > graph.now - COLLECTING;
    const text = `The HAProxy config of ${listed(without.map(({ pod }) => pod))} has no backend for it.`;
    return isNew ? told('unknown', `${text} It may be older than the Route.`) : told('broken', text);
  }
  const result = pods.length === 0 && own.length === 0 ? 'unknown' : ready.length < pods.length ? 'warn' : 'pass';
  return told(result, own.length > 0 ? 'It is in their HAProxy config.' : 'Their HAProxy config was not collected.');
}

/** Null if its namespace's labels would tell, and were not collected. */
function selects({ body }: KubeObject, route: KubeObject, graph: Graph): boolean | null {
  if (!matchesSelector(readSelector(valueAt(body, 'spec', 'routeSelector')), labelsOf(route)))
    return route.partial ? null : false;
  const selector = readSelector(valueAt(body, 'spec', 'namespaceSelector'));
  const namespace = graph.object(refTo(KINDS.namespace, route.ref.namespace));
  return selector.length === 0 || (namespace && matchesSelector(selector, labelsOf(namespace)));
}
