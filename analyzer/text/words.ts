/** "1 node", "3 nodes" */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c" */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1e3) return counted(bytes, 'byte');
  if (bytes < 1e6) return `${Math.round(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/** Orders by code unit as Go does, whatever the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Makes control and direction-changing characters visible, so that they cannot act on a terminal or a reader. */
export function withVisibleControls(text: string): string {
  if (!/[^\t\n -~]/.test(text)) return text;
  return text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Letters and hyphens only, for an id. */
export function slugOf(text: string): string {
  return text.replace(/[^a-z]+/gi, '-').slice(0, 60);
}

/** "a, b and 5 more" */
export function listedBriefly(items: readonly string[], most = 4): string {
  return listed(items.length <= most + 1 ? items : [...items.slice(0, most), `${items.length - most} more`]);
}

/** The rows of a table as lines, with each column as wide as its widest cell. */
export function alignedRows(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => withVisibleControls(cell).replace(/[\n\t]/g, ' ')));
  const widths = cells.reduce<number[]>(
    (widest, row) => row.map((cell, column) => Math.max(cell.length, widest[column] ?? 0)),
    [],
  );
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('   ')
      .trimEnd(),
  );
}
