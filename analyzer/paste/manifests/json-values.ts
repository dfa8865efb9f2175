import type { TextRange } from '../../text/range.ts';
import type { Line } from '../lines.ts';
import { MAX_DEPTH, Stated, type Tree } from '../tree.ts';
import { closingQuote } from './yaml-entries.ts';

export interface JsonValue extends TextRange {
  tree: Tree;
  /** False if it was cut off, or has parts left out. */
  isIntact: boolean;
}

interface Container {
  start: number;
  isList: boolean;
  members: [string, Tree][];
  key: string | null;
  isIntact: boolean;
}

const TOKEN = /[{}[\]:,"]|(?:\.{2,}|…|[(<]\.{3}[)>]|<snip>)|-?\d[\d.eE+-]*|true|false|null|\S/g;

/** Reads JSON line by line, and keeps what it has when the text breaks off or turns into something else. */
export class JsonReader {
  readonly values: JsonValue[] = [];
  /** Where each object stands, for the items of a list. */
  readonly places = new Map<Tree, JsonValue>();
  private readonly open: Container[] = [];
  private end = 0;

  /** False if the line is not JSON; what stands before its first foreign word is kept. */
  take(line: Line): boolean {
    const { text } = line;
    if (this.open.length === 0 && !/^[{[]/.test(text)) return false;
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      const [token] = match;
      const start = line.start + match.index;
      const top = this.open.at(-1);
      if (token === '{' || token === '[') {
        if (this.open.length >= MAX_DEPTH) return false;
        this.open.push({ start, isList: token === '[', members: [], key: null, isIntact: true });
      } else if (!top) {
        if (token !== ',') return false;
      } else if (token === '"') {
        const close = closingQuote(text, '"', match.index + 1);
        TOKEN.lastIndex = close === -1 ? text.length : close + 1;
        top.isIntact &&= close !== -1;
        const value = unquoted(text.slice(match.index + 1, close === -1 ? undefined : close));
        if (!top.isList && top.key === null) top.key = value;
        else this.add(new Stated(value, { start, end: line.start + TOKEN.lastIndex }));
      } else if (token === '}' || token === ']') {
        this.end = start + 1;
        this.close();
      } else if (/^(?:\.\.|…|[(<].)/.test(token)) {
        top.isIntact = false;
        top.key = null;
      } else if (/^(?:-?\d|true|false|null)/.test(token)) {
        if (!top.isList && top.key === null) return false;
        this.add(new Stated(literal(token), { start, end: start + token.length }));
      } else if (token !== ':' && token !== ',') return false;
      this.end = line.start + TOKEN.lastIndex;
    }
    return true;
  }

  finish(): void {
    for (let top = this.open.at(-1); top; top = this.open.at(-1)) {
      top.isIntact = false;
      this.close();
    }
  }

  private add(tree: Tree): void {
    const top = this.open.at(-1);
    if (!top) return;
    if (top.isList || top.key !== null) top.members.push([top.key ?? '', tree]);
    top.key = null;
  }

  private close(): void {
    const closed = this.open.pop();
    if (!closed) return;
    const { start, isList, members, isIntact } = closed;
    const tree = isList ? members.map(([, item]) => item) : Object.fromEntries(members);
    const value = { tree, start, end: this.end, isIntact };
    const parent = this.open.at(-1);
    if (this.open.length <= 2) this.places.set(tree, value);
    if (!parent) this.values.push(value);
    else parent.isIntact &&= isIntact;
    if (isIntact || members.length > 0) this.add(tree);
    else if (parent) parent.key = null;
  }
}

function unquoted(source: string): string {
  try {
    return source.includes('\\') ? String(JSON.parse(`"${source}"`)) : source;
  } catch {
    return source;
  }
}

/** Integers that a double would round stay text. */
function literal(token: string): string | number | boolean | null {
  if (/^[tfn]/.test(token)) return token === 'null' ? null : token === 'true';
  return Math.abs(Number(token)) <= Number.MAX_SAFE_INTEGER ? Number(token) : token;
}
