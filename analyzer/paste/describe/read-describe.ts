import type { Command } from '../command.ts';
import { eventView, readDescribedEvent, type Involved } from '../events.ts';
import { listedIn } from '../labels.ts';
import { joinCells, spanOf, type Line } from '../lines.ts';
import { identify, outputOf } from '../manifests/identify.ts';
import { isFlat, nestByIndent, nestByMeaning, type Entry } from '../outline.ts';
import { viewOf, type Reader, type View } from '../output.ts';
import { resourceNamed } from '../resources.ts';
import { subsetsOf } from '../tables/row-objects.ts';
import type { Row } from '../tables/rows.ts';
import { isFields, listIn, mergeTrees, Stated, type Tree } from '../tree.ts';
import { keyOf, readDescribeLines, startsObject, textsAfter, TOP_KEYS } from './entries.ts';
import { rowsOf } from './fields.ts';
import { DESCRIBED_KINDS } from './kinds.ts';
import { describedObject } from './objects.ts';

const EVENTS_HEADER = /^Type\s+Reason\s+Age\s+From\s+Message$/;

interface EventRow {
  row: Row;
  line: Line;
}

export const readDescribe: Reader = (lines, at, command) => {
  const first = lines[at];
  if (!first) return null;
  const asked = command?.verb === 'describe' ? command : null;
  if (EVENTS_HEADER.test(first.text) || readDescribedEvent(first)) return readBareEvents(lines, at, asked);
  const hasHead = startsObject(lines, at) || (asked !== null && /^Name:\s+\S+$/.test(first.text) && first.indent === 0);
  if (!hasHead && !startsFragment(lines, at, asked)) return null;

  const { entries, next } = readDescribeLines(lines, at);
  if (entries.length === 0) return null;
  const range = spanOf(first, lines[next - 1]);
  const flat =
    first.collapsed || isFlat(entries) || (hasHead && entries.every(({ indent }) => indent === first.indent));
  const roots = flat ? nestByMeaning(entries, isRoot) : nestByIndent(entries);
  const underEvents = roots.find(({ key }) => key === 'events')?.more ?? [];
  const events = eventRows(underEvents);
  const kind = kindOf(roots, hasHead) ?? asked?.resource?.kind;
  const name = asked?.name ? undefined : kind === 'Node' ? reportingNode(events) : undefined;
  const tree = mergeTrees({ kind, metadata: { name } }, describedObject(kind, roots, hasHead));
  const owner = identify(tree, range, asked, false);

  const hasConditions = listIn(tree, 'status', 'conditions').length > 0;
  if (!owner && !hasConditions && events.length === 0) return { outputs: [], next };
  const involved = owner?.ref ?? { kind: kind ?? '', name: '', namespace: asked?.namespace ?? '' };
  const views = [
    ...(owner && roots.some(({ key }) => key !== 'events') ? [owner] : []),
    ...(owner?.ref.kind === 'Service' ? endpointsOf(owner, roots) : []),
    ...eventViews(events, involved),
  ];
  const unowned = owner
    ? [...unplaced(roots, tree, hasHead || hasConditions), ...(events.length > 0 ? [] : underEvents)]
    : lines.slice(at, next).filter((line) => !readDescribedEvent(line));
  const output = outputOf('describe', range, views, owner || hasConditions ? unowned : []);
  return { outputs: [owner && unowned.length > 0 ? { ...output, problems: [] } : output], next };
};

function endpointsOf(service: View, roots: Entry[]): View[] {
  const [lines, resource] = [roots.filter(({ key }) => key === 'endpoints'), resourceNamed('Endpoints')];
  // An address is printed without a port if the pod has none of that name.
  const addresses = lines.flatMap(rowsOf).flatMap(listedIn);
  const subsets = subsetsOf(
    addresses.filter(({ text }) => /:\d+/.test(text)),
    [],
  );
  return lines[0] && resource ? [viewOf(resource, service.ref, { subsets }, lines[0].line, 'row')] : [];
}

