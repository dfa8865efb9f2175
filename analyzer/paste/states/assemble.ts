import { isKind, KINDS, refKey } from '../../manifests/refs.ts';
import { isFence, type Cell, type Line } from '../lines.ts';
import { mergeAll } from '../manifests/identify.ts';
import type { View } from '../output.ts';
import type { PastedLines, PastedState } from '../paste.ts';
import type { CleanText } from '../restore/clean.ts';
import type { Placed } from '../scan.ts';
import { isRearranged, REARRANGED } from '../tables/layouts.ts';
import { mergeTrees, settle, treeAt } from '../tree.ts';
import { anchorOf } from './anchor.ts';
import { inTheirNamespace, withOwners } from './join-views.ts';

export function assemble(placed: Placed[], loose: Line[], { original }: CleanText, printedAt?: number): PastedState {
  const own = anchorOf(placed, loose);
  const anchor: PastedState['anchor'] =
    own.basis === 'inferred' || printedAt === undefined ? own : { at: printedAt, basis: 'inferred' };
  const lineOf = ({ text, start, end }: Cell): PastedLines['lines'][number] => ({
    text: isRearranged(text) ? text.slice(REARRANGED.length).trimStart() : text,
    ...original({ start, end }),
  });
  const logs = placed.flatMap(({ output }) =>
    [...Map.groupBy(output.lines, ({ origin }) => JSON.stringify(origin)).values()].map((lines): PastedLines => ({
      origin: lines[0]?.origin ?? null,
      isProse: false,
      lines: lines.map(lineOf),
    })),
  );
  const prose = loose.filter((line) => !isFence(line)).map(lineOf);
  return {
    objects: withOwners(byObject(inTheirNamespace(placed)).flatMap(merge)).map(({ ref, tree, detail, ...view }) => ({
      ref,
      ...original(view),
      ...settle(tree, anchor.at, original),
      partial: detail !== 'whole',
      isListed: view.isListed === true,
    })),
    logs: prose.length > 0 ? [...logs, { origin: null, isProse: true, lines: prose }] : logs,
    anchor,
    problems: placed
      .flatMap(({ output }) => output.problems)
      .map(({ start, message }) => ({ start: original({ start, end: start }).start, message })),
  };
}

/** A view without a namespace is of the one object of that name that has one, if there is just one. */
function byObject(views: View[]): View[][] {
  const namesakes = Map.groupBy(views, ({ ref }) => refKey({ ...ref, namespace: '' }));
  return [...namesakes.values()].flatMap((group) => {
    const namespaces = Map.groupBy(group, ({ ref }) => ref.namespace);
    return namespaces.size === 2 && namespaces.has('') ? [group] : [...namespaces.values()];
  });
}

function merge(views: View[]): View[] {
  const whole = views.findLast(({ detail }) => detail === 'whole');
  const ranked = whole ? [whole] : views.toSorted((a, b) => Number(a.detail === 'part') - Number(b.detail === 'part'));
  const best = ranked.at(-1);
  if (!best) return [];
  const ref = ranked.find((view) => view.ref.namespace)?.ref ?? best.ref;
  let tree = mergeAll(ranked.map((view) => view.tree));
  if (!whole && isKind(ref, KINDS.pool) && !treeAt(tree, 'spec', 'nodeSelector')) {
    // Without a selector no node would belong to the pool, and nearly every pool selects the role of its own name.
    tree = mergeTrees(tree, {
      spec: { nodeSelector: { matchLabels: { [`node-role.kubernetes.io/${ref.name}`]: '' } } },
    });
  }
  return [{ ...best, ref, tree, isListed: views.some(({ isListed }) => isListed) }];
}
