import Database from 'better-sqlite3';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { zstdDecompressSync } from 'node:zlib';
import { fileBytes } from '#electron/service/files.ts';

const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** The files of a data folder that hold a text: in their bytes, in UTF-16, or in a compressed block. */
export function filesHolding(home: string, text: string) {
  const holds = (bytes: Buffer) => bytes.includes(text) || bytes.includes(Buffer.from(text, 'utf16le'));
  const blocksOf = (path: string) => {
    const table = { stores: 'blocks', caches: 'derived' }[relative(home, join(path, '..'))];
    if (!table || !path.endsWith('.db')) return [];
    const db = new Database(path, { readonly: true });
    const blocks = db.prepare(`SELECT data FROM ${table}`).pluck().all();
    db.close();
    return blocks.map((block) => zstdDecompressSync(block));
  };
  return filesIn(home)
    .filter((path) => holds(readFileSync(path)) || blocksOf(path).some(holds))
    .map((path) => relative(home, path));
}

/** The checksum of each file of a snapshot, by its path. */
export async function checksumsOf(core, snapshotId: string) {
  const data = await core.snapshot(snapshotId);
  return Object.fromEntries(
    data.cache
      .files()
      .map(({ source }) => [
        source,
        sha256(Buffer.concat([...fileBytes(data, source)].map((piece) => Buffer.from(piece)))),
      ]),
  );
}

/** All that a case holds, with snapshot numbers in place of the ids that differ between libraries. */
export async function wholeCase({ api, core }, caseId: number) {
  const { library } = core.home;
  const snapshots = [];
  for (const { id, parts, ...snapshot } of library.snapshotTables.definedSnapshots(caseId)) {
    snapshots.push({
      ...snapshot,
      caseId: undefined,
      parts: parts.map((part) => ({ ...part, storeId: undefined })),
      files: await checksumsOf(core, id),
      report: { ...(await api.report(id)), id: undefined, caseId: undefined },
    });
  }
  const { record, pins, verdicts, conclusion } = api.casework(caseId);
  const summaryEdits = library.casework.allSummaryEdits(caseId);
  const lastSnapshotNumber = library.snapshotTables.lastSnapshotNumber(caseId);
  const whole = JSON.stringify({
    record: { ...record, id: undefined },
    lastSnapshotNumber,
    snapshots,
    pins,
    verdicts,
    conclusion,
    summaryEdits,
  });
  return JSON.parse(
    library.snapshotTables
      .snapshots(caseId)
      .reduce((text, { id, number }) => text.replaceAll(id, `snapshot ${number}`), whole),
  );
}
