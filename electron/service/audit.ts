import type { Callers } from '#analyzer/audit/callers.ts';
import { auditGaps } from '#analyzer/audit/gaps.ts';
import { eventTest, type AuditQuery } from '#analyzer/audit/query.ts';
import type { AuditReport } from '#analyzer/audit/quotation.ts';
import type { AuditAnswer } from '#analyzer/audit/tally.ts';
import { auditTrailOf } from '#analyzer/audit/trail.ts';
import type { LogQuery } from '#analyzer/logs/query.ts';
import type { AuditLog } from '#analyzer/snapshot/audit-trail.ts';
import type { Core } from './core.ts';
import { otherSnapshotsWhere, type SnapshotLink } from './other-snapshots.ts';

export interface AuditInventory {
  logs: AuditLog[];
  gaps: string[];
  /** If it has none: the other snapshots of its case that have some. */
  elsewhere: SnapshotLink[];
}

export interface AuditApi {
  auditInventory(snapshotId: string): Promise<AuditInventory>;
  /** Reads all audit logs in a thread. It is watched and stopped as the scans of other logs are. */
  queryAudit(jobId: string, snapshotId: string, query: AuditQuery): Promise<AuditReport>;
  /** By all APIRequestCounts together. Null if the snapshot has none. */
  apiCallers(snapshotId: string): Promise<Callers | null>;
}

type Scan = (jobId: string, snapshotId: string, query: LogQuery, audit: AuditQuery) => Promise<AuditAnswer>;

export function auditApi(core: Core, scan: Scan): AuditApi {
  const logsOf = async (id: string): Promise<AuditLog[]> => auditTrailOf((await core.snapshot(id)).graph).logs;
  return {
    async auditInventory(id) {
      const logs = await logsOf(id);
      const elsewhere =
        logs.length > 0 ? [] : await otherSnapshotsWhere(core, id, (data) => auditTrailOf(data.graph).logs.length > 0);
      return { logs, gaps: auditGaps((await core.snapshot(id)).graph), elsewhere };
    },

    async queryAudit(jobId, id, query) {
      // A malformed filter is refused before any work is done.
      eventTest(query.filter);
      const logs = await logsOf(id);
      const answer = await scan(jobId, id, { logs: logs.map(({ source }) => source), filter: {} }, query);
      return { ...answer, logs, gaps: auditGaps((await core.snapshot(id)).graph, query.filter, answer.unreadable) };
    },

    apiCallers: (id) => core.derive(id, 'apiCallers'),
  };
}
