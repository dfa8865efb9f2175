import type { Command } from 'commander';
import { parseRelaxedPath } from '../../../analyzer/objects/tables/jsonpath.ts';
import { maskObject } from '../../../analyzer/redaction/mask-object.ts';
import { textMapAt } from '../../../analyzer/text/json.ts';
import { maskedCell } from '../../service/resources/page.ts';
import {
  parseFieldSelector,
  select,
  type Selection,
  type SelectionOptions,
} from '../../service/resources/selection.ts';
import {
  isDocument,
  parseOutput,
  printDocument,
  printRows,
  type Output,
  type TableOptions,
} from '../resources/output.ts';
import { addScopeOptions, checked, findTargets, tellNoneFound, type ScopeOptions } from '../resources/targets.ts';
import { addSnapshotOptions, withSnapshotAlone } from '../session.ts';
import { masksSecrets, tell } from '../terminal.ts';

interface GetOptions extends ScopeOptions, SelectionOptions, TableOptions {
  output?: Output;
  showSecrets?: boolean;
}

export function addGetCommand(program: Command): void {
  addScopeOptions(addSnapshotOptions(program.command('get')))
    .description('list objects as oc does, with secrets masked on a terminal')
    .argument('<kind>', 'such as co, pods, deploy,svc or all; or KIND/NAME')
    .argument('[name...]')
    .option('--field-selector <selector>', 'such as status.phase!=Running', checked(parseFieldSelector))
    .option('--sort-by <path>', 'such as .metadata.creationTimestamp', checked(validPath))
    .option('-o, --output <format>', 'wide, name, yaml, json, jsonpath=… or custom-columns=…', checked(parseOutput))
    .option('-L, --label-columns <keys>', 'show these labels as columns', addKeys)
    .option('--show-labels', 'show all labels as the last column')
    .option('--show-kind', 'put the kind before each name')
    .option('--no-headers', 'leave out the header row')
    .option('--show-secrets', 'do not mask secrets on a terminal')
    .action((first: string, rest: string[], options: GetOptions) =>
      withSnapshotAlone(options, async (id, core) => {
        const { output = { format: 'table' } } = options;
        const targets = await findTargets(core, id, [first, ...rest], options);
        const withBodies = isDocument(output) || output.format === 'custom-columns';
        const selections: Selection[] = [];
        for (const target of targets) {
          const selection = await select(core, id, target, options, withBodies);
          selections.push(masksSecrets(options) ? masked(selection) : selection);
        }
        for (const warning of selections.flatMap(({ warnings }) => warnings)) tell(`warning: ${warning}`);

        if (isDocument(output)) return printDocument(selections, output);
        const filled = selections.filter(({ rows }) => rows.length > 0);
        if (filled.length === 0) return tellNoneFound(targets);
        printRows(filled, output, { ...options, showKind: options.showKind || targets.length > 1 || first === 'all' });
      }),
    );
}

/** Whole objects are masked before a path picks from them, since a value alone does not show that it is secret. */
function masked(selection: Selection): Selection {
  const { table, bodies } = selection;
  const columns = table.columns.map((column) => ({
    ...column,
    cells: { ...column.cells, values: column.cells.values.map((cell) => maskedCell(column.title, cell)) },
  }));
  const labels = table.labels.values.map((values) => textMapAt(maskObject(values)));
  return {
    ...selection,
    table: { ...table, columns, labels: { ...table.labels, values: labels } },
    bodies: bodies.map(maskObject),
  };
}

function validPath(text: string): string {
  parseRelaxedPath(text);
  return text;
}

function addKeys(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',')];
}
