import { cellOf, type Cell } from './lines.ts';
import { stated, Stated, type Fields } from './tree.ts';

export function listedIn(cell: Cell): Cell[] {
  return [...cell.text.matchAll(/[^,]+/g)].map(({ 0: item, index }) => cellOf(cell, index, index + item.length));
}

/** Reads cells of the form `key=value`. */
export function labelsOf(cells: Cell[]): Fields | undefined {
  const labels = cells.flatMap((cell) => {
    const [, key, value = ''] = /^([^\s=]+)=(\S*)$/.exec(cell.text) ?? [];
    return key ? [[key, new Stated(value, cell)] as const] : [];
  });
  return labels.length > 0 ? Object.fromEntries(labels) : undefined;
}

export function selectorOf(cell: Cell | undefined): Fields {
  return { matchLabels: cell && labelsOf(listedIn(cell)) };
}

export function roleLabels(roles: Cell | undefined): Fields | undefined {
  if (!roles || !stated(roles)) return undefined;
  return labelsOf(listedIn(roles).map((role) => ({ ...role, text: `node-role.kubernetes.io/${role.text}=` })));
}
