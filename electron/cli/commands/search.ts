import { InvalidArgumentError, Option, type Command } from 'commander';
import { LEVELS } from '#analyzer/logs/line.ts';
import type { SearchOptions } from '../search-output.ts';
import { addSnapshotOptions, withSnapshotParts } from '../session.ts';

export function addSearchCommand(program: Command): void {
  addSnapshotOptions(program.command('search'))
    .description('print path:line:text for each matching line of every file, gzipped logs and decoded configs included')
    .argument('<pattern>', 'a regular expression, much as for grep -E; put -- before one that starts with a dash')
    .option('-F, --fixed-strings', 'take the pattern as plain text')
    .option('-i, --ignore-case', 'match upper and lower case alike')
    .option('-w, --word-regexp', 'match whole words only')
    .option('-n, --namespace <name>', "only this namespace's objects and logs")
    .option('--node <name>', "only this node's object, files, pods and journal lines")
    .option('--path <text>', 'only files whose path holds this text')
    .addOption(new Option('--level <level>', 'only log lines of this level or worse').choices(LEVELS))
    .option('--since <time>', 'only log lines from this time on: 2024-10-24T14:05, 14:05, or 30m before collection')
    .option('--until <time>', 'only log lines up to and including this time')
    .option('-C, --context <lines>', 'also print so many lines around each hit', contextArgument)
    .addOption(new Option('-l, --files-with-matches', 'print only the paths').conflicts(['count', 'context', 'json']))
    .addOption(new Option('-c, --count', 'print path:count for each file with hits').conflicts(['context', 'json']))
    .addOption(new Option('--json', 'print a JSON object for each hit, one a line').conflicts('context'))
    .option('--mask-secrets', 'mask secrets in a pipe or a file too')
    .addOption(new Option('--show-secrets', 'do not mask secrets on a terminal').conflicts('maskSecrets'))
    .action((pattern: string, options: SearchOptions) =>
      withSnapshotParts(['grep'], options, async (id, session) =>
        // Loaded while the search's threads start.
        (await import('../search-output.ts')).printSearch(pattern, options, id, session),
      ),
    );
}

function contextArgument(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError('It must be a whole number, at least 0.');
  return Number(text);
}
