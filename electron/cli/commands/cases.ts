import { Option, type Command } from 'commander';
import { CASE_STATUSES, type CaseStatus } from '#analyzer/casework/case-fields.ts';
import { caseSearch } from '#analyzer/casework/case-search.ts';
import { formatBytes } from '#analyzer/text/words.ts';
import { caseJson } from '../case-output.ts';
import { withLibrary } from '../session.ts';
import { printJson, printTable, tell } from '../terminal.ts';

export function addCasesCommand(program: Command): void {
  program
    .command('cases')
    .description('list the stored cases and their snapshots')
    .option('--search <words>', 'only those whose fields, notes, version or top finding hold every word')
    .addOption(new Option('--status <status>', 'only those with this status').choices(CASE_STATUSES))
    .option('--json', 'print JSON')
    .action(async ({ search = '', status, json }: { search?: string; status?: CaseStatus; json?: boolean }) => {
      const all = await withLibrary(({ api }) => api.listCases());
      const cases = caseSearch(all)(search).flatMap(({ record }) =>
        record.status === (status ?? record.status) ? record : [],
      );
      if (json) return printJson(cases.map(caseJson));
      if (all.length === 0) return tell('There are no cases yet. Make one with: casebook import PATH --case NAME');
      if (cases.length === 0) return tell('No case matches.');
      printTable([
        ['CASE', 'SNAPSHOT', 'SOURCE', 'VERSION', 'STATUS', 'SIZE', 'TOP FINDING'],
        ...cases.flatMap(({ name, status, snapshots, cause }) =>
          snapshots.length === 0
            ? [[name, '', '', '', status, '', cause ? `Confirmed: ${cause.title}` : '']]
            : snapshots.map(({ number, label, headline, bytes }) => [
                name,
                String(number),
                label,
                headline?.version ?? '',
                status,
                formatBytes(bytes),
                `${headline?.finding?.isConfirmed ? 'Confirmed: ' : ''}${headline?.finding?.title ?? ''}`,
              ]),
        ),
      ]);
    });
}
