import { Graph } from '../graph/graph.ts';
import { isAnyKind, isKind, KINDS, refKey, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import type { Standing } from '../objects/conditions.ts';
import { REPLICATED_KINDS } from '../objects/workload.ts';
import { MINUTE } from '../text/time.ts';
import { Warnings } from './warnings.ts';

/** An object that is not healthy now. */
export interface Trouble extends KubeObject {
  standing: Standing;
  since: number | null;
}

/** These have no status, or none that says anything about the cluster. */
const WITHOUT_STANDING =
  /^(?:Event|ConfigMap|Secret|ServiceAccount|\w*Role(?:Binding)?|Lease|Endpoints|EndpointSlice|APIRequestCount|MachineConfig|ImageStream|Template|ServiceMonitor|PodMonitor|PrometheusRule|PodDisruptionBudget|CertificateSigningRequest|PodNetworkConnectivityCheck|CustomResourceDefinition|FlowSchema|PackageManifest|OperatorCondition)$/;
const POD_SIGN = /Pending|waiting"?:|ready"?: ?false|deletionTimestamp|False|Failed|restartCount"?: ?(?:[3-9]|\d\d)/;
const REPLICA_COUNTS = /\b(?:replicas|readyReplicas|updatedReplicas|desiredNumberScheduled|numberReady)"?: ?(\d+)/g;
const GENERAL_SIGN =
  /False|Unknown|Fail|FAIL|[Ee]rr|_ERR|_WARN|failureMessage|Degraded|Pending|Lost|Stalled|Unhealthy|Unavailable|NotReady|Invalid|Rejected|Offline|Broken|Provisioning|Installing|deletionTimestamp|LoadBalancer/;

/** Rules out by its text most of what `standingOf` would find healthy, which spares the parsing. */
function mayBeUnhealthy(text: string, ref: ObjectRef): boolean {
  if (isKind(ref, KINDS.pod))
    return POD_SIGN.test(text) && (!/phase"?: ?"?Succeeded/.test(text) || text.includes('deletionTimestamp'));
  if (isAnyKind(ref, KINDS.replicaSet, KINDS.replicationController)) return text.includes('ReplicaFailure');
  if (isKind(ref, KINDS.job)) return !/[^:]completionTime"?:/.test(text);
  if (isKind(ref, KINDS.csv)) return !/reason"?: ?"?Copied/.test(text);
  if (!isAnyKind(ref, ...REPLICATED_KINDS)) return GENERAL_SIGN.test(text);
  const counts = new Set([...text.matchAll(REPLICA_COUNTS)].map(([, count]) => count));
  return (
    counts.size > 1 || !/[^:](?:readyReplicas|numberReady)"?: ?[1-9]/.test(text) || /False|ReplicaFailure/.test(text)
  );
}

/** A whole cluster always has some pod that has only just failed to start. */
export const USUAL_DELAY = 5 * MINUTE;

/** All that is unhealthy in a snapshot, and the warnings that still describe it. */
export class Survey {
  readonly graph: Graph;
  readonly troubles = new Map<string, Trouble>();
  readonly warnings: Warnings;
  private readonly byKinds = new Map<string, Trouble[]>();

  constructor(graph: Graph) {
    this.graph = graph;
    const kinds = graph.kinds().filter(({ kind }) => !WITHOUT_STANDING.test(kind));
    for (const object of kinds.flatMap((kind) =>
      graph.filtered(kind, isAnyKind(kind, KINDS.node, KINDS.operator) ? () => true : mayBeUnhealthy),
    )) {
      const standing = graph.standing(object);
      if (standing.health !== 'ok' && standing.health !== 'unknown') this.add(object, standing);
    }
    this.warnings = new Warnings(graph, this.troubles);
  }

  get now(): number | null {
    return this.graph.now;
  }

  /** Also for what only its neighbours show to be in trouble. */
  add(object: KubeObject, standing: Standing): Trouble {
    const trouble = { ...object, standing, since: standing.since };
    this.troubles.set(refKey(object.ref), trouble);
    this.byKinds.clear();
    return trouble;
  }

  at(ref: ObjectRef): Trouble | undefined {
    return this.troubles.get(refKey(ref));
  }

  ofKind(...kinds: Kind[]): readonly Trouble[] {
    const key = kinds.map(({ group, kind }) => `${group}/${kind}`).join();
    const found = this.byKinds.get(key) ?? [...this.troubles.values()].filter(({ ref }) => isAnyKind(ref, ...kinds));
    this.byKinds.set(key, found);
    return found;
  }

  /** Null if it is not known. */
  ageOf(since: number | null): number | null {
    const { collected } = this.graph.cluster;
    return since === null || !collected || collected.basis === 'lower-bound' ? null : collected.at - since;
  }

  /** Whether it is only on its way up or down, as far as anything shows. */
  isSettling(trouble: Trouble): boolean {
    const { ref, standing, since } = trouble;
    if (standing.health === 'bad' || standing.hasEnded) return false;
    if (isAnyKind(ref, KINDS.node, KINDS.operator, KINDS.pool, KINDS.clusterVersion))
      return standing.state !== FAILS_ITS_PODS;
    if (this.warnings.arePasted(ref)) return false;
    return (this.ageOf(since) ?? Infinity) < USUAL_DELAY && standing.state !== 'Restarting';
  }
}

/** The state of a node that is Ready, while its pods fail and their like elsewhere do not. */
export const FAILS_ITS_PODS = 'Ready, but its pods fail';
/** The state of a pod that is ready, while others fail on it and its log says why. */
export const LOGS_ERRORS = 'Ready, but logs errors';
/** The state of a Service, Route or webhook whose status says nothing, until the walk has looked behind it. */
export const UNCHECKED = 'Does not reach a pod';

/** What one of these says is a finding by itself. Of other kinds, the walk alone tells what no signature knows. */
export const WATCHED_KINDS: Kind[] = [
  KINDS.pod,
  KINDS.kubeletConfig,
  KINDS.runtimeConfig,
  KINDS.osBuild,
  KINDS.machine,
  KINDS.bareMetalHost,
  KINDS.subscription,
  KINDS.installPlan,
  KINDS.csv,
  KINDS.catalogSource,
  KINDS.apiService,
  KINDS.namespace,
];
