import { trailOf } from '#analyzer/audit/trail.ts';
import { identifyLogs, type TextFile } from '#analyzer/logs/identify.ts';
import type { LogScanner } from '#analyzer/logs/scan.ts';
import type { AuditIndex, AuditTrail } from '#analyzer/snapshot/audit-trail.ts';
import { programOf, programOfLog } from '#analyzer/snapshot/log-origin.ts';
import type { SnapshotReader, SourcedHit } from '#analyzer/snapshot/reader.ts';
import { decodeText } from '#analyzer/text/decode.ts';
import { compareText } from '#analyzer/text/words.ts';
import type { CachedFile } from '#db/cache/cache.ts';
import type { StoredFile } from '#db/store/format.ts';
import type { Store } from '#db/store/store.ts';
import { indexStoredFile, type FileIndex } from '../file-index.ts';

const SNIFFED_BYTES = 16 * 1024;
const SNIFFED_LINES = 20;

/** A file of a snapshot that is neither a manifest nor a paste. */
export interface CollectedText {
  file: CachedFile;
  store: Store;
  stored: StoredFile;
  lastTime: number | null;
  /** Set if a person chose to send it. Its hits then count even if it does not read as a log. */
  isLoose: boolean;
  /** The import's own. Undefined if the cache is being rebuilt. */
  index: FileIndex | null | undefined;
}

/** Tells which of the texts are logs, and gives their hits and the writes in audit logs. */
export function readLogs(
  texts: CollectedText[],
  reader: SnapshotReader,
  scanner: LogScanner,
): { logs: CachedFile[]; hits: SourcedHit[]; auditTrail: AuditTrail } {
  const described = texts.map((text): TextFile & { text: CollectedText } => {
    const { source, path, size, role } = text.file;
    return { source, path, size, role, lastTime: text.lastTime, firstLines: () => firstLinesOf(text), text };
  });
  const origins = identifyLogs(described, reader);
  const [logs, hits]: [CachedFile[], SourcedHit[]] = [[], []];
  const audited: (AuditIndex & { source: string })[] = [];
  for (const each of described) {
    const { file, store, stored, lastTime, isLoose, index } = each.text;
    const origin = origins.get(each) ?? null;
    if (!origin && !isLoose) continue;
    logs.push({ ...file, origin, lastTime });
    // The import went by the path alone, and where that told nothing it tried every signature.
    const program = programOf(origin);
    const isStale = index === undefined || (index !== null && !index.audit && program !== programOfLog(file.path));
    const found = isStale ? indexStoredFile(store, stored, scanner, program) : index;
    if (found?.audit) audited.push({ ...found.audit, source: file.source });
    for (const hit of found?.hits ?? []) hits.push({ ...hit, source: file.source, origin });
  }
  hits.sort((a, b) => compareText(a.source, b.source) || a.line - b.line);
  return { logs, hits, auditTrail: trailOf(audited) };
}

function firstLinesOf({ store, file: { content } }: CollectedText): string[] {
  return content === null ? [] : decodeText(store.borrowRange(content, 0, SNIFFED_BYTES)).split(/\r?\n/, SNIFFED_LINES);
}
