import type { ObjectIndex } from '../graph/object-index.ts';
import { KINDS, refTo } from '../manifests/refs.ts';
import type { AuditLog } from '../snapshot/audit-trail.ts';
import { textAt } from '../text/json.ts';
import { earliest, formatTime, latest, MINUTE } from '../text/time.ts';
import { counted, listed } from '../text/words.ts';
import type { AuditFilter } from './query.ts';
import { auditTrailOf } from './trail.ts';

const OF_KUBE_APISERVER = /(?:^|\/)kube-apiserver\//;

/** What a snapshot's audit logs cannot show, in sentences. */
export function auditGaps(index: ObjectIndex, filter: AuditFilter = {}, unreadable = 0): string[] {
  const { logs } = auditTrailOf(index);
  const policy = textAt(index.object(refTo(KINDS.apiServerSettings, 'cluster'))?.body, 'spec', 'audit', 'profile');
  const isOff = policy === 'None' && 'The cluster’s audit profile is None, so it logs no requests.';
  if (logs.length === 0) return ['No audit logs were collected.', ...(isOff ? [isOff] : [])];
  const [from, until] = [earliest(logs.map((log) => log.from)), latest(logs.map((log) => log.until))];
  const unheard = mastersWithoutLog(logs, index);
  return [
    isOff,
    unheard.length > 0 &&
      `No kube-apiserver audit log of ${listed(unheard)} was collected, so requests may be missing.`,
    logs.every(({ source }) => /(?:openshift-apiserver|oauth-\w+|monitoring)\//.test(source)) &&
      'None of the logs is the kube-apiserver’s, which serves most requests.',
    from !== null &&
      (filter.from ?? filter.until ?? Infinity) < from - MINUTE &&
      `The logs begin at ${formatTime(from)}.`,
    until !== null && (filter.until ?? filter.from ?? 0) > until + MINUTE && `The logs end at ${formatTime(until)}.`,
    unreadable > 0 && `${counted(unreadable, 'line is', 'lines are')} cut short or no audit event, and not counted.`,
  ].filter((gap) => gap !== false);
}

/** must-gather begins each file's name with its node's. */
function mastersWithoutLog(logs: AuditLog[], { cluster }: ObjectIndex): string[] {
  const sources = logs.map(({ source }) => source).filter((source) => OF_KUBE_APISERVER.test(source));
  const masters = cluster.nodes.filter(({ isMaster }) => isMaster).map(({ name }) => name);
  const unheard = masters.filter((name) => !sources.some((source) => source.includes(`/${name}-audit`)));
  return unheard.length < masters.length ? unheard : [];
}
