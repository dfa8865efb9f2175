import { nodeNamed, type Cluster } from '../cluster/cluster.ts';
import { MINUTE } from '../text/time.ts';
import { counted, listed, unique } from '../text/words.ts';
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

function beganNoLater(cause: Draft, symptom: Draft, causeSince = cause.since): boolean {
  return causeSince === null || symptom.since === null || causeSince <= symptom.since + REPORTING_SLACK;
}

function countsIn(symptom: Draft): number[] {
  return symptom.observations.flatMap(({ values }) => (values.count ? [Number(values.count)] : []));
}

const CORROBORATIONS = {
  'same-node': (symptom, cause) => shared('node', symptom.nodes, cause.nodes),
  'same-pool': (symptom, cause) => shared('pool', symptom.pools, cause.pools),

  /** The symptom quotes or names an operator that the cause concerns. */
  'names-operator': (symptom, cause) => {
    const named = symptom.observations.flatMap(({ values }) => values.blockers?.split(/[\s,]+/) ?? []);
    return shared('operator', unique(named), cause.operators);
  },

  'names-node': (symptom, cause) => {
    const words = new Set(
      symptom.observations.flatMap(({ evidence }) => evidence.flatMap(({ text }) => text.split(/[^\w.-]+|\.(?!\w)/))),
    );
    const named = cause.nodes.find((node) => words.has(node));
    return named ? `It names ${named}.` : null;
  },

  /** No more pods are missing than nodes are down. */
  'count-of-nodes-down': (symptom, cause, cluster) => {
    const down = unique([
      ...cause.nodes,
      ...cluster.nodes.filter((node) => !node.ready).map((node) => node.name),
    ]).length;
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
