import { once } from 'node:events';
import { labelOf, type Log } from '../../analyzer/logs/catalogue.ts';
import { readLine } from '../../analyzer/logs/line.ts';
import { marksOf, type Occurrence } from '../../analyzer/logs/patterns.ts';
import { hasYear } from '../../analyzer/text/log-time.ts';
import { isoTime } from '../../analyzer/text/time.ts';
import { counted } from '../../analyzer/text/words.ts';
import type { FoundPatterns } from '../service/logs/api.ts';
import type { Reading } from '../service/logs/reading.ts';
import { plain, printJson, printTable, tell } from './terminal.ts';

export interface LineFormat {
  tail?: number;
  timestamps?: boolean;
  prefix?: boolean;
  mask?: boolean;
}

const ROWS_AT_ONCE = 10_000;
/** Elsewhere, a time at the start of a line is the program's own, unless it has the kubelet's nine digits. */
const STAMPED_FILE = /\/logs\/(?:(?:current|previous)(?:\.insecure)?\.log|rotated\/[^/]+)$/;
const KUBELET_STAMP = /^\S{19}\.\d{9}[Z+-]/;

export async function printLogLines(reading: Reading, logs: Log[], format: LineFormat): Promise<void> {
  const files = new Map(
    logs.flatMap((log) =>
      log.parts.map(({ source }) => {
        const prefix = format.prefix ? `[${labelOf(log)}] ` : '';
        const keepsStamp = format.timestamps || log.kind !== 'container';
        return [source, { prefix, keepsStamp, isStamped: STAMPED_FILE.test(source) }];
      }),
    ),
  );
  const shown = ({ source, text }: { source: string; text: string }): string => {
    const { prefix = '', keepsStamp = true, isStamped = false } = files.get(source) ?? {};
    const dropsStamp = !keepsStamp && (isStamped || KUBELET_STAMP.test(text));
    return `${prefix}${dropsStamp ? text.slice(readLine(text, null).bodyAt) : text}\n`;
  };
  const start = Math.max(0, reading.count - (format.tail ?? Infinity));
  for (let first = start; first < reading.count; first += ROWS_AT_ONCE) {
    const lines = format.mask
      ? reading.rows(first, ROWS_AT_ONCE, false, []).filter(({ isFragment }) => !isFragment)
      : reading.texts(first, ROWS_AT_ONCE);
    if (!process.stdout.write(plain(lines.map(shown).join('')))) await once(process.stdout, 'drain');
  }
}

export function printLogList(logs: Log[], asJson: boolean): void {
  if (asJson)
    return printJson(
      logs.map(({ kind, name, namespace, pod, node, lines, firstTime, lastTime, parts }) => ({
        kind,
        name,
        namespace: namespace || null,
        pod: pod || null,
        node: node || null,
        lines,
        firstTime: timeText(firstTime),
        lastTime: timeText(lastTime),
        files: parts.map(({ source, run, lines }) => ({ source, run, lines })),
      })),
    );
  printTable([
    ['NAMESPACE', 'LOG', 'LINES', 'FIRST', 'LAST'],
    ...logs.map((log) => [
      log.namespace || '-',
      labelOf(log),
      String(log.lines),
      timeText(log.firstTime) ?? '-',
      timeText(log.lastTime) ?? '-',
    ]),
  ]);
}

export function printPatterns({ patterns, records, unsorted }: FoundPatterns, asJson: boolean): void {
  const seen = ({ source, line, time }: Occurrence): object => ({ source, line, time: timeText(time) });
  if (asJson)
    return printJson({
      schema: 1,
      records,
      unsorted,
      patterns: patterns.map((pattern) => ({
        template: pattern.template,
        count: pattern.count,
        level: pattern.level,
        marks: marksOf(pattern),
        noise: pattern.noise,
        signatures: pattern.signatures.map(({ id }) => id),
        first: seen(pattern.first),
        last: seen(pattern.last),
        logs: pattern.logs.map(({ id, count }) => ({ source: id, count })),
        variants: pattern.variants.map(({ template, count }) => ({ template, count })),
      })),
    });
  tell(`${counted(patterns.length, 'pattern')} in ${counted(records, 'record')}.`);
  if (unsorted > 0)
    tell(`warning: ${counted(unsorted, 'record')} came after too many different ones, and are left out.`);
  if (patterns.length === 0) return;
  printTable([
    ['COUNT', 'LEVEL', 'MARKS', 'FIRST', 'LAST', 'LOGS', 'TEMPLATE'],
    ...patterns.map((pattern) => [
      String(pattern.count),
      pattern.level ?? '-',
      marksOf(pattern).join(',') || '-',
      timeText(pattern.first.time) ?? '-',
      timeText(pattern.last.time) ?? '-',
      String(pattern.logs.length),
      pattern.template,
    ]),
  ]);
}

/** ISO 8601 writes an unknown year as a hyphen. */
function timeText(time: number | null): string | null {
  return time === null ? null : hasYear(time) ? isoTime(time) : `-${isoTime(time).slice(4)}`;
}
