import { gistOfError } from '../logs/telling.ts';
import { refKey } from '../manifests/refs.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { innermostError, quote } from '../text/excerpt.ts';
import { slugOf } from '../text/words.ts';
import type { Context } from './context.ts';
import { lesser } from './finding.ts';
import type { JudgedObservation, Observation } from './observation.ts';
import { markedIfPasted } from './paste/rules.ts';
import { statementEvidence, whereKey } from './sign.ts';
import type { Signature } from './signature.ts';
import type { Statement } from './statements/statement.ts';

/** Observes what no signature has accounted for, so that nothing red goes unmentioned. */
export function observeLeftovers(signatures: Signature[], known: JudgedObservation[], context: Context): Observation[] {
  const statements = unaccountedStatements(known, context);
  const checkOf = ({ place, field }: Statement): Signature['check'] =>
    place === 'alert' ? 'unexplained-alert' : isWordless(field) ? 'unexplained-state' : 'unexplained';
  return signatures.flatMap((signature) =>
    statements
      .filter((statement) => checkOf(statement) === signature.check)
      .map((statement) => markedIfPasted(observeStatement(signature, statement), context)),
  );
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
  return statements.filter(({ place, owner: { ref }, field, values, isLeftToWalk }) => {
    if (isLeftToWalk || place === 'event' || place === 'upgrade-gate') return false;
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
  const subject = own ? `${place}/${slugOf(error.replaceAll(own, ''))}` : `${owner.ref?.kind}/${owner.ref?.name}`;
  return {
    signature,
    values: { ...values, place, subject, error: gistOfError(maskSecrets(text).trim().split('\n')[0] ?? '') },
    evidence: [statementEvidence(statement, quote(text, error))],
    since,
    severity: ceiling && lesser(ceiling, signature.severity),
    origin: 'object',
    recent: true,
    about: statement.about ?? owner.ref ?? undefined,
    place,
  };
}
