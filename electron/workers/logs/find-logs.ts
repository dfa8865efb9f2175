import { compareLogs, describeLog, keyOfLog, runOf, type Log, type LogPart } from '../../../analyzer/logs/catalogue.ts';
import type { LinePlace } from '../../../analyzer/logs/query.ts';
import { datedTime } from '../../../analyzer/objects/collection-time.ts';
import { programOf } from '../../../analyzer/snapshot/log-origin.ts';
import type { CachedFile } from '../../../db/cache/cache.ts';
import type { SnapshotData } from '../snapshot-data.ts';
import { openText, type LogFile, type LogText } from './log-file.ts';
import { pastedLogs, type PastedLog } from './pasted-logs.ts';

/** Puts a snapshot's files together into logs. One log is found without looking at the others. */
export class LogFinder {
  readonly collectedAt: number | null;
  private readonly data: SnapshotData;
  private readonly pasted: Map<string, PastedLog>;
  private readonly filesByLog: Map<string, CachedFile[]>;

  constructor(data: SnapshotData) {
    this.data = data;
    this.collectedAt = datedTime(data.cache.document('analysis').cluster.collected);
    this.pasted = pastedLogs(data.pastedLines());
    const texts = data.files().filter(({ role, size }) => role === 'log' || size === 0);
    this.filesByLog = Map.groupBy(texts, ({ source }) => keyOfLog(source));
  }

  all(): Log[] {
    const stored = [...this.filesByLog.values()].filter(([file]) => file?.origin);
    const pasted = [...this.pasted.keys()].map((source) => this.logOf(source));
    return [...stored.map((files) => this.describe(files)), ...pasted].sort(compareLogs);
  }

  /** Any text file can be read as a log. */
  logOf(source: string): Log {
    const pasted = this.pasted.get(source);
    if (pasted) return this.describePasted(source, pasted);
    const file = this.file(source);
    if (file.content === null && file.size > 0) throw new Error(`${source} is not a text file.`);
    const files = this.filesByLog.get(keyOfLog(source));
    return this.describe(files?.some(({ id }) => id === file.id) ? files : [file]);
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

  open(source: string): LogFile {
    return openText(this.textOf(source), (id) => this.data.store(id), this.collectedAt);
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

  private partOf(source: string): LogPart {
    const text = this.open(source);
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
