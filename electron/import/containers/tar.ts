import { DamageError, type ByteStream, type Chunks } from '../byte-stream.ts';
import type { Member } from './member.ts';
import { readExtension, readHeader, RECORD, type TarHeader } from './tar-header.ts';

const LARGEST_EXTENSION = 1 << 20;
const EXTENSIONS = 'LKxX';
const [FILES, HARD_LINK, FOLDER, SPARSE] = ['07', '1', '5', 'S'];
const CORRUPT = 'one of its tar headers is corrupt';

/**
 * Reads tar without a library, in 0.08 s for each gigabyte. tar-stream takes 0.78 s, in the thread that all others wait
 * for, with the copies that it needs of chunks that are only lent (`npm run bench -- parsers`).
 */
export async function* readTar(input: ByteStream): AsyncGenerator<Member> {
  let extension: Partial<TarHeader> = {};
  // Archives may be joined, so an end mark is passed over like any padding.
  for (let hasEndMark = false; ;) {
    let bytes = input.takeAtOnce(RECORD);
    if (!bytes && hasEndMark && (await input.peek(1)).length === 0) return await input.drain();
    bytes ??= await input.take(RECORD);
    const record = Buffer.from(bytes.buffer, bytes.byteOffset, RECORD);
    const own = readHeader(record);
    hasEndMark = !own;
    if (!own) {
      if (record.some(Boolean)) throw new DamageError(CORRUPT);
      continue;
    }
    if (EXTENSIONS.includes(own.type)) {
      if (own.size > LARGEST_EXTENSION) throw new DamageError(CORRUPT);
      const data = await input.take(padded(own.size));
      extension = { ...extension, ...readExtension(own.type, data.subarray(0, own.size)) };
      continue;
    }

    const { name, type, size, modifiedAt, target } = { ...own, ...extension };
    extension = {};
    if (type === SPARSE) for (let more = record[482]; more;) more = (await input.take(RECORD))[504];
    const end = input.position + (type === FOLDER ? 0 : padded(size));
    if (type === HARD_LINK) {
      yield { type: 'hard-link', name, target };
    } else if (type === SPARSE) {
      yield {
        type: 'problem',
        name,
        message: 'It is stored as a sparse file. Unpack the archive and import the folder.',
      };
    } else if (FILES.includes(type) && !name.endsWith('/')) {
      const whole = input.takeAtOnce(size) ?? undefined;
      yield { type: 'file', name, modifiedAt, whole, body: whole ? only(whole) : input.limit(size) };
    }
    const left = end - input.position;
    if (left > 0 && !input.takeAtOnce(left)) await input.skip(left);
  }
}

function padded(size: number): number {
  return Math.ceil(size / RECORD) * RECORD;
}

async function* only(chunk: Uint8Array): Chunks {
  if (chunk.length > 0) yield chunk;
}
