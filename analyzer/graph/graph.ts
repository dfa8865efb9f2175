import { isAnyKind, isKind, isPlatformNamespace, isSameRef, KINDS, refKey, type ObjectRef } from '../manifests/refs.ts';
import { templateField, WORKLOAD_KINDS } from '../objects/workload.ts';
import type { Edge, EdgeType } from './edge.ts';
import { ObjectIndex } from './object-index.ts';
import { operatorsRunning } from './operators.ts';
import { RELATIONS } from './relations.ts';

/** A kind with no more objects than this is searched whole, which also finds edges between namespaces. */
const FEW = 20;

/** How the objects of a snapshot relate. Edges are worked out when they are first asked for, in either direction. */
export class Graph extends ObjectIndex {
  from(ref: ObjectRef, type: EdgeType): Edge[] {
    return this.once(`from ${type} ${refKey(ref)}`, () => {
      const object = this.object(ref);
      return object ? RELATIONS[type].targets(object, this).map((target) => ({ ...target, type, from: ref })) : [];
    });
  }

  /** `kinds` narrows the search to those. */
  to(ref: ObjectRef, type: EdgeType, kinds = RELATIONS[type].holders(ref, this)): Edge[] {
    return kinds.flatMap((kind) => {
      const held = this.kinds().find((other) => isKind(other, kind));
      if (!held) return [];
      const isWhole = !held.namespaced || held.count <= FEW;
      const namespace = isWhole ? undefined : ref.namespace;
      const byTarget = this.once(
        `to ${type} ${kind.group} ${kind.kind} ${namespace === '' ? ref.name : namespace} ${namespace === ''}`,
        () => {
          const holders =
            namespace === '' ? this.filtered(kind, (text) => text.includes(ref.name)) : this.objects(kind, namespace);
          return Map.groupBy(
            holders.flatMap((holder) => this.from(holder.ref, type)),
            ({ to }) => refKey(to),
          );
        },
      );
      return byTarget.get(refKey(ref)) ?? [];
    });
  }

  /** Its owner, that one's owner, and so on. The last may not be in the snapshot. */
  owners(ref: ObjectRef): ObjectRef[] {
    const line = [ref];
    for (let owner = this.from(ref, 'owned-by')[0]?.to; owner; owner = this.from(owner, 'owned-by')[0]?.to) {
      if (line.some((other) => isSameRef(other, owner))) break;
      line.push(owner);
    }
    return line.slice(1);
  }

  /** The Deployment, StatefulSet or the like that a pod belongs to, or else the object itself. */
  workloadOf(ref: ObjectRef): ObjectRef {
    return this.owners(ref).findLast((owner) => isAnyKind(owner, ...WORKLOAD_KINDS) && this.object(owner)) ?? ref;
  }

  /** The pods that a workload owns, also through a ReplicaSet or a Job. */
  podsOf(ref: ObjectRef): ObjectRef[] {
    const makers = [KINDS.pod, KINDS.replicaSet, KINDS.replicationController, KINDS.job, KINDS.statefulSet];
    const kinds = isAnyKind(ref, KINDS.daemonSet, ...makers) ? [KINDS.pod] : makers;
    return this.to(ref, 'owned-by', kinds).flatMap(({ from }) =>
      isKind(from, KINDS.pod) ? [from] : this.podsOf(from),
    );
  }

  /** The ClusterOperators that answer for an object. */
  operatorsOf(ref: ObjectRef): ObjectRef[] {
    if (isKind(ref, KINDS.operator)) return [ref];
    if (isAnyKind(ref, KINDS.node, KINDS.namespace)) return [];
    const running = operatorsRunning(this.workloadOf(ref), this);
    if (running.length > 0 && templateField(ref)) return running;
    const listing = this.to(ref, 'manages').filter(
      ({ wholesale }) => !wholesale || isPlatformNamespace(ref.namespace || 'openshift'),
    );
    return listing.length > 0 ? listing.map(({ from }) => from) : running;
  }
}
