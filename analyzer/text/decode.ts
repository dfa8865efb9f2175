const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const lenientUtf8 = new TextDecoder('utf-8');
const encoder = new TextEncoder();

export const NEWLINE = 0x0a;

/** For stored text, which is UTF-8, or any piece of it. A stray byte becomes U+FFFD. For a whole file, see decode-file.ts. */
export function decodeText(bytes: Uint8Array): string {
  return lenientUtf8.decode(bytes);
}

/** The text, or null if the bytes are not valid UTF-8. */
export function decodeStrictly(bytes: Uint8Array): string | null {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return null;
  }
}

/** A copy to keep, because a string holds on to the whole text that it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

export function encodeText(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Looks at four bytes at a time, which is several times faster than a search for each line break. */
export function countNewlines(bytes: Uint8Array, start = 0, end = bytes.length): number {
  const wordStart = Math.min(end, start + (-(bytes.byteOffset + start) & 3));
  const wordCount = Math.max(0, end - wordStart) >>> 2;
  let count =
    wordCount > 0 ? newlinesInWords(new Int32Array(bytes.buffer, bytes.byteOffset + wordStart, wordCount)) : 0;
  for (let at = start; at < wordStart; at++) if (bytes[at] === NEWLINE) count++;
  for (let at = wordStart + 4 * wordCount; at < end; at++) if (bytes[at] === NEWLINE) count++;
  return count;
}

function newlinesInWords(words: Int32Array): number {
  let others = 0;
  for (let at = 0; at < words.length;) {
    // Each byte of this counts the bytes in its place that are no line break, and so must stay under 256.
    let lanes = 0;
    for (const end = Math.min(at + 255, words.length); at < end; at++) {
      const differing = (words[at] ?? 0) ^ 0x0a0a0a0a;
      lanes = (lanes + (((((differing & 0x7f7f7f7f) + 0x7f7f7f7f) | differing) >>> 7) & 0x01010101)) | 0;
    }
    others += (lanes & 0xff) + ((lanes >>> 8) & 0xff) + ((lanes >>> 16) & 0xff) + (lanes >>> 24);
  }
  return 4 * words.length - others;
}

/** A final line break ends the last line; it does not begin another. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
