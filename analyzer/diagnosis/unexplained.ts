import { refKey } from '../cluster/objects.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { shortened } from '../text/words.ts';
import { fieldEvidence, type Context, type JudgedObservation, type Observation } from './observation.ts';
import type { Signature } from './signature.ts';
import type { Statement } from './statements.ts';

/** Observes each unhealthy object for which no signature has accounted, so that nothing red goes unmentioned. */
export function observeUnexplained(
  signature: Signature,
  known: JudgedObservation[],
  { statements }: Context,
): Observation[] {
  const active = known.filter(({ status }) => status !== 'history');
  const quoted = active.flatMap(({ evidence }) =>
    evidence.flatMap(({ object, field }) => (object ? [{ owner: refKey(object), field: field?.join() }] : [])),
  );
  const quotedOwners = new Set(quoted.map(({ owner }) => owner));
  const quotedFields = new Set(quoted.map(({ owner, field }) => `${owner} ${field}`));
  const failedNodes = new Set(
    active.filter(({ signature }) => signature.tags.includes('node-update-failure')).map(({ values }) => values.node),
  );

  // An operator's conditions tell one story in several ways, whereas a node's are separate matters.
  const isAccountedFor = ({ place, owner, field, values }: Statement): boolean => {
    if (place === 'node-update') return failedNodes.has(values.node);
    return place === 'node'
      ? quotedFields.has(`${refKey(owner.ref)} ${field.join()}`)
      : quotedOwners.has(refKey(owner.ref));
  };

  return statements
    .filter((statement) => !isAccountedFor(statement))
    .map(({ owner, field, text, since, values, place }) => {
      const error = innermostError(maskSecrets(text));
      // Nodes that fail in the same way make one finding.
      const subject = values.node
        ? `${place}/${error
            .replaceAll(values.node, '')
            .replace(/[^a-z]+/gi, '-')
            .slice(0, 60)}`
        : `${owner.ref.kind}/${owner.ref.name}`;
      return {
        signature,
        values: { ...values, subject, error: shortened(error, 160) },
        evidence: [fieldEvidence(owner, field, text, error)],
        since,
        origin: 'object',
        recent: true,
      };
    });
}

/** Go wraps errors as `outer: inner`. Takes the last layers of the first line, enough of them to say something. */
export function innermostError(message: string): string {
  const line = message.trim().split('\n')[0] ?? '';
  const layers = line.replace(/^\w+(?:Degraded|Available): /, '').split(': ');
  let error = layers.pop() ?? '';
  while (error.length < 40 && layers.length > 0) error = `${layers.pop()}: ${error}`;
  return error.trim();
}
