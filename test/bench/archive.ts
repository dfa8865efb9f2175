import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { COLLECTED } from '../support/cluster.ts';

/** A file too large to hold comes in pieces, which add up to `size`. */
export type Member = [path: string, body: string | Buffer | { size: number; pieces: Iterable<Buffer> }];

const BLOCK = 512;
const WRITE_SIZE = 1 << 20;

/** Packs files as they are made. Unpacked on a disk first, the largest input would take 10 GB. */
export async function writeArchive(path: string, members: Iterable<Member>) {
  await pipeline(Readable.from(joined(tarPieces(members))), createGzip(), createWriteStream(path));
}

function* tarPieces(members: Iterable<Member>) {
  for (const [path, given] of members) {
    const body = typeof given === 'string' ? Buffer.from(given) : given;
    const { size, pieces } = Buffer.isBuffer(body) ? { size: body.length, pieces: [body] } : body;
    const name = Buffer.from(`must-gather/${path}\0`);
    yield* [header('././@LongLink', name.length, 'L'), name, padding(name.length), header('file', size, '0')];
    yield* pieces;
    yield padding(size);
  }
  yield Buffer.alloc(2 * BLOCK);
}

function header(name: string, size: number, type: string) {
  const block = Buffer.alloc(BLOCK);
  const octal = (value: number, digits: number) => value.toString(8).padStart(digits, '0');
  block.write(name);
  block.write(
    `0000644\0${'0000000\0'.repeat(2)}${octal(size, 11)}\0${octal(COLLECTED / 1000, 11)}\0        ${type}`,
    100,
  );
  block.write('ustar  ', 257);
  const checksum = block.reduce((sum, byte) => sum + byte);
  block.write(`${octal(checksum, 6)}\0`, 148);
  return block;
}

const padding = (size: number) => Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK);

function* joined(pieces: Iterable<Buffer>) {
  const held: Buffer[] = [];
  let size = 0;
  for (const piece of pieces) {
    held.push(piece);
    if ((size += piece.length) < WRITE_SIZE) continue;
    yield Buffer.concat(held.splice(0));
    size = 0;
  }
  yield Buffer.concat(held);
}
