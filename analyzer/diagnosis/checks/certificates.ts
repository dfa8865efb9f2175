import { fromBase64, validityOf } from '../../cluster/certificate-dates.ts';
import { readConditions } from '../../cluster/conditions.ts';
import { CHECKED_KINDS } from '../../cluster/kinds.ts';
import { textAt } from '../../manifests/json.ts';
import { DAY, formatTime, parseTime } from '../../text/time.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../observation.ts';
import { valuesOfRef } from '../statements/statement.ts';

const NOTICE = 14 * DAY;
/** Operators renew a certificate when a fifth of its life is left at the latest, so less than a tenth is overdue. */
const OVERDUE_SHARE = 0.1;
/** Copies for earlier revisions of a static pod, and a previous signer, are kept but not used. */
const SUPERSEDED = /-\d+$|^(?:old|next)-/;

export function csrPending({ reader }: Context): Sign[] {
  return reader.objects(CHECKED_KINDS.csr).flatMap((csr): Sign[] => {
    const requestor = textAt(csr.body, 'spec', 'username');
    const node = /^system:node:(.+)/.exec(requestor)?.[1];
    const isAnswered = readConditions(csr.body).some(({ type }) => type !== 'Pending');
    if (isAnswered || !(node || requestor.endsWith(':node-bootstrapper'))) return [];
    const isServing = node !== undefined && !textAt(csr.body, 'spec', 'signerName').includes('client');
    return [
      {
        values: { csr: csr.ref.name, purpose: isServing ? 'serving' : 'client' },
        evidence: [fieldEvidence(csr, ['spec', 'username'], `${requestor} (Pending)`)],
        since: parseTime(textAt(csr.body, 'metadata', 'creationTimestamp')),
        severity: isServing ? 'warning' : 'critical',
      },
    ];
  });
}

export function certificateExpired(context: Context): Sign[] {
  return certificatesWhere(context, (left) => left <= 0);
}

export function certificateExpiring(context: Context): Sign[] {
  return certificatesWhere(context, (left, life) => left > 0 && left < Math.min(NOTICE, life * OVERDUE_SHARE));
}

/** Only certificates that something serves or signs with. Bundles keep expired roots, which do no harm. */
function certificatesWhere({ reader, cluster }: Context, test: (left: number, life: number) => boolean): Sign[] {
  const now = cluster.collected?.at;
  if (now === undefined) return [];
  return reader
    .siftedObjects(CHECKED_KINDS.secret, (text) => text.includes('tls.crt'))
    .filter(({ ref }) => !SUPERSEDED.test(ref.name))
    .flatMap((secret) => {
      const validity = validityOf(fromBase64(textAt(secret.body, 'data', 'tls.crt')));
      if (!validity || !test(validity.notAfter - now, validity.notAfter - validity.notBefore)) return [];
      const end = formatTime(validity.notAfter);
      return [
        {
          values: { ...valuesOfRef(secret.ref), end, holder: `in secret ${secret.ref.namespace}/${secret.ref.name}` },
          evidence: [fieldEvidence(secret, ['data', 'tls.crt'], `valid until ${end}`)],
          since: validity.notAfter <= now ? validity.notAfter : null,
        },
      ];
    });
}
