import { parseDocument, ParseError } from '../../manifests/yaml.ts';
import { isObject } from '../../text/json.ts';
import type { TextRange } from '../../text/range.ts';
import { isElision, joinCells, spanOf, type Line } from '../lines.ts';
import { isFlat, ITEM, nestByIndent, nestByMeaning, type Entry } from '../outline.ts';
import type { Reader } from '../output.ts';
import { isFields, listIn, MAX_DEPTH, Stated, treeAt, type Tree } from '../tree.ts';
import { identify, isCondition, mergeAll, outputOf, placeFragment } from './identify.ts';
import { readYamlLines } from './yaml-entries.ts';

const OPENING =
  /^(?:(?:- )?(?:apiVersion: \S+|kind: [A-Z]\w+)|metadata:|spec:|status:|items:|conditions:|- last(?:Transition|Heartbeat|Probe|Update)Time: \S+)$/;
const ANY_KEY = /^(?:- )?[a-z][\w./-]{0,300}:(?!\S)/;
const ROOT_KEY = /^(?:apiVersion|kind|metadata|spec|status)$/;

export const readYaml: Reader = (lines, at, command) => {
  const first = lines[at];
  const wasAsked = command?.flags.get('-o') === 'yaml';
  if (!first || !(OPENING.test(first.text) || (wasAsked && ANY_KEY.test(first.text)))) return null;
  if (/^(?:error|warning): /.test(first.text)) return null;
  const { entries, next, hasGaps } = readYamlLines(lines, at);
  if (entries.length === 0) return null;
  const own = lines.slice(at, next);
  const range = spanOf(first, own.at(-1));
  const flat = first.collapsed || isFlat(entries);
  const roots = flat
    ? nestByMeaning(entries.slice(first.text.startsWith('- apiVersion') ? 1 : 0), ({ key }) => ROOT_KEY.test(key))
    : nestByIndent(entries);

  const before = lines[at - 1];
  const parsed = flat || hasGaps ? undefined : parse(own.map((line) => indented(line, first.indent)).join('\n'));
  const parts = flat ? [roots] : levelsOf(roots);
  const trees = parts.map((part) => treeOf(part));
  if (parsed !== undefined && trees.length === 1) trees[0] = withRanges(parsed, trees[0], 0);
  const isIntact = parsed !== undefined && !(before && isElision(before));

  const items = listedObjects(roots, trees[0]);
  const path = command?.verb === 'get' ? command.path : [];
  const found = items ?? [{ tree: mergeAll(trees.map((tree) => placeFragment(tree, path))), range }];
  const views = found.flatMap(
    (item, position) =>
      identify(item.tree, item.range, command, isIntact || (!flat && !hasGaps && position < found.length - 1)) ?? [],
  );
  const saysSomething = trees.some((tree) => listIn(placeFragment(tree), 'status', 'conditions').some(isCondition));
  if (views.length === 0 && !saysSomething) return { outputs: [], next };

  const output = outputOf('yaml', range, views, views.length > 0 ? [] : own);
  if (parsed === undefined && !flat && !hasGaps && parts.length === 1) {
    output.problems.push({ start: range.start, message: 'This YAML is damaged, and was read line by line.' });
  }
  return { outputs: [output], next };
};

function indented(line: Line, margin: number): string {
  return ' '.repeat(Math.max(0, line.indent - margin)) + line.text;
}

function parse(text: string): unknown {
  try {
    return parseDocument(text);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

/** A fragment that starts inside a mapping climbs out of it step by step. Each step is placed on its own. */
function levelsOf(roots: Entry[]): Entry[][] {
  const levels: Entry[][] = [];
  roots.forEach((root, at) => {
    const previous = roots[at - 1];
    if (previous?.indent === root.indent && (previous.key === ITEM) === (root.key === ITEM)) levels.at(-1)?.push(root);
    else levels.push([root]);
  });
  return levels;
}

function listedObjects(roots: Entry[], tree: Tree): { tree: Tree; range: TextRange }[] | null {
  const entries = roots.find(({ key }) => key === 'items')?.children ?? roots;
  const items = Array.isArray(tree) ? tree : listIn(tree, 'items');
  if (!items.some((item) => treeAt(item, 'metadata'))) return null;
  const dashes = entries.filter(({ key }) => key === ITEM);
  return items.flatMap((item, at) => {
    const dash = dashes[at] ?? roots[0];
    return dash ? [{ tree: item, range: spanOf(dash.line, lastLine(dash)) }] : [];
  });
}

function lastLine(entry: Entry): Line {
  const child = entry.children.at(-1);
  return child ? lastLine(child) : (entry.more.at(-1) ?? entry.line);
}

function treeOf(entries: Entry[]): Tree {
  const valueOf = (entry: Entry): Tree => (entry.children.length > 0 ? treeOf(entry.children) : scalarOf(entry));
  if (entries[0]?.key !== ITEM)
    return Object.fromEntries(untilRepeat(entries).map((entry) => [entry.key, valueOf(entry)]));
  return entries.filter(({ key }) => key === ITEM).map(valueOf);
}

/** After a gap, a key that comes again belongs to a later item whose beginning was left out. */
function untilRepeat(entries: Entry[]): Entry[] {
  const gap = entries.findIndex((entry, at) => at > 0 && entry.afterGap);
  if (gap === -1) return entries;
  const before = new Set(entries.slice(0, gap).map(({ key }) => key));
  const isOfCondition = before.has('message') || before.has('lastTransitionTime');
  return isOfCondition || entries.slice(gap).some(({ key }) => before.has(key)) ? entries.slice(0, gap) : entries;
}

function scalarOf({ value, more, indent }: Entry): Tree {
  if (!value.text) return undefined;
  const whole = joinCells(value, more, ' ');
  if (more.length === 0 && /^(?!true$|false$|null$)[A-Za-z/][^#]*$/i.test(value.text))
    return new Stated(value.text, whole);
  const isBlock = /^[|>]/.test(value.text);
  const rest = more.map((line) => (isBlock ? indented(line, indent) : ` ${line.text}`));
  const parsed = parse([`value: ${value.text}`, ...rest].join('\n'));
  if (isObject(parsed) && !(isBlock && more.some((line) => line.indent <= indent && line.text)))
    return withRanges(parsed.value, new Stated(null, whole), 0);
  return new Stated(whole.text.replace(/^(?:["']|[|>][+-]? )/, ''), whole);
}

/** The parser's values, with the places at which the outline found them. */
function withRanges(value: unknown, outline: Tree, depth: number): Tree {
  if (depth > 2 * MAX_DEPTH) return undefined;
  if (Array.isArray(value)) {
    return value.map((item, at) => withRanges(item, Array.isArray(outline) ? outline[at] : outline, depth + 1));
  }
  if (isObject(value)) {
    const inner = (key: string): Tree => (isFields(outline) ? treeAt(outline, key) : outline);
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, withRanges(item, inner(key), depth + 1)]),
    );
  }
  const scalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : null;
  return outline instanceof Stated ? new Stated(scalar, outline.range) : scalar;
}
