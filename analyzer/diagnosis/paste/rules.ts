import { givesReason, onlyRelays } from '../../logs/telling.ts';
import { isEventKind } from '../../objects/events.ts';
import { quote } from '../../text/excerpt.ts';
import type { Context } from '../context.ts';
import type { Evidence, Finding } from '../finding.ts';
import { isRollingOut } from '../grace.ts';
import { givesItsReason, type Draft, type Observation } from '../observation.ts';
import { markedPart } from '../sign.ts';
import { onlyRepeats } from '../walk/answer.ts';
import { isFromPaste } from './pasted.ts';

// A paste is a choice of what someone thought telling, without dates or a whole cluster around it. All that is judged
// differently for that reason is here.

const STATES_A_FAILURE =
  /Degraded: |Available: |(?:^|\s)F\d{4} |^(?:[Ee]rror|panic)\b|level=(?:error|fatal)|^\W*(?:ERROR|FATAL)\b/;
/** The reporter asks whether a message matters, or says that all works. */
const SEES_NO_HARM = [
  /\b(?:is|are) (?:this|that|it|these|they|the \w+ (?:lines|messages))\b[^.?]{0,40}\b(?:a problem|normal|expected|harmless|benign|all right|ok(?:ay)?|fine|noise)\b[^.?]{0,30}\?/i,
  /\b(?:should|need|have) (?:I |we )?(?:to )?(?:be )?(?:worr|concern)|\banything to (?:worry|do)|\bneeds? no action/i,
  /safe(?:ly| to) ignore|\bcan (?:I|we) (?:ignore|filter|silence|suppress)|\bjust (?:checking|curious|wondering)/i,
  /(?:^|[.,] |\band )everything (?:works|is working|seems|looks|is (?:fine|healthy|green))(?![^.]*\b(?:but|except|until)\b)/i,
  /\bno (?:visible |user )?(?:impact|complaints)\b|\bnothing (?:is|seems) (?:broken|wrong|failing)/i,
];
const COMPLAINT =
  /\b(?:fail\w*|degraded|stalled|refus\w*|reject\w*|denied|stuck|frozen|hang\w*|broken|crash\w*|down|never|but|lost|stays|slow|missing|wrong|unreachable|no longer|stopped|cannot|can't|won't|(?:do|does|did|is|are|will) ?n[o']t|unable|times? out|an? \w* ?error)\b/i;
const LONGEST_ROW = 1000;

export function markedIfPasted(observation: Observation, { graph }: Context): Observation {
  const object = observation.evidence[0]?.object ?? (observation.found && observation.about);
  return object && isFromPaste(graph, object) ? { ...observation, pasted: 'object' } : observation;
}

export function isPasted({ observations }: Draft): boolean {
  return observations.some(({ pasted }) => pasted);
}

/** Whether something pasted may pass by itself. Its age is known only if a table shows one. */
export function mayPassInPaste(observation: Observation, age: number | null, context: Context): boolean {
  const { signature, pasted, place, routine, found, about } = observation;
  const grace = observation.grace ?? signature.grace;
  if (grace === undefined || grace === 0) return false;
  if (found && about && context.survey.warnings.arePasted(about) && !isRollingOut(context.cluster)) return false;
  const isSymptom = signature.role === 'symptom';
  if (isSymptom && place === 'event' && isMereNoise(observation, context)) return true;
  // A paste's time may have been taken from this very condition.
  if (age !== null && age > 0) return age < grace;
  if (!(routine ?? (isSymptom || signature.kind === 'broad'))) return false;
  return (
    isRollingOut(context.cluster) ||
    ((isSymptom || signature.inferred !== undefined) && pasted !== 'object' && isMereNoise(observation, context))
  );
}

/** Whether the reporter has noticed nothing wrong, and only asks about a message. */
export function asksIfHarmless({ pastedLines }: Context): boolean {
  return pastedLines.some(({ text, isProse }) => isProse && SEES_NO_HARM.some((form) => form.test(text)));
}

/** Beside objects that are all healthy, an error is more likely a mistyped command or an old line. */
export function showsOnlyHealth({ graph, statements, pods }: Context): boolean {
  return graph.kinds().length > 0 && statements.length + pods.length === 0;
}

/** Whether both the reporter and the pasted objects say that what a pasted line tells of does no harm. */
export function isBeliedInPaste({ pasted }: Observation, context: Context): boolean {
  return (
    (pasted === 'log' || pasted === 'prose') &&
    context.graph.once('paste shows no harm', () => showsOnlyHealth(context) && asksIfHarmless(context))
  );
}

export function complains({ pastedLines }: Context): boolean {
  return pastedLines.some(
    ({ text, isProse }) =>
      isProse && /^[A-Z][a-z]* [\w'-]+ |^[a-z-]+ [a-z]+ [a-z]+ [a-z ]+.*[a-z][.?!]$/.test(text) && COMPLAINT.test(text),
  );
}

/** All of a paste bears on one problem, so what gives no reason of its own follows from the one finding that does. */
export function causeInSamePaste(draft: Draft, roots: Draft[]): Draft | undefined {
  const { signature, observations, objects, nodes, operators } = draft;
  const [first] = observations;
  const saysWhy = observations.some(
    ({ evidence, found }) => (found && !onlyRepeats(found)) || evidence.some(({ text }) => givesReason(text)),
  );
  const causes = roots.filter(
    (other) => other !== draft && other.signature.role === 'cause' && other.status === 'current' && isPasted(other),
  );
  if (!isPasted(draft) || first?.values.subject === 'paste') return undefined;
  if (signature.role === 'symptom')
    return causes.find(({ observations: [own] }) => own?.values.subject === 'paste' && own.severity !== 'info');
  // One that gives way to any other on its line does so to one of its own sort anywhere in a paste.
  const isOfItsSort = ({ signature: other }: Draft): boolean =>
    givesItsReason(other) &&
    !other.yieldsTo.includes('any') &&
    other.area === signature.area &&
    other.tags.some((tag) => signature.tags.includes(tag));
  const inner = signature.yieldsTo.includes('any') ? causes.find(isOfItsSort) : undefined;
  if (inner) return inner;
  if (saysWhy || givesItsReason(signature) || nodes.length + operators.length > 0 || first?.origin !== 'object')
    return undefined;
  const isNear = (other: Draft): boolean =>
    draft.pods.length === 0 || other.objects.some(({ namespace }) => namespace === objects[0]?.namespace);
  return causes.find(
    (other) =>
      isNear(other) &&
      other.signature.severity !== 'info' &&
      (givesItsReason(other.signature) ||
        other.signature.kind === 'advisory' ||
        other.observations.some(({ found }) => found && !onlyRepeats(found))),
  );
}

/** Healthy clusters log most symptoms and timeouts now and then. */
function isMereNoise({ evidence }: Observation, context: Context): boolean {
  const { statements, pods } = context;
  return (
    !context.graph.once('reporter complains', () => complains(context) && !asksIfHarmless(context)) &&
    pods.length === 0 &&
    statements.every(({ place }) => place === 'upgrade-gate' || place === 'event') &&
    !evidence.some(({ text }) => STATES_A_FAILURE.test(text))
  );
}

/** An excerpt often does not say what it is about, but it was pasted beside the other for a reason. */
export function pastedTogether(symptom: Draft, cause: Draft, noun: string): string | null {
  return isPasted(symptom) && isPasted(cause)
    ? `They were pasted together and this is a known effect, though nothing shows that they concern the same ${noun}.`
    : null;
}

/** The one age in a pasted table does not say which condition it belongs to. */
export function isDated({ observations }: Draft): boolean {
  return observations.some(({ pasted }) => !pasted);
}

/** An excerpt that does not name its subject most likely shares that of another. */
export function borrowsSubject({ pasted }: Observation): boolean {
  return pasted !== undefined;
}

/** Lines that name no node are taken to be of one. */
export function unnamedSubjects({ pasted, origin, values }: Observation): string[] {
  return pasted && origin === 'log' && !values.node ? ['the unnamed node of a paste'] : [];
}

export function confidenceInPaste({ observations, status }: Draft): Finding['confidence'] | null {
  if (status === 'history')
    return observations.every(({ pasted, recent }) => pasted && !recent)
      ? { level: 'medium', reason: 'later lines show a recovery' }
      : null;
  if (observations.some(({ origin, verified }) => origin === 'object' || verified)) return null;
  if (observations.every(({ pasted }) => pasted === 'prose'))
    return { level: 'low', reason: 'it is only quoted in the text, without the output that it came from' };
  return observations.some(({ pasted }) => pasted === 'log')
    ? { level: 'medium', reason: 'the pasted output shows it, and no recovery after it' }
    : null;
}

/**
 * All of a paste was chosen as bearing on one problem, so the finding that gives a reason leads, and one comes after
 * any that could explain it, though nothing links them. Lower comes first.
 */
export function weightsInPaste(root: Finding, kind: number, causes: Finding[]): number[] {
  if (!root.pasted) return [0, 0, 0];
  const mayFollow = causes.some(
    ({ signature, names }) => signature !== root.signature && names.some((name) => root.mayFollowFrom.includes(name)),
  );
  return [kind, Number(mayFollow), Number(onlyRelays(root.evidence[0]?.text ?? ''))];
}

/** A pasted field is quoted with the row or line that it stands on, unless that would lose what matched. */
export function asPasted(evidence: Evidence, { reader, pastedLine }: Context): Evidence {
  const { object, field, source, text } = evidence;
  const pasted = object && reader.pastedField(object, field ?? []);
  if (!pasted) return evidence;
  // Where the line breaks were lost, the object's own stretch is still one row.
  const surroundings = [pastedLine(source, pasted.line).trim(), reader.pastedField(object, [])?.text ?? ''];
  const row = surroundings.find((around) => around.length < LONGEST_ROW && around.includes(pasted.text)) ?? pasted.text;
  const marked = markedPart(evidence);
  const excerpt = quote(row, marked ?? pasted.text);
  const reason = field?.at(-1) === 'message' ? (/^\w+(?=: )/.exec(text)?.[0] ?? '') : '';
  const isSetting =
    field?.[0] !== 'status' && !isEventKind(object) && pasted.text.length < LONGEST_ROW && !pasted.text.includes('\n');
  const isWhole = marked === null || isSetting || (excerpt.highlight !== null && row.includes(reason));
  return { ...evidence, ...(isWhole ? excerpt : {}), line: pasted.line };
}
