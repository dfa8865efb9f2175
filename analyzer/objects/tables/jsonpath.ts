import { isObject, valueAt } from '../../text/json.ts';

/** Paths in kubectl's dialect of JSONPath. They are interpreted, never evaluated as code. */

export type JsonPath = Step[];
type Step = (value: unknown) => unknown[];

const NAME = /^(?:\\.|[^\s.[\]{}(),=!<>'"\\])+/;
const QUOTED = /^(?:'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)")/;
const SLICE = /^(-?\d+)?:(-?\d+)?(?::([1-9]\d*))?/;
const DEEPEST_FILTER = 20;

export function parseJsonPath(text: string): JsonPath {
  const parser = new PathParser(text);
  const path = parser.path();
  parser.finish();
  return path;
}

/** `--sort-by` and custom columns also take a path without its braces or its first dot. */
export function parseRelaxedPath(text: string): JsonPath {
  const bare = text.trim().replace(/^\{(.*)\}$/s, '$1');
  return parseJsonPath(/^[.[$@]/.test(bare) ? bare : `.${bare}`);
}

/** Every value that the path leads to. A field that is absent leads to none. */
export function follow(path: JsonPath, root: unknown): unknown[] {
  return path.reduce<unknown[]>((values, step) => values.flatMap(step), [root]);
}

export function formatValue(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

class PathParser {
  private readonly text: string;
  private rest: string;
  private depth = 0;

  constructor(text: string) {
    this.text = text;
    this.rest = text.trim();
  }

  path(): JsonPath {
    const steps: Step[] = [];
    this.take(/^[$@]/);
    for (;;) {
      if (this.take(/^\.(?=\.)/)) steps.push(descendants);
      else if (this.take(/^\.\*/)) steps.push(children);
      else if (this.take(/^\./)) {
        const name = this.take(NAME)?.[0];
        if (name) steps.push(field(unescaped(name)));
      } else if (this.take(/^\[\s*/)) {
        steps.push(this.subscript());
        this.expect(/^\s*\]/, '"]"');
      } else return steps;
    }
  }

  finish(): void {
    this.expect(/^$/, '"." or "["');
  }

  private subscript(): Step {
    if (this.take(/^\?\s*\(\s*/)) return this.filter();
    const choices = [this.choice()];
    while (this.take(/^\s*,\s*/)) choices.push(this.choice());
    return (value) => choices.flatMap((choice) => choice(value));
  }

  private choice(): Step {
    if (this.take(/^\*/)) return children;
    const quoted = this.quoted();
    if (quoted !== null) {
      // kubectl reads dots in a quoted name as steps, as in ['metadata.name'].
      const steps = quoted.split(/(?<!\\)\./).map((name) => field(unescaped(name)));
      const whole = field(unescaped(quoted));
      return (value) => (whole(value).length > 0 ? whole(value) : follow(steps, value));
    }
    const slice = this.take(SLICE);
    if (slice) {
      const [start, end, stride = 1] = slice.slice(1).map((part) => (part ? Number(part) : undefined));
      return (value) =>
        itemsOf(value)
          .slice(start, end)
          .filter((_, position) => position % stride === 0);
    }
    const position = Number(this.expect(/^-?\d+/, 'an index, a quoted name, "*" or "?("')[0]);
    return (value) => present(itemsOf(value).at(position));
  }

  private filter(): Step {
    if (++this.depth > DEEPEST_FILTER) throw new Error(`"${this.text}" nests too many filters`);
    const left = this.operand();
    const operator = this.take(/^\s*([=!]=|[<>]=?)\s*/)?.[1];
    const right = operator ? this.operand() : undefined;
    this.expect(/^\s*\)/, '")" or a comparison');
    this.depth--;
    return (value) =>
      itemsOf(value).filter((item) => {
        const [a, b] = [left(item)[0], right?.(item)[0]];
        return a !== undefined && (!operator || (b !== undefined && compares(a, operator, b)));
      });
  }

  private operand(): Step {
    const quoted = this.quoted();
    if (quoted !== null) return () => [unescaped(quoted)];
    const literal = this.take(/^(?:true|false|null|-?\d+(?:\.\d+)?)/)?.[0];
    if (literal) return () => [/\d/.test(literal) ? Number(literal) : (JSON.parse(literal) as unknown)];
    this.expect(/^(?=[@.])/, '"@", a number or a quoted text');
    const path = this.path();
    return (value) => follow(path, value);
  }

  private quoted(): string | null {
    const match = this.take(QUOTED);
    return match && (match[1] ?? match[2] ?? '');
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }

  private expect(pattern: RegExp, wanted: string): RegExpExecArray {
    const match = this.take(pattern);
    if (match) return match;
    const place = this.rest ? `before "${this.rest}"` : 'at its end';
    throw new Error(`"${this.text}" is not a JSONPath: it needs ${wanted} ${place}`);
  }
}

function compares(a: unknown, operator: string, b: unknown): boolean {
  if (operator === '==' || operator === '!=') return (a === b) === (operator === '==');
  if (typeof a !== typeof b || (typeof a !== 'number' && typeof a !== 'string')) return false;
  return a === b ? operator.endsWith('=') : a < (b as typeof a) === operator.startsWith('<');
}

function field(name: string): Step {
  return (value) => (isObject(value) ? present(valueAt(value, name)) : []);
}

function children(value: unknown): unknown[] {
  return isObject(value) ? Object.values(value) : itemsOf(value);
}

function descendants(value: unknown): unknown[] {
  return [value, ...children(value).flatMap(descendants)];
}

function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function present(value: unknown): unknown[] {
  return value === undefined ? [] : [value];
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, '$1');
}
