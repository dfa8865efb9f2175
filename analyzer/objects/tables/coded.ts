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

  add(value: T): void {
    const key = typeof value === 'object' ? JSON.stringify(value) : value;
    let code = this.known.get(key);
    if (code === undefined) {
      // A copy, because a parsed string keeps the whole text that it was cut from in memory.
      const kept = structuredClone(value);
      code = this.coded.values.push(kept) - 1;
      this.known.set(typeof value === 'object' ? key : kept, code);
    }
    this.coded.codes.push(code);
  }
}

export function valueOf<T>({ values, codes }: Coded<T>, row: number): T {
  return values[codes[row] ?? 0] as T;
}

/** Applies `compute` to each distinct value, and gives a way to look the result up by row. */
export function byRow<T, Result>({ values, codes }: Coded<T>, compute: (value: T) => Result): (row: number) => Result {
  const results = values.map((value) => compute(value));
  return (row) => results[codes[row] ?? 0] as Result;
}
