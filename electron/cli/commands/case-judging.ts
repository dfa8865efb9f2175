import type { Command } from 'commander';
import { fateLabel } from '#analyzer/casework/decisions.ts';
import { judge, judgedLabel, leadingFinding } from '#analyzer/casework/judge.ts';
import { cutOf } from '#analyzer/casework/pins.ts';
import { unfolded } from '#analyzer/diagnosis/finding.ts';
import { capitalised } from '#analyzer/text/words.ts';
import { chooseFinding, pinTargetOf, PLACES } from '../pin-target.ts';
import {
  addSnapshotOptions,
  withLibrary,
  withSnapshot,
  withSnapshotParts,
  type CaseRule,
  type SnapshotOptions,
} from '../session.ts';
import { plain, printLines, printTable, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

const FINDING = 'its id as `case findings` lists it, or its signature if only one finding has it';

/** The subcommands of `case` for verdicts and pins. */
export function addJudgingCommands(group: Command): void {
  const command = (name: string, description: string, rule?: CaseRule): Command =>
    addSnapshotOptions(group.command(name).description(description), rule);

  command('findings', 'list the findings with their ids, as they stand after your verdicts').action(
    (options: SnapshotOptions) =>
      withSnapshot(options, async (id, { api }) => {
        const report = await api.report(id);
        const { verdicts, doubted, causes } = await api.decisions(id);
        const judgement = judge(report.findings, verdicts, causes);
        const { findings, dismissed, orphans } = judgement;
        const rows = [
          ...[...findings, ...dismissed].map((finding) => [
            finding.id,
            judgedLabel(finding, finding === leadingFinding(judgement)) +
              (doubted.some(({ findingId }) => findingId === finding.id) ? ', judge again' : ''),
            finding.title,
          ]),
          ...orphans.map(({ findingId, verdict, finding }) => [
            findingId,
            `${capitalised(verdict)}, not in this diagnosis`,
            finding.title,
          ]),
          ...causes.flatMap((cause) =>
            cause.isInForce || !cause.fate
              ? []
              : [[cause.finding.id, `Cause of the case: ${fateLabel(cause).toLowerCase()}`, cause.finding.title]],
          ),
        ];
        if (rows.length === 0) tell('This snapshot has no findings.');
        else printTable([['ID', 'STANDING', 'FINDING'], ...rows]);
      }),
  );

  for (const [name, verdict] of [
    ['confirm', 'confirmed'],
    ['dismiss', 'dismissed'],
  ] as const) {
    command(name, `${name} a finding`)
      .argument('<finding>', FINDING)
      .option(
        '--reason <text>',
        verdict === 'dismissed' ? 'why it is wrong or does not matter (required)' : 'how you know',
      )
      .action((wanted: string, { reason, ...options }: SnapshotOptions & { reason?: string }) => {
        if (verdict === 'dismissed' && !reason?.trim()) throw new UsageError('Say why, with --reason.');
        return withSnapshot(options, async (id, { api }) => {
          const { findings, caseId } = await api.report(id);
          const finding = chooseFinding(unfolded(findings), wanted, 'finding');
          const same = api
            .casework(caseId)
            .verdicts.find((old) => old.snapshotId === id && old.findingId === finding.id && old.verdict === verdict);
          await api.setVerdict(id, { findingId: finding.id, verdict, reason: reason ?? same?.reason ?? '' });
          printLines([plain(`${capitalised(verdict)}: ${finding.title}`)]);
        });
      });
  }

  command('withdraw', 'take back a verdict', 'named')
    .argument('<finding>', FINDING)
    .action((wanted: string, options: SnapshotOptions) =>
      withSnapshot(options, async (id, { api }) => {
        const { verdicts, doubted } = await api.decisions(id);
        const given = [...verdicts, ...doubted].map((verdict) => ({
          ...verdict.finding,
          id: verdict.findingId,
          verdict,
        }));
        const { snapshotId, findingId } = chooseFinding(given, wanted, 'verdict on').verdict;
        api.removeVerdict(snapshotId, findingId);
      }),
    );

  command('pin', 'keep some lines, an object or a finding with the case')
    .argument('<what>', PLACES)
    .option('--comment <text>', 'what it shows', '')
    .action((what: string, { comment, ...options }: SnapshotOptions & { comment: string }) =>
      withSnapshotParts(['all', 'selection'], options, async (id, session) => {
        const pin = await session.api.addPin(id, await pinTargetOf(session, id, what), comment);
        printLines([plain(`Pinned as ${pin.id.slice(0, 8)}: ${pin.title}`)]);
        const cut = cutOf(pin);
        if (cut) tell(`warning: ${cut}`);
      }),
    );

  group
    .command('unpin')
    .description('remove a pin and its comment')
    .argument('<id>', 'the start of its id, as `case show` prints it')
    .requiredOption('--case <name>', 'the case')
    .action((start: string, options: { case: string }) =>
      withLibrary(({ api }) => {
        const [pin, ...others] = api
          .casework(api.findCase(options.case).id)
          .pins.filter(({ id }) => start !== '' && id.startsWith(start));
        if (!pin || others.length > 0)
          throw new Error(`${pin ? 'Several pins have' : 'No pin has'} an id that starts with "${start}".`);
        api.removePin(pin.snapshotId, pin.id);
      }),
    );
}
