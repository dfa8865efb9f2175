import { isKind, isPlatformNamespace, isSameRef, KINDS, type ObjectRef } from '../manifests/refs.ts';
import { nodeNamed } from '../objects/cluster.ts';
import { WEBHOOK_KINDS } from './admission.ts';
import { Graph } from './graph.ts';
import { isWithheld, objectionsTo } from './scheduling.ts';

/** Everything runs on what these provide. */
const UNDERLYING = [
  'etcd',
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'openshift-apiserver',
  'network',
  'dns',
  'machine-config',
  'machine-api',
  'storage',
  'service-ca',
  'cloud-credential',
  'cloud-controller-manager',
  'machine-approver',
];

/** Whether a fault in one object, or a change to it, has a way to reach another, or else the cluster at large. */
export function canReach(graph: Graph, cause: ObjectRef, effect: ObjectRef | null): boolean {
  const namespace = isKind(cause, KINDS.namespace) ? cause.name : cause.namespace;
  const isApplication = namespace !== '' && !isPlatformNamespace(namespace);
  if (!effect) return !isApplication || servesTheApi(graph, namespace);
  if (isSameRef(cause, effect)) return true;
  if (isKind(cause, KINDS.node)) {
    if (isKind(effect, KINDS.node)) return false;
    const host = isKind(effect, KINDS.pod) ? graph.from(effect, 'runs-on')[0]?.to : undefined;
    const [pod, node] = [graph.object(effect), graph.object(cause)];
    if (isKind(effect, KINDS.pod) && !host && pod && node && !pod.partial)
      return isWithheld(objectionsTo(pod, node, graph));
    // All that a master serves depends on it.
    return !host || isSameRef(host, cause) || nodeNamed(graph.cluster, cause.name)?.isMaster === true;
  }
  if (namespace !== '' && namespace === effect.namespace) return true;
  if (isApplication) return servesTheApi(graph, namespace);
  if (isKind(effect, KINDS.clusterVersion)) return true;
  const providers = graph.operatorsOf(cause);
  if (providers.length === 0 || providers.some(({ name }) => UNDERLYING.includes(name))) return true;
  const dependants = graph.operatorsOf(effect).flatMap((own) => [own, ...graph.from(own, 'needs').map(({ to }) => to)]);
  // Settings that several operators list may matter to one more that does not.
  const isGeneral = cause.group === 'config.openshift.io' && !isKind(cause, KINDS.operator) && providers.length > 2;
  return isGeneral || dependants.some((own) => providers.some((provider) => isSameRef(own, provider)));
}

/** An application reaches beyond its namespace if it backs a webhook or an aggregated API. */
function servesTheApi(graph: Graph, namespace: string): boolean {
  const serving = graph.once('namespaces that serve the API', () => {
    const hooks = [...WEBHOOK_KINDS, KINDS.apiService].flatMap((kind) => graph.refs(kind));
    return new Set(hooks.flatMap((hook) => graph.from(hook, 'references')).map(({ to }) => to.namespace));
  });
  return serving.has(namespace);
}
