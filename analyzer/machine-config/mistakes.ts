import { isObject, listAt, numberAt, objectAt, textAt, type JsonObject } from '../manifests/json.ts';
import { listed } from '../text/words.ts';
import { formatMode } from './entries.ts';
import type { DecodedConfig } from './entry.ts';

export interface Mistake {
  id:
    | 'mode'
    | 'role'
    | 'ignition-version'
    | 'unreconcilable'
    | 'override'
    | 'overridden'
    | 'contents'
    | 'field'
    | 'generated';
  /** `rejected`: the controller renders nothing. `error`: it cannot work as meant. */
  severity: 'rejected' | 'error' | 'warning';
  /** The fragment at fault. */
  fragment: string;
  text: string;
}

type Found = Omit<Mistake, 'fragment'>;

/** The newest Ignition spec 3.x that the controller reads, by the 4.N from which it does. */
const NEWEST_SPEC: [minor: number, spec: number][] = [
  [19, 5],
  [13, 4],
  [7, 2],
  [6, 1],
  [5, 0],
];
/** Valid as decimal numbers, but nobody means the permissions that they give. */
const SUSPECT_MODES = [400, 440, 444, 500];
const SPEC_FIELDS = [
  'config',
  'osImageURL',
  'baseOSExtensionsContainerImage',
  'kernelArguments',
  'kernelType',
  'extensions',
  'fips',
];

/** What is wrong with a fragment by itself, whichever pool takes it. */
export function mistakesIn(body: JsonObject, config: DecodedConfig, minor: number | null): Mistake[] {
  const spec = objectAt(body, 'spec');
  const files = listAt(spec, 'config', 'storage', 'files');
  const found: Found[] = [
    ...versionMistakes(spec, minor),
    ...files.flatMap((file) => modeMistakes(file, minor)),
    ...pathMistakes(files, textAt(spec, 'config', 'ignition', 'version')),
    ...[...config.entries.values()]
      .filter(({ fingerprint }) => fingerprint?.startsWith('raw:'))
      .map(({ name, note }): Found => ({ id: 'contents', severity: 'error', text: `${name}: ${note}.` })),
    ...Object.keys(spec)
      .filter((field) => !SPEC_FIELDS.includes(field))
      .map((field): Found => ({
        id: 'field',
        severity: 'error',
        text: `spec.${field} is no field of a MachineConfig, and has no effect.`,
      })),
  ];
  if (!['', 'default', 'realtime', '64k-pages'].includes(textAt(spec, 'kernelType')))
    found.push({ id: 'field', severity: 'rejected', text: 'kernelType must be default, realtime or 64k-pages.' });
  if (spec.kernelArguments && !Array.isArray(spec.kernelArguments))
    found.push({ id: 'field', severity: 'rejected', text: 'kernelArguments must be a list.' });
  return found.map((mistake) => ({ ...mistake, fragment: config.name }));
}

function versionMistakes(spec: JsonObject, minor: number | null): Found[] {
  if (!isObject(spec.config) || Object.keys(spec.config).length === 0) return [];
  const version = textAt(spec, 'config', 'ignition', 'version');
  const newest = NEWEST_SPEC.find(([from]) => (minor ?? Infinity) >= from)?.[1] ?? -1;
  const supported = ['2.2.0', ...Array.from({ length: newest + 1 }, (_, position) => `3.${position}.0`)];
  if (supported.includes(version) || /^2\.[01]\.0$/.test(version)) return [];
  const reader = minor === null ? 'The controller' : `OpenShift 4.${minor}`;
  const fault = version ? `Ignition version ${version} is not supported` : 'config.ignition.version is missing';
  return [{ id: 'ignition-version', severity: 'rejected', text: `${fault}. ${reader} reads ${listed(supported)}.` }];
}

function modeMistakes(file: unknown, minor: number | null): Found[] {
  const [path, mode] = [textAt(file, 'path'), numberAt(file, 'mode')];
  if (mode === null) {
    const text = `${path}: the mode is text, and must be a number without quotes.`;
    return textAt(file, 'mode') ? [{ id: 'mode', severity: 'rejected', text }] : [];
  }
  if (mode <= 0o777 && !SUSPECT_MODES.includes(mode)) return [];
  const isRejected = mode > ((minor ?? Infinity) >= 10 ? 0o777 : 0o7777);
  const looksOctal = /^[0-7]{3}$/.test(String(mode));
  if (!isRejected && !looksOctal) return [];
  const text = looksOctal
    ? `${path}: mode ${mode} is decimal, and means ${formatMode(mode)}. For 0${mode}, write ${parseInt(String(mode), 8)}, or 0${mode} in YAML.`
    : `${path}: mode ${formatMode(mode)} has bits that the controller does not accept.`;
  return [{ id: 'mode', severity: isRejected ? 'rejected' : 'error', text }];
}

function pathMistakes(files: unknown[], version: string): Found[] {
  return [...Map.groupBy(files, (file) => textAt(file, 'path'))].flatMap(([path, { length }]): Found[] => {
    if (!path.startsWith('/'))
      return [{ id: 'contents', severity: 'rejected', text: `The path "${path}" is not absolute.` }];
    return length > 1 && version.startsWith('3.')
      ? [{ id: 'contents', severity: 'rejected', text: `${path} is listed ${length} times, which Ignition 3 forbids.` }]
      : [];
  });
}
