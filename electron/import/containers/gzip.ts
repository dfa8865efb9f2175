import { crc32, createInflateRaw } from 'node:zlib';
import { DamageError, type ByteStream } from '../byte-stream.ts';
import { OUTPUT_CHUNK, ZlibFeeder } from './zlib-feeder.ts';

const [HAS_CRC, HAS_EXTRA, HAS_NAME, HAS_COMMENT] = [2, 4, 8, 16];
/** Deflate expands a thousandfold at most, which bounds what one step can produce. */
const STEP = 128 * 1024;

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
  const inflater = createInflateRaw({ chunkSize: OUTPUT_CHUNK });
  const feeder = new ZlibFeeder(inflater);

  /** Resolves to whether the deflate stream has ended, or to the reason why it cannot go on. */
  const step = async (): Promise<boolean | { error: unknown }> => {
    const chunk = await input.next();
    const before = inflater.bytesWritten;
    if (!chunk) {
      // Only a stream that has ended refuses one more byte.
      const hasEnded = !(await feeder.feed(Buffer.of(0))) && inflater.bytesWritten === before;
      feeder.takeOutput();
      return hasEnded || { error: new DamageError('it is cut short') };
    }
    const fault = await feeder.feed(chunk.subarray(0, STEP));
    if (fault) return { error: fault };
    const used = inflater.bytesWritten - before;
    input.putBack(chunk.subarray(used));
    return used < Math.min(STEP, chunk.length);
  };
  const startStep = (): ReturnType<typeof step> => step().catch((error: unknown) => ({ error }));

  let running = startStep();
  try {
    for (;;) {
      const outcome = await running;
      const ready = feeder.takeOutput();
      // The next step inflates in the background while this one's output is consumed.
      if (outcome === false) running = startStep();
      yield* ready;
      if (outcome === true) return;
      if (outcome !== false) throw outcome.error;
    }
  } finally {
    await running;
    inflater.destroy();
  }
}
