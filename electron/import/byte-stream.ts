import { free } from '#db/store/blocks.ts';

/** A chunk is only lent: it may be emptied or overwritten once another megabyte has been read. See `owning`. */
export type Chunks = AsyncIterable<Uint8Array>;

/** The input is cut short or corrupt. All that came before the fault has been delivered. */
export class DamageError extends Error {}

/** A stream of bytes that can be looked into before it is consumed. */
export class ByteStream implements Chunks {
  /** How many bytes have been consumed. */
  position = 0;
  private readonly source: AsyncIterator<Uint8Array>;
  private readonly pending: Uint8Array[] = [];
  private failure: { error: unknown } | null = null;

  constructor(chunks: Chunks) {
    this.source = chunks[Symbol.asyncIterator]();
  }

  /** The next chunk, or null at the end. A stream that has failed keeps failing. */
  async next(): Promise<Uint8Array | null> {
    if (this.pending.length === 0) await this.readMore();
    const chunk = this.pending.shift();
    if (!chunk && this.failure) throw this.failure.error;
    this.position += chunk?.length ?? 0;
    return chunk ?? null;
  }

  /** The next `length` bytes, or all that are left. A fault within them waits until they are consumed. */
  async peek(length: number): Promise<Buffer> {
    let size = this.pending.reduce((sum, chunk) => sum + chunk.length, 0);
    while (size < length && (await this.readMore())) size += this.pending.at(-1)?.length ?? 0;
    return Buffer.concat(this.pending, Math.min(size, length));
  }

  /** Consumes exactly `length` bytes. */
  async take(length: number): Promise<Buffer> {
    const parts: Uint8Array[] = [];
    for await (const chunk of this.limit(length)) parts.push(chunk);
    return Buffer.concat(parts);
  }

  /** Consumes `length` bytes without waiting, if they are at hand in one piece. */
  takeAtOnce(length: number): Uint8Array | null {
    const [first] = this.pending;
    if (!first || first.length <= length) return null;
    this.pending[0] = first.subarray(length);
    this.position += length;
    return first.subarray(0, length);
  }

  /** Streams exactly `length` bytes. */
  async *limit(length: number): AsyncGenerator<Uint8Array> {
    for (let left = length; left > 0;) {
      const chunk = await this.next();
      if (!chunk) throw new DamageError('it is cut short');
      this.putBack(chunk.subarray(left));
      yield chunk.subarray(0, left);
      left -= chunk.length;
    }
  }

  putBack(chunk: Uint8Array): void {
    if (chunk.length > 0) this.pending.unshift(chunk);
    this.position -= chunk.length;
  }

  async skip(length: number): Promise<void> {
    await new ByteStream(this.limit(length)).drain();
  }

  async drain(): Promise<void> {
    while (await this.next());
  }

  /** Leaving a loop over it early does not end it, so that another reader can take over. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    for (let chunk = await this.next(); chunk; chunk = await this.next()) yield chunk;
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }

  private async readMore(): Promise<boolean> {
    if (this.failure) return false;
    try {
      const result = await this.source.next();
      if (!result.done) this.pending.push(result.value);
      return !result.done;
    } catch (error) {
      this.failure = { error };
      return false;
    }
  }
}

const BYTES_LENT = 2 << 20;

/** Frees the memory of chunks that are no longer lent. */
export class Lender {
  /** The last chunk of each buffer, and how many bytes had been lent by its end. */
  private readonly loans: { chunk: Uint8Array<ArrayBuffer>; end: number }[] = [];
  private position = 0;

  /** Chunks may share a buffer only with their neighbours. */
  lend(chunk: Uint8Array<ArrayBuffer>): Uint8Array {
    const { loans } = this;
    if (loans.at(-1)?.chunk.buffer === chunk.buffer) loans.pop();
    for (; loans[0] && this.position - loans[0].end > BYTES_LENT; loans.shift()) free(loans[0].chunk);
    loans.push({ chunk, end: (this.position += chunk.length) });
    return chunk;
  }
}

/** The same bytes in chunks of their own, for a reader that keeps them or reads far ahead. */
export function owning(chunks: Chunks): ByteStream {
  async function* copies(): Chunks {
    for await (const chunk of chunks) yield Buffer.from(chunk);
  }
  return new ByteStream(copies());
}

/** Decodes a stream, without its byte-order mark. */
export async function* textOf(chunks: Chunks, encoding = 'utf-8'): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

export async function* utf8Of(texts: Iterable<string> | AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  for await (const text of texts) if (text) yield Buffer.from(text);
}
