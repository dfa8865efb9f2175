import type { Command } from 'commander';
import { isAlarm } from '../../../analyzer/diagnosis/finding.ts';
import { describeQuiet, roleLabel } from '../../../analyzer/diagnosis/wording.ts';
import { counted } from '../../../analyzer/text/words.ts';
import { warnOfProblems } from '../analysis-text.ts';
import { importPaths, UsageError, withLibrary } from '../session.ts';
import { plain, printLines } from '../terminal.ts';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add archives, folders or files to a case, as one snapshot for each cluster state')
    .argument('<path...>', 'what the customer sent; - is standard input')
    .requiredOption('--case <name>', 'the case to add to, which is created if need be')
    .action((paths: string[], options: { case: string }) => {
      if (options.case.trim() === '') throw new UsageError('--case needs a name');
      return withLibrary(async (session) => {
        for (const snapshot of (await importPaths(session, paths, options.case)).snapshots) {
          const report = await session.api.report(snapshot.id);
          const { operators, nodes, configs } = report.cluster;
          const contents = [
            counted(report.fileCount, 'file'),
            counted(operators.length, 'operator'),
            counted(nodes.length, 'node'),
            counted(configs.length, 'MachineConfig'),
          ];
          const top = report.findings.find(isAlarm);
          warnOfProblems(report);
          printLines([
            plain(
              `Imported ${report.label} as snapshot ${report.number} of "${report.caseName}": ${contents.join(', ')}.`,
            ),
            plain(top ? `${roleLabel(top, true)}: ${top.title}` : `${describeQuiet(report).headline}.`),
          ]);
        }
      });
    });
}
