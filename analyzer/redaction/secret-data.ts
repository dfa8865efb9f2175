import { decodeStrictly } from '../text/decode.ts';
import { decodeBase64 } from '../text/encodings.ts';
import { IGNORE, lineBefore, MASK, maskLines, type SecretSink } from './mark.ts';

export const NAMES_A_SECRET = /\b[kK]ind\\{0,7}"?: ?\\{0,7}"?Secret\b|&Secret\{/;

const INLINE_DATA = /((?:^|[\s{,])\\{0,7}"?(?:[dD]ata|[sS]tringData)\\{0,7}"?: ?(?:\{|map\[))([^}\n]+)/gm;
const INLINE_PAIR = /([\w.-]{1,253})\\{0,7}"?: ?\\{0,7}"?([^\s"\\,\]]+)/y;
/** How far from its data an object's kind is looked for, in lines or in characters of one line. */
const KIND_REACH = 2000;
/** What a Secret holds beside its credentials. Such values also stand in object names and error messages. */
export const PLAIN_FIELD =
  /(?:user|name|host|server|ur[il]|endpoint|region|namespace|[_-]id|prefix|group|bucket|port|database|type|arn|\.crt|\.pub)$/i;

/** Hides every value under `data` and `stringData` in the YAML or JSON text of a Secret, keeping its lines. */
export function maskSecretData(text: string): string {
  return maskSecretDataInto(text, IGNORE);
}

export function maskSecretDataInto(text: string, sink: SecretSink): string {
  let block: { indent: number; keyIndent: number | null } | null = null;
  const lines = text
    .replace(INLINE_DATA, (whole, opening: string, pairs: string, at: number) => {
      if (!mayBeOfSecret(text, at, at + whole.length)) return whole;
      for (const pair of pairs.split(/,\s*/)) {
        INLINE_PAIR.lastIndex = Math.max(0, pair.search(/\w/));
        const [, key = '', value = ''] = INLINE_PAIR.exec(pair) ?? [];
        reportSecretValue(key, value, sink);
      }
      return opening + MASK;
    })
    .split('\n');
  return lines
    .map((line, number) => {
      const indent = line.search(/[^\s-]/);
      if (block && line.trim() !== '---' && (indent > block.indent || indent === -1)) {
        if (indent !== -1) block.keyIndent ??= indent;
        const [opening, key = ''] = (indent === block.keyIndent && /^\s*"?([\w.-]+)"?: ?/.exec(line)) || [''];
        const value = line.slice(opening.length);
        reportSecretValue(key, value.trim().replace(/^["']|["'],?$/g, ''), sink);
        return opening + maskLines(value);
      }
      const opens = /^[\s-]*"?(?:data|stringData)"?:\s?\{?$/.test(line.trimEnd());
      block = opens && !isOfOtherKind(lines, number, indent) ? { indent, keyIndent: null } : null;
      return line;
    })
    .join('\n');
}

/** Within a line, `data` is as often that of an API's answer. */
function mayBeOfSecret(text: string, start: number, end: number): boolean {
  const line = lineBefore(text, start + 1, KIND_REACH) + text.slice(start + 1, end + KIND_REACH).split('\n', 1)[0];
  return line.length >= KIND_REACH || /secret|stringData|^[\s-]*"?data/i.test(line);
}

/** Whether the object whose `data` opens on this line says that it is no Secret, as a ConfigMap beside one does. */
function isOfOtherKind(lines: string[], number: number, indent: number): boolean {
  const kinds = [-1, 1].flatMap((step) => {
    for (let at = number + step; Math.abs(at - number) < KIND_REACH; at += step) {
      const line = lines[at] ?? '---';
      const own = line.search(/[^\s-]/);
      const startsItem = own === indent && /^\s*- /.test(line);
      if (line.startsWith('---') || (own !== -1 && own < indent) || (step > 0 && startsItem)) break;
      const [, name, value = ''] = (own === indent && /^[\s-]*"?(\w+)"?: ?"?(\w*)/.exec(line)) || [];
      if (name === 'kind') return value;
      if (
        startsItem ||
        (own === indent && name === undefined && !/^\s*[}\]]/.test(line)) ||
        name === 'data' ||
        name === 'apiVersion'
      )
        break;
    }
    return [];
  });
  return kinds.length > 0 && !kinds.includes('Secret');
}

/** Tells one value of a Secret, as it is written and decoded. */
export function reportSecretValue(key: string, value: string, sink: SecretSink): void {
  if (sink === IGNORE || PLAIN_FIELD.test(key)) return;
  const bytes = decodeBase64(value);
  const decoded = bytes && decodeStrictly(bytes)?.trim();
  const plain = decoded || value;
  const isCredential = /pass|token|key|secret/i.test(key) || /^\S*\d\S*$/.test(plain.slice(0, 256));
  sink(plain, !isCredential || /^\d+ bytes long$/.test(plain));
}
