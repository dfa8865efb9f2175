import { KINDS, type Located } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { textAt } from '../text/json.ts';
import { parseTime } from '../text/time.ts';

interface Validity {
  notBefore: number;
  notAfter: number;
}

export type Certificate = Located & Validity;

const EXPLICIT_VERSION = 0xa0;
const UTC_TIME = 0x17;

/** Only a Secret's own certificate. Bundles keep expired roots, which do no harm. */
export function readCertificates(reader: SnapshotReader): Certificate[] {
  return reader
    .siftedObjects(KINDS.secret, (text) => text.includes('tls.crt'))
    .flatMap(({ ref, source, body }) => {
      const validity = validityOf(fromBase64(textAt(body, 'data', 'tls.crt')));
      return validity ? [{ ref, source, ...validity }] : [];
    });
}

/** The dates of the first certificate in a PEM text, which in a chain is the server's own. */
function validityOf(pem: string): Validity | null {
  const der = fromBase64(/-----BEGIN CERTIFICATE-----([^-]+)-----END/.exec(pem)?.[1] ?? '');
  const signed = elementAt(der, elementAt(der, 0).start);
  let element = elementAt(der, signed.start);
  // The validity follows the optional version, the serial number, the algorithm and the issuer.
  for (let toSkip = element.tag === EXPLICIT_VERSION ? 4 : 3; toSkip > 0; toSkip--)
    element = elementAt(der, element.end);
  const first = elementAt(der, element.start);
  const [notBefore, notAfter] = [timeOf(der, first), timeOf(der, elementAt(der, first.end))];
  return notBefore === null || notAfter === null ? null : { notBefore, notAfter };
}

/** One character for each byte. Empty if the text is not base64. */
function fromBase64(text: string): string {
  try {
    return atob(text);
  } catch {
    return '';
  }
}

interface Element {
  tag: number;
  start: number;
  end: number;
}

/** Beyond the end everything is NaN, which yields no date. */
function elementAt(der: string, at: number): Element {
  const first = der.charCodeAt(at + 1);
  const lengthBytes = first > 0x7f ? first - 0x80 : 0;
  let length = lengthBytes === 0 ? first : 0;
  for (let i = 0; i < lengthBytes; i++) length = length * 256 + der.charCodeAt(at + 2 + i);
  const start = at + 2 + lengthBytes;
  return { tag: der.charCodeAt(at), start, end: start + length };
}

function timeOf(der: string, { tag, start, end }: Element): number | null {
  const text = der.slice(start, end);
  const century = tag !== UTC_TIME ? '' : text < '50' ? '20' : '19';
  return parseTime((century + text).replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z$/, '$1-$2-$3T$4:$5:$6Z'));
}
