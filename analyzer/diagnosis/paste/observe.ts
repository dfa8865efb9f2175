import { readLine, timeOfLine } from '../../logs/line.ts';
import { tellings } from '../../logs/telling.ts';
import type { PastedLine } from '../../snapshot/reader.ts';
import { withYear } from '../../text/log-time.ts';
import { compiled, quoteMatches } from '../../text/match.ts';
import { MINUTE } from '../../text/time.ts';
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

const MOST_FOLLOWING = 300;
export const LONG_BEFORE = 15 * MINUTE;
const NAMED_THING = /"([\w./:@-]{6,})\\?"|^([\w@.-]+\.(?:service|mount))/g;
const SUCCESS =
  /^(?:Created|Updated|Applied|Finished)\b|\b(?:[Ss]uccessfully|[Ss]ucceeded|is now (?:ready|available))\b/;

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
  return [...variants.values()].map(({ last, count, observation }) => ({
    ...observation,
    recent:
      !installGoesOnAfter(last, context) &&
      !recoversAfter(signature, last, context) &&
      !succeedsAfter(last, context) &&
      !hasGivenWay(last, count, context) &&
      !isAnnouncedAnew(last, context),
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
  const [writer, time] = [writerOf(last), timeOfLine(last.text)];
  return pastedLines.some(
    (later) =>
      later.line > last.line &&
      writerOf(later) === writer &&
      (timeOfLine(later.text) ?? Infinity) >= (time ?? 0) &&
      compiled(clearedBy).matcher(later.text).find(),
  );
}

export function writerOf({ source, origin, text }: PastedLine): string {
  return [
    source,
    origin?.pod ?? origin?.workload ?? (origin?.node ? '' : origin?.program),
    origin?.node,
    subjectOfLine(text).node,
  ].join();
}

/** The lines that the same writer wrote afterwards, by their times where they have them. */
function linesAfter(last: PastedLine, { pastedLines, graph }: Context): PastedLine[] {
  const byWriter = graph.once('pasted lines by writer', () =>
    Map.groupBy(
      pastedLines.filter(({ isProse }) => !isProse),
      writerOf,
    ),
  );
  const time = timeOfLine(last.text) ?? 0;
  return (byWriter.get(writerOf(last)) ?? [])
    .filter(({ line }) => line > last.line)
    .slice(-MOST_FOLLOWING)
    .filter(({ text }) => (timeOfLine(text) ?? Infinity) >= time);
}

/** Whether the last that a later line says of the very thing that failed is that it worked. */
export function succeedsAfter(last: PastedLine, context: Context): boolean {
  const names = [...readLine(last.text, null).message.matchAll(NAMED_THING)].map(
    ([, quoted, unit]) => quoted ?? unit ?? '',
  );
  const [name] = names;
  const later = name ? linesAfter(last, context).findLast(({ text }) => text.includes(name)) : undefined;
  return (
    later !== undefined && SUCCESS.test(readLine(later.text, null).message) && tellings([later], null).length === 0
  );
}

/** Whether an error that was repeated stopped long before the end of a log that goes on to fail in another way. */
function hasGivenWay(last: PastedLine, count: number, context: Context): boolean {
  const time = timeOfLine(last.text);
  if (count < 3 || time === null) return false;
  return tellings(linesAfter(last, context), null).some(
    (later) => later.count > 1 && later.weight >= 2 && (later.time ?? 0) - time > LONG_BEFORE,
  );
}
