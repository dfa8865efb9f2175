import type { Command } from 'commander';
import { once } from 'node:events';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';

export function addCatCommand(program: Command): void {
  addSnapshotOptions(program.command('cat'))
    .description("print an imported file's original bytes, secrets included")
    .argument('<path>', 'as evidence names it, or any end of its path that is unique')
    .action((path: string, options: SnapshotOptions) =>
      withSnapshotParts(['fileBytes'], options, async (id, { api }) => {
        for (const bytes of await api.fileBytes(id, path)) {
          if (!process.stdout.write(bytes)) await once(process.stdout, 'drain');
        }
      }),
    );
}
