import { compareLogs, describeLog, keyOfLog, runOf, type Log, type LogPart } from '#analyzer/logs/catalogue.ts';
import type { LinePlace } from '#analyzer/logs/query.ts';
import { programOf } from '#analyzer/snapshot/log-origin.ts';
import { compareText } from '#analyzer/text/words.ts';
import type { CachedFile } from '#db/cache/cache.ts';
import type { Outline } from '#db/store/store.ts';
import type { SnapshotData } from '../snapshot-data.ts';
import { dated, openText, type LogFile, type LogText } from './log-file.ts';
import { pastedLogs, type PastedLog } from './pasted-logs.ts';

/** Puts a snapshot's files together into logs. One log is found without looking at the others. */
export class LogFinder {
  readonly collectedAt: number | null;
  private readonly data: SnapshotData;
  private readonly pasted: Map<string, PastedLog>;

  constructor(data: SnapshotData) {
    this.data = data;
    this.collectedAt = data.cache.document('headline').collectedAt;
    this.pasted = pastedLogs(data.pastedLines());
  }

  all(): Log[] {
    const outlines = new Map<string, (Outline | undefined)[]>();
    const found = new Map<string, Pick<CachedFile, 'source' | 'path' | 'origin'> & { parts: LogPart[] }>();
    // In the order of storing, so that a block is expanded once for all its files whose times must be read.
    for (const file of this.data.cache.filesAsStored()) {
      if (!mayBeLog(file)) continue;
      const { source, path, origin, storeId, storedId } = file;
      if (!outlines.has(storeId)) outlines.set(storeId, this.data.store(storeId).outlines());
      const part = this.partOf(source, { storeId, storedId }, outlines.get(storeId)?.[storedId]);
      const key = keyOfLog(source);
      const known = found.get(key);
      if (!known) found.set(key, { source, path, origin, parts: [part] });
      else if (source < known.source) found.set(key, { source, path, origin, parts: [part, ...known.parts] });
      else known.parts.push(part);
    }
    const stored = [...found.values()].filter(({ origin }) => origin).sort((a, b) => compareText(a.source, b.source));
    return [
      ...stored.map(({ path, origin, parts }) => describeLog(path, origin, parts)),
      ...[...this.pasted.keys()].map((source) => this.logOf(source)),
    ].sort(compareLogs);
  }

  /** Any text file can be read as a log. */
  logOf(source: string): Log {
    const pasted = this.pasted.get(source);
    if (pasted) return this.describePasted(source, pasted);
    const file = this.file(source);
    if (file.content === null && file.size > 0) throw new Error(`${source} is not a text file.`);
    const key = keyOfLog(source);
    const files = this.data.cache
      .filesStartingWith(key.replace(/\0$/, ''))
      .filter((other) => mayBeLog(other) && keyOfLog(other.source) === key);
    return this.describe(files.some(({ id }) => id === file.id) ? files : [file]);
  }

  /** A paste is more than the logs that it quotes, so it is none itself. */
  isLog(source: string): boolean {
    return this.pasted.has(source) || this.file(source).origin !== null;
  }

  textOf(source: string): LogText {
    const lines = this.pasted.get(source)?.lines;
    if (lines) return { lines };
    const { storeId, storedId } = this.file(source);
    return { storeId, storedId };
  }

  open(source: string, text = this.textOf(source)): LogFile {
    return openText(text, (id) => this.data.store(id), this.collectedAt);
  }

  /** Whose signatures apply. To pasted lines, all do. */
  programOf(source: string): string | null {
    return this.pasted.has(source) ? null : programOf(this.file(source).origin);
  }

  /** For a log that a paste quotes: where the paste has each line. */
  placesInPaste(source: string): LinePlace[] | undefined {
    return this.pasted.get(source)?.places;
  }

  private file(source: string): CachedFile {
    const file = this.data.cache.file(source);
    if (!file) throw new Error(`${source} is not in this snapshot.`);
    return file;
  }

  private describe(files: CachedFile[]): Log {
    return describeLog(
      files[0]?.path ?? '',
      files[0]?.origin ?? null,
      files.map(({ source }) => this.partOf(source)),
    );
  }

  private describePasted(source: string, { origin, places }: PastedLog): Log {
    const { namespace = '', pod = '', node = '', program = 'Pasted lines' } = origin ?? {};
    const kind = pod ? 'container' : node ? 'journal' : 'other';
    const folder = pod || node ? '' : (places[0]?.source ?? '');
    return { ...describeLog('', null, [this.partOf(source)]), kind, name: program, namespace, pod, node, folder };
  }

  private partOf(source: string, place?: LogText, outline?: Outline): LogPart {
    if (outline) {
      const [, lines, size, first, last] = outline;
      const [firstTime, lastTime] = [dated(first, this.collectedAt), dated(last, this.collectedAt)];
      return { source, run: runOf(source), lines, size, firstTime, lastTime };
    }
    const text = this.open(source, place);
    const [first, last] = [text.chunks[0], text.chunks.at(-1)];
    return {
      source,
      run: runOf(source),
      lines: text.lineCount,
      size: last ? last.span.start + last.span.length : 0,
      firstTime: first ? text.timesOf(first)[0] : null,
      lastTime: last ? text.timesOf(last)[1] : null,
    };
  }
}

function mayBeLog({ role, size, embedded }: CachedFile): boolean {
  return !embedded && (role === 'log' || size === 0);
}
