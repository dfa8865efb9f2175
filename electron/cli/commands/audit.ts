import { Option, type Command } from 'commander';
import { eventTest, GROUPINGS, type AuditFilter, type Grouping } from '#analyzer/audit/query.ts';
import { quoteAudit, quoteCallers, type AuditReport } from '#analyzer/audit/quotation.ts';
import type { AuditRequest } from '#analyzer/audit/request.ts';
import { callerRows, describeCallers, groupRows, requestRows } from '#analyzer/audit/tables.ts';
import { COLLECT_AUDIT_LOGS, describeLogs } from '#analyzer/audit/trail.ts';
import { isoTime, latest } from '#analyzer/text/time.ts';
import { counted, listed } from '#analyzer/text/words.ts';
import type { AuditApi, AuditInventory } from '../../service/audit.ts';
import type { CaseworkApi } from '../../service/casework/api.ts';
import { PIN_OPTION, pinIfAsked, type PinOptions } from '../pinning.ts';
import { checked } from '../resources/targets.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { printJson, printTable, tell } from '../terminal.ts';
import { parseDuration, tailArgument, typedTime } from '../time-options.ts';
import { UsageError } from '../usage-error.ts';

interface AuditOptions extends SnapshotOptions, PinOptions, Omit<AuditFilter, 'from' | 'until'> {
  since?: string;
  sinceTime?: string;
  until?: string;
  untilTime?: string;
  by?: Grouping;
  slowest?: boolean;
  callers?: boolean;
  limit?: number;
  json?: boolean;
}

const LISTED = 1000;
const SLOWEST = 20;
const FILTERS = ['user', 'verb', 'resource', 'name', 'namespace', 'code', 'agent'] as const;
const TIMES = ['since', 'sinceTime', 'until', 'untilTime'];

export function addAuditCommand(program: Command): void {
  const validCode = (code: string): string => eventTest({ code }) && code;
  addSnapshotOptions(program.command('audit'))
    .description('list or count the requests in API audit logs: who did it, and who hammers the API')
    .option('--user <names>', 'only these users; a service account may be NAMESPACE:NAME, and * stands for anything')
    .option('--verb <verbs>', 'only these verbs, such as create,patch,delete')
    .option('--resource <names>', 'only these resources, such as cm, deployments.apps or pods/exec')
    .option('--name <names>', 'only objects of these names')
    .option('-n, --namespace <names>', 'only in these namespaces')
    .option('--code <codes>', 'only these answers, such as 403 or 5xx', checked(validCode))
    .option('--agent <names>', 'only these user agents, or programs such as oc')
    .option('--since <time>', 'from this time, or this long before the logs end (90m)')
    .option('--until <time>', 'likewise, before this time')
    .addOption(new Option('--since-time <time>', 'the same as --since').conflicts('since'))
    .addOption(new Option('--until-time <time>', 'the same as --until').conflicts('until'))
    .addOption(new Option('--by <field>', 'count them by this').choices(GROUPINGS))
    .addOption(new Option('--slowest', 'list those that took longest').conflicts('by'))
    .addOption(
      new Option('--callers', 'the callers by APIRequestCounts, which need no audit logs').conflicts([
        ...FILTERS,
        ...TIMES,
        'by',
        'slowest',
      ]),
    )
    .option('--limit <n>', `at most so many, or -1 (default: the last ${LISTED}, or ${SLOWEST} slowest)`, tailArgument)
    .option(...PIN_OPTION)
    .option('--json', 'print JSON')
    .action((options: AuditOptions) =>
      withSnapshotParts(['logs', 'casework'], options, (id, { api }) =>
        (options.callers ? showCallers : showRequests)(id, api, options),
      ),
    );
}

async function showRequests(id: string, api: AuditApi & CaseworkApi, options: AuditOptions): Promise<void> {
  const { by, slowest, limit } = options;
  const inventory = await api.auditInventory(id);
  if (inventory.logs.length === 0) throw new Error(explainAbsence(inventory));
  const filter = filterOf(options, latest(inventory.logs.map(({ until }) => until)));
  const report = await api.queryAudit('cli', id, {
    filter,
    by: by && [by],
    latest: by || slowest ? 0 : (limit ?? LISTED),
    slowest: slowest ? (limit ?? SLOWEST) : 0,
  });
  const requests = slowest ? report.slowest : report.requests;
  const groups = (by && report.groups[by]?.slice(0, limit)) || [];
  if (options.json) printJson(reportJson(report, by ? { by, groups } : { requests: requests.map(requestJson) }));
  else if (report.total > 0) printTable(by ? groupRows(groups, report.total, by) : requestRows(requests));
  if (!options.json) tell(`${counted(report.total, 'request')} in ${describeLogs(report.logs)}.`);
  if (!by && !slowest && requests.length < report.total)
    tell(`note: Only the last ${requests.length} are listed. --limit -1 lists all, and --by counts them.`);
  for (const gap of options.json ? [] : report.gaps) tell(`note: ${gap}`);
  const part = by ?? (slowest ? 'slowest' : 'latest');
  await pinIfAsked(api, id, options, () => ({
    kind: 'answer',
    ...quoteAudit(report, filter, part),
    view: 'audit',
    filter,
  }));
}

function filterOf(options: AuditOptions, end: number | null): AuditFilter {
  const timeOf = (text: string | undefined): number | undefined => {
    if (text === undefined) return undefined;
    const duration = parseDuration(text);
    return duration !== null && end !== null ? end - duration : typedTime(text, end);
  };
  const [from, until] = [timeOf(options.since ?? options.sinceTime), timeOf(options.until ?? options.untilTime)];
  if (from !== undefined && until !== undefined && from >= until)
    throw new UsageError('--until must be later than --since.');
  return { ...Object.fromEntries(FILTERS.map((name) => [name, options[name]])), from, until };
}

function explainAbsence({ elsewhere, gaps }: AuditInventory): string {
  const numbers = listed(
    elsewhere.map(({ number }) => String(number)),
    'or',
  );
  return numbers
    ? `This snapshot has no audit logs. Choose snapshot ${numbers} with --snapshot.`
    : `${gaps.join(' ')} The customer can collect them with: ${COLLECT_AUDIT_LOGS}\nWithout them, --callers shows who calls the API most.`;
}

function reportJson({ total, logs, gaps }: AuditReport, answer: object): unknown {
  const stamp = (time: number | null): string | null => (time === null ? null : isoTime(time));
  const read = logs.map(({ source, from, until }) => ({ source, from: stamp(from), until: stamp(until) }));
  return { schema: 1, total, ...answer, logs: read, gaps };
}

function requestJson(request: AuditRequest): unknown {
  return { ...request, at: request.at === null ? null : new Date(request.at).toISOString() };
}

async function showCallers(id: string, api: AuditApi & CaseworkApi, options: AuditOptions): Promise<void> {
  const { json, limit } = options;
  const all = await api.apiCallers(id);
  if (!all)
    throw new Error(
      'This snapshot has no APIRequestCounts. The customer can collect them with: oc get apirequestcounts -o yaml',
    );
  await pinIfAsked(api, id, options, () => ({ kind: 'answer', ...quoteCallers(all), view: 'audit' }));
  const shown = { ...all, callers: all.callers.slice(0, limit) };
  if (json) return printJson({ schema: 1, ...shown });
  printTable(callerRows(shown, true));
  tell(describeCallers(all));
}
