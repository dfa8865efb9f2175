import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The text of a whole file: UTF-8, unless a byte-order mark says otherwise. */
export function decodeFile(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
