import type { Command } from 'commander';
import { isoTime } from '../../../analyzer/text/time.ts';
import { withLibrary } from '../session.ts';
import { printJson, printTable, tell } from '../terminal.ts';

export function addCasesCommand(program: Command): void {
  program
    .command('cases')
    .description('list the stored cases and their snapshots')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => {
      const cases = (await withLibrary(({ api }) => api.listCases())).map(({ name, snapshots }) => ({
        name,
        snapshots: snapshots.map(({ number, label, importedAt, headline }) => ({
          number,
          label,
          importedAt: isoTime(importedAt),
          collectedAt: headline?.collectedAt ? isoTime(headline.collectedAt) : null,
          version: headline?.version ?? null,
          topFinding: headline?.finding?.title ?? null,
        })),
      }));
      if (options.json) return printJson(cases);
      if (cases.length === 0) return tell('There are no cases yet. Make one with: casebook import PATH --case NAME');
      printTable([
        ['CASE', 'SNAPSHOT', 'SOURCE', 'VERSION', 'TOP FINDING'],
        ...cases.flatMap(({ name, snapshots }) =>
          snapshots.map(({ number, label, version, topFinding }) => [
            name,
            String(number),
            label,
            version ?? '',
            topFinding ?? '',
          ]),
        ),
      ]);
    });
}
