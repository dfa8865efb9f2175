import { formatName, parseX509, pemBodiesIn } from '../../objects/x509.ts';
import { changedMembers, type Term } from './term.ts';

const NAME_PARTS = ['CN', 'OU', 'O'];

export function certificateTerms(before: string, after: string): Term[] {
  return changedMembers('certificate', 'Certificates', pemBodiesIn(before), pemBodiesIn(after)).map((term) => {
    const body = term.after ?? term.before;
    if (body === null) return term;
    const { subject, expiry } = describe(body);
    return { ...term, name: subject, before: term.before && expiry, after: term.after && expiry };
  });
}

function describe(body: string): { subject: string; expiry: string } {
  const certificate = parseX509(body);
  if (!certificate) return { subject: 'A certificate that cannot be read', expiry: 'expiry unknown' };
  const parts = NAME_PARTS.flatMap((wanted) => certificate.subject.filter(([label]) => label === wanted));
  const expires = new Date(certificate.notAfter).toISOString().slice(0, 16).replace('T', ' ');
  return { subject: formatName(parts) || 'A certificate without a subject', expiry: `expires ${expires} UTC` };
}
