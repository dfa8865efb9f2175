import type { LineRule } from '#analyzer/logs/annotate.ts';
import { readLine } from '#analyzer/logs/line.ts';
import { isNarrowed, type LinePlace, type LogQuery } from '#analyzer/logs/query.ts';
import { firstIndex, type LogFile } from '../../workers/logs/log-file.ts';
import type { Selection } from '../../workers/logs/scans.ts';
import type { FileOrder } from '../../workers/logs/walk.ts';
import type { LogRow } from './rows.ts';
import type { SnapshotLogs } from './snapshot-logs.ts';

/** Of so many lines, only the ends are read if these are in order and on one side of the time sought. */
const STRIDE = 64;

/** Where to go. A line that is not among the rows gives way to the time, or else to the next line. */
export interface LogTarget {
  place?: LinePlace;
  time?: number;
}

/** The rows of a query, counted from 0. Those of a whole log are its files' lines, so they need no scan. */
export class Reading {
  readonly count: number;
  private readonly logs: SnapshotLogs;
  private readonly files: FileOrder[];
  private readonly selection: Selection | null;
  private readonly isMerged: boolean;
  /** In a whole log, the first row of each file. */
  private readonly starts: number[] = [];

  private constructor(logs: SnapshotLogs, files: FileOrder[], selection: Selection | null, isMerged: boolean) {
    this.logs = logs;
    this.files = files;
    this.selection = selection;
    this.isMerged = isMerged;
    this.count = selection?.lines.length ?? 0;
    for (const { source } of selection ? [] : files) {
      this.starts.push(this.count);
      this.count += logs.open(source).lineCount;
    }
  }

  static async of(logs: SnapshotLogs, query: LogQuery): Promise<Reading> {
    const isWhole = !query.merged && !isNarrowed(query.filter);
    const selection = isWhole ? null : (await logs.scan('select', query).result).selection;
    return new Reading(logs, await logs.filesOf(query), selection, query.merged ?? false);
  }

  rows(first: number, count: number, revealSecrets: boolean, rules: LineRule[]): LogRow[] {
    const places = this.places(first, count);
    const byFile = new Map(
      [...Map.groupBy(places, ({ file }) => file)].map(([{ source }, own]) => {
        const lines = own.map(({ line }) => line);
        return [source, this.logs.rows(source, lines, revealSecrets, rules)];
      }),
    );
    return places.flatMap(({ file, line }) => byFile.get(file.source)?.get(line) ?? []);
  }

  /** Only the text, unmasked, which is many times quicker. Fragments are left out. */
  texts(first: number, count: number): (LinePlace & { text: string })[] {
    const places = this.places(first, count).map((place) => ({ ...place, text: null as string | null }));
    // File by file, or merged logs would push each other's blocks out of memory.
    for (const [{ source }, own] of Map.groupBy(places, ({ file }) => file)) {
      const file = this.logs.open(source);
      for (const place of own) place.text = file.text(place.line);
    }
    return places.flatMap(({ file, line, text }) => (text === null ? [] : { source: file.source, line, text }));
  }

  private places(first: number, count: number): { file: FileOrder; line: number }[] {
    const from = Math.max(0, first);
    const rows = Array.from({ length: Math.min(this.count, first + count) - from }, (_, offset) => from + offset);
    return rows.flatMap((row) => {
      const position = this.selection?.files[row] ?? this.starts.findLastIndex((start) => start <= row);
      const file = this.files[position];
      return file ? { file, line: this.selection?.lines[row] ?? row - (this.starts[position] ?? 0) + 1 } : [];
    });
  }

  find({ place, time }: LogTarget): number {
    const byPlace = place ? this.rowOfPlace(place, time !== undefined && this.isMerged) : null;
    const row = byPlace ?? (time === undefined ? 0 : this.rowOfTime(time));
    return Math.max(0, Math.min(this.count - 1, row));
  }

  private rowOfPlace({ source, line }: LinePlace, mustBeExact: boolean): number | null {
    const position = this.files.findIndex((file) => file.source === source);
    if (position === -1) return null;
    if (!this.selection) return (this.starts[position] ?? 0) + Math.min(line, this.logs.open(source).lineCount) - 1;
    const { files, lines } = this.selection;
    const row = lines.findIndex((number, at) =>
      files[at] === position
        ? number === line || (number > line && !mustBeExact)
        : !this.isMerged && (files[at] ?? 0) > position,
    );
    return row !== -1 ? row : mustBeExact ? null : this.count;
  }

  private rowOfTime(time: number): number {
    if (this.selection) {
      const { times } = this.selection;
      let best = this.count;
      for (let row = 0; row < times.length; row++) {
        const own = times[row] ?? NaN;
        if (own >= time && own < (times[best] ?? Infinity)) best = row;
      }
      return best;
    }
    for (const [position, { source }] of this.files.entries()) {
      const line = lineOfTime(this.logs.open(source), time);
      if (line !== null) return (this.starts[position] ?? 0) + line - 1;
    }
    return this.count;
  }
}

/** The line that is stamped soonest at or after a time. Its neighbours are read too, since a file may be out of order. */
function lineOfTime(file: LogFile, time: number): number | null {
  const { chunks } = file;
  const reaches = (position: number): boolean => {
    const chunk = chunks[position];
    return chunk !== undefined && file.timesOf(chunk).some((own) => own !== null && own >= time);
  };
  const isDated = chunks.every(({ lastTime }) => lastTime !== null);
  const found = isDated ? chunks.findIndex((_, position) => reaches(position)) : firstIndex(chunks.length, reaches);
  const position = found === -1 ? chunks.length : found;
  let best: { line: number; time: number } | null = null;
  for (const chunk of chunks.slice(Math.max(0, position - 1), position + 1)) {
    const timeOf = (line: number): number => readLine(file.text(line, chunk) ?? '', file.collectedAt).time ?? NaN;
    for (let first = chunk.first; first <= chunk.last; first += STRIDE) {
      const last = Math.min(chunk.last, first + STRIDE - 1);
      const [start, end] = [timeOf(first), timeOf(last)];
      const isSettled = start <= end && (end < time || start >= time);
      for (let line = first; line <= (isSettled ? first : last); line++) {
        const own = timeOf(line);
        if (own >= time && own < (best?.time ?? Infinity)) best = { line, time: own };
      }
    }
  }
  return best?.line ?? null;
}
