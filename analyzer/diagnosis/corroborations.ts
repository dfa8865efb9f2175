import { nodeNamed, type Cluster } from '../objects/cluster.ts';
import { MINUTE } from '../text/time.ts';
import { counted, listed, unique } from '../text/words.ts';
import { isDown } from './facts.ts';
import type { Draft } from './observation.ts';

/** Gives the reason to believe that `cause` explains `symptom`, or null if there is none. */
type Corroboration = (symptom: Draft, cause: Draft, cluster: Cluster) => string | null;

/** Operators wait some minutes before they report, and clocks differ. */
const REPORTING_SLACK = 10 * MINUTE;

function shared(noun: string, a: string[], b: string[]): string | null {
  const both = a.filter((name) => b.includes(name));
  if (both.length === 0) return null;
  return `Both concern ${both.length > 3 ? `the same ${counted(both.length, noun)}` : `${noun} ${listed(both)}`}.`;
}

function named({ observations }: Draft, name: string): string[] {
  return unique(observations.flatMap(({ values }) => values[name] ?? []));
}

/** A pasted excerpt often does not say what it is about, but it was pasted beside the other for a reason. */
function sameSubject(noun: string, namesOf: (draft: Draft) => string[]): Corroboration {
  const isPasted = ({ observations }: Draft): boolean => observations.some(({ pasted }) => pasted);
  return (symptom, cause) => {
    const [ours, theirs] = [unique(namesOf(symptom)), namesOf(cause)];
    if (ours.length > 0 && theirs.length > 0) return shared(noun, ours, theirs);
    return isPasted(symptom) && isPasted(cause)
      ? `They were pasted together and this is a known effect, though nothing shows that they concern the same ${noun}.`
      : null;
  };
}

function beganNoLater(cause: Draft, symptom: Draft, causeSince = cause.since): boolean {
  // The one age in a pasted table does not say which condition it belongs to.
  const isDated = [cause, symptom].every(({ observations }) => observations.some(({ pasted }) => !pasted));
  return !isDated || causeSince === null || symptom.since === null || causeSince <= symptom.since + REPORTING_SLACK;
}

function countsIn(symptom: Draft): number[] {
  return symptom.observations.flatMap(({ values }) => (values.count ? [Number(values.count)] : []));
}

const CORROBORATIONS = {
  'same-node': sameSubject('node', (draft) => [...draft.nodes, ...named(draft, 'podNode')]),
  'same-pool': sameSubject('pool', (draft) => draft.pools),
  'same-pod': sameSubject('pod', (draft) => [...draft.pods, ...named(draft, 'writer')]),
  'same-operator': sameSubject('operator', (draft) => draft.operators),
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
  'count-of-nodes-down': (symptom, cause, cluster) => {
    const down = unique([...cause.nodes, ...cluster.nodes.filter(isDown).map((node) => node.name)]).length;
    const counts = countsIn(symptom);
    if (counts.length === 0 || counts.some((count) => count > down) || !beganNoLater(cause, symptom)) return null;
    return `${counted(Math.max(...counts), 'pod is', 'pods are')} missing while ${counted(down, 'node is', 'nodes are')} down.`;
  },

  /** One replica runs on each master, and a cordoned or lost master cannot take its own back. */
  'count-of-masters-out': (symptom, cause, cluster) => {
    const out = cluster.nodes.filter((node) => node.isMaster && (node.cordoned || !node.ready));
    const ours = cause.nodes.filter((name) => {
      const node = nodeNamed(cluster, name);
      return node ? out.includes(node) : cause.observations.some(({ values }) => values.node === name && values.master);
    });
    const total = unique([...ours, ...out.map((node) => node.name)]).length;
    const first = nodeNamed(cluster, ours[0]);
    const counts = countsIn(symptom);
    if (ours.length === 0 || counts.length === 0 || counts.some((count) => count > total)) return null;
    if (!beganNoLater(cause, symptom, first?.cordonedSince ?? cause.since)) return null;
    return `One replica runs on each master, and ${listed(ours)} ${ours.length > 1 ? 'are' : 'is'} ${first?.ready ? 'cordoned' : 'not ready'}.`;
  },

  /** For a rule whose `operators` or `ifText` already ties the two together. */
  'began-no-later': (symptom, cause) =>
    beganNoLater(cause, symptom)
      ? 'Its error is of the kind that this cause produces, and nothing shows that it began earlier.'
      : null,
} satisfies Record<string, Corroboration>;

export type CorroborationName = keyof typeof CORROBORATIONS;
export const CORROBORATION_NAMES = Object.keys(CORROBORATIONS) as CorroborationName[];

export function corroborate(name: CorroborationName, symptom: Draft, cause: Draft, cluster: Cluster): string | null {
  const corroboration: Corroboration = CORROBORATIONS[name];
  return corroboration(symptom, cause, cluster);
}
