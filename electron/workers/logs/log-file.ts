import { isAscii } from 'node:buffer';
import { readLine } from '#analyzer/logs/line.ts';
import { isPlainInfo } from '#analyzer/logs/plain-info.ts';
import { isCriLine, joinFragments } from '#analyzer/logs/records.ts';
import { decodeText, encodeText, NEWLINE } from '#analyzer/text/decode.ts';
import { withYear } from '#analyzer/text/log-time.ts';
import { BLOCK_SIZE, type Span, type StoredFile } from '#db/store/format.ts';

/** Where the lines of one file of a log are. */
export type LogText = { storeId: string; storedId: number } | { lines: string[] };

interface TextStore {
  file(id: number): Pick<StoredFile, 'textContent' | 'lineCount'> | undefined;
  spans(content: number): Span[];
  bytesOf(span: Span): Uint8Array;
  borrow(span: Span): Uint8Array;
}

/** The lines that begin in one span of the store. */
export interface Chunk {
  span: Span;
  first: number;
  last: number;
  firstTime: number | null;
  lastTime: number | null;
}

interface OpenChunk {
  bytes: Buffer;
  /** Where each line starts, and one more for the end. */
  starts: number[];
  /** Set for CRI-O's format, whose lines may be fragments. */
  joined?: (string | null)[];
  isCri: boolean;
  isAscii: boolean;
}

/** How far a record is followed from any of its lines. */
export const LONGEST_RECORD = 200;
const CHUNKS_KEPT_OPEN = 4;
/** Fragments have 8 or 16 kB, so this many make a line longer than any that is shown. */
const FRAGMENTS_AROUND = 100;
/** How many lines without a time are passed over to find one. */
const UNDATED_LINES = 200;

/** Any line of a stored text, for the price of expanding one block. */
export class LogFile {
  readonly chunks: Chunk[];
  readonly lineCount: number;
  readonly collectedAt: number | null;
  private readonly store: TextStore;
  private readonly opened = new Map<Chunk, OpenChunk>();

  constructor(store: TextStore, storedId: number, collectedAt: number | null) {
    const stored = store.file(storedId);
    const spans = stored && stored.textContent !== null ? store.spans(stored.textContent) : [];
    this.store = store;
    this.collectedAt = collectedAt;
    this.lineCount = spans.length > 0 ? (stored?.lineCount ?? 0) : 0;
    // Only a line of many megabytes is cut between spans. Its beginning stands for it.
    const firstLines = spans.map((span, at) => {
      const before = spans[at - 1];
      const isCut = before && before.length > 4 * BLOCK_SIZE && store.bytesOf(before).at(-1) !== NEWLINE;
      return span.firstLine + (isCut ? 1 : 0);
    });
    this.chunks = spans
      .map((span, at) => ({
        span,
        first: firstLines[at] ?? 1,
        last: (firstLines[at + 1] ?? this.lineCount + 1) - 1,
        firstTime: dated(span.firstTime, collectedAt),
        lastTime: dated(span.lastTime, collectedAt),
      }))
      .filter(({ first, last }) => first <= last);
  }

  chunkOf(line: number): Chunk | undefined {
    return this.chunks[firstIndex(this.chunks.length, (at) => (this.chunks[at]?.last ?? 0) >= line)];
  }

  /** Null for a fragment that has been joined to a line above, and outside the file. */
  text(line: number, chunk = this.chunkOf(line)): string | null {
    if (!chunk || line < 1) return null;
    const open = this.open(chunk);
    if (!open.isCri) return rawLine(open, line - chunk.span.firstLine);
    if (!open.joined) {
      const first = Math.max(1, chunk.first - FRAGMENTS_AROUND);
      const around = this.rawLines(first, Math.min(this.lineCount, chunk.last + FRAGMENTS_AROUND));
      open.joined = joinFragments(around).slice(chunk.first - first);
    }
    return open.joined[line - chunk.first] ?? null;
  }

  /** Gives a quick test of a chunk's lines, which is true only for a record of its own at the level `info`. */
  plainInfoIn(chunk: Chunk): (line: number) => boolean {
    const { bytes, starts, isCri } = this.open(chunk);
    const text = isCri ? '' : bytes.toString('latin1');
    return (line) => line >= chunk.first && isPlainInfo(text, starts[line - chunk.span.firstLine] ?? text.length);
  }

  /** For a pass that has no use for the places of single lines. */
  wholeText(chunk: Chunk): string {
    return decodeText(this.store.borrow(chunk.span));
  }

