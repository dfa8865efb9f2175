import { labelOf, type Log } from '#analyzer/logs/catalogue.ts';
import { withoutKubeletStamp } from '#analyzer/logs/kubelet-stamp.ts';
import type { LogQuery } from '#analyzer/logs/query.ts';
import { latest } from '#analyzer/text/time.ts';
import type { Core } from '../core.ts';
import { chooseLogs, type ChosenLogs, type LogChoice } from '../logs/choice.ts';
import { Reading } from '../logs/reading.ts';
import { logsOf } from '../logs/snapshot-logs.ts';

export type { LogChoice };

export interface LineFormat {
  tail?: number;
  limitBytes?: number;
  timestamps?: boolean;
  prefix?: boolean;
  mask?: boolean;
}

export interface LogText {
  /** Before `tail` and `limitBytes` apply. */
  lineCount: number;
  /** Each is read when it is asked for. */
  chunks: Iterable<string>;
}

/** Logs as oc prints them. */
interface LogTextApi {
  /** `end` is the time from which "10 minutes ago" counts. */
  chooseLogs(snapshotId: string, choice: LogChoice): Promise<ChosenLogs & { end: number | null }>;
  /** Several logs are merged by time. */
  readLogText(snapshotId: string, logs: Log[], query: Omit<LogQuery, 'logs'>, format: LineFormat): Promise<LogText>;
}

const ROWS_AT_ONCE = 10_000;

export function logTextApi(core: Core): LogTextApi {
  return {
    async chooseLogs(id, choice) {
      const snapshot = await logsOf(core, id);
      const chosen = await chooseLogs(snapshot, choice);
      return { ...chosen, end: snapshot.finder.collectedAt ?? latest(chosen.logs.map(({ lastTime }) => lastTime)) };
    },

    async readLogText(id, logs, query, format) {
      const whole = { ...query, logs: logs.map((log) => log.id), merged: logs.length > 1 };
      const reading = await Reading.of(await logsOf(core, id), whole);
      const chunks = chunksOf(reading, logs, format);
      return { lineCount: reading.count, chunks: format.limitBytes ? upTo(format.limitBytes, chunks) : chunks };
    },
  };
}

function* chunksOf(reading: Reading, logs: Log[], format: LineFormat): Generator<string> {
  const files = new Map(
    logs.flatMap((log) =>
      log.parts.map(({ source }) => {
        const prefix = format.prefix ? `[${labelOf(log)}] ` : '';
        const unstamped = format.timestamps || log.kind !== 'container' ? null : withoutKubeletStamp(source);
        return [source, (text: string): string => prefix + (unstamped?.(text) ?? text)] as const;
      }),
    ),
  );
  const start = Math.max(0, reading.count - (format.tail ?? Infinity));
  for (let first = start; first < reading.count; first += ROWS_AT_ONCE) {
    const lines = format.mask
      ? reading.rows(first, ROWS_AT_ONCE, false, []).filter(({ isFragment }) => !isFragment)
      : reading.texts(first, ROWS_AT_ONCE);
    yield lines.map(({ source, text }) => `${files.get(source)?.(text) ?? text}\n`).join('');
  }
}

function* upTo(limit: number, chunks: Iterable<string>): Generator<string> {
  let left = limit;
  for (const chunk of chunks) {
    const size = Buffer.byteLength(chunk);
    yield size <= left ? chunk : chunk.slice(0, new TextEncoder().encodeInto(chunk, new Uint8Array(left)).read);
    left -= size;
    if (left <= 0) return;
  }
}
