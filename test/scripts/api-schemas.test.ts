import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { writeSchemas } from '../../scripts/bundle/api-schemas.js';
import { writeFolder } from '../support/files.ts';

const LEVELS = "export const LEVELS = ['info', 'error'] as const;";
const folder = writeFolder({
  'levels.ts': `${LEVELS}\nexport const UNRELATED = 1;`,
  'api.ts': `
    import type { LEVELS } from './levels.ts';
    interface Tree { name: string; children?: Tree[] }
    export interface Api {
      level(level: (typeof LEVELS)[number]): void;
      tree(tree: Tree): void;
      optional(limit?: number): void;
      pair(pair: [string, number?]): void;
      counts(counts: Record<string, number>): void;
      bytes(bytes: Uint8Array | null): void;
      names(names: Set<string>): void;
      callback(callback: () => void): void;
    }`,
});
const { code, basis } = writeSchemas(`${folder}/api.ts`);
const parametersOf = new Function('z', code.replace(/^import.*/, '').replace('export const parametersOf =', 'return'))(
  z,
);

test.each([
  ['level', ['info', 'error'], ['debug', undefined]],
  ['tree', [{ name: 'a', children: [{ name: 'b' }] }], [{ name: 'a', children: [{}] }, null]],
  ['optional', [undefined, 3, Infinity], [null, '3']],
  ['pair', [['a'], ['a', 1]], [[1], ['a', 1, 2]]],
  ['counts', [{}, { a: 1 }], [{ a: '1' }, 5]],
  ['bytes', [null, new Uint8Array(1)], [[0], undefined]],
  ['names', [new Set(['a'])], [new Set([1]), ['a']]],
  ['callback', [], [{}]],
])('the check on %s admits just what its type does', (call, good, bad) => {
  const [schema] = parametersOf.get(call)();
  const admitted = [...good, ...bad].filter((value) => schema.safeParse(value).success);
  expect(admitted).toEqual(good);
});

test('the checks depend on the statements behind the parameters, and on no others', () => {
  expect(basis.filter(([file]) => file.endsWith('levels.ts')).map(([, text]) => text)).toEqual([LEVELS]);
});
