import { isKind, KINDS, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { HEALTH_ORDER, type Health } from '../objects/conditions.ts';
import { shortKind } from '../objects/names.ts';
import { isLongOver } from '../objects/standing.ts';
import { PRESENCE_LABELS } from './edge.ts';
import type { Graph } from './graph.ts';
import { dependantsOf, neighboursBySide } from './neighbours.ts';

/** Like objects that stand in one relation to another. */
export interface NeighbourGroup {
  /** `before` is what the object depends on, and `after` what depends on it. */
  side: 'before' | 'self' | 'after';
  /** '' where it would only repeat the kind. */
  role: string;
  state: string;
  health: Health;
  isHeld: boolean;
  /** The first few, of `count`. */
  objects: ObjectRef[];
  count: number;
}

const MOST_OBJECTS = 100;

/** The object itself comes first. On each side, the unhealthy come before the rest and share no group with them. */
export function neighbourhoodOf(object: KubeObject, graph: Graph): NeighbourGroup[] {
  const [before, after] = neighboursBySide(object.ref, graph);
  const dependants = dependantsOf(object, graph).flatMap(({ refs }) => refs.map((ref) => ({ role: '', ref })));
  const standOn = (side: NeighbourGroup['side'], all: { role: string; ref: ObjectRef }[]): NeighbourGroup[] => {
    const members = all.map(({ role, ref }) => ({
      side,
      role: repeatsKind(role, ref) ? '' : role,
      ref,
      ...stateOf(ref, graph),
    }));
    const alike = Map.groupBy(members, ({ role, ref, state, health }) => [role, ref.kind, state, health].join());
    return [...alike.values()]
      .flatMap((group) =>
        group.slice(0, 1).map(({ role, state, health, isHeld }) => {
          const objects = group.slice(0, MOST_OBJECTS).map(({ ref }) => ref);
          return { side, role, state, health, isHeld, objects, count: group.length };
        }),
      )
      .sort((a, b) => Math.min(HEALTH_ORDER[a.health], 2) - Math.min(HEALTH_ORDER[b.health], 2));
  };
  // A Service or an operator is only as well as its pods, while a node's or a workload's pods rest on it.
  const restsOnThem = isKind(object.ref, KINDS.service) || isKind(object.ref, KINDS.operator);
  return [
    ...standOn('self', [{ role: '', ref: object.ref }]),
    ...standOn('before', restsOnThem ? [...before, ...dependants] : before),
    ...standOn('after', restsOnThem ? after : [...after, ...dependants]),
  ];
}

function repeatsKind(role: string, { kind }: ObjectRef): boolean {
  return `${kind} ${shortKind(kind)}`.toLowerCase().includes(role.replaceAll(' ', '').toLowerCase());
}

function stateOf(ref: ObjectRef, graph: Graph): Pick<NeighbourGroup, 'state' | 'health' | 'isHeld'> {
  const object = graph.object(ref);
  if (!object) {
    const isAbsent = graph.presence(ref) === 'absent';
    const state = PRESENCE_LABELS[isAbsent ? 'absent' : 'not-collected'];
    return { state, health: isAbsent ? 'warn' : 'unknown', isHeld: false };
  }
  const standing = graph.standing(object);
  const { state, health } = standing;
  if (isLongOver(standing, graph.now)) return { state: `${state}, earlier`, health: 'unknown', isHeld: true };
  // What has no status, such as a ConfigMap, is not known to be well.
  return { state, health: state || health !== 'ok' ? health : 'unknown', isHeld: true };
}
