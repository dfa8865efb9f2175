import type { Finding } from '#analyzer/diagnosis/finding.ts';
import { PRESENCE_LABELS } from '#analyzer/graph/edge.ts';
import type { ObjectRef } from '#analyzer/manifests/refs.ts';
import { describeExit, type Container, type ContainerState } from '#analyzer/objects/containers.ts';
import { NONE, type Cell } from '#analyzer/objects/fields.ts';
import { qualified } from '#analyzer/objects/names.ts';
import { formatLabels } from '#analyzer/objects/selectors.ts';
import { cellText } from '#analyzer/objects/tables/age.ts';
import { isoTime } from '#analyzer/text/time.ts';
import { capitalised, shortened } from '#analyzer/text/words.ts';
import type { ObjectDetail } from '../../service/objects.ts';
import type { DependantGroup } from '../../service/resources/dependants.ts';
import type { ObjectEvents } from '../../service/resources/events.ts';
import { answerSections, type Answers } from './answers.ts';
import { eventInterval } from './event-text.ts';

interface Description {
  ref: ObjectRef;
  answers: Answers;
  detail: ObjectDetail;
  findings: Finding[];
  dependants: DependantGroup[];
  events: ObjectEvents | null;
  /** The collection time, and whether it is a real date. */
  clock: { now: number | null; isDated: boolean };
}

type Pair = [label: string, value: string];

const LONGEST_ANNOTATION = 140;
const LONGEST_REPORTER = 40;
const LONGEST_LINE = 2000;

/** The lines of `describe`. They are not yet safe for a terminal. */
export function describe({ ref, answers, detail, findings, dependants, events, clock }: Description): string[] {
  const { now, isDated } = detail.hasAges ? clock : { now: null, isDated: true };
  const time = (cell: Cell | null): string => {
    if (typeof cell !== 'number') return cell ?? '';
    const age = now !== null && cell <= now ? `${cellText(cell, now)} before collection` : '';
    return isDated ? isoTime(cell) + (age && ` (${age})`) : age;
  };
  const entries = (map: Record<string, string>, join: (key: string, value: string) => string): string =>
    Object.entries(map)
      .map(([key, value]) => join(key, value))
      .join('\n') || NONE;
  return [
    ...pairs([
      ['Name', ref.name],
      ['Kind', qualified(ref.kind, ref)],
      ...detail.facts.map(([label, value]): Pair => [label, time(value)]),
      ['Labels', entries(detail.labels, (key, value) => `${key}=${value}`)],
      [
        'Annotations',
        entries(detail.annotations, (key, value) => `${key}: ${shortened(oneLine(value), LONGEST_ANNOTATION)}`),
      ],
      ['File', `${detail.source}:${detail.line}${detail.pasted ? ' (pasted, so fields may be missing)' : ''}`],
    ]),
    ...section('Findings', table(findings.map(({ severity, title }) => [severity, title]))),
    ...answerSections(ref, answers).flatMap(([title, lines]) => section(title, lines)),
    ...section(
      'Containers',
      detail.containers.flatMap((container) => containerLines(container, detail, time)),
    ),
    ...section(
      'Conditions',
      table(
        detail.conditions.map(({ type, status, since, reason, message }) => {
          return [type, status, since === null ? '' : cellText(since, now), reason, message];
        }),
        ['Type', 'Status', 'Since', 'Reason', 'Message'],
      ),
    ),
    ...detail.sections.flatMap(({ title, yaml }) =>
      section(
        title,
        (yaml || NONE).split('\n').map((line) => shortened(line, LONGEST_LINE)),
      ),
    ),
    ...section(
      'Related',
      table(
        detail.relations.map(({ role, ref, presence }) => [
          role,
          pathOf(ref) + (presence === 'present' ? '' : ` (${PRESENCE_LABELS[presence]})`),
        ]),
      ),
    ),
    ...dependants.flatMap(({ title, rows, total }) =>
      section(`${title} (${total})`, [
        ...table(rows.map(({ ref, status, counts }) => [pathOf(ref), status, counts])),
        ...(total > rows.length ? [`and ${total - rows.length} more`] : []),
      ]),
    ),
    ...section('Logs', table(detail.logs.map(({ label, source }) => [label, source]))),
    ...(events ? eventLines(events, clock.now) : []),
  ];
}

function containerLines(
  container: Container,
  { podLogs }: ObjectDetail,
  time: (cell: Cell | null) => string,
): string[] {
  const state = (label: string, of: ContainerState | null): string[] => {
    if (!of) return [];
    const details = pairs([
      ['Reason', of.reason],
      ['Message', of.message],
      ['Ended with', of.exitCode === null ? '' : describeExit(of.exitCode)],
      ['Started', time(of.startedAt)],
      ['Finished', time(of.finishedAt)],
    ]);
    return [`${label}: ${of.phase}`, ...indented(details)];
  };
  const logs = podLogs.filter((log) => log.program === container.name && log.size > 0).map(({ source }) => source);
  return section(`${container.name || '<unnamed>'}${container.role === 'main' ? '' : ` (${container.role})`}`, [
    ...state('State', container.state),
    ...state('Last State', container.lastState),
    ...pairs([
      ['Ready', capitalised(String(container.ready ?? ''))],
      ['Restart Count', String(container.restarts ?? '')],
      ['Image', container.image],
      ['Requests', formatLabels(container.requests)],
      ['Limits', formatLabels(container.limits)],
      ['Logs', logs.join('\n') || 'none in this snapshot'],
    ]),
  ]);
}

function eventLines({ events, total, collected }: ObjectEvents, now: number | null): string[] {
  if (total === 0) return [`Events:  ${collected ? NONE : 'not in this snapshot'}`];
  const rows = events
    .toReversed()
    .map((event) => [
      event.type,
      event.reason,
      eventInterval(event, now),
      shortened(event.reporter, LONGEST_REPORTER),
      event.message,
    ]);
  const title = total > events.length ? `Events (the last ${events.length} of ${total})` : 'Events';
  return section(title, table(rows, ['Type', 'Reason', 'Age', 'From', 'Message']));
}

function pathOf({ namespace, name }: ObjectRef): string {
  return namespace ? `${namespace}/${name}` : name;
}

function oneLine(text: string): string {
  return text.trim().replace(/\s*\n\s*/g, ' ');
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...indented(lines)] : [];
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function pairs(all: Pair[]): string[] {
  return table(all.filter(([, value]) => value !== '').map(([label, value]) => [`${label}:`, value]));
}

/** Further lines of the last cell stand under its first. */
function table(rows: string[][], header?: string[]): string[] {
  if (rows.length === 0) return [];
  const all = header ? [header, header.map((title) => '-'.repeat(title.length)), ...rows] : rows;
  const widths = all.reduce<number[]>((most, row) => row.map((cell, at) => Math.max(cell.length, most[at] ?? 0)), []);
  return all.flatMap((row) => {
    const start = row
      .slice(0, -1)
      .map((cell, at) => `${cell.replaceAll('\n', ' ').padEnd(widths[at] ?? 0)}  `)
      .join('');
    const lines = (row.at(-1) ?? '').trimEnd().split('\n');
    return lines.map((line, at) => ((at === 0 ? start : ' '.repeat(start.length)) + line).trimEnd());
  });
}
