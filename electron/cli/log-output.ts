import { once } from 'node:events';
import { labelOf, type Log } from '#analyzer/logs/catalogue.ts';
import { marksOf, type Occurrence } from '#analyzer/logs/patterns.ts';
import { hasYear } from '#analyzer/text/log-time.ts';
import { isoTime } from '#analyzer/text/time.ts';
import { counted } from '#analyzer/text/words.ts';
import type { LogText } from '../service/local/log-text.ts';
import type { FoundPatterns } from '../service/logs/api.ts';
import { printColumns, type TextColumn } from './resources/print-columns.ts';
import { plain, printJson, printTable, tell } from './terminal.ts';

export async function printLogText({ chunks }: LogText): Promise<void> {
  for (const chunk of chunks) if (!process.stdout.write(plain(chunk))) await once(process.stdout, 'drain');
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
  const columns: TextColumn<Log>[] = [
    { title: 'NAMESPACE', text: (log) => log.namespace || '-' },
    { title: 'LOG', text: labelOf },
    { title: 'LINES', text: (log) => String(log.lines) },
    { title: 'FIRST', text: (log) => timeText(log.firstTime) ?? '-' },
    { title: 'LAST', text: (log) => timeText(log.lastTime) ?? '-' },
  ];
  printColumns(columns, logs, true);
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
