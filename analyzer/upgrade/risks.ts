import { RE2JS } from 're2js';
import { listAt, textAt } from '../text/json.ts';

export interface Risk {
  name: string;
  message: string;
  url: string;
  /** `undecided` if it depends on a query that only the running cluster can answer. */
  applies: 'yes' | 'no' | 'undecided';
  query: string | null;
}

/** One file of `blocked-edges` in the public update graph data. */
export interface BlockedEdge extends Risk {
  /** A pattern for the version and architecture, such as `4.13.8+amd64`. */
  from: string;
  to: string;
  fixedIn: string | null;
}

/** What the loaded data says of one update. */
export interface KnownRisks {
  loadedAt: number;
  /** How many entries the data has in all, and whether any of them is about the target version. */
  entries: number;
  coversTarget: boolean;
  risks: BlockedEdge[];
}

/** Reads a risk as both the graph data and a ClusterVersion write it. */
export function readRisk(risk: unknown): Risk {
  // The first rule that can be evaluated decides. With no rule at all, the update is withdrawn for everyone.
  const [rule] = listAt(risk, 'matchingRules');
  const isUnconditional = rule === undefined || textAt(rule, 'type') === 'Always';
  return {
    name: textAt(risk, 'name') || 'Withdrawn',
    message: textAt(risk, 'message') || 'This update was withdrawn from the graph; the data gives no reason.',
    url: textAt(risk, 'url'),
    applies: isUnconditional ? 'yes' : 'undecided',
    query: textAt(rule, 'promql', 'promql').trim() || null,
  };
}

/** Null if the document is something else. Throws if its pattern is invalid. */
export function readBlockedEdge(document: unknown): BlockedEdge | null {
  const [from, to] = [textAt(document, 'from'), textAt(document, 'to')];
  if (!from || !to) return null;
  RE2JS.compile(from);
  return { ...readRisk(document), from, to, fixedIn: textAt(document, 'fixedIn') || null };
}

export function risksOfUpdate(edges: BlockedEdge[], from: string, to: string, architecture: string): BlockedEdge[] {
  return edges.filter(
    (edge) =>
      (edge.to === to || edge.to === `${to}+${architecture}`) &&
      RE2JS.compile(edge.from).matcher(`${from}+${architecture}`).find(),
  );
}

export const APPLIES_LABELS: Record<Risk['applies'], string> = {
  yes: 'Applies',
  no: 'Does not apply',
  undecided: 'Cannot be decided offline',
};
