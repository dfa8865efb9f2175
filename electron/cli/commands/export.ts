import { Option, type Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { summaryMarkdown } from '../../../analyzer/summary/markdown.ts';
import { messageOf } from '../../../analyzer/text/words.ts';
import { addSnapshotOptions, withSnapshot, type SnapshotOptions } from '../session.ts';
import { tell } from '../terminal.ts';

export function addExportCommand(program: Command): void {
  addSnapshotOptions(program.command('export'))
    .description('write a summary, with secrets masked')
    .addOption(new Option('--format <format>').choices(['md']).default('md'))
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .action(async (options: SnapshotOptions & { output?: string }) => {
      const summary = summaryMarkdown(await withSnapshot(options, (id, { api }) => api.summary(id)));
      if (options.output === undefined || options.output === '-') return void process.stdout.write(summary);
      try {
        writeFileSync(options.output, summary);
      } catch (error) {
        throw new Error(`The summary could not be written to ${options.output}: ${messageOf(error)}`, { cause: error });
      }
      tell(`Wrote ${options.output}`);
    });
}
