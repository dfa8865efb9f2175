import { Command, CommanderError } from 'commander';
import { messageOf } from '#analyzer/text/words.ts';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS, loadCommand } from './command-table.ts';
import { readCommandLine } from './spelling.ts';
import { tell } from './terminal.ts';
import { UsageError } from './usage-error.ts';

const [DONE, FAILED, WRONG_USAGE] = [0, 1, 2];

async function run(): Promise<number> {
  const program = new Command('casebook').description(manifest.description).version(manifest.version).exitOverride();
  try {
    const { verbs, tokens } = await readCommandLine(program, process.argv.slice(2), loadCommand);
    if (verbs.length === 0) for (const name of Object.keys(COMMANDS)) await loadCommand(program, name);
    await program.parseAsync([...verbs, ...tokens.flatMap(({ words }) => words)], { from: 'user' });
    return Number(process.exitCode ?? DONE);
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
