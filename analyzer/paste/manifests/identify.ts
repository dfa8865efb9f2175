import { KINDS } from '../../manifests/refs.ts';
import type { TextRange } from '../../text/range.ts';
import type { Command } from '../command.ts';
import type { Line } from '../lines.ts';
import { isFieldOf } from '../outline.ts';
import { labelOf, viewOf, type LogLine, type Output, type View } from '../output.ts';
import { resourceNamed, type Resource } from '../resources.ts';
import { isFields, listIn, mergeTrees, nested, Stated, textIn, treeAt, type Tree } from '../tree.ts';

/** Kinds that always have a status, so that a manifest without one was cut short. */
const WITH_STATUS = new Set<string>(
  [KINDS.operator, KINDS.clusterVersion, KINDS.node, KINDS.pool, KINDS.pod].map(({ kind }) => kind),
);

export const isCondition = (tree: Tree): boolean =>
  /^(?:true|false|unknown)$/i.test(textIn(tree, 'status')) && textIn(tree, 'type') !== '';

/** Puts a fragment where it belongs in its object: where the command took it from, or where such fields live. */
export function placeFragment(fragment: Tree, path: string[] = []): Tree {
  const items = Array.isArray(fragment) ? fragment : [fragment];
  if (path.length === 0 ? items.some(isCondition) : path.at(-1) === 'conditions') {
    return { status: { conditions: items } };
  }
  if (path.length > 0) return nested(path, fragment);
  if (!isFields(fragment)) return undefined;
  const keys = Object.keys(fragment);
  if (keys.some((key) => /^(?:metadata|spec|status|items)$/.test(key) && typeof fragment[key] === 'object'))
    return fragment;
  if (keys.length > 0 && keys.every((key) => key.includes('/'))) {
    return keys.some((key) => key.startsWith('machineconfiguration.'))
      ? { metadata: { annotations: fragment } }
      : undefined;
  }
  const score = (section: string): number => keys.filter((key) => key !== 'name' && isFieldOf(section, key)).length;
  const best = ['status', 'spec', 'metadata'].reduce((one, other) => (score(other) > score(one) ? other : one));
  return score(best) > 0 ? { [best]: fragment } : undefined;
}

export function mergeAll(trees: Tree[]): Tree {
  // Halving keeps the cost down where a pairwise merge would copy the growing result each time.
  if (trees.length <= 1) return trees[0];
  const half = trees.length >>> 1;
  return mergeTrees(mergeAll(trees.slice(0, half)), mergeAll(trees.slice(half)));
}

/** The object that a manifest or fragment shows. Its own word counts before the command's. */
export function identify(tree: Tree, range: TextRange, command: Command | null, isIntact: boolean): View | null {
  if (!isFields(tree)) return null;
  const asked = command?.verb === 'get' || command?.verb === 'describe' ? command : null;
  const resource = resourceOf(tree) ?? asked?.resource;
  const isAsked = resource?.kind === asked?.resource?.kind;
  const ownName = textIn(tree, 'metadata', 'name');
  const name = ownName || (isAsked ? asked?.name : '') || resource?.singleton;
  if (!resource || !name) return null;
  const namespace = textIn(tree, 'metadata', 'namespace') || (isAsked ? (asked?.namespace ?? '') : '');
  const hasAllParts = textIn(tree, 'kind') && ownName && (!WITH_STATUS.has(resource.kind) || treeAt(tree, 'status'));
  const isWhole = isIntact && hasAllParts && !/\|\s*(?:head|tail|e?grep|sed|awk)\b/.test(asked?.text ?? '');
  return viewOf(resource, { name, namespace }, tree, range, isWhole ? 'whole' : 'part');
}

function resourceOf(tree: Tree): Resource | undefined {
  const [kind, apiVersion] = [textIn(tree, 'kind'), textIn(tree, 'apiVersion')];
  if (!/^[A-Z]\w*$/.test(kind)) return undefined;
  const [version = '', group = ''] = apiVersion.split('/').reverse();
  const known = resourceNamed(group ? `${kind}.${group}` : kind);
  if (known || !apiVersion) return known;
  return { group, kind, version, namespaced: textIn(tree, 'metadata', 'namespace') !== '' };
}

/** The block for a manifest or description. Text that belongs to no object is kept as lines, so that it is searched. */
export function outputOf(form: Output['form'], range: TextRange, views: View[], unowned: Line[]): Output {
  const lines: LogLine[] = unowned
    .filter(({ text }) => text)
    .map(({ text, start, end }) => ({ text, start, end, origin: null }));
  const problems = lines
    .slice(0, 1)
    .map(({ start }) => ({ start, message: 'The text does not say which object this is.' }));
  for (const view of views) {
    for (const condition of listIn(view.tree, 'status', 'conditions')) {
      const message = treeAt(condition, 'message');
      if (isCondition(condition) || !(message instanceof Stated)) continue;
      lines.push({ ...message.range, text: textIn(message).replace(/[\r\n]+/g, ' '), origin: null });
      problems.push({ start: message.range.start, message: 'This condition lacks its type or status.' });
    }
  }
  const label = views.length > 0 ? labelOf(views) : 'Part of an unnamed object';
  return { start: range.start, end: range.end, form, label, views, lines, problems };
}
