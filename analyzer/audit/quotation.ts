import { describeRef, type ObjectRef } from '../manifests/refs.ts';
import type { AuditLog } from '../snapshot/audit-trail.ts';
import { isoTime } from '../text/time.ts';
import { alignedRows, counted, unique } from '../text/words.ts';
import type { Callers } from './callers.ts';
import { describeFilter, type AuditFilter, type Grouping } from './query.ts';
import { callerRows, describeCallers, groupRows, requestRows } from './tables.ts';
import type { AuditAnswer } from './tally.ts';
import { describeAct, describeLogs, type Act } from './trail.ts';
import { isPerson } from './writes.ts';

export interface AuditReport extends AuditAnswer {
  logs: AuditLog[];
  gaps: string[];
}

/** An answer as it is pinned. `people` are the users that it names. */
interface Quotation {
  title: string;
  text: string;
  people: string[];
}

const QUOTED_ROWS = 20;

export function quoteAudit(report: AuditReport, filter: AuditFilter, part: Grouping | 'latest' | 'slowest'): Quotation {
  const { total, logs, gaps } = report;
  const requests =
    part === 'latest'
      ? report.requests.slice(-QUOTED_ROWS)
      : part === 'slowest'
        ? report.slowest.slice(0, QUOTED_ROWS)
        : null;
  const by = part === 'latest' || part === 'slowest' ? null : part;
  const groups = (by && report.groups[by]) || [];
  const rows = by ? groupRows(groups.slice(0, QUOTED_ROWS), total, by) : requestRows(requests ?? []);
  const more = groups.length > QUOTED_ROWS ? [`and ${groups.length - QUOTED_ROWS} more`] : [];
  const subject = by ? `API requests by ${by}` : `The ${part === 'latest' ? 'last' : part} API requests`;
  const users = [
    ...(by === 'user' ? groups.slice(0, QUOTED_ROWS).map(({ key }) => key) : []),
    ...(requests ?? []).flatMap(({ user, actingAs }) => [user, actingAs]),
    ...(filter.user?.split(',') ?? []),
  ];
  return {
    title: [subject, describeFilter(filter, isoTime)].filter(Boolean).join(': '),
    text: [...alignedRows(rows), ...more, '', `${counted(total, 'request')} in ${describeLogs(logs)}.`, ...gaps].join(
      '\n',
    ),
    people: unique(users.filter(isPerson)),
  };
}

/** `api` is the one APIRequestCount that they are of. */
export function quoteCallers(all: Callers, api?: string, most = QUOTED_ROWS): Quotation {
  const callers = all.callers.slice(0, most);
  return {
    title: api ? `Callers of ${api}` : 'The busiest callers of the API',
    text: [...alignedRows(callerRows({ ...all, callers }, !api)), '', describeCallers(all)].join('\n'),
    people: unique(callers.map(({ user }) => user).filter(isPerson)),
  };
}

export function quoteActs(acts: Act[], ref: ObjectRef): Quotation {
  return {
    title: `Who changed ${describeRef(ref)}`,
    text: alignedRows(acts.map((act) => [isoTime(act.at), describeAct(act), `${act.source}:${act.line}`])).join('\n'),
    people: unique(acts.flatMap(({ user }) => user.split(' as ')).filter(isPerson)),
  };
}
