import { crc32 } from '@node-rs/crc32';
import { decodeText } from '#analyzer/text/decode.ts';
import { ByteStream, DamageError, type Chunks } from '../byte-stream.ts';
import { bunzip2 } from './bzip2.ts';
import { inflate64 } from './deflate64.ts';
import { inflate } from './gzip.ts';
import type { Member } from './member.ts';
import { unxz } from './xz.ts';
import { unzstd } from './zstd.ts';

// Zip libraries start from the index at the end of a whole, seekable file. Reading each member's own header instead
// also serves a zip that is nested, piped, split or cut short.

const [LOCAL_HEADER, DESCRIPTOR] = [0x04034b50, 0x08074b50];
const INDEX_RECORDS = [0x02014b50, 0x06054b50, 0x06064b50];
const [ENCRYPTED, SIZES_FOLLOW] = [1, 8];
const [STORED, DEFLATED] = [0, 8];
const ZIP64_FIELD = 1;
const DECODERS = new Map<number, (input: ByteStream) => Chunks>([
  [STORED, (input) => input],
  [DEFLATED, inflate],
  [9, inflate64],
  [12, bunzip2],
  [93, unzstd],
  [95, unxz],
]);

interface Header {
  name: string;
  flags: number;
  method: number;
  checksum: number;
  packedSize: number;
  isZip64: boolean;
}

export async function* readZip(input: ByteStream): AsyncGenerator<Member> {
  for (;;) {
    const signature = (await input.take(4)).readUInt32LE(0);
    if (INDEX_RECORDS.includes(signature)) return;
    // The first part of a spanned archive begins with this mark.
    if (signature === DESCRIPTOR) continue;
    if (signature !== LOCAL_HEADER) throw new DamageError('one of its zip headers is corrupt');

    const header = await readHeader(input);
    const { name, flags, method } = header;
    if (flags & ENCRYPTED) {
      yield {
        type: 'problem',
        name: null,
        message: 'It is a password-protected zip. Unpack it with the password, and import the folder.',
      };
      return;
    }
    const decode = DECODERS.get(method);
    const outcome: { fault?: string } = {};
    const body = readBody(input, header, decode, outcome);
    if (decode && !/[/\\]$/.test(name)) yield { type: 'file', name, modifiedAt: null, body };
    await new ByteStream(body).drain();
    if (!decode)
      outcome.fault = `it is packed by zip method ${method}, which Casebook cannot open. Unpack the archive and import the folder`;
    if (outcome.fault) yield { type: 'problem', name, message: `It cannot be read in full: ${outcome.fault}.` };
  }
}

async function readHeader(input: ByteStream): Promise<Header> {
  const fixed = await input.take(26);
  const name = decodeText(await input.take(fixed.readUInt16LE(22)));
  const extra = await input.take(fixed.readUInt16LE(24));
  const header = {
    name,
    flags: fixed.readUInt16LE(2),
    method: fixed.readUInt16LE(4),
    checksum: fixed.readUInt32LE(10),
    packedSize: fixed.readUInt32LE(14),
    isZip64: false,
  };
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== ZIP64_FIELD) continue;
    const field = extra.subarray(at + 4, at + 4 + extra.readUInt16LE(at + 2));
    header.isZip64 = true;
    if (header.packedSize === 0xffffffff && field.length >= 8)
      header.packedSize = Number(field.readBigUInt64LE(field.length >= 16 ? 8 : 0));
  }
  return header;
}

/** Leaves the input at the next header. A fault that does not prevent that goes into `outcome` instead of being thrown. */
async function* readBody(
  input: ByteStream,
  header: Header,
  decode: ((input: ByteStream) => Chunks) | undefined,
  outcome: { fault?: string },
): AsyncGenerator<Uint8Array> {
  const sizesFollow = (header.flags & SIZES_FOLLOW) !== 0;
  const start = input.position;
  // A deflate stream marks its own end.
  const packed = !sizesFollow
    ? new ByteStream(input.limit(header.packedSize))
    : header.method === DEFLATED
      ? input
      : new ByteStream(untilDescriptor(input));
  let [checksum, size] = [0, 0];
  try {
    for await (const chunk of decode && (sizesFollow || header.packedSize > 0) ? decode(packed) : []) {
      checksum = crc32(chunk, checksum);
      size += chunk.length;
      yield chunk;
    }
  } catch (error) {
    if (!(error instanceof DamageError) || packed === input) throw error;
    outcome.fault = error.message;
  }
  if (packed !== input) await packed.drain();

  let expected = header.checksum;
  if (sizesFollow) {
    const isLarge = header.isZip64 || Math.max(size, input.position - start) >= 0xffffffff;
    const first = (await input.take(4)).readUInt32LE(0);
    expected = first === DESCRIPTOR ? (await input.take(4)).readUInt32LE(0) : first;
    await input.skip(isLarge ? 16 : 8);
  }
  if (checksum !== expected) outcome.fault ??= 'its checksum is wrong';
}

/** Ends at a descriptor that states the number of bytes before it, which data is most unlikely to imitate. */
async function* untilDescriptor(input: ByteStream): AsyncGenerator<Uint8Array> {
  const NEEDED = 12;
  const mark = Buffer.from('PK\x07\x08', 'latin1');
  for (let length = 0; ;) {
    const window = await input.peek(1 << 16);
    if (window.length < NEEDED) await input.skip(NEEDED);
    const last = window.length - NEEDED;
    let at = window.indexOf(mark);
    while (at !== -1 && at <= last && window.readUInt32LE(at + 8) !== (length + at) % 2 ** 32)
      at = window.indexOf(mark, at + 1);
    const found = at !== -1 && at <= last;
    yield await input.take(found ? at : last + 1);
    if (found) return;
    length += last + 1;
  }
}
