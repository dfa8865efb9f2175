import { serialize } from 'node:v8';
import type { AuditQuery } from '#analyzer/audit/query.ts';
import { lineRules, type LineRule } from '#analyzer/logs/annotate.ts';
import type { Log, Run } from '#analyzer/logs/catalogue.ts';
import { unpackLogs } from '#analyzer/logs/packed-logs.ts';
import { isNarrowed, lineTest, tidied, type LogQuery } from '#analyzer/logs/query.ts';
import { API_AUDIT } from '#analyzer/snapshot/log-origin.ts';
import { keepDerived } from '#db/cache/cache.ts';
import { BLOCK_SIZE } from '#db/store/format.ts';
import { LogFinder } from '../../workers/logs/find-logs.ts';
import type { LogFile } from '../../workers/logs/log-file.ts';
import type { Scanned, ScanName, ScanOrder } from '../../workers/logs/scans.ts';
import { CHUNKS_THAT_SHOW_ORDER, isInOrder, type FileOrder } from '../../workers/logs/walk.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { rowsOf, type LogRow } from './rows.ts';
import { startScan, type Scan } from './scan-runner.ts';

const SCANS_KEPT = 16;
const FILES_KEPT_OPEN = 24;

const bySnapshot = new WeakMap<SnapshotData, SnapshotLogs>();

export async function logsOf(core: Core, snapshotId: string): Promise<SnapshotLogs> {
  const data = await core.snapshot(snapshotId);
  const logs = bySnapshot.get(data) ?? new SnapshotLogs(core, snapshotId, data);
  bySnapshot.set(data, logs);
  return logs;
}

/** The logs of one open snapshot, and the latest scans of them. */
export class SnapshotLogs {
  readonly finder: LogFinder;
  readonly data: SnapshotData;
  private readonly core: Core;
  private readonly snapshotId: string;
  private readonly scans = new Map<string, Scan<unknown>>();
  private readonly fileLists = new Map<string, Promise<FileOrder[]>>();
  private readonly opened = new Map<string, LogFile>();
  private catalogue: Log[] | undefined;
  private loadedRules: Promise<LineRule[]> | undefined;

  constructor(core: Core, snapshotId: string, data: SnapshotData) {
    this.core = core;
    this.snapshotId = snapshotId;
    this.data = data;
    this.finder = new LogFinder(data);
  }

  async all(): Promise<Log[]> {
    if (this.catalogue) return this.catalogue;
    const packed = await this.core.derive(this.snapshotId, 'logCatalogue');
    return (this.catalogue ??= unpackLogs(packed));
  }

  rules(): Promise<LineRule[]> {
    return (this.loadedRules ??= this.core.signatures.load().then(lineRules));
  }

  open(source: string): LogFile {
    return recall(this.opened, source, FILES_KEPT_OPEN, () => this.finder.open(source));
  }

  /** The rows of some lines of one file, by line number. */
  rows(source: string, numbers: number[], revealSecrets: boolean, rules: LineRule[]): Map<number, LogRow> {
    const [program, placesInPaste] = [this.finder.programOf(source), this.finder.placesInPaste(source)];
    return rowsOf(this.open(source), numbers, { source, program, placesInPaste, rules, revealSecrets });
  }

  /** The files that hold lines, log by log, each log's oldest first. */
  filesOf({ logs: named, runs, filter }: LogQuery): Promise<FileOrder[]> {
    // Audit logs state no errors, and may be most of a snapshot.
    const sparesAudit = named === 'all' && filter.level === 'error';
    return recall(this.fileLists, JSON.stringify([named, runs, sparesAudit]), SCANS_KEPT, async () => {
      const logs = named === 'all' ? await this.all() : named.map((source) => this.finder.logOf(source));
      return [...new Map(logs.map((log) => [log.id, log])).values()]
        .flatMap((log) => this.filesOfLog(log, runs))
        .filter(({ program }) => !sparesAudit || program !== API_AUDIT);
    });
  }

