import type { Command } from 'commander';
import { resolve } from 'node:path';
import { SERVED_PARTS } from '../../serve/exchange.ts';
import { withServer } from '../serving.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { tell } from '../terminal.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function addServeCommand(program: Command): void {
  addSnapshotOptions(program.command('serve'))
    .description('let oc, k9s and scripts read a snapshot, as a read-only cluster on this machine')
    .requiredOption('--kubeconfig <file>', 'where to write it, once the server is ready')
    .action((options: SnapshotOptions & { kubeconfig: string }) =>
      withSnapshotParts([...SERVED_PARTS], options, (id, { api }) => {
        const kubeconfig = resolve(options.kubeconfig);
        // Before the kubeconfig is there, so that no signal can leave it behind.
        const stopped = new Promise((stop) => STOP_SIGNALS.forEach((signal) => process.once(signal, stop)));
        return withServer({ api, id }, kubeconfig, async () => {
          tell(`In another terminal, set KUBECONFIG to ${kubeconfig}. Ctrl+C stops the server, and removes that file.`);
          await stopped;
        });
      }),
    );
}
