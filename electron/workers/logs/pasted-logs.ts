import type { LinePlace } from '#analyzer/logs/query.ts';
import type { LogOrigin } from '#analyzer/snapshot/log-origin.ts';
import type { PastedLine } from '#analyzer/snapshot/reader.ts';

/** The lines that a paste quotes of one log. A ticket wraps, quotes and runs them together, so they are read cleaned. */
export interface PastedLog {
  origin: LogOrigin | null;
  lines: string[];
  /** Where the paste has each. */
  places: LinePlace[];
}

/** By a source that no file has. */
export function pastedLogs(pasted: PastedLine[]): Map<string, PastedLog> {
  const bySource = Map.groupBy(
    pasted.filter(({ isProse }) => !isProse),
    ({ source, origin }) =>
      `${source}#${[origin?.pod ?? origin?.node, origin?.program].filter(Boolean).join('/') || 'log'}`,
  );
  return new Map(
    [...bySource].map(([name, lines]) => [
      name,
      {
        origin: lines[0]?.origin ?? null,
        lines: lines.map(({ text }) => text.replaceAll('\n', ' ')),
        places: lines.map(({ source, line }) => ({ source, line })),
      },
    ]),
  );
}
