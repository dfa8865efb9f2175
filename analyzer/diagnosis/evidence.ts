import { refKey } from '../cluster/objects.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { quote } from './excerpt.ts';
import type { Evidence } from './finding.ts';
import type { Draft } from './observation.ts';

const MAX_EVIDENCE = 12;

/** One piece for each object or file that says something different. Each way of saying it comes before any repeat. */
export function evidenceOf({ observations }: Draft, reader: SnapshotReader): Evidence[] {
  const firsts = new Set([...Map.groupBy(observations, ({ rule }) => rule).values()].map(([first]) => first));
  const ordered = observations.toSorted((a, b) => Number(firsts.has(b)) - Number(firsts.has(a)));
  const pieces = new Map<string, Evidence>();
  for (const stated of ordered.flatMap((observation) => observation.evidence)) {
    if (pieces.size === MAX_EVIDENCE) break;
    const evidence = asPasted(stated, reader);
    const { source, line, object } = evidence;
    const key =
      object && line === null ? `${refKey(object)} ${markedPart(evidence) ?? evidence.text}` : `${source}:${line}`;
    if (!pieces.has(key)) pieces.set(key, evidence);
  }
  return [...pieces.values()];
}

function markedPart({ text, highlight }: Evidence): string | null {
  return highlight && text.slice(...highlight);
}

/** A pasted field is quoted in the customer's own row or line, unless line wrapping has broken up what matched. */
function asPasted(evidence: Evidence, reader: SnapshotReader): Evidence {
  const pasted = evidence.object && reader.pastedField(evidence.object, evidence.field ?? []);
  if (!pasted) return evidence;
  const marked = markedPart(evidence);
  const excerpt = quote(pasted.text, marked ?? '');
  const isBrokenUp = marked !== null && marked.includes(' ') && excerpt.highlight === null;
  return { ...evidence, ...(isBrokenUp ? {} : excerpt), line: pasted.line };
}
