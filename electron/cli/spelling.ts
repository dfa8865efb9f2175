import type { Command, Option } from 'commander';

/** A flag with its value, or an argument. */
export interface Token {
  /** As commander reads it. */
  words: string[];
  isFlag: boolean;
  /** Set for a flag that takes a value, which is unset while the line ends before it. */
  option?: Option;
  value?: string;
}

interface CommandLine {
  /** The innermost command that the line names. */
  command: Command;
  verbs: string[];
  tokens: Token[];
}

type LoadCommand = (program: Command, name: string) => Promise<void>;

/** Reads a line as oc would: flags may stand before the verb, and any flag may be given its value with `=`. */
export async function readCommandLine(program: Command, line: string[], load: LoadCommand): Promise<CommandLine> {
  const [words, verbs] = [[...line], [] as string[]];
  let command = program;
  for (let at = 0; at < words.length && command.registeredArguments.length === 0; at++) {
    const word = words[at] ?? '';
    if (command === program) await load(program, word);
    const named = command.commands.find((other) => other.name() === word);
    // Only the command knows which flags take a value, and so whether its name is really the value of one.
    if (!named || !tokensOf(words.slice(0, at), optionsWithin(named)).every(isWholeFlag)) continue;
    command = named;
    verbs.push(...words.splice(at, 1));
    at = -1;
  }
  return { command, verbs, tokens: tokensOf(words, optionsWithin(command)) };
}

function optionsWithin(command: Command): Option[] {
  return [...command.options, ...command.commands.flatMap(optionsWithin)];
}

function isWholeFlag({ isFlag, option, value, words }: Token): boolean {
  return isFlag && words[0] !== '--' && (!option || value !== undefined);
}

function tokensOf(words: string[], options: Option[]): Token[] {
  const tokens: Token[] = [];
  let areFlagsOver = false;
  for (const word of words) {
    const last = tokens.at(-1);
    if (last?.option && last.value === undefined) last.words.push((last.value = word));
    else if (areFlagsOver || !/^-./s.test(word)) tokens.push({ words: [word], isFlag: false });
    else if (word.startsWith('--')) tokens.push(longFlag(word, options));
    else tokens.push(shortFlags(word, options));
    areFlagsOver ||= tokens.at(-1)?.words[0] === '--';
  }
  return tokens;
}

function longFlag(word: string, options: Option[]): Token {
  const [, name = word, value] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
  const option = options.find(({ long }) => long === name);
  if (option?.required) return { words: [word], isFlag: true, option, value };
  const isSwitched = option && !option.optional && (value === 'true' || value === 'false');
  return { words: isSwitched ? (value === 'true' ? [name] : []) : [word], isFlag: true };
}

/** Such as `-A`, `-An shop`, `-nshop`, `-n=shop` or `-A=true`. */
function shortFlags(word: string, options: Option[]): Token {
  for (let end = 2; end <= word.length; end++) {
    const option = options.find(({ short }) => short === `-${word[end - 1]}`);
    const [flags, rest] = [word.slice(0, end), word.slice(end)];
    if (!option) break;
    if (option.required && rest === '') return { words: [word], isFlag: true, option };
    const value = rest.replace(/^=/, '');
    if (option.required) return { words: [flags, value], isFlag: true, option, value };
    if (rest === '=true') return { words: [flags], isFlag: true };
    if (rest === '=false') return { words: end > 2 ? [flags.slice(0, -1)] : [], isFlag: true };
  }
  return { words: [word], isFlag: true };
}
