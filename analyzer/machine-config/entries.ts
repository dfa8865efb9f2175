import { MCO } from '../cluster/objects.ts';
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
import { decodeContents, isRedacted } from './data-url.ts';
import { ENTRY_KINDS, entryKey, OS_KINDS, type DecodedConfig, type Entry, type EntryKind } from './entry.ts';

const DEFAULT_FILE_MODE = 0o644;
const UNIT_FOLDER = '/etc/systemd/system';
export const NOT_AVAILABLE = 'Contents not available';

const bytesAsText = new TextDecoder('latin1');

export function formatMode(mode: number): string {
  return `0${mode.toString(8).padStart(3, '0')}`;
}

/** Decodes a MachineConfig or a bare Ignition config. Where Ignition 2 repeats an entry, the last one counts. */
export function decodeConfig(body: JsonObject, name = textAt(body, 'metadata', 'name')): DecodedConfig {
  const isBare = isObject(body.ignition);
  const spec = isBare ? { config: body } : objectAt(body, 'spec');
  const config = objectAt(spec, 'config');
  const entries = [
    ...listAt(config, 'storage', 'files').map(fileEntry),
    ...unitEntries(listAt(config, 'systemd', 'units')),
    ...listAt(config, 'storage', 'links').map((link) => pathEntry('link', link)),
    ...listAt(config, 'storage', 'directories').map((folder) => pathEntry('directory', folder)),
    ...userEntries(listAt(config, 'passwd', 'users')),
    ...fieldEntries(spec),
    ...otherIgnitionEntries(config),
  ];
  const annotation = (key: string): string => textAt(body, 'metadata', 'annotations', `${MCO}/${key}`);
  return {
    name,
    controllerVersion: annotation('generated-by-controller-version'),
    releaseVersion: annotation('release-image-version'),
    entries: new Map(entries.map((entry) => [entryKey(entry), entry])),
    // Ignition has no place for the OS fields, so a bare config says nothing about them.
    withheld: isBare ? new Set(OS_KINDS) : withheldKinds(name, spec),
    order: {
      units: entries.filter(({ kind }) => kind === 'unit').map((unit) => unit.name),
      extensions: textsAt(spec, 'extensions'),
    },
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
  return { kind, name, attributes, text, note: null, fingerprint: `text:${text}`, encoding: '', fields, files: [] };
}

function structuredEntry(kind: EntryKind, name: string, raw: unknown, attributes?: Record<string, string>): Entry {
  const value = pruned(raw);
  return { ...textEntry(kind, name, value === undefined ? '' : formatYaml(value), attributes), value };
}

function ownerOf(node: unknown): { owner?: string } {
  const [user, group] = ['user', 'group'].map((part) =>
    (textAt(node, part, 'name') || textAt(node, part, 'id') || 'root').replace(/^0$/, 'root'),
  );
  return user === 'root' && group === 'root' ? {} : { owner: `${user}:${group}` };
}

function pathEntry(kind: 'link' | 'directory', node: unknown): Entry {
  const mode = numberAt(node, 'mode');
  return structuredEntry(
    kind,
    textAt(node, 'path'),
    { target: textAt(node, 'target'), hard: flagAt(node, 'hard') || null },
    { ...(mode === null ? {} : { mode: formatMode(mode) }), ...ownerOf(node) },
  );
}

function fileEntry(file: unknown): Entry {
  const path = textAt(file, 'path');
  const [source, compression] = [textAt(file, 'contents', 'source'), textAt(file, 'contents', 'compression')];
  const appended = pruned(valueAt(file, 'append'));
  const mode = formatMode(numberAt(file, 'mode') ?? DEFAULT_FILE_MODE);
  const attributes = { mode, ...ownerOf(file), ...(appended ? { append: 'true' } : {}) };
  const contents = fileContents(path, source, compression);
  const fingerprint = contents.fingerprint && contents.fingerprint + (appended ? JSON.stringify(appended) : '');

  const fields = new Map<string, string>();
  if (typeof valueAt(file, 'contents', 'source') === 'string') fields.set('contents', fingerprint ?? '');
  if (numberAt(file, 'mode') !== null) fields.set('mode', mode);
  if (pruned([valueAt(file, 'user'), valueAt(file, 'group')])) fields.set('owner', attributes.owner ?? '');
  // These leave the file as it is, yet the daemon sees a difference in them.
  const manner = [compression, flagAt(file, 'overwrite') ?? true, textAt(file, 'contents', 'verification', 'hash')];
  const encoding = `${manner.join(' ')} ${source || 'data:,'}`;
  return { kind: 'file', name: path, attributes, ...contents, fingerprint, encoding, fields };
}

function fileContents(
  path: string,
  source: string,
  compression: string,
): Pick<Entry, 'text' | 'note' | 'fingerprint' | 'files'> {
  const contents = decodeContents(source, compression);
  if (contents.state === 'decoded') return decodedContents(path, contents.bytes);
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
): Pick<Entry, 'text' | 'note' | 'fingerprint' | 'files'> {
  const text = bytes.includes(0) ? null : decodeStrictly(bytes);
  const files = [{ path, text, bytes }];
  // The length tells a byte-order mark, which decoding drops.
  return text === null
    ? { text, note: `Binary, ${formatBytes(bytes.length)}`, fingerprint: `bytes:${bytesAsText.decode(bytes)}`, files }
    : { text, note: null, fingerprint: `text:${bytes.length}:${text}`, files };
}

/** A unit's text is followed by its drop-ins, as `systemctl cat` shows them. */
function unitEntries(units: unknown[]): Entry[] {
  return [...Map.groupBy(units, (unit) => textAt(unit, 'name'))].map(([name, definitions]) => {
    const dropins = [
      ...new Map(
        definitions
          .flatMap((unit) => listAt(unit, 'dropins'))
          .map((dropin) => [textAt(dropin, 'name'), textAt(dropin, 'contents')]),
      ),
    ].sort(([a], [b]) => compareText(a, b));
    const contents = definitions.map((unit) => textAt(unit, 'contents')).findLast(Boolean) ?? '';
    const flag = (...fields: string[]): boolean | undefined =>
      definitions.flatMap((unit) => fields.flatMap((field) => flagAt(unit, field) ?? [])).at(-1);
    // Ignition 2's `enable: false` is merely its default.
    const enabled = flag('enabled') ?? (flag('enable') || undefined);
    const attributes = {
      ...(enabled === undefined ? {} : { enabled: String(enabled) }),
      ...(flag('mask') ? { masked: 'true' } : {}),
    };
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
      : { ...entry, fields, files };
  });
}

function userEntries(users: unknown[]): Entry[] {
  return [...Map.groupBy(users, (user) => textAt(user, 'name'))].map(([name, definitions]) => {
    const keys = new Set(definitions.flatMap((user) => textsAt(user, 'sshAuthorizedKeys').map((key) => key.trim())));
    const merged = definitions.reduce<JsonObject>((all, user) => ({ ...all, ...objectAt(user) }), {});
    const entry = structuredEntry('user', name, { ...merged, sshAuthorizedKeys: [...keys].sort() });
    const settings = Object.entries(objectAt(entry.value)).filter(([key]) => !/^(?:name|sshAuthorizedKeys)$/.test(key));
    const fields = new Map([
      ...[...keys].map((key) => [key, ''] as const),
      ...settings.map(([key, value]) => [key, JSON.stringify(value)] as const),
    ]);
    const isWithheld = [...keys, textAt(merged, 'passwordHash')].some(isRedacted);
    return isWithheld ? { ...entry, text: null, note: NOT_AVAILABLE, fingerprint: null } : { ...entry, fields };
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
  return fields
    .filter(([, , values]) => values.some(Boolean))
    .map(([kind, name, values]) => {
      const entry = textEntry(kind, name, `${values.join('\n')}\n`);
      const isList = kind === 'kernelArguments' || kind === 'extensions';
      const counts = [...Map.groupBy(values, (value) => value)].map(
        ([value, all]) => [value, `${all.length}`] as const,
      );
      return isList ? { ...entry, fields: new Map(counts) } : entry;
    });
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
