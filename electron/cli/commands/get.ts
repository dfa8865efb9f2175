import { InvalidArgumentError, Option, type Command } from 'commander';
import { pluralOf, type Kind, type KubeObject } from '../../../analyzer/cluster/objects.ts';
import { matchesSelector, parseSelector, type Requirement } from '../../../analyzer/cluster/selectors.ts';
import { resolveKind, tabulate } from '../../../analyzer/cluster/tables.ts';
import { textMapAt } from '../../../analyzer/manifests/json.ts';
import { formatYaml } from '../../../analyzer/manifests/yaml.ts';
import { withoutNodeCopies } from '../../../analyzer/snapshot/layout.ts';
import { messageOf } from '../../../analyzer/text/words.ts';
import { addSnapshotOptions, withSnapshot, type SnapshotOptions } from '../session.ts';
import { plain, printJson, printLines, printTable, tell } from '../terminal.ts';

interface GetOptions extends SnapshotOptions {
  namespace?: string;
  allNamespaces?: boolean;
  selector?: Requirement[];
  output?: 'wide' | 'name' | 'yaml' | 'json';
  headers: boolean;
}

export function addGetCommand(program: Command): void {
  addSnapshotOptions(program.command('get'))
    .description('list objects as oc does; -o yaml and -o json show secrets unmasked')
    .argument('<kind>', 'such as co, nodes, mcp or mc; or KIND/NAME')
    .argument('[name...]')
    .addOption(new Option('-n, --namespace <name>', 'the namespace (default: "default")'))
    .option('-A, --all-namespaces', 'every namespace')
    .option('-l, --selector <selector>', 'a label selector', selectorArgument)
    .addOption(new Option('-o, --output <format>').choices(['wide', 'name', 'yaml', 'json']))
    .option('--no-headers', 'leave out the header row')
    .action((kindAndName: string, otherNames: string[], options: GetOptions) =>
      withSnapshot(options, async (id, { core }) => {
        const [kindName = '', ...names] = [...kindAndName.split('/'), ...otherNames];
        const data = await core.snapshot(id);
        const kindsHeld = data.cache.kinds();
        const kind = resolveKind(kindName, kindsHeld);
        if (!kind) throw new Error(`This snapshot has no resource type "${kindName}".`);
        const namespaced = kindsHeld.some(
          (held) => held.namespaced && held.group === kind.group && held.kind === kind.kind,
        );
        const namespace = namespaced && !options.allNamespaces ? (options.namespace ?? 'default') : undefined;

        const all = data.objects(kind, namespace);
        for (const { source, message } of data.parseProblems.values()) tell(`warning: ${source}: ${message}`);
        const named = names.flatMap((name) => {
          const found = all.filter(({ ref }) => ref.name === name);
          if (found.length === 0)
            throw new Error(`${qualified(pluralOf(kind.kind), kind)} "${name}" not found in this snapshot`);
          return found;
        });
        const objects = (names.length > 0 ? named : withoutNodeCopies(all)).filter(({ body }) =>
          matchesSelector(options.selector ?? [], textMapAt(body, 'metadata', 'labels')),
        );

        if (options.output === 'json' || options.output === 'yaml')
          return printDocument(objects, names.length === 1, options.output);
        if (objects.length === 0) return tell(`No resources found${namespace ? ` in ${namespace} namespace` : ''}.`);
        if (options.output === 'name')
          return printLines(objects.map(({ ref }) => plain(`${qualified(kind.kind.toLowerCase(), kind)}/${ref.name}`)));
        const rows = tabulate(kind, objects, data.cache.document('analysis').cluster, options.output === 'wide');
        const namespaces = ['NAMESPACE', ...objects.map(({ ref }) => ref.namespace)];
        const table =
          namespaced && options.allNamespaces
            ? rows.map((row, position) => [namespaces[position] ?? '', ...row])
            : rows;
        printTable(options.headers ? table : table.slice(1));
      }),
    );
}

function printDocument(objects: KubeObject[], byName: boolean, format: 'yaml' | 'json'): void {
  const items = objects.map(({ body }) => body);
  const document =
    byName && items.length === 1
      ? items[0]
      : { apiVersion: 'v1', items, kind: 'List', metadata: { resourceVersion: '' } };
  if (format === 'json') printJson(document);
  else process.stdout.write(formatYaml(document));
}

function qualified(name: string, { group }: Kind): string {
  return group ? `${name}.${group}` : name;
}

function selectorArgument(text: string): Requirement[] {
  try {
    return parseSelector(text);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error)}.`);
  }
}
