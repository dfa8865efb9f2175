import { gistOfError, givesReason, onlyRelays } from '../../logs/telling.ts';
import { maskSecrets } from '../../redaction/mask.ts';
import type { PastedLine } from '../../snapshot/reader.ts';
import { quote } from '../../text/excerpt.ts';
import { unique } from '../../text/words.ts';
import type { Context } from '../context.ts';
import type { Evidence, Severity } from '../finding.ts';
import { detailOf, givesItsReason, type JudgedObservation } from '../observation.ts';
import { lineEvidence, whereKey } from '../sign.ts';
import type { Signature } from '../signature.ts';
import { subjectOfLine } from '../subjects.ts';
import { onlyRepeats } from '../walk/answer.ts';
import { recoversAfter } from './observe.ts';
import { asksIfHarmless, complains, showsOnlyHealth } from './rules.ts';
import { HABITUAL, statedErrors, type StatedError } from './stated-errors.ts';

/** What a line must weigh to be a failure, by what else the paste shows. */
const [ALONE, BESIDE_A_FAILURE, BESIDE_A_CAUSE] = [1.5, 2.5, 4];
const MOST_QUOTED = 3;
const MOST_HOSTS = 20;
const SAME_OPENING = 60;
const NEARBY_LINES = 40;

/**
 * Deals with the errors of a paste that no known cause quotes. They become evidence of the cause that they stand
 * beside, or else the most telling is a cause of its own.
 */
export function withPastedErrors(
  seen: JudgedObservation[],
  signatures: Signature[],
  context: Context,
): JudgedObservation[] {
  const unrecognised = signatures.find(({ check }) => check === 'unexplained');
  if (!unrecognised || context.pastedLines.length === 0) return seen;
  const alarms = seen.filter(
    ({ status, signature, severity }) => status === 'current' && (severity ?? signature.severity) !== 'info',
  );
  const causes = alarms.filter(({ signature }) => signature.role === 'cause');
  const errors = unclaimed(statedErrors(context), seen).filter(
    ({ pasted }) => !recoversAfter(unrecognised, pasted, context),
  );
  if (causes.length > 0) {
    const details = [...detailsOf(causes, errors), ...retoldWarnings(causes)];
    const quoted = new Set(details.flatMap(({ evidence }) => evidence.map(whereKey)));
    // It may be a second failure, or the reason for the first, so it is shown, but raises no alarm of its own.
    const left = errors.filter(
      ({ pasted, message, weight }) =>
        weight >= BESIDE_A_CAUSE && !onlyRelays(message) && !quoted.has(`${pasted.source}:${pasted.line}`),
    );
    return [...seen, ...details, ...causeOf(left.slice(0, MOST_QUOTED), unrecognised, 'info')];
  }

  const [first] = errors;
  if (!first || first.weight < (alarms.length > 0 ? BESIDE_A_FAILURE : ALONE)) return seen;
  const looksHarmless = ({ isOutlived, hasGivenUp, count, weight }: StatedError): boolean =>
    isOutlived ||
    weight < ALONE ||
    (!hasGivenUp && count < HABITUAL && (showsOnlyHealth(context) || weight < BESIDE_A_FAILURE));
  const isDoubtful =
    alarms.length === 0 &&
    (asksIfHarmless(context) || (errors.slice(0, MOST_QUOTED).every(looksHarmless) && !complains(context)));
  return [...seen, ...causeOf(errors, unrecognised, isDoubtful ? 'info' : 'warning')];
}

function causeOf(errors: StatedError[], signature: Signature, severity: Severity): JudgedObservation[] {
  const [first] = errors;
  if (!first) return [];
  const { source, line, text, origin, isProse } = first.pasted;
  const values = {
    ...subjectOfLine(text),
    subject: 'paste',
    error: errorIn(first),
    ...(origin && { speaker: origin.program }),
  };
  const others = errors
    .slice(1)
    .filter(({ weight, pasted }) => weight >= -1 || (!pasted.isProse && pasted.line > line));
  return [
    {
      signature,
      values,
      severity,
      evidence: [first, ...others].slice(0, MOST_QUOTED + 1).map(evidenceOf),
      since: null,
      origin: 'log',
      recent: true,
      pasted: isProse ? 'prose' : 'log',
      spot: { line: `${source}:${line}`, column: text.length },
      status: 'current',
      verified: false,
    },
  ];
}

