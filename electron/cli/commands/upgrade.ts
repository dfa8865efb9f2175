import { Option, type Command } from 'commander';
import { FORMAT_IDS } from '#analyzer/summary/formats/formats.ts';
import { formatTime, isoTime } from '#analyzer/text/time.ts';
import { counted, shortened } from '#analyzer/text/words.ts';
import { APPLIES_LABELS, type KnownRisks, type Risk } from '#analyzer/upgrade/risks.ts';
import { startOfUpdate, type Remark, type UpgradeStatus } from '#analyzer/upgrade/status.ts';
import {
  BLOCKERS_TITLE,
  BUDGETS_TITLE,
  describeNoRisks,
  describePoolProgress,
  describeSkippedVersions,
  headlineOf,
  whyNotCheckable,
  whyNoTarget,
} from '#analyzer/upgrade/wording.ts';
import { PIN_OPTION } from '../pinning.ts';
import { printReadiness, type ReadinessOptions } from '../readiness-output.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { plain, printJson, printLines, printTable, styled, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

interface UpgradeOptions extends SnapshotOptions, ReadinessOptions {
  check?: boolean;
  loadRisks?: string;
}

const MESSAGE_LENGTH = 160;

export function addUpgradeCommand(program: Command): void {
  addSnapshotOptions(program.command('upgrade'))
    .description("show the upgrade's progress, history and risks, or check whether the cluster is ready for one")
    .option('--check', 'check whether the cluster is ready to upgrade')
    .option('--json', 'print JSON')
    .option('--to <version>', 'the target (default: the running upgrade, or with --check the next minor version)')
    .addOption(new Option('-o, --output <file>', 'with --check, write a report for the customer').conflicts('json'))
    .addOption(
      new Option('--format <format>', "of the report (default: by the file's ending, or md)")
        .choices(FORMAT_IDS)
        .conflicts('json'),
    )
    .addOption(
      new Option('--anonymize', 'put stand-ins for names, addresses and IDs into the report').conflicts('json'),
    )
    .option(...PIN_OPTION)
    .option('--load-risks <path>', 'first load a copy of the public risk data, which is kept')
    .action((options: UpgradeOptions) =>
      withSnapshotParts(['all', 'outgoing'], options, async (id, { api }) => {
        const fault = options.to !== undefined && (options.check ? whyNotCheckable : whyNoTarget)(options.to);
        if (fault) throw new UsageError(`--to ${options.to}: ${fault}`);
        if (!options.check && (options.output ?? options.format ?? options.anonymize ?? options.pin) !== undefined)
          throw new UsageError('-o, --format, --anonymize and --pin need --check.');
        if (options.loadRisks !== undefined) {
          const { entries, skipped } = await api.loadRiskData(options.loadRisks);
          for (const message of skipped) tell(`warning: ${message}`);
          tell(`Loaded ${counted(entries, 'risk')}.`);
        }
        if (options.check) return printReadiness({ api }, id, options);
        const status = await api.upgradeStatus(id);
        const to = options.to ?? status.progress?.to;
        const from = to && startOfUpdate(status, to);
        const known = to && from ? api.knownRisks(from, to, status.architecture) : null;
        if (options.json) return printJson(upgradeJson(status, known));
        printStatus(
          status,
          (await api.refusingBudgets(id)).map(({ text }) => text),
        );
        if (to && from) printSection(`Known risks of ${from} → ${to}`, knownRiskLines(from, to, known));
      }),
    );
}

/** Programs rely on this: fields may be added, but never renamed or removed. */
function upgradeJson(
  { history, progress, waitingFor, blockers, nodes, pools, conditionalUpdates }: UpgradeStatus,
  known: KnownRisks | null,
): object {
  const time = (at: number | null): string | null => (at === null ? null : isoTime(at));
  const remarks = (all: Remark[]): object[] =>
    all.map(({ ref, message }) => ({ kind: ref.kind, name: ref.name, message }));
  return {
    schema: 1,
    nodes,
    pools,
    progress: progress && { ...progress, startedAt: time(progress.startedAt) },
    history: history.map(({ version, completed, startedAt, completedAt }) => ({
      version,
      completed,
      startedAt: time(startedAt),
      completedAt: time(completedAt),
    })),
    waitingFor: remarks(waitingFor),
    blockers: remarks(blockers),
    conditionalUpdates,
    knownRisks: known?.risks ?? null,
  };
}

function printStatus(status: UpgradeStatus, budgets: string[]): void {
  const { history, progress, waitingFor, blockers, nodes, pools, conditionalUpdates } = status;
  const oneLine = (text: string): string => shortened(text.replace(/\s+/g, ' '), MESSAGE_LENGTH);
  const remarks = (all: Remark[]): string[] => all.map(({ ref, message }) => `${ref.name}: ${oneLine(message)}`);
  const operators = progress && `: ${progress.operatorsDone} of ${progress.operatorsTotal} operators done`;
  printLines([styled('bold', `${headlineOf(status)}${operators ?? ''}.`)]);
  printSection('Waiting for', remarks(waitingFor));
  printSection(
    'Pools',
    pools.map((pool) => `${pool.name}: ${pool.assessment}, ${describePoolProgress(pool)}`),
  );
  printSection(BUDGETS_TITLE, budgets);
  if (nodes.length > 0) {
    printLines(['']);
    printTable([
      ['NODE', 'POOL', 'ASSESSMENT', 'PHASE', 'VERSION', 'MESSAGE'],
      ...nodes.map((node) => [
        node.name,
        node.pool,
        node.assessment,
        node.phase,
        node.version ?? '?',
        oneLine(node.message),
      ]),
    ]);
  }
  printSection(BLOCKERS_TITLE, remarks(blockers));
  printSection(
    'History',
    history.map(({ version, completed, startedAt }, position) =>
      [
        version,
        completed ? 'completed' : 'partial',
        startedAt && `started ${formatTime(startedAt)}`,
        position === history.length - 1 && 'installed at this version',
      ]
        .filter(Boolean)
        .join(', '),
    ),
  );
  printSection(
    'Conditional updates',
    conditionalUpdates.map(
      ({ version, risks }) =>
        `${version}: ${risks.map(({ name, applies }) => `${name} (${APPLIES_LABELS[applies].toLowerCase()})`).join(', ')}`,
    ),
  );
}

function knownRiskLines(from: string, to: string, known: KnownRisks | null): string[] {
  if (!known) return ['No risk data is loaded; see --load-risks.'];
  const describe = ({ name, applies, message, url }: Risk): string[] => [
    `${name}: ${APPLIES_LABELS[applies].toLowerCase()}`,
    `  ${message.replace(/\s+/g, ' ')} ${url}`,
  ];
  const remark = describeSkippedVersions(from, to) ?? (known.risks.length > 0 ? null : describeNoRisks(to, known));
  return [...known.risks.flatMap(describe), ...(remark ? [remark] : [])];
}

function printSection(title: string, lines: string[]): void {
  if (lines.length > 0) printLines(['', styled('bold', title), ...lines.map((line) => plain(`  ${line}`))]);
}
