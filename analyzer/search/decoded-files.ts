import type { ConfigAddress } from '../machine-config/address.ts';
import { findLooseConfigs, readConfigFile } from '../machine-config/config-file.ts';
import { decodeConfig } from '../machine-config/entries.ts';
import type { DecodedConfig } from '../machine-config/entry.ts';
import { KINDS } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { encodeText } from '../text/decode.ts';

/** A file that MachineConfigs put on a node. Most configs repeat most files, so each is kept once. */
export interface DecodedFile {
  /** On the node. */
  path: string;
  mode?: number;
  bytes: Uint8Array;
  holders: ConfigHolder[];
}

interface ConfigHolder {
  name: string;
  address: ConfigAddress;
  /** The file's name in results: that of the config, with the path inside it as for a nested archive. */
  source: string;
}

export function readDecodedFiles(reader: SnapshotReader): DecodedFile[] {
  const byPath = new Map<string, Map<string, DecodedFile>>();
  const add = ({ name, entries }: DecodedConfig, address: ConfigAddress, source: string): void => {
    const isAlone = typeof address !== 'string' || source.replace(/^.*\/|\.\w+$/g, '') === name;
    for (const { path, text, mode } of [...entries.values()].flatMap(({ files }) => files)) {
      if (!text) continue;
      const versions = byPath.get(path) ?? new Map<string, DecodedFile>();
      const file = versions.get(text) ?? { path, mode, bytes: encodeText(text), holders: [] };
      byPath.set(path, versions.set(text, file));
      const inner = `${isAlone ? '' : `${name}/`}${path.replace(/^\//, '')}`;
      file.holders.push({ name, address, source: `${source}!/${inner}` });
    }
  };
  const objects = reader.objects(KINDS.config);
  for (const { ref, source, body } of objects) add(decodeConfig(body, ref.name), ref.name, source);
  const known = new Set(objects.map(({ source }) => source));
  for (const { source } of findLooseConfigs(reader)) {
    const config = known.has(source) ? null : looseConfig(reader, source);
    if (config) add(config, { in: 'snapshot-file', source }, source);
  }
  return [...byPath.values()].flatMap((versions) => [...versions.values()]);
}

/** One that cannot be decoded is still searched as the text that it is. */
function looseConfig(reader: SnapshotReader, source: string): DecodedConfig | null {
  try {
    return readConfigFile(source, encodeText(reader.readText(source) ?? ''));
  } catch {
    return null;
  }
}
