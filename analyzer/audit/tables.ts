import { isoTime } from '../text/time.ts';
import { counted, listed } from '../text/words.ts';
import type { Callers } from './callers.ts';
import { NO_KEY, type Grouping } from './query.ts';
import { describeTarget, describeUser, formatLatency, type AuditRequest } from './request.ts';
import type { AuditGroup } from './tally.ts';

/** The answers as rows under a header, for a terminal or a pin. */

export function shareOf(count: number, total: number): string {
  return `${((100 * count) / Math.max(1, total)).toFixed(1)}%`;
}

export function groupRows(groups: AuditGroup[], total: number, by: Grouping): string[][] {
  const rows = groups.map(({ key, count }) => [String(count), shareOf(count, total), key || NO_KEY]);
  return [['COUNT', 'SHARE', by.toUpperCase()], ...rows];
}

export function requestRows(requests: AuditRequest[]): string[][] {
  const rows = requests.map((request) => [
    request.at === null ? '' : isoTime(request.at),
    describeUser(request),
    request.verb,
    describeTarget(request),
    String(request.code ?? ''),
    formatLatency(request.durationMs),
    `${request.source}:${request.line}`,
  ]);
  return [['TIME', 'USER', 'VERB', 'OBJECT', 'CODE', 'TOOK', 'LINE'], ...rows];
}

export function callerRows({ callers }: Callers, withApis: boolean): string[][] {
  const rows = callers.map(({ count, user, agent, verbs, apis }) => [
    String(count),
    user,
    agent,
    verbs.join(','),
    ...(withApis ? [mainApis(apis)] : []),
  ]);
  return [['COUNT', 'USER', 'AGENT', 'VERBS', ...(withApis ? ['APIS'] : [])], ...rows];
}

function mainApis(apis: string[]): string {
  return listed(apis.length > 2 ? [...apis.slice(0, 1), `${apis.length - 1} more`] : apis);
}

export function describeCallers({ total, unattributed }: Callers): string {
  const rest = ` Only the busiest callers of each hour are recorded, which leaves ${unattributed.toLocaleString('en-US')} without one.`;
  return `${counted(total, 'request')} in the 24 hours before collection.${unattributed > 0 ? rest : ''}`;
}
