import {
  flagAt,
  isObject,
  listAt,
  numberAt,
  objectAt,
  textAt,
  textsAt,
  valueAt,
  type JsonObject,
} from '../manifests/json.ts';
import { formatYaml } from '../manifests/yaml.ts';
import { decodeStrictly } from '../text/decode.ts';
import { compareText, formatBytes } from '../text/words.ts';
import { decodeContents } from './data-url.ts';

export const OS_KINDS = ['osImage', 'extensionsImage', 'kernelArguments', 'kernelType', 'extensions', 'fips'] as const;
/** `ignition` is any other part of the Ignition config, named by its path. */
export const ENTRY_KINDS = ['file', 'unit', 'link', 'directory', 'user', 'ignition', ...OS_KINDS] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** One thing that a MachineConfig sets, in a form that is the same however the config spells it. */
export interface Entry {
  kind: EntryKind;
  name: string;
  /** Mode, owner, enabled state and the like; defaults are left out unless they are worth showing. */
  attributes: Record<string, string>;
  /** What the diff shows. Null if there is no text: see `note`. */
  text: string | null;
  note: string | null;
  /** Equal for two entries exactly when their contents are; null if the contents were withheld. */
  fingerprint: string | null;
  /** How a file's contents are written in the config. */
  encoding: string;
}

export interface DecodedConfig {
  name: string;
  /** By `entryKey`. */
  entries: Map<string, Entry>;
  /** Kinds of entry that the collector removed, so that their absence means nothing. */
  withheld: Set<EntryKind>;
}

const DEFAULT_FILE_MODE = 0o644;

export function entryKey({ kind, name }: Pick<Entry, 'kind' | 'name'>): string {
  return `${kind}:${name}`;
}

/** Decodes a MachineConfig. Where Ignition 2 repeats an entry, the last one counts. */
export function decodeConfig(body: JsonObject): DecodedConfig {
  const spec = objectAt(body, 'spec');
  const config = objectAt(spec, 'config');
  const entries = [
    ...listAt(config, 'storage', 'files').map(fileEntry),
    ...unitEntries(listAt(config, 'systemd', 'units')),
    ...listAt(config, 'storage', 'links').map((link) => structuredEntry('link', textAt(link, 'path'), link)),
    ...listAt(config, 'storage', 'directories').map((folder) =>
      structuredEntry('directory', textAt(folder, 'path'), folder),
    ),
    ...userEntries(listAt(config, 'passwd', 'users')),
    ...fieldEntries(spec),
    ...otherIgnitionEntries(config),
  ];
  const name = textAt(body, 'metadata', 'name');
  return {
    name,
    entries: new Map(entries.map((entry) => [entryKey(entry), entry])),
    withheld: withheldKinds(name, spec),
  };
}

function withheldKinds(name: string, spec: JsonObject): Set<EntryKind> {
  if (Object.keys(spec).length === 0) return new Set(ENTRY_KINDS);
  // Insights sets both to null. In a hand-written fragment, one null alone just means "none".
  const [noFiles, noUsers] = [
    valueAt(spec, 'config', 'storage', 'files') === null,
    valueAt(spec, 'config', 'passwd', 'users') === null,
  ];
  return new Set(noFiles && (noUsers || name.startsWith('rendered-')) ? ['file', 'user'] : []);
}

function textEntry(kind: EntryKind, name: string, text: string, attributes: Record<string, string> = {}): Entry {
  return { kind, name, attributes, text, note: null, fingerprint: `text:${text}`, encoding: '' };
}

function structuredEntry(kind: EntryKind, name: string, value: unknown): Entry {
  return textEntry(kind, name, formatYaml(pruned(value)));
}

function fileEntry(file: unknown): Entry {
  const [source, compression] = [textAt(file, 'contents', 'source'), textAt(file, 'contents', 'compression')];
  const owner = (part: string): string =>
    (textAt(file, part, 'name') || textAt(file, part, 'id') || 'root').replace(/^0$/, 'root');
  const appended = pruned(valueAt(file, 'append'));
  const attributes = {
    mode: `0${(numberAt(file, 'mode') ?? DEFAULT_FILE_MODE).toString(8).padStart(3, '0')}`,
    ...(owner('user') === 'root' && owner('group') === 'root' ? {} : { owner: `${owner('user')}:${owner('group')}` }),
    ...(appended ? { append: 'true' } : {}),
  };
  const entry = { ...textEntry('file', textAt(file, 'path'), '', attributes), encoding: `${compression} ${source}` };
  const suffix = Array.isArray(appended) ? JSON.stringify(appended) : '';

  const contents = decodeContents(source, compression);
  if (contents.state === 'withheld') return { ...entry, text: null, note: 'Contents not available', fingerprint: null };
  if (contents.state === 'undecodable') {
    return {
      ...entry,
      text: null,
      note: `Cannot be decoded: ${contents.reason}`,
      fingerprint: `raw:${entry.encoding}${suffix}`,
    };
  }
  const text = contents.bytes.includes(0) ? null : decodeStrictly(contents.bytes);
  if (text !== null) return { ...entry, text, fingerprint: `text:${contents.bytes.length}:${text}${suffix}` };
  return {
    ...entry,
    text: null,
    note: `Binary, ${formatBytes(contents.bytes.length)}`,
    fingerprint: `bytes:${contents.bytes.join()}${suffix}`,
  };
}

