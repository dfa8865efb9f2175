import { refKey } from '../manifests/refs.ts';
import { quote } from '../text/excerpt.ts';
import type { Context } from './context.ts';
import type { Evidence } from './finding.ts';
import type { Draft } from './observation.ts';

const MAX_EVIDENCE = 12;
const LONGEST_ROW = 1000;

/** One piece for each object or file that says something different. Each way of saying it comes before any repeat. */
export function evidenceOf({ observations }: Draft, context: Context): Evidence[] {
  const firsts = new Set(
    [...Map.groupBy(observations, ({ rule, origin }) => rule ?? origin).values()].map(([first]) => first),
  );
  const ordered = observations.toSorted((a, b) => Number(firsts.has(b)) - Number(firsts.has(a)));
  const pieces = new Map<string, Evidence>();
  for (const stated of ordered.flatMap((observation) => observation.evidence)) {
    if (pieces.size === MAX_EVIDENCE) break;
    const evidence = asPasted(stated, context);
    const { source, line, object } = evidence;
    const key =
      object && line === null ? `${refKey(object)} ${markedPart(evidence) ?? evidence.text}` : `${source}:${line}`;
    const rival = pieces.get(key);
    // Where the line breaks were lost, one line holds the rows of several objects.
    const isOtherRow =
      object && rival?.object && refKey(object) !== refKey(rival.object) && rival.text !== evidence.text;
    const ownKey = isOtherRow ? `${key} ${refKey(object)}` : key;
    if (!pieces.has(ownKey)) pieces.set(ownKey, evidence);
  }
  return [...pieces.values()];
}

function markedPart({ text, highlight }: Evidence): string | null {
  return highlight && text.slice(...highlight);
}

/** A pasted field is quoted with the row or line that it stands on, unless that would lose what matched. */
function asPasted(evidence: Evidence, { reader, pastedLine }: Context): Evidence {
  const { object, field, source, text } = evidence;
  const pasted = object && reader.pastedField(object, field ?? []);
  if (!pasted) return evidence;
  // Where the line breaks were lost, the object's own stretch is still one row.
  const surroundings = [pastedLine(source, pasted.line).trim(), reader.pastedField(object, [])?.text ?? ''];
  const row = surroundings.find((around) => around.length < LONGEST_ROW && around.includes(pasted.text)) ?? pasted.text;
  const marked = markedPart(evidence);
  const excerpt = quote(row, marked ?? pasted.text);
  const reason = field?.at(-1) === 'message' ? (/^\w+(?=: )/.exec(text)?.[0] ?? '') : '';
  const isWhole = marked === null || (excerpt.highlight !== null && row.includes(reason));
  return { ...evidence, ...(isWhole ? excerpt : {}), line: pasted.line };
}
