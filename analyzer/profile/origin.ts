import type { Graph } from '../graph/graph.ts';
import { namespacesOfOperator } from '../graph/operators.ts';
import {
  isAnyKind,
  isKind,
  isPlatformNamespace,
  isSameRef,
  KINDS,
  MCO,
  refTo,
  type KubeObject,
} from '../manifests/refs.ts';
import { changesTo, createdAtOf, creationOf, managersOf, type Change } from '../objects/changes.ts';
import { writerOf } from '../objects/managers.ts';
import { labelsOf } from '../objects/selectors.ts';
import { listAt, textAt, textMapAt } from '../text/json.ts';
import { earliest, HOUR, MINUTE } from '../text/time.ts';

/** Who brought an object of a kind that both the platform and its users make. */
export type Origin = { isPlatform: true } | { isPlatform: false; by: string | null; isCertain: boolean };

/** It applies the installer's manifests, and those that the customer put beside them. */
const BOOTSTRAP = 'cluster-bootstrap';
/** The first objects are a little older than the ClusterVersion. */
const BEFORE_BIRTH = 30 * MINUTE;
/** An installation that is never completed has still made all that it is going to. */
const LONGEST_INSTALLATION = 3 * HOUR;
const USUAL_INSTALLATION = HOUR;
const RELEASE_MARK = /^(?:include\.)?release\.openshift\.io\/|\/generated-by-controller-version$|\/mco-built-in$/;
/** The installer and the operator make these, and mark them in no other way. */
const UNMARKED_CONFIG = /^99-(?:master|worker|arbiter)-ssh$|^\d\d-[\w.-]+-generated-/;
const LAST_APPLIED = ['metadata', 'annotations', 'kubectl.kubernetes.io/last-applied-configuration'];
const PLATFORM_GROUP = /^(?:config|(?:\w+\.)?operator|machineconfiguration)\.openshift\.io$/;
const PLATFORM: Origin = { isPlatform: true };

export function birthOf(graph: Graph): number | null {
  const firstObjects = [
    refTo(KINDS.clusterVersion, 'version'),
    refTo(KINDS.infrastructure, 'cluster'),
    refTo(KINDS.namespace, 'kube-system'),
    refTo(KINDS.pool, 'master'),
  ];
  return graph.once(
    'birth',
    () =>
      graph.cluster.version?.history.at(-1)?.startedAt ??
      earliest(firstObjects.map((ref) => createdAtOf(graph.object(ref) ?? { body: {} }))),
  );
}

export function isDuringInstallation(at: number | null, graph: Graph): boolean {
  const [birth, first] = [birthOf(graph), graph.cluster.version?.history.at(-1)];
  if (at === null || birth === null) return false;
  const end = first?.startedAt ? (first.completedAt ?? Infinity) : birth + USUAL_INSTALLATION;
  return at >= birth - BEFORE_BIRTH && at <= Math.min(end, birth + LONGEST_INSTALLATION);
}

function isDuringUpgrade(at: number | null, graph: Graph): boolean {
  const upgrades = graph.cluster.version?.history.slice(0, -1) ?? [];
  return upgrades.some(
    ({ startedAt, completedAt }) => at !== null && at >= (startedAt ?? Infinity) && at <= (completedAt ?? Infinity),
  );
}

/** What clients wrote once the installer, which is a client too, was done. The latest comes first. */
export function laterChangesTo(object: KubeObject, graph: Graph): Change[] {
  return changesTo(object, graph.nodeNames)
    .filter(({ at }) => !isDuringInstallation(at, graph))
    .sort((a, b) => b.at - a.at);
}

/**
 * The strongest sign decides: who is recorded as its maker, who owns it, how it is marked, and last when it was made.
 * `isShipped` is false for a kind of which the platform makes only what it marks or owns.
 */
