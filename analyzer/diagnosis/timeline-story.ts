import { Graph } from '../graph/graph.ts';
import { refKey } from '../manifests/refs.ts';
import { HOUR } from '../text/time.ts';
import type { Lane, Timeline, TimelineEntry, TimeRange } from '../timeline/entry.ts';
import { changesBefore } from '../timeline/sequels.ts';
import { symptomsOf, type Finding } from './finding.ts';

const LANES_TOLD = new Set<Lane>(['upgrade', 'pools', 'operators', 'nodes']);
const LEAD_UP = 6 * HOUR;
const MOST_ROWS = 6;
const MOST_CHANGES = 3;

export interface Story extends Pick<Timeline, 'end' | 'isDated'> {
  range: TimeRange;
  /** In the order in which they began. */
  rows: { name: string; entries: TimelineEntry[] }[];
  /** The nearest first. */
  changes: TimelineEntry[];
  since: number;
}

/** What went wrong with the objects of a finding and of its symptoms, and what was upgraded or changed just before. */
export function storyOf(
  { entries, end, isDated }: Timeline,
  findings: Finding[],
  findingId: string,
  graph: Graph,
): Story | null {
  const finding = findings.find(({ id }) => id === findingId);
  const own = entries.find((entry) => entry.findingId === findingId);
  if (!finding || own?.shape !== 'ongoing') return null;
  const family = [finding, ...symptomsOf(finding, findings).map((symptom) => symptom.finding)];
  const concerned = new Set(family.flatMap(({ objects }) => objects.map(refKey)));
  const rowsConcerned = new Set(
    entries
      .filter(({ lane, object }) => LANES_TOLD.has(lane) && object && concerned.has(refKey(object)))
      .map(({ row }) => row),
  );
  const told = entries.filter(
    ({ lane, row, shape, isOnset, until }) =>
      isOnset &&
      until >= own.at - LEAD_UP &&
      LANES_TOLD.has(lane) &&
      (lane === 'upgrade' ? shape !== 'moment' : rowsConcerned.has(row) && (shape !== 'moment' || lane === 'pools')),
  );
  const rows = [...Map.groupBy(told, ({ row }) => row)]
    .slice(0, MOST_ROWS)
    .map(([name, ofRow]) => ({ name, entries: ofRow }));
  const changes = changesBefore(entries, own, graph).slice(0, MOST_CHANGES);
  const from = Math.min(own.at, told[0]?.at ?? own.at);
  return { end, isDated, range: { from, to: own.until }, rows, changes, since: own.at };
}
