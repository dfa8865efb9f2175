import { timeOfLine } from '../../logs/line.ts';
import type { PastedLine } from '../../snapshot/reader.ts';
import { withYear } from '../../text/log-time.ts';
import { compiled, quoteMatches } from '../../text/match.ts';
import type { Context } from '../context.ts';
import type { Observation } from '../observation.ts';
import { lineEvidence } from '../sign.ts';
import type { MatchRule, Signature } from '../signature.ts';
import { reportedNode, subjectOfLine, withFullNodeName } from '../subjects.ts';
import { isNear } from './near.ts';

const VARIANTS_PER_RULE = 50;
const LONGEST_MESSAGE = 4000;
/** A healthy condition keeps its old text, and an announced change of status quotes the old message first. */
const NOT_A_FAILURE =
  /(?:Degraded|Failing) is False with|Available is True with|message changed from (?![^]*" to \\*")/;

/** People paste messages out of their objects, so every rule is tried on every line, wherever it would look otherwise. */
export function observePaste(signatures: Signature[], context: Context): Observation[] {
  const { pastedLines } = context;
  const whole = pastedLines.map(({ text }) => text).join('\n');
  const showsOnlyPendingAlerts = /\bpending\b/i.test(whole) && !/\bfiring\b/i.test(whole);
  const isAboutAlerts = (rule: MatchRule): boolean => rule.logs.length === 0 && rule.in.every((at) => at === 'alert');
  return signatures.flatMap((signature) =>
    signature.match
      .filter((rule) => whole.includes(rule.literal) && !(showsOnlyPendingAlerts && isAboutAlerts(rule)))
      .flatMap((rule) => observeRule(signature, rule, context)),
  );
}

/** Whether the installation that these lines tell of went on to finish, or got past the step of this line. */
export function installGoesOnAfter({ source, line }: PastedLine, { installs, installEnds }: Context): boolean {
  return (
    installs.get(source)?.overtaken.has(line) || installEnds.some((end) => end.source === source && end.line > line)
  );
}

function observeRule(signature: Signature, rule: MatchRule, context: Context): Observation[] {
  const variants = new Map<string, { last: PastedLine; count: number; observation: Observation }>();
  for (const pasted of context.pastedLines) {
    const { source, line, text, origin, isProse } = pasted;
    if (!text.includes(rule.literal) || (rule.near && !isNear(rule.near, pasted, context))) continue;
    for (const { values: captured, excerpt, before } of quoteMatches(rule, text)) {
      if (NOT_A_FAILURE.test(before.slice(-LONGEST_MESSAGE))) continue;
      const writer = { ...(origin?.node && { node: origin.node }), ...(origin?.pod && { writer: origin.pod }) };
      const named = { ...writer, ...subjectOfLine(text), ...reportedNode(before), ...captured };
      const values = withFullNodeName(named, context.cluster);
      const key = JSON.stringify(values);
      const earlier = variants.get(key);
      if (!earlier && variants.size >= VARIANTS_PER_RULE) continue;
      const count = (earlier?.count ?? 0) + (earlier?.last === pasted ? 0 : 1);
      const observation: Observation = {
        signature,
        values,
        evidence: [lineEvidence(source, line, excerpt, count)],
        // An excerpt may begin anywhere, so its first line does not date the failure.
        since: null,
        lastSeen: withYear(timeOfLine(text), context.cluster.collected?.at ?? null) ?? undefined,
        origin: 'log',
        recent: true,
        pasted: isProse ? 'prose' : 'log',
        rule,
        spot: { line: `${source}:${line}`, column: before.length },
      };
      variants.set(key, { last: pasted, count, observation });
    }
  }
  return [...variants.values()].map(({ last, observation }) => ({
    ...observation,
    recent:
      !installGoesOnAfter(last, context) && !recoversAfter(signature, last, context) && !isAnnouncedAnew(last, context),
  }));
}

/** An operator logs each change of its status, and only the last one stands. */
function isAnnouncedAnew(last: PastedLine, { pastedLines }: Context): boolean {
  const opening = /Status for clusteroperator\/\S+ changed/.exec(last.text)?.[0];
  return opening !== undefined && pastedLines.some(({ line, text }) => line > last.line && text.includes(opening));
}

/** The recovery must come later in the same log: another node's good news proves nothing. */
export function recoversAfter({ clearedBy }: Signature, last: PastedLine, { pastedLines }: Context): boolean {
  if (clearedBy === undefined) return false;
  const writerOf = ({ source, origin, text }: PastedLine): string =>
    [source, origin?.pod, origin?.node, subjectOfLine(text).node].join();
  const [writer, time] = [writerOf(last), timeOfLine(last.text)];
  return pastedLines.some(
    (later) =>
      later.line > last.line &&
      writerOf(later) === writer &&
      (timeOfLine(later.text) ?? Infinity) >= (time ?? 0) &&
      compiled(clearedBy).matcher(later.text).find(),
  );
}
