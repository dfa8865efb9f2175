import { callersOf, REQUEST_COUNT, type Callers } from '#analyzer/audit/callers.ts';
import { packLogs, type PackedLogs } from '#analyzer/logs/packed-logs.ts';
import { LogFinder } from '../logs/find-logs.ts';
import { trueRanges, type TimeRange } from '../logs/walk.ts';
import type { SnapshotData } from '../snapshot-data.ts';
import { nodesOfPods } from './search.ts';

export const logDerivations = {
  logCatalogue(data: SnapshotData): PackedLogs {
    const [logs, nodes] = [new LogFinder(data).all(), nodesOfPods(data)];
    for (const log of logs) if (log.pod) log.node = nodes.get(`${log.namespace}/${log.pod}`) ?? log.node;
    return packLogs(logs);
  },

  apiCallers: (data: SnapshotData): Callers | null =>
    data.count(REQUEST_COUNT) > 0 ? callersOf(data.objects(REQUEST_COUNT)) : null,

  logTimeRanges(data: SnapshotData, source: string): TimeRange[] {
    return trueRanges(new LogFinder(data).open(source));
  },
};
