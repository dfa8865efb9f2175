import type { Command } from 'commander';
import type { SnapshotReport } from '../../../analyzer/snapshot/report.ts';
import { analysisJson } from '../analysis-json.ts';
import { analysisLines, warnOfProblems } from '../analysis-text.ts';
import {
  addSnapshotOptions,
  importPaths,
  UsageError,
  withScratchLibrary,
  withSnapshot,
  type SnapshotOptions,
} from '../session.ts';
import { printJson, printLines } from '../terminal.ts';

export function addAnalyzeCommand(program: Command): void {
  addSnapshotOptions(program.command('analyze'), false)
    .description('name the root cause, of a stored case or of paths, which are not kept')
    .argument('[path...]', 'archives, folders or files; - is standard input')
    .option('--json', 'print JSON')
    .action(async (paths: string[], options: Partial<SnapshotOptions> & { json?: boolean }) => {
      const reports = await reportsFor(paths, options);
      reports.forEach(warnOfProblems);
      if (options.json) printJson(analysisJson(reports));
      else printLines(reports.flatMap((report, position) => [...(position > 0 ? [''] : []), ...analysisLines(report)]));
    });
}

function reportsFor(
  paths: string[],
  { case: caseName, snapshot }: Partial<SnapshotOptions>,
): Promise<SnapshotReport[]> {
  if (paths.length > 0 === (caseName !== undefined)) throw new UsageError('give either paths or --case NAME');
  if (caseName !== undefined)
    return withSnapshot({ case: caseName, snapshot }, async (id, { api }) => [await api.report(id)]);
  if (snapshot !== undefined) throw new UsageError('--snapshot goes with --case');
  return withScratchLibrary(async (session) => {
    const reports: SnapshotReport[] = [];
    for (const { id } of (await importPaths(session, paths)).snapshots) reports.push(await session.api.report(id));
    return reports;
  });
}
