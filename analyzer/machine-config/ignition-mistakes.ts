import { nameOfMinor } from '../objects/version.ts';
import { isObject, listAt, numberAt, objectAt, textAt, valueAt, type JsonObject } from '../text/json.ts';
import { listed } from '../text/words.ts';
import { formatMode } from './entry.ts';
import { isSpec2, parsedIgnition } from './ignition.ts';
import type { Fault } from './mistake.ts';

/** The newest Ignition spec 3.x that the controller reads, by the minor version from which it does. */
const NEWEST_SPEC: [minor: number, spec: number][] = [
  [19, 5],
  [13, 4],
  [7, 2],
  [6, 1],
  [5, 0],
];
/** Valid as decimal numbers, but nobody means the permissions that they give. */
const SUSPECT_MODES = [400, 440, 444, 500];
const UNIT_NAME = /\.(?:service|socket|device|mount|automount|swap|target|path|timer|snapshot|slice|scope)$/;

const rejected = (text: string): Fault => ({ id: 'contents', severity: 'rejected', text });

/** What is wrong with the `spec.config` of a fragment. */
export function ignitionMistakes(config: unknown, minor: number | null): Fault[] {
  if (!isObject(config) || Object.keys(config).length === 0) return [];
  const parsed = parsedIgnition(config);
  const [files, units] = [listAt(parsed, 'storage', 'files'), listAt(parsed, 'systemd', 'units')];
  return [
    ...versionMistakes(config, minor),
    ...files.flatMap((file) => [...modeMistakes(file, minor), ...fileMistakes(file, minor ?? Infinity)]),
    ...units.flatMap(unitMistakes),
    ...(isSpec2(config) ? [] : [...repeats(files, 'path'), ...repeats(units, 'name')]),
  ];
}

function versionMistakes(config: JsonObject, minor: number | null): Fault[] {
  const version = textAt(config, 'ignition', 'version');
  const newest = NEWEST_SPEC.find(([from]) => (minor ?? Infinity) >= from)?.[1] ?? -1;
  const supported = ['2.2.0', ...Array.from({ length: newest + 1 }, (_, position) => `3.${position}.0`)];
  if (supported.includes(version) || /^2\.[01]\.0$/.test(version)) return [];
  const reader = minor === null ? 'The controller' : `OpenShift ${nameOfMinor(minor)}`;
  const fault = version ? `Ignition version ${version} is not supported` : 'config.ignition.version is missing';
  return [{ id: 'ignition-version', severity: 'rejected', text: `${fault}. ${reader} reads ${listed(supported)}.` }];
}

function modeMistakes(file: unknown, minor: number | null): Fault[] {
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

function fileMistakes(file: unknown, minor: number): Fault[] {
  const [path, contents] = [textAt(file, 'path'), objectAt(file, 'contents')];
  if (!path.startsWith('/')) return [rejected(`The path "${path}" is not absolute.`)];
  const isRejected = valueAt(file, 'overwrite') === true && !('source' in contents);
  const butane = ['inline', 'local'].find((field) => field in contents);
  if (butane) {
    const text = `${path}: contents.${butane} is Butane's, and is ignored here. A MachineConfig needs contents.source.`;
    return [{ id: 'contents', severity: isRejected ? 'rejected' : 'error', text }];
  }
  if (isRejected) return [rejected(`${path}: overwrite needs contents.source. An empty file is "data:,".`)];
  if (/^data:.* /s.test(textAt(contents, 'source')))
    return [rejected(`${path}: contents.source holds a space, which no data URL may.`)];
  if (contents.compression === 'gzip' && minor < 10)
    return [{ id: 'contents', severity: 'error', text: `${path}: before 4.10 the daemon writes it still compressed.` }];
  return flagMistakes(file, path, ['overwrite']);
}

function unitMistakes(unit: unknown): Fault[] {
  const name = textAt(unit, 'name');
  const dropins = listAt(unit, 'dropins');
  return [
    ...(UNIT_NAME.test(name) ? [] : [rejected(`The unit "${name}" lacks its type, such as .service.`)]),
    ...dropins
      .map((dropin) => textAt(dropin, 'name'))
      .filter((dropin) => !dropin.endsWith('.conf'))
      .map((dropin) => rejected(`${name}: the drop-in "${dropin}" must end in .conf.`)),
    ...repeats(dropins, 'name'),
    ...flagMistakes(unit, name, ['enabled', 'mask']),
  ];
}

function flagMistakes(record: unknown, name: string, fields: string[]): Fault[] {
  return fields
    .filter((field) => !['boolean', 'undefined'].includes(typeof valueAt(record, field)))
    .map((field) => ({ ...rejected(`${name}: ${field} must be true or false, without quotes.`), id: 'field' }));
}

function repeats(items: unknown[], key: string): Fault[] {
  return [...Map.groupBy(items, (item) => textAt(item, key))]
    .filter(([, { length }]) => length > 1)
    .map(([name, { length }]) => rejected(`${name} is listed ${length} times, which Ignition 3 forbids.`));
}
