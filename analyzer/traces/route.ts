import { servicesBehind } from '../graph/backends.ts';
import { Graph } from '../graph/graph.ts';
import type { KubeObject } from '../manifests/refs.ts';
import { citeField } from '../objects/citation.ts';
import { textAt } from '../text/json.ts';
import { listed } from '../text/words.ts';
import { routerConfigsOf } from './haproxy.ts';
import { admissionsOf, routerStep } from './routers.ts';
import { stepsBehind } from './service.ts';
import { quoted, stepNamed, traceOf, type Step, type Trace } from './trace.ts';

const isBroken = ({ result }: Step): boolean => result === 'broken';

/** Why a Route gives 503: from its admission, through a router and each Service, to the pods. */
export function traceRoute(route: KubeObject, graph: Graph): Trace {
  const configs = routerConfigsOf(route.ref, graph);
  const serving = configs.filter(({ servers }) => servers !== null);
  const ways = servicesBehind(route, graph).map((edge) => stepsBehind(route, edge, serving, graph));
  // The router shares the traffic among those Services that have endpoints.
  const hasOpenWay = ways.some((steps) => steps.some(({ step, result }) => step === 'Endpoints' && result === 'pass'));
  const behind = ways.flatMap((steps) => {
    const takesTraffic = steps.some(
      ({ step, result }) => step === 'Endpoints' && !['broken', 'skipped'].includes(result),
    );
    return hasOpenWay && !takesTraffic ? steps.map(asWarning) : steps;
  });
  const router = routerStep(route, configs, graph);
  // A config that was copied at another moment is weaker proof than the objects.
  const onlyLacksBackend = router.evidence.some((cited) =>
    configs.some(({ place, servers }) => !servers && place === cited),
  );
  const steps = [routeStep(route, ways.length), onlyLacksBackend && behind.some(isBroken) ? asWarning(router) : router];
  return traceOf(
    [...steps, ...behind],
    'Every step is in order. If it still gives 503, look at the application, and at the scheme and path that the client asks for.',
  );
}

function asWarning(step: Step): Step {
  return isBroken(step) ? { ...step, result: 'warn' } : step;
}

function routeStep(route: KubeObject, services: number): Step {
  const step = stepNamed('Route');
  const admissions = admissionsOf(route);
  const { admitted = [], rejected = [] } = Object.groupBy(admissions, (each) =>
    each.isAdmitted ? 'admitted' : 'rejected',
  );
  const evidence = [...rejected, ...admitted].map(({ field }) => citeField(route, ...field));
  const [refusal] = rejected;
  if (refusal)
    return step(
      admitted.length > 0 ? 'warn' : 'broken',
      `Router ${refusal.router} has rejected it: ${quoted(refusal.why)}`,
      [],
      evidence,
    );
  if (services === 0)
    return route.partial
      ? step('unknown', 'The text does not show its Service.')
      : step('broken', 'It sends traffic to no Service: each has the weight 0.', [], [citeField(route, 'spec', 'to')]);
  if (admitted.length === 0)
    return step(
      'unknown',
      `No router has reported on it. ${describeServed(route)}`.trim(),
      [],
      [citeField(route, 'status')],
    );
  const text = `Admitted by router ${listed(admitted.map(({ router }) => router))}. ${describeServed(route)}`;
  return step('pass', text.trim(), [], [...evidence, citeField(route, 'spec')]);
}

/** A request that fits no Route gets the same 503 as one that finds no pod. */
function describeServed({ body, partial }: KubeObject): string {
  if (partial) return '';
  const [termination, path] = [textAt(body, 'spec', 'tls', 'termination'), textAt(body, 'spec', 'path')];
  const takesHttp = /^(?:Allow|Redirect)$/.test(textAt(body, 'spec', 'tls', 'insecureEdgeTerminationPolicy'));
  const refused = [
    !termination ? 'HTTPS' : !takesHttp && 'plain HTTP',
    path.length > 1 && `paths outside ${path}`,
  ].filter((each) => each !== false);
  const how = termination ? `It uses ${termination} TLS` : 'It has no TLS';
  return `${how}${refused.length > 0 ? `; a request gets 503 for ${listed(refused)}, unless another Route takes it` : ''}.`;
}
