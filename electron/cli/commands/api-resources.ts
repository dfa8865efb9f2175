import { InvalidArgumentError, Option, type Command } from 'commander';
import { apiVersionOf, READING_VERBS, type ApiResource } from '#analyzer/objects/api-resources.ts';
import { qualified } from '#analyzer/objects/names.ts';
import { compareText } from '#analyzer/text/words.ts';
import { printColumns, type TextColumn } from '../resources/print-columns.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { plainLine, printLines } from '../terminal.ts';

interface ApiResourcesOptions extends SnapshotOptions {
  output?: 'wide' | 'name';
  namespaced?: boolean;
  apiGroup?: string;
  verbs?: string;
  categories?: string;
  sortBy?: 'name' | 'kind';
  headers: boolean;
}

const COLUMNS: TextColumn<ApiResource>[] = [
  { title: 'NAME', text: ({ plural }) => plural },
  { title: 'SHORTNAMES', text: ({ shortNames }) => shortNames.join(',') },
  { title: 'APIVERSION', text: ({ group, versions: [version = ''] }) => apiVersionOf(group, version) },
  { title: 'NAMESPACED', text: ({ namespaced }) => String(namespaced) },
  { title: 'KIND', text: ({ kind }) => kind },
];
const WIDE_COLUMNS: TextColumn<ApiResource>[] = [
  { title: 'VERBS', text: () => READING_VERBS.join(',') },
  { title: 'CATEGORIES', text: ({ categories }) => categories.join(',') },
];

export function addApiResourcesCommand(program: Command): void {
  addSnapshotOptions(program.command('api-resources'))
    .description('list the kinds that get can list')
    .addOption(new Option('-o, --output <format>', 'more columns, or only names').choices(['wide', 'name']))
    .option('--namespaced [true|false]', 'only those that are in namespaces, or are not', parseSwitch)
    .option('--api-group <group>', 'only those of this group')
    .option('--verbs <verbs>', 'only those that take all of these')
    .option('--categories <categories>', 'only those that are in all of these')
    .addOption(new Option('--sort-by <field>', 'default: the group').choices(['name', 'kind']))
    .option('--no-headers', 'leave out the header row')
    .action((options: ApiResourcesOptions) =>
      withSnapshotParts(['selection'], options, async (id, { api }) => {
        const key = ({ name: 'plural', kind: 'kind', group: 'group' } as const)[options.sortBy ?? 'group'];
        const resources = (await api.apiResources(id))
          .filter((resource) => isWanted(resource, options))
          .sort((a, b) => compareText(a[key], b[key]));
        if (options.output === 'name') printLines(resources.map((one) => plainLine(qualified(one.plural, one))));
        else printColumns([...COLUMNS, ...(options.output === 'wide' ? WIDE_COLUMNS : [])], resources, options.headers);
      }),
    );
}

function isWanted({ isCollected, namespaced, group, categories }: ApiResource, options: ApiResourcesOptions): boolean {
  const hasAll = (held: string[], asked?: string): boolean =>
    !asked || asked.split(',').every((one) => held.includes(one));
  return (
    isCollected &&
    namespaced === (options.namespaced ?? namespaced) &&
    group === (options.apiGroup ?? group) &&
    hasAll(READING_VERBS, options.verbs) &&
    hasAll(categories, options.categories)
  );
}

function parseSwitch(text: string): boolean {
  if (text !== 'true' && text !== 'false') throw new InvalidArgumentError('Give true or false.');
  return text === 'true';
}
