import { timelineWithFindings } from '#analyzer/diagnosis/timeline-entries.ts';
import type { Timeline, TimelineEntry, TimeRange } from '#analyzer/timeline/entry.ts';
import { eventsWithin } from '#analyzer/timeline/event-entries.ts';
import { numbered } from '#analyzer/timeline/timeline.ts';
import type { SnapshotData } from '../snapshot-data.ts';
import { objectDigests } from './object-digests.ts';
import { timelineSourceOf } from './timeline-source.ts';

export const timelineDerivations = {
  objectDigests,

  timeline: (data: SnapshotData): Timeline =>
    timelineWithFindings(timelineSourceOf(data), data.cache.document('analysis').findings),

  /** If there are more than `most`, those that began in the span are preferred, and of those the first. */
  spanEvents(data: SnapshotData, range: TimeRange, most: number): { events: TimelineEntry[]; total: number } {
    const all = eventsWithin(timelineSourceOf(data), range);
    const ordered = [...all.filter(({ at }) => at >= range.from), ...all.filter(({ at }) => at < range.from)];
    return { events: numbered(ordered.slice(0, most)), total: all.length };
  },
};
