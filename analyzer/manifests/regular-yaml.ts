import { detached } from '../text/decode.ts';
import type { JsonObject } from '../text/json.ts';
import { closingQuote, folded, IRREGULAR, unquote } from './regular-scalars.ts';

const [NEWLINE, SPACE, DOUBLE_QUOTE, QUOTE, DASH, COLON, BAR] = [0x0a, 0x20, 0x22, 0x27, 0x2d, 0x3a, 0x7c];
const MAX_DEPTH = 100;
/** Tabs, carriage returns, and all else that YAML treats specially or forbids. */
const UNUSUAL = /[^\n -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const NOT_PLAIN = /^(?:[\s,[\]{}#&*!|>'"%@`]|[-?:](?: |$)|---|\.\.\.|<<$|$)| #|: |[: ]$/;

/** Half of what an API server writes, and seldom read. */
const BULKY_FIELD = 'managedFields';

interface RegularOptions {
  /** Gives the value of a scalar without quotes. */
  typed: (source: string) => unknown;
  /** If set, it parses the text of `managedFields`, once somebody reads that field. */
  later?: (text: string) => unknown;
}

/**
 * Parses YAML in the layout that Go writes. Undefined if anything in the text is out of the ordinary.
 * It takes 0.34 s for the 13,000 objects of a real gather, where js-yaml takes 0.86 s (`npm run bench -- parsers`).
 */
export function parseRegularYaml(text: string, options: RegularOptions): unknown {
  if (!text.endsWith('\n') || UNUSUAL.test(text)) return undefined;
  try {
    return new Reader(text, options).document();
  } catch (error) {
    if (error === IRREGULAR) return undefined;
    throw error;
  }
}

/** Objects repeat their keys, which then need no second check. */
const knownKeys = new Map<string, string>();
const KEYS_KEPT = 10_000;
/** By the column of their dashes. */
const LISTS: RegExp[] = [];

class Reader {
  private readonly text: string;
  private readonly typed: RegularOptions['typed'];
  private readonly later: RegularOptions['later'];
  private at = 0;
  /** Of the line that is being read; -1 at the end. */
  private indent = 0;

  constructor(text: string, { typed, later }: RegularOptions) {
    this.text = text;
    this.typed = typed;
    this.later = later;
  }

  document(): unknown {
    this.goToLine(0);
    if (this.indent === -1) throw IRREGULAR;
    const value = this.collection(this.indent, 0);
    if (this.indent !== -1) throw IRREGULAR;
    return value;
  }

  /** Moves to the text of the first line from `start` on that has any. */
  private goToLine(start: number): void {
    const { text } = this;
    let at = start;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NEWLINE) start = at + 1;
      else if (code !== SPACE) break;
    }
    this.at = at;
    this.indent = at < text.length ? at - start : -1;
  }

  private isAtItem(): boolean {
    return this.text.charCodeAt(this.at) === DASH && this.text.charCodeAt(this.at + 1) === SPACE;
  }

  private collection(column: number, depth: number): unknown {
    if (depth > MAX_DEPTH) throw IRREGULAR;
    return this.isAtItem() ? this.sequence(column, depth) : this.mapping(column, depth);
  }

  private sequence(column: number, depth: number): unknown[] {
    const items: unknown[] = [];
    do {
      this.at += 2;
      const isCollection = this.isAtItem() || this.keyEnd() !== -1;
      items.push(isCollection ? this.collection(column + 2, depth + 1) : this.scalar(column));
    } while (this.indent === column && this.isAtItem());
    if (this.indent > column) throw IRREGULAR;
    return items;
  }

  private mapping(column: number, depth: number): JsonObject {
    const object: JsonObject = {};
    do {
      const colon = this.keyEnd();
      if (colon === -1) throw IRREGULAR;
      const key = this.key(this.text.slice(this.at, colon));
      if (this.text.charCodeAt(colon + 1) === SPACE) {
        this.at = colon + 2;
        object[key] = this.scalar(column);
      } else if (key !== BULKY_FIELD || !this.putOff(object, colon + 2, column)) {
        this.goToLine(colon + 2);
        const hasValue = this.indent > column || (this.indent === column && this.isAtItem());
        object[key] = hasValue ? this.collection(this.indent, depth + 1) : null;
      }
    } while (this.indent === column);
    if (this.indent > column) throw IRREGULAR;
    return object;
  }

  /** Passes over the list that begins at `start`, if that is plainly what it is, and leaves it to be parsed on need. */
  private putOff(object: JsonObject, start: number, column: number): boolean {
    const { text, later } = this;
    const list = (LISTS[column] ??= new RegExp(
      ` {${column}}- .*\\n(?: {${column}}[- ] .*\\n)*(?! *\\n| {${column}}[- ] )`,
      'y',
    ));
    list.lastIndex = start;
    if (!later || !list.test(text)) return false;
    const source = text.slice(start, list.lastIndex);
    let value: unknown;
    Object.defineProperty(object, BULKY_FIELD, {
      enumerable: true,
      configurable: true,
      get: () => (value === undefined ? (value = later(source)) : value),
      set: (given: unknown) => void (value = given),
    });
    this.goToLine(list.lastIndex);
    return true;
  }

  /** The position of the colon after the key that starts here, or -1 if no key does. */
  private keyEnd(): number {
    const { text } = this;
    const first = text.charCodeAt(this.at);
    const isQuoted = first === QUOTE || first === DOUBLE_QUOTE;
    for (let at = isQuoted ? closingQuote(text, this.at) + 1 : this.at; ; at++) {
      const code = text.charCodeAt(at);
      if (code === COLON && text.charCodeAt(at + 1) <= SPACE) return at;
      if (code === NEWLINE || isQuoted) return -1;
    }
  }

  private key(source: string): string {
    const known = knownKeys.get(source);
    if (known !== undefined) return known;
    const quote = source.charAt(0);
    const isQuoted = quote === '"' || quote === "'";
    const isSound = isQuoted ? !source.includes('\n') : !NOT_PLAIN.test(source) && this.typed(source) === source;
    const key = isQuoted ? unquote(source.slice(1, -1), quote, 0) : source;
    if (!isSound || key === '__proto__' || source.length > 1000) throw IRREGULAR;
    if (knownKeys.size >= KEYS_KEPT) knownKeys.clear();
    knownKeys.set(detached(source), detached(key));
    return key;
  }

  /** Reads a value that is no block collection, and moves past it. */
  private scalar(parent: number): unknown {
    const { text, at } = this;
    const first = text.charCodeAt(at);
    if (first === QUOTE || first === DOUBLE_QUOTE) {
      const end = closingQuote(text, at);
      if (text.charCodeAt(end + 1) !== NEWLINE) throw IRREGULAR;
      this.goToLine(end + 2);
      return unquote(text.slice(at + 1, end), text.charAt(at), parent);
    }
    let end = text.indexOf('\n', at);
    let value = text.slice(at, end);
    this.goToLine(end + 1);
    if (first === BAR) return this.literal(value, end + 1, parent);
    if (value === '{}') return {};
    if (value === '[]') return [];
    if (NOT_PLAIN.test(value)) throw IRREGULAR;
    if (this.indent <= parent) return this.typed(value);
    while (this.indent > parent) {
      if (/[ :]/.test(text.charAt(end - 1)) || text[this.at] === '#') throw IRREGULAR;
      value += folded(text.slice(end, this.at));
      end = text.indexOf('\n', this.at);
      value += text.slice(this.at, end);
      this.goToLine(end + 1);
    }
    if (NOT_PLAIN.test(value)) throw IRREGULAR;
    return value;
  }

  private literal(header: string, start: number, parent: number): string {
    const { text, indent } = this;
    if (!/^\|[-+]?$/.test(header) || indent <= parent || this.at !== start + indent) throw IRREGULAR;
    const margin = ' '.repeat(indent);
    const lines: string[] = [];
    let at = start;
    while (text.startsWith(margin, at) || text.charCodeAt(at) === NEWLINE) {
      const end = text.indexOf('\n', at);
      lines.push(text.slice(Math.min(at + indent, end), end));
      at = end + 1;
    }
    this.goToLine(at);
    // A short line of spaces would belong to the text.
    if (this.at - Math.max(0, this.indent) !== at) throw IRREGULAR;
    if (header !== '|+') while (lines.at(-1) === '') lines.pop();
    return lines.join('\n') + (header === '|-' ? '' : '\n');
  }
}
