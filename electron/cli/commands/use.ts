import type { Command } from 'commander';
import { findCaseInUse, withParts } from '../session.ts';
import { plainLine, printLines, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

export function addUseCommand(program: Command): void {
  program
    .command('use')
    .description('choose the case that commands read when --case is left out, or print it')
    .argument('[case]')
    .option('--none', 'use no case')
    .action(async (name: string | undefined, { none }: { none?: boolean }) => {
      if (none && name !== undefined) throw new UsageError('Give either a case or --none.');
      if (!none && name === undefined) return printCaseInUse();
      await withParts(['cases', 'caseInUse'], ({ api }) => {
        const record = name === undefined ? null : api.findCase(name);
        api.useCase(record?.id ?? null);
        printLines([record ? plainLine(`Now using case "${record.name}".`) : 'No case is in use.']);
      });
      const { CASEBOOK_CASE } = process.env;
      if (CASEBOOK_CASE && CASEBOOK_CASE !== name)
        tell(`warning: in this shell CASEBOOK_CASE is set, so "${CASEBOOK_CASE}" still answers.`);
    });
}

async function printCaseInUse(): Promise<void> {
  const inUse = await findCaseInUse();
  if (!inUse) throw new Error('No case is in use. Choose one with `casebook use NAME`.');
  printLines([plainLine(inUse.case)]);
}
