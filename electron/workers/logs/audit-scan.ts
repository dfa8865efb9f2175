import type { AuditQuery } from '#analyzer/audit/query.ts';
import { answerAuditQuery, type AuditAnswer } from '#analyzer/audit/tally.ts';
import type { LogFile } from './log-file.ts';

export function scanAuditLogs(
  query: AuditQuery,
  files: Map<string, LogFile>,
  advance: (bytes: number) => void,
): AuditAnswer {
  return answerAuditQuery(query, {
    lines: [...files.values()].reduce((sum, { lineCount }) => sum + lineCount, 0),
    *pieces(passes) {
      for (const [source, file] of files) {
        for (const chunk of file.chunks) {
          yield { source, firstLine: chunk.span.firstLine, text: file.wholeText(chunk) };
          advance(chunk.span.length / passes);
        }
      }
    },
    lineAt: ({ source, line }) => files.get(source)?.text(line) ?? '',
  });
}
