import { countNewlines, decodeText, NEWLINE } from '../text/decode.ts';
import type { Stretch } from './split-yaml.ts';

export interface JsonDocument extends Stretch {
  /** The objects in its `items`, or in the document itself if that is an array. */
  items: Stretch[];
  /** False if the file ends inside it. */
  closed: boolean;
}

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x22, 0x5c, 0x5b, 0x5d, 0x7b, 0x7d];

/** Finds the values in a file of one or more JSON documents by matching brackets, without parsing them. */
export function splitJson(bytes: Uint8Array, from = 0): JsonDocument[] {
  const documents: JsonDocument[] = [];
  let document: JsonDocument | undefined;
  let item: Stretch | undefined;
  let [depth, itemDepth, line] = [0, -1, 1 + countNewlines(bytes, 0, from)];
  let [stringStart, stringEnd] = [0, 0];

  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === NEWLINE) {
      line++;
    } else if (byte === QUOTE) {
      stringStart = at + 1;
      // A string cannot span lines; stopping there confines a lost quote to its line.
      for (at++; at < bytes.length && bytes[at] !== QUOTE && bytes[at + 1] !== NEWLINE; at++) {
        if (bytes[at] === BACKSLASH) at++;
      }
      stringEnd = at;
    } else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      if (depth === 0) documents.push((document = { start: at, end: bytes.length, line, items: [], closed: false }));
      if (depth === itemDepth && byte === OPEN_OBJECT) item = { start: at, end: at, line };
      const holdsItems = depth === 0 || (depth === 1 && decodeText(bytes.subarray(stringStart, stringEnd)) === 'items');
      depth++;
      if (byte === OPEN_ARRAY && holdsItems) itemDepth = depth;
    } else if ((byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) && depth > 0 && document) {
      depth--;
      if (depth === itemDepth && item) document.items.push({ ...item, end: at + 1 });
      if (depth <= itemDepth) item = undefined;
      if (depth < itemDepth) itemDepth = -1;
      if (depth === 0) Object.assign(document, { end: at + 1, closed: true });
    }
  }
  return documents;
}
