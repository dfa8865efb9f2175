import { Graph } from '../graph/graph.ts';
import { isKind, KINDS, type KubeObject } from '../manifests/refs.ts';
import { traceClaim } from './claim.ts';
import { traceRoute } from './route.ts';
import type { Trace } from './trace.ts';

/** Null for a kind that has none. */
export function traceObject(object: KubeObject, graph: Graph): Trace | null {
  if (isKind(object.ref, KINDS.route)) return traceRoute(object, graph);
  return isKind(object.ref, KINDS.claim) ? traceClaim(object, graph) : null;
}
