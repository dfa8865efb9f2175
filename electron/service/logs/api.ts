import type { AuditQuery } from '#analyzer/audit/query.ts';
import type { Log } from '#analyzer/logs/catalogue.ts';
import type { LogActivity } from '#analyzer/logs/moment.ts';
import type { Patterns } from '#analyzer/logs/patterns.ts';
import type { LinePlace, LogQuery } from '#analyzer/logs/query.ts';
import type { ScanName, Scanned, Survey } from '../../workers/logs/scans.ts';
import { auditApi, type AuditApi } from '../audit.ts';
import type { Core } from '../core.ts';
import { defaultLogOf } from './choice.ts';
import { Reading, type LogTarget } from './reading.ts';
import type { LogRow } from './rows.ts';
import type { Scan } from './scan-runner.ts';
import { logsOf } from './snapshot-logs.ts';

export type { LogRow, LogTarget, Survey };
export type FoundPatterns = Omit<Patterns, 'shapes'>;

interface PodLogs {
  logs: Log[];
  /** The one that `oc logs` would choose. */
  main: Log | null;
}

/** The calls that take a `jobId` read whole logs in a thread, and can be watched and stopped by that id. */
export interface LogApi extends AuditApi {
  listLogs(snapshotId: string): Promise<Log[]>;
  /** The log that a file is part of. `isLog` is false for a text file that only can be read as one. */
  findLog(snapshotId: string, source: string): Promise<{ log: Log; isLog: boolean }>;
  findPodLogs(snapshotId: string, namespace: string, pod: string): Promise<PodLogs>;
  /** Rows are counted from 0. A query that filters or merges should be surveyed first, which makes this quick. */
  readLogRows(snapshotId: string, query: LogQuery, first: number, count: number, reveal: boolean): Promise<LogRow[]>;
  findLogRow(snapshotId: string, query: LogQuery, target: LogTarget): Promise<number>;
  /** One line, with its secrets masked. */
  readLogLine(snapshotId: string, place: LinePlace): Promise<LogRow | null>;
  surveyLogs(jobId: string, snapshotId: string, query: LogQuery): Promise<Survey>;
  findLogPatterns(jobId: string, snapshotId: string, query: LogQuery): Promise<FoundPatterns>;
  findLogActivity(jobId: string, snapshotId: string, query: LogQuery): Promise<LogActivity[]>;
  /** From 0 to 1. */
  logJobProgress(jobId: string): number;
  stopLogJob(jobId: string): void;
}

export function logApi(core: Core): LogApi {
  /** A job has no scan while its snapshot opens. */
  const jobs = new Map<string, { scan?: Scan<unknown>; stop(): void }>();

  async function run<Name extends ScanName>(
    jobId: string,
    snapshotId: string,
    name: Name,
    query: LogQuery,
    audit?: AuditQuery,
  ): Promise<Scanned<Name>> {
    const stopped = Promise.withResolvers<never>();
    const job: { scan?: Scan<unknown>; stop(): void } = { stop: () => stopped.reject(new Error('Stopped.')) };
    jobs.set(jobId, job);
    try {
      const scan = (await Promise.race([stopped.promise, logsOf(core, snapshotId)])).scan(name, query, audit);
      job.scan = scan;
      return await Promise.race([stopped.promise, scan.result]);
    } finally {
      if (jobs.get(jobId) === job) jobs.delete(jobId);
      // Another pane may be waiting for the same scan.
      if (![...jobs.values()].some(({ scan }) => scan === job.scan)) job.scan?.stop();
    }
  }

  return {
    ...auditApi(core, (jobId, id, query, audit) => run(jobId, id, 'audit', query, audit)),
    listLogs: async (id) => (await logsOf(core, id)).all(),

    async findLog(id, source) {
      const { finder } = await logsOf(core, id);
      return { log: finder.logOf(source), isLog: finder.isLog(source) };
    },

    async findPodLogs(id, namespace, pod) {
      const snapshot = await logsOf(core, id);
      const logs = (await snapshot.all()).filter((log) => log.namespace === namespace && log.pod === pod);
      return { logs, main: defaultLogOf(snapshot.data, logs) ?? null };
    },

    async readLogRows(id, query, first, count, reveal) {
      const logs = await logsOf(core, id);
      const rules = await logs.rules();
      return (await Reading.of(logs, query)).rows(first, count, reveal, rules);
    },

    findLogRow: async (id, query, target) => (await Reading.of(await logsOf(core, id), query)).find(target),

    async readLogLine(id, { source, line }) {
      const logs = await logsOf(core, id);
      const isHeld = line >= 1 && line <= logs.open(source).lineCount;
      return isHeld ? (logs.rows(source, [line], false, await logs.rules()).get(line) ?? null) : null;
    },

    surveyLogs: async (jobId, id, query) => (await run(jobId, id, 'select', query)).survey,
    findLogActivity: (jobId, id, query) => run(jobId, id, 'activity', query),

    async findLogPatterns(jobId, id, query) {
      const { patterns, records, unsorted, from, until } = await run(jobId, id, 'patterns', query);
      return { patterns, records, unsorted, from, until };
    },

    logJobProgress: (jobId) => jobs.get(jobId)?.scan?.progress() ?? 0,
    stopLogJob: (jobId) => jobs.get(jobId)?.stop(),
  };
}
