import { decodeText } from '../text/decode.ts';
import { decodeBase64, decodePercent } from '../text/encodings.ts';
import { gunzipLeniently } from '../text/gunzip.ts';

export type Encoding = 'base64' | 'percent';

const PERCENT_WORD = /(?<![^\s"])[^\s"%]*%[^\s"]*/g;
const PERCENT_ESCAPE = /%[0-9A-Fa-f]{2}/;
const BASE64_RUN = /(?<![\w+/-])(?=[a-z\d_+/-]*[A-Z])[\w+/-]{16}[\w+/-]*={0,2}/g;
const PROBE_LENGTH = 16;
const READABLE = /^(?:[\t\r\n -~]|[\xc2-\xf4](?:[\x80-\xbf]{1,3}|$))+$/;
/** Text compresses far less than this, and the limit keeps the work in proportion to the input. */
const GREATEST_EXPANSION = 40;

/**
 * Replaces each base64- or percent-encoded stretch whose decoded text `matters`. Compressed data that is too large to
 * look into is replaced too.
 */
export function replaceEncoded(
  text: string,
  matters: (decoded: string, encoding: Encoding) => boolean,
  replacement: (run: string) => string,
): string {
  const holds = (bytes: Uint8Array | null, encoding: Encoding = 'base64'): boolean => {
    if (!bytes) return false;
    const result = isGzip(bytes) ? gunzipLeniently(bytes, bytes.length * GREATEST_EXPANSION) : { plain: bytes };
    return result === 'too large' || matters(decodeText(result.plain), encoding);
  };
  const base64 = (run: string): string => {
    if (holds(decodeCut(run))) return replacement(run);
    // Base64 may also be one part of a path or of a name.
    return run.replace(/[^_-]+/g, (part) => {
      if (part.length < PROBE_LENGTH) return part;
      const starts = [0, part.indexOf('/') + 1, part.lastIndexOf('/') + 1];
      const start = [...new Set(starts)].find(
        (at) => part.length - at < run.length && holds(decodeCut(part.slice(at))),
      );
      return start === undefined ? part : part.slice(0, start) + replacement(part.slice(start));
    });
  };
  const percent = (word: string): string => {
    if (!PERCENT_ESCAPE.test(word)) return word;
    const header = /^.{0,80}?data:[^,]{0,60},/.exec(word)?.[0] ?? '';
    const run = word.slice(header.length);
    return PERCENT_ESCAPE.test(run) && holds(decodePercent(run), 'percent') ? header + replacement(run) : word;
  };
  return (text.includes('%') ? text.replace(PERCENT_WORD, percent) : text).replace(BASE64_RUN, base64);
}

/** A logged value may have been cut at either end. Null unless it decodes to text or to gzip. */
function decodeCut(run: string): Uint8Array | null {
  const digits = run.endsWith('=') ? run.slice(0, run.indexOf('=')) : run;
  for (let skipped = 0; skipped < 4 && digits.length - skipped >= PROBE_LENGTH - 2; skipped++) {
    if (!startsReadably(digits, skipped)) continue;
    const rest = digits.slice(skipped);
    return decodeBase64(rest.length % 4 === 1 ? rest.slice(0, -1) : rest);
  }
  return null;
}

/** Whether the first digits decode to text or are the mark of gzip. They may end within a character of UTF-8. */
function startsReadably(digits: string, start: number): boolean {
  const probe = digits.slice(start, start + PROBE_LENGTH);
  if (probe.startsWith('H4sI')) return true;
  return READABLE.test(atob(probe.replaceAll('-', '+').replaceAll('_', '/')));
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
