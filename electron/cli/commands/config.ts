import type { Command } from 'commander';
import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
import type { EntryLabel } from '#analyzer/machine-config/entry.ts';
import { describeOrigin, describeSaved, titleOfEntry } from '#analyzer/machine-config/wording.ts';
import { counted } from '#analyzer/text/words.ts';
import { addressOf } from '../config-arguments.ts';
import { printMismatches, printPools, printTrial, type Invocation } from '../config-output.ts';
import { addSnapshotOptions, withSnapshotParts, type CaseRule, type SnapshotOptions } from '../session.ts';
import { plain, printJson, printLines, printTable, styled, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

interface ConfigOptions extends SnapshotOptions {
  json?: boolean;
  showSecrets?: boolean;
  without?: string[];
  output?: string;
}

export function addConfigCommand(program: Command): void {
  const config = program.command('config').description('browse, search, trace and try MachineConfigs');
  const add = (usage: string, description: string, rule?: CaseRule): Command =>
    addSnapshotOptions(config.command(usage), rule)
      .description(description)
      .option('--json', 'print JSON')
      .option('--show-secrets', 'do not mask secrets');

  add('pools [pool]', 'each pool’s configs, and what each node is waiting for').action(
    (pool: string | undefined, options: ConfigOptions) => run(options, (invocation) => printPools(invocation, pool)),
  );
  add('mismatch', 'what nodes ask for, what they were served, and what the cluster rendered').action(
    (options: ConfigOptions) => run(options, printMismatches),
  );
  add('try [files...]', 'what proposed MachineConfigs would do to each pool')
    .option('--without <names...>', 'leave out these existing MachineConfigs')
    .action((paths: string[], options: ConfigOptions) => {
      const { without = [] } = options;
      if (paths.length + without.length === 0) throw new UsageError('Give a file to try, or --without NAME.');
      return run(options, (invocation) => printTrial(invocation, { paths, without }));
    });
  add('show <name> [entry]', 'list a config’s entries with their sources, or print one').action(
    (name: string, entry: string | undefined, options: ConfigOptions) =>
      run(options, async (invocation, address) => show(invocation, await address(name), entry)),
  );
  add('search <text>', 'search all decoded configs').action((text: string, options: ConfigOptions) =>
    run(options, (invocation) => search(invocation, text)),
  );
  add('save <name> [entry]', 'save a config’s files, or one of them, in a new folder', 'named')
    .option('-o, --output <folder>', 'where to make that folder (default: here)')
    .action((name: string, entry: string | undefined, options: ConfigOptions) =>
      run(options, async (invocation, address) => {
        const { api, id, json, showSecrets } = invocation;
        const key = entry === undefined ? null : (await findEntry(invocation, await address(name), entry)).key;
        const saved = await api.saveConfig(id, await address(name), key, options.output ?? '.', showSecrets);
        if (json) printJson(saved);
        else
          printLines(
            [describeSaved(saved), ...saved.skipped.map(({ path, reason }) => `${path}: ${reason}`)].map(plain),
          );
      }),
    );
}

function run(
  options: ConfigOptions,
  work: (invocation: Invocation, address: (name: string) => Promise<ConfigAddress>) => Promise<void>,
): Promise<void> {
  const { json = false, showSecrets = false } = options;
  return withSnapshotParts(['all', 'configSides'], options, async (id, session) => {
    await work({ ...session, id, json, showSecrets }, (name) => addressOf(name, id, options.case, session));
  });
}

async function findEntry({ api, id }: Invocation, address: ConfigAddress, wanted: string): Promise<EntryLabel> {
  const { name, entries } = await api.listConfig(id, address);
  const entry = entries.find((other) => other.name === wanted) ?? entries.find(({ paths }) => paths.includes(wanted));
  if (!entry) throw new Error(`${name} has no entry ${wanted}.`);
  return entry;
}

async function show(invocation: Invocation, address: ConfigAddress, wanted?: string): Promise<void> {
  const { api, id, json, showSecrets } = invocation;
  if (wanted === undefined) {
    const listing = await api.listConfig(id, address);
    if (!listing.isComplete) tell('The files of this config are not available.');
    if (json) printJson(listing);
    else printTable(listing.entries.map((entry) => [entry.kind, entry.name, describeOrigin(entry.origin)]));
    return;
  }
  const { key } = await findEntry(invocation, address, wanted);
  const { rows, notes } = await api.compareConfigEntry(id, address, address, key, showSecrets);
  if (notes.after) throw new Error(`${wanted} has no text to print. ${notes.after}.`);
  const lines = rows.map(({ right }) => right?.text ?? '');
  if (json) printJson({ name: wanted, lines });
  else printLines(lines.map(plain));
}

async function search({ api, id, json, showSecrets }: Invocation, text: string): Promise<void> {
  const found = await api.searchConfigs(id, text, showSecrets);
  if (found.truncated) tell(`Only the first ${found.hits.length} matches are shown.`);
  if (json) return printJson(found);
  printLines(
    found.hits.map((hit) => {
      const [first, ...others] = hit.configs;
      const where = `${first}:${titleOfEntry(hit)}${hit.line > 0 ? `:${hit.line}:` : ''}`;
      const also = others.length > 0 ? `  (and ${counted(others.length, 'other config')})` : '';
      return styled('cyan', where) + plain(hit.text) + styled('dim', also);
    }),
  );
}
