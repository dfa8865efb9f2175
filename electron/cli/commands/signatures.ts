import type { Command } from 'commander';
import { failedExamples } from '#analyzer/authoring/examples.ts';
import { compareText, counted } from '#analyzer/text/words.ts';
import type { Catalogue } from '../../service/signature-files.ts';
import { warnOfSignatureErrors } from '../importing.ts';
import { withParts } from '../session.ts';
import { plain, printJson, printLines, printTable, tell } from '../terminal.ts';

export function addSignaturesCommand(program: Command): void {
  const signatures = program.command('signatures').description("list the known failures, or manage the team's own");

  signatures
    .command('list', { isDefault: true })
    .description('list them')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => {
      const { entries, errors } = await readFiles();
      warnOfSignatureErrors(errors);
      const rows = entries
        .map(({ signature: { id, name, area, severity, role } }) => ({ id, title: name, area, severity, role }))
        .sort((a, b) => compareText(a.area, b.area) || compareText(a.id, b.id));
      if (options.json) printJson(rows);
      else printTable([['ID', 'AREA', 'TITLE'], ...rows.map(({ id, area, title }) => [id, area, title])]);
    });

  signatures
    .command('test')
    .description('check every file, and run its examples')
    .argument('[folder...]', 'test these instead of the folders in use')
    .action(async (given: string[]) => {
      const { entries, errors } = await readFiles(given);
      const tested = entries.filter(({ isBuiltIn }) => given.length === 0 || !isBuiltIn);
      const faults = [
        ...errors,
        ...tested.flatMap(({ path, signature }) => failedExamples(signature).map((failure) => `${path}: ${failure}`)),
      ];
      printLines(faults.map(plain));
      if (faults.length > 0) throw new Error(`${counted(faults.length, 'fault')} found`);
      const examples = tested.reduce(
        (sum, { signature }) => sum + signature.examples.match.length + signature.examples.noMatch.length,
        0,
      );
      printLines([`${counted(tested.length, 'signature')} and ${counted(examples, 'example')} are sound.`]);
    });

  signatures
    .command('add')
    .description('use the signatures in a folder from now on')
    .argument('<folder>')
    .action(async (folder: string) => {
      await withParts(['signatureFolders'], ({ api }) => api.addSignatureFolder(folder));
      warnOfSignatureErrors((await readFiles()).errors);
      tell('Added. Stored cases are diagnosed again when they are next opened.');
    });

  signatures
    .command('remove')
    .description('stop using a folder')
    .argument('<folder>')
    .action((folder: string) => withParts(['signatureFolders'], ({ api }) => api.removeSignatureFolder(folder)));
}

function readFiles(folders: string[] = []): Promise<Catalogue> {
  return withParts(['signatureFolders'], ({ api }) => api.readSignatureFiles(folders));
}