function startsFragment(lines: Line[], at: number, asked: Command | null): boolean {
  const first = lines[at];
  if (!first) return false;
  if (asked) return keyOf(first) !== null && !/^(?:error|Error from server|Warning|Note)\b/.test(first.text);
  if (/^Last Transition Time:\s+\d/.test(first.text)) return true;
  if (!/^(?:Status|Conditions|Events):$/.test(first.text)) return false;
  return /^(?:Conditions:|Last \w+ Time:|Type\s)/.test(textsAfter(lines, at)[0] ?? '');
}

/** A pod has a reason and a message, and so has each of its containers. */
function isRoot({ key }: Entry, section: Entry | undefined): boolean {
  return TOP_KEYS.has(key) && !(/^(?:reason|message)$/.test(key) && /^(?:initC|c)ontainers$/.test(section?.key ?? ''));
}

function kindOf(roots: Entry[], hasHead: boolean): string | undefined {
  const has = (key: string): Entry | undefined => roots.find((root) => root.key === key);
  if (hasHead && has('kind')) return has('kind')?.value.text;
  if (has('conditions')?.more[0]?.text.includes('LastHeartbeatTime')) return 'Node';
  return Object.entries(DESCRIBED_KINDS).find(([, { marks }]) => marks.some((keys) => keys.every(has)))?.[0];
}

/** What `grep` left of a description, such as a lone `Message:`, has no place in the object. */
function unplaced(entries: Entry[], tree: Tree, hasOwnReason: boolean): Line[] {
  const placed = new Set(startsIn(tree));
  const among = (level: Entry[]): Line[] =>
    level.flatMap(({ key, line, value, more, children }) => {
      const isLost =
        key === 'message' ? !placed.has(value.start) : key === 'reason' && level === entries && !hasOwnReason;
      return isLost && (value.text || more.length > 0) ? [line, ...more] : among(children);
    });
  return among(entries);
}

function startsIn(tree: Tree): number[] {
  if (tree instanceof Stated) return [tree.range.start];
  return Array.isArray(tree) || isFields(tree) ? Object.values(tree).flatMap(startsIn) : [];
}

/** A node's events name it, which is all there is to go by when the head of its description is missing. */
function reportingNode(events: EventRow[]): string | undefined {
  const names = new Set(
    events.flatMap(
      ({ row }) =>
        /, (\S+)$/.exec(row.SOURCE?.text ?? '')?.[1] ??
        /^Node (\S+) status is now/.exec(row.MESSAGE?.text ?? '')?.[1] ??
        [],
    ),
  );
  return names.size === 1 ? [...names][0] : undefined;
}

function eventRows(lines: Line[]): EventRow[] {
  const events: (EventRow & { more: Line[] })[] = [];
  for (const line of lines) {
    const row = readDescribedEvent(line);
    if (row) events.push({ row, line, more: [] });
    else events.at(-1)?.more.push(line);
  }
  return events.map(({ row, line, more }) => ({
    row: { ...row, MESSAGE: row.MESSAGE && joinCells(row.MESSAGE, more, more.length === 1 ? ' ' : '\n') },
    line,
  }));
}

function eventViews(events: EventRow[], involved: Involved): View[] {
  return events.map(({ row, line }) => eventView(row, involved, involved.namespace, spanOf(line, row.MESSAGE)));
}

function readBareEvents(lines: Line[], at: number, asked: Command | null): ReturnType<Reader> {
  const isPart = (line: Line | undefined): boolean =>
    line !== undefined &&
    (EVENTS_HEADER.test(line.text) || /^-{4}\s/.test(line.text) || readDescribedEvent(line) !== null);
  let next = at;
  // A message may go on in the next line.
  const goesOn = (text = ''): boolean =>
    /^(?:Mounting \w+|Output): /.test(text) || (/^[a-z]/.test(text) && isPart(lines[next + 1]));
  while (isPart(lines[next]) || goesOn(lines[next]?.text)) next++;
  const own = lines.slice(at, next);
  const involved = { kind: asked?.resource?.kind ?? '', name: asked?.name ?? '', namespace: asked?.namespace ?? '' };
  const views = eventViews(eventRows(own), involved);
  return {
    outputs: own[0] && views.length > 0 ? [outputOf('describe', spanOf(own[0], own.at(-1)), views, [])] : [],
    next,
  };
}
