import { spanOf } from '../lines.ts';
import type { Reader } from '../output.ts';
import { listIn, textIn, treeAt, type Tree } from '../tree.ts';
import { identify, isCondition, outputOf, placeFragment } from './identify.ts';
import { JsonReader, type JsonValue } from './json-values.ts';

const OPENING = /^(?:\[\s{0,40}){0,2}(?:\{\s{0,40}(?:"|$)|$)/;

export const readJson: Reader = (lines, at, command) => {
  const first = lines[at];
  if (!first || !OPENING.test(first.text)) return null;
  const reader = new JsonReader();
  for (let row = at, line = lines[row]; line?.quoted === first.quoted; line = lines[++row]) {
    if (line.text && (/^\[[^\s{[\]".]|^\{[a-z]/.test(line.text) || !reader.take(line))) break;
  }
  reader.finish();
  const { values, places } = reader;
  if (!values[0]) return null;
  const range = spanOf(values[0], values.at(-1));
  let next = at + 1;
  while ((lines[next]?.start ?? Infinity) < range.end) next++;

  const path = command?.verb === 'get' ? command.path : [];
  const isObject = (tree: Tree): boolean => textIn(tree, 'metadata', 'name') !== '';
  const objects = values.flatMap((value): JsonValue[] => {
    const items = Array.isArray(value.tree) ? value.tree : listIn(value.tree, 'items');
    return isObject(value.tree)
      ? [value]
      : items.filter(isObject).map((item) => places.get(item) ?? { ...value, tree: item });
  });
  const loose = values.flatMap(({ tree }) => (Array.isArray(tree) ? tree.flat() : [tree]));
  const conditions = loose.some(isCondition);
  // Several values from one path are the items of a list, unless they come from several objects.
  const fragment = placeFragment(conditions || values.length > 1 ? loose : values[0].tree, path);
  const found = objects.length > 0 || path[0] === 'items' ? objects : [{ ...range, tree: fragment, isIntact: false }];
  const views = found.flatMap((value) => identify(value.tree, value, command, value.isIntact) ?? []);
  if (views.length === 0 && !conditions && !treeAt(fragment, 'status', 'conditions')) return { outputs: [], next };

  const output = outputOf('json', range, views, views.length > 0 ? [] : lines.slice(at, next));
  if (values.some(({ isIntact }) => !isIntact)) {
    output.problems.push({ start: range.start, message: 'This JSON is incomplete; what it shows was read.' });
  }
  return { outputs: [output], next };
};
