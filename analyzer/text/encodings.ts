import { encodeText } from './decode.ts';

/** Accepts the standard and the URL-safe alphabet. Null if the text is not base64. */
export function decodeBase64(text: string): Uint8Array | null {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  } catch {
    return null;
  }
}

/** Decodes to bytes, since the result need not be UTF-8. `+` stays a plus, and so does a `%` that starts no escape. */
export function decodePercent(text: string): Uint8Array {
  const bytes = encodeText(text);
  let length = 0;
  for (let i = 0; i < bytes.length; i++) {
    const escaped = bytes[i] === 0x25 ? hexValue(bytes[i + 1]) * 16 + hexValue(bytes[i + 2]) : NaN;
    if (Number.isNaN(escaped)) {
      bytes[length++] = bytes[i] ?? 0;
    } else {
      bytes[length++] = escaped;
      i += 2;
    }
  }
  return bytes.subarray(0, length);
}

function hexValue(byte = 0): number {
  return parseInt(String.fromCharCode(byte), 16);
}