const knowsWhy = ({ signature, found }: JudgedObservation): boolean =>
  givesItsReason(signature) || (found !== undefined && !onlyRepeats(found));

function detailsOf(causes: JudgedObservation[], errors: StatedError[]): JudgedObservation[] {
  const knowing = causes.filter(knowsWhy);
  const hosts = knowing.length > 0 ? knowing : causes;
  const isTold = knowing.some(
    ({ evidence, found }) => found || evidence.some(({ text }) => givesReason(text) && !onlyRelays(text)),
  );
  // A retry often fails only on what the first try left behind.
  const firstTries = errors.filter((error) => knowing.some((cause) => isFirstTry(error, cause))).slice(0, 1);
  const placed = unique([...firstTries, ...errors.filter(({ weight }) => weight >= ALONE)]).flatMap((error) => {
    const near = hosts.findLast((cause) => isAbout(error.pasted, cause));
    // What is said of no host does not bear on a node's trouble.
    const anywhere = hosts.findLast(({ values }) => !values.node);
    const host = near ?? (!isTold && error.weight >= BESIDE_A_FAILURE ? anywhere : undefined);
    return host ? [{ host, error }] : [];
  });
  return placed.slice(0, MOST_QUOTED - 1).map(({ host, error }, position) => {
    const isTitled = knowing.length === 0 && position === 0 && error.weight >= BESIDE_A_FAILURE;
    return detailOf(host, evidenceOf(error), isTitled ? errorIn(error) : '');
  });
}

/** An unknown error of an object that a known failure names may be why that came about. */
function retoldWarnings(causes: JudgedObservation[]): JudgedObservation[] {
  const knowing = causes.filter((cause) => knowsWhy(cause) && cause.pasted).slice(0, MOST_HOSTS);
  return causes.flatMap(({ found, about, evidence: [said], signature }) => {
    if (!found || !about || !said || signature.check !== 'unexplained') return [];
    const host = knowing.find(({ evidence }) => evidence.some(({ text }) => text.includes(about.name)));
    return host ? [detailOf(host, said)] : [];
  });
}

/** A line that a mere symptom quotes may still hold the reason, further along. */
function unclaimed(errors: StatedError[], seen: JudgedObservation[]): StatedError[] {
  const [open, settled] = [true, false].map((isOpen) =>
    seen.filter(({ signature, status }) => (signature.role === 'symptom' && status === 'current') === isOpen),
  );
  const claimedBy = (observations: JudgedObservation[] = []): ((pasted: PastedLine) => boolean) => {
    const quoted = new Set(observations.flatMap(({ evidence }) => evidence.map(whereKey)));
    const literals = [...new Set(observations.flatMap(({ rule }) => rule?.literal ?? []))];
    return ({ source, line, text }) =>
      quoted.has(`${source}:${line}`) || literals.some((literal) => text.includes(literal));
  };
  const [isOfSymptom, isSettled] = [claimedBy(open), claimedBy(settled)];
  return errors.filter(({ pasted, message }) => !isSettled(pasted) && (!isOfSymptom(pasted) || givesReason(message)));
}

function isFirstTry({ message, time }: StatedError, { evidence, lastSeen }: JudgedObservation): boolean {
  const opening = message.slice(0, SAME_OPENING);
  return time !== null && time < (lastSeen ?? 0) && evidence.some(({ text }) => text.includes(opening));
}

function isAbout(
  { source, line, origin, text }: PastedLine,
  { values, evidence, origin: seenIn }: JudgedObservation,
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

function errorIn({ message }: StatedError): string {
  return gistOfError(maskSecrets(message)).replace(/^(?:[Ee]rror|ERROR|FATAL):? +(?!from server)/, '');
}

function evidenceOf(error: StatedError): Evidence {
  const { source, line, text } = error.pasted;
  return lineEvidence(source, line, quote(text, errorIn(error)), error.count);
}
