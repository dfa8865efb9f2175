import { InvalidArgumentError, Option, type Command } from 'commander';
import { EMPTY_LOG, type Log, type Run } from '#analyzer/logs/catalogue.ts';
import { LEVELS, type Level } from '#analyzer/logs/line.ts';
import { compileText, isNarrowed, type LogFilter, type LogQuery } from '#analyzer/logs/query.ts';
import { isKind, KINDS } from '#analyzer/manifests/refs.ts';
import { parseSelector } from '#analyzer/objects/selectors.ts';
import { SECOND } from '#analyzer/text/time.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { LineFormat, LogChoice } from '../../service/local/log-text.ts';
import { printLogList, printLogText, printPatterns } from '../log-output.ts';
import { checked, noSuchKind } from '../resources/targets.ts';
import { addSnapshotOptions, withSnapshotParts, type Session, type SnapshotOptions } from '../session.ts';
import { masksSecrets, tell } from '../terminal.ts';
import { durationArgument, tailArgument, typedTime } from '../time-options.ts';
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

type LogSession = Session<'logs' | 'logText' | 'selection'>;

const DEFAULT_WINDOW = 30 * SECOND;
const TAIL_WITH_SELECTOR = 10;

export function addLogsCommand(program: Command): void {
  addSnapshotOptions(program.command('logs'))
    .description('print logs as oc does, merge them around a time, or collapse them into patterns')
    .argument('[pod]', 'its name, or a beginning that only it has; or KIND/NAME, such as deploy/console')
    .argument('[container]')
    .option('-n, --namespace <name>', 'the namespace (default: any)')
    .option('-l, --selector <selector>', 'the pods with these labels, one after another', checked(parseSelector))
    .option('--all-pods', 'all pods of KIND/NAME, one after another')
    .option('-c, --container <name>', 'the container (default: the pod’s first)')
    .option('--all-containers', 'all containers of the pod, merged by time')
    .addOption(new Option('-p, --previous', 'the run before the current one').conflicts('allRuns'))
    .option('--all-runs', 'the rotated, previous and current logs as one')
    .option('--node <name>', 'a node’s journal')
    .option('-u, --unit <name>', 'the unit of that journal (default: kubelet)')
    .option('--file <path>', 'the log that this file is part of; repeat it to merge several', collect)
    .option('--tail <n>', 'only the last lines', tailArgument)
    .option('--limit-bytes <n>', 'only the first bytes', byteArgument)
    .option('-f, --follow', 'changes nothing, since a snapshot does not grow')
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
        namespace: given.namespace || undefined,
        container: given.container ?? container,
        mask: given.mask ?? masksSecrets(given),
      };
      checkUsage(options);
      return withSnapshotParts(['logs', 'logText', 'selection'], options, (id, session) =>
        showLogs(id, session, options),
      );
    });
}

function namesLog({ pod, selector, node, unit, file }: LogsOptions): boolean {
  return (pod ?? selector ?? node ?? unit ?? file) !== undefined;
}

function checkUsage(options: LogsOptions): void {
  const { pod, selector, namespace, container, node, unit, file, patterns, list, around, sinceTime, since } = options;
  if ([pod ?? selector ?? namespace ?? container, node ?? unit, file].filter((named) => named !== undefined).length > 1)
    throw new UsageError('Name a pod, a node’s journal or files, but only one of these.');
  if (pod !== undefined && selector) throw new UsageError('Give either a pod or -l, not both.');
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

async function showLogs(id: string, session: LogSession, options: LogsOptions): Promise<void> {
  const { api } = session;
  const { logs, host, notes, end } = await api.chooseLogs(id, await choiceOf(id, session, options));
  notes.forEach(tell);
  if (options.list) return printLogList(logs, options.json ?? false);
  if (logs.length === 0) tell(`No resources found${options.namespace ? ` in ${options.namespace} namespace` : ''}.`);

  const { level, grep: include, exclude, hideNoise } = options;
  const filter: LogFilter = { level, include, exclude, regex: true, host, hideNoise, ...timeLimits(options, end) };
  const query: LogQuery = { logs: logs.map((log) => log.id), runs: runsOf(options), filter };
  if (options.patterns) {
    filter.level ??= namesLog(options) ? undefined : 'error';
    // The patterns of all logs are kept in the cache.
    if (!namesLog(options) && (options.namespace ?? options.container) === undefined) query.logs = 'all';
    return printPatterns(await api.findLogPatterns('cli', id, query), options.json ?? false);
  }

  const isPodByPod = (options.selector !== undefined || options.allPods) && options.around === undefined;
  // oc cuts these short even below a filter, which would hide the lines that were asked for.
  const isCut = options.selector && options.tail === undefined && !options.allRuns && !isNarrowed(filter);
  const format = {
    ...options,
    tail: isCut ? TAIL_WITH_SELECTOR : options.tail,
    prefix: options.prefix ?? options.allPods,
  };
  let longest = 0;
  for (const together of isPodByPod ? logs.map((log) => [log]) : [logs]) {
    const labelled = together.length > 1 && { prefix: true, timestamps: true };
    const text = await api.readLogText(id, together, query, { ...format, ...labelled });
    longest = Math.max(longest, text.lineCount);
    await printLogText(text);
  }
  if (longest === 0 && logs.length > 0) explainEmptiness(logs, query);
  if (isCut && longest > TAIL_WITH_SELECTOR)
    tell(`These are the last ${TAIL_WITH_SELECTOR} lines of each log, as with oc. --tail=-1 prints all.`);
}

async function choiceOf(id: string, { api }: LogSession, options: LogsOptions): Promise<LogChoice> {
  const choice = { ...options, allContainers: options.allContainers ?? options.list };
  const [, word, name] = /^([^/]+)\/(.+)$/.exec(options.pod ?? '') ?? [];
  if (!word || !name) return choice;
  const [kind, ...others] = await api.findKinds(id, word);
  if (!kind || others.length > 0) throw new Error(noSuchKind(word));
  return isKind(kind, KINDS.pod) ? { ...choice, pod: name } : { ...choice, pod: undefined, owner: { ...kind, name } };
}

/** Like oc, only the running container's log, unless the question is about a time or about patterns. */
function runsOf({
  pod,
  selector,
  previous,
  allRuns,
  around,
  sinceTime,
  untilTime,
  patterns,
}: LogsOptions): Run[] | undefined {
  if (previous) return ['previous'];
  const isAboutPast = allRuns || patterns || (around ?? sinceTime ?? untilTime) !== undefined;
  return (pod ?? selector) === undefined || isAboutPast ? undefined : ['current'];
}

function timeLimits(options: LogsOptions, end: number | null): Pick<LogFilter, 'from' | 'until'> {
  const { around, window = DEFAULT_WINDOW, since, sinceTime, untilTime } = options;
  const timeOf = (text: string): number => typedTime(text, end);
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
  tell(held.length > 0 ? 'The current log is empty. See earlier ones with --all-runs.' : EMPTY_LOG);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function byteArgument(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('Give a number of bytes.');
  return Number(text);
}

function patternArgument(text: string): string {
  try {
    compileText(text, true);
    return text;
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
