import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Log, Run } from '../../../analyzer/logs/catalogue.ts';
import { LEVELS, type Level } from '../../../analyzer/logs/line.ts';
import { compileText, isNarrowed, type LogFilter, type LogQuery } from '../../../analyzer/logs/query.ts';
import { parseTypedTime } from '../../../analyzer/logs/typed-time.ts';
import { DAY, HOUR, latest, MINUTE, SECOND } from '../../../analyzer/text/time.ts';
import { messageOf } from '../../../analyzer/text/words.ts';
import { Reading } from '../../service/logs/reading.ts';
import { logsOf } from '../../service/logs/snapshot-logs.ts';
import { chooseLogs, type LogChoice } from '../log-choice.ts';
import { printLogLines, printLogList, printPatterns, type LineFormat } from '../log-output.ts';
import { addSnapshotOptions, withSnapshot, type Session, type SnapshotOptions } from '../session.ts';
import { masksSecrets, tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

interface LogsOptions extends SnapshotOptions, LogChoice, LineFormat {
  previous?: boolean;
  allRuns?: boolean;
  since?: number;
  sinceTime?: string;
  untilTime?: string;
  around?: string;
  window?: number;
  level?: Level;
  grep?: string;
  exclude?: string;
  hideNoise?: boolean;
  patterns?: boolean;
  list?: boolean;
  json?: boolean;
  showSecrets?: boolean;
}

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const DEFAULT_WINDOW = 30 * SECOND;

export function addLogsCommand(program: Command): void {
  addSnapshotOptions(program.command('logs'))
    .description('print logs as oc does, merge them around a time, or collapse them into patterns')
    .argument('[pod]', 'its name, or a beginning that only it has')
    .argument('[container]')
    .option('-n, --namespace <name>', 'the namespace (default: any)')
    .option('-c, --container <name>', 'the container (default: the pod’s first)')
    .option('--all-containers', 'all containers of the pod, merged by time')
    .addOption(new Option('-p, --previous', 'the run before the current one').conflicts('allRuns'))
    .option('--all-runs', 'the rotated, previous and current logs as one')
    .option('--node <name>', 'a node’s journal')
    .option('-u, --unit <name>', 'the unit of that journal (default: kubelet)')
    .option('--file <path>', 'the log that this file is part of; repeat it to merge several', collect)
    .option('--tail <n>', 'only the last lines', tailArgument)
    .addOption(
      new Option('--since <duration>', 'only lines this long before collection, or later; such as 10m or 1h30m')
        .argParser(durationArgument)
        .conflicts('sinceTime'),
    )
    .option('--since-time <time>', 'only lines at or after this time')
    .option('--until-time <time>', 'only lines before this time')
    .addOption(
      new Option('--around <time>', 'merge the logs around this time (default: all logs)').conflicts([
        'since',
        'sinceTime',
        'untilTime',
      ]),
    )
    .option('--window <duration>', 'how far before and after it (default: 30s)', durationArgument)
    .addOption(new Option('--level <level>', 'only lines of this level or worse').choices(LEVELS))
    .option('--grep <regex>', 'only lines that match', patternArgument)
    .option('--exclude <regex>', 'no lines that match', patternArgument)
    .option('--hide-noise', 'leave out messages that healthy clusters log all the time')
    .option('--timestamps', 'keep the kubelet’s time before each line')
    .option('--prefix', 'name the log before each line')
    .option('--mask', 'mask secrets in a pipe or a file too')
    .addOption(new Option('--show-secrets', 'do not mask secrets on a terminal').conflicts('mask'))
    .addOption(new Option('--patterns', 'message templates (default: of the errors in all logs)').conflicts('list'))
    .option('--list', 'list the logs')
    .option('--json', 'with --patterns or --list')
    .action((pod: string | undefined, container: string | undefined, given: LogsOptions) => {
      const options = {
        ...given,
        pod,
        container: given.container ?? container,
        mask: given.mask ?? masksSecrets(given),
      };
      checkUsage(options);
      return withSnapshot(options, (id, session) => showLogs(id, session, options));
    });
}

function namesLog({ pod, node, unit, file }: LogsOptions): boolean {
  return (pod ?? node ?? unit ?? file) !== undefined;
}

function checkUsage(options: LogsOptions): void {
  const { patterns, list, around, namespace, container, sinceTime, since } = options;
  if (options.json && !patterns && !list) throw new UsageError('--json goes with --patterns or --list.');
  if (options.window !== undefined && around === undefined) throw new UsageError('--window goes with --around.');
  if (
    !namesLog(options) &&
    !patterns &&
    !list &&
    (around ?? namespace ?? container ?? sinceTime ?? since) === undefined
  )
    throw new UsageError('Name a pod, a --node or a --file; or use --list, --patterns or --around.');
}

async function showLogs(id: string, session: Session, options: LogsOptions): Promise<void> {
  const { logs, host } = await chooseLogs(id, session, {
    ...options,
    allContainers: options.allContainers ?? options.list,
  });
  if (options.list) return printLogList(logs, options.json ?? false);

  const snapshot = await logsOf(session.core, id);
  const { level, grep: include, exclude, hideNoise } = options;
  const times = timeLimits(options, snapshot.finder.collectedAt ?? latest(logs.map(({ lastTime }) => lastTime)));
  const filter: LogFilter = { level, include, exclude, regex: true, host, hideNoise, ...times };
  const runs = runsOf(options);
  const query: LogQuery = { logs: logs.map((log) => log.id), runs, filter };
  if (options.patterns) {
    filter.level ??= namesLog(options) ? undefined : 'error';
    return printPatterns(await session.api.findLogPatterns('cli', id, query), options.json ?? false);
  }

  const isMerged = logs.length > 1;
  const reading = await Reading.of(snapshot, { ...query, merged: isMerged });
  if (reading.count === 0) return explainEmptiness(logs, query);
  await printLogLines(reading, logs, { ...options, ...(isMerged && { prefix: true, timestamps: true }) });
}

/** Like oc, only the running container's log, unless the question is about a time or about patterns. */
function runsOf({ pod, previous, allRuns, around, sinceTime, untilTime, patterns }: LogsOptions): Run[] | undefined {
  if (previous) return ['previous'];
  const isAboutPast = allRuns || patterns || (around ?? sinceTime ?? untilTime) !== undefined;
  return pod === undefined || isAboutPast ? undefined : ['current'];
}

function timeLimits(options: LogsOptions, end: number | null): Pick<LogFilter, 'from' | 'until'> {
  const { around, window = DEFAULT_WINDOW, since, sinceTime, untilTime } = options;
  const timeOf = (text: string): number => {
    const time = parseTypedTime(text, end);
    if (time !== null) return time;
    throw new UsageError(`"${text}" is not a time here. Write it like 2024-10-24T13:05:00Z, 13:05 or "E1024 13:05".`);
  };
  if (around !== undefined) return { from: timeOf(around) - window, until: timeOf(around) + window };
  if (since !== undefined && end === null) throw new Error('These logs have no times, so --since cannot apply.');
  const from = since === undefined ? (sinceTime === undefined ? undefined : timeOf(sinceTime)) : (end ?? 0) - since;
  const until = untilTime === undefined ? undefined : timeOf(untilTime);
  if (from !== undefined && until !== undefined && from >= until)
    throw new UsageError('--until-time must be later than the start.');
  return { from, until };
}

function explainEmptiness(logs: Log[], { runs, filter }: LogQuery): void {
  const held = logs.flatMap(({ parts }) => parts).filter(({ lines }) => lines > 0);
  const isHeld = held.some(({ run }) => runs?.includes(run) ?? true);
  if (isHeld && isNarrowed(filter))
    return tell(filter.host ? `No lines of host ${filter.host} match.` : 'No lines match.');
  if (runs?.includes('previous')) throw new Error('This snapshot has no log of a previous run of that container.');
  tell(
    held.length > 0
      ? 'The current log is empty. See earlier ones with --all-runs.'
      : 'The log is empty. The collector also writes an empty log when it cannot reach a node.',
  );
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function tailArgument(text: string): number {
  if (!/^(?:\d+|-1)$/.test(text)) throw new InvalidArgumentError('Give a number of lines, or -1 for all.');
  return text === '-1' ? Infinity : Number(text);
}

function durationArgument(text: string): number {
  if (!/^(?:\d+[smhd])+$/.test(text)) throw new InvalidArgumentError('Write it like 30s, 10m or 1h30m.');
  return [...text.matchAll(/(\d+)(\w)/g)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (UNITS[unit] ?? 0),
    0,
  );
}

function patternArgument(text: string): string {
  try {
    compileText(text, true);
    return text;
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