  /** Whether the block that holds a line holds this text anywhere. */
  mentionsNear(line: number, text: string): boolean {
    const chunk = this.chunkOf(line);
    return chunk !== undefined && this.open(chunk).bytes.includes(text);
  }

  /** False only if none of a chunk's lines can match. The pattern must be plain ASCII text. */
  mayHold(chunk: Chunk, pattern: RegExp): boolean {
    const { buffer, byteOffset, length } = this.store.bytesOf(chunk.span);
    const text = Buffer.from(buffer, byteOffset, length).toString('latin1');
    return isCriLine(text.slice(0, 60)) || pattern.test(text);
  }

  /** The nearest line at or above this one that has a header, but none above `lowest`. */
  recordStart(line: number, lowest = 1): number {
    let first = line;
    while (first > Math.max(lowest, line - LONGEST_RECORD) && !this.isHeaded(first)) first--;
    return first;
  }

  recordEnd(line: number): number {
    let last = line;
    while (last < Math.min(this.lineCount, line + LONGEST_RECORD) && !this.isHeaded(last + 1)) last++;
    return last;
  }

  /** The time of the nearest dated line, looking in one direction. */
  timeNear(line: number, direction: 1 | -1): number | null {
    for (let at = line, tried = 0; tried < UNDATED_LINES && at >= 1 && at <= this.lineCount; at += direction, tried++) {
      const { time } = readLine(this.text(at) ?? '', this.collectedAt);
      if (time !== null) return time;
    }
    return null;
  }

  /** The import dates spans by the start of their lines, so the time within a JSON line has to be read. */
  timesOf(chunk: Chunk): [first: number | null, last: number | null] {
    return [chunk.firstTime ?? this.timeNear(chunk.first, 1), chunk.lastTime ?? this.timeNear(chunk.last, -1)];
  }

  private isHeaded(line: number): boolean {
    return readLine(this.text(line) ?? '', null).isHeaded;
  }

  private rawLines(first: number, last: number): string[] {
    return this.chunks
      .filter((chunk) => chunk.last >= first && chunk.first <= last)
      .flatMap((chunk) => {
        const open = this.open(chunk);
        const from = Math.max(first, chunk.first);
        const length = Math.min(last, chunk.last) - from + 1;
        return Array.from({ length }, (_, offset) => rawLine(open, from + offset - chunk.span.firstLine));
      });
  }

  private open(chunk: Chunk): OpenChunk {
    const known = this.opened.get(chunk);
    if (known) return known;
    const { buffer, byteOffset, length } = this.store.bytesOf(chunk.span);
    const bytes = Buffer.from(buffer, byteOffset, length);
    const starts = [0];
    for (let at = bytes.indexOf(NEWLINE); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) starts.push(at + 1);
    starts.push(length + 1);
    const open = { bytes, starts, isAscii: isAscii(bytes), isCri: isCriLine(bytes.toString('latin1', 0, 60)) };
    const [oldest] = this.opened.keys();
    if (this.opened.size >= CHUNKS_KEPT_OPEN && oldest) this.opened.delete(oldest);
    this.opened.set(chunk, open);
    return open;
  }
}

export function dated(time: number | null, collectedAt: number | null): number | null {
  return withYear(time, collectedAt) ?? time;
}

export function openText(text: LogText, storeOf: (id: string) => TextStore, collectedAt: number | null): LogFile {
  return 'lines' in text
    ? new LogFile(storeOfLines(text.lines), 0, collectedAt)
    : new LogFile(storeOf(text.storeId), text.storedId, collectedAt);
}

/** Presents lines as a store with one file of one span. */
function storeOfLines(lines: string[]): TextStore {
  const bytes = encodeText(`${lines.join('\n')}\n`);
  const span = { content: 0, start: 0, length: bytes.length, block: 0, blockOffset: 0, firstLine: 1 };
  return {
    file: () => ({ textContent: 0, lineCount: lines.length }),
    spans: () => [{ ...span, firstTime: null, lastTime: null }],
    bytesOf: () => bytes,
    borrow: () => bytes,
  };
}

function rawLine({ bytes, starts, isAscii }: OpenChunk, position: number): string {
  const start = starts[position] ?? 0;
  const newline = (starts[position + 1] ?? 1) - 1;
  const end = newline > start && bytes[newline - 1] === 0x0d ? newline - 1 : newline;
  if (isAscii) return bytes.toString('latin1', start, end);
  const text = bytes.toString('utf8', start, end);
  return text.includes('\ufffd') || text.startsWith('\ufeff') ? decodeText(bytes.subarray(start, end)) : text;
}

/** The first of `count` positions for which a test holds that, once true, stays true. `count` if there is none. */
export function firstIndex(count: number, holds: (position: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
