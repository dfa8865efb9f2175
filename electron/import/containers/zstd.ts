import { constants, createZstdDecompress } from 'node:zlib';
import type { ByteStream } from '../byte-stream.ts';
import { OUTPUT_CHUNK, ZlibFeeder } from './zlib-feeder.ts';

const FRAME_MAGIC = 0xfd2fb528;
const [SKIPPABLE_MAGIC, SKIPPABLE_MASK] = [0x184d2a50, 0xfffffff0];
const RUN_LENGTH_BLOCK = 1;
/** 31 crashes Electron. */
const LARGEST_WINDOW_LOG = 30;

/** Node's decoder reads only the first frame, and may not notice a cut, so the frames are walked here. */
export async function* unzstd(input: ByteStream): AsyncGenerator<Uint8Array> {
  for (let head = await input.peek(4); head.length === 4; head = await input.peek(4)) {
    const magic = head.readUInt32LE(0);
    if (magic === FRAME_MAGIC) yield* frame(input);
    else if ((magic & SKIPPABLE_MASK) === SKIPPABLE_MAGIC) await input.skip((await input.take(8)).readUInt32LE(4));
    else return;
  }
}

async function* frame(input: ByteStream): AsyncGenerator<Uint8Array> {
  const decoder = createZstdDecompress({
    chunkSize: OUTPUT_CHUNK,
    params: { [constants.ZSTD_d_windowLogMax]: LARGEST_WINDOW_LOG },
  });
  const feeder = new ZlibFeeder(decoder);
  try {
    for await (const part of frameParts(input)) yield* feeder.feed(part);
  } finally {
    decoder.destroy();
  }
}

/** The header, each block and the checksum. A block expands to 128 KiB at most. */
async function* frameParts(input: ByteStream): AsyncGenerator<Uint8Array> {
  const start = await input.take(5);
  const descriptor = start.readUInt8(4);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  const dictionaryIdBytes = [0, 1, 2, 4][descriptor & 3] ?? 0;
  const contentSizeBytes = [Number(isSingleSegment), 2, 4, 8][descriptor >> 6] ?? 0;
  yield Buffer.concat([start, await input.take(Number(!isSingleSegment) + dictionaryIdBytes + contentSizeBytes)]);
  for (let isLast = false; !isLast;) {
    const header = await input.take(3);
    const bits = header.readUIntLE(0, 3);
    isLast = (bits & 1) === 1;
    yield Buffer.concat([header, await input.take(((bits >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : bits >> 3)]);
  }
  if (descriptor & 4) yield await input.take(4);
}
