import { Graph } from '../../graph/graph.ts';
import { canReach } from '../../graph/reach.ts';
import { isKind, isPlatformNamespace, KINDS, uniqueRefs, type ObjectRef } from '../../manifests/refs.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import { isDown } from '../../objects/nodes.ts';
import { counted, listed, unique } from '../../text/words.ts';
import { isNamedBy, type Draft } from '../observation.ts';
import { isDated, isPasted, pastedTogether } from '../paste/rules.ts';
import type { LinkCondition } from '../signature.ts';
import { beganNoLater } from '../walk/dependencies.ts';

/** Gives the reason to believe that `cause` explains `symptom`, or null if there is none. */
type Condition = (symptom: Draft, cause: Draft, graph: Graph) => string | null;

const MOST_COMPARED = 12;
/** These reach everything, whichever of the platform's objects happens to report them. */
const BENEATH_EVERYTHING = [
  'outside-failure',
  'cloud-failure',
  'network-failure',
  'etcd-failure',
  'control-plane-failure',
];

function shared(noun: string, a: string[], b: string[]): string | null {
  const both = a.filter((name) => b.includes(name));
  if (both.length === 0) return null;
  return `Both concern ${both.length > 3 ? `the same ${counted(both.length, noun)}` : `${noun} ${listed(both)}`}.`;
}

function named({ observations }: Draft, name: string): string[] {
  return unique(observations.flatMap(({ values }) => values[name] ?? []));
}

function sameSubject(noun: string, namesOf: (draft: Draft, graph: Graph) => string[]): Condition {
  return (symptom, cause, graph) => {
    const [ours, theirs] = [unique(namesOf(symptom, graph)), namesOf(cause, graph)];
    return ours.length > 0 && theirs.length > 0 ? shared(noun, ours, theirs) : pastedTogether(symptom, cause, noun);
  };
}

function hostsOf({ nodes, observations }: Draft, graph: Graph): string[] {
  const pods = observations.flatMap(({ about, values }) => (about && values.pod ? [about] : []));
  return [...nodes, ...pods.flatMap((pod) => graph.from(pod, 'runs-on').map(({ to }) => to.name))];
}

function isNoLater(cause: Draft, symptom: Draft, causeSince = cause.since): boolean {
  return !isDated(cause) || !isDated(symptom) || beganNoLater(causeSince, symptom.since);
}

/** Only where the snapshot does not hold what the two are about is time all that there is to go by. */
function hasWay(cause: Draft, symptom: Draft, graph: Graph): boolean {
  const held = ({ observations, objects }: Draft): ObjectRef[] =>
    uniqueRefs([...objects, ...observations.flatMap(({ about }) => about ?? [])])
      .filter((ref) => graph.object(ref))
      .slice(0, MOST_COMPARED);
  // A config that was never rendered has reached no node.
  if (cause.signature.tags.includes('render-failure') && cause.nodes.length === 0 && symptom.pods.length > 0)
    return false;
  const hosts = held(cause).filter((ref) => isKind(ref, KINDS.node));
  const [sources, effects] = [hosts.length > 0 ? hosts : held(cause), held(symptom)];
  const isOutside =
    isNamedBy(cause.signature, hosts.length > 0 ? ['outside-failure'] : BENEATH_EVERYTHING) &&
    sources.some(({ namespace }) => isPlatformNamespace(namespace || 'openshift'));
  if (isOutside || sources.length === 0 || effects.length === 0 || isPasted(symptom)) return true;
  return sources.some((source) => effects.some((effect) => canReach(graph, source, effect)));
}

function countsIn(symptom: Draft): number[] {
  return symptom.observations.flatMap(({ values }) => (values.count ? [Number(values.count)] : []));
}

/** What the `when` of a signature's `explainedBy` asks. */
export const CONDITIONS: Record<LinkCondition, Condition> = {
  'same-node': sameSubject('node', hostsOf),
  /** One pool's trouble does not explain what also befalls another. */
  'same-pool': (symptom, cause, graph) =>
    cause.pools.length > 0 && symptom.pools.some((pool) => !cause.pools.includes(pool))
      ? null
      : sameSubject('pool', (draft) => draft.pools)(symptom, cause, graph),
  'same-pod': sameSubject('pod', (draft) => [...draft.pods, ...named(draft, 'writer')]),
  'same-operator': sameSubject('operator', ({ operators, observations }, graph) => [
    ...operators,
    ...observations
      .slice(0, 1)
      .flatMap(({ found }) => (found?.change ? graph.operatorsOf(found.change) : []).map(({ name }) => name)),
  ]),
  'same-namespace': sameSubject('namespace', (draft) => named(draft, 'namespace')),

  /** The symptom quotes or names an operator that the cause concerns. */
  'names-operator': (symptom, cause) => {
    const blockers = named(symptom, 'blockers').flatMap((list) => list.split(/[\s,]+/));
    return shared('operator', unique(blockers), cause.operators);
  },

  'names-node': (symptom, cause) => {
    const words = new Set(
      symptom.observations.flatMap(({ evidence }) => evidence.flatMap(({ text }) => text.split(/[^\w.-]+|\.(?!\w)/))),
    );
    const node = cause.nodes.find((name) => words.has(name));
    return node ? `It names ${node}.` : null;
  },

  /** No more pods are missing than nodes are down. */
  'count-of-nodes-down': (symptom, cause, { cluster }) => {
    const down = unique([...cause.nodes, ...cluster.nodes.filter(isDown).map((node) => node.name)]).length;
    const counts = countsIn(symptom);
    if (counts.length === 0 || counts.some((count) => count > down) || !isNoLater(cause, symptom)) return null;
    return `${counted(Math.max(...counts), 'pod is', 'pods are')} missing while ${counted(down, 'node is', 'nodes are')} down.`;
  },

  /** One replica runs on each master, and a cordoned or lost master cannot take its own back. */
  'count-of-masters-out': (symptom, cause, { cluster }) => {
    const out = cluster.nodes.filter((node) => node.isMaster && (node.cordoned || !node.ready));
    const ours = cause.nodes.filter((name) => {
      const node = nodeNamed(cluster, name);
      return node ? out.includes(node) : cause.observations.some(({ values }) => values.node === name && values.master);
    });
    const total = unique([...ours, ...out.map((node) => node.name)]).length;
    const first = nodeNamed(cluster, ours[0]);
    const counts = countsIn(symptom);
    if (ours.length === 0 || counts.length === 0 || counts.some((count) => count > total)) return null;
    if (!isNoLater(cause, symptom, first?.cordonedSince ?? cause.since)) return null;
    return `One replica runs on each master, and ${listed(ours)} ${ours.length > 1 ? 'are' : 'is'} ${first?.ready ? 'cordoned' : 'not ready'}.`;
  },

  /** For a rule whose `operators` or `ifText` already ties the two together. */
  'began-no-later': (symptom, cause, graph) =>
    isNoLater(cause, symptom) && hasWay(cause, symptom, graph)
      ? 'Its error is of the kind that this cause produces, and nothing shows that it began earlier.'
      : null,
};
