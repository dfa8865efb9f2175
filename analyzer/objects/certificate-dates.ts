import { KINDS, type Located } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { decodeText } from '../text/decode.ts';
import { decodeBase64 } from '../text/encodings.ts';
import { textAt } from '../text/json.ts';
import { parseX509, pemBodiesIn, type X509 } from './x509.ts';

export type Certificate = Located & Pick<X509, 'notBefore' | 'notAfter'>;

/** Only a Secret's own certificate, which is the first of a chain. Bundles keep expired roots, which do no harm. */
export function readCertificates(reader: SnapshotReader): Certificate[] {
  // One certificate is often copied into many namespaces.
  const known = new Map<string, X509 | null>();
  return reader
    .filteredObjects(KINDS.secret, (text) => text.includes('tls.crt'))
    .flatMap(({ ref, source, body }) => {
      const [own = ''] = pemBodiesIn(decodeText(decodeBase64(textAt(body, 'data', 'tls.crt')) ?? new Uint8Array()));
      const certificate = known.get(own) ?? parseX509(own);
      known.set(own, certificate);
      return certificate ? [{ ref, source, notBefore: certificate.notBefore, notAfter: certificate.notAfter }] : [];
    });
}
