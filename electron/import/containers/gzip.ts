import { crc32 } from '@node-rs/crc32';
import { createInflateRaw, inflateRawSync, type InflateRaw } from 'node:zlib';
import { DamageError, type ByteStream } from '../byte-stream.ts';
import { OUTPUT_CHUNK, ZlibFeeder } from './zlib-feeder.ts';

const [HAS_CRC, HAS_EXTRA, HAS_NAME, HAS_COMMENT] = [2, 4, 8, 16];
const SHORT_STREAM = 32 * 1024;
/** The decoder does not wait for its reader within a piece, which may expand 1,030 times. */
const INPUT_PIECE = 128 * 1024;

/** What zlib gives with its `info` option. */
interface Inflated {
  buffer: Buffer;
  engine: InflateRaw;
}

/** Node's own gunzip drops its buffered output on any fault, even on junk after the end, so the framing is read here. */
export async function* gunzip(input: ByteStream): AsyncGenerator<Uint8Array> {
  do {
    await skipHeader(input);
    let checksum = 0;
    for await (const chunk of inflate(input)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if ((await input.take(8)).readUInt32LE(0) !== checksum)
      throw new DamageError('its checksum is wrong, so some of its contents are corrupt');
  } while ((await input.peek(3)).equals(Buffer.of(0x1f, 0x8b, 8)));
}

async function skipHeader(input: ByteStream): Promise<void> {
  const flags = (await input.take(10)).readUInt8(3);
  if (flags & HAS_EXTRA) await input.take((await input.take(2)).readUInt16LE(0));
  for (const field of [HAS_NAME, HAS_COMMENT]) if (flags & field) while ((await input.take(1))[0] !== 0);
  if (flags & HAS_CRC) await input.take(2);
}

/** Expands one deflate stream, and leaves what follows it in the input. */
export async function* inflate(input: ByteStream): AsyncGenerator<Uint8Array> {
  const whole = inflateShort(await input.peek(SHORT_STREAM));
  if (whole) {
    await input.skip(whole.engine.bytesWritten);
    if (whole.buffer.length > 0) yield whole.buffer;
    return;
  }
  const decoder = createInflateRaw({ chunkSize: OUTPUT_CHUNK });
  const feeder = new ZlibFeeder(decoder);
  try {
    for (let chunk = await input.next(); chunk; chunk = await input.next()) {
      const [piece, before] = [chunk.subarray(0, INPUT_PIECE), decoder.bytesWritten];
      // A copy, because the chunk is only lent, and another thread reads this.
      yield* feeder.feed(Buffer.from(piece));
      const read = decoder.bytesWritten - before;
      input.putBack(chunk.subarray(read));
      if (read < piece.length) return;
    }
    if (!(await feeder.hasEnded())) throw new DamageError('it is cut short');
  } finally {
    decoder.destroy();
  }
}

/** Null if the stream goes on, expands to much, or is damaged. Most members of a zip are short, and not worth a thread. */
function inflateShort(head: Buffer): Inflated | null {
  try {
    return inflateRawSync(head, { info: true, maxOutputLength: 2 * OUTPUT_CHUNK }) as unknown as Inflated;
  } catch {
    return null;
  }
}