export function originOf(object: KubeObject, graph: Graph, isShipped: boolean): Origin {
  const added = (by: string | null, isCertain = true): Origin => ({ isPlatform: false, by, isCertain });
  if (isKind(object.ref, KINDS.pool) && /^(?:master|worker|arbiter)$/.test(object.ref.name)) return PLATFORM;
  const createdAt = createdAtOf(object);
  const managers = managersOf(object);
  const isClient = (manager: string): boolean => writerOf(manager, graph.nodeNames) === 'client';
  // A controller often adds its finalizer within the second.
  const creator =
    (changesTo(object, graph.nodeNames).find(({ isCreation }) => isCreation) ?? creationOf(object))?.by ?? null;
  const isWithRelease = isDuringInstallation(createdAt, graph) || isDuringUpgrade(createdAt, graph);
  const isDated = createdAt !== null && birthOf(graph) !== null && !object.partial;
  const isMarked = hasPlatformMark(object);

  // A copy of one of the platform's objects keeps its marks, and even its owner.
  const isApplied = textAt(object.body, ...LAST_APPLIED) !== '';
  const isByClient =
    managers.length === 0 ? isApplied : creator === null ? managers.every(isClient) : isClient(creator);
  if (isByClient && !(isMarked && (isWithRelease || !isDated))) return added(creator ?? managers[0] ?? null);
  const installedBy = olmOwnerOf(object);
  if (installedBy) return added(`OLM operator ${installedBy}`);
  const [owner] = graph.from(object.ref, 'owned-by').map(({ to }) => to);
  if (owner && !PLATFORM_GROUP.test(owner.group) && !isKind(owner, object.ref))
    return added(`${owner.kind} ${owner.name}`);
  const isLater = isDated && !isWithRelease && (createdAt ?? 0) > (birthOf(graph) ?? 0);
  if (isMarked && managers.length === 0 && isKind(object.ref, KINDS.scc) && isLater) return added(null, false);
  // What was generated from a KubeletConfig or the like is told by that, if it was collected.
  if (owner && isAnyKind(owner, KINDS.kubeletConfig, KINDS.runtimeConfig) && !graph.object(owner))
    return added(`${owner.kind} ${owner.name}`);
  if (isMarked || owner) return PLATFORM;
  if (isListedByOperator(object, graph)) return PLATFORM;

  const by = managers.find(isClient) ?? (creator === BOOTSTRAP ? null : creator);
  if (!isShipped || managers.includes(BOOTSTRAP)) return added(by);
  if (isWrittenByOperator(object, creator, graph) && (isWithRelease || !managers.some(isClient))) return PLATFORM;
  const served = servedFrom(object);
  if (served.length > 0 && platformNamespaces(graph).size > 0) {
    const isPlatform = served.every((namespace) => platformNamespaces(graph).has(namespace));
    return isPlatform ? PLATFORM : added(by);
  }
  const isOpenShift = graph.kinds().some(({ group }) => PLATFORM_GROUP.test(group));
  if (isOpenShift && isWithRelease && served.every(isPlatformNamespace)) return PLATFORM;
  // An operator makes its storage classes again whenever they are deleted.
  return added(by, isDated && (managers.length > 0 || !isKind(object.ref, KINDS.storageClass)));
}

function hasPlatformMark(object: KubeObject): boolean {
  const marks = { ...textMapAt(object.body, 'metadata', 'annotations'), ...labelsOf(object) };
  return (
    Object.entries(marks).some(
      ([key, value]) => RELEASE_MARK.test(key) && (value !== '' || key.endsWith('built-in')),
    ) ||
    (object.ref.group === MCO && UNMARKED_CONFIG.test(object.ref.name)) ||
    (isKind(object.ref, KINDS.ingressController) && object.ref.name === 'default')
  );
}

function olmOwnerOf(object: KubeObject): string {
  const labels = labelsOf(object);
  const ofOperator = Object.keys(labels).flatMap((key) => /^operators\.coreos\.com\/([^.]+)/.exec(key)?.[1] ?? []);
  return labels['olm.owner'] ?? ofOperator[0] ?? '';
}

function isListedByOperator({ ref }: KubeObject, graph: Graph): boolean {
  return graph.to(ref, 'manages').some(({ to, field, wholesale }) => field && !wholesale && isSameRef(to, ref));
}

/** A manager is named after its program, and a `managed-by` mark after the operator. */
function isWrittenByOperator(object: KubeObject, creator: string | null, graph: Graph): boolean {
  const marks = { ...textMapAt(object.body, 'metadata', 'annotations'), ...labelsOf(object) };
  const names = [
    ...(creator === null ? managersOf(object).slice(0, 1) : [creator]),
    ...Object.entries(marks).flatMap(([key, value]) => (key.endsWith('/managed-by') ? value : [])),
  ];
  const programs = graph.once('programs of operators', () => {
    const deployments = [...platformNamespaces(graph)].flatMap((namespace) => graph.refs(KINDS.deployment, namespace));
    const operators = [...graph.cluster.operators.map(({ name }) => name), 'version', 'marketplace', 'monitoring'];
    return new Set([
      ...deployments.flatMap(({ name }) => (name.endsWith('-operator') ? name : [])),
      ...operators.flatMap((name) => [`${name}-operator`, `cluster-${name}-operator`]),
    ]);
  });
  // This one writes into every webhook that asks for its certificate.
  return names.some((name) => name !== 'service-ca-operator' && programs.has(name.replace(/\/.*/, '')));
}

/** The namespace of each hook's Service; '' for a hook that has a URL. */
function servedFrom({ body }: KubeObject): string[] {
  return listAt(body, 'webhooks').map((hook) => textAt(hook, 'clientConfig', 'service', 'namespace'));
}

/** Where the release's own operators run. Many OLM operators have an `openshift-` namespace too. */
function platformNamespaces(graph: Graph): Set<string> {
  return graph.once('platform namespaces', () => new Set(graph.objects(KINDS.operator).flatMap(namespacesOfOperator)));
}
