import { posix } from 'node:path';
import { appendAuditIndex, indexAuditLog } from '#analyzer/audit/writes.ts';
import { HitTally, type LogScanner } from '#analyzer/logs/scan.ts';
import { indexManifest, type SyntaxProblem } from '#analyzer/manifests/index-manifest.ts';
import type { AuditIndex } from '#analyzer/snapshot/audit-trail.ts';
import { isMachineWritten, type FileRole } from '#analyzer/snapshot/file-role.ts';
import { typeImpliedByPath } from '#analyzer/snapshot/insights.ts';
import { programOfLog } from '#analyzer/snapshot/log-origin.ts';
import type { LogHit } from '#analyzer/snapshot/reader.ts';
import type { StoredFile } from '#db/store/format.ts';
import type { Store } from '#db/store/store.ts';
import { packOccurrences, type PackedOccurrences } from './packed-occurrences.ts';

/** What a file's text holds: the objects of a manifest, or the signature hits of a log. */
export interface FileIndex {
  occurrences: PackedOccurrences;
  problems: SyntaxProblem[];
  hits: LogHit[];
  isEmptyList?: boolean;
  /** Set for an API audit log. It only quotes requests, so no signature applies to it. */
  audit?: AuditIndex;
}

/** Indexes a whole manifest, or any run of whole lines of a log. Null if there is nothing to note. */
export function indexText(
  path: string,
  role: FileRole,
  bytes: Uint8Array,
  scanner: LogScanner,
  program = role === 'log' ? programOfLog(path) : null,
): FileIndex | null {
  if (role === 'manifest') {
    const options = {
      machineWritten: isMachineWritten(path),
      implied: typeImpliedByPath(path),
      fileName: posix.basename(path),
    };
    const { occurrences, problems, holdsList } = indexManifest(bytes, options);
    return {
      occurrences: packOccurrences(occurrences),
      problems,
      hits: [],
      isEmptyList: holdsList && occurrences.length === 0,
    };
  }
  const audit = role === 'log' ? indexAuditLog(bytes) : null;
  if (audit) return { occurrences: packOccurrences([]), problems: [], hits: [], audit };
  const hits = role === 'log' ? scanner.scan(program, bytes) : [];
  return hits.length > 0 ? { occurrences: packOccurrences([]), problems: [], hits } : null;
}

/** Joins the index of a later piece of a log, which begins on `firstLine`, to that of all before it. */
export function appendIndex(earlier: FileIndex | null, later: FileIndex | null, firstLine: number): FileIndex | null {
  if (!later || (!earlier && firstLine === 1)) return later ?? earlier;
  const tally = new HitTally();
  for (const hit of earlier?.hits ?? []) tally.add(hit);
  for (const hit of later.hits) tally.add({ ...hit, line: hit.line + firstLine - 1 });
  const audit = later.audit ? appendAuditIndex(earlier?.audit, later.audit, firstLine) : earlier?.audit;
  return { ...later, hits: tally.list(), audit };
}

/** Gives what the import gave for this file, from its stored text. */
export function indexStoredFile(
  store: Store,
  { path, role, textContent }: StoredFile,
  scanner: LogScanner,
  program?: string | null,
): FileIndex | null {
  if (textContent === null) return null;
  if (role === 'manifest') return indexText(path, role, store.read(textContent), scanner);
  return store
    .spans(textContent)
    .reduce<FileIndex | null>(
      (index, span) => appendIndex(index, indexText(path, role, store.borrow(span), scanner, program), span.firstLine),
      null,
    );
}
