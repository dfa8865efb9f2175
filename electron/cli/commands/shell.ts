import type { Command } from 'commander';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { join } from 'node:path';
import { SERVED_PARTS } from '../../serve/exchange.ts';
import { withServer } from '../serving.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { shellStart, type Start } from '../shell-start.ts';
import { tell } from '../terminal.ts';

export function addShellCommand(program: Command): void {
  addSnapshotOptions(program.command('shell'))
    .description('start a shell in which oc, k9s and scripts read a snapshot')
    .argument('[command...]', 'run this instead of a shell; put -- before it')
    .action((command: string[], options: SnapshotOptions) =>
      withSnapshotParts([...SERVED_PARTS], options, async (id, { api }) => {
        const folder = api.temporaryFolder();
        const variables = {
          KUBECONFIG: join(folder, 'kubeconfig'),
          KUBECACHEDIR: join(folder, 'cache'),
          CASEBOOK_CASE: options.case,
          CASEBOOK_SNAPSHOT: String(options.snapshot ?? ''),
        };
        process.exitCode = await withServer({ api, id }, variables.KUBECONFIG, async () => {
          if (command.length > 0) return run({ command, env: variables }, 'SIGTERM');
          tell('In this shell, oc and k9s read the snapshot. Type exit to stop.');
          // An interactive shell ignores SIGTERM.
          const status = await run(shellStart(variables, folder), 'SIGHUP');
          tell('Left the snapshot. oc now talks to whichever cluster it did before.');
          return status;
        });
      }),
    );
}

/** Resolves to the exit status. */
async function run({ command: [program = '', ...args], env }: Start, stopSignal: NodeJS.Signals): Promise<number> {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  // The terminal sends Ctrl+C to the child too, which decides.
  const [ignore, stop] = [(): void => {}, (): void => void child.kill(stopSignal)];
  process.on('SIGINT', ignore).on('SIGQUIT', ignore).on('SIGTERM', stop).on('SIGHUP', stop);
  try {
    const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    return status ?? 128 + constants.signals[signal];
  } catch (error) {
    throw new Error(`${program} could not be started. Is it on the PATH?`, { cause: error });
  }
}
