import { BLOCK_SIZE } from '#db/store/format.ts';

const USUAL_SIZE = 2 * BLOCK_SIZE;

/** Bytes on their way to a worker. Memory of the usual size is shared with the workers, and is used again and again. */
export class BatchBuffer {
  length = 0;
  private memory: Buffer;
  private readonly spare: Buffer[];

  constructor(spare: Buffer[]) {
    this.spare = spare;
    this.memory = spare.pop() ?? Buffer.from(new SharedArrayBuffer(USUAL_SIZE));
  }

  get bytes(): Buffer {
    return this.memory.subarray(0, this.length);
  }

  /** Memory that is not shared is given away to the worker. */
  get transfer(): ArrayBuffer[] {
    return this.memory.buffer instanceof ArrayBuffer ? [this.memory.buffer] : [];
  }

  append(chunk: Uint8Array): void {
    const needed = this.length + chunk.length;
    if (needed > this.memory.length) {
      const larger = Buffer.allocUnsafeSlow(Math.max(needed, 2 * this.length));
      larger.set(this.bytes);
      this.release();
      this.memory = larger;
    }
    // Setting shared memory goes by atomic words, several times slower than this.
    if (chunk.length > 0) this.memory.fill(chunk, this.length, needed);
    this.length = needed;
  }

  release(): void {
    if (this.memory.buffer instanceof SharedArrayBuffer) this.spare.push(this.memory);
  }
}
