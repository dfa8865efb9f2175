import { callersOf, REQUEST_COUNT, type Callers } from '../../../analyzer/audit/callers.ts';
import type { Log } from '../../../analyzer/logs/catalogue.ts';
import { KINDS, refTo } from '../../../analyzer/manifests/refs.ts';
import { LogFinder } from '../logs/find-logs.ts';
import { trueRanges, type TimeRange } from '../logs/walk.ts';
import type { SnapshotData } from '../snapshot-data.ts';

/** Parsing every pod would take thirty times as long. */
const NODE_NAME = /^ {2,8}nodeName: "?([\w.-]+)|"nodeName": ?"([\w.-]+)"/m;

export const logDerivations = {
  logCatalogue(data: SnapshotData): Log[] {
    const nodes = new Map<string, string>();
    const nodeOf = ({ namespace, pod }: Log): string => {
      const key = `${namespace}/${pod}`;
      const sighting = nodes.has(key) ? undefined : data.cache.sighting(refTo(KINDS.pod, pod, namespace));
      const [, inYaml, inJson] = (sighting && !sighting.pasted && NODE_NAME.exec(data.textOf(sighting))) || [];
      if (!nodes.has(key)) nodes.set(key, inYaml ?? inJson ?? '');
      return nodes.get(key) ?? '';
    };
    return new LogFinder(data).all().map((log) => (log.pod ? { ...log, node: nodeOf(log) || log.node } : log));
  },

  apiCallers: (data: SnapshotData): Callers | null =>
    data.count(REQUEST_COUNT) > 0 ? callersOf(data.objects(REQUEST_COUNT)) : null,

  logTimeRanges(data: SnapshotData, source: string): TimeRange[] {
    return trueRanges(new LogFinder(data).open(source));
  },
};
