import { isoTime } from '../../text/time.ts';
import { cellOf, joinCells, type Cell } from '../lines.ts';
import type { Entry } from '../outline.ts';
import { stated, Stated, type Fields } from '../tree.ts';

export const DATE = String.raw`[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} [\d:]{8} [+-]\d{4}`;

export const child = (entries: Entry[] | undefined, key: string): Entry | undefined =>
  entries?.find((entry) => entry.key === key);

export function valueIn(entries: Entry[] | undefined, key: string): Stated | undefined {
  const entry = child(entries, key);
  return entry && stated(joinCells(entry.value, key === 'message' ? entry.more : [], '\n'));
}

/** The key as it was printed, for those that are names. */
export const nameOf = ({ line }: Entry): Stated | undefined => stated(cellOf(line, 0, line.text.indexOf(':')));

export function rowsOf(entry: Entry | undefined): Cell[] {
  return entry ? [entry.value, ...entry.more].filter((cell) => stated(cell)) : [];
}

export function dateOf(cell: Cell | undefined): Stated | undefined {
  const time =
    cell && new RegExp(`^${DATE}$`).test(cell.text) && !cell.text.includes(' 0001 ') ? Date.parse(cell.text) : NaN;
  return cell && time > 0 ? new Stated(isoTime(time), cell) : undefined;
}

/** A section of `name: amount` lines, such as a container's limits. */
export function amountsIn(section: Entry | undefined): Fields | undefined {
  return section && Object.fromEntries(section.children.map(({ key, value }) => [key, stated(value)]));
}

export const orNothing = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
