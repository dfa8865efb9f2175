import type { Command } from 'commander';
import { withParts } from '../session.ts';
import { plainLine, printLines } from '../terminal.ts';

export function addRepairCommand(program: Command): void {
  program
    .command('repair')
    .description('restore a damaged library from its backup, and bring back what was set aside')
    .action(async () => {
      const { done, missing } = await withParts(['upkeep'], ({ api }) => api.repair());
      const lacking = missing.length > 0 ? ['May be missing:', ...missing.map((line) => `  - ${line}`)] : [];
      printLines(
        [...(done.length > 0 ? done : ['The library is sound, and nothing is set aside.']), ...lacking].map(plainLine),
      );
    });
}
