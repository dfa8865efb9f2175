import type { TextRange } from '../text/range.ts';
import type { PasteBlock } from './paste.ts';

/** A block with the command and prose that lead up to it: the piece that the user can move between snapshots. */
interface Passage<Owner> extends TextRange {
  owner: Owner;
  block: PasteBlock | null;
}

/** Cuts a paste after each block, and wherever its owner changes. */
export function passagesOf<Owner>(
  blocks: PasteBlock[],
  owners: { owner: Owner; ranges: TextRange[] }[],
): Passage<Owner>[] {
  const owned = owners
    .flatMap(({ owner, ranges }) => ranges.map((range) => ({ ...range, owner })))
    .sort((a, b) => a.start - b.start);
  const passages: Passage<Owner>[] = [];
  let [position, next] = [0, 0];
  for (const { end, owner } of owned) {
    // A block goes with the range in which it starts.
    for (let block = blocks[next]; block && block.start < end; block = blocks[++next]) {
      passages.push({ start: position, end: block.end, owner, block });
      position = block.end;
    }
    if (position < end) passages.push({ start: position, end, owner, block: null });
    position = Math.max(position, end);
  }
  return passages;
}

export function withoutRange(ranges: TextRange[], removed: TextRange): TextRange[] {
  return ranges
    .flatMap(({ start, end }) => [
      { start, end: Math.min(end, removed.start) },
      { start: Math.max(start, removed.end), end },
    ])
    .filter(({ start, end }) => start < end);
}

export function withRange(ranges: TextRange[], added: TextRange): TextRange[] {
  const joined: TextRange[] = [];
  for (const { start, end } of [...ranges, added].sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}
