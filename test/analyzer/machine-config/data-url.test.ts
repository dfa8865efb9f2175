import * as fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeContents } from '#analyzer/machine-config/data-url.ts';

const percent = (bytes: Uint8Array) =>
  [...bytes]
    .map((byte) =>
      /[\w+,;=]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${byte.toString(16).padStart(2, '0')}`,
    )
    .join('');

test('gives back any bytes, however they are encoded', async () => {
  const header = fc.constantFrom('', 'text/plain', 'text/plain;charset=utf-8');
  await fc.assert(
    fc.property(
      fc.uint8Array({ maxLength: 300 }),
      header,
      fc.boolean(),
      fc.boolean(),
      (bytes, type, isBase64, isZipped) => {
        const packed = isZipped ? gzipSync(bytes) : Buffer.from(bytes);
        const source = isBase64
          ? `data:${type};base64,${packed.toString('base64')}`
          : `data:${type},${percent(packed)}`;
        expect(decodeContents(source, isZipped ? 'gzip' : '')).toEqual({ state: 'decoded', bytes });
      },
    ),
  );
});

test('has an answer for any source', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom('', 'data:', 'data:,', 'data:;base64,'),
      fc.string({ unit: 'binary' }),
      fc.constantFrom('', 'gzip', 'xz'),
      (start, rest, compression) => {
        expect(['decoded', 'undecodable']).toContain(decodeContents(start + rest, compression).state);
      },
    ),
  );
});

test.each(['_REDACTED', 'data:,_REDACTED', 'data:,%3CREDACTED%3E'])('%s is withheld', (source) => {
  expect(decodeContents(source, '')).toEqual({ state: 'withheld' });
});

test.each([
  ['https://example.com/file', '', 'not a data URL'],
  ['data:;base64,!!!', '', 'not valid base64'],
  ['data:,this%20is%20plain%20text%20and%20no%20more', 'gzip', 'marked as gzip'],
  ['data:,', 'gzip', 'marked as gzip'],
  [
    `data:;base64,${gzipSync('a line of text\n'.repeat(50)).subarray(0, 25).toString('base64')}`,
    'gzip',
    'marked as gzip',
  ],
])('says why %s cannot be decoded', (source, compression, reason) => {
  expect(decodeContents(source, compression)).toEqual({
    state: 'undecodable',
    reason: expect.stringContaining(reason),
  });
});
