import { callersOf, REQUEST_COUNT, type Callers } from '#analyzer/audit/callers.ts';
import { auditGaps } from '#analyzer/audit/gaps.ts';
import { actsOn, auditTrailOf, type Act } from '#analyzer/audit/trail.ts';
import { isKind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import type { AuditLog } from '#analyzer/snapshot/audit-trail.ts';
import type { Trace } from '#analyzer/traces/trace.ts';
import { traceObject } from '#analyzer/traces/traces.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';

/** What is worked out about an object. Each is null if it does not apply. */
export interface ObjectAnswers {
  trace: Trace | null;
  callers: Callers | null;
  /** Null without audit logs. The newest comes first. */
  changes: { acts: Act[]; logs: AuditLog[]; gaps: string[] } | null;
}

export function objectAnswers({ graph }: SnapshotData, ref: ObjectRef): ObjectAnswers {
  const object = graph.object(ref);
  const { logs, isCut } = auditTrailOf(graph);
  const gaps = (): string[] => [...auditGaps(graph), ...(isCut ? ['They hold too many writes to list all here.'] : [])];
  return {
    trace: object && traceObject(object, graph),
    callers: object && isKind(ref, REQUEST_COUNT) ? callersOf([object]) : null,
    changes: logs.length > 0 ? { acts: actsOn(ref, graph).toReversed(), logs, gaps: gaps() } : null,
  };
}
