import { isKind, KINDS, refTo, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { isSpareSecret } from '../objects/certificate-use.ts';
import { readCollectedJson } from '../objects/collected-json.ts';
import type { Health } from '../objects/conditions.ts';
import { readDecodedFiles } from '../search/decoded-files.ts';
import { isMachineWritten } from '../snapshot/file-role.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { decodeText } from '../text/decode.ts';
import { formatFieldPath, listAt, textAt, type FieldPath } from '../text/json.ts';
import { DAY, parseTime } from '../text/time.ts';
import { compareText } from '../text/words.ts';
import { bundlesIn, mayHoldCertificate } from './pem.ts';

interface CertificateFacts {
  /** SHA-256. Empty if only the dates were collected. */
  fingerprint: string;
  subject: string;
  issuer: string;
  /** The names and addresses that it is valid for. */
  hosts: string[];
  isAuthority: boolean;
  notBefore: number;
  notAfter: number;
}

/** The strongest use first. */
const CERTIFICATE_USES = ['active', 'file', 'bundle', 'issued', 'spare', 'public'] as const;
export type CertificateUse = (typeof CERTIFICATE_USES)[number];

export interface CertificatePlace {
  use: CertificateUse;
  source: string;
  ref?: ObjectRef;
  /** A field of the object, or a file on the node. */
  within?: string;
}

export interface HeldCertificate extends CertificateFacts {
  name: string;
  use: CertificateUse;
  /** The strongest use first. A bundle can be in thousands of places, so only the first are listed. */
  places: CertificatePlace[];
  placeCount: number;
}

export interface CertificateReport {
  /** The earliest expiry first. */
  certificates: HeldCertificate[];
  unreadable: CertificatePlace[];
}

const SECRET: Kind = { group: '', kind: 'Secret' };
/** These only quote a certificate, or give one as an example. */
const QUOTING_KINDS = ['Event', 'CustomResourceDefinition'];
const PLACES_LISTED = 60;
/** No cluster has this many signers of its own; the system's trust store does. */
const PUBLIC_BUNDLE = 80;
const LARGEST_FILE = 8 << 20;

/** Every certificate in objects, decoded configs and files, once. Those that logs quote are history, and left out. */
export function readHeldCertificates(
  reader: SnapshotReader,
  kinds: Kind[],
  parse: (base64: string) => CertificateFacts | null,
): CertificateReport {
  const found = new Map<string, { facts: CertificateFacts | null; places: CertificatePlace[] }>();
  // The same bundle is injected into many namespaces.
  const bundlesOf = new Map<string, string[][]>();
  const add = (text: string, place: Omit<CertificatePlace, 'use'>, useOfFirst: CertificateUse): void => {
    const bundles = bundlesOf.get(text) ?? bundlesIn(text);
    bundlesOf.set(text, bundles);
    for (const bundle of bundles) {
      const isPublic = bundle.length >= PUBLIC_BUNDLE;
      for (const body of new Set(bundle)) {
        const own = found.get(body) ?? { facts: parse(body), places: [] };
        found.set(body, own);
        const isLeading = body === bundle[0] && !(useOfFirst === 'file' && own.facts?.isAuthority);
        own.places.push({ ...place, use: isPublic ? 'public' : isLeading ? useOfFirst : 'bundle' });
      }
    }
  };

  const holders = new Set<string>();
  for (const kind of kinds.filter((other) => !QUOTING_KINDS.includes(other.kind) && !isKind(other, KINDS.config))) {
    for (const object of reader.filteredObjects(kind, mayHoldCertificate)) {
      visitTexts(object.body, [], (text, field) => {
        if (!mayHoldCertificate(text) || String(field.at(-1)).endsWith('/last-applied-configuration')) return;
        holders.add(object.source);
        add(
          text,
          { source: object.source, ref: object.ref, within: formatFieldPath(field) },
          useOf(reader, object, field),
        );
      });
    }
  }
  for (const { path, bytes, holders: configs } of readDecodedFiles(reader)) {
    const text = decodeText(bytes);
    for (const { address, source: inner } of mayHoldCertificate(text) ? configs : []) {
      const source = inner.slice(0, inner.lastIndexOf('!/'));
      holders.add(source);
      add(
        text,
        { source, ref: typeof address === 'string' ? refTo(KINDS.config, address) : undefined, within: path },
        'bundle',
      );
    }
  }
  for (const { source, role, size, origin } of reader.files()) {
    if (role === 'binary' || size > LARGEST_FILE || holders.has(source)) continue;
    if (isMachineWritten(source) || origin || source.endsWith('event-filter.html')) continue;
    const text = reader.readText(source) ?? '';
    if (mayHoldCertificate(text)) add(text, { source }, 'file');
  }

  const all = [...found.values(), ...datesOnly(reader)];
  const certificates = all
    .flatMap(({ facts, places }): HeldCertificate[] => {
      const rank = ({ use }: CertificatePlace): number => CERTIFICATE_USES.indexOf(use);
      const [first] = places.sort((a, b) => rank(a) - rank(b));
      if (!facts || !first) return [];
      const name = facts.fingerprint || facts.subject;
      return [{ ...facts, name, use: first.use, places: places.slice(0, PLACES_LISTED), placeCount: places.length }];
    })
    .sort((a, b) => a.notAfter - b.notAfter || compareText(a.name, b.name));
  return {
    certificates: [...new Map(certificates.map((certificate) => [certificate.name, certificate])).values()],
    unreadable: all.flatMap(({ facts, places }) => (facts ? [] : places.slice(0, 1))),
  };
}

function useOf(reader: SnapshotReader, { ref }: KubeObject, field: FieldPath): CertificateUse {
  if (ref.kind === 'CertificateSigningRequest') return 'issued';
  if (ref.kind === 'Route' && field.at(-1) === 'certificate') return 'active';
  if (!isKind(ref, SECRET) || field.at(-1) !== 'tls.crt') return 'bundle';
  return isSpareSecret(reader, ref) ? 'spare' : 'active';
}

function visitTexts(value: unknown, field: FieldPath, visit: (text: string, field: FieldPath) => void): void {
  if (typeof value === 'string') visit(value, field);
  else if (Array.isArray(value)) value.forEach((item, position) => visitTexts(item, [...field, position], visit));
  else if (typeof value === 'object' && value !== null)
    for (const [key, child] of Object.entries(value)) visitTexts(child, [...field, key], visit);
}

/** Insights keeps only the dates of the routers' certificates. */
export function datesOnly(reader: SnapshotReader): { facts: CertificateFacts; places: CertificatePlace[] }[] {
  const file = readCollectedJson(reader, /(?:^|\/)aggregated\/ingress_controllers_certs\.json$/);
  return listAt(file?.value).flatMap((entry) => {
    const [notBefore, notAfter] = [parseTime(textAt(entry, 'not_before')), parseTime(textAt(entry, 'not_after'))];
    if (!file || notBefore === null || notAfter === null) return [];
    const subject = `Secret ${textAt(entry, 'namespace')}/${textAt(entry, 'name')}`;
    const facts = { fingerprint: '', subject, issuer: '', hosts: [], isAuthority: false, notBefore, notAfter };
    return [{ facts, places: [{ use: 'active' as const, source: file.source }] }];
  });
}

const NOTICE = 14 * DAY;
/** Operators renew a certificate when a fifth of its life is left at the latest, so less than a tenth is overdue. */
const OVERDUE_SHARE = 0.1;

/** Only a certificate that something serves or signs with is an alarm. `now` is the collection time. */
export function standingOf(
  { notBefore, notAfter, use }: Pick<HeldCertificate, 'notBefore' | 'notAfter' | 'use'>,
  now: number | null,
): { text: string; health: Health } {
  if (now === null) return { text: 'Unknown', health: 'unknown' };
  const toned = (text: string, health: Health): { text: string; health: Health } => ({
    text,
    health: use === 'active' ? health : use === 'file' ? 'warn' : 'unknown',
  });
  if (notAfter <= now) return toned('Expired', 'bad');
  // Collecting takes a while, and certificates are issued meanwhile.
  if (notBefore > now + DAY / 24) return toned('Not yet valid', 'warn');
  if (notAfter - now < Math.min(NOTICE, (notAfter - notBefore) * OVERDUE_SHARE)) return toned('Expiring', 'warn');
  return { text: 'Valid', health: 'ok' };
}
