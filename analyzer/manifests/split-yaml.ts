import { decodeText } from '../text/decode.ts';
import { LineCursor } from './line-cursor.ts';

/** A stretch of a file, in bytes, and the line on which it starts. */
export interface Stretch {
  start: number;
  end: number;
  line: number;
}

/** A document or list item, with the few fields that identify it, read without parsing. */
interface YamlEntry extends Stretch {
  /** `apiVersion`, `kind`, and `metadata`'s `name`, `namespace` and `resourceVersion`, as written. */
  fields: Map<string, string>;
  /** False if anything departs from the layout that Go writes; then only a parser can be trusted. */
  regular: boolean;
}

export interface YamlDocument extends YamlEntry {
  /** The entries of a block-style `items`; null if there is none. */
  items: YamlEntry[] | null;
}

const [TAB, RETURN, SPACE, HASH, PERCENT, DASH, COLON] = [0x09, 0x0d, 0x20, 0x23, 0x25, 0x2d, 0x3a];
const TOP_KEYS = ['apiVersion', 'kind', 'metadata', 'items'];
const METADATA_FIELDS = ['name', 'namespace', 'resourceVersion'];
const ANY_DEPTH = 2 ** 30 - 1;
const LONGEST_KEY = 40;
const LONGEST_NAME = 300;

/** Follows the lines of one mapping whose keys stand in a known column. */
class MappingScanner {
  readonly entry: YamlEntry;
  readonly column: number;
  key = '';
  private lastField: string | null = null;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array, start: number, line: number, column: number) {
    this.bytes = bytes;
    this.column = column;
    this.entry = { start, end: start, line, fields: new Map(), regular: true };
  }

  /** Lines that are indented further than this change nothing. */
  get deepest(): number {
    if (this.lastField !== null) return ANY_DEPTH;
    return this.key === 'metadata' ? this.column + 2 : this.column;
  }

  /** Takes a line whose text runs from `from` to `to`, and starts in column `indent`. */
  take(indent: number, from: number, to: number): void {
    const inMetadata = this.key === 'metadata' && indent === this.column + 2;
    if (indent !== this.column && !inMetadata) {
      const continuesField = this.lastField !== null;
      if (indent < this.column || continuesField) this.entry.regular = false;
      return;
    }
    this.lastField = null;
    if (this.bytes[from] === DASH) return;
    const colon = this.colonIn(from, to);
    if (colon === -1) {
      this.entry.regular = false;
      return;
    }
    const key = this.oneOf(inMetadata ? METADATA_FIELDS : TOP_KEYS, from, colon);
    if (!inMetadata) this.key = key;
    if (key !== '' && key !== 'metadata' && key !== 'items') {
      this.entry.fields.set(key, this.textAt(colon + 1, to));
      this.lastField = key;
    }
  }

  private colonIn(from: number, to: number): number {
    for (let at = from; at < to && at < from + LONGEST_KEY; at++) {
      if (this.bytes[at] === COLON && (at + 1 === to || this.bytes[at + 1] === SPACE)) return at;
    }
    return -1;
  }

  /** Compares bytes, because making a string of every key would take most of the time. */
  private oneOf(keys: string[], from: number, to: number): string {
    for (const key of keys) {
      if (key.length !== to - from) continue;
      let at = from;
      while (at < to && this.bytes[at] === key.charCodeAt(at - from)) at++;
      if (at === to) return key;
    }
    return '';
  }

  private textAt(from: number, to: number): string {
    const bytes = this.bytes.subarray(from, to);
    let allBits = 0;
    for (let at = 0; at < bytes.length; at++) allBits |= bytes[at] ?? 0;
    const isShortAscii = allBits < 0x80 && bytes.length < LONGEST_NAME;
    return (isShortAscii ? String.fromCharCode.apply(null, bytes as unknown as number[]) : decodeText(bytes)).trim();
  }
}

class DocumentScanner {
  private readonly top: MappingScanner;
  private readonly bytes: Uint8Array;
  private items: YamlEntry[] | null = null;
  private item: MappingScanner | null = null;
  private dashColumn = -1;

  constructor(bytes: Uint8Array, start: number, line: number, column: number) {
    this.bytes = bytes;
    this.top = new MappingScanner(bytes, start, line, column);
  }

  get deepest(): number {
    return this.item?.deepest ?? (this.top.key === 'items' ? ANY_DEPTH : this.top.deepest);
  }

  take(lineStart: number, from: number, to: number, line: number): void {
    const indent = from - lineStart;
    if (this.bytes[from] === TAB && indent <= (this.item ?? this.top).column) {
      (this.item ?? this.top).entry.regular = false;
      return;
    }
    const startsItem = this.top.key === 'items' && this.bytes[from] === DASH && this.bytes[from + 1] === SPACE;
    if (startsItem && (this.dashColumn === -1 || indent === this.dashColumn)) {
      this.endItem(lineStart);
      this.dashColumn = indent;
      this.item = new MappingScanner(this.bytes, lineStart, line, indent + 2);
      (this.items ??= []).push(this.item.entry);
      this.item.take(indent + 2, from + 2, to);
    } else if (this.item && indent > this.top.column) {
      this.item.take(indent, from, to);
    } else {
      this.endItem(lineStart);
      this.top.take(indent, from, to);
    }
  }

  finish(end: number): YamlDocument {
    this.endItem(end);
    return { ...this.top.entry, end, items: this.items };
  }

  private endItem(end: number): void {
    if (this.item) this.item.entry.end = end;
    this.item = null;
  }
}

/**
 * Cuts YAML into documents, and lists into items, by indentation alone. This is many times faster than parsing,
 * and confines a syntax error to the item that holds it.
 */
export function splitYaml(input: Uint8Array, from = 0): YamlDocument[] {
  // A plain array is cut faster than a Buffer.
  const bytes = new Uint8Array(input.buffer, input.byteOffset, input.length);
  const documents: YamlDocument[] = [];
  const lines = new LineCursor(bytes, from);
  let document: DocumentScanner | null = null;
  while (lines.next(document?.deepest ?? ANY_DEPTH)) {
    const { start, text, number } = lines;
    const end = bytes[lines.end - 1] === RETURN ? lines.end - 1 : lines.end;
    if (text === start && isSeparator(bytes, start, end)) {
      if (document) documents.push(document.finish(start));
      document = null;
    } else if (text < end && bytes[text] !== HASH && (document || bytes[start] !== PERCENT)) {
      document ??= new DocumentScanner(bytes, start, number, text - start);
      document.take(start, text, end, number);
    }
  }
  if (document) documents.push(document.finish(bytes.length));
  return documents;
}

/** A document marker, or the prompt or fence that comes along when YAML is copied from a terminal or a ticket. */
const SEPARATOR =
  /^(?:(?:---|\.\.\.)\s*(?:\s#.*)?$|```|~~~|\{(?:code|noformat)[:}]|(?:\[[^\]]*@[^\]]*\] ?[$#]|[\w.@:~/-]*\$|[\w.-]+@\S*#)(?: |$))/;

function isSeparator(bytes: Uint8Array, start: number, end: number): boolean {
  const isListItem = bytes[start] === DASH && bytes[start + 1] === SPACE;
  return !isListItem && SEPARATOR.test(decodeText(bytes.subarray(start, Math.min(end, start + 200))));
}
