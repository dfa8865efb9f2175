import { indexManifest, parseOccurrence } from '../manifests/index-manifest.ts';
import { isKind, KINDS, refTo } from '../manifests/refs.ts';
import { parseDocument } from '../manifests/yaml.ts';
import { isMachineWritten } from '../snapshot/file-role.ts';
import { isNodeCopy } from '../snapshot/layout.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { decodeFile } from '../text/decode-file.ts';
import { decodeText, encodeText } from '../text/decode.ts';
import { isObject, textAt, valueAt, type JsonObject } from '../text/json.ts';
import { listed } from '../text/words.ts';
import { decodeConfig } from './entries.ts';
import type { DecodedConfig } from './entry.ts';
import { nameOf } from './merge.ts';

/** A config that a snapshot holds as a file of its own, such as one copied from a node. */
export interface LooseConfig {
  source: string;
  name: string;
  /** The node that it was copied from, if its path says. */
  node: string | null;
  /** Whether it is what the node was served at its first boot. */
  served: boolean;
}

/** Files that could be anything are looked into only where they were sent by hand, which means few of them. */
const MOST_UNNAMED_FILES = 50;

/** Objects of these groups make operators write MachineConfigs, or change how nodes take them. */
const NODE_SETTINGS = /^(?:machineconfiguration|config|operator|performance|tuned)\.openshift\.io$/;

/**
 * The MachineConfigs in a file, and its other objects that bear on nodes. A node's own copies lack `kind`, and bare
 * Ignition has no wrapping at all.
 */
function readObjects(raw: Uint8Array): { bodies: JsonObject[]; settings: string[] } {
  const text = decodeFile(raw);
  const bytes = encodeText(text);
  const { occurrences, problems } = indexManifest(bytes, { machineWritten: false });
  const configs = occurrences.filter((occurrence) => isKind(occurrence, KINDS.config));
  const settings = occurrences
    .filter((occurrence) => !configs.includes(occurrence) && NODE_SETTINGS.test(occurrence.group))
    .map(({ kind, name }) => `${kind} ${name}`);
  if (configs.length === 0) {
    const unwrapped = readUnwrapped(text);
    if (unwrapped) return { bodies: [unwrapped], settings };
    if (/^(?:\{\s*|[ \t]*)"?variant"?:\s*["']?(?:openshift|rhcos|fcos)\b/m.test(text))
      throw new Error('It is a Butane config. Make a MachineConfig of it first: butane FILE.bu -o FILE.yaml');
  }
  if (problems[0]) throw new Error(problems[0].message);
  if (raw.length === 0) throw new Error('It is empty.');
  if (configs.length === 0)
    throw new Error(`It holds no MachineConfig${settings.length > 0 ? `, but ${listed(settings.slice(0, 3))}` : ''}.`);
  const bodies = configs.map((config) => parseOccurrence(decodeText(bytes.subarray(config.start, config.end)), config));
  return { bodies, settings };
}

/** Reads a file of MachineConfigs to try. It is refused if the result would tell only part of what applying it does. */
export function readProposedConfigs(raw: Uint8Array): JsonObject[] {
  const { bodies, settings } = readObjects(raw);
  if (bodies.some((body) => !nameOf(body)))
    throw new Error('It has no metadata.name. A proposal must be a whole MachineConfig, with a name and a role.');
  if (settings.length > 0)
    throw new Error(
      `It also holds ${listed(settings.slice(0, 3))}, whose effect on nodes cannot be worked out here, and may be a reboot. Try its MachineConfigs in a file of their own.`,
    );
  return bodies;
}

function readUnwrapped(text: string): JsonObject | null {
  try {
    const value = parseDocument(text);
    const isConfig =
      textAt(value, 'ignition', 'version') !== '' || isObject(valueAt(value, 'spec', 'config', 'ignition'));
    return isObject(value) && isConfig ? value : null;
  } catch {
    return null;
  }
}

/** Reads a file that should hold exactly one config. */
export function readConfigFile(source: string, raw: Uint8Array): DecodedConfig {
  const [body = {}, ...others] = readObjects(raw).bodies;
  if (others.length > 0)
    throw new Error(`It holds ${others.length + 1} MachineConfigs. Import it, and compare two of them by name.`);
  return decodeConfig(body, nameOf(body) || source.replace(/^.*[/\\]/, ''));
}

export function findLooseConfigs(reader: SnapshotReader): LooseConfig[] {
  const files = reader.files().filter(({ role, source }) => role !== 'binary' && !isMachineWritten(source));
  const unnamed = files.filter(({ role, source }) => role === 'manifest' && !isNodeCopy(source));
  return [
    ...files.filter(({ source }) => isNodeCopy(source)),
    ...(unnamed.length <= MOST_UNNAMED_FILES ? unnamed : []),
  ].flatMap(({ source }) => {
    const text = reader.readText(source) ?? '';
    // A list of the cluster's configs is not worth parsing here.
    const body = text.includes('ignition') && !/^(?:items:| *"items":)/m.test(text) ? readUnwrapped(text) : null;
    if (!body || (!isNodeCopy(source) && reader.object(refTo(KINDS.config, nameOf(body)))?.source === source))
      return [];
    return {
      source,
      name: nameOf(body) || source.replace(/^.*\//, ''),
      node: /(?:^|\/)machine_config_ondisk\/([^/]+)\//.exec(source)?.[1] ?? null,
      served: /mcs-machine-config-content[^/]*$/.test(source),
    };
  });
}
