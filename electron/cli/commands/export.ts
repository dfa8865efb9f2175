import { Option, type Command } from 'commander';
import { AUDIENCES, type Audience } from '#analyzer/summary/document.ts';
import { FORMAT_IDS, type Format } from '#analyzer/summary/formats/formats.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { deliver, destinationOf } from '../summary-file.ts';
import { UsageError } from '../usage-error.ts';

interface ExportOptions extends SnapshotOptions {
  format?: Format;
  audience: Audience;
  anonymize?: boolean;
  word?: string[];
  edits: boolean;
  withNotes?: boolean;
  subject?: string;
  output?: string;
}

export function addExportCommand(program: Command): void {
  addSnapshotOptions(program.command('export'), 'named')
    .description('write a summary, with secrets masked')
    .addOption(new Option('--format <format>', "default: by the file's ending, or md").choices(FORMAT_IDS))
    .addOption(new Option('--audience <audience>', 'whom it is for').choices(AUDIENCES).default('engineering'))
    .option('--anonymize', 'replace host names, domains, addresses and IDs with stand-ins')
    .option('--word <word>', 'anonymize, and replace this too; may be repeated', (word, words?: string[]) => [
      ...(words ?? []),
      word,
    ])
    .option('--with-notes', 'put your notes, comments and reasons into the hand-over')
    .option('--subject <text>', 'the subject of a reply or a closing reply')
    .option('--no-edits', 'ignore the edits that were made in the window')
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .action(async (options: ExportOptions) => {
      const { audience, word: words = [], edits, withNotes, subject } = options;
      if (subject !== undefined && audience !== 'customer' && audience !== 'closing')
        throw new UsageError('--subject goes with --audience customer or closing');
      const { path, format } = destinationOf(options);
      const anonymize = options.anonymize === true || words.length > 0;
      await withSnapshotParts(['all', 'outgoing'], options, async (id, { api }) => {
        const asked = { audience, anonymize, words, withoutEdits: !edits, withNotes, subject };
        deliver(await api.exportSummary(id, asked, format), path, { api });
      });
    });
}
