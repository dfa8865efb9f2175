import { storyOf, type Story } from '#analyzer/diagnosis/timeline-story.ts';
import type { Timeline, TimelineEntry, TimeRange } from '#analyzer/timeline/entry.ts';
import { marksOf, matchingEntries, openingRange, wholeRange, type Marks } from '#analyzer/timeline/marks.ts';
import { changesBefore } from '#analyzer/timeline/sequels.ts';
import type { Core } from '../core.ts';

const MOST_SPAN_EVENTS = 5000;

export interface TimelinePicture extends Omit<Timeline, 'entries'> {
  /** Of the entries that match the filter. */
  marks: Marks;
  /** These disregard the filter. Null for a timeline without entries. */
  ranges: { whole: TimeRange; opening: TimeRange } | null;
  /** When collection ended, or the last entry that it still caught. */
  latest: number;
  /** The id of each finding's entry. */
  findingEntries: Map<string, number>;
}

interface EntryContext {
  changesBefore: TimelineEntry[];
  followedBy: TimelineEntry[];
}

export interface TimelineApi {
  wholeTimeline(snapshotId: string): Promise<Timeline>;
  timelinePicture(snapshotId: string, filter: string): Promise<TimelinePicture>;
  timelineEntries(snapshotId: string, ids: number[]): Promise<TimelineEntry[]>;
  timelineContext(snapshotId: string, id: number): Promise<EntryContext>;
  /** The little that tells a finding's story. Null if it has no known start. */
  timelineOfFinding(snapshotId: string, findingId: string): Promise<Story | null>;
  /** Normal events too. Their ids are not those of the timeline. */
  spanEvents(snapshotId: string, range: TimeRange): Promise<{ events: TimelineEntry[]; total: number }>;
}

export function timelineApi(core: Core): TimelineApi {
  const pick = ({ entries }: Timeline, ids: number[]): TimelineEntry[] => ids.flatMap((id) => entries[id] ?? []);
  const pictures = new WeakMap<Timeline, TimelinePicture>();

  return {
    wholeTimeline: (snapshotId) => core.derive(snapshotId, 'timeline'),

    async timelinePicture(snapshotId, filter) {
      const timeline = await core.derive(snapshotId, 'timeline');
      const whole = pictures.get(timeline) ?? pictureOf(timeline);
      pictures.set(timeline, whole);
      return filter.trim() ? { ...whole, marks: marksOf(matchingEntries(timeline.entries, filter)) } : whole;
    },

    timelineEntries: async (snapshotId, ids) => pick(await core.derive(snapshotId, 'timeline'), ids),

    async timelineContext(snapshotId, id) {
      const timeline = await core.derive(snapshotId, 'timeline');
      const entry = timeline.entries[id];
      return {
        changesBefore: entry ? changesBefore(timeline.entries, entry, (await core.snapshot(snapshotId)).graph) : [],
        followedBy: pick(timeline, entry?.followedBy ?? []),
      };
    },

    async timelineOfFinding(snapshotId, findingId) {
      const timeline = await core.derive(snapshotId, 'timeline');
      const data = await core.snapshot(snapshotId);
      return storyOf(timeline, data.cache.document('analysis').findings, findingId, data.graph);
    },

    spanEvents: (snapshotId, range) => core.compute(snapshotId, 'spanEvents', range, MOST_SPAN_EVENTS),
  };
}

function pictureOf(timeline: Timeline): TimelinePicture {
  const { entries, ...rest } = timeline;
  const [whole, opening] = [wholeRange(timeline), openingRange(timeline)];
  const findings = entries.filter(({ findingId }) => findingId);
  return {
    ...rest,
    marks: marksOf(entries),
    ranges: whole && opening && { whole, opening },

    latest: opening?.to ?? 0,
    findingEntries: new Map(findings.map(({ findingId = '', id }) => [findingId, id])),
  };
}
