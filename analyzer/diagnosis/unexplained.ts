import { refKey } from '../cluster/objects.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { shortened } from '../text/words.ts';
import type { Context } from './context.ts';
import { quote } from './excerpt.ts';
import { lesser } from './finding.ts';
import { lineEvidence, statementEvidence, whereKey, type JudgedObservation, type Observation } from './observation.ts';
import { installFinishesAfter } from './observe-paste.ts';
import { markedIfPasted } from './observe.ts';
import type { Signature } from './signature.ts';
import type { Statement } from './statements/statement.ts';
import { subjectOfLine } from './subjects.ts';

/** A program gave up, or a command failed. */
const FATAL_LINE =
  /(?:^|\s)F\d{4} \d\d:|level=fatal|^\W*(?:FATAL|ERROR) |level=error msg=(?!\S*Cluster operator)|^panic: |Marking (?:Degraded|Unreconcilable)|^(?:[Ee]rror: |Error from server)|Failed to start |Failed with result/;
/** Healthy programs log these too. */
const ERROR_LINE = /(?:^|\s)E\d{4} \d\d:|level"?[=:]"?error|\[ERROR\]|\b[Ee]rror: |\b[Ff]ailed to /;

/** Observes what no signature has accounted for, so that nothing red goes unmentioned. */
export function observeLeftovers(signatures: Signature[], known: JudgedObservation[], context: Context): Observation[] {
  const statements = unaccountedStatements(known, context);
  const checkOf = ({ place, field }: Statement): Signature['check'] =>
    place === 'alert' ? 'unexplained-alert' : isWordless(field) ? 'unexplained-state' : 'unexplained';
  return signatures.flatMap((signature) => [
    ...statements
      .filter((statement) => checkOf(statement) === signature.check)
      .map((statement) => markedIfPasted(observeStatement(signature, statement), context)),
    ...(signature.check === 'unexplained' ? observePastedError(signature, known, context) : []),
  ]);
}

/** A table says that something fails, but not how. */
function isWordless(field: Statement['field']): boolean {
  return field.at(-1) === 'status' || field.at(-1) === 'phase' || String(field.at(-1)).endsWith('/state');
}

function unaccountedStatements(known: JudgedObservation[], { statements }: Context): Statement[] {
  const active = known.filter(({ status }) => status !== 'history');
  const quoted = active.filter(({ place }) => place !== 'upgrade-gate').flatMap(({ evidence }) => evidence);
  const quotedOwners = new Set(quoted.flatMap(({ object }) => (object ? [refKey(object)] : [])));
  const quotedFields = new Set(quoted.map(whereKey));
  const named = (name: string, observations = active): Set<string | undefined> =>
    new Set(observations.map(({ values }) => values[name]));
  const updateFailures = active.filter(({ signature }) => signature.tags.includes('node-update-failure'));
  const [failedNodes, pods, alerts] = [named('node', updateFailures), named('pod'), named('alert')];

  // An operator's conditions tell one story in several ways, whereas a node's are separate matters.
  return statements.filter(({ place, owner: { ref }, field, values }) => {
    if (place === 'event' || place === 'upgrade-gate') return false;
    if (!ref) return !alerts.has(values.alert);
    if (place === 'node-update') return !failedNodes.has(values.node);
    if (place === 'pod') return !pods.has(values.pod);
    return place === 'node' ? !quotedFields.has(`${refKey(ref)} ${field.join()}`) : !quotedOwners.has(refKey(ref));
  });
}

function observeStatement(signature: Signature, statement: Statement): Observation {
  const { owner, text, since, values, place, ceiling } = statement;
  const error = innermostError(maskSecrets(text));
  const own = values.node ?? values.pod;
  // Nodes or pods that fail in the same way make one finding.
  const subject = own
    ? `${place}/${error
        .replaceAll(own, '')
        .replace(/[^a-z]+/gi, '-')
        .slice(0, 60)}`
    : `${owner.ref?.kind}/${owner.ref?.name}`;
  return {
    signature,
    values: { ...values, subject, error: shortened(error, 160) },
    evidence: [statementEvidence(statement, quote(text, error))],
    since,
    severity: ceiling && lesser(ceiling, signature.severity),
    origin: 'object',
    recent: true,
    place,
  };
}

/** The last error of a paste in which no cause was recognised. */
function observePastedError(signature: Signature, known: JudgedObservation[], context: Context): Observation[] {
  const isCause = ({ signature, status }: JudgedObservation): boolean =>
    status === 'current' && signature.role === 'cause' && signature.severity !== 'info';
  if (known.some(isCause)) return [];
  const quoted = new Set(known.flatMap(({ evidence }) => evidence.map(whereKey)));
  const literals = known.flatMap(({ rule }) => rule?.literal ?? []);
  const lines = context.pastedLines.filter(
    ({ source, line, text }) => !quoted.has(`${source}:${line}`) && !literals.some((part) => text.includes(part)),
  );
  const fatal = lines.findLast(({ text }) => FATAL_LINE.test(text));
  const last = fatal ?? lines.findLast(({ text }) => ERROR_LINE.test(text));
  if (!last || installFinishesAfter(last, context)) return [];
  const message = maskSecrets(last.text).replace(/^.*?(?:\.go:\d+\] |\[\d+\]: |msg="?)/, '');
  const error = innermostError(message);
  return [
    {
      signature,
      values: {
        ...subjectOfLine(last.text),
        subject: 'paste',
        state: 'showing an error',
        error: shortened(error, 160),
      },
      evidence: [lineEvidence(last.source, last.line, quote(last.text, error))],
      since: null,
      severity: fatal ? 'warning' : 'info',
      origin: 'log',
      recent: true,
      pasted: last.isProse ? 'prose' : 'log',
    },
  ];
}

/** Go wraps errors as `outer: inner`. Takes the last layers of the first line, enough of them to say something. */
export function innermostError(message: string): string {
  const line = message.trim().split('\n')[0] ?? '';
  const layers = line.replace(/^\w+(?:Degraded|Available): /, '').split(': ');
  let error = layers.pop() ?? '';
  while (error.length < 40 && layers.length > 0) error = `${layers.pop()}: ${error}`;
  return error.trim();
}
