import { detached } from '../../text/decode.ts';

/**
 * One value for each row, with each distinct value kept once. Most repeat, so this is small to store, and a filter or
 * sort looks at each distinct value only once.
 */
export interface Coded<T> {
  values: T[];
  codes: number[];
}

export class Coder<T> {
  readonly coded: Coded<T> = { values: [], codes: [] };
  private readonly known = new Map<unknown, number>();
  private lastKey: unknown;

  /** For names, which hardly ever repeat, and so are not worth looking up. */
  append(value: T): void {
    this.coded.codes.push(this.coded.values.push(value) - 1);
  }

  add(value: T): void {
    const key = keyOf(value);
    let code = key === this.lastKey ? this.coded.codes.at(-1) : this.known.get(key);
    this.lastKey = key;
    if (code === undefined) {
      const kept =
        typeof value === 'string' ? (detached(value) as T) : typeof value === 'object' ? structuredClone(value) : value;
      code = this.coded.values.push(kept) - 1;
      this.known.set(typeof value === 'object' ? key : kept, code);
    }
    this.coded.codes.push(code);
  }
}

/** The rows of each, one after another. */
export function joinCoded<T>(parts: Coded<T>[], areNames = false): Coded<T> {
  const known = new Map<unknown, number>();
  const values: T[] = [];
  const codeOf = (value: T): number => {
    if (areNames) return values.push(value) - 1;
    const key = keyOf(value);
    if (!known.has(key)) known.set(key, values.push(value) - 1);
    return known.get(key) ?? 0;
  };
  const recoded = parts.map((part) => {
    const codes = part.values.map(codeOf);
    return part.codes.map((code) => codes[code] ?? 0);
  });
  return { values, codes: new Array<number>().concat(...recoded) };
}

function keyOf(value: unknown): unknown {
  return typeof value === 'object' ? JSON.stringify(value) : value;
}

export function valueOf<T>({ values, codes }: Coded<T>, row: number): T {
  return values[codes[row] ?? 0] as T;
}

/** Applies `compute` to each distinct value, and gives a way to look the result up by row. */
export function byRow<T, Result>({ values, codes }: Coded<T>, compute: (value: T) => Result): (row: number) => Result {
  const results = values.map((value) => compute(value));
  return (row) => results[codes[row] ?? 0] as Result;
}
