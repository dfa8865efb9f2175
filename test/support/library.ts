import { afterAll } from 'vitest';
import { Core } from '../../electron/service/core.ts';
import { createApi } from '../../electron/service/service.ts';
import { tempFolder, writeFolder, type Files } from './files.ts';

const cores: Core[] = [];
afterAll(() => Promise.all(cores.splice(0).map((core) => core.close())));

/** The real service on a data folder of its own. */
export function openLibrary(home = tempFolder(), onProgress = () => {}) {
  const core = new Core(home);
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
