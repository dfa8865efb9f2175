import type { Command } from 'commander';
import { fateLabel, type Decisions } from '#analyzer/casework/decisions.ts';
import { judge, judgedLabel } from '#analyzer/casework/judge.ts';
import { isAlarm } from '#analyzer/diagnosis/finding.ts';
import { describeOtherClusters, type SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { describeCollectionTime } from '#analyzer/objects/cluster.ts';
import { LAYOUT_NAMES } from '#analyzer/snapshot/layout.ts';
import { describeNoCause } from '#analyzer/summary/sections/causes.ts';
import { counted, listed } from '#analyzer/text/words.ts';
import { warnOfProblems } from '../analysis-text.ts';
import { importPaths } from '../importing.ts';
import { parseSnapshotNumber, withParts } from '../session.ts';
import { plain, printLines, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

interface ImportOptions {
  case: string;
  snapshot?: number;
  again?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add archives, folders, files or pasted text to a case, as one snapshot for each cluster state')
    .argument('<path...>', 'what the customer sent; - is standard input')
    .requiredOption('--case <name>', 'the case to add to, which is created if need be')
    .option('--snapshot <n>', 'add it to this snapshot as further evidence', parseSnapshotNumber)
    .option('--again', 'import it even if the case already holds the same data')
    .action((paths: string[], { case: caseName, snapshot, again }: ImportOptions) => {
      if (caseName.trim() === '') throw new UsageError('--case needs a name');
      return withParts(['cases', 'casework', 'imports', 'snapshots'], async ({ api }) => {
        const [existing] = snapshot === undefined ? [] : await api.findSnapshots(caseName, snapshot);
        const { status, snapshots } = await importPaths({ api }, paths, { caseName, snapshotId: existing?.id, again });
        const numbers = listed(snapshots.map(({ number }) => String(number)));
        if (status === 'mended')
          return printLines([plain(`Mended the damaged stored copy of snapshot ${numbers} of "${caseName}".`)]);
        if (status === 'duplicate') {
          return tell(
            `warning: the same data was already imported into "${caseName}", as snapshot ${numbers}. Nothing was changed; --again imports it anyway.`,
          );
        }
        for (const { id } of snapshots) printOutcome(await api.report(id), await api.decisions(id), status === 'added');
      });
    });
}

function printOutcome(report: SnapshotReport, { verdicts, causes }: Decisions, wasAdded: boolean): void {
  const { operators, nodes, configs } = report.cluster;
  const contents = [
    counted(report.fileCount, 'file'),
    counted(operators.length, 'operator'),
    counted(nodes.length, 'node'),
    counted(configs.length, 'MachineConfig'),
  ];
  const place = `snapshot ${report.number} of "${report.caseName}"`;
  const judgement = judge(report.findings, verdicts, causes);
  const top = judgement.findings.find(isAlarm);
  const otherClusters = describeOtherClusters(report);
  warnOfProblems(report);
  if (report.completion?.state === 'incomplete') tell(`warning: ${place} is incomplete. ${report.completion.reason}`);
  if (otherClusters) tell(`warning: ${otherClusters}`);
  printLines(
    [
      `${wasAdded ? `Added to ${place}, which now has` : `Imported ${report.label} as ${place}:`} ${contents.join(', ')}.`,
      `  ${LAYOUT_NAMES[report.layout]}. Collected: ${describeCollectionTime(report.cluster)}.`,
      `  ${top ? `${judgedLabel(top, true)}: ${top.title}` : `${describeNoCause({ report, judgement }).headline}.`}`,
      ...causes.flatMap((cause) => (cause.fate ? `  ${fateLabel(cause)}: ${cause.finding.title}` : [])),
    ].map(plain),
  );
}
