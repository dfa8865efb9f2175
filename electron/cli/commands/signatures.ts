import type { Command } from 'commander';
import { compareText } from '../../../analyzer/text/words.ts';
import { resourcePath } from '../../service/resources.ts';
import { SignatureFiles } from '../../service/signature-files.ts';
import { printJson, printTable } from '../terminal.ts';

export function addSignaturesCommand(program: Command): void {
  program
    .command('signatures')
    .description('list the known failures')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => {
      const signatures = (await new SignatureFiles(resourcePath('signatures')).load())
        .map(({ id, name, area, severity, role }) => ({ id, title: name, area, severity, role }))
        .sort((a, b) => compareText(a.area, b.area) || compareText(a.id, b.id));
      if (options.json) printJson(signatures);
      else printTable([['ID', 'AREA', 'TITLE'], ...signatures.map(({ id, area, title }) => [id, area, title])]);
    });
}
