import type { CollectionTime, SnapshotReader } from '../snapshot/reader.ts';
import { hasYear } from '../text/log-time.ts';
import { DAY, latest, parseTime } from '../text/time.ts';
import type { Condition } from './conditions.ts';
import type { ClusterNode } from './nodes.ts';

/** The time, if it is a real date. */
export function datedTime(collected: CollectionTime | null): number | null {
  return collected && collected.basis !== 'relative' ? collected.at : null;
}

/** A time read from an object, unless it was made from a pasted age that no date anchors. */
export function realTime(time: number | null, collected: CollectionTime | null): number | null {
  return collected?.basis === 'relative' ? null : time;
}

export function readCollectionTime(
  reader: SnapshotReader,
  nodes: ClusterNode[],
  conditions: Condition[],
): CollectionTime | null {
  const stated = reader.statedTime?.();
  if (stated) return stated;
  const recorded = recordedTime(reader);
  if (recorded !== null) return { at: recorded, basis: 'recorded' };

  const logEnds = reader.files().flatMap(({ lastTime }) => (lastTime !== null && hasYear(lastTime) ? [lastTime] : []));
  const signOfLife = latestPlausible([...nodes.map((node) => node.lastHeartbeat), ...logEnds]);
  const changes = conditions.map((condition) => condition.since);
  if (signOfLife === null) {
    const lastChange = latestPlausible(changes, 5 * 365 * DAY);
    return lastChange === null ? null : { at: lastChange, basis: 'lower-bound' };
  }
  const soonAfter = changes.filter((time) => time !== null && time < signOfLife + DAY);
  return { at: latest([signOfLife, ...soonAfter]) ?? signOfLife, basis: 'inferred' };
}

/** The last line of the collector's `timestamp`, such as `2021-08-03 10:12:00.0169 +0200 CEST m=+0.38`. */
function recordedTime(reader: SnapshotReader): number | null {
  // The client's own file, a folder up, is the only one that a plug-in's gather has.
  const text = reader.readText('timestamp') ?? reader.readText('../timestamp');
  return latest((text ?? '').split('\n').map(parseTime));
}

/** The latest time, unless it stands alone far beyond all the others, as from a node with a wrong clock. */
function latestPlausible(candidates: (number | null)[], gap = 30 * DAY): number | null {
  const times = candidates.filter((time) => time !== null).sort((a, b) => b - a);
  if (times.length < 3) return times[0] ?? null;
  return times.find((time, position) => time - (times[position + 1] ?? -Infinity) < gap) ?? times[0] ?? null;
}
