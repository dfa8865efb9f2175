import { Command, CommanderError } from 'commander';
import { messageOf } from '../../analyzer/text/words.ts';
import manifest from '../../package.json' with { type: 'json' };
import { addAnalyzeCommand } from './commands/analyze.ts';
import { addCasesCommand } from './commands/cases.ts';
import { addCatCommand } from './commands/cat.ts';
import { addDiffCommand } from './commands/diff.ts';
import { addExportCommand } from './commands/export.ts';
import { addGetCommand } from './commands/get.ts';
import { addImportCommand } from './commands/import.ts';
import { addSignaturesCommand } from './commands/signatures.ts';
import { addUpgradeCommand } from './commands/upgrade.ts';
import { UsageError } from './session.ts';
import { tell } from './terminal.ts';

const [DONE, FAILED, WRONG_USAGE] = [0, 1, 2];

const COMMANDS = [
  addImportCommand,
  addAnalyzeCommand,
  addCasesCommand,
  addGetCommand,
  addDiffCommand,
  addUpgradeCommand,
  addCatCommand,
  addExportCommand,
  addSignaturesCommand,
];

async function run(): Promise<number> {
  const program = new Command('casebook').description(manifest.description).version(manifest.version).exitOverride();
  for (const addCommand of COMMANDS) addCommand(program);
  try {
    await program.parseAsync(process.argv, { from: 'node' });
    return DONE;
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? DONE : WRONG_USAGE;
    tell(`error: ${messageOf(error)}`);
    return error instanceof UsageError ? WRONG_USAGE : FAILED;
  }
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== 'EPIPE') tell(`error: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? DONE : FAILED);
});

void run().then((status) => (process.exitCode = status));
