import { Option, type Command } from 'commander';
import { createInterface } from 'node:readline/promises';
import { buffer } from 'node:stream/consumers';
import { CASE_STATUSES, parseTags, type CaseFields } from '#analyzer/casework/case-fields.ts';
import { causesOfCase } from '#analyzer/casework/precedents.ts';
import { decodeFile } from '#analyzer/text/decode-file.ts';
import { counted, formatBytes } from '#analyzer/text/words.ts';
import { wholeCaseJson, wholeCaseLines } from '../case-output.ts';
import { addCaseOption, chooseCase, parseSnapshotNumber, withLibrary, type CaseRule } from '../session.ts';
import { standardInput } from '../standard-input.ts';
import { plain, printJson, printLines, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';
import { addCauseCommands } from './case-cause.ts';
import { addCaseFileCommands } from './case-file.ts';
import { addJudgingCommands } from './case-judging.ts';

type SetOptions = Partial<Omit<CaseFields, 'tags'>> & { case: string; name?: string; tags?: string };

export function addCaseCommand(program: Command): void {
  const group = program
    .command('case')
    .description('work on one case: fields, notes, pins, verdicts, conclusion, hand-over');
  const command = (name: string, description: string, rule: CaseRule): Command =>
    addCaseOption(group.command(name).description(description), rule);

  command(
    'show',
    'print its fields, conclusion, snapshots, verdicts, pins and notes, and where its cause was seen before',
    'in-use',
  )
    .option('--json', 'print JSON')
    .action(async (options: { case: string; json?: boolean }) => {
      const whole = await withLibrary(({ api }) => {
        const record = api.findCase(options.case);
        const causes = causesOfCase(record).map(({ cause }) => cause.likeness);
        return { ...api.casework(record.id), record, seenBefore: api.seenBefore(record.id, causes) };
      });
      if (options.json) printJson(wholeCaseJson(whole));
      else printLines(wholeCaseLines(whole));
    });

  command('set', 'change its fields; an empty text clears one', 'named')
    .option('--name <name>', 'what --case calls it')
    .option('--number <text>', 'its number in the ticket system')
    .option('--title <text>', 'its title')
    .option('--customer <text>', 'the customer')
    .addOption(new Option('--status <status>', 'its status').choices(CASE_STATUSES))
    .option('--tags <list>', 'all its tags, separated by commas')
    .option('--resolution <text>', 'how it ended, which later cases with the same cause show')
    .action(({ case: caseName, ...given }: SetOptions) => {
      if (Object.keys(given).length === 0) throw new UsageError('Give at least one field, such as --status closed.');
      const tags = given.tags === undefined ? undefined : parseTags(given.tags);
      return withLibrary(({ api }) => void api.updateCase(api.findCase(caseName).id, { ...given, tags }));
    });

  command('notes', 'print its notes, or add to them', 'optional')
    .argument('[text...]', 'a paragraph to add; - is standard input')
    .option('--replace', 'replace the notes with the text')
    .action(async (words: string[], options: { case?: string; replace?: boolean }) => {
      if (options.replace && words.length === 0)
        throw new UsageError('--replace needs a text, or - for standard input.');
      if (options.replace && options.case === undefined) throw new UsageError('--replace needs --case NAME.');
      const { case: caseName } = await chooseCase(options);
      return withLibrary(async ({ api }) => {
        const { id, notes } = api.findCase(caseName);
        if (words.length === 0) return printLines(notes === '' ? [] : [plain(notes.replace(/\n$/, ''))]);
        const isPiped = words.join(' ') === '-';
        const given = isPiped ? decodeFile(await buffer(standardInput())) : words.join(' ');
        const text = given.replace(/\r\n?/g, '\n');
        if (!options.replace) return text.trim() === '' ? undefined : api.appendToNotes(id, text);
        // The command before the pipe has most likely failed.
        if (isPiped && text.trim() === '' && notes !== '')
          throw new Error('Standard input is empty, so the notes were kept. To clear them, use --replace "".');
        if (api.saveNotes(id, text, notes).text !== text)
          tell('warning: the notes were changed elsewhere meanwhile. That change is kept too.');
      });
    });

  addJudgingCommands(group);
  addCauseCommands(group);
  addCaseFileCommands(group);

  command('delete', 'remove the case, or one of its snapshots, from this machine for good', 'named')
    .option('--snapshot <n>', 'only this snapshot, with its pins and verdicts', parseSnapshotNumber)
    .option('--yes', 'do not ask first')
    .action((options: { case: string; snapshot?: number; yes?: boolean }) =>
      withLibrary(async ({ api }) => {
        const { id, name, snapshots, bytes } = api.findCase(options.case);
        const [snapshot] = options.snapshot === undefined ? [] : await api.findSnapshots(name, options.snapshot);
        const what = snapshot
          ? `snapshot ${snapshot.number} of "${name}" (${snapshot.label}) with its pins and verdicts`
          : `"${name}" with its notes and ${counted(snapshots.length, 'snapshot')} (${formatBytes(bytes)})`;
        if (!options.yes) await confirmDeletion(what);
        const { warning } = await (snapshot ? api.deleteSnapshot(snapshot.id) : api.deleteCase(id));
        if (warning) tell(`warning: ${warning}`);
        printLines([plain(`Deleted ${what}.`)]);
      }),
    );
}

async function confirmDeletion(what: string): Promise<void> {
  if (!process.stdin.isTTY) throw new UsageError(`This would delete ${what} for good. Add --yes to do so.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(plain(`Delete ${what} for good? [y/N] `)).catch(() => '');
  terminal.close();
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new Error('Nothing was deleted.');
}
