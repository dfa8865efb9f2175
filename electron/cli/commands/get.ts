import { Option, type Command } from 'commander';
import { parseFieldSelector } from '#analyzer/objects/selectors.ts';
import { parseRelaxedPath } from '#analyzer/objects/tables/jsonpath.ts';
import type { Selection, SelectionOptions } from '../../service/local/selection.ts';
import {
  isDocument,
  parseOutput,
  printDocument,
  printRows,
  type Output,
  type TableOptions,
} from '../resources/output.ts';
import {
  addScopeOptions,
  checked,
  failForMissing,
  findTargets,
  tellNoneFound,
  type ScopeOptions,
} from '../resources/targets.ts';
import { addSnapshotOptions, withSnapshotParts } from '../session.ts';
import { masksSecrets, tell } from '../terminal.ts';

interface GetOptions extends ScopeOptions, SelectionOptions, TableOptions {
  output?: Output;
  ignoreNotFound?: boolean;
  showSecrets?: boolean;
}

const FORMATS = ['wide', 'name', 'yaml', 'json', 'jsonpath=', 'custom-columns='];

export function addGetCommand(program: Command): void {
  addScopeOptions(addSnapshotOptions(program.command('get')))
    .description('list objects as oc does, with secrets masked on a terminal')
    .argument('<kind>', 'such as co, pods, deploy,svc or all; or KIND/NAME')
    .argument('[name...]')
    .option('--field-selector <selector>', 'such as status.phase!=Running', checked(parseFieldSelector))
    .option('--sort-by <path>', 'such as .metadata.creationTimestamp', checked(validPath))
    .addOption(
      new Option('-o, --output <format>', 'the last two take a template')
        .choices(FORMATS)
        .argParser(checked(parseOutput)),
    )
    .option('-L, --label-columns <keys>', 'show these labels as columns', addKeys)
    .option('--show-labels', 'show all labels as the last column')
    .option('--show-kind', 'put the kind before each name')
    .option('--no-headers', 'leave out the header row')
    .option('--ignore-not-found', 'say nothing of objects that are not there, and do not fail')
    .option('--show-secrets', 'do not mask secrets on a terminal')
    .action((first: string, rest: string[], options: GetOptions) =>
      withSnapshotParts(['selection'], options, async (id, { api }) => {
        const { output = { format: 'table' }, ignoreNotFound } = options;
        const targets = await findTargets({ api }, id, [first, ...rest], options);
        const withBodies = isDocument(output) || output.format === 'custom-columns';
        const selections: Selection[] = [];
        for (const target of targets)
          selections.push(
            await api.select(id, target, { ...options, byShortName: true, withBodies, mask: masksSecrets(options) }),
          );
        for (const warning of selections.flatMap(({ warnings }) => warnings)) tell(`warning: ${warning}`);

        const filled = selections.filter(({ rows }) => rows.length > 0);
        if (filled.length === 0 && ignoreNotFound) return;
        if (filled.length === 0) failForMissing(selections);
        const showKind = options.showKind || targets.length > 1 || first === 'all';
        if (isDocument(output)) printDocument(selections, output);
        else if (filled.length === 0) tellNoneFound(targets);
        else printRows(filled, output, { ...options, showKind });
        if (!ignoreNotFound) failForMissing(selections);
      }),
    );
}

function validPath(text: string): string {
  parseRelaxedPath(text);
  return text;
}

function addKeys(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',')];
}
