import { Core } from '#electron/service/core.ts';
import { resourcePath } from '#electron/service/resource-path.ts';
import { createApi } from '#electron/service/service.ts';
import { benchCommand, timesOf } from './commands.ts';
import { failingCluster } from './failing-cluster.ts';
import { emptyFolder, homeWith } from './inputs.ts';
import { largeCluster, manyLogs } from './large-cluster.ts';
import { casebook, median, megabytes, printLimit, printRatio, repeated } from './measure.ts';

/** Twice the input takes twice as long, or four times if anything is quadratic. */
const DOUBLING_LIMIT = 2.5;

export async function benchScale() {
  const [half, whole] = [await largeCluster(250), await largeCluster(500)];
  benchCommand('300,000 events', whole, 'get events -A', 4000);
  const { memory } = benchCommand('200,000 logs', await manyLogs(500), 'logs --list', 2000);
  printLimit('200,000 logs: its peak memory', memory, 400e6, megabytes);

  const importTimes = (smaller: string, larger: string) => ({
    own: homeWith(larger).imported.time,
    baseline: homeWith(smaller).imported.time,
  });
  const failing = importTimes(await failingCluster(10_000), await failingCluster(20_000));
  printRatio('20,000 failing pods: import', failing, '10,000', DOUBLING_LIMIT);
  printRatio('500 nodes: import', importTimes(half, whole), '250 nodes', DOUBLING_LIMIT);
  for (const command of [
    'get pods -A',
    'describe node worker-1',
    'timeline',
    'capacity',
    'upgrade --check',
    'export --format md',
  ]) {
    const [baseline, own] = [half, whole].map((archive) => timesOf(archive, command, 1).first);
    printRatio(`500 nodes: first ${command}`, { own, baseline }, '250 nodes', DOUBLING_LIMIT);
  }
}

export async function benchLibrary() {
  const home = emptyFolder('library');
  const core = new Core(home);
  const api = createApi(core, { importProgress() {} });
  const listings = [];
  for (let cases = 1; cases <= 500; cases++) {
    await api.importInputs({ jobId: 'bench', inputs: [resourcePath('sample-case')], caseName: `case ${cases}` });
    if (cases % 250 === 0) listings.push(median(repeated(() => casebook({ home }, 'cases').time)));
  }
  await core.close();
  printRatio('500 cases: list them', { own: listings[1], baseline: listings[0] }, '250 cases', DOUBLING_LIMIT);
}
