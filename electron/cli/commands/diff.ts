import { Option, type Command } from 'commander';
import { compareWithRealFile, patchOf } from '#analyzer/machine-config/compare-entry.ts';
import type { Side } from '#analyzer/machine-config/diff.ts';
import { compareThree } from '#analyzer/machine-config/three-way.ts';
import type { ConfigSideApi } from '../../service/local/config-sides.ts';
import { addressOf, isFile } from '../config-arguments.ts';
import { diffJson, diffLines, entryLines, threeWayLines } from '../diff-output.ts';
import {
  addSnapshotOptions,
  chooseCase,
  findCaseInUse,
  withParts,
  withSnapshotParts,
  type SnapshotOptions,
} from '../session.ts';
import { plain, printJson, printLines } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

interface DiffOptions extends Partial<SnapshotOptions> {
  json?: boolean;
  patch?: boolean;
  file?: string;
  showSecrets?: boolean;
}

/** Where the configs come from. */
interface Sides {
  api: ConfigSideApi;
  snapshotId: string | null;
  find: (name: string) => Side | Promise<Side>;
}

export function addDiffCommand(program: Command): void {
  addSnapshotOptions(program.command('diff'), 'optional')
    .description('compare two or three MachineConfigs, decoded')
    .argument('<a>', 'a MachineConfig of the case, NAME@SNAPSHOT, NAME@CASE[:SNAPSHOT], or a file')
    .argument('<b>', 'likewise')
    .argument('[c]', 'a third, to see which of them agree')
    .option('--json', 'print JSON')
    .addOption(new Option('--patch', 'print a patch of the files on the node').conflicts(['json', 'file']))
    .option('--file <path>', 'take <b> for a node’s real copy of this file of <a>')
    .option('--show-secrets', 'do not mask secrets')
    .action(async (a: string, b: string, c: string | undefined, options: DiffOptions) => {
      if (c !== undefined && (options.patch || options.file))
        throw new UsageError('--patch and --file compare two things, not three.');
      const run = (sides: Sides): Promise<void> => {
        if (options.file !== undefined) return printDrift(sides, a, b, options.file, options);
        return c === undefined ? printPair(sides, a, b, options) : printThree(sides, [a, b, c], options);
      };
      // Files alone are compared alike whichever case is in use.
      const areFiles = (options.file === undefined ? [a, b, c ?? a] : [a]).every(isFile);
      if (options.case === undefined && (areFiles || !(await findCaseInUse())))
        return withParts(['configSides'], ({ api }) =>
          run({ api, snapshotId: null, find: (path) => findFile(api, path) }),
        );
      const chosen = await chooseCase(options);
      await withSnapshotParts(['all', 'configSides'], chosen, (snapshotId, { api }) =>
        run({
          api,
          snapshotId,
          find: async (name) => api.findConfigSide(snapshotId, await addressOf(name, snapshotId, chosen.case, { api })),
        }),
      );
    });
}

function findFile(api: ConfigSideApi, path: string): Side {
  if (isFile(path)) return api.readConfigSide(path);
  throw new Error(`${path}: there is no such file. To compare the configs of a case, add --case NAME.`);
}

async function printPair({ api, snapshotId, find }: Sides, a: string, b: string, options: DiffOptions): Promise<void> {
  const { json, patch, showSecrets = false } = options;
  const [from, to] = [await find(a), await find(b)];
  const comparison = await api.compareConfigSides(snapshotId, from, to);
  if (json) return printJson(diffJson(comparison, showSecrets));
  if (!patch) return printLines(diffLines(comparison, showSecrets));
  const text = patchOf(
    from.config,
    to.config,
    comparison.diff.changes.map(({ key }) => key),
    showSecrets,
  );
  // A patch must keep its control characters to apply, but they must not reach a terminal.
  process.stdout.write(process.stdout.isTTY ? plain(text) : text);
}

async function printThree(
  { api, snapshotId, find }: Sides,
  names: [string, string, string],
  options: DiffOptions,
): Promise<void> {
  const { json, showSecrets = false } = options;
  const [a, b, c] = [await find(names[0]), await find(names[1]), await find(names[2])];
  const threeWay = compareThree([a.config, b.config, c.config]);
  const steps = [await api.compareConfigSides(snapshotId, a, b), await api.compareConfigSides(snapshotId, b, c)];
  if (json) printJson({ schema: 1, ...threeWay, diffs: steps.map((step) => diffJson(step, showSecrets)) });
  else printLines([...threeWayLines(threeWay), ...steps.flatMap((step) => ['', ...diffLines(step, showSecrets)])]);
}

async function printDrift(
  { api, find }: Sides,
  name: string,
  copy: string,
  path: string,
  options: DiffOptions,
): Promise<void> {
  const { config } = await find(name);
  const result = compareWithRealFile(config, path, api.readLocalFile(copy), options.showSecrets ?? false);
  if (options.json)
    return printJson({ schema: 1, path, ...result, rows: result.rows.filter(({ changed }) => changed) });
  const verdict = `${copy} ${result.identical ? 'has the same bytes as' : 'differs from'} ${path} of ${config.name}.`;
  printLines([plain(verdict), ...(result.identical ? [] : entryLines(result, 'modified'))]);
}
