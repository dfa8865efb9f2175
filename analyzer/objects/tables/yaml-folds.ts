/** Folding for YAML in the layout of `oc get -o yaml`, where a list stands at the indentation of its key. */

/** For each line, the position after the last line that it holds. A line that holds none gives the next position. */
export function foldEnds(lines: string[]): number[] {
  const ends = lines.map((_, position) => position + 1);
  const open: { position: number; depth: number }[] = [];
  const closeFrom = (depth: number, end: number): void => {
    for (let last = open.at(-1); last && last.depth >= depth; last = open.at(-1)) {
      ends[last.position] = end;
      open.pop();
    }
  };
  lines.forEach((line, position) => {
    const indent = line.search(/\S/);
    if (indent < 0) return;
    // An item is deeper than its list's key, and less deep than its own fields.
    const depth = /^-(?: |$)/.test(line.slice(indent, indent + 2)) ? indent + 0.5 : indent;
    closeFrom(depth, position);
    open.push({ position, depth });
  });
  closeFrom(0, lines.length);
  return ends;
}

/** The positions of the lines that are not inside a folded one. */
export function visibleLines(ends: number[], folded: ReadonlySet<number>): number[] {
  const visible: number[] = [];
  for (let at = 0; at < ends.length; at = folded.has(at) ? (ends[at] ?? at + 1) : at + 1) visible.push(at);
  return visible;
}
