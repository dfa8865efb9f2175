import Database from 'better-sqlite3';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createApi } from '#electron/service/service.ts';
import { afterFile } from './after-file.ts';
import { tempFolder, writeFolder, type Files } from './files.ts';
import { WarmCore } from './warm-core.ts';

const cores: WarmCore[] = [];
afterFile.push(() => Promise.all(cores.splice(0).map((core) => core.close())));

/** Zeroes the page that holds a cache's objects, so that it still opens. */
export function damageObjectsIn(cachePath: string) {
  const db = new Database(cachePath, { readonly: true });
  const size = db.pragma('page_size', { simple: true });
  const pages = db.prepare(`SELECT rootpage FROM sqlite_schema WHERE tbl_name = 'objects'`).pluck().all();
  db.close();
  const bytes = readFileSync(cachePath);
  for (const page of pages.filter(Boolean)) bytes.fill(0, (page - 1) * size, page * size);
  writeFileSync(cachePath, bytes);
}

/** The command line is another build than these tests' service, so on one folder each would replace the other's caches. */
export function copyOfHome(home: string) {
  const copy = tempFolder();
  cpSync(home, copy, { recursive: true });
  return copy;
}

/** The real service on a data folder of its own. */
export function openLibrary(home = tempFolder(), onProgress = () => {}) {
  const core = new WarmCore(home);
  cores.push(core);
  const api = createApi(core, { importProgress: onProgress });

  async function importAll(...inputs: string[]) {
    const result = await api.importInputs({ jobId: 'test', inputs, caseName: 'test', again: true });
    const reports = [];
    for (const { id } of result.snapshots) reports.push(await api.report(id));
    return reports;
  }

  async function importOne(...inputs: string[]) {
    const reports = await importAll(...inputs);
    if (reports.length !== 1) throw new Error(`Expected one snapshot, got ${reports.map(({ label }) => label)}`);
    return reports[0];
  }

  return { home, core, api, importAll, importOne, importFiles: (files: Files) => importOne(writeFolder(files)) };
}

export const alarms = (report) => report.findings.filter(({ severity }) => severity !== 'info');

/** Each warning's signature, with that of the finding that explains it. */
export function chains(report) {
  const signatureOf = (id) => report.findings.find((finding) => finding.id === id).signature;
  return alarms(report).map(({ signature, explainedBy }) =>
    explainedBy ? `${signature} < ${signatureOf(explainedBy)}` : signature,
  );
}
