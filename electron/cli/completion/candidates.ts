import type { Command } from 'commander';
import { readCommandLine, type Token } from '../spelling.ts';
import { storedNames } from './stored-names.ts';

export interface Commands {
  names: string[];
  load: (program: Command, name: string) => Promise<void>;
}

/** What may follow these words. All of it is read from the commands' own declarations, and from the case. */
export async function candidatesFor(
  program: Command,
  commands: Commands,
  words: string[],
  begun: string,
): Promise<string[]> {
  // As if it were two words, a flag and the start of its value.
  const [, flag] = /^(--[\w-]+|-\w)=/.exec(begun) ?? [];
  if (flag) {
    const values = await candidatesFor(program, commands, [...words, flag], begun.slice(flag.length + 1));
    return values.map((value) => `${flag}=${value}`);
  }

  const { command, tokens } = await readCommandLine(program, words, commands.load);
  if (command === program) {
    // Before the verb, any command's flag may stand.
    if (tokens.length === 0 && !begun.startsWith('-')) return commands.names;
    for (const name of commands.names) await commands.load(program, name);
    return candidatesAt(program, (await readCommandLine(program, words, commands.load)).tokens, begun);
  }
  return candidatesAt(command, tokens, begun);
}

async function candidatesAt(command: Command, tokens: Token[], begun: string): Promise<string[]> {
  const given = {
    flags: new Map(
      tokens.flatMap(({ option, value }) => (option && value !== undefined ? [[option.name(), value]] : [])),
    ),
    args: tokens.flatMap(({ isFlag, words }) => (isFlag ? [] : words)),
    begun,
  };
  const { option, value } = tokens.at(-1) ?? {};
  if (option && value === undefined)
    return option.argChoices ?? (option.name() === 'name' ? [] : storedNames(option.name(), given));
  if (begun.startsWith('-')) return [...command.options.flatMap(({ long }) => long ?? []), '--help'];
  if (command.commands.length > 0) return given.args.length > 0 ? [] : command.commands.map((one) => one.name());
  const declared = command.registeredArguments;
  const argument = declared[given.args.length] ?? declared.find(({ variadic }) => variadic);
  return argument ? (argument.argChoices ?? storedNames(argument.name(), given)) : [];
}
