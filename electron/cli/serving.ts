import { describeCollectionTime } from '#analyzer/objects/cluster.ts';
import type { Served } from '../serve/exchange.ts';
import { tell } from './terminal.ts';

/** Serves the snapshot during the work, and says what that gives away. */
export async function withServer<T>(served: Served, kubeconfig: string, work: () => Promise<T>): Promise<T> {
  // Loaded here, so that help and completion load no network module.
  const { whileServing } = await import('../serve/serve.ts');
  return whileServing(served, kubeconfig, (url, { caseName, number, cluster }) => {
    tell(
      `Serving snapshot ${number} of "${caseName}" at ${url}, read-only. Collected: ${describeCollectionTime(cluster)}.`,
    );
    tell('warning: clients get the original objects and logs. Secrets in them are not masked.');
    return work();
  });
}
