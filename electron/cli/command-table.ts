import type { Command } from 'commander';

/** Loaded on demand, so that no command waits for the code of another. Help and completion follow from this table. */
export const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  import: async () => (await import('./commands/import.ts')).addImportCommand,
  analyze: async () => (await import('./commands/analyze.ts')).addAnalyzeCommand,
  open: async () => (await import('./commands/open.ts')).addOpenCommand,
  cases: async () => (await import('./commands/cases.ts')).addCasesCommand,
  case: async () => (await import('./commands/case.ts')).addCaseCommand,
  use: async () => (await import('./commands/use.ts')).addUseCommand,
  get: async () => (await import('./commands/get.ts')).addGetCommand,
  describe: async () => (await import('./commands/describe.ts')).addDescribeCommand,
  events: async () => (await import('./commands/events.ts')).addEventsCommand,
  'api-resources': async () => (await import('./commands/api-resources.ts')).addApiResourcesCommand,
  logs: async () => (await import('./commands/logs.ts')).addLogsCommand,
  serve: async () => (await import('./commands/serve.ts')).addServeCommand,
  shell: async () => (await import('./commands/shell.ts')).addShellCommand,
  host: async () => (await import('./commands/host.ts')).addHostCommand,
  audit: async () => (await import('./commands/audit.ts')).addAuditCommand,
  search: async () => (await import('./commands/search.ts')).addSearchCommand,
  timeline: async () => (await import('./commands/timeline.ts')).addTimelineCommand,
  compare: async () => (await import('./commands/compare.ts')).addCompareCommand,
  diff: async () => (await import('./commands/diff.ts')).addDiffCommand,
  config: async () => (await import('./commands/config.ts')).addConfigCommand,
  upgrade: async () => (await import('./commands/upgrade.ts')).addUpgradeCommand,
  profile: async () => (await import('./commands/profile.ts')).addProfileCommand,
  capacity: async () => (await import('./commands/capacity.ts')).addCapacityCommand,
  cat: async () => (await import('./commands/cat.ts')).addCatCommand,
  export: async () => (await import('./commands/export.ts')).addExportCommand,
  repair: async () => (await import('./commands/repair.ts')).addRepairCommand,
  signatures: async () => (await import('./commands/signatures.ts')).addSignaturesCommand,
  completion: async () => {
    const { addCompletionCommand } = await import('./commands/completion.ts');
    return (program) => addCompletionCommand(program, { names: Object.keys(COMMANDS), load: loadCommand });
  },
};

/** Adds the command of that name to the program, if there is one and it is not there yet. */
export async function loadCommand(program: Command, name: string): Promise<void> {
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (load && !program.commands.some((command) => command.name() === name)) (await load())(program);
}
