import { givesReason } from '../logs/telling.ts';
import { refKey } from '../manifests/refs.ts';
import { unique } from '../text/words.ts';
import type { Context } from './context.ts';
import type { Evidence } from './finding.ts';
import type { Draft } from './observation.ts';
import { asPasted } from './paste/rules.ts';
import { markedPart, whereKey } from './sign.ts';
import { onlyRepeats } from './walk/answer.ts';
import type { Explanation } from './walk/walk.ts';

const MAX_EVIDENCE = 12;

/** One piece for each object or file that says something different. Each way of saying it comes before any repeat. */
export function evidenceOf({ observations }: Draft, context: Context): Evidence[] {
  const firsts = new Set(
    [...Map.groupBy(observations, ({ rule, origin }) => rule ?? origin).values()].map(([first]) => first),
  );
  const ordered = observations.toSorted((a, b) => Number(firsts.has(b)) - Number(firsts.has(a)));
  const isQuoted = ({ evidence: [first] }: Explanation): boolean =>
    first === undefined ||
    (!givesReason(first.text) && !first.text.includes(': ')) ||
    observations
      .slice(0, MAX_EVIDENCE)
      .some(({ evidence, found }) => !found && evidence.some((piece) => whereKey(piece) === whereKey(first)));
  const [found, seen] = [
    unique(
      observations.flatMap(({ found, isLed }) =>
        found && !(isLed && onlyRepeats(found) && isQuoted(found)) ? [found] : [],
      ),
    ),
    ordered.filter((each) => !each.found && !each.detail),
  ];
  const [walked, matched] = [found, seen].map((all) =>
    all.slice(0, 10 * MAX_EVIDENCE).flatMap(({ evidence }) => evidence),
  );
  const lead = observations[0]?.found ? 0 : 1;
  const pieces = new Map<string, Evidence>();
  const all = [...(matched ?? []).slice(0, lead), ...(walked ?? []), ...(matched ?? []).slice(lead)];
  const details = observations.flatMap(({ detail, evidence }) => (detail ? evidence : []));
  const isTold = givesReason(all[1]?.text ?? '') && !observations.some(({ detail }) => detail?.error);
  for (const stated of all.toSpliced(isTold ? 2 : 1, 0, ...details)) {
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
    const isRepeat =
      found.length > 0 &&
      [...pieces.values()].some((piece) => whereKey(piece) === whereKey(evidence) && piece.text === evidence.text);
    if (!pieces.has(ownKey) && !isRepeat) pieces.set(ownKey, evidence);
  }
  return [...pieces.values()];
}