  /** Callers who ask the same share one scan. One that failed or was stopped is forgotten. */
  scan<Name extends ScanName>(name: Name, query: LogQuery, audit?: AuditQuery): Scan<Scanned<Name>> {
    const key = JSON.stringify([name, query.logs, query.runs, query.merged ?? false, tidied(query.filter), audit]);
    return recall(this.scans, key, SCANS_KEPT, (): Scan<unknown> => {
      // This one reads every log, and is asked for in every session.
      const isWorthKeeping =
        name === 'patterns' &&
        query.logs === 'all' &&
        !query.runs &&
        !isNarrowed({ ...query.filter, level: undefined });
      const kept = isWorthKeeping && this.data.cache.derived(key);
      if (kept) return { result: Promise.resolve(kept.value), progress: () => 1, stop: () => false };
      const [cachePath, stamp] = [this.core.home.cachePath(this.snapshotId), this.data.cache.document('stamp')];
      const started = startScan(name, async () => {
        const definition = this.core.home.library.snapshotTables.definitionOf(this.snapshotId);
        if (!definition) throw new Error('This snapshot no longer exists.');
        const order = { ...(await this.orderOf(query, name === 'patterns')), audit };
        return { order, stores: this.core.storesOf(definition) };
      });
      const forget = (): boolean => this.scans.get(key) === scan && this.scans.delete(key);
      const scan = { ...started, stop: () => started.stop() && forget() };
      started.result.finally(this.core.addReader(this.snapshotId, scan.stop)).catch(() => {});
      started.result
        .then((value) => isWorthKeeping && keepDerived(cachePath, stamp, key, serialize(value)))
        .catch(forget);
      return scan;
    }) as Scan<Scanned<Name>>;
  }

  async orderOf(query: LogQuery, needsRules = false): Promise<ScanOrder> {
    const filter = tidied(query.filter);
    // A malformed pattern is refused before any work is done.
    lineTest(filter);
    const { pattern, hideNoise, from, until } = filter;
    const files = await this.filesOf(query);
    return {
      files:
        from === undefined && until === undefined ? files : await Promise.all(files.map((file) => this.timed(file))),
      filter,
      merged: query.merged ?? false,
      collectedAt: this.finder.collectedAt,
      variants: pattern ? ((await this.scan('patterns', pattern.of).result).shapes.get(pattern.id) ?? []) : null,
      rules: needsRules || hideNoise || pattern ? await this.rules() : [],
    };
  }

  private filesOfLog({ id, kind, node, parts, firstTime, lastTime }: Log, runs?: Run[]): FileOrder[] {
    const writer = kind === 'container' ? kind : kind === 'journal' && node ? 'host' : 'any';
    return parts
      .filter(({ lines, run }) => lines > 0 && (runs?.includes(run) ?? true))
      .map(({ source, size }) => {
        const [text, program] = [this.finder.textOf(source), this.finder.programOf(source)];
        const log = { id, firstTime, lastTime };
        return { source, text, size, log, program, writer: 'lines' in text ? 'any' : writer };
      });
  }

  /** A long file that is out of order is read once, to learn which of its chunks a time can be in. */
  private async timed(file: FileOrder): Promise<FileOrder> {
    if (file.size < CHUNKS_THAT_SHOW_ORDER * BLOCK_SIZE || isInOrder(this.open(file.source), file.writer)) return file;
    return { ...file, ranges: await this.core.derive(this.snapshotId, 'logTimeRanges', file.source) };
  }
}

/** Looks a value up in a map that keeps only those used last. */
function recall<Value>(kept: Map<string, Value>, key: string, most: number, make: () => Value): Value {
  const value = kept.get(key) ?? make();
  kept.delete(key);
  kept.set(key, value);
  const [leastRecent] = kept.keys();
  if (kept.size > most && leastRecent !== undefined) kept.delete(leastRecent);
  if (value instanceof Promise) value.catch(() => kept.delete(key));
  return value;
}
