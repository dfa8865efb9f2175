import { isSecretFile } from '../redaction/mask-files.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { decodeText, encodeText } from '../text/decode.ts';
import { entriesOf, labelOf, type DecodedConfig, type DiskFile, type EntryLabel } from './entry.ts';
import { shownFile, shownText } from './masking.ts';

export interface ConfigHit extends EntryLabel {
  /** The configs that have this same line in this entry. `line` is its number in the first. */
  configs: string[];
  line: number;
  text: string;
}

export interface ConfigSearch {
  hits: ConfigHit[];
  /** Set if there are more than these. */
  truncated: boolean;
}

export interface SavedTree {
  folder: string;
  written: number;
  /** How many of those had secrets masked, and so are not the node's exact bytes. */
  masked: number;
  skipped: { path: string; reason: string }[];
}

const MOST_HITS = 500;
const ROOM_AROUND_HIT = 80;

/** Looks for a text, in any case, in names and contents. Hidden secrets are not searched, so a hit cannot tell one. */
export function searchConfigs(configs: DecodedConfig[], query: string, revealSecrets: boolean): ConfigSearch {
  const wanted = query.toLowerCase();
  const hits = new Map<string, ConfigHit>();
  let truncated = false;
  for (const config of wanted === '' ? [] : configs) {
    for (const entry of entriesOf(config)) {
      const add = (line: number, text: string): void => {
        const label = labelOf(entry);
        const known = hits.get(`${label.key}\n${text}`);
        if (known?.configs.includes(config.name) === false) known.configs.push(config.name);
        else if (!known && hits.size >= MOST_HITS) truncated = true;
        else if (!known) hits.set(`${label.key}\n${text}`, { ...label, configs: [config.name], line, text });
      };
      if (entry.name.toLowerCase().includes(wanted)) add(0, '');
      if (!entry.text?.toLowerCase().includes(wanted)) continue;
      shownText(entry, revealSecrets)
        .split('\n')
        .forEach((line, position) => {
          const at = line.toLowerCase().indexOf(wanted);
          if (at === -1) return;
          const [start, end] = [Math.max(0, at - ROOM_AROUND_HIT), at + wanted.length + ROOM_AROUND_HIT];
          add(position + 1, `${start > 0 ? '…' : ''}${line.slice(start, end).trim()}${end < line.length ? '…' : ''}`);
        });
    }
  }
  return { hits: [...hits.values()], truncated };
}

/** A file's exact bytes, unless it holds a secret that is to stay hidden. Null if that cannot be cut out of it. */
export function bytesToSave(file: DiskFile, revealSecrets: boolean): { bytes: Uint8Array; masked: boolean } | null {
  const bytes = file.bytes ?? encodeText(file.text ?? '');
  if (revealSecrets) return { bytes, masked: false };
  if (file.text === null) {
    const text = decodeText(bytes);
    return isSecretFile(file.path, file.mode) || maskSecrets(text) !== text ? null : { bytes, masked: false };
  }
  const shown = shownFile(file, false);
  return shown === file.text ? { bytes, masked: false } : { bytes: encodeText(shown), masked: true };
}
