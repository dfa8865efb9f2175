import { styleText } from 'node:util';
import { withVisibleControls } from '../../analyzer/text/words.ts';

type Style = Parameters<typeof styleText>[0];

/** Customer text may hold escape sequences, so all text is made harmless first and coloured afterwards. */
export function styled(style: Style, text: string): string {
  return styleText(style, withVisibleControls(text), { stream: process.stdout });
}

export function plain(text: string): string {
  return withVisibleControls(text);
}

/** Prints lines that went through `plain` or `styled`. */
export function printLines(lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function jsonText(value: unknown): string {
  // JSON.stringify leaves C1 controls raw; their visible form is also their JSON escape.
  return `${withVisibleControls(JSON.stringify(value, null, 2))}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(jsonText(value));
}

export function printTable(rows: string[][]): void {
  const cells = rows.map((row) => row.map((cell) => plain(cell).replace(/[\n\t]/g, ' ')));
  const widths = cells.reduce<number[]>(
    (widest, row) => row.map((cell, column) => Math.max(cell.length, widest[column] ?? 0)),
    [],
  );
  printLines(
    cells.map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('   ')
        .trimEnd(),
    ),
  );
}

/** Progress, warnings and errors go to standard error, which leaves standard output to results. */
export function tell(message: string): void {
  process.stderr.write(`${plain(message)}\n`);
}

/** Overwrites one line of a terminal. An empty text clears it. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
