import { decodeStrictly, decodeText } from '../text/decode.ts';

/**
 * The text in which a paste's stored ranges count. In a text with no other character beyond ASCII, each stray byte is
 * one unit, although a decoder would take some of them together. See docs/internals/formats.md.
 */
export function storedPasteText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const hasOnlyStrays = text.includes('\ufffd') && !/[\u0080-\ufffc]/.test(text) && decodeStrictly(bytes) === null;
  return hasOnlyStrays ? decodeText(Uint8Array.from(bytes, (byte) => (byte < 0x80 ? byte : 0xff))) : text;
}
