import { AsnConvert } from '@peculiar/asn1-schema';
import { Certificate } from '@peculiar/asn1-x509';
import { decodeBase64 } from '../../text/encodings.ts';
import { changedMembers, type Term } from './term.ts';

const NAME_PARTS = new Map([
  ['2.5.4.3', 'CN'],
  ['2.5.4.11', 'OU'],
  ['2.5.4.10', 'O'],
]);

export function certificateTerms(before: string, after: string): Term[] {
  return changedMembers('certificate', 'Certificates', bodiesIn(before), bodiesIn(after)).map((term) => {
    const body = term.after ?? term.before;
    if (body === null) return term;
    const { subject, expiry } = describe(body);
    return { ...term, name: subject, before: term.before && expiry, after: term.after && expiry };
  });
}

function bodiesIn(bundle: string): string[] {
  return [...bundle.matchAll(/-----BEGIN CERTIFICATE-----([^-]+)-----END/g)].map(([, body = '']) =>
    body.replace(/\s/g, ''),
  );
}

function describe(body: string): { subject: string; expiry: string } {
  try {
    const { subject, validity } = AsnConvert.parse(decodeBase64(body) ?? new Uint8Array(), Certificate).tbsCertificate;
    const parts = [...NAME_PARTS].flatMap(([type, label]) =>
      [...subject]
        .flatMap((names) => [...names].filter((name) => name.type === type))
        .map(({ value }) => `${label}=${value.toString()}`),
    );
    const expires = validity.notAfter.getTime().toISOString().slice(0, 16).replace('T', ' ');
    return { subject: parts.join(', ') || 'A certificate without a subject', expiry: `expires ${expires} UTC` };
  } catch {
    return { subject: 'A certificate that cannot be read', expiry: 'expiry unknown' };
  }
}
