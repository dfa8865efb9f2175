import { EVENT_ID, getScalarValue, parseEvents, type Event } from 'js-yaml';
import type { FieldPath } from '../text/json.ts';
import { withoutForbiddenCharacters } from './yaml.ts';

/** Lines counted from 0 within a text, both included. */
export interface LineRange {
  first: number;
  last: number;
}

/** Finds a field in YAML or JSON text. If the path leads nowhere, the deepest step that exists is given. */
export function locateField(source: string, path: FieldPath): LineRange {
  const text = withoutForbiddenCharacters(source);
  const events = parseEvents(text, {});
  let [node, start] = [1, 0];
  for (const step of path) {
    const child = findChild(text, events, node, step);
    if (!child) break;
    ({ node, start } = child);
  }
  const value = events[node];
  const end = value?.type === EVENT_ID.SCALAR ? text.slice(0, Math.max(0, value.valueEnd)).trimEnd().length : start;
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length - 1;
  return { first: lineAt(start), last: lineAt(Math.max(start, end)) };
}

/** The innermost field that holds a line, counted from 0. */
export function fieldAtLine(source: string, line: number): (string | number)[] {
  const text = withoutForbiddenCharacters(source);
  const events = parseEvents(text, {});
  const lineEnd = text.split('\n', line + 1).join('\n').length;
  const path: (string | number)[] = [];
  for (let node = 1; ;) {
    const child = [...childrenOf(text, events, node)].findLast(({ start }) => start < lineEnd);
    if (!child || child.label === false) return path;
    path.push(child.label);
    node = child.node;
  }
}

interface Child {
  label: string | number | false;
  node: number;
  start: number;
}

function findChild(text: string, events: Event[], parent: number, step: string | number): Child | null {
  for (const child of childrenOf(text, events, parent)) if (child.label === step) return child;
  return null;
}

function* childrenOf(text: string, events: Event[], parent: number): Generator<Child> {
  const type = events[parent]?.type;
  if (type !== EVENT_ID.MAPPING && type !== EVENT_ID.SEQUENCE) return;
  for (let at = parent + 1, position = 0; ; position++) {
    const event = events[at];
    if (!event || event.type === EVENT_ID.POP) return;
    const node = type === EVENT_ID.MAPPING ? skip(events, at) : at;
    const label = type === EVENT_ID.SEQUENCE ? position : event.type === EVENT_ID.SCALAR && getScalarValue(text, event);
    yield { label, node, start: 'valueStart' in event ? event.valueStart : 'start' in event ? event.start : 0 };
    at = skip(events, node);
  }
}

/** The position after the node that starts at `start`. */
function skip(events: Event[], start: number): number {
  let [at, depth] = [start, 0];
  do {
    const type = events[at++]?.type;
    if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) depth++;
    else if (type === EVENT_ID.POP || type === undefined) depth--;
  } while (depth > 0);
  return at;
}
