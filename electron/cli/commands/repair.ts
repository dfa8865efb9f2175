import type { Command } from 'commander';
import { defaultHomePath } from '../../service/home-path.ts';
import { explained } from '../../service/storage/faults.ts';
import { finishRepair } from '../../service/storage/repair.ts';
import { restoreLibrary, type Restoration } from '../../service/storage/restore.ts';
import { withCore } from '../session.ts';
import { plainLine, printLines } from '../terminal.ts';

export function addRepairCommand(program: Command): void {
  program
    .command('repair')
    .description('restore a damaged library from its backup, and bring back what was set aside')
    .action(async () => {
      const restoration = restore(defaultHomePath());
      const { done, missing } = await withCore((core) => finishRepair(core, restoration));
      const lacking = missing.length > 0 ? ['May be missing:', ...missing.map((line) => `  - ${line}`)] : [];
      printLines(
        [...(done.length > 0 ? done : ['The library is sound, and nothing is set aside.']), ...lacking].map(plainLine),
      );
    });
}

function restore(homePath: string): Restoration | null {
  try {
    return restoreLibrary(homePath);
  } catch (error) {
    throw explained(homePath, error);
  }
}
