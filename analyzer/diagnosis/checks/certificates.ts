import { isLocalhost } from '../../logs/hosts.ts';
import { KINDS } from '../../manifests/refs.ts';
import { readCertificates } from '../../objects/certificate-dates.ts';
import { isSecretInUse } from '../../objects/certificate-use.ts';
import { readConditions } from '../../objects/conditions.ts';
import { textAt, textsAt } from '../../text/json.ts';
import { DAY, formatTime, parseTime } from '../../text/time.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../sign.ts';
import { valuesOfRef } from '../statements/statement.ts';

const NOTICE = 14 * DAY;
/** Operators renew a certificate when a fifth of its life is left at the latest, so less than a tenth is overdue. */
const OVERDUE_SHARE = 0.1;

export function csrPending({ reader }: Context): Sign[] {
  return reader.objects(KINDS.csr).flatMap((csr): Sign[] => {
    const requestor = textAt(csr.body, 'spec', 'username');
    const node = /^system:node:(.+)/.exec(requestor)?.[1];
    const isAnswered = readConditions(csr.body).some(({ type }) => type !== 'Pending');
    if (isAnswered || !(node || requestor.endsWith(':node-bootstrapper'))) return [];
    // Approving that one would do harm. It has a check of its own.
    if (node && isLocalhost(node)) return [];
    // Insights keeps the usages, but not the signer.
    const purposes = [textAt(csr.body, 'spec', 'signerName'), ...textsAt(csr.body, 'spec', 'usages')];
    const isServing = node !== undefined && !purposes.some((purpose) => purpose.includes('client'));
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

function certificatesWhere(context: Context, test: (left: number, life: number) => boolean): Sign[] {
  const now = context.cluster.collected?.at;
  if (now === undefined) return [];
  return context.graph
    .once('certificates near their end', () => readCertificates(context.reader, now + NOTICE))
    .filter(({ notBefore, notAfter }) => test(notAfter - now, notAfter - notBefore))
    .filter(({ ref }) => isSecretInUse(context.reader, ref))
    .map((certificate) => {
      const { ref, notAfter } = certificate;
      const end = formatTime(notAfter);
      return {
        values: { ...valuesOfRef(ref), end, holder: `in secret ${ref.namespace}/${ref.name}` },
        evidence: [fieldEvidence(certificate, ['data', 'tls.crt'], `valid until ${end}`)],
        since: notAfter <= now ? notAfter : null,
      };
    });
}
