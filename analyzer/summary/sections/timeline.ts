import { refKey } from '../../manifests/refs.ts';
import { datedTime } from '../../objects/collection-time.ts';
import { DAY, earliest, formatTime, HOUR } from '../../text/time.ts';
import { LANES, type TimelineEntry } from '../../timeline/entry.ts';
import type { Block } from '../document.ts';
import { chainOf, type Story } from '../story.ts';
import { headed } from './blocks.ts';

const ENTRIES_SHOWN = 9;
const OF_ONE_LANE = 3;

/** The few entries of the timeline that bear on the causes. */
export function timelineBlocks(story: Story): Block[] {
  const { timeline, causes, report } = story;
  const chain = chainOf(story);
  const collected = datedTime(report.cluster.collected);
  const onset = earliest(chain.map(({ since }) => since)) ?? collected;
  if (onset === null || causes.length === 0) return [];

  const concerned = new Set(causes.flatMap(({ objects }) => objects.map(refKey)));
  const targets = causes.map(({ configStep }) => configStep?.to);
  const where = (test: (entry: TimelineEntry) => unknown): TimelineEntry[] => timeline.filter(test);
  const entriesOf = (findings: { id: string }[]): TimelineEntry[] =>
    where(({ findingId }) => findings.some(({ id }) => id === findingId));
  const findings = [...entriesOf(causes), ...entriesOf(chain)];
  // In the order in which they deserve a place.
  const candidates = [
    ...entriesOf(causes),
    ...where(
      ({ row, at, until }) => row === LANES.upgrade && (at <= onset || until === collected) && until > onset - DAY,
    ).slice(-1),
    ...where(({ lane, at }) => lane === 'changes' && at <= onset && at > onset - HOUR).slice(-OF_ONE_LANE),
    ...where(({ lane, object }) => lane === 'pools' && object && targets.includes(object.name)),
    ...where(
      ({ lane, object, at, health }) =>
        (lane === 'reboots' || (lane === 'nodes' && health !== 'ok')) &&
        object &&
        concerned.has(refKey(object)) &&
        at > onset - HOUR &&
        // A finding that began then says it better.
        !findings.some((finding) => finding.at === at),
    ).slice(0, OF_ONE_LANE),
    ...findings,
    ...(entriesOf(causes).length === 0 ? undatedCauseEntries(story) : []),
  ];
  const shown = [...new Set(candidates)].slice(0, ENTRIES_SHOWN).sort((a, b) => a.id - b.id);
  const symptoms = new Set(findings.filter((entry) => !entriesOf(causes).includes(entry)));
  if (shown.length < 2 || shown.every((entry) => symptoms.has(entry))) return [];
  const rows = [...Map.groupBy(shown, ({ at }) => formatTime(at))].flatMap(([time, entries]) => {
    // Symptoms have their own list, so of those in one minute only the number is news.
    const together = entries.filter((entry) => symptoms.has(entry));
    const isCounted = together.length > 1;
    const texts = entries.filter((entry) => !(isCounted && symptoms.has(entry))).map(describe);
    const more = isCounted ? [`${together.length} of the symptoms appear`] : [];
    return [...texts, ...more].map((text): [string, string] => [time, text]);
  });
  if (collected !== null && shown.every(({ at }) => at <= collected)) {
    const isRecorded = report.cluster.collected?.basis === 'recorded';
    rows.push([formatTime(collected), isRecorded ? 'The data is collected' : 'The latest moment in the data']);
  }
  return headed(2, 'Timeline', [{ type: 'facts', rows }]);
}

/** For a cause with no known start: when the line that proves it was logged, and when the operators began to fail. */
function undatedCauseEntries(story: Story): TimelineEntry[] {
  const { timeline, causes } = story;
  const evidence = causes.flatMap((cause) => cause.evidence);
  const affected = new Set(chainOf(story).flatMap(({ objects }) => objects.map(refKey)));
  const logged = timeline.filter(
    ({ lane, place }) =>
      lane === 'logs' && evidence.some(({ source, line }) => source === place?.source && line === place.line),
  );
  const failing = timeline.filter(
    ({ lane, health, object }) => lane === 'operators' && health === 'bad' && object && affected.has(refKey(object)),
  );
  // A symptom of the same moment says that its operator is degraded, and why.
  const told = new Set(chainOf(story).map(({ since }) => since));
  const news = failing.filter(({ at, title }) => !(told.has(at) && title.includes('Degraded')));
  return [...logged.slice(0, 1), ...news.slice(0, OF_ONE_LANE)];
}

function describe({ title, row, approximate }: TimelineEntry): string {
  const text = row === LANES.upgrade ? `${title} begins` : title;
  return approximate ? `${text} (time estimated from an age)` : text;
}
