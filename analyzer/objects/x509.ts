import { AsnConvert } from '@peculiar/asn1-schema';
import {
  BasicConstraints,
  Certificate,
  id_ce_basicConstraints,
  id_ce_subjectAltName,
  SubjectAlternativeName,
  type Name,
} from '@peculiar/asn1-x509';
import { decodeBase64 } from '../text/encodings.ts';
import { unique } from '../text/words.ts';

type NamePart = [label: string, value: string];

export interface X509 {
  /** The most general part first, as the certificate has them. */
  subject: NamePart[];
  issuer: NamePart[];
  /** The names and addresses that it is valid for. */
  hosts: string[];
  isAuthority: boolean;
  notBefore: number;
  notAfter: number;
}

const LABELS = new Map([
  ['2.5.4.3', 'CN'],
  ['2.5.4.5', 'serialNumber'],
  ['2.5.4.6', 'C'],
  ['2.5.4.7', 'L'],
  ['2.5.4.8', 'ST'],
  ['2.5.4.9', 'street'],
  ['2.5.4.10', 'O'],
  ['2.5.4.11', 'OU'],
  ['2.5.4.97', 'organizationIdentifier'],
  ['0.9.2342.19200300.100.1.1', 'UID'],
  ['0.9.2342.19200300.100.1.25', 'DC'],
  ['1.2.840.113549.1.9.1', 'emailAddress'],
]);

/** The base64 of each certificate in a PEM text. */
export function pemBodiesIn(text: string): string[] {
  return [...text.matchAll(/-----BEGIN CERTIFICATE-----([^-]+)-----END/g)].map(([, body = '']) =>
    body.replace(/\s/g, ''),
  );
}

/** Null if it is no certificate. Its signature is not checked. */
export function parseX509(base64: string): X509 | null {
  const signed = parsed(decodeBase64(base64), Certificate)?.tbsCertificate;
  if (!signed) return null;
  const { notBefore, notAfter } = signed.validity;
  const [from, until] = [notBefore.getTime().getTime(), notAfter.getTime().getTime()];
  if (Number.isNaN(from + until)) return null;
  const extension = <T>(id: string, type: new () => T): T | null =>
    parsed(signed.extensions?.find(({ extnID }) => extnID === id)?.extnValue.buffer, type);
  return {
    subject: partsOf(signed.subject),
    issuer: partsOf(signed.issuer),
    // Parsed on need, because an import reads only the dates of hundreds.
    get hosts() {
      const names = [...(extension(id_ce_subjectAltName, SubjectAlternativeName) ?? [])];
      return unique(
        names.flatMap(
          (name) => name.dNSName ?? name.iPAddress ?? name.uniformResourceIdentifier ?? name.rfc822Name ?? [],
        ),
      );
    },
    get isAuthority() {
      return extension(id_ce_basicConstraints, BasicConstraints)?.cA ?? false;
    },
    notBefore: from,
    notAfter: until,
  };
}

/** `CN=router, O=example` */
export function formatName(parts: NamePart[]): string {
  return parts.map((part) => part.join('=')).join(', ');
}

function partsOf(name: Name): NamePart[] {
  return [...name].flatMap((parts) =>
    [...parts].map(({ type, value }): NamePart => [LABELS.get(type) ?? type, value.toString()]),
  );
}

function parsed<T>(der: Uint8Array | ArrayBuffer | null | undefined, type: new () => T): T | null {
  try {
    return der ? AsnConvert.parse(der, type) : null;
  } catch {
    return null;
  }
}
