import { isAtLeast, readLine, type Level } from '#analyzer/logs/line.ts';
import { RecordReader, type RecordLine } from '#analyzer/logs/records.ts';
import { isHostOf } from '#analyzer/objects/short-names.ts';
import { LiteralFinder } from '#analyzer/search/literal-finder.ts';
import type { Mark } from '#analyzer/search/marked-line.ts';
import type { CompiledPattern } from '#analyzer/search/pattern.ts';
import { decodeText, NEWLINE } from '#analyzer/text/decode.ts';

export interface LineLimits {
  level?: Level;
  from?: number;
  to?: number;
  collectedAt: number | null;
}

/** The part of a file that a search is limited to. A line is in it if any of these says so. */
export interface FileScope {
  /** For a journal of several hosts. */
  node?: string;
  /** Sorted; the end is not included. */
  bytes?: [number, number][];
  lines?: [number, number][];
}

/** Whole lines of one file. */
export interface Stretch {
  /** Its offset in the file. */
  start: number;
  firstLine: number;
  firstTime: number | null;
  scope?: FileScope;
}

export interface Hit {
  line: number;
  /** The line's bytes in its file, without the line break. */
  start: number;
  end: number;
  marks: Mark[];
  text?: string;
}

export interface Wanted {
  /** How many hits of a stretch are listed. The others are only counted. */
  hits: number;
  marks: boolean;
  text: boolean;
}

const MOST_MARKS = 20;
/** On a longer line, backtracking can take seconds, so all the literals are checked first. */
const LONG_LINE = 2000;

/** Runs a pattern, which may never finish: this belongs in a thread that can be ended. */
export class TextScanner {
  private readonly pattern: CompiledPattern;
  private readonly limits: LineLimits;
  private readonly regex: RegExp;
  private readonly everyMatch: RegExp;
  private readonly finder: LiteralFinder | undefined;

  constructor(pattern: CompiledPattern, limits: LineLimits) {
    this.pattern = pattern;
    this.limits = limits;
    this.regex = new RegExp(pattern.source, pattern.flags);
    this.everyMatch = new RegExp(pattern.source, `${pattern.flags}g`);
    this.finder = pattern.required[0] && new LiteralFinder(pattern.required[0]);
  }

  scan(plain: Uint8Array, stretch: Stretch, wanted: Wanted): { count: number; hits: Hit[] } {
    const bytes = Buffer.from(plain.buffer, plain.byteOffset, plain.length);
    const view = new DataView(plain.buffer, plain.byteOffset, plain.length);
    const records = new RecordFinder(bytes, this.limits.collectedAt, stretch.start > 0 ? stretch.firstTime : null);
    const hits: Hit[] = [];
    let [count, line, counted] = [0, stretch.firstLine, 0];
    for (let from = 0; from < bytes.length;) {
      const at = this.finder ? this.finder.next(view, from) : from;
      if (at === -1) break;
      const start = at === from ? from : bytes.lastIndexOf(NEWLINE, at - 1) + 1;
      const end = endOfLine(bytes, at);
      from = end + 1;
      const text = lineText(bytes, start, end);
      if (!this.matches(text)) continue;
      for (; counted < start; line++) counted = bytes.indexOf(NEWLINE, counted) + 1;
      if (!this.allows(stretch, start, line, () => records.at(start, end, text))) continue;
      if (count++ >= wanted.hits) continue;
      const marks = wanted.marks ? this.marksIn(text) : [];
      hits.push({ line, start: stretch.start + start, end: stretch.start + end, marks, ...(wanted.text && { text }) });
    }
    return { count, hits };
  }

  private matches(text: string): boolean {
    const { required } = this.pattern;
    if (text.length > LONG_LINE && required.length > 1) {
      const lower = text.toLowerCase();
      if (!required.every((literals) => literals.some((literal) => lower.includes(literal)))) return false;
    }
    return this.regex.test(text);
  }

  private allows({ scope, start }: Stretch, offset: number, line: number, record: () => RecordLine): boolean {
    const { level, from = -Infinity, to = Infinity } = this.limits;
    const node = !scope || holds(scope.bytes, start + offset) || holds(scope.lines, line) ? null : scope.node;
    const isTimed = from > -Infinity || to < Infinity;
    if (node === undefined) return false;
    if (node === null && !level && !isTimed) return true;
    const read = record();
    return (
      (node === null || (read.host !== null && isHostOf(read.host, node))) &&
      (!level || isAtLeast(read.level, level)) &&
      (!isTimed || (read.time !== null && read.time >= from && read.time <= to))
    );
  }

  private marksIn(text: string): Mark[] {
    const marks: Mark[] = [];
    let tried = 0;
    for (const { 0: match, index } of text.matchAll(this.everyMatch)) {
      if (match !== '') marks.push([index, index + match.length]);
      if (++tried >= MOST_MARKS) break;
    }
    return marks;
  }
}

/** Gives single lines the time, level and host of their record, reading back no further than it must. */
class RecordFinder {
  private readonly bytes: Buffer;
  private readonly collectedAt: number | null;
  private readonly reader: RecordReader;
  private readUpTo = 0;

  constructor(bytes: Buffer, collectedAt: number | null, timeBefore: number | null) {
    this.bytes = bytes;
    this.collectedAt = collectedAt;
    this.reader = new RecordReader(collectedAt, timeBefore);
  }

  at(start: number, end: number, text: string): RecordLine {
    const { bytes } = this;
    const before: string[] = [];
    for (let at = start, line = text; at > this.readUpTo && !this.standsAlone(line);) {
      const lineEnd = at - 1;
      at = lineEnd === 0 ? 0 : bytes.lastIndexOf(NEWLINE, lineEnd - 1) + 1;
      line = lineText(bytes, at, lineEnd);
      before.push(line);
    }
    for (const line of before.reverse()) this.reader.next(line);
    this.readUpTo = end + 1;
    return this.reader.next(text);
  }

  private standsAlone(text: string): boolean {
    const { isHeaded, time } = readLine(text, this.collectedAt);
    return isHeaded && time !== null;
  }
}

function endOfLine(bytes: Buffer, at: number): number {
  const end = bytes.indexOf(NEWLINE, at);
  return end === -1 ? bytes.length : end;
}

/** Without the carriage return of a Windows line end. */
export function lineText(bytes: Buffer, start: number, end: number): string {
  const last = end > start && bytes[end - 1] === 0x0d ? end - 1 : end;
  const text = bytes.toString('utf8', start, last);
  return text.includes('\ufffd') || text.startsWith('\ufeff') ? decodeText(bytes.subarray(start, last)) : text;
}

function holds(ranges: [number, number][] = [], position: number): boolean {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.[0] ?? Infinity) <= position) low = middle + 1;
    else high = middle;
  }
  return position < (ranges[low - 1]?.[1] ?? -Infinity);
}