/** A unit's text is followed by its drop-ins, as `systemctl cat` shows them. */
function unitEntries(units: unknown[]): Entry[] {
  return [...Map.groupBy(units, (unit) => textAt(unit, 'name'))].map(([name, definitions]) => {
    const dropins = new Map(
      definitions
        .flatMap((unit) => listAt(unit, 'dropins'))
        .map((dropin) => [textAt(dropin, 'name'), textAt(dropin, 'contents')]),
    );
    const contents = definitions.map((unit) => textAt(unit, 'contents')).findLast(Boolean) ?? '';
    const flag = (...fields: string[]): boolean | undefined =>
      definitions.flatMap((unit) => fields.flatMap((field) => flagAt(unit, field) ?? [])).at(-1);
    const enabled = flag('enable', 'enabled');
    const sections = [...dropins]
      .sort(([a], [b]) => compareText(a, b))
      .map(([file, text]) => `# ${name}.d/${file}\n${text}`);
    return textEntry('unit', name, [contents, ...sections].filter(Boolean).join('\n'), {
      ...(enabled === undefined ? {} : { enabled: String(enabled) }),
      ...(flag('mask') ? { masked: 'true' } : {}),
    });
  });
}

function userEntries(users: unknown[]): Entry[] {
  return [...Map.groupBy(users, (user) => textAt(user, 'name'))].map(([name, definitions]) => {
    const keys = new Set(definitions.flatMap((user) => textsAt(user, 'sshAuthorizedKeys').map((key) => key.trim())));
    const merged = definitions.reduce<JsonObject>((all, user) => ({ ...all, ...objectAt(user) }), {});
    return structuredEntry('user', name, { ...merged, sshAuthorizedKeys: [...keys].sort() });
  });
}

function fieldEntries(spec: JsonObject): Entry[] {
  const fields: [EntryKind, string, string[]][] = [
    ['osImage', 'osImageURL', [textAt(spec, 'osImageURL')]],
    ['extensionsImage', 'baseOSExtensionsContainerImage', [textAt(spec, 'baseOSExtensionsContainerImage')]],
    // Their order matters to the kernel, and a change of order reboots the node.
    ['kernelArguments', 'kernelArguments', textsAt(spec, 'kernelArguments')],
    ['kernelType', 'kernelType', [textAt(spec, 'kernelType').replace(/^default$/, '')]],
    ['extensions', 'extensions', textsAt(spec, 'extensions').sort()],
    ['fips', 'fips', [flagAt(spec, 'fips') ? 'true' : '']],
  ];
  return fields.flatMap(([kind, name, values]) =>
    values.some(Boolean) ? [textEntry(kind, name, `${values.join('\n')}\n`)] : [],
  );
}

const DECODED_SECTIONS = new Set([
  'storage.files',
  'storage.links',
  'storage.directories',
  'systemd.units',
  'passwd.users',
  'ignition.version',
]);

function otherIgnitionEntries(config: JsonObject): Entry[] {
  return Object.keys(config).flatMap((section) =>
    Object.entries(objectAt(config, section)).flatMap(([field, value]) => {
      const name = `${section}.${field}`;
      return DECODED_SECTIONS.has(name) || pruned(value) === undefined
        ? []
        : [structuredEntry('ignition', name, value)];
    }),
  );
}

/** Sorts keys and drops null and empty values, all of which Ignition treats as absent. */
function pruned(value: unknown): unknown {
  if (Array.isArray(value)) {
    const items = value.map(pruned).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (!isObject(value)) return value === null || value === '' ? undefined : value;
  const fields = Object.entries(value)
    .map(([key, child]): [string, unknown] => [key, pruned(child)])
    .filter(([, child]) => child !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields.sort(([a], [b]) => compareText(a, b))) : undefined;
}
