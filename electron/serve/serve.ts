import { setTimeout } from 'node:timers/promises';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { KINDS } from '#analyzer/manifests/refs.ts';
import { withNames } from '#analyzer/objects/names.ts';
import type { Served } from './exchange.ts';
import { writeKubeconfig } from './kubeconfig.ts';
import { listen } from './listen.ts';
import { kubernetesApi } from './routes.ts';

const UPKEEP_INTERVAL_MS = 15_000;
const LONGEST_PREPARATION_MS = 5000;

/** Serves a snapshot as a Kubernetes API for as long as the work lasts. The kubeconfig exists for just that long. */
export async function whileServing<T>(
  served: Served,
  kubeconfig: string,
  work: (url: string, report: SnapshotReport) => Promise<T>,
): Promise<T> {
  const { api, id } = served;
  // A client would give up on a snapshot that must first be diagnosed again.
  const [report] = await Promise.all([api.report(id), api.apiResources(id), preparePods(served)]);
  const listener = await listen(kubernetesApi(served));
  const upkeep = setInterval(() => void api.tidy().catch(() => {}), UPKEEP_INTERVAL_MS);
  let remove = (): void => {};
  try {
    remove = writeKubeconfig(kubeconfig, `${report.caseName}-${report.number}`, listener);
    process.once('exit', remove);
    return await work(listener.url, report);
  } finally {
    process.off('exit', remove);
    remove();
    clearInterval(upkeep);
    await listener.close();
  }
}

/** Nearly every session begins with them. Those of a huge cluster are finished while it is served. */
function preparePods({ api, id }: Served): Promise<unknown> {
  const table = api.select(id, { kind: withNames(KINDS.pod), namespaced: true, names: [] }, {});
  return Promise.race([table.catch(() => {}), setTimeout(LONGEST_PREPARATION_MS, null, { ref: false })]);
}
