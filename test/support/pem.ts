import { DAY } from '#analyzer/text/time.ts';
import { COLLECTED } from './cluster.ts';

function der(tag: number, ...parts: (Uint8Array | string)[]) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

const sequence = (...parts: Uint8Array[]) => der(0x30, ...parts);
const oid = (...bytes: number[]) => der(6, Buffer.from(bytes));
const ED25519 = sequence(oid(0x2b, 0x65, 0x70));
const nameOf = (name: string) => sequence(der(0x31, sequence(oid(0x55, 4, 3), der(0x0c, name))));
const timeOf = (days: number) =>
  der(0x17, new Date(Math.round(COLLECTED + days * DAY)).toISOString().replace(/^20|[-:T]|\.\d+/g, ''));

/** A certificate that parses, though its signature is void. Its validity is in days from collection. */
export function pem(name: string, from: number, until: number) {
  const key = sequence(ED25519, der(3, Buffer.alloc(33, 0)));
  const hosts = sequence(oid(0x55, 0x1d, 0x11), der(4, sequence(der(0x82, `${name}.example.com`))));
  const signed = sequence(
    ...[der(0xa0, der(2, '\x02')), der(2, '\x01'), ED25519, nameOf('signer')],
    ...[sequence(timeOf(from), timeOf(until)), nameOf(name), key, der(0xa3, sequence(hosts))],
  );
  const body = sequence(signed, ED25519, der(3, Buffer.alloc(65, 0))).toString('base64');
  return `-----BEGIN CERTIFICATE-----\n${body.replace(/.{64}/g, '$&\n').trim()}\n-----END CERTIFICATE-----\n`;
}
