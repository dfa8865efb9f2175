import { Option, type Command } from 'commander';
import { FIX_RISKS, type ConclusionDraft } from '#analyzer/casework/conclusion.ts';
import { unfolded } from '#analyzer/diagnosis/finding.ts';
import { encodeText } from '#analyzer/text/decode.ts';
import { conclusionLines } from '../case-output.ts';
import { chooseFinding, pinTargetOf, PLACES } from '../pin-target.ts';
import {
  addCaseOption,
  addSnapshotOptions,
  withLibrary,
  withParts,
  withSnapshotParts,
  type Session,
  type SnapshotOptions,
} from '../session.ts';
import { plain, printLines, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

interface CauseOptions
  extends SnapshotOptions, Partial<Pick<ConclusionDraft, 'title' | 'explanation' | 'fix' | 'prevention' | 'risk'>> {
  evidence?: string[];
  explains?: string[];
  from?: string;
  withdraw?: boolean;
}

const collected = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The subcommands of `case` around its conclusion. */
export function addCauseCommands(group: Command): void {
  addSnapshotOptions(group.command('cause'), 'named')
    .description('say what the cause is, or print the conclusion; a new title begins a new one')
    .option('--title <text>', 'the cause, in one sentence')
    .option('--explanation <text>', 'how it brings the failure about')
    .option('--fix <text>', 'what to do; each paragraph is a step, with its commands on lines of their own')
    .addOption(new Option('--risk <risk>', 'of the fix (default: by its words)').choices(FIX_RISKS))
    .option('--prevention <text>', 'for the root-cause analysis')
    .option('--evidence <what>', `${PLACES}; may be repeated`, collected)
    .option('--from <finding>', "start from this finding's words and remedies")
    .option(
      '--explains <finding>',
      'a symptom of it, or "none"; may be repeated (default: what the evidence touches)',
      collected,
    )
    .option('--withdraw', 'take the conclusion back; its words go into the notes')
    .action(({ case: name, snapshot, ...given }: CauseOptions) => {
      if (given.withdraw && Object.keys(given).length > 1)
        throw new UsageError('--withdraw goes with no other option.');
      if (given.withdraw)
        return withLibrary(({ api }) => {
          api.withdrawConclusion(api.findCase(name).id);
          printLines(['The conclusion is withdrawn. Its words are in the notes.']);
        });
      return withParts(['all', 'selection'], async (session) => {
        const { api } = session;
        const record = api.findCase(name);
        const isAmended =
          record.conclusion &&
          given.from === undefined &&
          (given.title?.trim() ?? record.conclusion.title) === record.conclusion.title;
        const isChanged = Object.keys(given).length > 0;
        if (!record.conclusion && given.title === undefined && given.from === undefined)
          throw isChanged
            ? new UsageError('Say what the cause is, with --title.')
            : new Error('This case has no conclusion. Give one with --title.');
        const origin =
          isAmended && isChanged ? record.snapshots.find(({ id }) => id === record.conclusion?.snapshotId) : undefined;
        const [{ id, number }] = await api.findSnapshots(name, snapshot ?? origin?.number);
        if (isChanged && record.snapshots.length > 1 && snapshot === undefined)
          tell(`Reading snapshot ${number}; choose with --snapshot.`);
        if (isChanged) await conclude(session, id, given, Boolean(isAmended));
        if (isChanged && record.conclusion && !isAmended) tell('The earlier conclusion is in the notes.');
        const [cause] = (await api.decisions(id)).causes;
        if (cause) printLines(conclusionLines(cause, (await api.report(id)).findings));
      });
    });

  addCaseOption(group.command('signature'), 'named')
    .description('print a team signature that finds the conclusion again')
    .option('--save', 'put it among your own signatures')
    .action((options: { case: string; save?: boolean }) =>
      withLibrary(async ({ api }) => {
        const text = await api.signatureOfConclusion(api.findCase(options.case).id);
        printLines([
          plain(options.save ? `Saved the signature ${await api.saveSignature(text, null)}.` : text.trimEnd()),
        ]);
      }),
    );

  addSnapshotOptions(group.command('collect'), 'named')
    .description('write what to collect as a read-only script for the customer')
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .action(({ output, ...options }: SnapshotOptions & { output?: string }) =>
      withSnapshotParts(['all', 'outgoing'], options, async (id, { api }) => {
        const text = await api.collectScript(id);
        if (output === undefined || output === '-') return void process.stdout.write(text);
        api.writeSummaryFile(output, encodeText(text), 'script');
        tell(`Wrote ${output}`);
      }),
    );
}

async function conclude(
  session: Session<'all' | 'selection'>,
  id: string,
  given: Omit<CauseOptions, 'case'>,
  isAmended: boolean,
): Promise<void> {
  const { api } = session;
  const { evidence = [], explains, from, title, explanation, fix, prevention, risk } = given;
  const { findings, caseId } = await api.report(id);
  const findingOf = (wanted: string): string => chooseFinding(unfolded(findings), wanted, 'finding').id;
  const targets: ConclusionDraft['targets'] =
    from === undefined ? [] : [{ kind: 'finding', findingId: findingOf(from) }];
  for (const what of evidence) targets.push(await pinTargetOf(session, id, what));
  const old = isAmended ? api.casework(caseId).conclusion : null;
  const known = await api.draftConclusion(id, targets);
  // Only --from takes over a finding's words, since a new title may mean another cause.
  const start = old
    ? { ...old, findingId: old.replaces, targets }
    : from === undefined
      ? { ...known, explanation: '', steps: [] }
      : { ...known, steps: known.steps.filter((step) => fix === undefined || step.risk === 'do-not') };
  const draft: ConclusionDraft = {
    ...start,
    title: title ?? start.title,
    explanation: explanation ?? start.explanation,
    fix: fix ?? start.fix,
    prevention: prevention ?? start.prevention,
    // A rating was given to the fix as it was.
    risk: risk ?? (fix === undefined ? start.risk : null),
    explains: explains?.filter((wanted) => wanted !== 'none').map(findingOf) ?? start.explains,
  };
  await api.conclude(id, draft, old);
}
