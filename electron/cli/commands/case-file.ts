import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { describeGains } from '#analyzer/casework/gains.ts';
import { capitalised, counted, formatBytes, listed } from '#analyzer/text/words.ts';
import type { Api } from '../../service/service.ts';
import { withLibrary } from '../session.ts';
import { plain, printLines, showStatus, tell } from '../terminal.ts';

const JOB_ID = 'cli';
const PROGRESS_INTERVAL_MS = 200;

/** The subcommands of `case` that hand one over. */
export function addCaseFileCommands(group: Command): void {
  group
    .command('export')
    .description("write the whole case to one file for a colleague; it holds the customer's raw data")
    .requiredOption('--case <name>', 'the case')
    .requiredOption('-o, --output <file>', 'where to write it, by custom NAME.casebook')
    .option('--force', 'replace the file if it exists')
    .action(({ case: name, output: path, force }: { case: string; output: string; force?: boolean }) =>
      withLibrary(async ({ api }) => {
        const caseId = api.findCase(name).id;
        if (!force && existsSync(path)) throw new Error(`${path} exists already. --force replaces it.`);
        const result = await watched(api, api.saveCaseFile({ jobId: JOB_ID, caseId, path }));
        if (result.status === 'cancelled') throw new Error('Cancelled. Nothing was written.');
        tell("warning: the file holds the customer's raw data. Secrets in it are neither masked nor encrypted.");
        printLines([plain(`Wrote ${path} (${formatBytes(result.bytes)}).`)]);
      }),
    );

  group
    .command('open')
    .description('add the case in a case file to this machine, or merge it into the case that it came from')
    .argument('<file>', 'a .casebook file')
    .option('--case <name>', 'the case to merge it into, or the name of a new one')
    .option('--again', 'make a copy, even if the case is here already')
    .action((path: string, { case: name, again }: { case?: string; again?: boolean }) =>
      withLibrary(async ({ api }) => {
        const result = await watched(api, api.openCaseFile({ jobId: JOB_ID, path, name, again }));
        if (result.status === 'cancelled') throw new Error('Cancelled. Nothing was changed.');
        const { status, record, gains, missingSignatures } = result;
        if (status === 'duplicate')
          return tell(
            `warning: "${record.name}" already has all that is in this file. Nothing was changed; --again makes a second copy.`,
          );
        if (result.status === 'mended')
          return printLines([plain(`Mended the damaged stored files of "${record.name}".`)]);
        if (missingSignatures.length > 0)
          tell(
            `warning: some verdicts rest on signatures that you do not have: ${listed(missingSignatures)}. They are kept; \`casebook case show\` lists them.`,
          );
        if (gains) return printLines([plain(`Merged into "${record.name}". ${describeGains(gains)}`)]);
        const { pins, verdicts } = api.casework(record.id);
        const contents = [
          counted(record.snapshots.length, 'snapshot'),
          counted(pins.length, 'pin'),
          counted(verdicts.length, 'verdict'),
        ];
        printLines([plain(`Opened "${record.name}" with ${listed(contents)}.`)]);
      }),
    );
}

/** Shows the job's progress. Ctrl+C cancels it, and leaves nothing behind. */
async function watched<T>(api: Api, job: Promise<T>): Promise<T> {
  const cancel = (): void => api.cancelCaseFile(JOB_ID);
  const timer = setInterval(() => {
    const progress = api.caseFileProgress(JOB_ID);
    if (progress?.total)
      showStatus(`${capitalised(progress.stage)}: ${Math.floor((progress.done / progress.total) * 100)}%`);
  }, PROGRESS_INTERVAL_MS);
  process.on('SIGINT', cancel).on('SIGTERM', cancel);
  try {
    return await job;
  } finally {
    clearInterval(timer);
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
    showStatus('');
  }
}
