import { timeOfLine } from '#analyzer/logs/line.ts';
import type { LogScanner } from '#analyzer/logs/scan.ts';
import type { FileRole } from '#analyzer/snapshot/file-role.ts';
import { countNewlines, NEWLINE } from '#analyzer/text/decode.ts';
import { compressBlock } from '#db/store/blocks.ts';
import { BLOCK_SIZE } from '#db/store/format.ts';
import { indexText, type FileIndex } from './file-index.ts';

/** Several small files, or a piece of a large one, laid end to end. A manifest is always whole. */
export interface Batch {
  bytes: Uint8Array;
  parts: { path: string; role: FileRole; length: number }[];
}

interface PackedSpan {
  /** A position in `blocks`. */
  block: number;
  blockOffset: number;
  length: number;
  newlines: number;
  firstTime: number | null;
  lastTime: number | null;
}

export interface PackedBatch {
  blocks: Uint8Array[];
  /** One for each part of the batch. */
  parts: { spans: PackedSpan[]; index: FileIndex | null }[];
}

/** How many lines without a time, as in a stack trace, are passed over to find one. */
const UNDATED_LINES = 200;
const SHORT_LIVED_STRING = 32 * 1024;

/** Compresses a batch into blocks, and indexes it while its bytes are at hand. */
export function packBatch(batch: Batch, scanner: LogScanner): PackedBatch {
  // A Buffer searches for a byte many times faster than the plain array that crosses between threads.
  const bytes = Buffer.from(batch.bytes.buffer, batch.bytes.byteOffset, batch.bytes.length);
  const blocks: Uint8Array[] = [];
  let [position, blockStart] = [0, 0];
  const endBlock = (): void => {
    if (position > blockStart) blocks.push(compressBlock(bytes.subarray(blockStart, position)));
    blockStart = position;
  };

  const parts = batch.parts.map(({ path, role, length }) => {
    const part = bytes.subarray(position, position + length);
    const spans = cutAtLineEnds(part).map((piece) => {
      const span = {
        block: blocks.length,
        blockOffset: position - blockStart,
        length: piece.length,
        ...measure(piece, role),
      };
      position += piece.length;
      if (position - blockStart >= BLOCK_SIZE * 0.75) endBlock();
      return span;
    });
    return { spans, index: indexText(path, role, part, scanner) };
  });
  endBlock();
  return { blocks, parts };
}

function cutAtLineEnds(bytes: Buffer): Buffer[] {
  const pieces: Buffer[] = [];
  for (let start = 0; start < bytes.length;) {
    const newline = bytes.length - start > BLOCK_SIZE * 1.5 ? bytes.indexOf(NEWLINE, start + BLOCK_SIZE) : -1;
    const end = newline === -1 ? bytes.length : newline + 1;
    pieces.push(bytes.subarray(start, end));
    start = end;
  }
  return pieces;
}

function measure(piece: Buffer, role: FileRole): Pick<PackedSpan, 'newlines' | 'firstTime' | 'lastTime'> {
  const newlines = role === 'binary' ? 0 : role === 'log' ? countLongLines(piece) : countNewlines(piece);
  let [firstTime, lastTime]: (number | null)[] = [null, null];
  const timeAt = (start: number): number | null => timeOfLine(piece.toString('latin1', start, start + 80));
  for (
    let tried = 0, first = 0, end = piece.length - 1;
    role === 'log' && tried < UNDATED_LINES && tried <= newlines;
    tried++
  ) {
    const last = end > 0 ? piece.lastIndexOf(NEWLINE, end - 1) + 1 : 0;
    firstTime ??= timeAt(first);
    lastTime ??= timeAt(last);
    if (firstTime !== null && lastTime !== null) break;
    [first, end] = [piece.indexOf(NEWLINE, first) + 1, last - 1];
  }
  return { newlines, firstTime: firstTime ?? null, lastTime: lastTime ?? null };
}

/** Where lines are long, it is quickest to let a string search leap from one to the next. */
function countLongLines(bytes: Buffer): number {
  let count = 0;
  for (let start = 0; start < bytes.length; start += SHORT_LIVED_STRING) {
    const text = bytes.toString('latin1', start, start + SHORT_LIVED_STRING);
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count++;
  }
  return count;
}
