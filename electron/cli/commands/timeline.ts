import { InvalidArgumentError, type Command } from 'commander';
import { isoTime, parseTime, SECOND } from '#analyzer/text/time.ts';
import { listed, shortened } from '#analyzer/text/words.ts';
import { LANE_IDS, overlaps, type Lane, type Timeline, type TimelineEntry } from '#analyzer/timeline/entry.ts';
import { matchingEntries } from '#analyzer/timeline/marks.ts';
import { describeExtent, formatGap, formatOffset } from '#analyzer/timeline/wording.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { plain, printJson, printLines, styled, tell } from '../terminal.ts';
import { parseDuration } from '../time-options.ts';
import { UsageError } from '../usage-error.ts';

type Bound = { at: number } | { beforeEnd: number };

interface TimelineOptions extends SnapshotOptions {
  since?: Bound;
  until?: Bound;
  lane?: Lane[];
  filter?: string;
  json?: boolean;
}

const COLOURS = { bad: 'red', warn: 'yellow', busy: 'blue', unknown: 'reset', ok: 'green' } as const;
const LONGEST_DETAIL = 160;

export function addTimelineCommand(program: Command): void {
  addSnapshotOptions(program.command('timeline'))
    .description('list what happened in order, and who changed what just before')
    .option('--since <time>', 'from this time (2025-08-19T22:00Z), or this long before collection (90m)', parseBound)
    .option('--until <time>', 'likewise, up to this time', parseBound)
    .option('--lane <lanes>', `only these, separated by commas: ${LANE_IDS.join(', ')}`, parseLanes)
    .option('--filter <words>', 'only entries that hold every word')
    .option('--json', 'print JSON')
    .action((options: TimelineOptions) =>
      withSnapshotParts(['timeline'], options, async (id, { api }) => {
        const timeline = await api.wholeTimeline(id);
        const entries = chosenEntries(timeline, options);
        if (options.json) return printJson(timelineJson(timeline, entries));
        printLines(entries.flatMap((entry) => entryLines(timeline, entry)));
        if (entries.length === 0)
          tell(timeline.entries.length > 0 ? 'No entry matches.' : 'Nothing in this snapshot has a time.');
        for (const gap of timeline.gaps) tell(`note: ${gap}`);
      }),
    );
}

function chosenEntries({ entries, end, isDated }: Timeline, options: TimelineOptions): TimelineEntry[] {
  const timeOf = (bound: Bound | undefined, otherwise: number): number => {
    if (!bound) return otherwise;
    if ('beforeEnd' in bound) return (end ?? 0) - bound.beforeEnd;
    if (!isDated) throw new Error('This paste has no date. Give a duration such as 90m instead of a time.');
    return bound.at;
  };
  const range = { from: timeOf(options.since, -Infinity), to: timeOf(options.until, Infinity) };
  if (range.from > range.to) throw new UsageError('--since is later than --until.');
  return matchingEntries(entries, options.filter ?? '').filter(
    (entry) => overlaps(entry, range) && (options.lane?.includes(entry.lane) ?? true),
  );
}

function entryLines({ entries, end, isDated }: Timeline, entry: TimelineEntry): string[] {
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
  const time = `${isDated ? isoTime(entry.at) : formatOffset(entry.at, end ?? 0)}${entry.approximate ? '~' : ''}`;
  const lead = `${time.padEnd(21)} ${entry.lane.padEnd(9)} `;
  const extent = describeExtent(entry);
  const rest = `${extent && ` (${extent})`}${entry.detail && `  ${shortened(oneLine(entry.detail), LONGEST_DETAIL)}`}`;
  const sequels = (entry.followedBy ?? []).flatMap((id) => entries[id] ?? []);
  return [
    plain(lead) + styled(COLOURS[entry.health], oneLine(entry.title)) + styled('dim', rest),
    ...sequels.map(({ at, title }) =>
      plain(`${' '.repeat(lead.length)}└ ${formatGap(at - entry.at)} later: ${oneLine(title)}`),
    ),
  ];
}

function timelineJson({ end, isDated, gaps }: Timeline, entries: TimelineEntry[]): unknown {
  const stamp = (time: number | null): string | null => (isDated && time !== null ? isoTime(time) : null);
  return {
    schema: 1,
    end: stamp(end),
    entries: entries.map((entry) => ({
      id: entry.id,
      lane: entry.lane,
      shape: entry.shape,
      at: stamp(entry.at),
      until: entry.shape === 'moment' ? null : stamp(entry.until),
      secondsBeforeEnd: Math.floor(((end ?? entry.at) - entry.at) / SECOND),
      approximate: entry.approximate ?? false,
      health: entry.health,
      title: entry.title,
      detail: entry.detail,
      count: entry.count ?? 1,
      object: entry.object ?? null,
      finding: entry.findingId ?? null,
      source: entry.place?.source ?? null,
      line: entry.place?.line ?? null,
      change: entry.change
        ? { ...entry.change, request: entry.request ?? null, followedBy: entry.followedBy ?? [] }
        : null,
    })),
    gaps,
  };
}

function parseBound(text: string): Bound {
  const beforeEnd = parseDuration(text);
  if (beforeEnd !== null) return { beforeEnd };
  const isTime = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::[\d.]+)?(?:Z|[+-]\d\d:?\d\d)?)?$/.test(text);
  const at = isTime ? parseTime(text.length === 10 ? `${text}T00:00` : text) : null;
  if (at === null) throw new InvalidArgumentError('Give a time such as 2025-08-19T22:00Z, or a duration such as 90m.');
  return { at };
}

function parseLanes(text: string, earlier: Lane[] = []): Lane[] {
  const lanes = text.split(',').map((name) => {
    const lane = LANE_IDS.find((id) => id === name.trim());
    if (!lane) throw new InvalidArgumentError(`The lanes are ${listed(LANE_IDS)}.`);
    return lane;
  });
  return [...earlier, ...lanes];
}
