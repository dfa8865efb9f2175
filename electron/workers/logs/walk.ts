import { annotationsOf, type LineRule } from '#analyzer/logs/annotate.ts';
import { isAtLeast, readLine } from '#analyzer/logs/line.ts';
import { noiseIn } from '#analyzer/logs/noise.ts';
import { variantOf, type LogSpan } from '#analyzer/logs/patterns.ts';
import { compileText, lineTest, type LogFilter } from '#analyzer/logs/query.ts';
import { RecordReader, type RecordLine } from '#analyzer/logs/records.ts';
import { SECOND } from '#analyzer/text/time.ts';
import { firstIndex, type Chunk, type LogFile, type LogText } from './log-file.ts';

export type TimeRange = [earliest: number, latest: number];

/** All that a thread needs to read one file of a log. */
export interface FileOrder {
  source: string;
  text: LogText;
  size: number;
  log: LogSpan;
  /** Whose signatures apply. */
  program: string | null;
  /** A container's lines are stamped as they come, and one host's nearly so. Others may have been put together by hand. */
  writer: 'container' | 'host' | 'any';
  /** For a long file that is out of order: the true times of each chunk. */
  ranges?: TimeRange[];
}

export interface WalkOrder {
  files: FileOrder[];
  collectedAt: number | null;
  filter: LogFilter;
  /** The variants of the filter's pattern. */
  variants: number[] | null;
  rules: LineRule[];
}

export interface Walked {
  number: number;
  text: string;
  line: RecordLine;
}

/** Lines are written in order, but not always stamped in it. */
const JITTER = 5 * SECOND;
/** In a shorter file, the ends of its chunks say too little about the order within them. */
export const CHUNKS_THAT_SHOW_ORDER = 8;

/** Yields the lines that pass the filter, a chunk at a time, and reads only the chunks that its times allow. */
export function* walk(file: LogFile, own: FileOrder, order: WalkOrder): Generator<{ bytes: number; lines: Walked[] }> {
  const { filter, rules } = order;
  const passes = lineTest(filter);
  const variants = order.variants && new Set(order.variants);
  const passesAsRecord = (line: RecordLine, text: string): boolean => {
    const noise = routineReason(line, text, own.program, rules);
    return !(filter.hideNoise && noise !== null) && (variants?.has(variantOf(line, noise)) ?? true);
  };
  const judgesRecords = filter.hideNoise || variants !== null;
  const [from, until] = [(filter.from ?? -Infinity) - JITTER, (filter.until ?? Infinity) + JITTER];
  const needle =
    filter.include && !filter.regex && /^[ -~]+$/.test(filter.include) ? compileText(filter.include) : null;
  const isTimed = filter.from !== undefined || filter.until !== undefined;
  const isOrdered = isTimed && isInOrder(file, own.writer);
  let reader = new RecordReader(order.collectedAt);
  let head: { line: RecordLine; text: string; passes?: boolean } | undefined;
  let next = 1;

  for (const [position, chunk] of file.chunks.entries()) {
    const lines: Walked[] = [];
    const [earliest, latest] = own.ranges?.[position] ?? (isOrdered ? [chunk.firstTime, chunk.lastTime] : []);
    const isInTime = (latest ?? Infinity) >= from && (earliest ?? -Infinity) < until;
    if (isInTime && (!needle || file.mayHold(chunk, needle))) {
      const isSorted = isOrdered && own.writer === 'container';
      const [first, last] = isSorted ? linesBetween(file, chunk, from, until) : [chunk.first, chunk.last];
      const start = first === next ? first : file.recordStart(first, next);
      if (start !== next)
        [reader, head] = [new RecordReader(order.collectedAt, file.timeNear(start - 1, -1)), undefined];
      next = last + 1;
      const isPassedOver = isAtLeast(filter.level ?? null, 'warning') ? file.plainInfoIn(chunk) : null;
      for (let number = start; number <= last; number++) {
        // The last of a run is read, because the lines after it may be part of its record.
        if (isPassedOver?.(number)) while (number < last && isPassedOver(number + 1)) number++;
        const text = number < chunk.first ? file.text(number) : file.text(number, chunk);
        if (text === null) continue;
        const line = reader.next(text);
        // klog puts an error of several lines below its key, and the message says nothing without it.
        if (line.message.endsWith('=<') && number < file.lineCount)
          line.message = `${line.message.slice(0, -1)}"${readLine(file.text(number + 1) ?? '', null).message.trim()}`;
        if (judgesRecords && !line.continues) head = { line, text };
        if (passes(line, text) && (!head || (head.passes ??= passesAsRecord(head.line, head.text))))
          lines.push({ number, text, line });
      }
    }
    yield { bytes: chunk.span.length, lines };
  }
}

/** A line that a signature knows is never routine. */
export function routineReason(
  line: RecordLine,
  text: string,
  program: string | null,
  rules: LineRule[],
): string | null {
  const reason = noiseIn(line);
  return reason !== null && annotationsOf(text, program, rules).length === 0 ? reason : null;
}

export function isInOrder({ chunks }: LogFile, writer: FileOrder['writer']): boolean {
  if (writer === 'any' && chunks.length < CHUNKS_THAT_SHOW_ORDER) return false;
  const times = chunks.flatMap(({ firstTime, lastTime }) => [firstTime, lastTime]);
  return times.every((time, at) => time !== null && time + JITTER >= (times[at - 1] ?? -Infinity));
}

/** Reads the whole file. */
export function trueRanges(file: LogFile): TimeRange[] {
  let carried: number | null = null;
  return file.chunks.map((chunk) => {
    let [earliest, latest] = [Infinity, -Infinity];
    for (let number = chunk.first; number <= chunk.last; number++) {
      carried = readLine(file.text(number, chunk) ?? '', file.collectedAt).time ?? carried;
      if (carried !== null && carried < earliest) earliest = carried;
      if (carried !== null && carried > latest) latest = carried;
    }
    return [earliest, latest];
  });
}

function linesBetween(file: LogFile, { first, last }: Chunk, from: number, until: number): [number, number] {
  const reaching = (time: number, ifUnknown: boolean): number =>
    first +
    firstIndex(last - first + 1, (offset) => {
      const near = file.timeNear(first + offset, -1);
      return near === null ? ifUnknown : near >= time;
    });
  return [reaching(from, true), reaching(until, false) - 1];
}
