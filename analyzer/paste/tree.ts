import { formatFieldPath, type FieldPath, type JsonObject } from '../text/json.ts';
import type { TextRange } from '../text/range.ts';
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../text/time.ts';
import type { Cell } from './lines.ts';

/** A time that the text gives as a distance from the unknown moment of the command. */
class Age {
  readonly duration: number;

  constructor(duration: number) {
    this.duration = duration;
  }
}

type Scalar = string | number | boolean | null;

/** A value, and where the text states it. */
export class Stated {
  readonly value: Scalar | Age;
  readonly range: TextRange;

  constructor(value: Scalar | Age, { start, end }: TextRange) {
    this.value = value;
    this.range = { start, end };
  }
}

/** An object's fields while it is being read. Undefined fields, and mappings with only those, are left out later. */
export type Tree = Stated | Scalar | undefined | Tree[] | Fields;
export interface Fields {
  [key: string]: Tree;
}

export const MAX_DEPTH = 60;
const NOTHING = /^(?:|<none>|<unknown>|<nil>|<unset>|<invalid>|N\/A)$/;
const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY, y: 365 * DAY };

export function stated(cell: Cell | undefined): Stated | undefined {
  return cell && !NOTHING.test(cell.text) ? new Stated(cell.text, cell) : undefined;
}

export function statedNumber(cell: Cell | undefined): Stated | undefined {
  const digits = /^\d{1,15}/.exec(cell?.text ?? '')?.[0];
  return cell && digits ? new Stated(Number(digits), cell) : undefined;
}

/** A port is a number or a name. */
export function statedPort(cell: Cell | undefined): Stated | undefined {
  return /^\d+$/.test(cell?.text ?? '') ? statedNumber(cell) : stated(cell);
}

/** Reads `4h26m`, or the timestamp that some columns hold in its place. */
export function statedAge(cell: Cell | undefined): Stated | undefined {
  if (!cell || /^\d{4}-/.test(cell.text)) return stated(cell);
  const parts = [...(/^(?:\d{1,4}[smhdy]){1,3}/.exec(cell.text)?.[0] ?? '').matchAll(/(\d+)(\D)/g)];
  const duration = parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNITS[unit] ?? 0), 0);
  return parts.length > 0 ? new Stated(new Age(duration), cell) : undefined;
}

export function isFields(tree: Tree): tree is Fields {
  return typeof tree === 'object' && tree !== null && !Array.isArray(tree) && !(tree instanceof Stated);
}

export function treeAt(root: Tree, ...path: string[]): Tree {
  return path.reduce((tree, key) => (isFields(tree) && Object.hasOwn(tree, key) ? tree[key] : undefined), root);
}

export function textIn(root: Tree, ...path: string[]): string {
  const tree = treeAt(root, ...path);
  const value = tree instanceof Stated ? tree.value : tree;
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

export function ageIn(root: Tree, ...path: string[]): number | null {
  const tree = treeAt(root, ...path);
  return tree instanceof Stated && tree.value instanceof Age ? tree.value.duration : null;
}

export function listIn(root: Tree, ...path: string[]): Tree[] {
  const tree = treeAt(root, ...path);
  return Array.isArray(tree) ? tree : [];
}

export function nested(path: string[], tree: Tree): Tree {
  return path.reduceRight((inner, key): Tree => ({ [key]: inner }), tree);
}

const LIST_KEYS = new Map([
  ['conditions', 'type'],
  ['addresses', 'type'],
  ['versions', 'name'],
  ['containers', 'name'],
]);

/** Lays `over` on top of `base`. Conditions and the like are paired by their key; other lists are replaced. */
export function mergeTrees(base: Tree, over: Tree, field = ''): Tree {
  if (isFields(base) && isFields(over)) {
    const merged = new Map(Object.entries(base));
    for (const [key, value] of Object.entries(over)) merged.set(key, mergeTrees(merged.get(key), value, key));
    return Object.fromEntries(merged);
  }
  const key = LIST_KEYS.get(field);
  if (!key || !Array.isArray(base) || !Array.isArray(over)) return over ?? base;
  const earlier = new Map(base.map((item) => [textIn(item, key), item]));
  const restated = new Set(over.map((item) => textIn(item, key)));
  return [
    ...over.map((item) => mergeTrees(earlier.get(textIn(item, key)), item)),
    ...[...earlier].flatMap(([name, item]) => (restated.has(name) ? [] : [item])),
  ];
}

/** Turns a tree into plain JSON, with ages counted back from `anchor`. */
export function settle(
  root: Tree,
  anchor: number,
  original: (range: TextRange) => TextRange,
): { body: JsonObject; fields: Record<string, TextRange> } {
  const fields: [string, TextRange][] = [];
  const visit = (tree: Tree, path: FieldPath): unknown => {
    if (tree instanceof Stated) {
      fields.push([formatFieldPath(path), original(tree.range)]);
      return tree.value instanceof Age ? isoTime(anchor - tree.value.duration) : tree.value;
    }
    if (Array.isArray(tree)) return tree.map((item, index) => visit(item, [...path, index]) ?? null);
    if (!isFields(tree)) return tree;
    const all = Object.entries(tree).map(([key, value]) => [key, visit(value, [...path, key])] as const);
    const defined = all.filter(([, value]) => value !== undefined);
    return defined.length === 0 && all.length > 0 ? undefined : Object.fromEntries(defined);
  };
  return { body: (visit(root, []) ?? {}) as JsonObject, fields: Object.fromEntries(fields) };
}
