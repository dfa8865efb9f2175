const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const lenientUtf8 = new TextDecoder('utf-8');
const latin1 = new TextDecoder('latin1');
const encoder = new TextEncoder();

export const NEWLINE = 0x0a;

/** Decodes UTF-8, or Latin-1 where the bytes are plainly not UTF-8. Drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = lenientUtf8.decode(bytes);
  if (!text.includes('\ufffd')) return text;
  const hasValidMultibyte = /[\u0080-\ufffc]/.test(text);
  return hasValidMultibyte || decodeStrictly(bytes) !== null ? text : latin1.decode(bytes);
}

/** The text, or null if the bytes are not valid UTF-8. */
export function decodeStrictly(bytes: Uint8Array): string | null {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return null;
  }
}

export function encodeText(text: string): Uint8Array {
  return encoder.encode(text);
}

export function countNewlines(bytes: Uint8Array, start = 0, end = bytes.length): number {
  const range = bytes.subarray(start, end);
  let count = 0;
  for (let at = range.indexOf(NEWLINE); at !== -1; at = range.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

/** A final line break ends the last line; it does not begin another. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
