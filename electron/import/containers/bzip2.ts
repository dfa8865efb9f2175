// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every project that reaches this file needs these types
/// <reference path="./unbzip2-stream.d.ts" />
import { setImmediate } from 'node:timers/promises';
import bitIterator from 'unbzip2-stream/lib/bit_iterator.js';
import bzip2 from 'unbzip2-stream/lib/bzip2.js';
import { DamageError, type ByteStream } from '../byte-stream.ts';

/** More than any one block takes. */
const READ_AHEAD = 1_000_000;
const BLOCK_UNIT = 100_000;

/** Decodes block by block. The library's own stream decodes a megabyte at once, which can expand without bound. */
export async function* bunzip2(input: ByteStream): AsyncGenerator<Uint8Array> {
  const queue: Uint8Array[] = [];
  let queued = 0;
  let inputFault: { error: unknown } | undefined;
  const readAhead = async (used: number): Promise<void> => {
    while (queued - used < READ_AHEAD && !inputFault) {
      const chunk = await input.next().catch((error: unknown) => void (inputFault = { error }));
      if (!chunk) return;
      if (chunk.length > 0) queue.push(chunk);
      queued += chunk.length;
    }
  };

  await readAhead(0);
  const bits = bitIterator(() => {
    const chunk = queue.shift();
    if (!chunk) throw inputFault?.error ?? new DamageError('it is cut short');
    return chunk;
  });
  const decoding = <T>(step: () => T): T => {
    try {
      return step();
    } catch (error) {
      throw error instanceof DamageError || error === inputFault?.error ? error : new DamageError('it is corrupt');
    }
  };

  for (let streams = 0; bits.bytesRead < queued; streams++) {
    let blockSize: number;
    try {
      blockSize = decoding(() => bzip2.header(bits)) * BLOCK_UNIT;
    } catch (error) {
      // What follows a complete stream and is not another one is junk, which costs nothing.
      if (streams === 0) throw error;
      break;
    }
    for (let checksum: number | null = 0; checksum !== null;) {
      const output = new ByteSink(blockSize);
      const before: number = checksum;
      checksum = decoding(() => bzip2.decompress(bits, output.push, new Int32Array(blockSize), blockSize, before));
      yield output.bytes();
      await setImmediate();
      await readAhead(bits.bytesRead);
    }
  }
  if (inputFault) throw inputFault.error;
}

class ByteSink {
  private buffer: Buffer;
  private length = 0;

  constructor(capacity: number) {
    this.buffer = Buffer.allocUnsafe(capacity);
  }

  readonly push = (byte: number): void => {
    if (this.length === this.buffer.length) this.buffer = Buffer.concat([this.buffer], this.length * 2);
    this.buffer[this.length++] = byte;
  };

  bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }
}
