import { nameOfMinor } from '../objects/version.ts';
import { isObject, objectAt, textAt, textsAt, type JsonObject } from '../text/json.ts';
import { listed } from '../text/words.ts';
import type { DecodedConfig } from './entry.ts';
import { ignitionMistakes } from './ignition-mistakes.ts';
import type { Fault, Mistake } from './mistake.ts';

const SPEC_FIELDS = [
  'config',
  'osImageURL',
  'baseOSExtensionsContainerImage',
  'kernelArguments',
  'kernelType',
  'extensions',
  'fips',
];

type Offers = Record<string, [from: number, until?: number]>;

const KERNEL_TYPES: Offers = { default: [0], realtime: [4], '64k-pages': [15] };
const EXTENSIONS: Offers = {
  ipsec: [14],
  kerberos: [11],
  'kernel-devel': [6],
  'sandboxed-containers': [8],
  sysstat: [18],
  'two-node-ha': [19],
  usbguard: [6],
  wasm: [14, 21],
};
/** 5.1. A later release may have more. */
const LAST_MINOR_WITH_KNOWN_EXTENSIONS = 24;

/** What is wrong with a fragment by itself, whichever pool takes it. */
export function mistakesIn(body: JsonObject, config: DecodedConfig, minor: number | null): Mistake[] {
  const spec = objectAt(body, 'spec');
  const faults: Fault[] = [
    ...ignitionMistakes(spec.config, minor),
    ...[...config.entries.values()]
      .filter(({ fingerprint }) => fingerprint?.startsWith('raw:'))
      .map(({ name, note }): Fault => ({ id: 'contents', severity: 'error', text: `${name}: ${note}.` })),
    ...Object.keys(spec)
      .filter((field) => !SPEC_FIELDS.includes(field))
      .map((field): Fault => ({
        id: 'field',
        severity: 'error',
        text: `spec.${field} is no field of a MachineConfig, and has no effect.`,
      })),
    ...['kernelArguments', 'extensions']
      .filter((field) => spec[field] && !Array.isArray(spec[field]))
      .map((field): Fault => ({ id: 'field', severity: 'rejected', text: `${field} must be a list.` })),
    ...extensionMistakes(spec, minor),
  ];
  const kernelTypes = offered(KERNEL_TYPES, minor);
  if (!kernelTypes.includes(textAt(spec, 'kernelType') || 'default'))
    faults.push({ id: 'field', severity: 'rejected', text: `kernelType must be one of ${listed(kernelTypes)}.` });
  return faults.map((fault) => ({ ...fault, fragment: config.name }));
}

function offered(offers: Offers, minor: number | null): string[] {
  return Object.entries(offers)
    .filter(([, [from, until = Infinity]]) => minor === null || (minor >= from && minor <= until))
    .map(([name]) => name);
}

function extensionMistakes(spec: JsonObject, minor: number | null): Fault[] {
  const known = offered(EXTENSIONS, minor);
  const isCertain = minor !== null && minor <= LAST_MINOR_WITH_KNOWN_EXTENSIONS;
  // The controller checks from 4.16, and from 4.18 only those fragments that have a `config`.
  const isRejected = isCertain && minor >= 16 && (minor < 18 || isObject(spec.config));
  const release = isCertain ? nameOfMinor(minor) : `up to ${nameOfMinor(LAST_MINOR_WITH_KNOWN_EXTENSIONS)}`;
  const effect = isCertain && !isRejected ? ' The first node is drained, fails on it, and degrades the pool.' : '';
  return textsAt(spec, 'extensions')
    .filter((name) => !known.includes(name))
    .map((name) => ({
      id: 'extension',
      severity: isRejected ? 'rejected' : 'error',
      text: `OpenShift ${release} has no extension "${name}". It has ${listed(known) || 'none'}.${effect}`,
    }));
}
