import type { Command } from 'commander';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import type { OutgoingReport } from '../../service/local/outgoing.ts';
import { analysisJson } from '../analysis-json.ts';
import { analysisLines, ticketLines, warnOfProblems } from '../analysis-text.ts';
import { importPaths } from '../importing.ts';
import { addSnapshotOptions, chooseCase, withParts, type Session, type SnapshotOptions } from '../session.ts';
import { printJson, printLines } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

export function addAnalyzeCommand(program: Command): void {
  addSnapshotOptions(program.command('analyze'), 'optional')
    .description('name the root cause, of a stored case or of paths, which are not kept')
    .argument('[path...]', 'archives, folders or files; - is standard input')
    .option('--json', 'print JSON')
    .action(async (paths: string[], options: Partial<SnapshotOptions> & { json?: boolean }) => {
      const reports = await reportsFor(paths, options);
      reports.forEach(warnOfProblems);
      if (options.json) printJson(analysisJson(reports));
      else
        printLines([
          ...ticketLines(reports),
          ...reports.flatMap((report, position) => [...(position > 0 ? [''] : []), ...analysisLines(report)]),
        ]);
    });
}

async function reportsFor(paths: string[], given: Partial<SnapshotOptions>): Promise<OutgoingReport[]> {
  if (paths.length === 0) {
    const { case: caseName, snapshot } = await chooseCase(given, 'Give either paths or --case NAME');
    return withParts(['cases', 'snapshots', 'outgoing'], async (session) =>
      reportsOn(await session.api.findSnapshots(caseName, snapshot), session, true),
    );
  }
  if (given.case !== undefined) throw new UsageError('give either paths or --case NAME');
  if (given.snapshot !== undefined) throw new UsageError('--snapshot goes with --case');
  return withParts(
    ['imports', 'snapshots', 'outgoing'],
    async (session) => reportsOn((await importPaths(session, paths)).snapshots, session, false),
    { isScratch: true },
  );
}

async function reportsOn(
  snapshots: { id: string; number: number }[],
  { api }: Session<'snapshots' | 'outgoing'>,
  areKept: boolean,
): Promise<OutgoingReport[]> {
  const reports: SnapshotReport[] = [];
  for (const { id } of snapshots.toSorted((a, b) => a.number - b.number)) reports.push(await api.report(id));
  return api.maskReports(reports, areKept);
}
