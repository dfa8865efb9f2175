import { isKind, KINDS, refTo, type KubeObject } from '../cluster/objects.ts';
import { indexManifest, parseSighting } from '../manifests/index-manifest.ts';
import { decodeText, encodeText } from '../text/decode.ts';

/** Reads a file that should hold exactly one MachineConfig. */
export function readConfigFile(source: string, raw: Uint8Array): KubeObject {
  const utf16 =
    raw[0] === 0xff && raw[1] === 0xfe ? 'utf-16le' : raw[0] === 0xfe && raw[1] === 0xff ? 'utf-16be' : null;
  const bytes = utf16 ? encodeText(new TextDecoder(utf16).decode(raw)) : raw;
  const { sightings, problems } = indexManifest(bytes, { machineWritten: false });
  const [config, ...others] = sightings.filter((sighting) => isKind(sighting, KINDS.config));
  if (!config)
    throw new Error(problems[0]?.message ?? (raw.length === 0 ? 'It is empty.' : 'It holds no MachineConfig.'));
  if (others.length > 0)
    throw new Error(`It holds ${others.length + 1} MachineConfigs. Import it, and compare two of them by name.`);
  return {
    ref: refTo(KINDS.config, config.name),
    source,
    body: parseSighting(decodeText(bytes.subarray(config.start, config.end)), config),
  };
}
