import { statSync } from 'node:fs';
import { carryVerdicts, confirmedCauses } from '#analyzer/casework/carry.ts';
import type { StoredVerdict } from '#analyzer/casework/casework.ts';
import type { Conclusion } from '#analyzer/casework/conclusion.ts';
import { digestOf, judgedHeadline, type JudgedHeadline } from '#analyzer/casework/digest.ts';
import type { Severity } from '#analyzer/diagnosis/finding.ts';
import { clusterConflict, gravestSnapshot } from '#analyzer/diagnosis/headline.ts';
import { unique } from '#analyzer/text/words.ts';
import { readLastDiagnosis } from '#db/cache/last-diagnosis.ts';
import type { StoredDigest } from '#db/library/casework-tables.ts';
import type { CaseRecord } from '#db/library/case-tables.ts';
import type { DefinedSnapshot, SnapshotRecord } from '#db/library/snapshot-tables.ts';
import { sqliteCodeOf } from '#db/sqlite.ts';
import type { Core } from '../core.ts';
import { isDiskFault } from '../storage/faults.ts';

export interface ListedSnapshot extends SnapshotRecord {
  /** From its last diagnosis and the user's verdicts. Null if no diagnosis has been kept. */
  headline: JudgedHeadline | null;
  /** Set if opening it will diagnose it again, because the release, the signatures or its evidence changed. */
  isOutdated: boolean;
  /** On disk. Snapshots that came with one import share its store, and each counts all of it. */
  bytes: number;
}

export interface ListedCase extends CaseRecord {
  conclusion: Conclusion | null;
  /** The conclusion, or else a cause that was confirmed in any snapshot. */
  cause: { title: string; severity: Severity } | null;
  /** Oldest first. */
  snapshots: ListedSnapshot[];
  /** The one to open: the last imported, or the gravest of several that came together. */
  latest: ListedSnapshot | undefined;
  /** On disk. */
  bytes: number;
}

/** One case or all, most recently changed first. It diagnoses nothing, and opens only caches that have changed. */
export function listCases(core: Core, caseId?: number): ListedCase[] {
  const { home } = core;
  const { library } = home;
  const records =
    caseId === undefined ? library.caseTables.cases() : [library.caseTables.caseById(caseId) ?? []].flat();
  const defined = library.snapshotTables.definedSnapshots(caseId);
  const { digests, cacheSizes } = readCaches(core, defined, library.casework.digests(caseId));
  const caseOf = new Map(defined.map((snapshot) => [snapshot.id, snapshot.caseId]));
  const verdicts = Map.groupBy(library.casework.verdicts(caseId), ({ snapshotId }) => caseOf.get(snapshotId));
  const conclusions = library.casework.conclusions(caseId);
  const byCase = Map.groupBy(defined, (snapshot) => snapshot.caseId);

  return records.map((record) => {
    const own = byCase.get(record.id) ?? [];
    const [given, conclusion] = [verdicts.get(record.id) ?? [], conclusions.get(record.id) ?? null];
    const storeSizes = new Map(
      storesOf(own).map((id) => [id, statSync(home.storePath(id), { throwIfNoEntry: false })?.size ?? 0]),
    );
    const bytesOf = (some: DefinedSnapshot[]): number =>
      [...storesOf(some).map((id) => storeSizes.get(id)), ...some.map(({ id }) => cacheSizes.get(id))].reduce<number>(
        (sum, size = 0) => sum + size,
        0,
      );
    const snapshots = own.map((snapshot): ListedSnapshot => {
      const { id, number, label, importedAt } = snapshot;
      return {
        id,
        caseId: record.id,
        number,
        label,
        importedAt,
        headline: headlineOf(id, digests, given, conclusion),
        isOutdated: digests.get(id)?.digest.stamp !== core.stampOf(snapshot),
        bytes: bytesOf([snapshot]),
      };
    });
    const lastStore = own.at(-1)?.parts[0]?.storeId;
    const lastImport = snapshots.filter((_, position) => own[position]?.parts[0]?.storeId === lastStore);
    const known = conclusion ?? confirmedCauses(given).at(-1)?.finding;
    const cause = known ? { title: known.title, severity: known.severity } : null;
    return { ...record, conclusion, cause, snapshots, latest: gravestSnapshot(lastImport), bytes: bytesOf(own) };
  });
}

function headlineOf(
  id: string,
  digests: Map<string, StoredDigest>,
  verdicts: StoredVerdict[],
  conclusion: Conclusion | null,
): JudgedHeadline | null {
  const digest = digests.get(id)?.digest;
  if (!digest) return null;
  const isOfCluster = ({ snapshotId }: { snapshotId: string | null }): boolean => {
    const other = digests.get(snapshotId ?? '')?.digest;
    return !other || !clusterConflict(digest, other);
  };
  const shows = ({ snapshotId, replaces, explains }: Conclusion): boolean =>
    snapshotId === id ||
    digest.findings.some(
      (finding) =>
        finding.severity !== 'info' &&
        (replaces === null ? finding.explainedBy === null && explains.includes(finding.id) : finding.id === replaces),
    );
  const carried = carryVerdicts(id, digest.findings, verdicts.filter(isOfCluster)).verdicts;
  return judgedHeadline(
    digest,
    carried,
    conclusion && isOfCluster(conclusion) && shows(conclusion) ? conclusion : undefined,
  );
}

export function storesOf(snapshots: DefinedSnapshot[]): string[] {
  return unique(snapshots.flatMap(({ parts }) => parts.map(({ storeId }) => storeId)));
}

/** Brings the library's digests up to date with the caches, whichever release wrote those. */
function readCaches(
  { home }: Core,
  snapshots: SnapshotRecord[],
  digests: Map<string, StoredDigest>,
): { digests: Map<string, StoredDigest>; cacheSizes: Map<string, number> } {
  const cacheSizes = new Map<string, number>();
  const changed = new Map<string, StoredDigest>();
  for (const { id } of snapshots) {
    const stats = statSync(home.cachePath(id), { throwIfNoEntry: false });
    if (!stats) continue;
    cacheSizes.set(id, stats.size);
    const cacheMark = `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    if (digests.get(id)?.cacheMark === cacheMark) continue;
    const digest = digestOf(readLastDiagnosis(home.cachePath(id)) ?? {});
    if (digest) changed.set(id, { cacheMark, digest });
  }
  try {
    if (changed.size > 0)
      home.library.exclusively(() => changed.forEach((digest, id) => home.library.casework.saveDigest(id, digest)));
  } catch (error) {
    // On a full disk the list must still open, since it is where cases are deleted.
    if (sqliteCodeOf(error) === null && !isDiskFault(error)) throw error;
  }
  return { digests: new Map([...digests, ...changed]), cacheSizes };
}
