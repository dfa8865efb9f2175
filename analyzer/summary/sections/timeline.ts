import { FATE_LABELS } from '../../casework/decisions.ts';
import { refKey } from '../../manifests/refs.ts';
import { datedTime } from '../../objects/collection-time.ts';
import { DAY, earliest, formatTime, HOUR } from '../../text/time.ts';
import { LANES, type TimelineEntry } from '../../timeline/entry.ts';
import { isForCustomer, type Audience, type Block } from '../document.ts';
import { reachOf } from '../letters/reach.ts';
import { plainTitle } from '../plain-words.ts';
import { chainOf, type Story } from '../story.ts';
import { headed } from './blocks.ts';

type Row = [time: string, text: string];

const ENTRIES_SHOWN = 9;
const OF_ONE_LANE = 3;

/** The few entries of the timeline that bear on the causes. */
export function timelineBlocks(story: Story, audience: Audience): Block[] {
  const told = timelineRows(withCaseCauses(story), isForCustomer(audience));
  const rows = audience === 'rca' ? withOutcome(told, story) : told;
  const worded = rows.map(([time, text]): Row => [time, isForCustomer(audience) ? plainTitle(text)[0] : text]);
  return rows.length > 0 ? headed(2, 'Timeline', [{ type: 'facts', rows: worded }]) : [];
}

/** The conclusion begins where the finding that it replaces did. */
function withCaseCauses(story: Story): Story {
  const timeline = story.timeline.map((entry) => {
    const cause = story.caseCauses.find(({ replaces }) => replaces !== null && replaces === entry.findingId);
    return cause ? { ...entry, findingId: cause.finding.id, title: cause.finding.title } : entry;
  });
  return { ...story, timeline };
}

/** An analysis has a timeline however little is dated, and it runs on to the later data. */
function withOutcome(rows: Row[], story: Story): Row[] {
  const dated = (time: number | null, text: string): Row[] => (time === null ? [] : [[formatTime(time), text]]);
  const collected = datedTime(story.report.cluster.collected);
  const least = [
    ...dated(reachOf(story).since, 'The first sign of the failure'),
    ...dated(collected, 'The data shows the failure'),
  ];
  const later = story.followUps.flatMap(({ cluster, fate }) =>
    fate.state === 'unseen'
      ? []
      : dated(
          datedTime(cluster.collected),
          `Later data shows that the cause is ${FATE_LABELS[fate.state].toLowerCase()}`,
        ),
  );
  return story.causes.length === 0 ? [] : [...(rows.length > 0 ? rows : least), ...later];
}

/** `isStrict` leaves out the changes to other objects, which a customer would take for the cause, and names the symptoms. */
function timelineRows(story: Story, isStrict: boolean): Row[] {
  const { timeline, causes, report } = story;
  const chain = chainOf(story);
  const collected = datedTime(report.cluster.collected);
  const onset = earliest(chain.map(({ since }) => since)) ?? collected;
  if (onset === null || causes.length === 0) return [];

  const concerned = new Set(causes.flatMap(({ objects }) => objects.map(refKey)));
  const onPath = new Set(
    causes
      .flatMap((cause) => [
        ...cause.objects,
        ...cause.chain.flatMap(({ objects }) => objects),
        ...cause.evidence.flatMap(({ object }) => object ?? []),
      ])
      .map(refKey),
  );
  const targets = causes.map(({ configStep }) => configStep?.to);
  const where = (test: (entry: TimelineEntry) => unknown): TimelineEntry[] => timeline.filter(test);
  const entriesOf = (findings: { id: string }[]): TimelineEntry[] =>
    where(({ findingId }) => findings.some(({ id }) => id === findingId));
  const findings = [...entriesOf(causes), ...entriesOf(chain)];
  // In the order in which they deserve a place.
  const candidates = [
    ...entriesOf(causes),
    ...where(
      ({ row, at, until }) =>
        row === LANES.upgrade && (at <= onset || until === collected) && until > onset - (isStrict ? 0 : DAY),
    ).slice(-1),
    ...where(
      ({ lane, at, object }) =>
        lane === 'changes' && at <= onset && at > onset - HOUR && (!isStrict || (object && onPath.has(refKey(object)))),
    ).slice(-OF_ONE_LANE),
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
    ...(entriesOf(causes).length === 0 && causes.every(({ since }) => since === null)
      ? undatedCauseEntries(story)
      : []),
  ];
  const shown = [...new Set(candidates)].slice(0, ENTRIES_SHOWN).sort((a, b) => a.id - b.id);
  const symptoms = new Set(findings.filter((entry) => !entriesOf(causes).includes(entry)));
  if (!isStrict && (shown.length < 2 || shown.every((entry) => symptoms.has(entry)))) return [];
  if (shown.length === 0) return [];
  const rows = [...Map.groupBy(shown, ({ at }) => formatTime(at))].flatMap(([time, entries]) => {
    // Symptoms have their own list, so of those in one minute only the number is news.
    const together = entries.filter((entry) => symptoms.has(entry));
    const isCounted = together.length > (isStrict ? 3 : 1);
    const texts = entries.filter((entry) => !(isCounted && symptoms.has(entry))).map(describe);
    const more = isCounted ? [`${together.length} of the symptoms appear`] : [];
    return [...texts, ...more].map((text): [string, string] => [time, text]);
  });
  if (collected !== null && shown.every(({ at }) => at <= collected)) {
    const isRecorded = report.cluster.collected?.basis === 'recorded';
    rows.push([formatTime(collected), isRecorded ? 'The data is collected' : 'The latest moment in the data']);
  }
  return rows;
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
