import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { BLOCK_SIZE } from './format.ts';

/** A manifest that is a single line is never cut, and may be 1 GiB. */
const LARGEST_BLOCK = 1026 * 1024 * 1024;
const PARAMS = {
  // Faster than level 1, and somewhat larger. Node takes -1 for "not set".
  [constants.ZSTD_c_compressionLevel]: -2,
  // Without it, most flipped bits go unnoticed.
  [constants.ZSTD_c_checksumFlag]: 1,
};

export function compressBlock(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  // With room for the worst case, zstd works on the input in place and ends the frame in one step.
  const room = zstdCompressSync(bytes, { params: PARAMS, chunkSize: ownRoom(bytes.length + (bytes.length >> 7)) });
  const block = new Uint8Array(room);
  free(room);
  return block;
}

/** The result shares its memory with nothing, so it can be given to `free`. */
export function expandBlock(data: Uint8Array): Buffer<ArrayBuffer> {
  const size = statedSize(data);
  if (size === null) return zstdDecompressSync(data, { chunkSize: BLOCK_SIZE, maxOutputLength: LARGEST_BLOCK });
  if (size > LARGEST_BLOCK) throw new Error('a block is too large');
  const bytes = zstdDecompressSync(data, { chunkSize: ownRoom(size), maxOutputLength: size + 1 });
  if (bytes.length !== size || frameLength(data) !== data.length) throw new Error('a block is cut short');
  return bytes;
}

/**
 * Gives a buffer's memory back at once, and empties every view of it. Left to the garbage collector, a gigabyte of
 * such buffers costs more than expanding it does.
 */
export function free({ buffer }: Uint8Array<ArrayBuffer>): void {
  buffer.transfer(0);
}

/** Node cuts smaller buffers from a pool that they share. */
function ownRoom(size: number): number {
  return size + Buffer.poolSize;
}

/** RFC 8878, section 3.1.1.1. Blocks have no dictionary. */
function headerOf(frame: Uint8Array): { sizeAt: number; sizeLength: number; checksumLength: number } {
  const descriptor = frame[4] ?? 0;
  const isOneSegment = (descriptor & 0x20) !== 0;
  const sizeLength = descriptor >> 6 === 0 ? Number(isOneSegment) : 1 << (descriptor >> 6);
  return { sizeAt: isOneSegment ? 5 : 6, sizeLength, checksumLength: descriptor & 4 };
}

function littleEndian(bytes: Uint8Array, start: number, length: number): number {
  return bytes.subarray(start, start + length).reduceRight((value, byte) => value * 256 + byte, 0);
}

function statedSize(frame: Uint8Array): number | null {
  const { sizeAt, sizeLength } = headerOf(frame);
  return sizeLength === 0 ? null : littleEndian(frame, sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0);
}

/** The decoder may say nothing of a frame that lacks only its checksum, or of what follows a frame. */
function frameLength(frame: Uint8Array): number {
  const { sizeAt, sizeLength, checksumLength } = headerOf(frame);
  let at = sizeAt + sizeLength;
  for (let isLast = false; !isLast && at <= frame.length;) {
    const header = littleEndian(frame, at, 3);
    const isRun = ((header >> 1) & 3) === 1;
    isLast = (header & 1) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
  }
  return at + checksumLength;
}
