import { Argument, type Command } from 'commander';
import { candidatesFor, type Commands } from '../completion/candidates.ts';
import { quotedForBash, SCRIPTS, splitLine } from '../completion/shells.ts';
import { plainLine, printLines } from '../terminal.ts';

export function addCompletionCommand(program: Command, commands: Commands): void {
  program
    .command('completion')
    .description(
      'print a script that completes commands, flags, cases and names; use it as: source <(casebook completion bash)',
    )
    .addArgument(new Argument('<shell>').choices(Object.keys(SCRIPTS)))
    .option('--line <text>', 'print what can end this line instead, as the script asks')
    .action(async (shell: keyof typeof SCRIPTS, { line }: { line?: string }) => {
      if (line === undefined) return printLines([SCRIPTS[shell]]);
      const { words, last } = splitLine(line);
      const all = await candidatesFor(program, commands, words.slice(1), last.text);
      // Names come from the customer, and one with a control character could act on the terminal.
      const fitting = all.filter(
        (word) => word.startsWith(last.text) && plainLine(word) === word && !word.includes('\t'),
      );
      printLines(shell === 'bash' ? fitting.map((word) => quotedForBash(word, last)) : fitting);
    });
}
