import { diff3Merge, diffPatch, patch } from 'node-diff3';

export interface Merged {
  text: string;
  /** Set if both sides changed the same place, so that both versions of it stand in the text. */
  keptBoth: boolean;
}

/** Joins two edits of one text, line by line. Nothing that either side wrote is lost. */
export function mergeText(base: string, theirs: string, mine: string, separator = '\n'): Merged {
  if (theirs === base || theirs === mine) return { text: mine, keptBoth: false };
  if (mine === base) return { text: theirs, keptBoth: false };
  let keptBoth = false;
  const split = (text: string): string[] => text.split(separator);
  const lines = diff3Merge(split(theirs), split(base), split(mine)).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok;
    const joined = joinNeighbours(conflict.o, conflict.a, conflict.b);
    keptBoth ||= !joined;
    return joined ?? [...conflict.a, ...conflict.b];
  });
  return { text: lines.join(separator), keptBoth };
}

/** To diff3, edits that merely touch are a conflict too. Gives nothing if two share a line, or insert at one place. */
function joinNeighbours(base: string[], theirs: string[], mine: string[]): string[] | undefined {
  const edits = [...diffPatch(base, theirs), ...diffPatch(base, mine)].sort(
    ({ buffer1: a }, { buffer1: b }) => a.offset - b.offset || a.length - b.length,
  );
  const collide = edits.some(({ buffer1: { offset, length } }, at) => {
    const next = edits[at + 1]?.buffer1;
    return next && (next.offset < offset + length || next.offset + next.length === offset);
  });
  return collide ? undefined : patch(base, edits);
}
