import type { TextRange } from '../text/range.ts';
import { readDescribedEvent } from './events.ts';
import type { Line } from './lines.ts';
import type { Output } from './output.ts';
import { isFields, Stated, type Tree } from './tree.ts';

const STATES_AN_ERROR =
  /^(?=.{40}).*(?:\bWarning {2}|\bnot found\b|sh: line \d|\b(?:[Ee]rror|[Ff]ail(?:ed|ure)|[Uu]nable|cannot)\b.* \w+ )/;
const MOST_LOOKED_AT = 200;

/** A reader may take an excerpt for what it is not, and drop a line of it. One that states an error is kept as a log's. */
export function withDroppedErrors(output: Output, lines: Line[]): Output {
  const { views } = output;
  // A table keeps the rows that it cannot read, and drops those that a later one repeats.
  if (output.form === 'table' || views.length === 0 || views.some(({ detail }) => detail === 'whole')) return output;
  const errors = lines
    .filter(({ start, text }) => start >= output.start && start < output.end && STATES_AN_ERROR.test(text))
    .slice(0, MOST_LOOKED_AT);
  const read = errors.length > 0 ? [...output.lines, ...views.flatMap(({ tree }) => rangesIn(tree))] : [];
  const isRead = (line: Line): boolean => {
    // An event's row is never the continuation of a value.
    const from = readDescribedEvent(line) ? line.start : 0;
    return read.some(({ start, end }) => start >= from && start < line.end && end > line.start);
  };
  const dropped = errors
    .filter((line) => !isRead(line))
    .map(({ text, start, end }) => ({ text, start, end, origin: null }));
  return { ...output, lines: [...output.lines, ...dropped] };
}

function rangesIn(tree: Tree, parent = ''): TextRange[] {
  if (tree instanceof Stated) return [tree.range];
  if (!isFields(tree)) return Array.isArray(tree) ? tree.flatMap((item) => rangesIn(item)) : [];
  // A message that has lost its condition's type, or its container, is read by nothing.
  const isAdrift = !tree.type && !tree.phase && (parent === '' || parent === 'status');
  return Object.entries(tree).flatMap(([key, value]) => (key === 'message' && isAdrift ? [] : rangesIn(value, key)));
}
