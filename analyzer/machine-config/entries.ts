import { MCO } from '../manifests/refs.ts';
import { formatYaml } from '../manifests/yaml.ts';
import { poolInConfigName } from '../objects/configs.ts';
import { decodeStrictly } from '../text/decode.ts';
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
} from '../text/json.ts';
import { compareText, formatBytes } from '../text/words.ts';
import { decodeContents, isRedacted } from './data-url.ts';
import {
  ENTRY_KINDS,
  entryKey,
  formatMode,
  OS_KINDS,
  type DecodedConfig,
  type Entry,
  type EntryKind,
} from './entry.ts';
import { parsedIgnition } from './ignition.ts';
import { spellingOf } from './spelling.ts';

const DEFAULT_FILE_MODE = 0o644;
const UNIT_FOLDER = '/etc/systemd/system';
export const NOT_AVAILABLE = 'Contents not available';

const bytesAsText = new TextDecoder('latin1');

/** Decodes a MachineConfig or a bare Ignition config. */
export function decodeConfig(body: JsonObject, name = textAt(body, 'metadata', 'name')): DecodedConfig {
  const isBare = isObject(body.ignition);
  const spec = isBare ? { config: body } : objectAt(body, 'spec');
  const config = parsedIgnition(objectAt(spec, 'config'));
  const entries = [
    ...listAt(config, 'storage', 'files').map(fileEntry),
    ...listAt(config, 'systemd', 'units').map(unitEntry),
    ...listAt(config, 'storage', 'links').map((link) => pathEntry('link', link)),
    ...listAt(config, 'storage', 'directories').map((folder) => pathEntry('directory', folder)),
    ...listAt(config, 'passwd', 'users').map(userEntry),
    ...fieldEntries(spec),
    ...otherIgnitionEntries(config),
  ];
  const annotation = (key: string): string => textAt(body, 'metadata', 'annotations', `${MCO}/${key}`);
  return {
    name,
    controllerVersion: annotation('generated-by-controller-version'),
    releaseVersion: annotation('release-image-version'),
    role: poolInConfigName(name) || textAt(body, 'metadata', 'labels', `${MCO}/role`),
    isFragment: !isBare && !name.startsWith('rendered-'),
    entries: new Map(entries.map((entry) => [entryKey(entry), entry])),
    // Ignition has no place for the OS fields, so a bare config says nothing about them.
    withheld: isBare ? new Set(OS_KINDS) : withheldKinds(name, spec),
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
  const fields = new Map([['contents', text]]);
  return { kind, name, attributes, text, note: null, fingerprint: `text:${text}`, spelling: {}, fields, files: [] };
}

function structuredEntry(kind: EntryKind, name: string, raw: unknown, attributes?: Record<string, string>): Entry {
  const value = pruned(raw);
  return {
    ...textEntry(kind, name, value === undefined ? '' : formatYaml(value), attributes),
    value,
    spelling: spellingOf(raw),
  };
}

function ownerOf(node: unknown): { owner?: string } {
  const [user, group] = ['user', 'group'].map((part) =>
    (textAt(node, part, 'name') || textAt(node, part, 'id') || 'root').replace(/^0$/, 'root'),
  );
  return user === 'root' && group === 'root' ? {} : { owner: `${user}:${group}` };
}

/** A value of the wrong type is shown as it is written, so that two of them still differ. */
function asWritten(node: unknown, field: string): string {
  const value = valueAt(node, field);
  return value === undefined ? '' : JSON.stringify(value);
}

function modeOf(node: unknown): string {
  const mode = numberAt(node, 'mode');
  return mode === null ? asWritten(node, 'mode') : formatMode(mode);
}

function pathEntry(kind: 'link' | 'directory', node: unknown): Entry {
  const mode = modeOf(node);
  const entry = structuredEntry(
    kind,
    textAt(node, 'path'),
    { target: textAt(node, 'target'), hard: flagAt(node, 'hard') || null },
    { ...(mode ? { mode } : {}), ...ownerOf(node) },
  );
  return { ...entry, spelling: spellingOf(node) };
}

function fileEntry(file: unknown): Entry {
  const path = textAt(file, 'path');
  const [source, compression] = [textAt(file, 'contents', 'source'), textAt(file, 'contents', 'compression')];
  const appended = pruned(valueAt(file, 'append'));
  const mode = modeOf(file) || formatMode(DEFAULT_FILE_MODE);
  const attributes = { mode, ...ownerOf(file), ...(appended ? { append: 'true' } : {}) };
  const contents = fileContents(path, source, compression, numberAt(file, 'mode') ?? undefined);
  const fingerprint = contents.fingerprint && contents.fingerprint + (appended ? JSON.stringify(appended) : '');

  const fields = new Map<string, string>();
  if (typeof valueAt(file, 'contents', 'source') === 'string') fields.set('contents', fingerprint ?? '');
  if (modeOf(file)) fields.set('mode', mode);
  if (pruned([valueAt(file, 'user'), valueAt(file, 'group')])) fields.set('owner', attributes.owner ?? '');
  return { kind: 'file', name: path, attributes, ...contents, fingerprint, spelling: spellingOf(file), fields };
}

function fileContents(
  path: string,
  source: string,
  compression: string,
  mode: number | undefined,
): Pick<Entry, 'text' | 'note' | 'fingerprint' | 'files'> {
  const contents = decodeContents(source, compression);
  if (contents.state === 'decoded') return decodedContents(path, contents.bytes, mode);
  return contents.state === 'withheld'
    ? { text: null, note: NOT_AVAILABLE, fingerprint: null, files: [] }
    : {
        text: null,
        note: `Cannot be decoded: ${contents.reason}`,
        fingerprint: `raw:${compression} ${source}`,
        files: [],
      };
}

export function decodedContents(
  path: string,
  bytes: Uint8Array,
  mode?: number,
): Pick<Entry, 'text' | 'note' | 'fingerprint' | 'files'> {
  const text = bytes.includes(0) ? null : decodeStrictly(bytes);
  const files = [{ path, text, bytes, mode }];
  // The length tells a byte-order mark, which decoding drops.
  return text === null
    ? { text, note: `Binary, ${formatBytes(bytes.length)}`, fingerprint: `bytes:${bytesAsText.decode(bytes)}`, files }
    : { text, note: null, fingerprint: `text:${bytes.length}:${text}`, files };
}

/** A unit's text is followed by its drop-ins, as `systemctl cat` shows them. */
function unitEntry(unit: unknown): Entry {
  const [name, contents] = [textAt(unit, 'name'), textAt(unit, 'contents')];
  const dropins = listAt(unit, 'dropins')
    .map((dropin) => [textAt(dropin, 'name'), textAt(dropin, 'contents')] as const)
    .sort(([a], [b]) => compareText(a, b));
  const [enabled, masked] = [asWritten(unit, 'enabled'), asWritten(unit, 'mask')];
  const attributes = { ...(enabled ? { enabled } : {}), ...(masked && masked !== 'false' ? { masked } : {}) };
  const sections = dropins.map(([file, text]) => `# ${name}.d/${file}\n${text}`);
  const files = [
    ...(contents ? [{ path: `${UNIT_FOLDER}/${name}`, text: contents }] : []),
    ...dropins.map(([file, text]) => ({ path: `${UNIT_FOLDER}/${name}.d/${file}`, text })),
  ];
  const fields = new Map([
    ...(contents ? [['contents', contents] as const] : []),
    ...dropins.map(([file, text]) => [`drop-in ${file}`, text] as const),
    ...Object.entries(attributes),
  ]);
  const entry = textEntry('unit', name, [contents, ...sections].filter(Boolean).join('\n'), attributes);
  return files.some(({ text }) => isRedacted(text))
    ? { ...entry, text: null, note: NOT_AVAILABLE, fingerprint: null }
    : { ...entry, fields, files, spelling: spellingOf(unit) };
}

function userEntry(user: unknown): Entry {
  const keys = new Set(textsAt(user, 'sshAuthorizedKeys').map((key) => key.trim()));
  const entry = structuredEntry('user', textAt(user, 'name'), {
    ...objectAt(user),
    sshAuthorizedKeys: [...keys].sort(),
  });
  const settings = Object.entries(objectAt(entry.value)).filter(([key]) => !/^(?:name|sshAuthorizedKeys)$/.test(key));
  const fields = new Map([
    ...[...keys].map((key) => [key, ''] as const),
    ...settings.map(([key, value]) => [key, JSON.stringify(value)] as const),
  ]);
  return [...keys, textAt(user, 'passwordHash')].some(isRedacted)
    ? { ...entry, text: null, note: NOT_AVAILABLE, fingerprint: null }
    : { ...entry, fields, spelling: spellingOf(user) };
}

function fieldEntries(spec: JsonObject): Entry[] {
  const single = (kind: EntryKind, name: string, value = textAt(spec, name)): Entry[] =>
    value ? [textEntry(kind, name, `${value}\n`)] : [];
  // The daemon compares these as they stand: another order, or an empty item, reboots the node.
  const list = (kind: 'kernelArguments' | 'extensions'): Entry[] => {
    const values = textsAt(spec, kind);
    if (values.length === 0) return [];
    const counts = [...Map.groupBy(values, (value) => value)].map(([value, all]) => [value, `${all.length}`] as const);
    const text = values.map((value) => `${value || '""'}\n`).join('');
    return [{ ...textEntry(kind, kind, text), fingerprint: JSON.stringify(values), fields: new Map(counts) }];
  };
  return [
    ...single('osImage', 'osImageURL'),
    ...single('extensionsImage', 'baseOSExtensionsContainerImage'),
    ...list('kernelArguments'),
    ...single('kernelType', 'kernelType', textAt(spec, 'kernelType').replace(/^default$/, '')),
    ...list('extensions'),
    ...single('fips', 'fips', flagAt(spec, 'fips') ? 'true' : ''),
  ];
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

/** Sorts keys and drops null and empty values, which leave a node as it is. */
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
