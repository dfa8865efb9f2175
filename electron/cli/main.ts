import { Command, CommanderError } from 'commander';
import { messageOf } from '../../analyzer/text/words.ts';
import manifest from '../../package.json' with { type: 'json' };
import { tell } from './terminal.ts';
import { UsageError } from './usage-error.ts';

const [DONE, FAILED, WRONG_USAGE] = [0, 1, 2];

/** Loaded on demand, so that no command waits for the code of another. */
const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  import: async () => (await import('./commands/import.ts')).addImportCommand,
  analyze: async () => (await import('./commands/analyze.ts')).addAnalyzeCommand,
  open: async () => (await import('./commands/open.ts')).addOpenCommand,
  cases: async () => (await import('./commands/cases.ts')).addCasesCommand,
  case: async () => (await import('./commands/case.ts')).addCaseCommand,
  get: async () => (await import('./commands/get.ts')).addGetCommand,
  describe: async () => (await import('./commands/describe.ts')).addDescribeCommand,
  events: async () => (await import('./commands/events.ts')).addEventsCommand,
  logs: async () => (await import('./commands/logs.ts')).addLogsCommand,
  search: async () => (await import('./commands/search.ts')).addSearchCommand,
  timeline: async () => (await import('./commands/timeline.ts')).addTimelineCommand,
  compare: async () => (await import('./commands/compare.ts')).addCompareCommand,
  diff: async () => (await import('./commands/diff.ts')).addDiffCommand,
  upgrade: async () => (await import('./commands/upgrade.ts')).addUpgradeCommand,
  cat: async () => (await import('./commands/cat.ts')).addCatCommand,
  export: async () => (await import('./commands/export.ts')).addExportCommand,
  repair: async () => (await import('./commands/repair.ts')).addRepairCommand,
  signatures: async () => (await import('./commands/signatures.ts')).addSignaturesCommand,
};

async function run(): Promise<number> {
  const program = new Command('casebook').description(manifest.description).version(manifest.version).exitOverride();
  const named = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
  for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS)) (await load())(program);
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

/** The packaged app waits for this, because Electron does not end by itself. */
export const finished = run().then((status) => (process.exitCode = status));
