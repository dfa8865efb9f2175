import { formatYaml } from '../manifests/yaml.ts';
import { maskFile } from '../redaction/mask-files.ts';
import { maskObject } from '../redaction/mask-object.ts';
import { maskLines, maskSecrets } from '../redaction/mask.ts';
import { objectAt } from '../text/json.ts';
import type { DiskFile, Entry } from './entry.ts';

/** Masking megabytes takes a while, and the rows, the keys and the patch of one entry all need the result. */
const masked = new WeakMap<Entry | DiskFile, string>();

function remembered(owner: Entry | DiskFile, mask: () => string): string {
  const text = masked.get(owner) ?? mask();
  masked.set(owner, text);
  return text;
}

export function shownFile(file: DiskFile, revealSecrets: boolean): string {
  const text = file.text ?? '';
  return revealSecrets ? text : remembered(file, () => maskFile(file.path, text, file.mode));
}

/** An entry's text as it may be shown, line for line. */
export function shownText(entry: Entry, revealSecrets: boolean): string {
  const [text, [file]] = [entry.text ?? '', entry.files];
  if (revealSecrets || text === '') return text;
  if (entry.kind === 'file' && file) return shownFile(file, false);
  return remembered(entry, () => {
    if (entry.value === undefined) return maskSecrets(text);
    const shown = formatYaml(objectAt(maskObject({ value: entry.value })).value);
    return shown.split('\n').length === text.split('\n').length ? shown : maskLines(text);
  });
}
