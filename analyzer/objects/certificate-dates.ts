import { KINDS, type Located } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { decodeText } from '../text/decode.ts';
import { decodeBase64 } from '../text/encodings.ts';
import { textAt } from '../text/json.ts';
import { parseX509, pemBodiesIn, type X509 } from './x509.ts';

export type Certificate = Located & Pick<X509, 'notBefore' | 'notAfter'>;

/** Only a Secret's own certificate, which is the first of a chain. Bundles keep expired roots, which do no harm. */
export function readCertificates(reader: SnapshotReader, endingBy = Infinity): Certificate[] {
  // One certificate is often copied into many namespaces.
  const known = new Map<string, X509 | null>();
  return reader
    .filteredObjects(KINDS.secret, (text) => text.includes('tls.crt'))
    .flatMap(({ ref, source, body }) => {
      const [own = ''] = pemBodiesIn(decodeText(decodeBase64(textAt(body, 'data', 'tls.crt')) ?? new Uint8Array()));
      if (surelyOutlasts(own, endingBy)) return [];
      const certificate = known.get(own) ?? parseX509(own);
      known.set(own, certificate);
      return certificate ? [{ ref, source, notBefore: certificate.notBefore, notAfter: certificate.notAfter }] : [];
    });
}

/** A validity of two UTCTimes in DER, with the year, month and day of its end. */
const VALIDITY = /\p{Cc}\r\d{12}Z\p{Cc}\r([0-4]\d)(\d\d)(\d\d)\d{6}Z/u;

/** Spares parsing, which takes a millisecond for each. */
function surelyOutlasts(base64: string, time: number): boolean {
  const [, year, month, day] = VALIDITY.exec(decodeText(decodeBase64(base64) ?? new Uint8Array())) ?? [];
  return Date.parse(`20${year}-${month}-${day}`) > time;
}
