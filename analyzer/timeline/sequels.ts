import { Graph } from '../graph/graph.ts';
import { canReach } from '../graph/reach.ts';
import { DAY, MINUTE } from '../text/time.ts';
import type { TimelineEntry } from './entry.ts';

/** An operator notices a change within seconds, but may take a minute or two to prepare a revision. */
const SEQUEL_WINDOW = 3 * MINUTE;
const MOST_SEQUELS = 12;
const MOST_CHANGES = 5;

/** Notes on each change what began within minutes after it. During the installation everything does. */
export function linkSequels(entries: TimelineEntry[], installedAt: number, graph: Graph): void {
  const onsets = entries.filter(({ isOnset, approximate }) => isOnset && !approximate);
  let first = 0;
  for (const change of entries) {
    if (!change.change || change.approximate || change.at <= installedAt) continue;
    while ((onsets[first]?.at ?? Infinity) < change.at) first++;
    const sequels = new Map<string, number>();
    for (let next = first; sequels.size < MOST_SEQUELS; next++) {
      const onset = onsets[next];
      if (!onset || onset.at > change.at + SEQUEL_WINDOW) break;
      if (bearsOn(change, onset, graph) && !sequels.has(onset.title)) sequels.set(onset.title, onset.id);
    }
    if (sequels.size > 0) change.followedBy = [...sequels.values()];
  }
}

/** The last changes in the day before an entry that could bear on it, the nearest first. */
export function changesBefore(entries: TimelineEntry[], entry: TimelineEntry, graph: Graph): TimelineEntry[] {
  return entries
    .filter(
      (other) =>
        other.change &&
        other !== entry &&
        other.at <= entry.at &&
        other.at >= entry.at - DAY &&
        bearsOn(other, entry, graph),
    )
    .slice(-MOST_CHANGES)
    .reverse();
}

function bearsOn({ object: changed }: TimelineEntry, { object: affected }: TimelineEntry, graph: Graph): boolean {
  return !changed || canReach(graph, changed, affected ?? null);
}
