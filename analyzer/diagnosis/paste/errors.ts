import { isGivingUp } from '../../logs/install-log.ts';
import { maskSecrets } from '../../redaction/mask.ts';
import { INSTALLER } from '../../snapshot/log-origin.ts';
import type { PastedLine } from '../../snapshot/reader.ts';
import { innermostError, quote } from '../../text/excerpt.ts';
import { shortened } from '../../text/words.ts';
import type { Context } from '../context.ts';
import type { Evidence } from '../finding.ts';
import type { JudgedObservation, Observation } from '../observation.ts';
import { lineEvidence, whereKey } from '../sign.ts';
import type { Signature } from '../signature.ts';
import { subjectOfLine } from '../subjects.ts';
import { installGoesOnAfter, recoversAfter } from './observe.ts';

/** A program gave up, or a command failed. */
const FATAL_LINE =
  /(?:^|\s)F\d{4} \d\d:|level"?[=:]"?(?:fatal|panic)|^\W*(?:FATAL |ERROR |level=error msg=\w)|(?:^|\]: )(?:panic: |[Ee]rror: )|Marking (?:[Dd]egraded|Unreconcilable)|^Error from server/;
/** systemd only says that something else failed. */
const UNIT_FAILURE = /Failed to start |Failed with result 'exit-code'/;
/** Healthy programs log these too. */
const ERROR_LINE =
  /(?:^|\s)E\d{4} \d\d:|level"?[=:]"?error|\bERROR\b|\b[Ee]rror: |\b[Ff]ailed to |[Pp]ermission denied/;
const NEARBY_LINES = 15;

/**
 * Deals with the errors of a paste in which no reason was recognised. One in the log that a broad finding is about
 * becomes more evidence for it; otherwise the last is `unrecognised`.
 */
export function observePastedErrors(
  unrecognised: Signature,
  known: JudgedObservation[],
  context: Context,
): Observation[] {
  const causes = known.filter(
    ({ signature, status }) => status === 'current' && signature.role === 'cause' && signature.severity !== 'info',
  );
  if (causes.some(({ signature }) => signature.kind === 'specific')) return [];
  const lines = unclaimedLines(known, context);
  const details = [...Map.groupBy(causes, ({ signature }) => signature).values()].flatMap((observations) => {
    const broad = observations.findLast(({ signature }) => signature.kind === 'broad');
    const related = broad ? lines.filter((line) => isAbout(line, broad)) : [];
    const error = related.findLast(({ text }) => FATAL_LINE.test(text)) ?? lastError(related);
    return broad && error ? [{ ...broad, ...asObservation(error), rule: undefined, spot: undefined }] : [];
  });
  if (details.length > 0) return details;

  const fatal =
    [FATAL_LINE, UNIT_FAILURE].map((kind) => lines.findLast(({ text }) => kind.test(text))).find(Boolean) ??
    // Newer installers end with an error, where older ones were fatal.
    lines.findLast(({ origin, text }) => origin?.program === INSTALLER && isGivingUp(text));
  const last = fatal ?? (causes.length === 0 ? lastError(lines) : undefined);
  if (!last || recoversAfter(unrecognised, last, context)) return [];
  const severity = fatal && !showsOnlyHealth(context) ? 'warning' : 'info';
  const error = shortened(errorIn(last), 160);
  const values = { ...subjectOfLine(last.text), subject: 'paste', state: 'showing an error', error };
  return [{ signature: unrecognised, values, severity, ...asObservation(last) }];
}

/** Beside healthy operators or pools, an unknown error is most likely a mistyped command or an old line. */
function showsOnlyHealth({ cluster: { operators, pools }, statements, pods }: Context): boolean {
  return operators.length + pools.length > 0 && statements.length + pods.length === 0;
}

function unclaimedLines(known: JudgedObservation[], context: Context): PastedLine[] {
  const quoted = new Set(known.flatMap(({ evidence }) => evidence.map(whereKey)));
  const literals = [...new Set(known.flatMap(({ rule }) => rule?.literal ?? []))];
  return context.pastedLines.filter(
    (pasted) =>
      [FATAL_LINE, UNIT_FAILURE, ERROR_LINE].some((kind) => kind.test(pasted.text)) &&
      !quoted.has(`${pasted.source}:${pasted.line}`) &&
      !literals.some((literal) => pasted.text.includes(literal)) &&
      !installGoesOnAfter(pasted, context),
  );
}

function lastError(lines: PastedLine[]): PastedLine | undefined {
  return lines.findLast(({ text }) => !UNIT_FAILURE.test(text));
}

function isAbout(
  { source, line, origin, text }: PastedLine,
  { values, evidence, origin: seenIn }: Observation,
): boolean {
  const isNearby = (piece: Evidence): boolean =>
    piece.source === source && Math.abs((piece.line ?? Infinity) - line) <= NEARBY_LINES;
  const host = (origin?.node ?? subjectOfLine(text).node)?.split('.')[0];
  return (
    (seenIn === 'log' && evidence.some(isNearby)) ||
    (values.pod !== undefined && origin?.pod === values.pod) ||
    (host !== undefined && host === values.node?.split('.')[0])
  );
}

function errorIn({ text }: PastedLine): string {
  return innermostError(maskSecrets(text).replace(/^.*?(?:\.go:\d+\] |msg="?)|^.*?\[\d+\]: /, ''));
}

function asObservation(pasted: PastedLine): Pick<Observation, 'evidence' | 'since' | 'origin' | 'recent' | 'pasted'> {
  return {
    evidence: [lineEvidence(pasted.source, pasted.line, quote(pasted.text, errorIn(pasted)))],
    since: null,
    origin: 'log',
    recent: true,
    pasted: pasted.isProse ? 'prose' : 'log',
  };
}
