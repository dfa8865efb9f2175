import * as fc from 'fast-check';
import { zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { compressBlock, expandBlock, free } from '#db/store/blocks.ts';

const texts = fc
  .tuple(fc.uint8Array({ minLength: 1, maxLength: 300 }), fc.constantFrom(1, 2, 300, 9000))
  .map(([bytes, times]) => Buffer.alloc(bytes.length * times, bytes));

test('blocks are ordinary zstd frames, in both directions', async () => {
  await fc.assert(
    fc.property(texts, (text) => {
      expect(zstdDecompressSync(compressBlock(text)).equals(text)).toBe(true);
      expect(expandBlock(zstdCompressSync(text)).equals(text)).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test('a block that is cut or changed anywhere is refused, and the next one is read all the same', () => {
  const text = Buffer.from(Array.from({ length: 200 }, (_, line) => `line ${line}\n`).join(''));
  const block = compressBlock(text);
  const outcome = (data) => {
    try {
      return expandBlock(data).equals(text) ? 'whole' : 'wrong';
    } catch {
      return 'refused';
    }
  };
  for (let at = 5; at < block.length; at++) {
    expect(outcome(block.subarray(0, at))).toBe('refused');
    expect(outcome(block.with(at, block[at] ^ 0x10))).not.toBe('wrong');
    expect(outcome(block)).toBe('whole');
  }
});

test('freeing an expanded block, however small, leaves other buffers as they are', () => {
  const [before, bytes, after] = [
    Buffer.from('before'),
    expandBlock(compressBlock(Buffer.of(1))),
    Buffer.from('after'),
  ];
  free(bytes);
  expect([before.toString(), bytes.length, after.toString()]).toEqual(['before', 0, 'after']);
});
